"""The samples of many matches as arrays, and what TD(λ) fits each one to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cli.self_play import Sample

Array = NDArray[np.floating[Any]]

LAST = -1


@dataclass(frozen=True)
class Positions:
    """A row for each seat's view of each position. `following` has the row of that seat's next, or `LAST`."""

    figures: Array
    codes: NDArray[np.int32]
    won: Array
    following: NDArray[np.intp]
    matches: int

    @classmethod
    def of(cls, matches: Iterable[tuple[Sequence[Sample], int]], slots: int) -> Self:
        """From each match's samples and its number of seats. The last `slots` features are codes of pieces."""
        figures, codes, following = [], [], []
        won: list[bool] = []
        for samples, seats in matches:
            features = np.array([each.features for each in samples], dtype=float)
            count = features.shape[1] - slots
            # A network takes millions of rows, and is too coarse to miss the digits.
            figures.append(features[:, :count].astype(np.float16 if slots else float))
            codes.append(features[:, count:].astype(np.int32))
            following += [*range(len(won) + seats, len(won) + len(samples)), *[LAST] * seats]
            won += [each.won for each in samples]
        results = np.array(won, dtype=float)
        return cls(np.concatenate(figures), np.concatenate(codes), results, np.array(following), len(codes))


def targets_of(chances: Array, won: Array, following: NDArray[np.intp], trace: float) -> Array:
    """Each row's λ-return: a blend of the chances of the rows that follow it, and of the result."""
    preceding = np.full(len(won), LAST)
    preceding[following[following != LAST]] = np.flatnonzero(following != LAST)
    targets, rows = won.copy(), np.flatnonzero(following == LAST)
    while len(rows := rows[preceding[rows] != LAST]):
        targets[preceding[rows]] = (1 - trace) * chances[rows] + trace * targets[rows]
        rows = preceding[rows]
    return targets


def logistic(log_odds: Array) -> Array:
    """`rules.coach.judge.logistic`, for a whole array."""
    return np.asarray((1 + np.tanh(log_odds / 2)) / 2)
