"""An author's own views, live in the page, and views that run only in the build."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect
from support.reader import figure, settle
from support.sites import fence

SPREAD = """
from statistics import median

import numpy as np

from wordspace.figures import Scene, Sheet, Unmet, View


def draw(given):
    words = given.program.grouped_words
    if len(words) < 2:
        raise Unmet("Give two words.")
    rows = [space.vectors(words) for space in given.spaces]
    middles = [round(median(np.ravel(each[0] @ each[1:].T).tolist()), 3) for each in rows]
    share = 1 / (len(words) - 5)
    chart = {"kind": "heat", "title": "Middle", "rows": words[:1], "values": [middles], "digits": 3}
    table = Sheet("Middle", ["median", "share"], [[middle, share] for middle in middles])
    return Scene(words=words, charts=[chart], tables=[table], findings=[f"Medians {middles}"])


VIEW = View(name="spread", draw=draw, method="A median of cosines.", is_series=True)
"""
WORDS = "controls:\n  - {name: words, kind: text, label: Words, value: cat dog}"


def shown_python(shown):
    shown.locator(".drawer summary").click()
    shown.locator("[data-python]").click()
    expect(shown.locator(".python code")).to_contain_text("import wordspace")
    return shown.locator(".python code").text_content()


def printed_by(code, folder):
    done = subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def second_set(author):
    (author.folder / "v.txt").write_text(
        "king 1 0\nqueen 1 1\nman 0 1\nwoman 1 -1\ncat 2 1\ndog 1 2\n"
    )


def test_an_own_view_runs_live_on_each_of_its_sets(open_page, serve, author, second_set, gpt2):
    text = fence(f"view: spread\ncompare: v.txt\n{WORDS}", "{words}")
    author.build(text, {"views/spread.py": SPREAD})
    page = open_page(serve(author.out).url)
    shown = figure(page, "a")
    page.fill("[name=words]", "king queen man woman")
    middle = sorted(gpt2.similarity("king", word) for word in ("queen", "man", "woman"))[1]
    expect(shown.locator(".panel")).to_contain_text(f"Medians [{round(middle, 3)}, 0.707]")
    assert printed_by(shown_python(shown), author.folder).split() == [
        "median,share",
        f"{round(middle, 3)},-1.0",
        "0.707,-1.0",
    ]

    page.fill("[name=words]", "king queen man woman cat")
    expect(shown.locator(".notes")).to_contain_text("spread.py, line 15: ZeroDivisionError")
    assert str(author.folder) not in page.content()
    page.fill("[name=words]", "king")
    expect(shown.locator(".notes")).to_contain_text("Give two words.")


def test_a_view_of_the_build_alone_shows_its_python_without_starting_any(
    open_page, serve, author, second_set
):
    author.build(fence("view: series\ncompare: v.txt", "king queen\nx = woman - man"))
    page = open_page(serve(author.out).url, ready=False)
    shown = page.locator("figure[data-figure=a]")
    code = shown_python(shown)
    settle(page)
    assert not page.workers
    assert "wordspace.load('v.txt'" in code
    assert "queen" in printed_by(code, author.folder)
