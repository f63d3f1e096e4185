"""Figures on an author's site: other pages, other vectors, other languages."""

import pytest
from playwright.sync_api import expect
from support.reader import BOX, explore, figure, labels, settle, use_tool
from support.sites import Project, fence, page

ARABIC = ["رجل", "امرأة", "ملك", "ملكة"]
HEBREW = ["גבר", "אישה", "מלך", "מלכה"]

# The left edge of each word of a box, from a copy that is laid out as the box is.
LEFT_EDGES = """(box, words) => {
    const copy = document.createElement("div"), { direction, unicodeBidi } = getComputedStyle(box);
    Object.assign(copy.style, { direction, unicodeBidi, whiteSpace: "pre" });
    copy.textContent = box.value;
    document.body.append(copy);
    return words.map((word) => {
        const range = new Range(), start = box.value.indexOf(word);
        range.setStart(copy.firstChild, start);
        range.setEnd(copy.firstChild, start + word.length);
        return range.getBoundingClientRect().left;
    });
}"""


def test_a_figure_on_its_own_set_opens_in_explore_from_a_page_with_no_box(open_page, small_server):
    other = open_page(small_server.url + "other.html")
    shown = figure(other, "tiere")
    assert shown.locator("select.sizes option").all_inner_texts()[0].startswith("4 words")
    assert shown.locator("select[name=across] option").all_inner_texts() == ["none", "my own pairs"]
    assert shown.locator("textarea[name=across]").input_value() == "Katze - Hund"
    assert shown.locator(".stage").get_attribute("aria-label") == "Word plot"
    shown.locator("[name=words]").fill("Maus Pferd")
    settle(other)
    assert labels(shown) == {"Maus", "Pferd"}
    use_tool(shown, "Open in Explore")
    other.wait_for_url("**/explore.html#s1.*")
    expect(other.locator("text[data-word=Pferd]")).to_be_visible()
    assert other.locator("select.sets option:checked").inner_text() == "tiere.txt"


def test_help_offers_only_words_that_the_chosen_vectors_know(small):
    small.get_by_text("What can I type?").click()
    examples, syntax = small.locator(".examples button:visible"), small.locator(".syntax")
    assert examples.all_inner_texts() == ["Royal"]
    assert "? man : woman :: king" in syntax.inner_text()
    assert "x = gender" in syntax.inner_text()
    small.select_option("#explore select.sets", label="tiere.txt")
    expect(examples).to_have_count(0)
    assert "? a : b :: c" in syntax.inner_text()
    assert not any(word in syntax.inner_text() for word in ("king", "gender", "ready-made"))
    small.select_option("#explore select.sets", label="GPT-2")
    expect(examples).to_have_count(1)


@pytest.mark.parametrize(("language", "words"), [("ar", ARABIC), ("he", HEBREW), ("en", ARABIC)])
def test_a_latin_word_keeps_its_place_in_a_right_to_left_line(
    open_page, serve, tmp_path, language, words
):
    man, woman, king, queen = words
    rows = zip([*words, "Bob"], ["1 0 0", "1 1 0", "0 0 1", "0 1 1", "1 0 1"], strict=True)
    (tmp_path / "v.txt").write_text("".join(f"{word} {row}\n" for word, row in rows), "utf-8")
    text = fence("explore: true", f"{man} {woman}")
    project = Project(tmp_path)
    project.build(files={"article.md": page("T", text, vectors="v.txt", language=language)})
    site = open_page(serve(project.out).url, 375)
    for line, order in [
        (f"? {man} : Bob :: {king}", [man, "Bob", king]),
        (f"x = {woman} - Bob, {queen} - {man}", ["x", woman, "Bob", queen, man]),
    ]:
        explore(site, line)
        edges = site.locator(BOX).evaluate(LEFT_EDGES, order)
        assert edges == sorted(edges, reverse=True)
    assert site.evaluate("document.documentElement.scrollWidth") == 375
