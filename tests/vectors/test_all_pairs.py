"""Products of many rows with many others, as the browser finds them."""

import numpy as np
import pytest

from wordspace.geometry.linear import unit
from wordspace.vectors import all_pairs
from wordspace.vectors.shard import quantize


def packed(rows):
    return unit(quantize(rows).astype(float))


def nearly_flat(rows):
    """Codes so long that their products would not fit a lane."""
    return packed(np.sign(rows) + rows / 100)


def with_a_row_of_zeros(rows):
    return packed(rows) * (np.arange(len(rows)) != 1)[:, None]


@pytest.mark.parametrize("count", [1, 2, 3, 200])
@pytest.mark.parametrize(
    ("edit", "as_codes"),
    [(packed, True), (with_a_row_of_zeros, True), (nearly_flat, False), (unit, False)],
)
def test_products_without_blas_are_right(monkeypatch, edit, as_codes, count):
    monkeypatch.setattr(all_pairs, "HAS_BLAS", False)
    if as_codes:
        monkeypatch.delattr(all_pairs, "dots")
    rows = edit(np.random.default_rng(0).normal(size=(200, 100)))
    # Each row meets itself and its opposite, which gives the largest products of either sign.
    others = np.concatenate([rows[:count], -rows[: count - 1]])
    found = np.full((len(rows), len(others)), np.nan)
    for run, products in all_pairs.dots_in_runs(rows, others):
        assert products.dtype == np.float32
        found[run] = products
    assert found == pytest.approx(rows @ others.T, abs=1e-6 if as_codes else 1e-5)
