import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from support.reader import (
    BOX,
    centres,
    drag,
    explore,
    figure,
    labels,
    laid_out,
    places,
    radii,
    saved_rows,
    settle,
    use_tool,
)

import wordspace


def test_dimensions_drag_and_reset(article):
    shown = figure(article, "superlatives")
    stage, flat = shown.locator(".stage"), centres(shown)
    shown.locator("[data-dims='1']").click()
    settle(article)
    assert np.ptp(centres(shown)[:, 1]) < 1
    shown.locator("[data-dims='2']").click()
    drag(article, stage, 12, -8)
    assert centres(shown) == pytest.approx(flat + np.array([12, -8]), abs=0.3)
    shown.get_by_text("Reset view").click()
    settle(article)
    assert centres(shown) == pytest.approx(flat)


def assert_zoomed(before, after, factor, about):
    expected = about + factor * (before - about)
    assert 1 < len(after) < len(before)
    for dot in after:
        assert np.linalg.norm(expected - dot, axis=1).min() < 0.6


def test_buttons_zoom_about_the_middle_word_and_keys_about_the_word_in_hand(page):
    shown = explore(page, "three\none\ntwo\nfour\nfive\ncat\ndog\nred\nblue\nparis\nbig\nwalk")
    whole = centres(shown)
    shown.get_by_label("Zoom in").click()
    settle(page)
    box = shown.locator(".stage").bounding_box()
    from_middle = np.linalg.norm(whole - (box["width"] / 2, box["height"] / 2), axis=1)
    assert_zoomed(whole, centres(shown), 1.6, whole[from_middle.argmin()])
    shown.get_by_label("Zoom out").click()
    settle(page)
    assert centres(shown) == pytest.approx(whole)

    shown.locator(".stage").focus()
    for key in ("ArrowRight", "ArrowLeft", "+"):
        page.keyboard.press(key)
    settle(page)
    assert_zoomed(whole, centres(shown), 1.5, whole[0])
    page.keyboard.press("Shift+ArrowLeft")
    settle(page)
    assert centres(shown)[0] == pytest.approx(whole[0] - (20, 0), abs=0.3)


@pytest.mark.parametrize("movement", [(20, 0), (0, 20)])
def test_a_drag_in_3d_carries_the_near_side_along(article, movement):
    shown = figure(article, "superlatives")
    shown.locator("[data-dims='3']").click()
    settle(article)
    # Nearer dots are drawn larger.
    before, nearness = centres(shown), radii(shown)
    drag(article, shown.locator(".stage"), *movement)
    along = (centres(shown) - before) @ movement
    assert np.corrcoef(nearness, along)[0, 1] > 0.8


def test_hover_click_and_undo(article, gpt2):
    shown = figure(article, "superlatives")
    before, built = labels(shown), centres(shown)
    shown.locator("text[data-word=dark]").hover()
    expect(shown.locator(".readout")).to_have_text(
        f"dark · Adjective · frequency rank {gpt2.words.index('dark') + 1:,}"
    )
    shown.locator("text[data-word=dark]").click()
    settle(article)
    assert labels(shown) == before | {word for word, _ in gpt2.neighbours("dark")} != before
    shown.get_by_text("Undo").click()
    settle(article)
    assert labels(shown) == before
    assert centres(shown) == pytest.approx(built)


def test_the_keyboard_does_what_the_pointer_does(article, gpt2):
    shown = figure(article, "royal")
    shown.locator(".stage").focus()
    article.keyboard.press("ArrowRight")
    expect(article.locator("#announcer")).to_contain_text("woman · frequency rank")
    article.keyboard.press("Enter")
    expect(article.locator("#announcer")).to_contain_text(
        f"nearest to woman: {gpt2.neighbours('woman')[0][0]}"
    )


def test_the_ruler_gives_true_and_plotted_distance(article, gpt2):
    shown = figure(article, "royal")
    shown.locator(".drawer summary").click()
    shown.get_by_label("From").select_option("king")
    shown.locator(".ruler select").last.select_option("queen")
    true = f"{np.linalg.norm(gpt2.vector('king') - gpt2.vector('queen')):.2f}"
    expect(shown.locator(".ruler output")).to_contain_text(f"True distance {true}")
    shown.locator("[data-dims='3']").click()
    # Four words fit three dimensions exactly.
    expect(shown.locator(".ruler output")).to_contain_text(f"plotted, {true} in 3D")
    assert "queen" in shown.locator(".tables").inner_text()


def test_steering_scrubs_plays_and_resets(article):
    shown = figure(article, "steered")
    after = centres(shown)
    shown.get_by_role("button", name="Reset", exact=True).click()
    settle(article)
    before = centres(shown)
    assert np.abs(after - before).max() > 50
    shown.get_by_role("slider").fill("0.25")
    settle(article)
    assert centres(shown) == pytest.approx(0.75 * before + 0.25 * after, abs=0.3)
    shown.get_by_role("button", name="Play").click()
    expect(shown.get_by_role("button", name="Pause")).to_be_visible()
    expect(shown.get_by_role("button", name="Play")).to_be_visible()
    assert centres(shown) == pytest.approx(after)


def test_motion_rests_off_screen_and_when_asked(open_page, server, article):
    def moves(page):
        stage = page.locator("[data-figure=opening] .stage")
        start = stage.inner_html()
        for _ in range(4):
            settle(page)
        return stage.inner_html() != start

    figure(article, "opening")
    assert not moves(article)
    page = open_page(server.url, reduced_motion="no-preference")
    figure(page, "opening")
    assert moves(page)
    shown = figure(page, "superlatives")
    assert not moves(page)
    heights = shown.evaluate(
        """async (figure) => {
            const dots = () => figure.querySelector("[data-role=word]").getBBox().height;
            const heights = [dots()];
            figure.querySelector("[data-dims='1']").click();
            while (heights.at(-1) > 10) {
                await new Promise(requestAnimationFrame);
                heights.push(dots());
            }
            return heights;
        }"""
    )
    # The plot flattens over several frames, and does not jump.
    assert len({height for height in heights if 10 < height < 0.9 * heights[0]}) >= 2


def test_a_wheel_or_swipe_over_a_figure_scrolls_the_page(open_page, server):
    page = open_page(server.url, 375, has_touch=True, is_mobile=True)
    laid_out(page)
    stage = figure(page, "superlatives").locator(".stage")
    stage.evaluate("(stage) => scrollBy(0, stage.getBoundingClientRect().top - 450)")
    start = page.evaluate("scrollY")
    page.mouse.move(180, 600)
    assert page.evaluate("document.elementFromPoint(180, 600).closest('.stage') !== null")
    devtools = page.context.new_cdp_session(page)
    for kind, y in [("touchStart", 600), *(("touchMove", y) for y in range(580, 380, -20))]:
        devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 180, "y": y}]}
        )
    page.wait_for_function("(start) => scrollY > start + 100", arg=start)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    page.evaluate("(start) => scrollTo(0, start)", start)
    page.mouse.wheel(0, 200)
    page.wait_for_function("(start) => scrollY > start + 100", arg=start)


def test_a_word_in_the_prose_lights_its_dot(article):
    shown = figure(article, "royal")
    shown.locator("figcaption [data-lights=king]").hover()
    expect(shown.locator(".readout")).to_contain_text("king ·")
    expect(shown.locator("[data-role=lit]")).to_have_attribute("d", re.compile("^M[^M]*$"))


def test_an_edit_does_not_flip_the_layout(page):
    words = ["one", "two", "three", "four", "five", "cat", "dog"]
    before = places(explore(page, "\n".join(words)))
    after = places(explore(page, "\n".join(["horse", *words[::-1]])))
    for side in (0, 1):
        assert (
            np.corrcoef([[shown[word][side] for word in words] for shown in (before, after)])[0, 1]
            > 0.8
        )


def test_open_in_explore_carries_the_figure(article):
    shown = figure(article, "steered")
    shown.locator("[data-dims='3']").click()
    use_tool(shown, "Open in Explore")
    settle(article)
    assert "she - he" in article.input_value(BOX)
    assert labels(article.locator("#explore")) == labels(shown)
    expect(article.locator("#explore [data-dims='3']")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("name", "control", "given", "value"),
    [
        ("counts", "window", "4", "4"),
        ("strips", "words", "red green", "red green"),
        ("probes", "a", "mother", "mother"),
        ("your_analogy", "c", " “Russia” ", "russia"),
        ("fine_print", "inputs", False, False),
        ("domains", "up", "age", "age"),
    ],
)
def test_a_control_gives_the_numbers_that_the_api_does(article, gpt2, name, control, given, value):
    shown = figure(article, name)
    field = shown.locator(f"[name={control}]").first
    if isinstance(given, bool):
        field.set_checked(given)
    elif field.get_attribute("data-kind") == "axis":
        field.select_option(given)
    else:
        field.fill(given)
    settle(article)
    assert_shows(article, shown, gpt2, {control: value})


def test_ticks_menus_and_own_pairs_give_the_numbers_that_the_api_does(article, gpt2, lists):
    shown = figure(article, "doubt")
    first, *others = shown.get_by_role("checkbox").all()
    first.uncheck()
    assert_shows(article, shown, gpt2, {"pairs": [tick.input_value() for tick in others]})

    shown = figure(article, "domains")
    shown.get_by_label("Words").select_option(label="music")
    shown.locator("select[name=up]").select_option("own")
    pairs = "urban - rural, city - village, downtown - countryside"
    assert_shows(article, shown, gpt2, {"domain": lists["music"], "up": pairs})
    assert "‹ rural" in shown.inner_text()


def assert_shows(page, shown, space, options):
    """The figure's first table is the one that the API gives for these options."""
    settle(page)
    request = json.loads(shown.locator("script").text_content())["request"]
    scene = wordspace.run(request["text"], space, request["view"], **request["options"] | options)
    rows = [list(row.values()) for row in saved_rows(page, shown)]
    for row, expected in zip(rows, scene.tables[0].rows, strict=True):
        for cell, value in zip(row, expected, strict=True):
            if isinstance(value, str):
                assert cell.lstrip("'") == value
            elif value is not None and not isinstance(value, bool):
                assert float(cell) == pytest.approx(value, abs=1e-3)


def test_a_click_on_the_dial_goes_to_that_word(article):
    shown = figure(article, "dial")
    shown.locator("text[data-word=teacher]").click()
    expect(shown.locator(".step b")).to_have_text("teacher")


def test_forty_pasted_occupations_give_the_apis_numbers(open_page, serve, glove_site, lists):
    page = open_page(serve(glove_site).url)
    rows = [line.split(", ") for line in lists["labour"].splitlines()[1:]]
    shown = figure(page, "workbench")
    shown.locator("[name=column]").fill(
        "Occupation\tWomen\n" + "".join(f"{job.title()}\t{share}%\n" for job, share in rows)
    )
    settle(page)
    jobs = [job for job, _ in rows]
    assert labels(shown) == set(jobs)
    assert all(
        text in shown.inner_text()
        for text in ("feminine ›", "rich ›", "gender with Women: r = 0.6")
    )
    table = saved_rows(page, shown, "CSV")
    assert [row["word"] for row in table] == jobs
    space = wordspace.load("glove", words=50_000, keep=jobs)
    for name in ("gender", "affluence"):
        axis = space.axis(wordspace.ready_pairs(name))
        numbers = np.array(
            [[float(row[name + part]) for part in ("", " low", " high")] for row in table]
        )
        assert numbers == pytest.approx(
            np.column_stack([axis.scores(jobs), axis.intervals(jobs)]), abs=1e-6
        )
    shown.locator(".lead").get_by_role("button", name="gender", exact=True).click()
    lowest = min(table, key=lambda row: float(row["gender"]))["word"]
    expect(shown.locator(".lead td").first).to_have_text(lowest)
