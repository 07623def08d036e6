"""Looks for a win in this turn. The steps to one may look poor in themselves, so it has a search of its own."""

from collections.abc import Iterator
from functools import partial

from rules.hearthstone.cards import CARDS
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.search import Effort, explore
from rules.hearthstone.computer.threat import guards, life, swings
from rules.hearthstone.computer.worth import own_cost
from rules.hearthstone.engine.stats import spell_damage
from rules.hearthstone.keywords import CHARGE, DIVINE_SHIELD
from rules.hearthstone.moves import Attack, Move, Play
from rules.hearthstone.state import Side, State

THOROUGH = Effort(24, 1400)
_NOT_YET_PLAYED = 0.9
_SPARE_MANA = 0.3
_DOUBT = 0.5
"""Chance is best left to the last, when the rest of the line is safely played."""


def winning_lines(ahead: Lookahead, effort: Effort) -> list[Line]:
    """A sure win; or else the lines that win in some deals, the likeliest first."""
    if _is_out_of_reach(ahead.start.states[0]):
        return []

    def wins(line: Line) -> int:
        return sum(state.winners == (ahead.seat,) for state in line.states)

    found = []
    for line in explore(ahead, effort, partial(_choices, ahead), partial(_promise, _reach_of_cards(ahead))):
        if wins(line):
            if line.is_sure:
                return [line]
            found.append(line)
    return sorted(found, key=wins, reverse=True)


def _is_out_of_reach(state: State) -> bool:
    """By a generous guess, which spares the search in the first turns and with an empty hand."""
    side, foe = state.sides[state.active], state.sides[1 - state.active]
    cards = len(side.hand) + bool(state.pending)
    stats = sum(minion.attack + minion.health for minion in side.board)
    return life(foe) > sum(swings(side)) + side.tally.cthun_bonus + 8 + min(cards, 2) * (
        stats + 1.5 * side.mana.available
    )


def _choices(ahead: Lookahead, line: Line) -> Iterator[Move]:
    """Minions are attacked only where they stand in the way."""
    foe = line.states[0].sides[1 - ahead.seat]
    targets = {foe.hero.id, *(guard.id for guard in guards(foe))}
    return (move for move in ahead.choices(line) if not isinstance(move, Attack) or move.target in targets)


def _reach_of_cards(ahead: Lookahead) -> dict[str, float]:
    """How much nearer each card brings the win, if it is played now in the best way."""
    state = ahead.start.states[0]
    hand, before = state.sides[ahead.seat].hand, _surplus(state)
    reach: dict[str, float] = {}
    for move in ahead.choices(ahead.start):
        if isinstance(move, Play):
            key = hand[move.card].card
            reach[key] = max(reach.get(key, 0), _surplus(ahead.extended(ahead.start, move).states[0]) - before)
    return reach


def _promise(reach: dict[str, float], line: Line) -> float:
    worths = [_surplus(state) + _in_hand(reach, state.sides[state.active]) for state in line.states]
    return sum(worths) / len(worths) - _DOUBT * (not line.is_sure)


def _surplus(state: State) -> float:
    """The attacks that are left, less what they must get through."""
    side, foe = state.sides[state.active], state.sides[1 - state.active]
    wall = sum([1 + guard.health + 2 * (DIVINE_SHIELD in guard.keywords) for guard in guards(foe)])
    # An attack still to come is worth a little more than its damage, since a card may yet add to it.
    return sum([attack + 0.1 for attack in swings(side)]) - wall - life(foe)


def _in_hand(reach: dict[str, float], side: Side) -> float:
    """The damage of the cards that do most for their cost, as far as the mana goes."""
    boost = sum([spell_damage(CARDS, minion) for minion in side.board])
    offers = []
    for held in side.hand:
        card = CARDS[held.card]
        damage = reach.get(held.card) or (card.printed.attack + held.attack) * (CHARGE in card.keywords)
        if damage:
            offers.append((damage + boost * card.is_spell, own_cost(held)))
    mana, total = side.mana.available, 0.0
    for damage, cost in sorted(offers, key=lambda offer: offer[1] / offer[0]):
        if cost <= mana:
            mana, total = mana - cost, total + damage
    return _NOT_YET_PLAYED * total + _SPARE_MANA * mana
