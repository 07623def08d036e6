"""The expert's search over a turn, led by the judge."""

from collections.abc import Callable

from rules.coach.judge import log_odds_of
from rules.game import Seat
from rules.hearthstone.cards import CARDS
from rules.hearthstone.computer.judgement import outlook
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.planning import ended, usable_mana
from rules.hearthstone.computer.search import Effort, ranked_lines
from rules.hearthstone.computer.threat import swings
from rules.hearthstone.state import Side, State

Chance = Callable[[State, Seat], float]

_DOUBT = 1e-5

# These are in log odds.
_EXPERT = 0.4
"""Times the expert's outlook. It is the worse guide, but errs elsewhere, and knows moves that no playout makes."""
_MOVE = 0.01
"""What a move must gain, so that nothing pointless is done."""
_UNSTARTED_QUEST = 0.5
"""A Quest pays off beyond the playouts' reach."""
_UNSPENT_MANA = 0.07
_UNSPENT_ATTACK = 0.025


def judged_lines(ahead: Lookahead, effort: Effort, chance_in: Chance) -> list[Line]:
    """`ranked_lines`, by a judge's word and their `leaning`."""

    def worth(line: Line) -> float:
        ends = ended(ahead, line)
        chance = sum([chance_in(state, ahead.seat) for state, _ in ends]) / len(ends)
        return log_odds_of(chance, _DOUBT) + _leaning(ahead, line, ends)

    def prospects(side: Side, _so_far: float) -> float:
        return _UNSPENT_MANA * usable_mana(side) + _UNSPENT_ATTACK * sum(swings(side))

    return ranked_lines(ahead, effort, worth, prospects)


def leaning(ahead: Lookahead, line: Line) -> float:
    """What speaks for a line besides the judge's word, in log odds."""
    return _leaning(ahead, line, ended(ahead, line))


def _leaning(ahead: Lookahead, line: Line, ends: list[tuple[State, float]]) -> float:
    experts = sum([outlook(state, ahead.seat, ahead.taste, extra) for state, extra in ends]) / len(ends)
    side = line.states[0].sides[ahead.seat]
    holds_quest = not side.quest and any(CARDS[held.card].goal for held in side.hand)
    return _EXPERT * experts - _MOVE * len(line.moves) - _UNSTARTED_QUEST * holds_quest
