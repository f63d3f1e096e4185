"""The dot product of each of many rows with each of many others.

Without BLAS, rows that were packed as 8-bit codes are multiplied as those codes. That is exact,
and takes half the time, since a 64-bit integer has room for the products with three words.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordspace.vectors.block import HAS_BLAS, Floats, dots

# So many rows' products stay in the processor's cache.
_RUN = 64
_LANE_BITS = 21
_HALF_LANE = 1 << (_LANE_BITS - 1)
_SHIFTS = (0, _LANE_BITS, 2 * _LANE_BITS)
_LARGEST_CODE = 127
_ROUNDING = 1e-9


class _Codes(NamedTuple):
    """Whole numbers, what each row's are multiplied by, and the length of the longest."""

    rows: NDArray[np.int64]
    scales: NDArray[np.float32]
    longest: float


def dots_in_runs(rows: Floats, others: Floats) -> Iterator[tuple[slice, Floats]]:
    """Each run of `rows`, with its part of rows @ others.T in float32."""
    runs = [slice(start, start + _RUN) for start in range(0, len(rows), _RUN)]
    codes = None if HAS_BLAS else _codes_of(rows)
    other_codes = codes and _codes_of(others)
    # By Cauchy–Schwarz, no lane then overflows.
    if codes and other_codes and codes.longest * other_codes.longest < _HALF_LANE:
        return zip(runs, _dots_of_codes(codes, other_codes, runs), strict=True)
    rows, others = rows.astype(np.float32), others.astype(np.float32)
    return ((run, dots(rows[run], others)) for run in runs)


def _codes_of(rows: Floats) -> _Codes | None:
    """None for rows that were never 8-bit codes, or have been edited since."""
    scales = np.abs(rows).max(axis=1, keepdims=True) / _LARGEST_CODE
    stretched = rows / np.where(scales, scales, 1)
    whole = np.rint(stretched)
    if np.abs(stretched - whole).max() > _ROUNDING:
        return None
    longest = float(np.vecdot(whole, whole).max()) ** 0.5
    return _Codes(whole.astype(np.int64), scales.astype(np.float32), longest)


def _dots_of_codes(codes: _Codes, others: _Codes, runs: list[slice]) -> Iterator[Floats]:
    count, dimensions = others.rows.shape
    padded = np.concatenate([others.rows, np.zeros((-count % 3, dimensions), np.int64)])
    thirds = padded.reshape(3, -1, dimensions)
    packed = sum(third << shift for third, shift in zip(thirds, _SHIFTS, strict=True))
    for run in runs:
        sums = np.einsum("ij,kj->ik", codes.rows[run], packed)
        # With half a lane added to each, none borrows from the next.
        sums += sum(_HALF_LANE << shift for shift in _SHIFTS)
        lanes = [(sums >> shift) & (2 * _HALF_LANE - 1) for shift in _SHIFTS]
        products = np.concatenate(lanes, axis=1, dtype=np.float32)[:, :count] - _HALF_LANE
        products *= codes.scales[run]
        products *= others.scales.T
        yield products
