"""Fits the weights of a linear judge."""

import numpy as np
from numpy.typing import NDArray

from cli.positions import Array, logistic, targets_of

_RIDGE = 20.0
"""On features of like spread. A match's positions share one result, so there is far less evidence than samples."""
_MOST_STEPS = 50
_REFITS = 6


def fitted(features: Array, won: Array, following: NDArray[np.intp], trace: float) -> Array:
    """By TD(λ). `following` has the row of each seat's next position, or -1 for its last."""
    weights = regression(features, won)
    for _ in range(_REFITS if trace < 1 else 0):
        weights = regression(features, targets_of(logistic(features @ weights), won, following, trace), weights)
    return weights


def regression(features: Array, won: Array, guess: Array | None = None) -> Array:
    """The weights of a logistic regression with a ridge penalty, by Newton's method."""
    spread = np.sqrt((features**2).mean(axis=0))
    spread[spread == 0] = 1
    scaled, weights = features / spread, np.zeros(len(spread)) if guess is None else guess * spread

    def loss(tried: Array) -> float:
        log_odds = scaled @ tried
        return float((np.logaddexp(0, log_odds) - won * log_odds).sum() + _RIDGE * tried @ tried / 2)

    for _ in range(_MOST_STEPS):
        chances = logistic(scaled @ weights)
        gradient = scaled.T @ (chances - won) + _RIDGE * weights
        hessian = (scaled.T * (chances * (1 - chances))) @ scaled + _RIDGE * np.eye(len(weights))
        step = np.linalg.solve(hessian, gradient)
        before = loss(weights)
        while np.abs(step).max() > 1e-3 and loss(weights - step) > before:  # from a far guess, a whole step overshoots
            step /= 2
        weights -= step
        if np.abs(step).max() < 1e-9:
            break
    return np.asarray(weights / spread)
