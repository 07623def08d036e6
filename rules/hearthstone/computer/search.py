"""A beam search over the moves of one turn."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from operator import attrgetter, itemgetter

from rules.game import Seat
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.threat import life, swings
from rules.hearthstone.moves import Move
from rules.hearthstone.state import Side, State
from rules.hearthstone.view import SideView

_LONGEST_LINE = 20
_USUAL_CARDS = 3
_TRAITS = attrgetter("card", "attack", "health", "keywords", "attacks_made", "just_arrived", "frozen", "silenced")


@dataclass(frozen=True, slots=True)
class Effort:
    """At most `width` lines are followed at each step, and fewer if that would take more than `moves` in all."""

    width: int
    moves: int

    def scaled(self, share: float) -> "Effort":
        return Effort(self.width, round(self.moves * share))


def share_of_effort(side: SideView) -> float:
    """Each action leaves less to plan. Counting them bounds a whole turn, though nothing is remembered."""
    attacks = sum(each.model.attacks_made for each in (side.hero, *side.board))
    return 2 / (2 + side.tally.cards_this_turn + side.tally.powers_this_turn + attacks)


def ranked_lines(
    ahead: Lookahead, effort: Effort, worth: Callable[[Line], float], prospects: Callable[[Side, float], float]
) -> list[Line]:
    """The lines that were tried, the best first. One of them ends the turn now, unless a pick is owed.

    `worth` is of ending the turn after a line. `prospects` is what going on may add, given the mover and that worth.
    """
    worths: dict[tuple[Move, ...], float] = {}

    def known_worth(line: Line) -> float:
        if line.moves not in worths:
            worths[line.moves] = worth(line)
        return worths[line.moves]

    def promise(line: Line) -> float:
        return (so_far := known_worth(line)) + prospects(line.states[0].sides[ahead.seat], so_far)

    lines = [] if ahead.start.states[0].pending else [ahead.start]
    lines += explore(ahead, effort, ahead.choices, promise)
    return sorted(lines, key=known_worth, reverse=True)


def explore(
    ahead: Lookahead, effort: Effort, choices: Callable[[Line], Iterable[Move]], promise: Callable[[Line], float]
) -> Iterator[Line]:
    """Lines to different positions, the shortest first. Every first move is tried, however small the effort."""
    limit = ahead.spent + effort.moves
    side = ahead.start.states[0].sides[ahead.seat]
    likely_steps = len(swings(side)) + min(len(side.hand), _USUAL_CARDS) + 1
    seen: set[Hashable] = set()
    beam = [ahead.start]
    for step in range(_LONGEST_LINE):
        allowance = ahead.spent + (limit - ahead.spent) / max(2, likely_steps - step)
        reached: list[tuple[float, Line]] = []
        for line in beam:
            for move in choices(line):
                longer = ahead.extended(line, move)
                if (key := (longer.mana_at_draw, *map(_gist, longer.states))) not in seen:
                    seen.add(key)
                    yield longer
                    reached.append((promise(longer), longer))
                if step and ahead.spent >= limit:
                    return
            if reached and ahead.spent >= allowance:
                break
        reached.sort(key=itemgetter(0), reverse=True)
        beam = _varied([line for _, line in reached], ahead.seat)[: effort.width]


def _varied(lines: list[Line], seat: Seat) -> list[Line]:
    """Holds back lines that have played the same cards as better ones, or one card's targets would fill the beam."""
    alike: Counter[Hashable] = Counter()
    places = []
    for place, line in enumerate(lines):
        hand = tuple(line.states[0].sides[seat].hand)
        places.append((place + 1) * (1 + alike[hand]) ** 2)
        alike[hand] += 1
    return [line for _, line in sorted(zip(places, lines, strict=True), key=itemgetter(0))]


def _gist(state: State) -> Hashable:
    """Equal for positions that differ only by the order in which the same things were done."""
    return _gist_of(state.sides[0]), _gist_of(state.sides[1])


def _gist_of(side: Side) -> Hashable:
    characters = sorted([(_TRAITS(each), len(each.buffs)) for each in (side.hero, *side.board)])
    weapon = side.weapon and (side.weapon.card, side.weapon.attack, side.weapon.durability)
    hand = tuple([(held.card, held.attack, held.discount, held.cost) for held in side.hand])
    mana = side.mana.available, side.mana.crystals
    lasting = len(side.secrets), len(side.riders), len(side.permanents), side.quest and side.quest.progress
    return tuple(characters), hand, len(side.deck), life(side), weapon, mana, side.power, side.power_used, lasting
