"""Erasers: edits that take a few directions out of every vector. Two are fitted to labels."""

from typing import NamedTuple

import numpy as np

from wordspace.geometry.linear import NEGLIGIBLE, unit
from wordspace.geometry.logistic import Labels, logistic_regression
from wordspace.geometry.subspace import project_out
from wordspace.vectors.block import Floats, dots, product


class Eraser(NamedTuple):
    """It measures a vector from the centre along each reader, and subtracts so much of a gap."""

    centre: Floats
    readers: Floats
    gaps: Floats

    def readings(self, rows: Floats) -> Floats:
        """A column for each reader."""
        return dots(rows, self.readers) - self.readers @ self.centre

    def apply(self, rows: Floats) -> Floats:
        """The rows after the edit, no longer of length 1."""
        return self.subtract(rows, self.readings(rows))

    def subtract(self, rows: Floats, readings: Floats) -> Floats:
        """The same, for rows whose readings are at hand."""
        return rows - product(readings, self.gaps)


def projection(basis: Floats) -> Eraser:
    """The eraser that removes an orthonormal basis, as steering does."""
    return Eraser(np.zeros(basis.shape[1]), basis, basis)


def inlp(rows: Floats, labels: Labels, rounds: int, removed: int) -> Floats:
    """The directions that successive linear classifiers rely on (Ravfogel et al. 2020).

    The rows have lost `removed` directions already, and are always left one.
    """
    basis: Floats = np.empty((0, rows.shape[1]))
    for _ in range(min(rounds, rows.shape[1] - removed - 1)):
        rows = project_out(rows, basis[-1:])
        weights, _ = logistic_regression(rows, labels)
        direction = unit(project_out(weights, basis))
        if not direction.any():
            break
        basis = np.vstack([basis, direction])
    return basis


def leace(rows: Floats, labels: Labels) -> Eraser:
    """The smallest affine edit that gives both classes one mean (Belrose et al. 2023).

    For two classes it has rank one: read along Σ⁺g, and subtract along the gap g.
    """
    centre = rows.mean(axis=0)
    gap = rows[labels].mean(axis=0) - rows[~labels].mean(axis=0)
    columns = (rows - centre).T.copy()
    reader = np.linalg.pinv(dots(columns, columns), rcond=NEGLIGIBLE**2, hermitian=True) @ gap
    return Eraser(centre, reader[None] / (reader @ gap or 1.0), gap[None])
