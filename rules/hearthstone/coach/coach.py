"""Weighs a few moves as the master does, each with the best way to go on from it."""

from collections.abc import Sequence

from rules.coach.coach import Candidate, Coach
from rules.hearthstone.coach import master, race, reasons
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.coach.openings import keeping_quests, mulligan_chances
from rules.hearthstone.coach.plans import judged_lines
from rules.hearthstone.coach.race import Contender
from rules.hearthstone.computer import lethal
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.moves import Move, Mulligan
from rules.hearthstone.view import View
from rules.rng import Rng

_SHOWN = 3
_SEQUELS = 2
"""The ways to go on from each move that are played out."""
_DEALS = 12
_MULLIGAN_DEALS = 32
_CURVE = 3
_DEAR_CARD = 0.01
"""Comes off a mulligan's chance for each mana over the curve that it keeps. The judge overrates large minions."""
_DOUBT = 0.001
"""Only a win that needs no luck has the chance 1."""


class HearthstoneCoach(Coach[View, Move]):
    """For the mulligan, picks, plays, attacks and the end of a turn."""

    judge = JUDGE

    def candidates(self, view: View, rng: Rng, also: Sequence[Move] = ()) -> list[Candidate[Move]]:
        if not view.turn:
            return _mulligans(view, rng, [move for move in also if isinstance(move, Mulligan)])
        ahead = Lookahead(view, Taste(), master.DEALS, rng)
        wins = lethal.winning_lines(ahead, lethal.THOROUGH)
        best = race.contenders(view, ahead, [*wins[:1], *judged_lines(ahead, master.FOR_PLANS, JUDGE.chance_in)])
        firsts = [*(line.first for line in wins[:1]), *(each.line.first for each in best), *ahead.choices(ahead.start)]
        firsts += [] if view.pending else [END_TURN]
        moves = dict.fromkeys([*list(dict.fromkeys(firsts))[:_SHOWN], *also])
        may_win = bool(wins) or _is_won(ahead, best[0].line)
        sequels = {move: _sequels(view, ahead, move, best, may_win=may_win) for move in moves}
        open_ended = [each for found in sequels.values() for each in found if not _is_won(ahead, each.line)]
        race.play_out(view, open_ended, _DEALS, rng)
        plans = race.ranked([race.ranked(found)[0] for found in sequels.values()])
        weighed = [
            Candidate(plan.line.first, _chance(ahead, plan), reasons.for_line(view, plan.line)) for plan in plans
        ]
        return sorted(weighed, key=lambda candidate: -candidate.chance)


def _mulligans(view: View, rng: Rng, also: list[Mulligan]) -> list[Candidate[Move]]:
    chances = {
        move: max(_DOUBT, chance - _DEAR_CARD * _mana_over_curve(view, move))
        for move, chance in mulligan_chances(view, _MULLIGAN_DEALS, rng).items()
    }
    weighed: list[Candidate[Move]] = [
        Candidate(move, chances[keeping_quests(view, move)], reasons.for_mulligan(view, move))
        for move in dict.fromkeys([*sorted(chances, key=chances.__getitem__, reverse=True)[:_SHOWN], *also])
    ]
    return sorted(weighed, key=lambda candidate: -candidate.chance)


def _mana_over_curve(view: View, move: Mulligan) -> int:
    return sum(max(0, card.cost - _CURVE) for place, card in enumerate(view.hand) if place not in move.replace)


def _chance(ahead: Lookahead, plan: Contender) -> float:
    return 1.0 if _is_won(ahead, plan.line) else min(max(plan.chance, _DOUBT), 1 - _DOUBT)


def _sequels(view: View, ahead: Lookahead, move: Move, known: list[Contender], *, may_win: bool) -> list[Contender]:
    """The best lines that begin with a move. A search keeps one order of the same moves, so each needs its own."""
    if move == END_TURN:
        return race.contenders(view, ahead, [ahead.start])
    onward = ahead.going_on_from(ahead.extended(ahead.start, move))
    wins = [onward.start] if _is_won(ahead, onward.start) else []
    if may_win and not wins:
        wins = lethal.winning_lines(onward, lethal.THOROUGH)
    if wins and wins[0].is_sure:
        return race.contenders(view, ahead, wins[:1])
    lines = [*wins[:1], *[each.line for each in known if each.line.first == move][:1]]
    lines += [line for line in judged_lines(onward, master.FOR_PLANS, JUDGE.chance_in) if line not in lines]
    return race.contenders(view, ahead, lines)[:_SEQUELS]


def _is_won(ahead: Lookahead, line: Line) -> bool:
    return line.is_sure and line.states[0].winners == (ahead.seat,)
