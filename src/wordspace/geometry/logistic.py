"""Logistic regression by conjugate gradients, which builds and inverts no matrix."""

from math import inf
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordspace.vectors.block import Floats, dots

Labels: TypeAlias = NDArray[np.bool_]

_MOST_STEPS = 1000
_MOST_TRIALS = 50
_TOLERANCE = 1e-7
# A step ends where the loss has only this part left of its slope at the start.
_FLAT_ENOUGH = 0.05
# Below this, the exponential would overflow.
_LEAST_MARGIN = -700


def logistic_regression(rows: Floats, labels: Labels) -> tuple[Floats, float]:
    """Weights and intercept that minimize the log loss plus half the squared weights."""
    fit = _Fit(rows, labels)
    gradient = fit.gradient()
    direction = -gradient
    for _ in range(_MOST_STEPS):
        if np.abs(gradient).max() <= _TOLERANCE * max(np.abs(fit.weights).max(), _TOLERANCE):
            break
        fit.descend(direction, slope=float(gradient @ direction))
        last, gradient = gradient, fit.gradient()
        # Polak and Ribière's rule, started afresh wherever it would not lead downhill.
        carried = float(gradient @ (gradient - last) / (last @ last))
        direction = max(0.0, carried) * direction - gradient
        if gradient @ direction >= 0:
            direction = -gradient
    return fit.result()


def _logistic(margins: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-np.maximum(margins, _LEAST_MARGIN)))
    return chances


class _Fit:
    """Centred rows, and an intercept on the scale of one coordinate, need far fewer steps."""

    def __init__(self, rows: Floats, labels: Labels) -> None:
        count, dimensions = rows.shape
        self._centre = rows.mean(axis=0)
        self._intercept_scale: float = dimensions**-0.5
        self._design = np.column_stack([rows - self._centre, np.full(count, self._intercept_scale)])
        self._columns = self._design.T.copy()
        self._penalty = np.array([1.0] * dimensions + [0.0])
        self._labels = labels.astype(float)
        self.weights = np.zeros(dimensions + 1)
        self._margins = np.zeros(count)
        self._chances: Floats = np.full(count, 0.5)

    def gradient(self) -> Floats:
        errors = self._chances - self._labels
        of_loss = dots(self._columns, errors[None])[:, 0]
        gradient: Floats = of_loss + self._penalty * self.weights
        return gradient

    def descend(self, direction: Floats, slope: float) -> None:
        """Moves to the lowest loss on a line: by Newton's method, or by halving if that strays."""
        rates = dots(self._design, direction[None])[:, 0]
        squared_rates, penalized = rates * rates, self._penalty * direction
        flat = -slope * _FLAT_ENOUGH
        length, too_short, too_long = 0.0, 0.0, inf
        for _ in range(_MOST_TRIALS):
            spread = self._chances * (1 - self._chances)
            length -= slope / (spread @ squared_rates + penalized @ direction)
            if not too_short <= length <= too_long:
                length = (too_short + too_long) / 2
            self._chances = _logistic(self._margins + length * rates)
            slope = (self._chances - self._labels) @ rates
            slope += penalized @ (self.weights + length * direction)
            if abs(slope) <= flat:
                break
            too_short, too_long = (length, too_long) if slope < 0 else (too_short, length)
        self.weights += length * direction
        self._margins += length * rates

    def result(self) -> tuple[Floats, float]:
        weights, intercept = self.weights[:-1], self.weights[-1] * self._intercept_scale
        return weights, float(intercept - self._centre @ weights)
