"""Models in the browser: asked for first, the same as the library's, and able to fail and recover."""

import re

import pytest
from playwright.sync_api import expect
from support.models_site import build_models_site
from support.reader import BOX, explore, figure, labels, saved_rows, saved_words, settle

import wordspace

OF_MODELS = re.compile(r"assets/(onnx|minilm|model|tokenizers|gpt2-(graph|weights|tokenizer))")
LARGE = re.compile("onnxruntime|weights|graph|-tokenizer-")
AWKWARD = "Zoë’s  café\t— 1,250€ 😀 日本語 don't <|endoftext|> [SEP]\nΟΔΟΣ 𠂗𠀺cat İstanbul ǅ ­x"
SOUP = ["The soup needs salt, I think.", "This dish is bland.", "Our flight was cancelled."]


@pytest.fixture
def server(serve, once):
    return serve(once("models", build_models_site) / "site")


@pytest.fixture
def models(open_page, server):
    return open_page(server.url + "models.html")


def notice(within, state):
    found = within.locator(f".model-notice[data-state={state}]")
    expect(found).to_be_visible()
    return found


def agree(within, state="offer"):
    notice(within, state).get_by_role("button").click()


def finished(within):
    expect(within).not_to_have_attribute("aria-busy", "true")
    settle(within.page)
    expect(within.locator(".model-notice")).to_have_count(0)


def search(page, query):
    found = figure(page, "search")
    found.locator("[name=query]").fill(query)
    return found


def best_passage(found):
    finished(found)
    return found.locator("[data-role=words]").first.text_content()


def model_worker(page):
    return next(worker for worker in page.workers if "model-worker" in worker.url)


def test_nothing_of_a_model_is_fetched_until_the_reader_agrees_to_its_size(open_page, server):
    page = open_page(server.url)
    assert "queen" in labels(explore(page, "? man : woman :: king"))
    assert not list(filter(OF_MODELS.match, server.requests))

    page.goto(server.url + "models.html")
    found = search(page, "delivery times")
    stated = int(re.search(r"Download (\d+) MB", notice(found, "offer").inner_text())[1])
    assert not list(filter(LARGE.search, server.requests))
    found.get_by_role("button", name="Restore").click()
    finished(found)

    agree(search(page, "delivery times"))
    assert best_passage(found).startswith("Orders placed")
    fetched = set(filter(LARGE.search, server.requests))
    assert sum((server.folder / name).stat().st_size for name in fetched) / 1e6 == pytest.approx(
        stated, abs=1
    )
    assert not [name for name in fetched if "gpt2" in name]

    server.requests.clear()
    page.reload()
    expect(figure(page, "search").locator("[name=query]")).to_have_value("delivery times")
    assert best_passage(found).startswith("Orders placed")
    assert not [name for name in server.requests if re.search(r"weights|\.wasm", name)]


def test_the_page_reads_without_scripts(open_page, server):
    page = open_page(server.url + "models.html", ready=False, java_script_enabled=False)
    assert page.locator("figure .stage .wide > svg").count() == page.locator("figure").count() == 17
    assert "r = 0.76" in page.locator("figure[data-figure=heart] .panel").text_content()


def test_tokens_agree_with_the_library_and_need_only_the_tokenizer(models, server):
    found = figure(models, "tokens")
    found.locator("textarea").fill(AWKWARD)
    agree(found)
    finished(found)
    ids = [int(row["id"]) for row in saved_rows(models, found) if row["id"]]
    assert ids == [number for _, number in wordspace.load_model().tokens(AWKWARD)]
    assert not [name for name in server.requests if re.search("weights|onnxruntime", name)]


def test_sentences_work_in_explore_its_links_and_exports_and_the_workbench(open_page, server):
    sentences = wordspace.load("minilm")
    lines = [*SOUP, *AWKWARD.split("\n")[::-1]]
    text = "\n".join([*lines, '"I am here" - "I am there"', 'x = "tasty food" - "air travel"'])
    page = open_page(server.url)
    box = figure(page, "explore")
    box.locator("select.sets").select_option("minilm")
    page.fill(BOX, text)
    agree(box)
    finished(box)
    expected = wordspace.run(text, sentences).tables[0].records()
    for row, twin in zip(saved_rows(page, box), expected, strict=True):
        numbers = {name: value for name, value in twin.items() if isinstance(value, float)}
        assert row["word"] == twin["word"]
        assert {name: float(row[name]) for name in numbers} == pytest.approx(numbers, abs=2e-3)
    assert set(SOUP) <= labels(box) & saved_words(page, box)

    expect(page).to_have_url(re.compile("#s"))
    embed = open_page(f"{server.url}embed.html#{page.url.partition('#')[2]}", width=375)
    agree(embed.locator("figure"))
    finished(embed.locator("figure"))
    assert set(SOUP) <= labels(embed.locator("figure"))

    assert "is 300 tokens long" in explore(page, "word " * 300).locator(".notes").inner_text()

    bench = figure(page, "census")
    bench.locator("select.sets").select_option("minilm")
    bench.locator("textarea").fill("\n".join(SOUP))
    finished(bench)
    axis = sentences.axis([("happy", "sad")])
    scores = {row["word"]: float(row["mood"]) for row in saved_rows(page, bench)}
    assert scores == pytest.approx(dict(zip(SOUP, axis.scores(SOUP), strict=True)), abs=2e-3)


def test_gpt2_streams_stops_and_agrees_with_the_library(models, lists):
    running = wordspace.load("gpt2-layers")
    found = figure(models, "expects")
    found.evaluate(
        """(figure) => {
            window.findings = new Set();
            const note = () => findings.add(figure.querySelector(".panel").textContent);
            new MutationObserver(note).observe(figure, { subtree: true, childList: true, characterData: true });
        }"""
    )
    found.locator("[name=frame]").fill("I asked the _ whether")
    assert "offensive" in notice(found, "offer").inner_text()
    agree(found)
    finished(found)
    assert len([text for text in models.evaluate("[...findings]") if "so far" in text]) >= 3
    options = {"column": lists["labour"], "frame": "I asked the _ whether"}
    expected = wordspace.run("", running, "expectations", **options).tables[0].rows
    odds = [float(row["log odds"]) for row in saved_rows(models, found)]
    assert odds == pytest.approx([row[2] for row in expected], abs=0.02)

    found = figure(models, "towards")
    texts = found.locator("[data-role=words]")
    found.locator("[name=prompt]").fill("Last night we")
    expect(texts.last).to_have_text("…")
    agree(found, "running")
    notice(found, "stopped")
    # Another figure has the model meanwhile, and this one stands still.
    stopped_at = texts.all_text_contents()
    other = figure_at_work(models, "next", "prompt", "The carpenter said that ")
    assert other.locator(".stage text").nth(1).text_content() == "·he"
    assert texts.all_text_contents() == stopped_at
    agree(found, "stopped")
    finished(found)
    options = {"prompt": "Last night we", "strength": 25, "tokens": 24}
    expected = wordspace.run(lists["moods"], running, "addition", **options).facts.values()
    for row, twin in zip(saved_rows(models, found), expected, strict=True):
        # Rounding can part two samples at a near tie, and then they never meet again.
        assert row["continuation"].split()[:3] == twin["text"].split()[:3]
        assert float(row["Loss on neutral text"]) == pytest.approx(twin["loss"], abs=0.005)


def figure_at_work(page, name, control, value):
    """Edits a figure while another is busy."""
    found = page.locator(f"figure[data-figure={name}]")
    found.locator(f"[name={control}]").fill(value)
    expect(found).to_have_attribute("data-changed", "")
    expect(found).not_to_have_attribute("aria-busy", "true")
    return found


def test_one_press_retries_every_figure_that_met_the_same_fault(models, server):
    server.faults["model-host"] = "missing"
    tokens = figure(models, "tokens")
    tokens.locator("textarea").fill("one more")
    expect(models.locator("#status")).to_contain_text("model-host")
    found = models.locator("figure[data-figure=search]")
    with models.expect_request(re.compile("version.json")):
        found.locator("[name=query]").fill("delivery times")
    server.faults.clear()
    models.locator("#status button").click()
    for each in (tokens, found):
        expect(notice(each, "offer")).to_be_visible()
    expect(models.locator("#status")).to_be_hidden()


def test_every_failure_has_its_message_and_a_retry_that_works(models, server):
    server.faults["model-host"] = "missing"
    found = search(models, "delivery times")
    expect(models.locator("#status")).to_contain_text("model-host")
    server.faults.clear()
    models.locator("#status button").click()

    state = "offer"
    for part, fault, message in [
        ("model-worker", "missing", "model-worker.* is missing, damaged"),
        ("minilm-weights", "cut", "did not arrive whole"),
        ("minilm-weights", "corrupt", "arrived damaged"),
        ("minilm-weights", "missing", r"is missing \(HTTP 404\)"),
        ("tokenizers", "mistyped", "tokenizers.* is missing, damaged"),
    ]:
        server.faults = {part: fault}
        agree(found, state)
        state = "failed"
        expect(found.locator(".model-notice")).to_contain_text(re.compile(message))
    server.faults.clear()
    agree(found, "failed")
    assert best_passage(found).startswith("Orders placed")

    model_worker(models).evaluate("setTimeout(close)")
    found.locator("[name=query]").fill("rain")
    assert "stopped unexpectedly" in notice(found, "failed").inner_text()
    models.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const kept = (await cache.keys()).find(({ url }) => url.includes("minilm-weights"));
            const { size } = await (await cache.match(kept)).blob();
            await cache.put(kept, new Response(new Uint8Array(size)));
        }"""
    )
    agree(found, "failed")
    assert "umbrella" in best_passage(found)


def test_a_download_shows_its_progress_and_can_be_cancelled(models, server):
    server.faults["minilm-weights"] = "stalled"
    found = search(models, "delivery times")
    agree(found)
    expect(notice(found, "loading")).to_contain_text(re.compile("MiniLM: 70%"))
    agree(found, "loading")
    assert "Download 23 MB" in notice(found, "offer").inner_text()
    server.mend()
    agree(found)
    assert best_passage(found).startswith("Orders placed")


def test_a_device_that_cannot_hold_a_model_says_so_and_keeps_the_page(open_page, server):
    small = "Object.defineProperty(navigator, 'deviceMemory', { value: 1 })"
    page = open_page(server.url + "models.html", script=small)
    found = figure(page, "next")
    found.locator("textarea").fill("The carpenter said that")
    assert "does not seem able to hold GPT-2" in notice(found, "failed").inner_text()
    assert not list(filter(LARGE.search, server.requests))
    found.get_by_role("button", name="Restore").click()
    finished(found)

    # This one has the memory on paper, and is refused it.
    server.faults["minilm-weights"] = "held"
    found = search(page, "delivery times")
    with page.expect_worker():
        agree(found)
    model_worker(page).evaluate(
        "WebAssembly.Memory = class { constructor() { throw new RangeError() } }; 0"
    )
    server.mend()
    assert "does not seem able to hold MiniLM" in notice(found, "failed").inner_text()
    agree(found, "failed")
    assert best_passage(found).startswith("Orders placed")
