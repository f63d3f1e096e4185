"""A run of words and their rows: the unit in which vectors are loaded and scanned."""

import sys
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordspace.vectors.forms import folded
from wordspace.vectors.lanes import MOST_DIMENSIONS, Lanes

Floats: TypeAlias = NDArray[np.floating[Any]]

# Only words this frequent get the fast scan, which would triple a whole vocabulary's memory.
COMMON_WORDS = 50_000

# Small enough that rows widened to float32 stay in the processor's cache.
_CHUNK_ROWS = 1024
_FLOAT32_ERROR = 1e-5

# The browser's NumPy has none, so what is fastest there is not what is fastest elsewhere.
HAS_BLAS = sys.platform != "emscripten"


def dots(rows: Floats, others: Floats) -> Floats:
    """rows @ others.T. Without BLAS, einsum is twice as fast."""
    products: Floats = rows @ others.T if HAS_BLAS else np.einsum("ij,kj->ik", rows, others)
    return products


def product(left: Floats, right: Floats) -> Floats:
    """left @ right. Without BLAS, this is the fast way for a few columns and a few long rows."""
    result: Floats = left @ right if HAS_BLAS else np.einsum("ij,jk->ik", left, right)
    return result


class Block:
    """Rows are unit-length float32, or int8 codes of which only the direction counts."""

    def __init__(self, words: list[str], rows: NDArray[Any], ranks: Sequence[int]) -> None:
        """`ranks` are the words' places by frequency in the whole set, from 0."""
        self.words = words
        self.rows = rows
        self.ranks = ranks
        self._scans = 0
        self._scales: Floats | None = None

    @cached_property
    def index(self) -> dict[str, int]:
        """Each word's row."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def unfolded(self) -> dict[str, str]:
        """The first word for each folded form, among words in an unusual case or encoding."""
        unusual = [word for word in self.words if not _is_ordinary(word)]
        return {key: word for word in reversed(unusual) if (key := folded(word)) != word}

    def chunks(self) -> Iterator[Floats]:
        """Copies of the unit rows in float32, some at a time."""
        return map(at_unit_length, self._widened())

    def dot(self, directions: Floats) -> Floats:
        """One row of dot products for each direction."""
        directions = directions.astype(np.float32, order="C")
        if self.rows.dtype == np.float32:
            return dots(directions, self.rows)
        scales, parts, squares = self._scales, [], []
        for codes in self._widened():
            parts.append(dots(codes, directions))
            if scales is None:
                squares.append(np.einsum("ij,ij->i", codes, codes))
        if scales is None:
            scales = self._scales = 1 / np.sqrt(np.concatenate(squares))
        return np.concatenate(parts).T * scales

    def estimate(self, directions: Floats) -> tuple[Floats, float]:
        """Like `dot` for orthonormal directions, with a bound on each column's error."""
        self._scans += 1
        count, dimensions = self.rows.shape
        is_common = self.ranks[0] < COMMON_WORDS and count > _CHUNK_ROWS
        # A faster copy costs several plain scans to make, which a lone question would not repay.
        if self._scans > 2 and is_common and self.rows.dtype == np.int8:
            if HAS_BLAS or dimensions > MOST_DIMENSIONS:
                return dots(directions.astype(np.float32), self._unit_rows), _FLOAT32_ERROR
            return self._lanes.estimate(directions)
        return self.dot(directions), _FLOAT32_ERROR

    def _widened(self) -> Iterator[Floats]:
        for at in range(0, len(self.words), _CHUNK_ROWS):
            yield self.rows[at : at + _CHUNK_ROWS].astype(np.float32)

    @cached_property
    def _unit_rows(self) -> Floats:
        return np.concatenate(list(self.chunks()))

    @cached_property
    def _lanes(self) -> Lanes:
        return Lanes(self.chunks(), self.rows.shape)


def _is_ordinary(word: str) -> bool:
    """Whether trying the usual cases is sure to find this word, so that it needs no index."""
    return word.isascii() and (word.islower() or word.istitle() or word.isupper())


def at_unit_length(rows: Floats) -> Floats:
    """Scales in place. A row of zeros, which an eraser can leave, stays so."""
    rows *= (1 / np.sqrt(np.einsum("ij,ij->i", rows, rows) + 1e-30))[:, None]
    return rows
