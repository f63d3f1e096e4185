"""Python in the browser: its results, its loading, and each way in which it can fail."""

import json
import zipfile

import pytest
from playwright.sync_api import expect
from support.commands import ROOT
from support.commands import wordspace as command
from support.reader import BOX, explore, labels, settle, wait_until
from support.visits import QUESTION, answers_queen, wait_until_python_is_saved

import wordspace

# Speaks Comlink's protocol to the worker that the page has started.
ASK = """(figure) => new Promise((resolve) => {
    const { name, sizes, initial } = JSON.parse(document.querySelector("#site").textContent).sets[0];
    const vocabulary = { kind: "packed", set: name, size: sizes[initial].size }, id = Math.random();
    const value = JSON.stringify({ request: { action: "scene", figure }, vocabulary, others: [] });
    launched.worker.addEventListener("message", ({ data }) => data.id === id && resolve(data.value));
    launched.worker.postMessage({ id, type: "APPLY", path: ["ask"], argumentList: [{ type: "RAW", value }] });
})"""
KEEP_HEAP = (ROOT / "benchmarks" / "keep_heap.js").read_text()


def assert_close(found, expected, path="scene"):
    if isinstance(expected, dict | list):
        assert len(found) == len(expected), path
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            assert_close(found[key], expected[key], f"{path}.{key}")
    else:
        assert found == (
            pytest.approx(expected, abs=2e-4) if isinstance(expected, float) else expected
        ), path


@pytest.mark.parametrize("start", ["plain", "from the snapshot"])
def test_pyodide_gives_the_scenes_that_cpython_does(open_page, server, gpt2, start):
    server.faults["wasm"] = "slow"
    article = open_page(server.url)
    wait_until_python_is_saved(article)
    if start != "plain":
        article.reload()
        wait_until(article)
    embedded = [json.loads(text) for text in article.locator("figure > script").all_text_contents()]
    # Left out are the views that run only in the build, and maps, of which a page holds a part.
    whole = [each for each in embedded if not (each["reproduction"] or each["bulk"])]
    cases = [(each["request"], each["scene"]) for each in whole]
    many = "\n".join(gpt2.words[3000:3300])
    lists = "\n".join(" ".join(gpt2.words[at : at + 12]) for at in range(4000, 4048, 12))
    for text, view in [
        (many, "plot"),
        ('Hôtel docter "new york" filosopher\n? a :', "plot"),
        ("cat", "plot"),
        (lists, "weat"),
    ]:
        scene = json.loads(json.dumps(wordspace.run(text, gpt2, view).to_dict()))
        cases.append(({"text": text, "view": view, "options": {}}, scene))
    for request, scene in cases:
        # The page's own client would fetch what Python waits for. Here it comes by itself.
        while '"kind":"waiting"' in (reply := article.evaluate(ASK, request)):
            pass
        assert json.loads(reply)["kind"] == "answered", reply
        assert_close(json.loads(reply)["value"], scene, request["view"])


def test_the_trimmed_runtime_reads_a_zip(page, tmp_path):
    with zipfile.ZipFile(tmp_path / "v.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("v.txt", "2 2\nice cap 1 2\nfox 3 4\n")
    page.set_input_files("input[type=file]", tmp_path / "v.zip")
    expect(page.locator(".notes")).to_contain_text("Using 2 words")


def test_text_typed_early_runs_when_python_is_ready_and_only_the_newest(open_page, server):
    server.faults["wasm"] = "held"
    page = open_page(server.url, ready=False)
    expect(page.locator("#status progress")).to_be_visible()
    page.evaluate("""new MutationObserver(() => globalThis.sawStale ||= !!document.querySelector("#explore [data-word=cat]"))
        .observe(document.body, {subtree: true, childList: true})""")
    page.fill(BOX, "cat dog")
    page.fill(BOX, QUESTION)
    server.mend()
    answers_queen(page)
    assert not page.evaluate("globalThis.sawStale")


def test_a_partial_vocabulary_plots_common_words_but_answers_nothing(open_page, server, gpt2_site):
    second = max(gpt2_site.glob("assets/gpt2-*.bin"), key=lambda path: path.stat().st_size)
    server.faults[second.name] = "held"
    page = open_page(server.url + "explore.html", ready=False)
    assert labels(explore(page, "cat dog")) == {"cat", "dog"}
    for text in ("cat elephants", QUESTION):
        page.fill(BOX, text)
        assert (
            json.loads(page.evaluate(ASK, {"text": text, "view": "plot", "options": {}}))["kind"]
            == "waiting"
        )
        assert labels(page.locator("#explore")) == {"cat", "dog"}
        assert page.locator("figure[aria-busy]").count() == 1
    server.mend()
    answers_queen(page)


def test_under_save_data_python_starts_on_first_use(open_page, server):
    script = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    page = open_page(server.url, ready=False, script=script)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert not page.workers
    assert not [name for name in server.requests if name.endswith((".bin", ".zst"))]
    page.fill(BOX, QUESTION)
    answers_queen(page)


FAULTS = [
    *(("wasm", fault) for fault in ("missing", "cut", "corrupt", "stalled")),
    *(("gpt2-", fault) for fault in ("missing", "cut", "corrupt", "stalled")),
    ("stdlib", "missing"),
    ("setup", "missing"),
    ("packages", "corrupt"),
    ("worker-", "missing"),
    ("worker-", "mistyped"),
    *(("GLUE", fault) for fault in ("missing", "mistyped", "corrupt", "stalled")),
]
SYMPTOMS = {
    "missing": "missing",
    "cut": "arrive whole",
    "corrupt": "damaged",
    "stalled": "stopped arriving",
    "mistyped": "wrong type",
}


@pytest.mark.parametrize(("part", "fault"), FAULTS)
def test_a_bad_download_gives_a_message_and_a_retry_that_works(
    open_page, server, gpt2_site, part, fault
):
    server.faults[next(gpt2_site.glob("assets/pyodide-*.js")).name if part == "GLUE" else part] = (
        fault
    )
    page = open_page(server.url, ready=False)
    page.fill(BOX, QUESTION)
    # Only a stall may take as long as the stall time-out of 15 seconds.
    wait_until(page, "failed", timeout=40_000 if fault == "stalled" else 12_000)
    expect(page.locator("#status")).to_contain_text(SYMPTOMS[fault])
    assert "madrid" in labels(page.locator("#explore"))
    server.mend()
    page.get_by_text("Try again").click()
    answers_queen(page)
    assert page.input_value(BOX) == QUESTION


def test_plots_do_not_wait_for_the_later_code_and_other_views_do(open_page, server):
    server.faults["later-"] = "held"
    page = open_page(server.url + "explore.html")
    assert "queen" in labels(explore(page, QUESTION))
    assert labels(explore(page, "she - he\nnurse Doctor docter")) >= {"nurse", "doctor"}
    assert labels(explore(page, "x = gender\nnurse king")) == {"nurse", "king"}
    weat = {"text": "he him\nshe her\nking man\nqueen woman", "view": "weat", "options": {}}
    (awaited,) = json.loads(page.evaluate(ASK, weat))["files"]
    assert "later-" in awaited["url"]
    server.mend()
    wait_until_python_is_saved(page)
    assert json.loads(page.evaluate(ASK, weat))["kind"] == "answered"


@pytest.mark.parametrize("death", ["close()", "while (true);"])
def test_a_dead_or_stuck_worker_is_replaced(page, death):
    # It dies in the very task that logs, so the log shows that it is beyond answering.
    with page.expect_console_message(lambda line: line.text == "dying"):
        page.workers[0].evaluate(
            f"() => {{ setTimeout(() => {{ console.log('dying'); {death} }}, 50) }}"
        )
    page.fill(BOX, QUESTION)
    wait_until(page, "failed")
    expect(page.locator("#status")).to_contain_text("It stopped")
    page.get_by_text("Try again").click()
    answers_queen(page)


def test_two_thousand_edits_leave_memory_flat(open_page, server, gpt2):
    server.faults["pyodide-"] = "held"
    page = open_page(server.url + "explore.html", ready=False)
    worker = page.workers[0] if page.workers else page.wait_for_event("worker")
    worker.evaluate(KEEP_HEAP)
    server.mend()
    devtools = page.context.new_cdp_session(page)

    def memory_after(words):
        page.evaluate(
            """async (words) => {
                const box = document.querySelector("textarea"), figure = box.closest("figure");
                for (const [at, word] of words.entries()) {
                    box.value = `cat ${word} ${word}zq\\n? ${word}` + (at % 5 ? "" : `\\n${word} - dog`);
                    box.dispatchEvent(new Event("input", { bubbles: true }));
                    while (figure.ariaBusy) await new Promise((resolve) => setTimeout(resolve));
                }
            }""",
            words,
        )
        settle(page)
        devtools.send("HeapProfiler.collectGarbage")
        return worker.evaluate("heapBytes()"), devtools.send("Runtime.getHeapUsage")["usedSize"]

    python, script = memory_after(gpt2.words[1000:1300])
    python_later, script_later = memory_after(gpt2.words[2000:4000])
    assert python_later == python
    assert script_later < script + 1_000_000


def test_a_model_trained_on_german_becomes_a_working_site(open_page, serve, tmp_path):
    gensim = pytest.importorskip("gensim", reason="gensim has no release for this Python")
    animals, towns = ["Hund", "Bär", "Löwe"], ["Köln", "München", "Zürich"]
    sentences = [["der", animal, "frisst", "Futter"] for animal in animals]
    sentences += [["in", town, "gibt", "es", "Straßen"] for town in towns]
    model = gensim.models.Word2Vec(
        sentences * 300, vector_size=12, sg=1, sample=0, workers=1, seed=1
    )
    model.wv.save_word2vec_format(str(tmp_path / "deutsch.bin"), binary=True)
    command("build", "--vectors", "deutsch.bin", "--no-models", cwd=tmp_path)
    page = open_page(serve(tmp_path / "site").url)
    assert "deutsch.bin vectors" in page.inner_text("header")
    shown = explore(page, "? köln")
    assert set(shown.locator(".matches li span:first-child").all_inner_texts()[:2]) == {
        "München",
        "Zürich",
    }
    assert "Read “köln” as “Köln”" in shown.inner_text()
