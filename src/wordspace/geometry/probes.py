"""Classifiers that test whether a two-way label can still be read from vectors."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordspace.geometry.erasure import Eraser
from wordspace.geometry.frames import DataFrame, to_frame
from wordspace.geometry.linear import NEGLIGIBLE
from wordspace.geometry.logistic import Labels, logistic_regression
from wordspace.geometry.randomness import shuffles
from wordspace.geometry.subspace import stretches
from wordspace.vectors.all_pairs import dots_in_runs
from wordspace.vectors.block import Floats, dots, product

Positions: TypeAlias = NDArray[np.intp]

NEIGHBOURS = 11


class Labelled(NamedTuple):
    """Unit rows, and for each whether it is of the first class."""

    rows: Floats
    labels: Labels


class ProbeScores(NamedTuple):
    """The share of unseen words that each kind of classifier labels correctly."""

    linear: float
    neighbours: float

    def to_frame(self) -> DataFrame:
        """A DataFrame of one row."""
        return to_frame(self._fields, [self])


def ends_in_thirds(scores: Floats, count: int) -> list[tuple[Positions, Positions]]:
    """The `count` highest and lowest scores, dealt at random to an eraser, a probe and its test.

    Each third has the positions of its high scores, and of its low ones, in rising order.
    """
    order = np.argsort(-scores, kind="stable")
    ends = order[:count], order[-count:]
    high, low = (
        np.sort(end)[shuffle] for end, shuffle in zip(ends, shuffles(2, count, seed=0), strict=True)
    )
    return [(np.sort(high[third::3]), np.sort(low[third::3])) for third in range(3)]


def labelled(first: Floats, second: Floats) -> Labelled:
    """The rows of two classes, of which the first is labelled true."""
    rows = np.concatenate([first, second])
    return Labelled(rows, np.arange(len(rows)) < len(first))


def probe_scores(train: Labelled, test: Labelled, erasers: Sequence[Eraser]) -> list[ProbeScores]:
    """How well each classifier does after each eraser, with rows restored to length 1."""
    # With each class in one run, a vote can slice its cosines by class.
    order = np.argsort(~train.labels, kind="stable")
    known, labels = train.rows[order], train.labels[order]
    edits = [_Edit(eraser, known, test.rows) for eraser in erasers]
    votes = _neighbour_guesses(known, labels, test.rows, edits)
    return [
        ProbeScores(
            float((edit.linear_guesses(labels) == test.labels).mean()),
            float((guesses == test.labels).mean()),
        )
        for edit, guesses in zip(edits, votes, strict=True)
    ]


class _Edit:
    """Known and unseen rows after an eraser, and the few products by which it changes cosines."""

    def __init__(self, eraser: Eraser, known: Floats, unseen: Floats) -> None:
        known_readings, unseen_readings = eraser.readings(known), eraser.readings(unseen)
        self._known = eraser.subtract(known, known_readings)
        self._unseen = eraser.subtract(unseen, unseen_readings)
        self._known_stretches = stretches(np.vecdot(self._known, self._known))
        self._unseen_stretches = stretches(np.vecdot(self._unseen, self._unseen))
        # With readings r and gaps G: u′·k′ = u·k − r(u)·Gk − Gu′·r(k).
        left = np.hstack([unseen_readings, dots(self._unseen, eraser.gaps)])
        right = np.hstack([dots(known, eraser.gaps), known_readings])
        # A projection leaves nothing along its gaps, which halves the work.
        counts = np.abs(left).max(axis=0) > NEGLIGIBLE
        self._left = left[:, counts].astype(np.float32)
        self._right = right[:, counts].T.astype(np.float32, order="C")

    def linear_guesses(self, labels: Labels) -> Labels:
        known = self._known * self._known_stretches[:, None]
        weights, intercept = logistic_regression(known, labels)
        return self._unseen @ weights * self._unseen_stretches + intercept > 0

    def closeness(self, cosines: Floats, some: slice) -> Floats:
        """From some unseen rows' cosines before the edit, scores that rank as those after it."""
        if not len(self._right):
            return cosines
        scores = product(self._left[some], self._right)
        np.subtract(cosines, scores, out=scores)
        scores *= self._known_stretches.astype(np.float32)
        scores[self._unseen_stretches[some] == 0] = 0
        return scores


def _neighbour_guesses(
    known: Floats, labels: Labels, unseen: Floats, edits: Sequence[_Edit]
) -> Labels:
    """For each edit, the majority label among each unseen row's nearest known rows.

    Comparing every row with every other is most of the work, so all edits share it.
    """
    true_count = int(labels.sum())
    # Either class must be able to fill the vote, and an odd vote cannot tie.
    smaller_class = min(true_count, len(labels) - true_count)
    voters = min(NEIGHBOURS, smaller_class if smaller_class % 2 else smaller_class - 1)
    # A class has the majority exactly when it is the first to supply this many neighbours.
    majority = voters // 2 + 1
    guesses = np.empty((len(edits), len(unseen)), bool)
    for some, cosines in dots_in_runs(unseen, known):
        for at, edit in enumerate(edits):
            scores = edit.closeness(cosines, some)
            bar = _nth_best(scores[:, :true_count].copy(), majority)
            rivals = np.count_nonzero(scores[:, true_count:] >= bar[:, None], axis=1)
            guesses[at, some] = rivals < majority
    return guesses


def _nth_best(scores: Floats, n: int) -> Floats:
    """Of each row, which it overwrites. For so few, this is several times quicker than a sort."""
    rows = np.arange(len(scores))
    for _ in range(n - 1):
        scores[rows, scores.argmax(axis=1)] = -np.inf
    best: Floats = scores[rows, scores.argmax(axis=1)]
    return best
