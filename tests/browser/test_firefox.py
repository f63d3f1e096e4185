"""The main path in a stock Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import itertools
import json
import re
import shutil
import subprocess

import pytest
from support.starts import FAST, SLOW, STAMP, STAMPED_AXIS, edit_snapshot, time_downloads
from support.visits import PYTHON_SAVED
from websockets.sync.client import connect

# Firefox's own background requests go to a closed port.
PREFERENCES = {"type": 1, "http": "127.0.0.1", "http_port": 9, "ssl": "127.0.0.1", "ssl_port": 9}

ASK = """(async () => {
    const box = document.querySelector("#explore textarea"), root = document.documentElement;
    box.value = %s;
    box.dispatchEvent(new Event("input", { bubbles: true }));
    while (root.dataset.engine !== "failed" && box.closest("[aria-busy]")) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    if (root.dataset.engine === "failed") return document.querySelector("#status").textContent;
    await navigator.serviceWorker.ready;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll("#explore %s")].map((text) => text.textContent).join(" ");
})()"""


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("needs Firefox")
    lines = (
        f'user_pref("network.proxy.{name}", {json.dumps(value)});'
        for name, value in PREFERENCES.items()
    )
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [
        program,
        "--headless",
        "--no-remote",
        "--profile",
        tmp_path,
        "--remote-debugging-port=0",
    ]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(
                found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line))
            )
            with connect(f"{address}/session", proxy=None) as socket:
                numbers = itertools.count()

                def send(method, **params):
                    socket.send(
                        json.dumps({"id": next(numbers), "method": method, "params": params})
                    )
                    return json.loads(socket.recv(timeout=90))["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            process.terminate()


@pytest.mark.parametrize("link", [SLOW, FAST], ids=["slow link", "fast link"])
def test_a_first_and_a_return_visit(firefox, gpt2_site, serve, tmp_path, link):
    server = serve(shutil.copytree(gpt2_site, tmp_path / "site"))
    edit_snapshot(server.folder)
    time_downloads(server.folder, link)
    tab = firefox("browsingContext.create", type="tab")["context"]

    def run(expression):
        target = {"context": tab}
        reply = firefox("script.evaluate", expression=expression, target=target, awaitPromise=True)
        return reply["result"].get("value")

    for word, answer in (("king", "queen"), ("doctor", "nurse")):
        address = f"{server.url}?{word}"
        firefox("browsingContext.navigate", context=tab, url=address, wait="complete")
        words = run(ASK % (json.dumps(f"? man : woman :: {word}"), "text[data-word]"))
        assert set(words.split()) == {"man", "woman", word, answer}
        has_stamp = STAMP in run(ASK % (json.dumps(STAMPED_AXIS), "text"))
        assert has_stamp == (word == "doctor" or link == FAST)
        run(PYTHON_SAVED)
