import html
import re

import pytest
from support.sites import BEST, FRONT, ROYAL, elements, fence

KEY = "key: {authors: A. Writer, title: On words, short: Writer 2020, year: 2020}\n"
REFERENCES = {"references.yaml": KEY + "two: {authors: B. Writer, title: 'Why?'}\n"}


def formulas(page):
    return [html.unescape(tex) for tex in re.findall('(?s)x-tex">(.*?)</annotation>', page)]


def text_of(page):
    return re.sub(r"<[^>]+>|&NoBreak;", "", page)


def test_math_reaches_the_typesetter_intact(author):
    written = [r"\vec{k}_{1} - \vec{m}_{2}", r"\{x\} \\ y", "a*b*c", "x^{{2}}", r"{{\|x|}}"]
    page = author.build(
        " and ".join(f"${tex}$" for tex in written) + " for $5 or $6, `{{ a | b }}`, {{ 1 + 1 }}."
    )
    assert formulas(page) == written
    assert "for $5 or $6, <code>{{ a | b }}</code>, 2." in page
    assert "A &lt;b&gt;test&lt;/b&gt;" in page


def test_a_displayed_formula_may_stand_within_a_paragraph(author):
    page = author.build("So\n$$\nx^{{2}}\n$$\nholds, at \\$\\$ or {{ 2 }}.")
    assert [tex.strip() for tex in formulas(page)] == ["x^{{2}}"]
    assert "katex-display" in page
    assert "holds, at $$ or 2." in page


def test_values_come_from_the_figure(author, gpt2):
    page = author.build(
        f"{ROYAL}\n: Best is [[{{{{ {BEST}.word }}}}]] at {{{{ {BEST}.cosine | decimals(3) }}}} {{{{ '*<i>*' }}}}."
    )
    caption = re.search("(?s)<figcaption.*</figcaption>", page)[0]
    assert 'data-lights="queen"' in caption
    assert f"at {gpt2.analogy('man', 'woman', 'king')[0][1]:.3f} *&lt;i&gt;*." in caption


def test_a_false_claim_gets_neutral_wording_and_a_warning_on_every_build(author, capsys):
    text = f'{ROYAL}\nSo\n{{% claim {BEST}.word == "duke" %}}famous{{% else %}}neutral{{% endclaim %}}.'
    for _ in range(2):
        page = author.build(text)
        assert ("neutral." in page, "famous" in page) == (True, False)
        assert "line 10: a claim is false" in capsys.readouterr().err
    assert "--strict" in author.refusal(text, strict=True)


def test_a_missing_word_is_named_and_breaks_nothing(author, capsys):
    text = f"{ROYAL.replace('king', 'zzzzq')}\n{{% set best = {BEST} %}}Lost. {{{{ best.word }}}}\n\nAlso {{{{ best.word }}}}.\n\nKept."
    page = author.build(text)
    assert "Left out “zzzzq”" in page
    assert ["Lost." in page, "Also " in page, "Kept." in page] == [False, False, True]
    assert "figure royal is incomplete" in capsys.readouterr().err


def test_each_block_names_the_figures_that_it_rests_on(author):
    text = f"""{ROYAL}
: Own.

{fence("dims: 2", name="pets")}
: Borrows {{{{ royal.words[0] }}}}.

{{% set best = {BEST} %}}{{% set fixed = 3 %}}Only sets.

{{% set word = best.word %}}

Carried twice: {{{{ word }}}}.

Fixed {{{{ fixed }}}} of {{{{ vectors.dimensions }}}}.

## Heading {{{{ pets.words[0] }}}}

- Plain item
- Item {{{{ pets.words[1] }}}}

| Head | Value |
| --- | --- |
| Cell | {{{{ pets.words | length }}}} {{{{ word }}}} |

{{% claim word == "queen" %}}Claimed.{{% endclaim %}}

{{% if pets.words %}}{{% set fixed = 4 %}}{{% endif %}}{{% set word = "none" %}}

Chosen {{{{ fixed }}}}.

Replaced {{{{ word }}}}.

{{% for one in pets.words %}}x{{% endfor %}}
"""
    assert elements(author.build(text), "data-rests-on") == [
        ("figcaption", "royal", "Figure 1. Own."),
        ("figcaption", "pets royal", "Figure 2. Borrows man."),
        ("p", "royal", "Carried twice: queen."),
        ("h2", "pets", "Heading cat"),
        ("li", "pets", "Item dog"),
        ("td", "pets royal", "3 queen"),
        ("p", "royal", "Claimed."),
        ("p", "pets", "Chosen 4."),
        ("p", "pets", "xxx"),
    ]


def test_a_macro_carries_over_with_what_it_rests_on(author):
    page = author.build(
        f"{ROYAL}\n{{% macro nth(n) %}}{{{{ royal.words[n] }}}}{{% endmacro %}}\n\nIt is {{{{ nth(1) }}}}."
    )
    assert elements(page, "data-rests-on") == [("p", "royal", "It is woman.")]


@pytest.mark.parametrize(
    ("written", "note"),
    [
        ("[@key]", "Writer 2020, On words."),
        ("[@key, p. 33]", "Writer 2020, On words, p. 33."),
        ("[see @key]", "see Writer 2020, On words."),
        (
            "[see @key, pp. 3, 5; also @two]",
            "see Writer 2020, On words, pp. 3, 5. also B. Writer, Why?",
        ),
        ("[@key, @two]", "Writer 2020, On words. B. Writer, Why?"),
    ],
)
def test_a_citation_may_have_words_around_its_key(author, written, note):
    assert f"Said1.1{note}\n" in text_of(author.build(f"Said {written}.", REFERENCES))


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("One^[N] goes on. Two.", "One1 goes on.1N Two."),
        ("One.^[N] Two.", "One.11N Two."),
        (
            "One^[N] and^[M], e.g. on p. 3 (*so. So*)! Two.",
            "One1 and2, e.g. on p. 3 (so. So)!1N2M Two.",
        ),
        ('He said^[N] "go." Two.', "He said1 “go.”1N Two."),
        ("No end^[N] here", "No end1 here1N"),
        ("一^[N]二。三。", "一1二。1N三。"),
        ("One^[In [@two] a note. More.] two.", "One1 two.1In2 a note.2B. Writer, Why? More."),
    ],
)
def test_a_note_follows_its_sentence(author, written, read):
    assert f"\n{read}\n" in text_of(author.build(written, REFERENCES))


def test_an_at_sign_elsewhere_is_no_citation(author):
    page = author.build("[me@example.org] and [ask @me](https://example.org)")
    assert '[me@example.org] and <a href="https://example.org">ask @me</a>' in page


def test_a_list_ten_levels_deep_loses_nothing(author):
    page = author.build(
        "".join(f"{'  ' * level}- item {level}\n" for level in range(12)) + "\nAfter."
    )
    assert re.findall(r"item (\d+)", page) == [str(level) for level in range(12)]
    assert "<p>After.</p>" in page


def test_the_contents_hold_a_headings_words_and_not_its_notes(author):
    page = author.build(
        "## One^[A note.] [@key] of [[cat]] and `x`\n\n## Status\n\n## Status\n\n## ?", REFERENCES
    )
    contents = re.search("(?s)<ol>.*?</ol>", page)[0]
    assert [(href, text) for _, href, text in elements(contents, "href")] == [
        ("#one--of--and-x", "One of cat and x"),
        ("#status-section", "Status"),
        ("#status-section-1", "Status"),
        ("#section", "?"),
        ("#references", "References"),
    ]
    assert "A note." in re.search("<h2>.*</h2>", page)[0]


def test_only_figures_with_captions_are_numbered(author):
    figures = [fence("dims: 2", name=name) for name in "abc"]
    page = author.build(f"{figures[0]}\n: First.\n\n{figures[1]}\n{figures[2]}\n: Second.")
    assert [text for _, _, text in elements(page, "data-rests-on")] == [
        "Figure 1. First.",
        "Figure 2. Second.",
    ]
    assert "Figure 3" not in page


def test_code_is_highlighted_and_stays_text(author):
    page = author.build('```python\ndef f(): return "<b>"\n```\n\n```unheard\n<b>\n```')
    assert '<span class="code-k">def</span>' in page
    assert re.search('<span class="code-s2">("|&quot;)&lt;b&gt;("|&quot;)</span>', page)
    assert '<code class="language-unheard">&lt;b&gt;\n</code>' in page


def test_an_article_saved_on_windows_builds_alike(author):
    text = FRONT + fence("dims: 3") + "\n: A caption."
    windows = author.build(
        files={"article.md": b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()}
    )
    assert windows == author.build(files={"article.md": text})


def test_an_at_sign_in_the_text_of_a_reference_link_is_no_citation(author):
    html = author.build("[write to @me][mail]\n\n[mail]: https://example.org")
    assert '<a href="https://example.org">write to @me</a>' in html


def test_true_and_false_are_words(author):
    assert "Is it? yes, no, 1." in author.build("Is it? {{ 2 > 1 }}, {{ 2 is none }}, {{ 1 }}.")
