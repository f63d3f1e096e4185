"""The contents and the notes."""

import pytest
from playwright.sync_api import expect
from support.reader import laid_out, settle


@pytest.fixture
def url(author, serve):
    parts = [f"## Part {n}\n\n" + "Some words. " * 400 for n in (1, 2, 3)]
    author.build(
        "A claim^[The note.] goes on to its end. Another.\n\n"
        + "\n\n".join([*parts, "## Last\n\nShort."])
    )
    return serve(author.out).url


def test_the_contents_mark_the_readers_section(url, open_page):
    page = open_page(url, ready=False)
    laid_out(page)
    marked = page.locator(".contents > ol [aria-current]")
    page.locator(".contents > ol").get_by_text("Part 2").click()
    expect(marked).to_have_text(["Part 2"])
    page.mouse.wheel(0, -500)
    expect(marked).to_have_text(["Part 1"])
    page.keyboard.press("End")
    expect(marked).to_have_text(["Last"])
    page.keyboard.press("Home")
    expect(marked).to_have_count(0)


def test_on_a_phone_the_contents_stay_at_hand_and_name_the_section(url, open_page):
    page = open_page(url, width=375, ready=False)
    laid_out(page)
    bar, menu = page.locator(".contents summary"), page.locator(".contents details > ol")
    for part in (3, 2):
        place = page.evaluate("scrollY")
        bar.focus()
        bar.click()
        assert page.evaluate("scrollY") == place
        menu.get_by_text(f"Part {part}").click()
        expect(bar.locator(".here")).to_have_text(f"Part {part}")
        expect(menu).to_be_hidden()
        top = bar.bounding_box()
        assert top["y"] == 0
        assert top["height"] <= page.locator(f"#part-{part} h2").bounding_box()["y"] < 200


def test_a_link_from_elsewhere_lands_on_its_section(open_page, server):
    page = open_page(server.url + "#analogies")
    laid_out(page)
    assert page.locator("#analogies").bounding_box()["y"] == pytest.approx(16, abs=2)


@pytest.mark.parametrize("width", [375, 1280])
def test_a_reload_and_a_way_back_keep_the_readers_place(open_page, server, width):
    page = open_page(server.url, width)

    def leave_and_return():
        page.goto(server.url + "404.html")
        page.go_back()

    for target, move in (("#steering", page.reload), ("#figure-probes", leave_and_return)):
        laid_out(page)
        page.locator(target).evaluate("(element) => element.scrollIntoView()")
        before = page.locator(target).bounding_box()["y"]
        move()
        laid_out(page)
        assert page.locator(target).bounding_box()["y"] == pytest.approx(before, abs=30)


def test_a_picture_that_arrives_late_does_not_undo_the_return_to_a_place(author, serve, open_page):
    parts = [f"## Part {n}\n\n" + f"Words of part {n}. " * 900 for n in range(8)]
    author.write({"later.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'})
    author.build("\n\n".join(parts))
    server = serve(author.out)
    page = open_page(server.url, ready=False, service_workers="block")
    laid_out(page)
    page.locator("#part-4").evaluate("(element) => element.scrollIntoView()")
    before = page.locator("#part-4").bounding_box()["y"]

    author.build("\n\n".join(["New words. " * 300, *parts, '<img src="later.svg" alt="A square">']))
    server.faults["later.svg"] = "held"
    page.reload(wait_until="domcontentloaded")
    laid_out(page)
    server.mend()
    page.wait_for_load_state()
    settle(page)
    assert page.locator("#part-4").bounding_box()["y"] == pytest.approx(before, abs=2)


def test_an_opened_or_printed_note_leaves_its_sentence_whole(url, open_page):
    page = open_page(url, width=375, ready=False, java_script_enabled=False)
    paragraph = page.locator("main p").first
    whole = ["A claim\u20601 goes on to its end.", "1The note.", "Another."]
    assert "The note." not in paragraph.inner_text()
    page.locator(".note-mark").click()
    assert paragraph.inner_text().splitlines() == whole
    page.locator(".note-mark").click()
    assert "The note." not in paragraph.inner_text()
    page.emulate_media(media="print")
    assert paragraph.inner_text().splitlines() == whole


def test_a_note_within_a_note_stays_in_the_margin(author, serve, open_page):
    author.build("A claim.^[The note.^[Its source.]]")
    page = open_page(serve(author.out).url, ready=False)
    outer, inner = (note.bounding_box() for note in page.locator(".note").all())
    assert (inner["x"], inner["width"]) == (outer["x"], outer["width"])
    assert inner["y"] > outer["y"]
