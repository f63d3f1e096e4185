import gzip
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect
from support.reader import BOX, dots, explore, labels, link, saved, settle, wait_until
from support.visits import wait_until_saved

NASTY = ["<img/src=x/onerror=alert(1)>", "=1+1", "');import/os#"]


def shown_python(page):
    page.evaluate("document.querySelector('#explore .drawer').open = true")
    page.get_by_text("Show the Python").last.click()
    expect(page.locator("#explore .python code")).to_contain_text("wordspace.run")
    return page.inner_text("#explore .python code")


def run_python(code, folder):
    return subprocess.run(
        [sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=True
    ).stdout


def give_file(page, path):
    page.set_input_files("#explore input[type=file]", path)
    expect(page.locator("#explore .notes li").first).not_to_contain_text("Reading")


def test_each_kind_of_line_draws_its_figure(article):
    for text, words, role in [
        ("poor poorer poorest", {"poor", "poorer", "poorest"}, "path"),
        ("nurse pilot\nwoman - man\nshe - he\nk = 1", {"nurse", "pilot"}, "trail"),
        ("? man : woman :: king", {"man", "woman", "king", "queen"}, "analogy"),
        ("king - man + woman", {"man", "woman", "king", "queen"}, "gap"),
        ("> sex: woman - man, she - he", {"woman", "man", "she", "he"}, "direction"),
        ("> up: one two three", {"one", "two", "three"}, "direction"),
        ("golf boxing\nx = gender\ny = affluence", {"golf", "boxing"}, "interval"),
        ("cat", {"cat"}, "word"),
    ]:
        shown = explore(article, text)
        assert labels(shown) == words
        assert shown.locator(f".stage [data-role={role}]").count() > 0
    assert len(labels(explore(article, "? king"))) == 6
    assert explore(article, "? man : woman :: king").locator(".matches li").all_inner_texts()[
        0
    ].split() == ["queen", "0.762"]
    assert "Type a few words" in explore(article, "").inner_text()


def test_errors_sit_at_their_line_and_offers_take_one_click(page):
    shown = explore(page, "🙂 Cat docter\n? man : woman\ndog")
    assert labels(shown) == {"cat", "dog"}
    assert shown.locator(".mirror .error").inner_text() == "? man : woman"
    assert "Read “Cat” as “cat”" in shown.inner_text()
    shown.get_by_text("Use doctor").click()
    settle(page)
    assert page.input_value(BOX).startswith("🙂 Cat doctor\n")
    assert "doctor" in labels(shown)


def test_completion_examples_and_syntax(page):
    page.fill(BOX, "")
    page.type(BOX, "cat eleph")
    page.locator(".completions").get_by_text("elephant", exact=True).click()
    settle(page)
    assert labels(page.locator("#explore")) == {"cat", "elephant"}
    for example in page.locator(".examples button").all():
        example.click()
        settle(page)
        assert page.input_value(BOX) == example.get_attribute("data-example")
        assert len(labels(page.locator("#explore"))) > 3
        assert page.locator(".notes .error").count() == 0
    page.get_by_text("What can I type?").click()
    assert page.get_by_text("an analogy", exact=True).is_visible()


def test_a_larger_vocabulary_is_offered_and_loads_only_when_asked(open_page, serve, glove_site):
    server = serve(glove_site)
    page = open_page(server.url + "explore.html")
    shown = explore(page, "cat aardvark")
    (glove, *_) = json.loads(page.text_content("#site"))["sets"]
    usual, larger = ({shard["url"] for shard in size["shards"]} for size in glove["sizes"][-2:])
    assert (labels(shown), larger & set(server.requests)) == ({"cat"}, usual)
    shown.get_by_text("Look in").click()
    settle(page)
    assert labels(shown) == {"cat", "aardvark"}
    wait_until(page)
    page.select_option("select.sizes", index=0)
    assert labels(explore(page, "cat walrus")) == {"cat"}
    assert page.locator("select.sizes option").first.inner_text().startswith("10,")
    page.select_option("select.sets", label="GPT-2")
    assert "0.762" in explore(page, "? man : woman :: king").inner_text()


def test_a_shared_link_gives_the_same_figure(open_page, page):
    explore(page, "queen nurse\npilot café")
    shown = explore(page, "king\nqueen nurse\npilot café\nshe - he")
    shown.locator("[data-dims='3']").click()
    shown.get_by_label("Zoom in").click()
    shown.get_by_role("slider").fill("0.5")
    shown.get_by_text("Copy link").click()
    expect(page.locator(".shared input")).to_be_visible()
    other = open_page(page.input_value(".shared input"))
    settle(other)
    assert other.input_value(BOX) == page.input_value(BOX)
    assert dots(other.locator("#explore")) == dots(shown)

    shown.get_by_text("Embed", exact=True).click()
    expect(page.locator(".shared input")).to_have_value(re.compile("<iframe"))
    other.evaluate("(html) => document.body.innerHTML += html", page.input_value(".shared input"))
    frame = other.frame_locator("iframe")
    expect(frame.locator("text[data-word=queen]")).to_be_visible()
    expect(frame.locator("textarea")).to_be_hidden()


def test_a_version_1_link_opens(open_page, server):
    page = open_page(
        server.url
        + link({"text": "cat dog owl", "set": "gpt2", "size": 10_000, "view": {"dims": 1}})
    )
    settle(page)
    expect(page.locator("#explore")).to_be_in_viewport()
    expect(page.locator("#explore [data-dims='1']")).to_have_attribute("aria-pressed", "true")
    # The link lists no rare words, so any word of its text may have been one.
    assert labels(page.locator("#explore")) == {"cat", "dog", "owl"}
    assert page.input_value("#explore select.sizes") == "0"


def test_reload_and_back_keep_the_readers_work(article):
    explore(article, "cat dog")
    article.wait_for_url("**#s1.*")
    article.reload()
    expect(article.locator("#explore text[data-word=dog]")).to_be_visible()
    mine = article.url
    article.get_by_role("button", name="Analogy", exact=True).click()
    article.wait_for_url(lambda url: url != mine)
    expect(article.locator("#explore text[data-word=queen]")).to_be_visible()
    # The page's timers fire in order, so by this one any pending write of the address has begun.
    article.evaluate("new Promise((resolve) => setTimeout(resolve, 600))")
    article.go_back()
    expect(article.locator(BOX)).to_have_value("cat dog")
    article.locator(".contents > ol").get_by_text("Steering").click()
    article.reload()
    expect(article.locator(BOX)).to_have_value("cat dog")


@pytest.mark.parametrize(
    ("fragment", "message"),
    [
        (link({"text": "cat dog " * 9, "set": "gpt2"})[:-6], "damaged"),
        (link({"text": 7}), "damaged"),
        (link({"text": "x" * 3_000_000, "set": "gpt2"}), "damaged"),
        (link({}, version=2), "newer version"),
        (
            link({"text": "cat", "set": "other", "view": {"zoom": "x", "dims": 99, "pan": [None]}}),
            "vectors that this site lacks",
        ),
    ],
    ids=["cut", "wrong", "huge", "newer", "other vectors"],
)
def test_a_bad_link_gives_a_message_and_a_working_page(open_page, server, fragment, message):
    page = open_page(server.url + "explore.html" + fragment)
    expect(page.locator("#explore .notes")).to_contain_text(message)
    assert labels(explore(page, "cat dog")) == {"cat", "dog"}


def test_too_much_input_is_refused_and_kept(page):
    text = "cat " * 6000
    assert "the limit is 5,000" in explore(page, text).inner_text()
    assert page.input_value(BOX) == text


def test_exports_and_the_shown_python(page, tmp_path):
    shown = explore(page, "? man : woman :: doctor\nshe - he")
    svg = saved(page, shown, "Save SVG").read_text("utf-8")
    assert {
        text.get("data-word") for text in ElementTree.fromstring(svg).iterfind(".//{*}text")
    } >= labels(shown)
    assert "var(" not in svg
    assert "font/woff2" in svg
    png = saved(page, shown, "Save PNG").read_bytes()
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 3072)
    table = saved(page, shown, "Save CSV").read_text("utf-8-sig")
    assert run_python(shown_python(page), tmp_path).strip() == table.strip()
    assert "1 singular direction of 1 pair projected out" in page.inner_text(".python p")


def test_the_shown_python_keeps_the_articles_rare_words(open_page, serve, glove_site, tmp_path):
    page = open_page(serve(glove_site).url + "explore.html")
    page.select_option("select.sizes", index=0)
    shown = explore(page, "golf oysters\ngal - guy\nx = affluence")
    table = saved(page, shown, "Save CSV").read_text("utf-8-sig")
    assert run_python(shown_python(page), tmp_path).strip() == table.strip()


def test_a_readers_own_file_stays_in_the_browser_and_its_words_stay_text(page, server, tmp_path):
    path = tmp_path / "mes mots.txt.gz"
    words = [*NASTY, "Été", "été", "猫"]
    path.write_bytes(
        gzip.compress(
            "".join(f"{word} {at} 1 {at % 2}\r\n" for at, word in enumerate(words)).encode(
                "utf-8-sig"
            )
        )
    )
    wait_until_saved(page)
    server.requests.clear()
    give_file(page, path)
    assert "Using 6 words of 3 dimensions" in page.inner_text(".notes")
    shown = explore(page, " ".join(f'"{word}"' for word in words) + "\n<b>x</b>")
    assert labels(shown) == set(words)
    assert shown.locator("img, .notes b").count() == 0
    svg = ElementTree.parse(saved(page, shown, "Save SVG"))
    assert {text.get("data-word") for text in svg.iterfind(".//{*}text")} >= set(NASTY)
    table = saved(page, shown, "Save CSV").read_text("utf-8-sig")
    assert "\n'=1+1," in table
    assert run_python(shown_python(page), tmp_path).strip() == table.strip()
    assert [name for name in server.requests if not name.endswith((".woff2", ".js"))] == []

    (tmp_path / "bad.txt").write_text("a 1 2\nb 3")
    give_file(page, tmp_path / "bad.txt")
    assert "bad.txt, line 2: Expected 2 numbers" in page.inner_text(".notes")
    assert labels(explore(page, "Été 猫")) == {"Été", "猫"}


def test_the_policy_blocks_injected_scripts(browser, server):
    with browser.new_page() as page:
        page.goto(server.url + "explore.html")
        page.evaluate(
            "document.body.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
        )
        assert page.evaluate("globalThis.ran") is None
