"""Every mistake names its own line. A test's text starts on line 5."""

import sys

import pytest
from support.sites import FRONT, ROYAL, fence, page

WORD = "{name: a, kind: word, label: A, value: cat}"


def control(settings):
    """Its first setting is on line 9."""
    lines = "".join(f"\n    {line}" for line in settings.split("; "))
    return fence(f"controls:\n  - name: w\n    label: W{lines}", "{w}")


PROSE = [
    ("One\ntwo $\\frac{1$ three", 6, "cannot be typeset"),
    ("One\n\n$$\\nope$$", 7, "cannot be typeset"),
    ("$$\na +\nb + \\nope\n+ c\n$$", 7, "cannot be typeset"),
    ("One\n\n$$\nx\n\nText", 7, "never closed"),
    ("$$\nx\n\nText\n\n$$\ny\n$$", 5, "never closed"),
    ("$$x\n\nText\n\n$$y$$", 5, "never closed"),
    ("One\ntwo $$x", 6, "never closed"),
    ("One\n\n```figure a\ncat", 7, "fence is never closed"),
    ("```python\nx = 1\n\nText\n\n" + ROYAL, 5, "fence is never closed"),
    ("One\n\n<!-- hidden\n\nText", 7, "comment is never closed"),
    ("".join(f"{'  ' * level}- x\n" for level in range(60)), 53, "too deeply"),
    ("nobody\nand\ntwo [@nobody]", 7, "no “nobody”"),
    ("{% set a = 1 %}\n{% if false %}\nx\n{% endif %}\n[@nobody]", 9, "no “nobody”"),
    ("| a |\n| - |\n| b |\n| [@nobody] |", 8, "no “nobody”"),
    ("## Part\n\n`#prat`\n[two](#prat)", 8, "Did you mean “part”"),
    ("One\n[two](#explore)", 6, "anchor #explore"),
    ("[two](#references)", 5, "anchor #references"),
    ("[two](explore.html)", 5, "no file “explore.html”"),
    ("![a](absent.png)", 5, "no file “absent.png”"),
    ("[a](article)", 5, "Did you mean “article.md”"),
    ("[a](../secret.txt)", 5, "no file"),
    ("[a](/about.html)", 5, "Leave the / off"),
    ("![a](https://example.org/a.png)", 5, "nothing from elsewhere"),
    ('One\ntwo <img alt="x"\nsrc="absent.png">', 7, "no file “absent.png”"),
    ('<div>\n<link rel="stylesheet" href="absent.css">\n</div>', 6, "no file “absent.css”"),
    ('<script src="absent.js"></script>', 5, "no file “absent.js”"),
    ('<script src="https://example.org/a.js"></script>', 5, "nothing from elsewhere"),
    ('<img src="/logo.png">', 5, "Leave the / off"),
    (f"One\n[a]({'a' * 400})", 6, "too long"),
    ("{{ 10 ** 5000 }}", 5, "cannot be computed"),
    ("<style>\np { background: url(absent.png) }\n</style>", 6, "no file “absent.png”"),
    ('<img srcset="absent.png 2x">', 5, "no file “absent.png”"),
    (ROYAL + "\nroyl\nOne\n{{ royl.words }}", 11, "Did you mean “royal”"),
    (ROYAL + "\n{{ royal.words }}\nOne\n{{ royal.wrods }}", 11, "cannot be computed"),
    ("One\ntwo\n{{ vectors.name | dictsort }}", 7, "cannot be computed"),
    ("One\n{{ 1 / 0 }}", 6, "cannot be computed"),
    ("One\n{{ range(10 ** 12) | list }}", 6, "cannot be computed"),
    ("One\n{{ 1 | decimls }}", 6, "decimls"),
    ("One\n{% claim true %}open", 6, "endclaim"),
]

FIGURES = [
    (fence("dims: 2", "cat\n? man : woman"), 9, "three words"),
    (fence("dims: 2\nveiw: plot"), 7, "Did you mean “view”"),
    (fence("view: plott"), 6, "Did you mean “plot”"),
    (fence("dims: [\nheight: 300"), 6, "not valid YAML"),
    (fence("dims: 2\ndims: 3"), 7, "already given on line 6"),
    (fence("dims: 2\nheight: -5"), 7, "“height” needs a number from 40 to 10,000, not “-5”"),
    (fence("dims: 2\nstep: 9", "cat\nshe - he"), 7, "last is 1"),
    ("```figure a\ndims: 3\ncat dog\n```", 6, "line of --- after the settings"),
    (fence("dims: 4"), 6, "from 1 to 3"),
    (fence("yaw: nan"), 6, "needs a number"),
    (fence("spin: maybe"), 6, "true or false"),
    (fence("options: &a {b: *a}"), 6, "too deeply"),
    (fence("view: cooccurrence\noptions:\n  windw: 4"), 8, "Did you mean “window”"),
    (fence("view: cooccurrence\noptions:\n  window: wide"), 8, "wide"),
    (fence("dims: 2", "cat\n{royals}"), 9, "fills {royals}"),
    (fence("compare:\n  - gpt2\n  - absent.txt"), 8, "absent.txt"),
    (fence("dims: 2\nvectors: absent.txt"), 7, "absent.txt"),
    (fence("colours:\n  Pets: reed", "Pets: cat dog"), 7, "not a colour"),
    (fence("colours:\n  Pest: red", "Pets: cat dog"), 7, "Did you mean “Pets”"),
    (fence(f"view: price\ncontrols: [{WORD}]", "{a}"), 7, "takes no controls"),
    (fence(f"controls:\n  - {WORD}\n  - {WORD}", "{a}"), 8, "already a control"),
    (
        fence(
            f"controls:\n  - {WORD}\n  - {WORD.replace('a,', 'b,')}\n  - {{name: c, kind: word, label: C}}"
        ),
        9,
        "“value” is needed",
    ),
    (fence(f"controls:\n  - {WORD}"), 7, "no slot in the text"),
    (control("kind: slidr"), 9, "Did you mean “slider”"),
    (control("value: cat"), 7, "“kind” is needed"),
    (control("kind: menu"), 7, "“choices” is needed"),
    (control("kind: menu; choices: cat dog"), 10, "needs a list"),
    (control("kind: menu; choices: []"), 10, "at least one"),
    (control("kind: menu; choices: [cat, dog]; value: cow"), 11, "not among the choices"),
    (control("kind: ticks; choices: [cat, dog]; value: [1990]"), 11, "not among the choices"),
    (control("kind: slider; least: 1; most: 5; value: 9"), 12, "outside the range"),
    (control("kind: slider; least: 5; most: 1; value: 3"), 11, "more than “least”"),
    (control("kind: axis; value: gendr"), 10, "Did you mean “gender”"),
    (control("kind: text; value: '{royals}'"), 7, "lists.yaml has no “royals”"),
    (control("kind: text; value: '? man : woman'"), 10, "three words"),
    ("```figure\ncat\n```", 5, "Name the figure"),
    (ROYAL + ROYAL, 8, "already a figure"),
    (fence("dims: 2", name="vectors"), 5, "already in use"),
]


@pytest.mark.parametrize(("text", "line", "message"), PROSE + FIGURES)
def test_a_mistake_in_a_page(author, text, line, message):
    place, _, said = author.refusal(text).partition(": ")
    assert place.split(", ")[:2] == ["article.md", f"line {line}"]
    assert message in said
    assert not author.out.exists()


SMITH = "smith:\n  authors: A\n  title: B\n"
EXTENDS = '{% extends "wordspace/article.html" %}\n'


@pytest.mark.parametrize(
    ("name", "text", "line", "message"),
    [
        ("article.md", "No front matter", 1, "Start the page"),
        ("article.md", FRONT.encode() + b"caf\xe9", 5, "not UTF-8"),
        ("article.md", "---\nvectors: gpt2\n---\n", 1, "a line title:"),
        ("other.md", "\n" + page("A"), 1, "on the very first line"),
        ("other.md", "<!-- A draft -->\n" + page("A"), 1, "on the very first line"),
        ("other.md", "---\ntitle: A\n\nText.\n", 1, "ends with ---"),
        ("other.md", "# Title\n\n[@nobody]", 3, "no “nobody”"),
        ("templates/base.html", "\n<script>go()</script>", 2, "no inline script"),
        ("article.md", page("A: b"), 2, "not valid YAML"),
        ("article.md", page("A", date="2027-02-30"), 3, "a day that exists"),
        ("other.md", "---\ntitle: A\n\tbyline: B\n---\n", 3, "tab"),
        ("article.md", page("A", url="http://[x"), 3, "whole address"),
        ("article.md", page("A", language="German"), 3, "such as de"),
        ("article.md", page("A", url="example.org"), 3, "whole address"),
        ("article.md", page("A", vectors="absent.txt"), 3, "absent.txt"),
        ("article.md", page("A", pages="\n  - article\n  - absent.md"), 5, "no page “absent.md”"),
        ("other.md", page("A", vectors="gpt2"), 3, "belongs in article.md"),
        ("other.md", page("A", "One\n[x](article.md#absent)"), 5, "anchor #absent"),
        ("other.md", page("A", "[x](artcle.md)"), 4, "Did you mean “article.md”"),
        ("references.yaml", SMITH + "ith:\n  authors: A\n", 4, "“title” is needed"),
        ("references.yaml", SMITH + 'ith:\n  authors: A\n  title: ""\n', 6, "needs some text"),
        ("references.yaml", SMITH + SMITH, 4, "already given on line 1"),
        ("references.yaml", SMITH + "  yaer: 2020\n", 4, "Did you mean “year”"),
        ("references.yaml", "- one\n", 1, "name: value"),
        ("lists.yaml", "a: cat\nb:\n  c: dog\n", 2, "needs text"),
        ("lists.yaml", "a: cat\nb: \x07\n", 2, "control character"),
        (
            "style.css",
            "/* url(no.png) */\np { background: url('absent.png') }",
            2,
            "no file “absent.png”",
        ),
        ("style.css", '\n@import "https://example.org/a.css";', 2, "nothing from elsewhere"),
        (
            "wording.toml",
            '[site]\nnext = "Weiter"\ncontens = """\nInhalt"""',
            3,
            "Did you mean “site.contents”",
        ),
        (
            "wording.toml",
            '[site]\nnext = "Weiter"\nshow_note = "Nr. {nummer}"',
            3,
            "Did you mean “{number}”",
        ),
        ("wording.toml", "[site]\nnext = Weiter\n", 2, "not valid TOML"),
        (
            "templates/article.html",
            EXTENDS + "{% block footer %}\n{{ 1 + }}{% endblock %}",
            3,
            "cannot be filled",
        ),
        (
            "templates/article.html",
            EXTENDS + "{% block footer %}\n{{ a.b.c }}{% endblock %}",
            3,
            "'a' is undefined",
        ),
        (
            "templates/article.html",
            EXTENDS + '{% block footer %}\n<img src="logo.png">{% endblock %}',
            3,
            "no file “logo.png”",
        ),
        ("templates/article.html", EXTENDS + "{% block foter %}{% endblock %}", 2, "“footer”"),
        ("templates/article.html", '{% extends "article.html" %}', 1, "wordspace/NAME"),
    ],
)
def test_a_mistake_in_another_file(author, name, text, line, message):
    place, _, said = author.refusal("Text.", {name: text}).partition(": ")
    assert place == f"{name}, line {line}"
    assert message in said


def test_a_list_of_several_lines_does_not_shift_the_lines_after_it(author):
    refusal = author.refusal(
        fence("dims: 2", "{pets}\n? man : woman"), {"lists.yaml": "pets: |\n  cat\n  dog\n  cow"}
    )
    assert refusal.startswith("article.md, line 9")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("explore.md", "writes explore.html itself"),
        ("public/index.html", "writes index.html itself"),
        ("public/offline.js", "writes offline.js itself"),
        ("public/assets", "writes assets itself"),
        ("public/index.html/a.txt", "writes index.html itself"),
        ("public/.wordspace-files.json", "writes .wordspace-files.json itself"),
        ("templates/artcle.html", "Did you mean “article.html”"),
    ],
)
def test_a_file_whose_name_cannot_work(author, name, message):
    refusal = author.refusal("Text.", {name: page("A")})
    assert refusal.startswith(f"{name}: ")
    assert message in refusal


@pytest.mark.skipif(sys.platform != "linux", reason="other file systems refuse such a name")
@pytest.mark.parametrize("name", ["caf\udce9.md", "public/caf\udce9.txt"])
def test_a_file_whose_name_is_not_utf8(author, name):
    assert author.refusal("Text.", {name: "Text."}).startswith(f"{name}: This file's name is not")


def test_an_override_that_lacks_a_macro(author):
    refusal = author.refusal("[[cat]]", {"templates/prose.html": ""})
    assert refusal.startswith("templates: An override lacks")
    assert "'word'" in refusal


def test_a_url_with_no_scheme(author):
    assert author.refusal("Text.", url="example.org").startswith("--url needs a whole address")


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ("name: words, kind: slider, value: 100, least: 50, most: 200", "cat"),
        ("name: mine, kind: text, value: she - he", "{mine}"),
        ("name: mine, kind: word, value: she", "{mine:word} - he"),
        ("name: mine, kind: slider, value: 1, least: 0, most: 1", "she - he\nk = {mine}"),
    ],
)
def test_no_control_can_change_what_a_map_was_laid_out_for(author, settings, text):
    refusal = author.refusal(fence(f"view: map\ncontrols:\n  - {{label: A, {settings}}}", text))
    assert "line 8: A map is laid out in the build" in refusal
