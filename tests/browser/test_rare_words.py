"""Links keep their rare words, and their answers, whichever rare words a later deploy has."""

import pytest
from playwright.sync_api import expect
from support.reader import explore, labels, settle
from support.sites import fence

# Made by release d8c587e, on GPT-2's first 10,000 words and that article's rarer ones.
RELEASED_LINK = "#s1.eJwdjkEOgkAMRa8y6boxA8ZNN17AG6iLAatOMjCkU0Qh3N1Cu3n_5_enCyh_FQj6UQq7JqTE6i65Kcpy689uCtHI0Q7CpTgiF1rNAgiFt9PXoPUm4sxAlbdB-ESegBZ4xK4A1Qi_YNofTghD1Pa98RFBckqGCM8UB6BrhbZ3hDnnzrosHHqzPXoz7aVhDweRPFmtysjr-gfKdzxI"
RELEASED_WORDS = {"nurse", "ballet", "lobster", "waiter", "waitress", "actor", "actress"}
RELEASED_ANSWERS = [
    "actress 0.827",
    "actors 0.622",
    "singer 0.582",
    "producer 0.553",
    "director 0.539",
]


def article(*rare):
    return " ".join(f"[[{word}]]" for word in rare) + "\n\n" + fence("explore: true", "cat dog")


def matches(page):
    return [" ".join(text.split()) for text in page.locator(".matches li").all_inner_texts()]


def opened(open_page, url, word):
    page = open_page(url)
    expect(page.locator(f"#explore text[data-word={word}]")).to_be_visible()
    settle(page)
    return page


def link_from(page):
    page.click("[data-share=link]")
    expect(page.locator(".shared input")).to_be_visible()
    return "#" + page.input_value(".shared input").partition("#")[2]


@pytest.fixture
def sent(open_page, serve, author):
    """A server, a link whose question and best answer are both rare, and what its sender saw."""
    author.build(article("waiter", "waitress"))
    server = serve(author.out)
    page = open_page(server.url + "explore.html")
    page.select_option("#explore select.sizes", index=0)
    explore(page, "? man : woman :: waiter")
    assert matches(page)[:2] == ["waitress 0.856", "bride 0.529"]
    return server, link_from(page), matches(page)


@pytest.mark.parametrize("name", ["explore.html", "embed.html"])
def test_a_link_gives_its_senders_answers_after_a_redeploy(open_page, author, sent, name):
    server, link, seen = sent
    author.build(article("maid", "bartender"))
    page = opened(open_page, server.url + name + link, "waitress")
    assert matches(page) == seen
    if name == "explore.html":
        # A new question is answered from the link's words and the site's alike.
        explore(page, "? waiter")
        assert {"waitress", "bartender"} <= {match.split()[0] for match in matches(page)}


def test_a_link_whose_words_the_site_still_has_fetches_nothing_more(open_page, sent):
    server, link, seen = sent
    server.faults["words-"] = "missing"
    page = opened(open_page, server.url + "explore.html" + link, "waitress")
    assert matches(page) == seen
    assert not [name for name in server.requests if "words-" in name]


def test_a_link_whose_words_cannot_be_fetched_opens_without_them_and_says_so(
    open_page, author, sent
):
    server, link, _ = sent
    author.build(article())
    server.faults["words-"] = "down"
    page = open_page(server.url + "explore.html" + link)
    expect(page.locator("#status")).to_contain_text("rare words in this link could not")
    expect(page.locator("#explore .notes")).to_contain_text("Left out “waiter”")
    assert labels(explore(page, "cat horse")) == {"cat", "horse"}


def test_a_released_link_finds_its_rare_words_and_passes_them_on(open_page, serve, author):
    author.build(article())
    server = serve(author.out)
    page = opened(open_page, server.url + "explore.html" + RELEASED_LINK, "waitress")
    assert labels(page.locator("#explore")) == RELEASED_WORDS
    assert matches(page) == RELEASED_ANSWERS
    embed = opened(open_page, server.url + "embed.html" + link_from(page), "waitress")
    assert labels(embed.locator("#explore")) == RELEASED_WORDS
    assert matches(embed) == RELEASED_ANSWERS
