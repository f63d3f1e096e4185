"""A site's one offline copy, and what a reader meets when the server is gone, ill or redeployed."""

import base64

import pytest
from playwright.sync_api import expect
from support.reader import BOX, explore, figure, labels, settle, wait_until
from support.sites import FRONT, fence
from support.sites import page as markdown
from support.vectors import write_random
from support.visits import QUESTION, answers_queen, go_offline

EXPLORE = fence("explore: true", "cat dog horse", "box")
TYPED = "controls:\n  - {name: words, kind: text, label: Words, value: %s}"
DOT = base64.b64decode("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7")
ROYALS = "man 1 0 0\nwoman 1 1 0\nking 0 0 1\nqueen 0 1 1\n"


def heavy(requests):
    """Python's files and the vectors."""
    return [
        name
        for name in requests
        if name.endswith((".bin", ".zst")) or name.startswith(("assets/worker", "assets/pyodide"))
    ]


def test_pages_share_one_copy_which_holds_their_images(open_page, serve, author):
    files = {
        "second.md": markdown("Second", fence(TYPED % "owl fox", "{words}")),
        "prose.md": markdown("Prose", "![A dot](<a dot.gif>)"),
        "a dot.gif": DOT,
    }
    author.build(EXPLORE, files)
    server = serve(author.out)
    page = open_page(server.url)
    go_offline(page, server)

    page.goto(server.url + "prose.html")
    assert page.evaluate("document.querySelector('main img').naturalWidth") == 1
    page.goto(server.url + "second.html")
    page.fill("figure [name=words]", "king queen")
    assert labels(figure(page, "a")) == {"king", "queen"}
    for name in ("explore.html", ""):
        page.goto(server.url + name)
        assert "queen" in labels(explore(page, QUESTION))

    server.mend()
    server.requests.clear()
    author.build(files={"article.md": FRONT.replace("A <b>test</b>", "Later") + EXPLORE})
    page.goto(server.url + "?again")
    assert "Later" in page.title()
    wait_until(page)
    assert not heavy(server.requests)


def test_a_page_with_no_live_figure_fetches_no_python_and_is_saved(open_page, serve, author):
    author.build("Only words.", {"second.md": markdown("Second", EXPLORE)})
    server = serve(author.out)
    page = open_page(server.url, ready=False)
    go_offline(page, server)
    assert not heavy(server.requests)
    assert not page.workers
    expect(page.locator("#status")).to_be_hidden()
    page.reload()
    expect(page.locator("main")).to_contain_text("Only words.")


def test_a_page_fetches_only_the_sets_that_its_figures_use(open_page, serve, author):
    (author.folder / "royals.txt").write_text(ROYALS)
    settings = "vectors: royals.txt\n" + TYPED % "man woman"
    author.build(fence(settings, "{words}"), {"second.md": markdown("Second", EXPLORE)})
    server = serve(author.out)
    page = open_page(server.url)
    vectors = [name for name in server.requests if "gpt2" in name or "royals" in name]
    assert [name.rpartition("-")[0] for name in vectors] == ["assets/royals"]
    page.fill("figure [name=words]", "king queen cat")
    assert labels(figure(page, "a")) == {"king", "queen"}


def test_an_overloaded_server_gives_the_saved_page_and_a_removed_page_does_not(
    open_page, serve, author
):
    author.build("The saved words.")
    server = serve(author.out)
    page = open_page(server.url, ready=False)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.faults[""] = "overloaded"
    assert page.goto(server.url + "?busy").status == 200
    expect(page.locator("main")).to_contain_text("The saved words.")
    server.faults[""] = "missing"
    assert page.goto(server.url + "?gone").status == 404


@pytest.fixture
def large(author, serve):
    """A site with a vocabulary past the first 50,000 words, and a second set."""
    write_random(author.folder / "large.txt", [f"w{rank}" for rank in range(52_000)])
    other = fence("vectors: gpt2\n" + TYPED % "owl fox", "{words}", "other")
    text = markdown("Large", fence("explore: true", "w1 w2", "box"), vectors="large.txt")
    author.build(files={"article.md": text, "second.md": markdown("Second", other)})
    return serve(author.out)


def test_offline_a_larger_vocabulary_falls_back_to_the_words_at_hand(open_page, large):
    page = open_page(large.url)
    go_offline(page, large)
    explore(page, "w3 w4 w51000")
    page.select_option("#explore select.sizes", index=2)
    expect(page.locator("#status")).to_contain_text("use the words at hand (50,000 words")
    expect(page.locator("#explore select.sizes")).to_have_value("1")
    wait_until(page)
    assert labels(explore(page, "w5 w6 w51000")) == {"w5", "w6"}
    page.get_by_role("button", name="Close").click()
    expect(page.locator("#status")).to_be_hidden()

    large.mend()
    page.select_option("#explore select.sizes", index=2)
    settle(page)
    assert labels(page.locator("#explore")) == {"w5", "w6", "w51000"}


def test_a_message_outlasts_other_downloads_and_goes_when_it_no_longer_holds(open_page, large):
    page = open_page(large.url)
    go_offline(page, large)
    page.select_option("#explore select.sizes", index=2)
    status = page.locator("#status")
    expect(status).to_contain_text("use the words at hand")
    wait_until(page)

    large.mend()
    page.select_option("#explore select.sets", "gpt2")
    assert labels(explore(page, "owl fox")) == {"owl", "fox"}
    expect(status).to_contain_text("use the words at hand")

    page.select_option("#explore select.sets", index=0)
    page.select_option("#explore select.sizes", index=2)
    assert labels(explore(page, "w5 w51000")) == {"w5", "w51000"}
    expect(status).to_be_hidden()


def test_offline_another_set_is_refused_by_its_figure_alone(open_page, large):
    page = open_page(large.url)
    go_offline(page, large)
    page.select_option("#explore select.sets", "gpt2")
    expect(page.locator("#explore .notes")).to_contain_text("could not be downloaded")
    wait_until(page)
    page.select_option("#explore select.sets", index=0)
    assert labels(explore(page, "w5 w6")) == {"w5", "w6"}


def test_a_new_deploy_during_a_visit(open_page, serve, author):
    author.build(EXPLORE)
    server = serve(author.out)
    server.faults["gpt2-"] = "held"
    page = open_page(server.url, ready=False)
    page.fill(BOX, QUESTION)
    (author.folder / "v.txt").write_text(ROYALS)
    author.build(files={"article.md": FRONT.replace("gpt2", "v.txt") + EXPLORE})
    server.mend()
    expect(page.locator("#status")).to_contain_text("was updated")
    page.get_by_text("Try again").click()
    answers_queen(page)
    assert page.input_value(BOX) == QUESTION
