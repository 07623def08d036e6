"""A seat's chance to win, from figures that its view gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from math import log, tanh
from operator import mul
from typing import Any, ClassVar, Generic

from msgspec import json

from rules.game import AnyGame, Level, Seat, V
from rules.options import Options
from rules.rng import Rng


@dataclass(frozen=True, slots=True)
class SelfPlay:
    """Matches of one kind between computers: `fitted` many to fit a judge to, and `held_out` others to test it on."""

    levels: tuple[Level, ...]
    fitted: int
    held_out: int
    options: Options = field(default_factory=dict)
    playout: Callable[[Any, Rng], None] | None = None
    """Plays a state on to its next turn, in place of the `levels`, where those are too slow for so many matches."""


class Judge(ABC, Generic[V]):
    """`turnkeeper fit GAME` writes its weights into `package`."""

    package: ClassVar[str]
    names: ClassVar[tuple[str, ...]]
    """One for each feature."""
    self_play: ClassVar[tuple[SelfPlay, ...]]
    trace: ClassVar[float] = 1.0
    """The λ of TD(λ). Under 1, a position is fitted in part to the chances of those after it, which hold less luck."""

    @abstractmethod
    def features(self, view: V) -> Sequence[float]:
        """Of a seat's view of a match that is not over."""

    def features_in(self, game: AnyGame, state: Any, seats: Iterable[Seat]) -> Sequence[Sequence[float]]:
        """The `features` of each seat's view. A judge that is fitted to very many may have a quicker way to them."""
        return [self.features(game.view(state, seat)) for seat in seats]

    @property
    @abstractmethod
    def file(self) -> Traversable:
        """Where the weights are."""

    @abstractmethod
    def log_odds(self, features: Sequence[float]) -> float:
        """That the seat with these features wins."""

    def chance(self, view: V) -> float:
        """That the viewer is among the winners, in a match that is not over."""
        return logistic(self.log_odds(self.features(view)))


class LinearJudge(Judge[V]):
    """A logistic regression, with a weight for each name. An intercept is a feature that is always 1."""

    @property
    def file(self) -> Traversable:
        return files(self.package) / "judge.json"

    @cached_property
    def weights(self) -> tuple[float, ...]:
        named = json.decode(self.file.read_bytes(), type=dict[str, float])
        return tuple(named[name] for name in self.names)

    def log_odds(self, features: Sequence[float]) -> float:
        return float(sum(map(mul, self.weights, features)))


def logistic(log_odds: float) -> float:
    """The chance that has these log odds. Written with `tanh`, which cannot overflow."""
    return (1 + tanh(log_odds / 2)) / 2


def log_odds_of(chance: float, doubt: float) -> float:
    """The inverse of `logistic`, for a chance that is first brought within `doubt` of neither end."""
    chance = min(max(chance, doubt), 1 - doubt)
    return log(chance / (1 - chance))


AnyJudge = Judge[Any]
