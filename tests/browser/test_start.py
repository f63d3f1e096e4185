"""How Python starts: from a snapshot, without one, on iOS, and when the page's script is lost."""

import pytest
from playwright.sync_api import expect
from support.reader import BOX, explore, figure, labels, wait_until
from support.sites import fence
from support.starts import (
    FAST,
    SLOW,
    STAMP,
    STAMPED_AXIS,
    edit_snapshot,
    prefix_worker,
    time_downloads,
)
from support.visits import (
    PYTHON_SAVED,
    QUESTION,
    answers_queen,
    saved_in_cache,
    wait_until_python_is_saved,
)

EXPLORE = fence("explore: true", "cat dog horse", "box")
CONTROL = "controls:\n  - {name: words, kind: text, label: Words, value: cat}"
DICE = """
import random

from wordspace.figures import Scene, View


def draw(given):
    return Scene(findings=[f"{given.text} threw {random.random()}"])


VIEW = View(name="dice", draw=draw, method="By chance.")
"""

DAMAGE_KEPT = f"""async (part) => {{
    const cache = await {PYTHON_SAVED};
    const key = (await cache.keys()).find(({{ url }}) => url.includes(part));
    const data = new Uint8Array(await (await cache.match(key)).arrayBuffer());
    await cache.put(key, new Response(data.fill(7, 1000, 100_000)));
}}"""

# Notes each small WebAssembly module's exports. The ones below need wasm-gc.
SPY = """globalThis.compiled = [];
{
    const { Module, compile } = WebAssembly;
    const note = (module) => (compiled.push(...Module.exports(module).map(({ name }) => name)), module);
    WebAssembly.compile = (bytes) => compile(bytes).then(note);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
}
"""
WITH_GC = {"trampoline_call", "JsvError_Check"}
SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } });"
PLATFORM = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"


@pytest.fixture
def small(author, serve):
    author.build(EXPLORE)
    return serve(author.out)


@pytest.fixture
def stamped(small):
    edit_snapshot(small.folder)
    return small


def is_from_snapshot(page):
    assert "queen" in labels(explore(page, QUESTION))
    return STAMP in explore(page, STAMPED_AXIS).inner_text()


def come_back(page, server):
    """Returns those of Python's files and the vectors that had to be fetched again."""
    wait_until_python_is_saved(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.requests.clear()
    page.reload()
    wait_until(page)
    return [name for name in server.requests if name.endswith((".bin", ".zst"))]


def test_a_fast_link_starts_from_the_snapshot(open_page, stamped):
    time_downloads(stamped.folder, FAST)
    page = open_page(stamped.url)
    assert is_from_snapshot(page)
    assert not come_back(page, stamped)
    assert is_from_snapshot(page)


def test_a_slow_link_fetches_the_snapshot_last_and_for_the_next_visit(open_page, stamped):
    stamped.faults["wasm"] = "slow"
    page = open_page(stamped.url)
    assert not is_from_snapshot(page)
    wait_until_python_is_saved(page)
    assert "snapshot" in [name for name in stamped.requests if name.endswith((".bin", ".zst"))][-1]
    assert not come_back(page, stamped)
    assert is_from_snapshot(page)


def test_a_reader_who_saves_data_is_not_sent_the_snapshot(open_page, stamped):
    time_downloads(stamped.folder, FAST)
    prefix_worker(stamped.folder, SAVE_DATA)
    page = open_page(stamped.url)
    assert not is_from_snapshot(page)
    page.evaluate(saved_in_cache("/pyodide-", "/worker-"))
    assert not is_from_snapshot(page)
    assert not [name for name in stamped.requests if "snapshot" in name]


@pytest.mark.parametrize("fault", ["missing", "corrupt"])
def test_a_bad_download_of_the_snapshot_gives_way_to_a_plain_start(open_page, stamped, fault):
    time_downloads(stamped.folder, FAST)
    stamped.faults["snapshot"] = fault
    page = open_page(stamped.url)
    assert not is_from_snapshot(page)
    expect(page.locator("#status")).to_be_hidden()


@pytest.mark.parametrize(
    "edit",
    [(b"hiwireKeys", b"hiwireLost"), (b'"functions": ', b'"functions":-')],
    ids=["refused by Pyodide", "linked otherwise"],
)
def test_a_snapshot_that_does_not_fit_gives_way_to_a_plain_start(open_page, stamped, edit):
    time_downloads(stamped.folder, FAST)
    edit_snapshot(stamped.folder, *edit)
    assert not is_from_snapshot(open_page(stamped.url))


@pytest.mark.parametrize("part", ["snapshot-", "gpt2-"])
def test_a_file_damaged_in_storage_is_fetched_again(open_page, stamped, part):
    page = open_page(stamped.url)
    page.evaluate(DAMAGE_KEPT, part)
    (fetched,) = come_back(page, stamped)
    assert part in fetched
    assert is_from_snapshot(page)


def test_visits_from_one_snapshot_draw_different_random_numbers(open_page, author, serve):
    author.build(fence("view: dice\n" + CONTROL, "{words}"), {"views/dice.py": DICE})
    time_downloads(author.out, FAST)
    url = serve(author.out).url

    def throw():
        page = open_page(url)
        page.fill("figure [name=words]", "dog")
        return figure(page, "a").get_by_text("dog threw").first.inner_text()

    assert throw() != throw()


@pytest.mark.parametrize(
    ("agent", "touch_points", "used"),
    [(IPHONE, 5, set()), (MAC, 5, set()), (MAC, 0, WITH_GC)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_keeps_clear_of_wasm_gc(open_page, stamped, agent, touch_points, used):
    time_downloads(stamped.folder, SLOW)
    prefix_worker(stamped.folder, PLATFORM * (agent == MAC) + SPY)
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = open_page(stamped.url, user_agent=agent, script=touch)
    assert not is_from_snapshot(page)
    assert WITH_GC & set(page.workers[0].evaluate("compiled")) == used
    come_back(page, stamped)
    assert is_from_snapshot(page)
    assert WITH_GC & set(page.workers[-1].evaluate("compiled")) == used


@pytest.mark.parametrize("fault", ["missing", "mistyped", "cut"])
def test_a_lost_script_leaves_no_input_that_looks_live(open_page, small, fault):
    small.faults["assets/page-"] = fault
    page = open_page(small.url, ready=False)
    # The stall time-out would give the same message after 15 seconds.
    expect(page.locator("#status")).to_contain_text("script did not load", timeout=5_000)
    expect(page.locator(BOX)).to_be_disabled()
    expect(page.locator("figure :is(input, textarea, select, button):enabled")).to_have_count(0)
    expect(page.locator(".live:visible")).to_have_count(0)
    assert labels(page.locator("#explore")) == {"cat", "dog", "horse"}
    small.mend()
    page.get_by_text("Try again").click()
    page.fill(BOX, QUESTION)
    answers_queen(page)


def test_a_script_that_is_only_late_brings_the_inputs_back(browser, small):
    small.faults["assets/page-"] = "held"
    with browser.new_context() as context:
        page = context.new_page()
        page.clock.install()
        page.goto(small.url, wait_until="commit")
        page.wait_for_function("document.readyState === 'interactive'")
        page.clock.fast_forward(16_000)
        expect(page.locator(BOX)).to_be_disabled()
        small.mend()
        page.fill(BOX, QUESTION)
        answers_queen(page)
        expect(page.locator("#status")).to_be_hidden()
