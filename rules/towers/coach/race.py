"""The chance to win a plain race, in which each turn brings a wizard home or does not.

It knows what a sum of leads cannot: that a lead is worth little to a side whose rival moves first and needs one card.
"""

from functools import cache, lru_cache
from itertools import pairwise
from math import comb, prod
from typing import NamedTuple

USUAL_PACE = 1 / 3
"""About the share of turns that bring a wizard home."""
_ROUNDS = 24
"""Hardly any race is longer."""


class Runner(NamedTuple):
    """A side with wizards `out`. Its next turn brings one home with the chance `pace`, later ones at the usual pace."""

    out: int
    pace: float
    turns_this_round: int
    turns_a_round: int = 1

    def with_partner(self, later: "Runner") -> "Runner":
        """The team of this runner and one who moves after it."""
        return Runner(self.out + later.out, self.pace, self.turns_this_round + later.turns_this_round, 2)


@lru_cache(maxsize=1 << 12)
def winning(ours: Runner, *rivals: Runner) -> float:
    """That no rival finishes in an earlier round. One who finishes in the same round is beaten half the time."""
    return sum(map(prod, zip(_finishing(ours), *map(_behind, rivals), strict=True)))


@lru_cache(maxsize=1 << 11)
def _finishing(runner: Runner) -> tuple[float, ...]:
    """For each round from this one on, that the runner finishes in it."""
    return tuple([before - after for before, after in pairwise(_running(runner))])


@lru_cache(maxsize=1 << 11)
def _behind(runner: Runner) -> tuple[float, ...]:
    """For each round from this one on, that the runner loses to one who finishes in it."""
    return tuple([(before + after) / 2 for before, after in pairwise(_running(runner))])


def _running(runner: Runner) -> list[float]:
    """That the runner has not finished: now, and at the end of each round."""
    out, pace, this_round, a_round = runner
    needs = max(1, out)  # With all home, there is still a flask to fill.
    return [
        pace * _fewer(needs - 1, turns - 1) + (1 - pace) * _fewer(needs, turns - 1) if turns else 1
        for turns in (0, *range(this_round, this_round + _ROUNDS * a_round, a_round))
    ]


@cache
def _fewer(successes: int, turns: int) -> float:
    """That so many turns at the usual pace bring fewer than so many successes."""
    return sum(
        comb(turns, count) * USUAL_PACE**count * (1 - USUAL_PACE) ** (turns - count) for count in range(successes)
    )
