import json
import re
import subprocess
import time
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect
from support.commands import WORDSPACE
from support.reader import labels, laid_out, wait_until
from support.sites import FRONT, fence, page


@pytest.fixture
def start(author, tmp_path):
    """Starts `wordspace serve` on these files, and returns its address."""
    servers = []

    def start(files):
        author.write(files)
        command = [WORDSPACE, "serve", author.folder, "--port", "0"]
        servers.append(subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
        return next(
            found[0]
            for line in servers[-1].stderr
            if (found := re.search(r"http://127.0.0.1:\d+/", line))
        )

    yield start
    for server in servers:
        assert server.poll() is None
        server.terminate()
        # The builder's process shares this pipe, so it closes only when both have ended.
        assert "Traceback" not in server.communicate(timeout=60)[1]


def shows(tab, selector, text):
    expect(tab.locator(selector)).to_contain_text(text)


def test_serve_starts_on_a_mistake_and_survives_whatever_follows(author, start, open_page):
    url = start({"article.md": FRONT + "[@<b>]\n[@nobody]"})
    tab = open_page(url, ready=False)
    shows(tab, "#build-error", "article.md, line 6: references.yaml has no “nobody”")
    author.write({"article.md": FRONT + "Mended."})
    shows(tab, "main", "Mended.")
    expect(tab.locator("#build-error")).to_have_count(0)

    author.write({"views/mine.py": "import os\nos._exit(1)"})
    shows(tab, "#build-error", "ended abruptly")
    shows(tab, "main", "Mended.")
    started = author.folder / "started"
    author.write({"views/mine.py": f"open({str(started)!r}, 'w').close()\nwhile True: pass"})
    while not started.exists():
        tab.wait_for_timeout(50)
    author.content.rename(author.folder / "away")
    shows(tab, "#build-error", "There is no article.md")
    author.write({"article.md": FRONT + "Begun again."})
    shows(tab, "main", "Begun again.")

    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(urllib.request.Request(url, headers={"Host": "localhost.test"}))


def test_serve_follows_vectors_style_and_templates_on_any_page(author, start, open_page):
    other = page("Other", fence("view: strips", "owl fox") + "\nCosine {{ a.cosine.owl.fox }}.")
    url = start(
        {
            "article.md": page("A", vectors="v.txt"),
            "other.md": other,
            "../v.txt": "owl 1 0\nfox 0.8 0.6\n",
        }
    )
    tab = open_page(url, ready=False)
    tab.locator("a[rel=next]").click()
    shows(tab, "main", "Cosine 0.80.")
    author.write({"../v.txt": "owl 1 0\nfox 0.6 0.8\n"})
    shows(tab, "main", "Cosine 0.60.")
    for colour in ("rgb(1, 2, 3)", "rgb(3, 2, 1)"):
        author.write({"style.css": f":root {{ --ink: {colour} }}"})
        expect(tab.locator("h1")).to_have_css("color", colour)
    author.write(
        {
            "templates/article.html": '{% extends "wordspace/article.html" %}{% block footer %}Mine{% endblock %}'
        }
    )
    shows(tab, "footer", "Mine")


def test_a_save_shows_the_new_defaults_and_keeps_the_authors_place(author, start, open_page):
    def article(word, above=""):
        parts = [
            f"## Part {n}\n\n"
            + f"Paragraph {n}. {'Some words. ' * 60}\n\n"
            + fence("dims: 2", name=f"f{n}")
            for n in range(8)
        ]
        parts[6] += fence(
            f"controls: [{{name: w, kind: word, label: W, value: {word}}}]", "cat dog {w}", "mine"
        )
        parts[6] += fence("explore: true", f"cat dog {word}", "box")
        return {"article.md": FRONT + above + "\n".join(parts)}

    tab = open_page(start(article("horse")))
    figure, box = tab.locator("#figure-mine"), tab.locator("#explore textarea[name=text]")
    figure.locator("input[name=w]").fill("wolf")
    box.fill("cat dog wolf")
    expect(tab.locator('#explore text[data-word="wolf"]:visible')).to_have_count(1)
    laid_out(tab)
    figure.evaluate("figure => scrollBy(0, figure.getBoundingClientRect().top + 37)")

    for word, above in [("cow", ""), ("pig", "New words. " * 200 + "\n\n")]:
        author.write(article(word, above))
        expect(figure.locator("input[name=w]")).to_have_value(word)
        wait_until(tab)
        laid_out(tab)
        expect(box).to_have_value(f"cat dog {word}")
        assert word in labels(figure)
        assert figure.bounding_box()["y"] == pytest.approx(-37, abs=1)


def test_a_page_with_a_model_follows_once_the_rest_is_served(author, start, open_page):
    more = page("More", "```figure a\nvectors: minilm\n---\nIt rains.\nWe won.\n```")
    url = start({"article.md": FRONT + "See [more](more.md).", "more.md": more})
    assert not (author.out / "more.html").exists()
    tab = open_page(url, ready=False)
    tab.locator("main").get_by_role("link", name="more", exact=True).click()
    shows(tab, "figure", "It rains.")


def test_serve_follows_a_renamed_page_and_a_revised_asset(author, start):
    url = start({"article.md": FRONT + "![a](assets/a.png)", "assets/a.png": "1", "old.md": "# P"})

    def state():
        with urllib.request.urlopen(url + ".serve/state") as reply:
            return json.load(reply)

    def after_rebuild(change):
        before = state()
        change()
        while state() == before:
            time.sleep(0.05)
        assert state()["error"] is None

    after_rebuild(lambda: (author.content / "old.md").rename(author.content / "neü 1.md"))
    with urllib.request.urlopen(url + "ne%C3%BC%201.html") as reply:
        assert b"<h1>P</h1>" in reply.read()
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(url + "old.html")

    after_rebuild(lambda: author.write({"assets/a.png": "2"}))
    with urllib.request.urlopen(url + "assets/a.png") as reply:
        assert (reply.read(), reply.headers["Cache-Control"]) == (b"2", "no-store")
