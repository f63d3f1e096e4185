"""A space keeps its promises: it never changes, refuses bad input, and takes any embedding."""

import copy
import doctest
import pickle
import random
import string
import sys

import numpy as np
import pytest
from scipy import linalg

import wordspace
from wordspace import InputError
from wordspace.geometry import axes, space, space_base, space_edits, space_vocabulary
from wordspace.geometry.probes import ends_in_thirds
from wordspace.vectors.embedding import Found

PAIRS = [("she", "he"), ("woman", "man")]
CLASSES = (["cat", "dog", "cow"], ["red", "blue", "green"])


class Letters:
    """Computed vectors: how often each letter occurs."""

    name = "letters"
    dimensions = 26

    def resolve(self, text):
        return Found(text, "exact") if set(text) & set(string.ascii_lowercase) else None

    def vectors(self, items):
        return np.array([[item.count(char) for char in string.ascii_lowercase] for item in items])


def test_computed_vectors_need_only_one_class():
    letters = wordspace.Space(Letters())
    assert letters
    assert repr(letters) == "<Space letters: computed, 26 dimensions>"
    assert (letters.can_search, "Any text" in letters, "123" in letters) == (False, True, False)
    assert letters.similarity("aab", "b") == pytest.approx(5**-0.5)
    assert letters.steer([("a", "b")]).similarity("a", "b") == pytest.approx(1)
    axis = letters.axis([("a", "b")])
    assert axis.scores(["aaa", "c"]) == pytest.approx([2**-0.5, 0])
    check = axis.validate({"a": 3, "c": 2, "b": 1})
    assert (check.r, check.p_random, check.r_given_frequency) == (pytest.approx(1), None, None)
    assert letters.among(["Be silent!", "zzz"]).neighbours("eee", n=1) == [
        ("Be silent!", pytest.approx(2 / 3))
    ]
    scores = wordspace.run("aaa zz\nx = a - z", letters).facts["axes"][0]["score"]
    assert scores == pytest.approx({"aaa": 2**-0.5, "zz": -(2**-0.5)}, abs=1e-6)


@pytest.mark.parametrize(
    "ask",
    [
        len,
        lambda space: space.words,
        lambda space: space.neighbours("a"),
        lambda space: space.matrix(),
        lambda space: space.head(3),
        lambda space: space.analogy_accuracy(),
        lambda space: space.leace((["a"], ["b"])),
        lambda space: space.aligned_to(space),
    ],
)
def test_computed_vectors_have_no_vocabulary(ask):
    with pytest.raises(InputError, match="letters computes its vectors"):
        ask(wordspace.Space(Letters()))


@pytest.mark.parametrize(
    "change",
    [
        lambda words: words.sort(),
        lambda words: words.reverse(),
        lambda words: words.pop(0),
        lambda words: words.insert(0, "new"),
        random.shuffle,
    ],
)
def test_the_words_cannot_be_changed(gpt2, change):
    with pytest.raises(TypeError, match="cannot be changed"):
        change(gpt2.words)
    assert gpt2.analogy("man", "woman", "king")[0][0] == "queen"


def test_nothing_handed_out_reaches_back_in(gpt2):
    small = gpt2.head(100).steer([("a", "t")])
    before = small.neighbours("the")
    small.matrix()[:] = small.vectors(["the"])[:] = 0
    with pytest.raises(ValueError, match="read-only"):
        small.removed[:] = 0
    assert small.neighbours("the") == before
    for twin in (copy.deepcopy(small), pickle.loads(pickle.dumps(small))):
        assert (twin.words, twin.neighbours("the")) == (small.words, before)


@pytest.mark.parametrize(
    ("edit", "count"),
    [
        (lambda space: space.steer_at_random(3).steer_at_random(3), 6),
        (lambda space: space.inlp(CLASSES, 2).inlp(CLASSES, 2), 4),
        (lambda space: space.steer(PAIRS).steer(PAIRS), 2),
        (lambda space: space.steer(PAIRS).without(3 * space.vectors(["cat", "dog", "cat"])), 4),
        (lambda space: space.steer_at_random(99).inlp(CLASSES), 99),
    ],
)
def test_what_is_removed_stays_orthonormal(gpt2, edit, count):
    removed = edit(gpt2).removed
    assert removed @ removed.T == pytest.approx(np.eye(count), abs=1e-12)


def test_inlp_stays_orthonormal_once_nothing_is_left_to_find(gpt2):
    classes = gpt2.words[100:400], gpt2.words[500:800]
    removed = gpt2.inlp(classes, 40).inlp(classes, 40).removed
    assert removed @ removed.T == pytest.approx(np.eye(len(removed)), abs=1e-12)


def test_every_way_to_the_whole_vocabulary_respects_steering(gpt2):
    steered = gpt2.steer(PAIRS)
    rest = linalg.null_space(gpt2.differences(PAIRS))
    expected = gpt2.vectors(gpt2.words[:500]) @ rest @ rest.T
    expected /= np.linalg.norm(expected, axis=1, keepdims=True)
    directions = gpt2.vectors(["queen", "golf"])
    assert np.allclose(steered.head(500).matrix(), expected, atol=1e-6)
    assert np.allclose(steered.among(gpt2.words[:500]).matrix(), expected, atol=1e-6)
    assert np.allclose(steered.coordinates(directions)[:500], expected @ directions.T, atol=1e-6)
    assert np.allclose(
        steered.coordinates(directions[0])[:500], expected @ directions[0], atol=1e-6
    )


def test_a_sum_takes_weights(gpt2):
    target = gpt2.vector("cat") + 2 * gpt2.vector("dog")
    expected = gpt2.nearest(target, exclude=["cat", "dog"])
    assert dict(gpt2.nearest_to_sum([(1, "cat"), (2, "dog")])) == pytest.approx(dict(expected))


def test_a_bare_string_to_exclude_is_one_word(gpt2):
    assert gpt2.nearest(gpt2.vector("king"), exclude="King") == gpt2.neighbours("king")


@pytest.mark.parametrize("sizes", [(1, 1), (2, 2), (5, 5), (2, 9), (4, 30)])
def test_the_neighbours_probe_learns_from_few_words(space_of, sizes):
    names = [
        [f"{side}{at}" for at in range(size + 2)] for side, size in zip("ab", sizes, strict=True)
    ]
    centres = np.repeat(np.eye(2, 8), list(map(len, names)), axis=0)
    noise = np.random.default_rng(0).normal(scale=0.05, size=centres.shape)
    toy = space_of(names[0] + names[1], centres + noise)
    assert toy.probe((names[0][2:], names[1][2:]), (names[0][:2], names[1][:2])).neighbours == 1


def test_the_ends_are_dealt_into_thirds():
    thirds = ends_in_thirds(-np.arange(26.0), 6)
    assert sorted(at for high, _ in thirds for at in high) == [0, 1, 2, 3, 4, 5]
    assert sorted(at for _, low in thirds for at in low) == [20, 21, 22, 23, 24, 25]
    assert all(side[0] < side[1] for third in thirds for side in third)
    assert {len(side) for third in thirds for side in third} == {2}


def test_a_sampled_p_value_says_so(gpt2):
    order = np.argsort(gpt2.axis(PAIRS).scores(gpt2.words[:3000]))
    ranked = [gpt2.words[at] for at in order]
    exact = gpt2.weat(ranked[-8:], ranked[:8], ["she"], ["he"])
    sampled = gpt2.weat(ranked[-20:], ranked[:20], ["she"], ["he"])
    assert (exact.is_exact, exact.splits, exact.p_value) == (True, 12_870, 1 / 12_870)
    assert (sampled.is_exact, sampled.splits, sampled.p_value) == (False, 13_000, 1 / 13_000)
    assert "p = 7.8e-05 over all 12,870 splits" in repr(exact)
    assert "p ≤ 7.7e-05 over 13,000 sampled splits" in repr(sampled)


def test_results_become_data_frames(gpt2):
    def records(result):
        return result.to_frame().to_dict("records")

    ((word, cosine),) = matches = gpt2.neighbours("violin", n=1)
    assert records(matches) == [{"word": word, "cosine": cosine}]
    test = gpt2.weat(["he"], ["she"], ["king"], ["queen"])
    assert records(test) == [{**test._asdict(), "is_exact": True, "splits": 2}]
    assert records(gpt2.probe(CLASSES, (["horse"], ["pink"]))) == [{"linear": 1, "neighbours": 1}]
    found = gpt2.subspace(PAIRS)
    assert found.to_frame()["share"].tolist() == found.shares.tolist()

    axis = gpt2.axis(PAIRS)
    frame = axis.to_frame(["Nurse", "zzzz"], level=0.8, missing="skip").set_index("word")
    (score,), ((low, high),) = axis.scores(["nurse"]), axis.intervals(["nurse"], level=0.8)
    assert frame.loc["Nurse"].tolist() == pytest.approx(["nurse", score, low, high, False])
    assert frame.loc["zzzz", ["read_as", "score", "low", "high"]].isna().all()


def test_a_data_frame_without_pandas_says_what_to_install(gpt2, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(InputError, match="pip install pandas"):
        gpt2.neighbours("cat").to_frame()


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda s: s.vector("zzzzzz"), "not among the 25,328 words"),
        (lambda s: s.vector(None), "must be text, not None"),
        (lambda s: s.vectors(["cat", np.nan]), "must be text, not nan"),
        (lambda s: s.vectors(None), "list of words"),
        (lambda s: s.vectors("king"), "not one string"),
        (lambda s: s.among("king"), "not one string"),
        (lambda s: s.head(3).save_word2vec("no/such/folder.txt"), "Cannot write"),
        (lambda s: wordspace.load("owl 1 2 " * 1000), "Cannot load|no file"),
        (lambda s: s.among([]), "at least one"),
        (lambda s: s.head(2.0), "whole number"),
        (lambda s: s.neighbours("cat", n=0), "at least 1"),
        (lambda s: s.neighbours("cat", n=2.5), "whole number"),
        (lambda s: s.neighbours("cat", n=True), "whole number"),
        (lambda s: s.neighbours("cat", n=None), "whole number"),
        (lambda s: s.analogy("man", "woman", "king", allow_inputs="no"), "True or False"),
        (lambda s: s.sum([(np.nan, "cat")]), "finite number"),
        (lambda s: s.sum(["cat"]), "weighted words"),
        (lambda s: s.nearest(np.ones(3)), "100 finite numbers"),
        (lambda s: s.nearest("cat"), "100 finite numbers"),
        (lambda s: s.nearest(None), "100 finite numbers"),
        (lambda s: s.nearest(np.ones(100), exclude=None), "list of words"),
        (lambda s: s.steer([]), "one or more pairs"),
        (lambda s: s.steer(None), "one or more pairs"),
        (lambda s: s.steer(("he", "it")), "one or more pairs"),
        (lambda s: s.steer([{"she", "he"}]), "one or more pairs"),
        (lambda s: s.steer(PAIRS, k=-1), "at least 0"),
        (lambda s: s.steer(PAIRS, k=1.0), "whole number"),
        (lambda s: s.steer(PAIRS, missing="ignore"), '"raise" or "skip"'),
        (lambda s: s.steer_at_random(101), "from 0 to 100"),
        (lambda s: s.steer_at_random(1, seed=None), "whole number"),
        (lambda s: s.without(np.full(100, np.nan)), "finite numbers"),
        (lambda s: s.axis([("rich", "poor"), ("poor", "rich")]), "cancel out"),
        (lambda s: s.axis([("man", "Man")]), "cancel out"),
        (lambda s: s.axis(["rich", "wealthy"], ["poor"]), "axis_between"),
        (lambda s: s.axis_between(["rich", "cat"], ["Cat"]), "in both lists"),
        (lambda s: s.axis(PAIRS).scores("nurse"), "not one string"),
        (lambda s: s.axis(PAIRS).scores(np.full((1, 100), np.nan)), "finite numbers"),
        (lambda s: s.axis(PAIRS).intervals(["nurse"], level=95), "between 0 and 1"),
        (lambda s: s.axis(PAIRS[:1]).intervals(["nurse"]), "at least two pairs"),
        (lambda s: s.axis(PAIRS).cosine(None), "another axis"),
        (lambda s: s.weat([], ["a"], ["b"], ["c"]), "four lists"),
        (lambda s: s.weat("john", "amy", "office", "family"), "not one string"),
        (lambda s: s.probe(CLASSES, (["Cat"], ["pink"])), "held out"),
        (lambda s: s.inlp(("cat", "dog")), "not one string"),
        (lambda s: s.inlp(CLASSES, rounds=2.5), "whole number"),
        (lambda s: s.leace(None), "two lists"),
        (lambda s: s.named(1990), "must be text"),
        (lambda s: s.save_word2vec(None), "a path"),
        (lambda s: s.aligned_to("glove"), "another space"),
        (lambda s: s.changes_from(s, n=np.nan), "whole number"),
        (lambda s: wordspace.Space({"cat": [1, 2]}), "use wordspace.load"),
    ],
)
def test_bad_input_is_an_input_error_that_names_its_cause(gpt2, mistake, message):
    with pytest.raises(InputError, match=message):
        mistake(gpt2)


def test_numpy_integers_are_counts(gpt2):
    assert gpt2.steer_at_random(np.int64(2), seed=np.int32(1)).removed == pytest.approx(
        gpt2.steer_at_random(2, seed=1).removed
    )


@pytest.mark.parametrize("module", [axes, space, space_base, space_edits, space_vocabulary])
def test_the_examples_in_docstrings(gpt2, module):
    failed, tried = doctest.testmod(module, globs={"space": gpt2, "wordspace": wordspace})
    assert (failed, tried > 0) == (0, True)
