"""Times the page against a plain JavaScript demo and an earlier release, in Chromium.

WORDSPACE_GLOVE=... python benchmarks/page.py [PART ...] [--against REVISION_OR_FOLDER]
"""

import argparse
import json
import random
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import loading
from checkouts import ROOT, build, checkout_of, first_build_seconds, first_page_alone
from link import Link
from playwright.sync_api import sync_playwright
from visits import BOX, HERE, READY, enter, report, spread, visit

import wordspace
from wordspace.sources.source import Source
from wordspace.vectors.formats.batches import to_table

FRAME = 1000 / 60
PARTS = ("loading", "queries", "features", "full", "build")
FIRST_RELEASE = "d8c587e"


def count_heaps(site):
    """Evaluated in a running worker, this could come too late to see the decoder's heap."""
    (worker,) = site.glob("assets/worker-*.js")
    worker.write_bytes((HERE / "keep_heap.js").read_bytes() + worker.read_bytes())


def worker_megabytes(page):
    parts = page.evaluate("performance.measureUserAgentSpecificMemory()")["breakdown"]
    scopes = [(part["bytes"], [owner["scope"] for owner in part["attribution"]]) for part in parts]
    script = sum(size for size, owners in scopes if "DedicatedWorkerGlobalScope" in owners)
    return (script + page.workers[0].evaluate("heapBytes()")) / 1e6


def paced(work, cases):
    """One contender at a time, at a typist's pace, so that none runs in another's wake."""
    time.sleep(1)
    results = []
    for case in cases:
        time.sleep(0.1)
        results.append(work(*case))
    times, answers = zip(*results, strict=True)
    return median(times), answers


def queries(page, earlier, plain, keyed, words):
    """Every question and every set of pairs is new, so no cache can help either side."""

    def ours(question, pairs, page=page):
        lines = [*(" - ".join(pair) for pair in pairs), "? {} : {} :: {}".format(*question)]
        return page.evaluate("(text) => request(text)", "\n".join(lines))

    def theirs(question, pairs):
        return plain.evaluate("([question, pairs]) => timed(question, pairs)", [question, pairs])

    def native(question, _):
        start = time.perf_counter()
        matches = keyed.most_similar(question[1:], question[:1], topn=5)
        return 1000 * (time.perf_counter() - start), matches

    for name, count, rounds in (("an analogy", 0, 60), ("new pairs, then an analogy", 10, 20)):
        cases = [
            (random.sample(words, 3), [random.sample(words, 2) for _ in range(count)])
            for _ in range(rounds)
        ]
        (reply, answers), (baseline, expected) = paced(ours, cases), paced(theirs, cases)
        before, _ = paced(partial(ours, page=earlier), cases)
        same = sum(a == b for a, b in zip(answers, expected, strict=True))
        note = f"{reply:.1f} ms; J {baseline:.1f} ms; R {before:.1f} ms"
        note += f"; same answer as J {same} of {rounds}"
        note += "" if count else f"; gensim {paced(native, cases)[0]:.1f} ms"
        report(name, f"{baseline / reply:.1f}× J, {reply / before:.2f} R", note)


def interaction(page, words):
    pairs = "\n".join(" - ".join(random.sample(words, 2)) for _ in range(10))
    group = " ".join(random.sample(words, 39))
    paints = [enter(page, f"{pairs}\n{group} {word}")["paint"] for word in random.sample(words, 40)]
    report(
        "keystroke to paint, 40 words with steering",
        f"{median(paints) / FRAME:.1f} frames",
        f"{median(paints):.0f} ms",
    )
    enter(page, " ".join(random.sample(words, 100)))
    page.click("#explore [data-dims='3']")
    page.focus("#explore .stage")
    key = "new KeyboardEvent('keydown', {key: 'ArrowRight', shiftKey: true})"
    turn = f"document.activeElement.dispatchEvent({key})"
    share = page.evaluate(f"dropped(() => {turn}, (frames) => frames === 300)")
    report("frames dropped, rotating 100 words", f"{share:.1%}")


def features(page, words):
    def timed(name, selector, make, sizes):
        page.locator(selector).scroll_into_view_if_needed()
        for size in sizes:
            paints = [enter(page, make(size), selector)["paint"] for _ in range(3)]
            report(f"{name}, {size:,}", f"{median(paints):.0f} ms")

    def some(count, glue=" "):
        return glue.join(random.sample(words, count))

    def rated(count):
        return "\n".join(f"{word}\t{random.random():.2f}" for word in random.sample(words, count))

    timed("plot, words", BOX, some, (100, 1000))
    timed("spelling suggestions, typos", BOX, lambda count: some(count, "q ") + "q", (1, 10))
    timed(
        "bootstrap on new pairs, pairs",
        BOX,
        lambda count: f"{some(40)}\nx = " + ", ".join(some(2, " - ") for _ in range(count)),
        (20, 200),
    )
    timed("workbench, rows", "#figure-workbench [name=column]", rated, (40, 400))
    timed(
        "WEAT, words a list",
        "#figure-association textarea",
        lambda count: "\n".join(some(count) for _ in range(4)),
        (8, 80),
    )
    timed("probes, labelled words", "#figure-probes [name=a]", lambda _: some(1), (5000,))
    page.click("#explore .drawer summary")
    for size in (40, 400):
        enter(page, some(size))
        for label in ("Save SVG", "Save PNG", "Save CSV"):
            start = time.perf_counter()
            with page.expect_download():
                page.locator("#explore").get_by_text(label).dispatch_event("click")
            report(f"{label}, {size} words", f"{1000 * (time.perf_counter() - start):.0f} ms")
    page.click("#explore .drawer summary")


def first_queries(playwright, link, words, rounds):
    """An analogy the moment that Python is ready, before it has rehearsed any."""
    replies = []
    for _ in range(rounds):
        with tempfile.TemporaryDirectory() as profile, visit(playwright, profile, link.url) as page:
            text = "? {} : {} :: {}".format(*random.sample(words, 3))
            replies.append(page.evaluate("(text) => requestWhenReady(text)", text)[0])
    report(
        "a visit's first analogy, request to reply", f"{median(replies):.0f} ms", spread(replies)
    )


def full_vocabulary(page, words):
    page.select_option("#explore select.sizes", index=2)
    page.wait_for_function(f"() => {READY}")
    questions = [f"? {word}" for word in random.sample(words, 9)]
    replies = [page.evaluate("(text) => request(text)", text)[0] for text in questions]
    report("neighbours, full vocabulary", f"{median(replies):.0f} ms")
    enter(page, "she - he\n? doctor\ndocterr")
    report("worker memory, full vocabulary", f"{worker_megabytes(page):.0f} MB")


def in_use(page, earlier, plain, table, words, parts):
    for each in (page, earlier):
        each.wait_for_function(f"() => {READY}")
        each.locator("#explore .stage").scroll_into_view_if_needed()
    time.sleep(4)  # A reader's pause, in which the worker rehearses.
    if "queries" in parts:
        queries(page, earlier, plain, wordspace.Space(table).to_keyed_vectors(), words)
        interaction(page, words)
        report("worker memory, 50,000 words", f"{worker_megabytes(page):.0f} MB")
        stored = page.evaluate("navigator.storage.estimate()")["usage"]
        report("stored for offline use", f"{stored / 1e6:.0f} MB")
    if "features" in parts:
        features(page, words)
    if "full" in parts:
        full_vocabulary(page, words)


def first_builds(earlier, folder, rounds):
    """R has only the one page."""
    alone = first_page_alone(folder / "first-page")
    runs = [
        (
            first_build_seconds(ROOT, project=alone),
            first_build_seconds(ROOT, "--no-models"),
            first_build_seconds(earlier),
        )
        for _ in range(rounds)
    ]
    *ours, before = ([1000 * seconds for seconds in each] for each in zip(*runs, strict=True))
    for name, now in zip(("the first page", "all pages without models"), ours, strict=True):
        note = f"{spread(now)}; R {spread(before)}"
        report(f"first build of {name}", f"{median(now) / median(before):.2f} R", note)


def in_chromium(playwright, folder, checkout, options):
    table = to_table(Source("glove", 50_000).batches(print), "float32")
    words = [word for word in table.words[100:20_000] if word.isalpha()]
    (folder / "site" / "float32.bin").write_bytes(table.matrix().tobytes())
    (folder / "site" / "words.json").write_text(json.dumps(table.words))
    count_heaps(folder / "site")
    link = Link(folder / "site", HERE / "plain")
    earlier = Link(folder / "earlier-site")
    with visit(playwright, folder / "plain", link.url + "plain.html") as plain:
        download = plain.wait_for_function("globalThis.downloadMilliseconds").json_value()
        report("D", f"{download:.0f} ms", f"{sum(size for _, size in link.sent) / 1e6:.1f} MB")
        if "loading" in options.parts:
            loading.compare(playwright, link, earlier, download, options.visits)
        if "queries" in options.parts:
            first_queries(playwright, link, words, options.visits)
        # Each checkout's own probe knows the form of its worker's messages.
        probe = checkout / "benchmarks" / "probe.js"
        with (
            visit(playwright, folder / "theirs", earlier.url, probe=probe) as earlier_page,
            visit(playwright, folder / "ours", link.url) as page,
        ):
            in_use(page, earlier_page, plain, table, words, options.parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    parser.add_argument("--against", default=FIRST_RELEASE, help="R: a git revision or a folder")
    parser.add_argument("--visits", type=int, default=5)
    options = parser.parse_args()
    random.seed(time.strftime("%F"))
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        earlier = checkout_of(options.against, folder / "earlier")
        build(ROOT, folder / "site", "--no-models")
        build(earlier, folder / "earlier-site")
        if set(options.parts) != {"build"}:
            in_chromium(playwright, folder, earlier, options)
        if "build" in options.parts:
            first_builds(earlier, folder, options.visits)


if __name__ == "__main__":
    main()
