"""Axes, WEAT, erasers and probes, each against an independent implementation."""

import numpy as np
import pytest
from scipy import linalg, stats
from scipy.spatial.distance import cdist, pdist
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import normalize

import wordspace
from wordspace.geometry import erasure
from wordspace.geometry.logistic import logistic_regression
from wordspace.geometry.probes import Labelled, probe_scores

WORDS = ["golf", "boxing", "soccer", "nurse", "banker"]


@pytest.fixture(scope="module")
def classes(gpt2):
    order = np.argsort(gpt2.axis([("she", "he")]).scores(gpt2.words))
    first, second = ([gpt2.words[at] for at in end] for end in (order[-900:], order[:900]))
    return [(first[third::3], second[third::3]) for third in range(3)]


def labelled(space, classes):
    return space.vectors(classes[0] + classes[1]), np.repeat([True, False], len(classes[0]))


def test_scores_agreement_and_intervals(gpt2):
    pairs = wordspace.ready_pairs("affluence")
    offsets, rows, axis = normalize(gpt2.differences(pairs)), gpt2.vectors(WORDS), gpt2.axis(pairs)

    def scores(chosen):
        return 1 - cdist(rows, [offsets[chosen].mean(axis=0)], "cosine")[:, 0]

    everyone = np.arange(len(pairs))
    assert axis.scores(WORDS) == pytest.approx(scores(everyone))
    assert axis.agreement == pytest.approx(1 - pdist(offsets, "cosine").mean())
    reference = stats.bootstrap(
        [everyone], scores, vectorized=False, method="percentile", n_resamples=4000, random_state=0
    )
    assert (
        pytest.approx(np.array(reference.confidence_interval), abs=0.012) == axis.intervals(WORDS).T
    )
    assert (gpt2.axis(pairs).intervals(WORDS) == axis.intervals(WORDS)).all()
    assert (gpt2.axis(pairs, seed=1).intervals(WORDS) != axis.intervals(WORDS)).any()


def test_a_word_is_fragile_when_dropping_a_pair_flips_it(gpt2):
    pairs, words = wordspace.ready_pairs("age")[:4], gpt2.words[1000:1100]
    signs = np.sign(gpt2.axis(pairs).scores(words))
    without = [np.sign(gpt2.axis(pairs[:at] + pairs[at + 1 :]).scores(words)) for at in range(4)]
    expected = (without != signs).any(axis=0).tolist()
    assert gpt2.axis(pairs).fragile(words) == expected
    assert 0 < sum(expected) < 100


@pytest.mark.parametrize(("size", "tolerance"), [(6, 1e-12), (15, 0.02)])
def test_weat(gpt2, size, tolerance):
    x, y, a, b = (gpt2.words[start : start + size] for start in (2000, 2100, 2200, 2300))

    def leanings(words):
        to_a, to_b = (cdist(gpt2.vectors(words), gpt2.vectors(side), "cosine") for side in (a, b))
        return to_b.mean(axis=1) - to_a.mean(axis=1)

    samples = leanings(x), leanings(y)
    reference = stats.permutation_test(
        samples,
        lambda x, y, axis: x.mean(axis) - y.mean(axis),
        alternative="greater",
        n_resamples=30_000,
        random_state=0,
    )
    result = gpt2.weat(x, y, a, b)
    assert result.gap == pytest.approx(reference.statistic)
    assert result.effect_size == pytest.approx(
        reference.statistic / stats.tstd(np.concatenate(samples))
    )
    assert result.p_value == pytest.approx(reference.pvalue, abs=tolerance)


def test_probes(gpt2, classes, ten_pairs):
    space = gpt2.steer(ten_pairs)
    train, test = labelled(space, classes[1]), labelled(space, classes[2])
    linear = LogisticRegression(tol=1e-10, max_iter=9999).fit(*train)
    weights, intercept = logistic_regression(*train)
    assert [*weights, intercept] == pytest.approx([*linear.coef_[0], *linear.intercept_], abs=1e-4)
    neighbours = KNeighborsClassifier(11, metric="cosine").fit(*train)
    assert space.probe(classes[1], classes[2]) == pytest.approx(
        (linear.score(*test), neighbours.score(*test)), abs=0.004
    )


@pytest.mark.parametrize(
    ("count", "true_count", "dimensions", "gap"),
    [(2, 1, 3, 1), (400, 3, 20, 0), (4000, 2000, 2, 50), (30, 15, 300, 1), (500, 250, 1, 0.5)],
    ids=["two rows", "unbalanced", "far apart", "more dimensions than rows", "one dimension"],
)
def test_logistic_regression_on_awkward_classes(count, true_count, dimensions, gap):
    labels = np.arange(count) < true_count
    rows = np.random.default_rng(0).normal(3, 1, (count, dimensions)) + gap * labels[:, None]
    reference = LogisticRegression(solver="newton-cholesky", tol=1e-12).fit(rows, labels)
    weights, intercept = logistic_regression(rows, labels)
    assert weights == pytest.approx(reference.coef_[0], abs=1e-4)
    assert intercept == pytest.approx(reference.intercept_[0], rel=1e-4, abs=1e-4)


def test_rows_that_are_all_alike_give_the_odds_of_the_classes():
    weights, intercept = logistic_regression(np.ones((4, 3)), np.array([True, True, True, False]))
    assert [*weights, intercept] == pytest.approx([0, 0, 0, np.log(3)], abs=1e-6)


def test_erasers_that_share_their_cosines_score_as_each_does_alone(gpt2, classes, ten_pairs):
    erase, train, test = (Labelled(*labelled(gpt2, each)) for each in classes)
    erasers = [
        erasure.projection(gpt2.subspace(ten_pairs).basis),
        erasure.projection(erasure.inlp(*erase, 5, removed=0)),
        erasure.leace(*erase),
    ]
    for eraser, scores in zip(erasers, probe_scores(train, test, erasers), strict=True):
        known, unseen = (normalize(eraser.apply(each.rows)) for each in (train, test))
        references = LogisticRegression(tol=1e-10), KNeighborsClassifier(11, metric="cosine")
        expected = [each.fit(known, train.labels).score(unseen, test.labels) for each in references]
        assert scores == pytest.approx(expected, abs=0.002)


def test_a_changed_association_keeps_its_other_attributes(gpt2):
    result = gpt2.weat(["he", "man"], ["she", "woman"], ["king"], ["queen"])._replace(gap=0.5)
    assert repr(result) == "<Association: effect size 1.62, gap 0.500, p = 0.17 over all 6 splits>"


def test_inlp(gpt2, classes):
    rows, labels = labelled(gpt2, classes[0])
    projection, found = np.eye(100), []
    for _ in range(4):
        found.append(
            LogisticRegression(tol=1e-10, max_iter=9999).fit(rows @ projection, labels).coef_[0]
        )
        projection = linalg.null_space(found) @ linalg.null_space(found).T
    assert gpt2.inlp(classes[0], rounds=4).vectors(WORDS) == pytest.approx(
        normalize(gpt2.vectors(WORDS) @ projection), abs=1e-3
    )


def test_leace_matches_the_whitening_formula(gpt2, classes):
    rows, labels = labelled(gpt2, classes[0])
    whiten = linalg.inv(linalg.sqrtm(np.cov(rows.T)))
    span = linalg.orth(whiten @ np.cov(rows.T, labels)[:-1, -1:])
    edit = linalg.inv(whiten) @ span @ span.T @ whiten
    expected = rows - (rows - rows.mean(axis=0)) @ edit.T
    erased = erasure.leace(rows, labels).apply(rows)
    assert erased == pytest.approx(expected, abs=1e-8)
    assert erased[labels].mean(axis=0) == pytest.approx(erased[~labels].mean(axis=0))
    assert gpt2.leace(classes[0]).vectors(classes[0][0]) == pytest.approx(
        normalize(expected[labels]), abs=1e-5
    )


def test_the_random_control_is_seeded_orthonormal_and_nested(gpt2):
    three, five = gpt2.steer_at_random(3).removed, gpt2.steer_at_random(5).removed
    assert five @ five.T == pytest.approx(np.eye(5))
    assert five[:3] == pytest.approx(three)
    assert abs(gpt2.steer_at_random(3, seed=1).removed @ three.T).max() < 0.5
