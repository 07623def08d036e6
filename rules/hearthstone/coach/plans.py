"""The expert's search over a turn, led by the judge."""

from math import log

from rules.hearthstone.cards import CARDS
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.computer.judgement import outlook
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.planning import ended, usable_mana
from rules.hearthstone.computer.search import Effort, explore
from rules.hearthstone.computer.threat import swings
from rules.hearthstone.moves import Move
from rules.hearthstone.state import State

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


def judged_lines(ahead: Lookahead, effort: Effort) -> list[Line]:
    """The lines that were tried, the best first. One of them ends the turn now, unless a pick is owed."""
    worths: dict[tuple[Move, ...], float] = {}

    def worth(line: Line) -> float:
        if line.moves not in worths:
            ends = ended(ahead, line)
            chance = sum([JUDGE.chance_in(state, ahead.seat) for state, _ in ends]) / len(ends)
            worths[line.moves] = log((chance + _DOUBT) / (1 - chance + _DOUBT)) + _leaning(ahead, line, ends)
        return worths[line.moves]

    def promise(line: Line) -> float:
        side = line.states[0].sides[ahead.seat]
        return worth(line) + _UNSPENT_MANA * usable_mana(side) + _UNSPENT_ATTACK * sum(swings(side))

    lines = [] if ahead.start.states[0].pending else [ahead.start]
    lines += explore(ahead, effort, ahead.choices, promise)
    return sorted(lines, key=worth, reverse=True)


def leaning(ahead: Lookahead, line: Line) -> float:
    """What speaks for a line besides the judge's word, in log odds."""
    return _leaning(ahead, line, ended(ahead, line))


def _leaning(ahead: Lookahead, line: Line, ends: list[tuple[State, float]]) -> float:
    experts = sum([outlook(state, ahead.seat, ahead.taste, extra) for state, extra in ends]) / len(ends)
    side = line.states[0].sides[ahead.seat]
    holds_quest = not side.quest and any(CARDS[held.card].goal for held in side.hand)
    return _EXPERT * experts - _MOVE * len(line.moves) - _UNSTARTED_QUEST * holds_quest
