"""Finds the lines after which it is best to end the turn.

A line is judged once the engine has ended the turn, so that whatever lapses, dies or goes off by then has done so.
"""

from collections.abc import Iterator

from rules.hearthstone.cards import CARDS
from rules.hearthstone.computer.judgement import outlook, promised_turns
from rules.hearthstone.computer.lines import Line, Lookahead, rolled
from rules.hearthstone.computer.reply import after_reply
from rules.hearthstone.computer.search import Effort, ranked_lines
from rules.hearthstone.computer.threat import swings
from rules.hearthstone.computer.worth import own_cost
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.moves import Play
from rules.hearthstone.state import Side, State

_ACTION = 0.01
"""Of two lines to the same end the shorter wins, so nothing pointless is done. A card aimed at an enemy counts
twice, so a kindness that changes nothing stays at home."""
_MANA_AT_DRAW = 0.1
"""No line can count on an unseen card, yet it pays to draw first."""
_UNSPENT_MANA = 0.022
_UNSPENT_ATTACK = 0.008


def good_lines(ahead: Lookahead, effort: Effort) -> list[Line]:
    """`ranked_lines`, by the outlook."""

    def worth(line: Line) -> float:
        ends = [outlook(state, ahead.seat, ahead.taste, extra) for state, extra in ended(ahead, line)]
        return sum(ends) / len(ends)

    def prospects(side: Side, so_far: float) -> float:
        unspent = _UNSPENT_MANA * usable_mana(side) + _UNSPENT_ATTACK * sum(swings(side))
        # An outlook flattens toward its ends, and what is added to it must too.
        return ahead.taste.patience * unspent * (1 - abs(so_far)) ** 2

    return ranked_lines(ahead, effort, worth, prospects)


def worth_after_reply(ahead: Lookahead, line: Line) -> Iterator[float]:
    """For each deal, how the line looks before and after the enemy's attacks. Their cards may change either."""
    # Every line meets every deal, so that none gains by the card that one deal draws next.
    for state, extra in ended(ahead, ahead.spread(line)):
        yield outlook(state, ahead.seat, ahead.taste, extra)
        yield outlook(after_reply(ahead, state), ahead.seat, ahead.taste, extra)


def ended(ahead: Lookahead, line: Line) -> list[tuple[State, float]]:
    """Each deal after the turn, with the points that its position does not show."""
    ends = [ahead.after(state, END_TURN) for state in line.states]
    if line.is_sure and rolled(line.states[0], ends[0]):
        line = ahead.spread(line)
        ends += [ahead.after(state, END_TURN) for state in line.states[1:]]
    extra = _MANA_AT_DRAW * line.mana_at_draw + promised_turns(line.states[0], ahead.seat)
    for move in line.moves:
        extra -= _ACTION * (1 + (isinstance(move, Play) and move.target in ahead.enemies))
    return [(state, extra) for state in ends]


def usable_mana(side: Side) -> int:
    """The most that the costs of the hand and the hero power add up to, within the mana that is left."""
    sums = 1 if side.power_used else 1 | 1 << CARDS[side.power].printed.cost
    for held in side.hand:
        sums |= sums << own_cost(held)
    return (sums & (2 << side.mana.available) - 1).bit_length() - 1
