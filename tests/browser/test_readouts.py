"""What stands beside a picture is true of the picture, whatever the reader did last."""

import numpy as np
import pytest
from playwright.sync_api import expect
from support.reader import dots, drag, explore, figure, labels, saved, saved_rows, settle

import wordspace

PAIRS = [("she", "he"), ("woman", "man"), ("girl", "boy")]


@pytest.fixture
def moving(open_page, small_server):
    return open_page(small_server.url, reduced_motion="no-preference")


def test_readout_table_ruler_and_csv_follow_the_step(small, gpt2):
    axis = gpt2.axis(wordspace.ready_pairs("gender"))
    shown = figure(small, "steered")
    shown.locator(".drawer summary").click()
    shown.locator(".ruler select").first.select_option("actor")
    shown.locator(".ruler select").last.select_option("actress")
    for step, space in (("0", gpt2), ("1", gpt2.steer(PAIRS))):
        actor, actress = space.vectors(["actor", "actress"])
        score = float(actress @ axis.direction)
        shown.get_by_role("slider").fill(step)
        shown.locator("text[data-word=actress]").hover()
        expect(shown.locator(".readout")).to_contain_text(f"gender {score:.2f}")
        expect(shown.locator(".lead tr", has_text="actress")).to_contain_text(f"{score:.3f}")
        distance = np.linalg.norm(actor - actress)
        expect(shown.locator(".ruler output")).to_contain_text(f"True distance {distance:.2f}")
        row = next(row for row in saved_rows(small, shown) if row["word"] == "actress")
        assert float(row["gender"]) == pytest.approx(score, abs=1e-5)


def test_the_csv_holds_the_rows_in_the_order_shown(small):
    shown = figure(small, "bench")
    for words in (["nurse", "pilot", "teacher"], ["teacher", "pilot", "nurse"]):
        shown.locator(".lead").get_by_role("button", name="word").click()
        assert shown.locator(".lead td:first-child").all_inner_texts() == words
        assert [row["word"] for row in saved_rows(small, shown, "CSV")] == words


def test_a_slider_dragged_slowly_reaches_each_end(moving):
    shown = figure(moving, "walk")
    slider = shown.get_by_role("slider")
    slider.scroll_into_view_if_needed()
    box = slider.bounding_box()
    moving.mouse.move(box["x"] + 5, box["y"] + 15)
    moving.mouse.down()
    for share in np.linspace(0, 1, 9):
        moving.mouse.move(box["x"] + share * box["width"], box["y"] + 15)
        settle(moving)
    moving.mouse.up()
    expect(slider).to_have_value("4")
    expect(shown.locator(".step b")).to_have_text("Renormalize")
    drag(moving, slider, -box["width"], start=(box["width"] - 5, 15))
    expect(slider).to_have_value("0")


def test_pausing_leaves_the_picture_on_the_step_that_the_slider_shows(small, moving):
    still = figure(small, "walk")
    still.get_by_role("slider").fill("4")
    settle(small)
    at_the_end = dots(still)
    shown = figure(moving, "walk")
    slider = shown.get_by_role("slider")
    slider.fill("3")
    shown.get_by_role("button", name="Play").click()
    # The thumb reaches the last notch while the picture is still on its way there.
    moving.wait_for_function(
        "(slider) => slider.value === '4' && (slider.previousElementSibling.click(), true)",
        arg=slider.element_handle(),
    )
    expect(shown.get_by_role("button", name="Play")).to_be_visible()
    expect(shown.locator(".stage > svg > [data-role=word]")).to_have_attribute("d", at_the_end)


def test_clicked_neighbours_outlast_a_new_axis_but_not_a_new_list(small, gpt2):
    shown = figure(small, "lists")
    shown.locator("text[data-word=cat]").click()
    shown.locator("select[name=across]").select_option("age")
    settle(small)
    assert labels(shown) == {"cat", "dog", "horse"} | {word for word, _ in gpt2.neighbours("cat")}
    shown.locator("select[name=words]").select_option(label="tools")
    settle(small)
    assert labels(shown) == {"hammer", "knife", "saw"}
    expect(shown.get_by_text("Undo")).to_be_hidden()


def test_a_zoom_lasts_through_a_comment_but_not_through_new_words(small):
    shown = explore(small, "one two three four five cat dog")
    shown.locator(".stage").focus()
    for key in ("ArrowRight", "+", "+"):
        small.keyboard.press(key)
    settle(small)
    zoomed = labels(shown)
    assert 0 < len(zoomed) < 7
    assert labels(explore(small, "one two three four five cat dog\n# numbers")) == zoomed
    assert labels(explore(small, "red green blue")) == {"red", "green", "blue"}


def test_nothing_stands_or_is_saved_after_a_refusal(small):
    shown = explore(small, "? man : woman :: king")
    explore(small, "cat " * 6000)
    small.select_option("#explore select.sets", label="tiere.txt")
    settle(small)
    assert "the limit is 5,000" in shown.inner_text()
    assert (labels(shown), shown.locator(".matches").count()) == (set(), 0)
    shown.locator(".drawer summary").click()
    for label in ("Save SVG", "Save PNG", "Save CSV"):
        expect(shown.get_by_text(label)).to_be_disabled()
    explore(small, "Hund Katze")
    assert "tiere.txt vectors" in saved(small, shown, "Save SVG").read_text("utf-8")


def test_a_fix_goes_into_the_control_and_line_that_it_is_about(small):
    shown = figure(small, "bench")
    box = shown.get_by_label("Table", exact=False).first
    box.fill("job\tdocter\nnurse\t1\ndocter\t2\npilot\t3")
    shown.get_by_text("Use doctor").click()
    assert box.input_value() == "job\tdocter\nnurse\t1\ndoctor\t2\npilot\t3"

    shown = figure(small, "analogy")
    shown.get_by_label("Third").fill("germny")
    shown.get_by_text("Use germany").click()
    assert [each.input_value() for each in shown.locator(".controls input").all()] == [
        "france",
        "germany",
    ]


def test_a_reading_is_chosen_kept_through_edits_and_dropped_for_a_new_table(small):
    shown = figure(small, "bench")
    box, table = shown.locator("[name=column]"), "nurse;1.200\nengineer;950\npilot;2.400\ncook;800"
    box.fill(table)
    mark = shown.locator(".choices .doubtful select")
    assert "r =" not in shown.inner_text()
    mark.select_option("comma")
    expect(shown.locator(".findings")).to_contain_text("r =")
    box.fill(table + "\nteacher;1.500")
    small.reload()
    expect(shown.locator(".lead tr", has_text="teacher")).to_contain_text("1500")
    assert shown.locator("[data-choice=decimal]").input_value() == "comma"
    box.fill("cat;1.200\ndog;950\nhorse;2.400\ncow;800")
    expect(mark).to_have_value("")
    assert "r =" not in shown.inner_text()
