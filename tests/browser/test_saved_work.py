"""Work survives a reload and travels in links and pictures, but yields to an author's new defaults."""

import re

import pytest
from playwright.sync_api import expect
from support.reader import BOX, drag, explore, figure, labels, saved_words, settle, wait_until
from support.small_site import HOME, build_small_site

WORDS = "\n".join(
    [
        "one",
        "two",
        "three",
        "four",
        "five",
        "cat",
        "dog",
        "horse",
        "red",
        "green",
        "blue",
        "paris",
        "rome",
    ]
)


def reload(page):
    page.reload()
    wait_until(page)
    settle(page)


def test_a_reload_straight_after_typing_loses_nothing(small):
    explore(small, "red green")
    small.wait_for_url("**#s1.*")
    with small.expect_navigation(url=small.url):
        small.locator(BOX).evaluate(
            """(box) => {
                box.value += " blue";
                box.dispatchEvent(new Event("input", { bubbles: true }));
                location.reload();
            }"""
        )
    expect(small.locator(BOX)).to_have_value("red green blue")
    expect(small.locator("#explore text[data-word=blue]")).to_be_visible()


def test_a_link_that_is_opened_later_beats_the_stored_work(open_page, small_server, small):
    sender = open_page(small_server.url + "explore.html")
    explore(sender, "red green")
    sender.wait_for_url("**#s1.*")
    explore(small, "paris rome")
    small.goto(small_server.url + "other.html")
    small.goto(small_server.url + sender.url.partition(".html")[2])
    expect(small.locator(BOX)).to_have_value("red green")


def test_text_vocabulary_and_neighbours_are_kept_at_either_address(small, small_server):
    figure(small, "lists").locator("text[data-word=cat]").click()
    settle(small)
    with_neighbours = labels(figure(small, "lists"))
    bench = figure(small, "bench")
    bench.locator("[name=column]").fill("nurse\t9\npilot\t1\nteacher\t7\njudge\t4")
    bench.locator("select.sizes").select_option(index=0)
    settle(small)
    findings = bench.locator(".findings").inner_text()
    for address in ("index.html", ""):
        small.goto(small_server.url + address)
        assert labels(figure(small, "lists")) == with_neighbours
        assert figure(small, "bench").locator("select.sizes").input_value() == "0"
        assert bench.locator(".findings").inner_text() == findings
        assert bench.get_attribute("data-changed") is not None


def test_new_defaults_win_and_other_work_stays(open_page, serve, tmp_path):
    project = build_small_site(tmp_path)
    page = open_page(serve(project.out).url)
    shown = figure(page, "analogy")
    shown.get_by_label("First").fill("spain")
    shown.get_by_label("Third").fill("italy")
    explore(page, "red green")
    page.wait_for_url("**#s1.*")
    edited = HOME.replace("value: france", "value: french").replace('"france :', '"french :')
    project.build(edited.replace("---\ncat dog horse", "---\none two three"))
    reload(page)
    assert shown.get_by_label("First").input_value() == "french"
    assert shown.get_by_label("Third").input_value() == "italy"
    assert page.input_value(BOX) == "one two three"
    reload(page)
    assert page.input_value(BOX) == "one two three"
    page.go_back()
    expect(page.locator(BOX)).to_have_value("red green")


@pytest.mark.parametrize(("sent", "received"), [(1280, 375), (375, 1280)])
def test_a_zoomed_link_and_picture_show_what_the_sender_saw(
    open_page, small_server, sent, received
):
    sender = open_page(small_server.url + "explore.html", sent)
    shown = explore(sender, WORDS)
    shown.locator("text[data-word=green]").hover()
    sender.keyboard.down("Control")
    for _ in range(4):
        sender.mouse.wheel(0, -40)
        settle(sender)
    sender.keyboard.up("Control")
    drag(sender, shown.locator(".stage"), 10, start=(150, 10))
    seen = labels(shown)
    assert {"green"} <= seen < set(WORDS.split())
    assert saved_words(sender, shown) == seen

    shown.get_by_text("Copy link").click()
    expect(shown.locator(".shared input")).to_have_value(re.compile("#s1"))
    address = sender.input_value(".shared input")
    for page in ("explore.html", "embed.html"):
        reader = open_page(address.replace("explore.html", page), received)
        settle(reader)
        assert seen <= labels(reader.locator("#explore")) < set(WORDS.split())
