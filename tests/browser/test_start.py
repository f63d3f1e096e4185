"""How Python starts: from a snapshot, without one, on iOS, and when the page's script is lost."""

import pytest
from playwright.sync_api import expect
from support.reader import BOX, explore, labels, wait_until
from support.sites import fence
from support.visits import QUESTION, SNAPSHOT, STAMP, STAMP_SNAPSHOT, STAMPED_AXIS, answers_queen

EXPLORE = fence("explore: true", "cat dog horse", "box")

UNTIL_REPLACED = f"""async () => {{
    const {{ cache, key }} = await {SNAPSHOT};
    while ((await cache.match(key))?.headers.has("stamped") ?? true) {{
        await new Promise((resolve) => setTimeout(resolve, 50));
    }}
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
PLATFORM = "Object.defineProperty(navigator, 'platform', { value: 'MacIntel' });"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Mobile/15E148 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"


@pytest.fixture
def small(author, serve):
    author.build(EXPLORE)
    return serve(author.out)


def returns_from_snapshot(page):
    page.reload()
    wait_until(page)
    assert "queen" in labels(explore(page, QUESTION))
    return STAMP in explore(page, STAMPED_AXIS).inner_text()


def test_a_whole_snapshot_is_used(open_page, small):
    page = open_page(small.url)
    page.evaluate(f"{STAMP_SNAPSHOT}(true)")
    assert returns_from_snapshot(page)


@pytest.mark.parametrize(
    "edits",
    [["false"], ["true", "true, /^/g"]],
    ids=["damaged in storage", "with a header that Pyodide refuses"],
)
def test_a_bad_snapshot_gives_way_to_a_plain_start_and_is_replaced(open_page, small, edits):
    page = open_page(small.url)
    for arguments in edits:
        page.evaluate(f"{STAMP_SNAPSHOT}({arguments})")
    small.requests.clear()
    assert not returns_from_snapshot(page)
    page.evaluate(UNTIL_REPLACED)
    assert not [name for name in small.requests if name.endswith((".bin", ".zst"))]
    page.evaluate(f"{STAMP_SNAPSHOT}(true)")
    assert returns_from_snapshot(page)


@pytest.mark.parametrize(
    ("agent", "touch_points", "used"),
    [(IPHONE, 5, set()), (MAC, 5, set()), (MAC, 0, WITH_GC)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_keeps_clear_of_wasm_gc(open_page, small, agent, touch_points, used):
    (worker,) = small.folder.glob("assets/worker-*.js")
    worker.write_text(PLATFORM * (agent == MAC) + SPY + worker.read_text("utf-8"), "utf-8")
    touch = f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    page = open_page(small.url, user_agent=agent, script=touch)
    page.evaluate(f"{STAMP_SNAPSHOT}(true)")
    assert WITH_GC & set(page.workers[0].evaluate("compiled")) == used
    assert returns_from_snapshot(page)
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
