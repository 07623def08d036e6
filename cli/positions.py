"""The samples of many matches as arrays, and what TD(λ) fits each one to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from cli.self_play import Sample
from rules.coach.pieces import Pieces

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
    def of(cls, matches: Iterable[tuple[Sequence[Sample], int]], pieces: Pieces | None) -> Self:
        """From each match's samples and its number of seats. `pieces` are those of a network."""
        figures, codes, following = [], [], []
        won: list[bool] = []
        # A network takes millions of rows, and is too coarse to miss the digits.
        slots, precision = (pieces.slots, np.float16) if pieces else (0, float)
        for samples, seats in matches:
            features = np.array([each.features for each in samples], dtype=float)
            count = features.shape[1] - slots
            figures.append(features[:, :count].astype(precision))
            codes.append(features[:, count:].astype(np.int32))
            following += [*range(len(won) + seats, len(won) + len(samples)), *[LAST] * seats]
            won += [each.won for each in samples]
        results = np.array(won, dtype=float)
        return cls(np.concatenate(figures), np.concatenate(codes), results, np.array(following), len(codes))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """The rows of each, one after another."""
        starts = accumulate((len(part.won) for part in parts[:-1]), initial=0)
        following = [
            np.where(part.following == LAST, LAST, part.following + start)
            for part, start in zip(parts, starts, strict=True)
        ]
        figures, codes, won = map(
            np.concatenate, zip(*[(each.figures, each.codes, each.won) for each in parts], strict=True)
        )
        return cls(figures, codes, won, np.concatenate(following), sum(part.matches for part in parts))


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
