"""Picks the best of some lines. The judge glances at each, and the close ones meet deal after deal until one leads."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from math import inf, sqrt
from operator import itemgetter

from rules.hearthstone.coach.forecast import after_a_round, at_a_glance
from rules.hearthstone.coach.plans import leaning
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.moves import Attack, Move, Play
from rules.hearthstone.view import View
from rules.rng import Rng

_GLANCED = 16
_OF_SAME_CARDS = 3
_GLANCE = 4
"""A glance tells as much as so many playouts."""
_STARTERS = 7
_HEATS = 12
_DEALS = 3
_DECIDED = 0.025
"""So near to a sure result, one heat is enough."""

# These are in log odds.
_FIRST_DOUBT = 0.5
"""How far behind a line may be at a glance, and still start."""
_DOUBT = 0.75
"""The same after a heat, over the square root of the evidence."""


@dataclass(slots=True)
class Contender:
    """A line with the evidence for it so far."""

    line: Line
    leaning: float
    deeds: tuple[Hashable, ...]
    glance: float
    playouts: list[float] = field(default_factory=list)

    @property
    def chance(self) -> float:
        return (_GLANCE * self.glance + sum(self.playouts)) / (_GLANCE + len(self.playouts))


def contenders(view: View, ahead: Lookahead, lines: list[Line], playouts: float = inf) -> list[Contender]:
    """Of lines that come best first, the first few different plans, and fewer for a race of few `playouts`.

    The best at a glance comes first.
    """
    most = min(_GLANCED, 2 + playouts / (2 * _DEALS))
    plans: set[Hashable] = set()
    found: list[Contender] = []
    for line in lines:
        deeds = deeds_of(view, line.moves)
        # A line that only leaves out a minion's free attack on the hero is no other plan.
        plan = frozenset(Counter(deed for deed in deeds if not _is_free_attack(view, deed)).items())
        if plan not in plans:
            plans.add(plan)
            found.append(Contender(line, leaning(ahead, line), deeds, at_a_glance(ahead, line)))
        if len(found) >= most:
            break
    return ranked(found)


def winner(view: View, entries: list[Contender], playouts: float, rng: Rng) -> Contender:
    """Of `contenders`, in about so many playouts.

    The race ends sooner once the leader's first move is a part of every line that is left.
    """
    racing = _varied(_within(entries, _FIRST_DOUBT))[: min(_STARTERS, 1 + int(playouts / (4 * _DEALS)))]
    for heat in range(_HEATS):
        leader = racing[0]
        if all(
            leader.deeds[:1] == each.deeds[:1] or (leader.deeds and leader.deeds[0] in each.deeds) for each in racing
        ):
            break
        if heat and (playouts <= 0 or not _DECIDED < leader.chance < 1 - _DECIDED):
            break
        play_out(view, racing, _DEALS, rng)
        playouts -= len(racing) * _DEALS
        racing = _within(racing, _DOUBT / sqrt(_GLANCE + len(leader.playouts)))
    return racing[0]


def play_out(view: View, racing: list[Contender], deals: int, rng: Rng) -> None:
    """Add the evidence of some new deals, the same for all."""
    for each, chances in zip(racing, after_a_round(view, [each.line for each in racing], deals, rng), strict=True):
        each.playouts += chances


def ranked(racing: list[Contender]) -> list[Contender]:
    """The best first."""
    return [each for _, each in _standings(racing)]


def _within(racing: list[Contender], gap: float) -> list[Contender]:
    standings = _standings(racing)
    return [each for standing, each in standings if standing >= standings[0][0] - gap]


def _standings(racing: list[Contender]) -> list[tuple[float, Contender]]:
    """Roughly in log odds, so that a match that is all but decided is still played with care."""
    best = max(each.chance for each in racing)
    slope = max(best * (1 - best), 1e-9)
    standings = [((each.chance - best) / slope + each.leaning, each) for each in racing]
    return sorted(standings, key=itemgetter(0), reverse=True)


def _varied(racing: list[Contender]) -> list[Contender]:
    """Holds back all but a few ways to play the same cards."""
    alike: Counter[Hashable] = Counter()
    early: list[Contender] = []
    late: list[Contender] = []
    for each in racing:
        hand = tuple(each.line.states[0].sides[each.line.states[0].active].hand)
        alike[hand] += 1
        (early if alike[hand] <= _OF_SAME_CARDS else late).append(each)
    return early + late


def deeds_of(view: View, moves: Iterable[Move]) -> tuple[Hashable, ...]:
    """A line's moves with cards named by key, so that those of two lines can be compared."""
    hand = [card.card for card in view.hand]
    return tuple(
        (hand.pop(move.card), move.target, move.option) if isinstance(move, Play) and move.card < len(hand) else move
        for move in moves
    )


def _is_free_attack(view: View, deed: Hashable) -> bool:
    return isinstance(deed, Attack) and deed.target == 1 - view.active and deed.attacker != view.active
