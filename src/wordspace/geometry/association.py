"""The Word Embedding Association Test of Caliskan, Bryson and Narayanan (2017)."""

from itertools import combinations
from math import comb
from typing import NamedTuple, Self

import numpy as np

from wordspace.errors import InputError
from wordspace.geometry.frames import DataFrame, to_frame
from wordspace.geometry.linear import NEGLIGIBLE
from wordspace.geometry.randomness import shuffles
from wordspace.vectors.block import Floats
from wordspace.wording import worded

# Enough to try every split of two lists of eight. Longer lists get this many random splits.
_MOST_SPLITS = 13_000
# Past 160 words there are fewer splits, so that memory stays bounded.
_MOST_DRAWS = 160 * _MOST_SPLITS


class _Statistics(NamedTuple):
    effect_size: float
    gap: float
    p_value: float


class Association(_Statistics):
    """The result of an association test. It unpacks as its first three attributes.

    Attributes
    ----------
    effect_size : float
        The gap, in sample standard deviations of the target words' leanings.
    gap : float
        The first targets' mean leaning, less that of the second.
    p_value : float
        The share of splits of the targets whose gap is at least as large.
    is_exact : bool
        Whether every split was tried. If not, a p-value of 1 / `splits` is only an upper bound.
    splits : int
        How many splits were tried, the observed one among them.
    left_out : list of str
        The words that `missing="skip"` skipped.
    """

    is_exact: bool
    splits: int
    left_out: list[str]

    @property
    def is_bound(self) -> bool:
        """Whether no other sampled split did as well, so that the true p may be smaller."""
        return not self.is_exact and round(self.p_value * self.splits) == 1

    def to_frame(self) -> DataFrame:
        """A DataFrame of one row."""
        return to_frame(
            [*self._fields, "is_exact", "splits"], [(*self, self.is_exact, self.splits)]
        )

    def _replace(self, /, **changes: float) -> Self:
        changed = super()._replace(**changes)
        vars(changed).update(vars(self))
        return changed

    __replace__ = _replace

    def __repr__(self) -> str:
        relation = "≤" if self.is_bound else "="
        tried = f"all {self.splits:,}" if self.is_exact else f"{self.splits:,} sampled"
        skipped = f", {len(self.left_out)} left out" if self.left_out else ""
        return (
            f"<Association: effect size {self.effect_size:.2f}, gap {self.gap:.3f}, "
            f"p {relation} {self.p_value:.2g} over {tried} splits{skipped}>"
        )


def leanings(words: Floats, a: Floats, b: Floats) -> Floats:
    """Each word's mean cosine with the list `a`, less its mean cosine with `b`."""
    leaning: Floats = words @ (a.mean(axis=0) - b.mean(axis=0))
    return leaning


def weat(x: Floats, y: Floats, a: Floats, b: Floats, seed: int = 0) -> Association:
    """Does `x` lean more towards `a`, and `y` towards `b`? The p-value is one-sided."""
    if not all(map(len, (x, y, a, b))):
        raise InputError(worded("space.four_lists"))
    scores = leanings(np.concatenate([x, y]), a, b)
    size = len(x)
    gap = float(scores[:size].mean() - scores[size:].mean())
    spread = float(scores.std(ddof=1))
    count = min(_MOST_SPLITS, max(100, _MOST_DRAWS // len(scores)))
    is_exact = comb(len(scores), size) <= count
    if is_exact:
        splits = np.array(list(combinations(range(len(scores)), size)))
    else:
        splits = shuffles(count, len(scores), seed)[:, :size]
        splits[0] = np.arange(size)  # The observed split always counts, so p is never 0.
    as_large = scores[splits].sum(axis=1) >= scores[:size].sum() - 1e-12
    result = Association(gap / spread if spread > NEGLIGIBLE else 0.0, gap, float(as_large.mean()))
    result.is_exact, result.splits, result.left_out = is_exact, len(splits), []
    return result
