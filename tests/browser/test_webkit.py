"""The main path, a return visit, a link and an export in Safari's engine, over WebDriver."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from http.client import HTTPConnection

import pytest
from support.sites import fence
from support.starts import FAST, SLOW, STAMP, STAMPED_AXIS, edit_snapshot, time_downloads
from support.visits import PYTHON_SAVED

HELPERS = """
    const figure = document.querySelector("#explore figure"), root = document.documentElement;
    async function until(isDone) {
        while (!isDone()) {
            if (root.dataset.engine === "failed") throw document.querySelector("#status").textContent;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
        return isDone();
    }
    async function wordsWith(word) {
        await until(() => figure.querySelector(`text[data-word=${word}]`) && !figure.ariaBusy);
        return [...figure.querySelectorAll("text[data-word]")].map(({ dataset }) => dataset.word).sort();
    }
    function type(text) {
        figure.querySelector("textarea").value = text;
        figure.querySelector("textarea").dispatchEvent(new Event("input", { bubbles: true }));
    }
    async function saved(kind) {
        const { createObjectURL } = URL, blobs = [];
        URL.createObjectURL = (blob) => (blobs.push(blob), createObjectURL(blob));
        HTMLAnchorElement.prototype.click = () => {};
        figure.querySelector(`[data-save=${kind}]`).click();
        const blob = await until(() => blobs.find(({ type }) => type.includes(kind)));
        return Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("");
    }
"""


class WebKit:
    def __init__(self, port):
        self.port, self.session = port, ""
        options = {"args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": 90_000}}
        self.session = "/" + self.send("", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, command, **parameters):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("POST", f"/session{self.session}{command}", json.dumps(parameters))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def open(self, url):
        self.send("/url", url=url)

    def run(self, body):
        script = f"return (async () => {{ {HELPERS} {body} }})()"
        return self.send("/execute/sync", script=script, args=[])


@pytest.fixture
def webkit(tmp_path):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKitGTK's driver and Xvfb")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    with subprocess.Popen(command, env=os.environ | folders, start_new_session=True) as process:
        try:
            while not is_listening(port):
                assert process.poll() is None
                time.sleep(0.05)
            yield WebKit(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def is_from_snapshot(webkit):
    return STAMP in webkit.run(f"""
        type({json.dumps(STAMPED_AXIS)});
        await wordsWith("dog");
        return figure.textContent;
    """)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("speed", [SLOW, FAST], ids=["slow link", "fast link"])
def test_a_visit_a_return_by_a_link_and_an_export(webkit, author, serve, speed):
    author.build(fence("explore: true"))
    edit_snapshot(author.out)
    time_downloads(author.out, speed)
    server = serve(author.out)
    webkit.open(server.url)
    assert is_from_snapshot(webkit) == (speed == FAST)
    words = webkit.run('type("? man : woman :: king"); return await wordsWith("queen");')
    assert words == ["king", "man", "queen", "woman"]
    link = webkit.run(f"""
        await {PYTHON_SAVED};
        figure.querySelector("[data-share=link]").click();
        return await until(() => figure.querySelector(".shared input")?.value);
    """)

    server.requests.clear()
    webkit.open(link)
    assert webkit.run('return await wordsWith("queen");') == words
    assert not [name for name in server.requests if name.endswith((".bin", ".zst"))]

    svg, png = (
        base64.b64decode(webkit.run(f'return btoa(await saved("{kind}"));'))
        for kind in ("svg", "png")
    )
    assert b">queen</text>" in svg
    assert png.startswith(b"\x89PNG") and len(png) > 10_000

    assert is_from_snapshot(webkit)
