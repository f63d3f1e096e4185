"""A map on an author's site, as a reader uses it."""

import pytest
from playwright.sync_api import expect
from support.reader import (
    axe_violations,
    drag,
    figure,
    labels,
    measured,
    saved_rows,
    saved_words,
    settle,
)
from support.sites import Project

PAGE = """
```figure map
view: map
options: {words: 1500}
controls:
  - {name: find, kind: word, label: Find a word, value: ""}
  - {name: colour, kind: axis, label: Colour by, value: ""}
---
music
x = {colour:pairs}
```

: It keeps {{ map.kept | percent }}.

```figure patches
view: map
options: {words: 1500}
controls:
  - {name: named, kind: text, label: Words to label, value: woman}
---
{named}
she - he, woman - man
x = gender
```

: The correlation is {{ patches.patches.after }}.
"""


def build_map_site(folder):
    Project(folder).build(PAGE)


@pytest.fixture
def url(serve, once):
    return serve(once("map", build_map_site) / "site").url


def problems(shown):
    return measured(shown)["problems"]


def box_of(shown, word):
    return shown.locator(f"text[data-word={word}]").bounding_box()


def neighbours(space, word):
    return [name for name, _ in space.head(1500).neighbours(word, 10)]


@pytest.mark.parametrize("width", [375, 1280])
def test_the_map_is_there_without_scripts_and_stays_put_with_them(open_page, url, width):
    plain = open_page(url, width, ready=False, java_script_enabled=False).locator("#figure-map")
    live = figure(open_page(url, width, ready=False), "map")
    assert "music" in labels(plain) and len(labels(plain)) > 20
    assert labels(live) == labels(plain)
    live_box, plain_box = (each.locator(".stage").bounding_box() for each in (live, plain))
    assert (live_box["width"], live_box["height"]) == (plain_box["width"], plain_box["height"])
    assert problems(live) == []


def test_a_found_word_is_centred_with_its_true_neighbours(open_page, url, gpt2):
    page = open_page(url)
    shown = figure(page, "map")
    shown.get_by_label("Find a word").fill("Money")
    expect(shown.locator(".findings")).to_contain_text(neighbours(gpt2, "money")[0])
    frame = shown.locator(".stage svg svg").first
    expect(frame.locator("rect")).to_have_count(1)
    middle = shown.locator("circle[r='6']").bounding_box()
    assert middle["x"] + 7 == pytest.approx(frame.locator("rect").bounding_box()["x"] + 490, abs=3)
    assert shown.locator("[data-role=neighbours]").get_attribute("d").count("Q") == 10
    assert {"money", neighbours(gpt2, "money")[0]} <= labels(shown)
    assert problems(shown) == []

    before = box_of(shown, "money")
    shown.locator("select[name=colour]").select_option("own")
    shown.locator("textarea").fill("rich - poor")
    expect(shown.locator(".legend text")).to_have_text(["poor", "rich"])
    assert box_of(shown, "money")["x"] == before["x"]
    assert shown.get_attribute("data-changed") is None
    assert saved_words(page, shown) == labels(shown)


def test_a_click_finds_a_word_where_it_is_and_a_drag_moves_the_map(open_page, url):
    page = open_page(url)
    shown = figure(page, "map")
    shown.locator("text[data-word=music]").click()
    expect(shown.get_by_label("Find a word")).to_have_value("music")
    settle(page)
    assert shown.locator(".stage rect").count() == 0
    before = box_of(shown, "music")
    towards_middle = 40 if before["x"] < 640 else -40
    drag(page, shown.locator(".stage"), towards_middle)
    assert box_of(shown, "music")["x"] == pytest.approx(before["x"] + towards_middle, abs=1)
    shown.locator("text[data-word=music]").click()
    expect(shown.locator("[data-role=neighbours]")).to_have_count(0)
    page.mouse.wheel(0, 300)
    page.wait_for_function("() => scrollY > 250")


def test_the_keyboard_walks_zooms_and_finds(open_page, url, gpt2):
    page = open_page(url)
    shown = figure(page, "patches")
    shown.locator("[name=named]").focus()
    page.keyboard.press("Tab")
    expect(shown.locator(".readout")).to_contain_text(
        f"woman · frequency rank {gpt2.rank('woman'):,}"
    )
    whole = labels(shown)
    for key in ["+", "+", "Enter"]:
        page.keyboard.press(key)
        settle(page)
    assert len(labels(shown) - whole) > 20
    expect(shown.locator(".findings")).to_contain_text("“woman”: man 1.00")
    shown.locator("[data-action=rewind]").click()
    expect(shown.locator(".findings")).to_contain_text(f"”: {neighbours(gpt2, 'woman')[0]} 0.")
    assert axe_violations(page) == []
    shown.locator(".stage").press("Escape")
    expect(shown.locator(".findings")).to_have_count(0)


def test_the_table_has_both_layouts_and_another_steering_is_refused(open_page, url, gpt2):
    page = open_page(url)
    shown = figure(page, "patches")
    after, before = saved_rows(page, shown), saved_rows(page, figure(page, "map"))
    assert shown.locator(".sheet").first.locator("tbody tr").count() == 100
    assert [row["word"] for row in after] == gpt2.words[:1500]
    assert [(row["x before"], row["y before"]) for row in after] == [
        (r["x"], r["y"]) for r in before
    ]
    shown.locator("[name=named]").fill("rich - poor")
    expect(shown.locator(".notes")).to_contain_text("laid out beforehand")
    shown.locator("[name=named]").fill("woman")
    expect(shown.locator("text[data-word=woman]")).to_have_count(1)


def test_a_failed_download_leaves_the_built_picture_and_is_tried_again(open_page, url):
    script = """{
        const real = fetch;
        globalThis.fetch = (address, ...rest) =>
            /map-/.test(address) && !globalThis.mended ? Promise.reject(new TypeError()) : real(address, ...rest);
    }"""
    page = open_page(url, ready=False, script=script)
    shown = page.locator("#figure-map")
    expect(shown.locator(".notes")).to_contain_text("could not be downloaded")
    assert "music" in labels(shown)
    page.evaluate("globalThis.mended = true")
    shown.locator(".stage").click(position={"x": 2, "y": 2})
    expect(shown.locator(".stage > svg")).to_have_count(1)
    expect(shown.locator(".notes li")).to_have_count(0)
