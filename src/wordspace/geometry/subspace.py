"""Subspaces found from pairs or sequences of words, and their removal."""

from typing import NamedTuple

import numpy as np

from wordspace.geometry.frames import DataFrame, to_frame
from wordspace.geometry.linear import NEGLIGIBLE, leading_signs, unit
from wordspace.vectors.block import Floats

# A whole-vocabulary search finds 1 − ‖Bw‖² in float32, where less than this cannot be told from 0.
LEAST_SQUARED_REMAINDER = 1e-5
_ROUNDING = 1e-14


class Subspace(NamedTuple):
    """The directions that some vectors span.

    Attributes
    ----------
    basis : array of shape (rank, dimensions)
        Orthonormal rows, strongest first.
    eigenvalues : array of shape (rank,)
        Each direction's eigenvalue in the scatter matrix.
    """

    basis: Floats
    eigenvalues: Floats

    @property
    def rank(self) -> int:
        """How many directions the vectors really span."""
        return len(self.basis)

    @property
    def shares(self) -> Floats:
        """Each direction's part of the scatter."""
        shares: Floats = self.eigenvalues / (self.eigenvalues.sum() or 1.0)
        return shares

    def to_frame(self) -> DataFrame:
        """A DataFrame with each direction's eigenvalue and share."""
        rows = zip(range(1, self.rank + 1), self.eigenvalues, self.shares, strict=True)
        return to_frame(["direction", "eigenvalue", "share"], rows)

    def __repr__(self) -> str:
        return f"<Subspace: rank {self.rank} in {self.basis.shape[1]} dimensions>"


def of_differences(differences: Floats) -> Subspace:
    """The span of the differences, each direction pointing the way that they do on the whole."""
    return _span(differences, towards=differences.sum(axis=0))


def of_sequence(rows: Floats) -> Subspace:
    """The principal axes of the rows, each pointing from the first row towards the last."""
    return _span(rows - rows.mean(axis=0), towards=rows[-1] - rows[0])


def project_out(rows: Floats, basis: Floats) -> Floats:
    """What is left of the rows, or of one vector, outside an orthonormal basis."""
    return rows - rows @ basis.T @ basis if len(basis) else rows


def extended(basis: Floats, directions: Floats) -> Floats:
    """An orthonormal basis, followed by whatever each direction in turn adds to it."""
    if not len(basis) and _are_orthonormal(directions):
        return directions.copy()
    for direction in unit(directions):
        # The second pass removes what rounding left of the first.
        new = unit(project_out(unit(project_out(direction, basis)), basis))
        if new.any():
            basis = np.concatenate([basis, new[None]])
    return basis


def steer(rows: Floats, basis: Floats) -> Floats:
    """Unit rows with the subspace removed, at length 1 again. A row inside it becomes zeros."""
    remainders = project_out(rows, basis)
    squared = np.einsum("ij,ij->i", remainders, remainders)
    steered: Floats = remainders * stretches(squared)[:, None]
    return steered


def stretches(squared_lengths: Floats) -> Floats:
    """What restores each remainder to length 1, and 0 for one too short to have a direction."""
    return np.where(squared_lengths < LEAST_SQUARED_REMAINDER, np.inf, squared_lengths) ** -0.5


def shifts(removed: Floats) -> Floats:
    """‖w′ − w‖ for unit rows, from their coordinates in the subspace alone."""
    kept = np.sqrt(np.maximum(1 - (removed * removed).sum(axis=1), 0))
    distances: Floats = np.sqrt(2 - 2 * kept)
    return distances


def _are_orthonormal(rows: Floats) -> bool:
    return bool(np.abs(rows @ rows.T - np.eye(len(rows))).max(initial=0) < _ROUNDING)


def _span(rows: Floats, towards: Floats) -> Subspace:
    _, singular, directions = np.linalg.svd(rows, full_matrices=False)
    real = singular > NEGLIGIBLE
    basis = directions[real]
    agreement = basis @ towards
    signs = np.where(np.abs(agreement) > NEGLIGIBLE, np.sign(agreement), leading_signs(basis))
    return Subspace(basis * signs[:, None], singular[real] ** 2)
