"""Rough dot products, four words at a time, with a proven bound on their error.

The browser's NumPy has neither BLAS nor SIMD. But a 64-bit integer can carry four 16-bit lanes,
one for each of four words, and one multiplication then serves all four. Rows and queries are
rounded to length `_radius`, so by Cauchy–Schwarz no lane's sum overflows.
"""

from collections.abc import Iterable
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Beyond this, rounding errors are too large to rule much out.
MOST_DIMENSIONS = 400

_EVERY_LANE = 1 + (1 << 16) + (1 << 32) + (1 << 48)
_HALVES = np.int64(2**15 * _EVERY_LANE - 2**64)
_BIAS = 256


class Lanes:
    def __init__(self, chunks: Iterable[NDArray[np.floating[Any]]], shape: tuple[int, int]) -> None:
        """Chunks of unit rows, in multiples of four but for the last. They are overwritten."""
        self._count, dimensions = shape
        rounding = 0.501 * sqrt(dimensions)
        self._radius = sqrt(2**15 - 1) - rounding
        self._row_error = rounding / self._radius
        lanes = np.full((-(-self._count // 4), dimensions, 4), _BIAS, "<u2")
        start = 0
        for rows in chunks:
            # Casting rounds down, and the bias keeps each lane from borrowing from the next.
            rows *= self._radius
            rows += _BIAS + 0.5
            for lane in range(4):
                some = rows[lane::4]
                lanes[start : start + len(some), :, lane] = some
            start += len(rows) // 4
        self._packed = lanes.view("<i8")[:, :, 0]
        self._packed -= _BIAS * _EVERY_LANE

    def estimate(self, directions: NDArray[np.floating[Any]]) -> tuple[NDArray[np.float32], float]:
        """For orthonormal directions: a row of estimates each, and a bound on a column's error."""
        rounded = np.rint(directions * self._radius)
        slips = rounded / self._radius - directions
        # Gershgorin's bound on the spectral norm, which spares a decomposition.
        slip = sqrt(max(sum(map(abs, row)) for row in (slips @ slips.T).tolist()))
        sums = np.einsum("ij,kj->ki", self._packed, rounded.astype("<i8"), order="C")
        # Adding half a lane settles the borrows, and flipping that bit again restores the signs.
        sums += _HALVES
        sums ^= _HALVES
        lanes = sums.view("<i2")[:, : self._count].astype(np.float32)
        lanes *= self._radius**-2
        error = self._row_error + slip * (1 + self._row_error)
        return lanes, error
