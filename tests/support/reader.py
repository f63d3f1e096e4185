"""What a reader does on the page."""

import base64
import csv
import json
import re
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from playwright.sync_api import expect

from wordspace.toolchain.deno import package_folder

BOX = "#explore textarea"
MEASURE = Path(__file__).with_name("measure.js").read_text("utf-8").split("export default ")[1]


def wait_until(page, state="ready", timeout=None):
    page.wait_for_selector(
        f"html:is([data-engine={state}], [data-engine=failed])", state="attached", timeout=timeout
    )
    # A page that was ready may be loading again by now, for a link's larger vocabulary.
    has_failed = page.get_attribute("html", "data-engine") == "failed"
    assert has_failed == (state == "failed"), page.inner_text("#status")


def settle(page):
    """Waits for Python's replies, and for the frame that paints them."""
    expect(page.locator("html:not([data-engine=failed]) figure[aria-busy]")).to_have_count(0)
    assert page.get_attribute("html", "data-engine") != "failed", page.inner_text("#status")
    page.evaluate(
        "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }"
    )


def laid_out(page):
    page.wait_for_function(
        "() => !document.querySelector("
        "':is(main > section, .exhibit, .formula):not(.settled), .unsettled')"
    )


def explore(page, text):
    page.fill(BOX, text)
    settle(page)
    return page.locator("#explore")


def figure(page, name):
    found = page.locator(f"figure[data-figure={name}]")
    # Until the page is laid out in full, a jump can land short of the figure.
    page.wait_for_function(
        """(stage) => {
            stage.scrollIntoView({ block: "nearest" });
            return stage.firstElementChild.localName === "svg";
        }""",
        arg=found.locator(".stage").element_handle(),
    )
    settle(page)
    return found


def labels(within):
    return set(places(within))


def measured(shown):
    """Counts of a figure's texts and labels, and what is wrong with their layout."""
    return shown.evaluate(MEASURE.rstrip(";\n"))


def places(within):
    """Where each visible word label is in its picture."""
    return within.evaluate(
        """(root) => Object.fromEntries([...root.querySelectorAll("text[data-word]")]
            .filter((label) => label.getClientRects().length)
            .map((label) => [label.dataset.word, ["x", "y"].map((side) => +label.getAttribute(side))]))"""
    )


def dots(within):
    """The outlines of the words' dots, in every named group."""
    paths = within.locator(".stage > svg > [data-role=word]")
    paths.first.wait_for(state="attached")
    return paths.evaluate_all("(paths) => paths.map((path) => path.getAttribute('d')).join('')")


def circles(within):
    """The centre and radius of each word's dot, in the picture's pixels."""
    return np.array([_circle_of(outline) for outline in re.findall("M.*?z", dots(within))])


def _circle_of(outline):
    numbers = np.array(re.findall(r"-?[\d.]+", outline), dtype=float)
    if "a" in outline:
        left, y, radius = numbers[:3]
        return left + radius, y, radius
    corners = numbers.reshape(-1, 2)
    centre = corners.mean(axis=0)
    return *centre, np.linalg.norm(corners - centre, axis=1).max()


def centres(within):
    return circles(within)[:, :2]


def radii(within):
    return circles(within)[:, 2]


def drag(page, element, across, down=0, start=(20, 200)):
    box = element.bounding_box()
    x, y = box["x"] + start[0], box["y"] + start[1]
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y + down, steps=4)
    page.mouse.up()
    settle(page)


def link(payload, version=1):
    data = base64.urlsafe_b64encode(zlib.compress(json.dumps(payload).encode()))
    return f"#s{version}.{data.decode().rstrip('=')}"


def saved_rows(page, within, label="Save CSV"):
    return list(csv.DictReader(saved(page, within, label).read_text("utf-8-sig").splitlines()))


def saved_words(page, within):
    """The words that are labelled in the saved picture."""
    texts = ElementTree.parse(saved(page, within, "Save SVG")).iterfind(".//{*}text[@data-word]")
    return {text.get("data-word") for text in texts}


def use_tool(within, label):
    if not within.locator(".drawer[open]").count():
        within.locator(".drawer summary").click()
    within.get_by_role("button", name=label, exact=True).first.click()


def shared(within, label):
    """The link or the embed that a button gives."""
    use_tool(within, label)
    field = within.locator(".shared input")
    expect(field).to_have_value(re.compile("^<iframe" if label == "Embed" else "^http"))
    return field.input_value()


def saved(page, within, label):
    with page.expect_download() as download:
        use_tool(within, label)
    return download.value.path()


def axe_violations(page):
    page.evaluate((package_folder("axe-core") / "axe.min.js").read_text("utf-8") + "; 0")
    violations = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(found["id"], found["nodes"][0]["html"][:200]) for found in violations]
