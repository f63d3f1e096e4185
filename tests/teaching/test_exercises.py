"""The site's own exercises, the markup for others, and marking."""

import csv
import html
import json

import pytest
from support.commands import ROOT
from support.sites import elements
from support.teaching import EXERCISE

from wordspace.cli import main
from wordspace.exercises.check import check
from wordspace.site.content.site import read_site

NUMBER_PAIRS = "cat - one, dog - two, horse - three, cow - four, pig - five"
TRICKS = [
    ("near_and_far", {"near": "Coffee", "far": "defeated"}, "“coffee” is part of the question"),
    ("near_and_far", {"near": "coffee coffee", "far": "defeated"}, "blend of several words"),
    ("near_and_far", {"near": "tea", "far": "zzzqqq"}, "Left out “zzzqqq”"),
    ("robot", {"more": "The robot cat eats bread."}, "same sentence: “cat”"),
    ("two_senses", {"word": "piano computer"}, "blend of several words"),
    ("one_offset", {"a": "italy", "b": "italian"}, "“italy” is part of the question"),
    ("failure", {"noun": "the"}, "“thes”"),
    ("failure", {"noun": "window"}, "“windows” comes in place 1"),
    ("no_fine_print", {"a": "cat", "b": "cat", "c": "dog", "inputs": "no"}, "“dog” answers its own"),
    ("flattering", {"chosen": "cat dog " * 4}, "You have 2."),
    ("flattering", {"chosen": "a b c d e f g h\nx = cat - dog"}, "kind of line"),
    ("agreeing", {"mine": "two - 2, " * 5}, "You have 1,"),
    ("agreeing", {"mine": NUMBER_PAIRS}, "differ in one respect"),
    ("in_order", {"mine": "country - village, big - small, huge - tiny"}, "is part of the question"),
    ("in_order", {"mine": "countries - villages, big - small, huge - tiny"}, "nearest neighbours"),
    ("close_the_gap", {"mine": "Queen – King"}, "is part of the question"),
    ("close_the_gap", {"mine": "queen queen - king king"}, "blend of several words"),
    ("workforce", {"mine": "gender"}, "kind of line"),
    ("workforce", {"mine": "nurses - carpenter"}, "“nurses”, “carpenter”"),
    ("gamed", {"mine": "career - family"}, "is part of the question"),
    ("gamed", {"mine": "she - he, woman - man"}, "you are removing gender"),
]  # fmt: skip
SLIPS = ["", " ", "the", "the - the", "a - b", "?", "cat,dog", "cat\ndog", '"', "k = 0", "# x", "{mine}", "__import__('os')", "猫"]  # fmt: skip


@pytest.fixture(scope="module")
def fences():
    (page,) = [page for page in read_site(ROOT / "content").pages if page.name == "exercises.md"]
    return page.document.fences


@pytest.fixture(params=["gpt2", "glove"])
def space(request):
    return request.getfixturevalue(request.param)


def test_each_exercise_starts_unsolved_and_has_a_solution(fences, space):
    assert len(fences) == 12
    for name, fence in fences.items():
        start = check(fence.task, {}, space)
        assert not start["is_solved"], name
        assert start["message"].endswith((".", "?")), name
        verdicts = [
            check(fence.task, answer, space) for answer in fence.settings.exercise.solutions
        ]
        assert any(verdict["is_solved"] for verdict in verdicts), (name, verdicts)


@pytest.mark.parametrize(("name", "answer", "hint"), TRICKS)
def test_a_cheap_trick_gets_its_own_hint(fences, space, name, answer, hint):
    verdict = check(fences[name].task, answer, space)
    assert not verdict["is_solved"]
    assert hint in verdict["message"]


def test_any_slip_gets_a_hint(fences, gpt2):
    for name, fence in fences.items():
        for slip in SLIPS:
            verdict = check(fence.task, {control.name: slip for control in fence.controls}, gpt2)
            assert verdict["message"], (name, slip)
            assert not verdict["is_solved"], (name, slip)


def test_a_hint_has_the_readers_own_numbers(fences, gpt2):
    verdict = check(fences["near_and_far"].task, {"near": "Tea", "far": "dog"}, gpt2)
    assert verdict["met"] == 1
    assert verdict["message"].startswith(f"“dog” has {gpt2.similarity('coffee', 'dog'):.2f}.")


def test_the_built_page_holds_no_solution(fences, gpt2_site):
    built = (gpt2_site / "exercises.html").read_text("utf-8")
    page = html.unescape(built)
    tasks = dict(
        zip(
            fences,
            elements(built, "data-task"),
            strict=True,
        )
    )
    assert "solutions" not in page
    for name, fence in fences.items():
        for answer in fence.settings.exercise.solutions:
            assert not all(f'"{value}"' in tasks[name][1] for value in answer.values()), name
            assert not any(value in page for value in answer.values() if " " in value), name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lead > 0.1", "lead >", "line 20: “lead >” is not a Python expression"),
        ("{lead}", "{lead +}", "line 21: “lead +” is not a Python expression"),
        ("lead > 0.1", "laed > 0.1", "NameError: name 'laed' is not defined"),
        ("- mine: hot", "- mien: hot", "line 24: No control is named “mien”. Did you mean “mine”?"),
        ("view: intervals", "view: intervals\ncompare: gpt2", "checked on one set of vectors"),
    ],
)
def test_a_lecturers_mistake_is_placed(author, old, new, message):
    assert message in author.refusal(EXERCISE.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "lead > 0.1",
            "lead > 1",
            "no solution of exercise climate works on these vectors. It leads by",
        ),
        ("good - bad", '"hot - cold, dry - wet"', "is solved before the reader starts"),
    ],
)
def test_the_build_tries_each_exercise(author, capsys, old, new, message):
    assert "--strict" in author.refusal(EXERCISE.replace(old, new), strict=True)
    assert message in " ".join(capsys.readouterr().err.split())


def test_marking_believes_no_file_and_goes_on_past_a_bad_one(author, capsys, monkeypatch):
    author.build(EXERCISE)
    monkeypatch.chdir(author.folder)
    for name, vectors, pairs in [
        ("a", "gpt2", "hot - cold\ndry - wet"),
        ("=b", "gpt2", "hot - cold"),
        ("c", "glove", "hot - cold"),
    ]:
        attempt = {"vectors": vectors, "solved": True, "answer": {"mine": pairs}}
        saved = {"name": name, "page": "article.md", "exercises": {"climate": attempt}}
        (author.folder / f"{name[-1]}.json").write_text(json.dumps(saved), "utf-8-sig")
    (author.folder / "essay.pdf").write_bytes(b"%PDF-\xff")
    with pytest.raises(SystemExit):
        main(["mark", "essay.pdf", "a.json", "b.json", "c.json", "--format", "csv"])
    out, errors = capsys.readouterr()
    assert list(csv.reader(out.splitlines()))[1:] == [
        ["a.json", "a", "climate", "True", "True", "mine: hot - cold, dry - wet", ""],
        ["b.json", "'=b", "climate", "False", "True", "mine: hot - cold", "You have 1."],
    ]
    assert "essay.pdf: It is not a file of answers" in errors
    assert "c.json: It was answered on “glove”" in errors


def test_marking_fetches_no_model_that_the_exercises_do_not_use(author, capsys, monkeypatch):
    author.build(EXERCISE)
    author.write({"other.md": "# Other\n\n```figure b\nvectors: minilm\n---\ncat dog\n```\n"})
    monkeypatch.chdir(author.folder)
    monkeypatch.setattr("wordspace.site.model_sets.model_files", pytest.fail)
    attempt = {"vectors": "gpt2", "solved": True, "answer": {"mine": "hot - cold\ndry - wet"}}
    saved = {"name": "A", "page": "article.md", "exercises": {"climate": attempt}}
    (author.folder / "a.json").write_text(json.dumps(saved))
    with pytest.raises(SystemExit, match="0"):
        main(["mark", "a.json", "--format", "csv"])
    assert "a.json,A,climate,True,True" in capsys.readouterr().out
