"""Any figure on the full screen, in a link and in a frame, and on a phone or on paper."""

import re

import pytest
from playwright.sync_api import expect
from support.reader import BOX, dots, figure, labels, link, settle, shared, use_tool

LABEL_PIXELS = """(label) =>
    parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a"""
OVERFLOW = """(solo) => {
    const picture = solo.querySelector(".stage > svg").getBoundingClientRect();
    const stage = solo.querySelector(".stage").getBoundingClientRect();
    return Math.max(solo.scrollHeight - innerHeight, picture.bottom - stage.bottom);
}"""


def test_figures_are_presented_large_and_in_turn(small):
    shown = figure(small, "analogy")
    usual = dots(shown)
    use_tool(shown, "Full screen")
    small.wait_for_function("() => document.fullscreenElement !== null")
    settle(small)
    expect(small.get_by_text("Nothing here rests")).to_be_hidden()
    assert shown.locator("text[data-word=tokyo]").evaluate(LABEL_PIXELS) >= 20
    assert small.locator(".solo").evaluate(OVERFLOW) <= 1
    # The pointer finds a dot in the enlarged picture.
    shown.locator(".stage > svg > [data-role=answer]").hover()
    expect(shown.locator(".readout")).to_contain_text("tokyo ·")

    on_show = small.locator(".solo figure")
    for key, name in [("ArrowRight", "lists"), ("PageDown", "steered"), ("ArrowLeft", "lists")]:
        small.keyboard.press(key)
        expect(on_show).to_have_attribute("data-figure", name)
    expect(small.locator(".solo .bar")).to_contain_text("2 of 6")
    small.get_by_role("button", name="Previous").click()
    shown.get_by_label("Third").press("ArrowRight")
    expect(on_show).to_have_attribute("data-figure", "analogy")
    small.keyboard.press("Escape")
    expect(shown).to_be_in_viewport()
    expect(small.get_by_text("Nothing here rests")).to_be_visible()
    settle(small)
    assert dots(shown) == usual


def test_a_link_to_a_figure_holds_its_values_and_yields_to_later_edits(open_page, small):
    shown = figure(small, "lists")
    shown.locator("select[name=words]").select_option(label="tools")
    shown.locator("select[name=across]").select_option("own")
    shown.locator("textarea[name=across]").fill("big - small")
    settle(small)
    shown.locator("text[data-word=knife]").click()
    settle(small)
    reader = open_page(shared(shown, "Copy link"))
    theirs = reader.locator("[data-figure=lists]")
    settle(reader)
    expect(theirs).to_be_in_viewport()
    assert (labels(theirs), dots(theirs)) == (labels(shown), dots(shown))
    assert theirs.locator("textarea[name=across]").input_value() == "big - small"
    assert theirs.get_attribute("data-changed") is not None
    assert reader.input_value(BOX) == "cat dog horse"

    theirs.locator("select[name=words]").select_option(label="pets")
    reader.reload()
    expect(theirs.locator("select[name=words]")).to_have_value("cat dog horse")
    expect(theirs.locator("textarea[name=across]")).to_have_value("big - small")


@pytest.mark.parametrize(
    ("values", "name", "message"),
    [
        ({"name": "lists", "controls": {"words": "no such list"}}, "lists", "has changed since"),
        ({"name": "gone"}, "box", "no longer has"),
    ],
)
def test_a_link_that_the_page_has_outgrown_says_so(open_page, small_server, values, name, message):
    payload = {"text": "cat dog horse", "set": "gpt2", "size": 25_328, "figure": values}
    page = open_page(small_server.url + link(payload))
    shown = page.locator(f"[data-figure={name}]")
    expect(shown.locator(".notes")).to_contain_text(message)
    assert labels(shown) == {"cat", "dog", "horse"}


@pytest.mark.parametrize("name", ["analogy", "box"])
def test_an_embed_names_its_set_and_fits_its_frame(open_page, small, name):
    shown = figure(small, name)
    shown.locator(".controls [name]").last.fill("italy")
    settle(small)
    address = re.search('src="(.*?)"', shared(shown, "Embed"))[1]
    frame = open_page(address, ready=False)
    expect(frame.locator(".solo text[data-word=italy]")).to_be_visible()
    expect(frame.locator(".solo .bar")).to_contain_text("GPT-2 vectors")
    assert frame.locator("figure:visible").count() == 1
    for size in ({"width": 375, "height": 640}, {"width": 900, "height": 420}):
        frame.set_viewport_size(size)
        settle(frame)
        assert frame.locator(".solo").evaluate(OVERFLOW) <= 1
        assert frame.locator(".solo .stage > svg").bounding_box()["height"] > 0.35 * size["height"]


def test_an_unchanged_figure_is_embedded_at_its_step_without_python(open_page, small, small_server):
    shown = figure(small, "walk")
    shown.get_by_role("slider").fill("3")
    address = re.search('src="(.*?)"', shared(shown, "Embed"))[1]
    spy = "navigator.serviceWorker.register = async () => globalThis.isSaved = true"
    frame = open_page(address, ready=False, script=spy)
    expect(frame.locator(".solo .step b")).to_have_text("Project")
    assert frame.workers == []
    assert not frame.evaluate("globalThis.isSaved")


def test_on_a_phone_a_tap_reads_and_plus_keeps_the_subject(open_page, small_server, gpt2):
    phone = open_page(small_server.url, 375, has_touch=True, is_mobile=True)
    shown = figure(phone, "analogy")
    before = labels(shown)
    shown.locator("text[data-word=paris]").tap()
    expect(shown.locator(".readout")).to_contain_text("paris ·")
    assert shown.get_attribute("data-changed") is None
    shown.get_by_text("Add neighbours").tap()
    settle(phone)
    assert labels(shown) == before | {word for word, _ in gpt2.neighbours("paris")}

    shown.get_by_text("Restore the starting values").tap()
    for _ in range(4):
        shown.get_by_label("Zoom in").tap()
    settle(phone)
    assert labels(shown) == {"tokyo"}


def test_a_printed_figure_says_which_step_it_shows(small):
    shown = figure(small, "walk")
    shown.get_by_role("slider").fill("2")
    small.emulate_media(media="print")
    expect(shown.locator(".step b")).to_have_text("Direction")
    expect(shown.locator(".step b")).to_be_visible()
    assert shown.locator("button:visible, input:visible").count() == 0


def test_folded_tables_cost_no_elements_yet_can_be_read_without_scripts(open_page, small):
    assert small.locator(".tables table").count() == 0
    plain = open_page(small.url, ready=False, java_script_enabled=False)
    shown = plain.locator("[data-figure=analogy]")
    shown.locator(".drawer summary").click()
    expect(shown.locator(".tables td", has_text="tokyo").first).to_be_visible()
