"""Nearest words by cosine, in a table from which a subspace may have been removed."""

from collections.abc import Set
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from wordspace.geometry.subspace import LEAST_SQUARED_REMAINDER, steer
from wordspace.vectors.block import Floats
from wordspace.vectors.table import Table

_RUN = 128
_RESCORED_AT_ONCE = 2048
# Cosines that agree to seven places are a tie.
_TIE_STEPS = 1e7


class Search:
    """A rough scan rules out most words, and the rest are scored exactly.

    The steered matrix is never built, since a word's remainder has squared length 1 − ‖Bw‖².
    """

    def __init__(self, table: Table, basis: Floats) -> None:
        self._table = table
        self._basis = basis

    def nearest(self, query: Floats, n: int, exclude: Set[str]) -> list[tuple[str, float]]:
        """The best `n` for a unit query outside the subspace. Ties go to the more frequent word."""
        count = n + len(exclude)
        positions = self._candidates(query, count)
        cosines = np.empty(len(positions))
        for at in range(0, len(positions), _RESCORED_AT_ONCE):
            some = slice(at, at + _RESCORED_AT_ONCE)
            cosines[some] = self._cosines(positions[some], query)
        best = np.rint(cosines * -_TIE_STEPS).argsort(kind="stable")[:count]
        words = [self._table.words[position] for position in positions[best].tolist()]
        matches = [
            (word, cosine)
            for word, cosine in zip(words, cosines[best].tolist(), strict=True)
            if word not in exclude and cosine > -np.inf
        ]
        return matches[:n]

    def _cosines(self, positions: NDArray[np.intp], query: Floats) -> Floats:
        """Exact, and −∞ for a word with no direction left."""
        rows = self._table.take_at(positions)
        if len(self._basis):
            rows = steer(rows, self._basis)
        cosines: Floats = np.vecdot(rows, query)
        if np.count_nonzero(cosines) < len(cosines):
            cosines[~rows.any(axis=1)] = -np.inf
        return cosines

    def _candidates(self, query: Floats, count: int) -> NDArray[np.intp]:
        """The positions of all words that might be among the best `count`.

        Some `count` words are sure to reach a floor, so any word that cannot reach it is out.
        """
        rows, error = self._table.estimate(query[None])
        estimates = rows[0]
        if len(self._basis):
            least_stretch, most_stretch = self._stretches
            floor = _reached_by(count, (estimates - error) * least_stretch)
            might_reach = (estimates + error) * most_stretch >= floor
        else:
            floor = _reached_by(count, estimates) - error
            might_reach = estimates >= floor - error
        if floor <= 0:
            # The bounds on a stretched score hold only for positive scores.
            return np.arange(len(estimates))
        positions: NDArray[np.intp] = might_reach.nonzero()[0]
        return positions

    @cached_property
    def _stretches(self) -> tuple[Floats, Floats]:
        """The least and the most that renormalizing can stretch each word."""
        coordinates, error = self._table.estimate(self._basis)
        inside = np.sqrt(np.einsum("ij,ij->j", coordinates, coordinates))
        return _stretch(np.maximum(inside - error, 0)), _stretch(inside + error)


def _stretch(inside: Floats) -> Floats:
    """What restores a unit word to length 1, once a part of this length is removed."""
    stretch: Floats = 1 / np.sqrt(np.maximum(1 - inside * inside, LEAST_SQUARED_REMAINDER))
    return stretch


def _reached_by(count: int, scores: Floats) -> float:
    """A score that `count` words reach, or all of them if there are fewer."""
    run_count = len(scores) // _RUN
    if run_count >= count:
        # Ranking only the best of each run is far quicker, and gives nearly as high a score.
        runs = scores[: run_count * _RUN].reshape(run_count, _RUN)
        scores = runs[np.arange(run_count), runs.argmax(axis=1)]
    place = max(0, len(scores) - count)
    return float(np.partition(scores, place)[place])
