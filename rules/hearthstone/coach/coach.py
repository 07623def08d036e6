"""Weighs a few moves as the master does, each with the best way to go on from it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from rules.coach.coach import Candidate, Coach
from rules.hearthstone.coach import master, race, reasons
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.coach.openings import cautious_chances, keeping_quests
from rules.hearthstone.coach.plans import judged_lines
from rules.hearthstone.coach.race import Contender
from rules.hearthstone.computer import lethal
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.search import Effort
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.moves import Move, Mulligan
from rules.hearthstone.state import State
from rules.hearthstone.view import View
from rules.rng import Rng

_SHOWN = 3
_SEQUELS = 2
"""The ways to go on from each move that are played out."""
_FOR_PLANS = Effort(10, 900)
"""Less than the master's, since each move that is weighed has a search of its own."""
_DEALS = 12
_PROVING_DEALS = 200
"""A line with a draw or a roll in it is taken to need no luck if it wins in so many."""
_PROVED_LINES = 6
_MULLIGAN_DEALS = 32
_DOUBT = 0.001
"""Only a win that needs no luck has the chance 1."""


class HearthstoneCoach(Coach[View, Move]):
    """For the mulligan, picks, plays, attacks and the end of a turn."""

    judge = JUDGE

    def candidates(self, view: View, rng: Rng, also: Sequence[Move] = ()) -> list[Candidate[Move]]:
        weighed = _Turn(view, rng).candidates(also) if view.turn else _mulligans(view, rng, also)
        return sorted(weighed, key=lambda candidate: -candidate.chance)


def _mulligans(view: View, rng: Rng, also: Sequence[Move]) -> list[Candidate[Move]]:
    chances = cautious_chances(view, _MULLIGAN_DEALS, rng)
    moves = [*list(chances)[:_SHOWN], *[move for move in also if isinstance(move, Mulligan)]]
    return [
        Candidate(move, max(_DOUBT, chances[keeping_quests(view, move)]), reasons.for_mulligan(view, move))
        for move in dict.fromkeys(moves)
    ]


class _Turn:
    """One decision in the viewer's turn."""

    def __init__(self, view: View, rng: Rng) -> None:
        self.view, self.rng = view, rng
        self.ahead = Lookahead(view, Taste(), master.DEALS, rng)

    def candidates(self, also: Sequence[Move]) -> list[Candidate[Move]]:
        wins = self._wins(self.ahead)
        lines = [*wins, *judged_lines(self.ahead, _FOR_PLANS, JUDGE.chance_in)]
        best = race.contenders(self.view, self.ahead, lines)
        firsts = dict.fromkeys(line.first for line in (*wins, *(each.line for each in best), *lines))
        firsts |= dict.fromkeys(self.ahead.choices(self.ahead.start))  # Even if two of them come to the same.
        reordered = islice(self._other_starts(wins[0] if wins else best[0].line), _SHOWN if wins else 1)
        moves = [*list(firsts)[:_SHOWN], *reordered, *also]
        may_win = bool(wins) or self._is_won(best[0].line)
        sequels = [self._sequels(move, best, may_win=may_win) for move in dict.fromkeys(moves)]
        open_ended = [each for found in sequels for each in found if not self._is_won(each.line)]
        race.play_out(self.view, open_ended, _DEALS, self.rng)
        return [self._candidate(plan) for plan in race.ranked([race.ranked(found)[0] for found in sequels])]

    def _candidate(self, plan: Contender) -> Candidate[Move]:
        is_won = self._is_won(plan.line)
        chance = 1.0 if is_won else min(max(plan.chance, _DOUBT), 1 - _DOUBT)
        return Candidate(plan.line.first, chance, reasons.for_line(self.view, plan.line, is_won=is_won))

    def _other_starts(self, line: Line) -> Iterator[Move]:
        """A line's later moves that could come first. A search keeps one order of the same moves, so it hides them."""
        choices = {race.deeds_of(self.view, (move,))[0]: move for move in self.ahead.choices(self.ahead.start)}
        later = (choices.get(deed) for deed in race.deeds_of(self.view, line.moves)[1:])
        return (move for move in later if move is not None and move != line.first)

    def _sequels(self, move: Move, known: list[Contender], *, may_win: bool) -> list[Contender]:
        """The best lines that begin with a move."""
        view, ahead = self.view, self.ahead
        if move == END_TURN:
            return race.contenders(view, ahead, [ahead.start])
        onward = ahead.going_on_from(ahead.extended(ahead.start, move))
        if self._is_won(onward.start):
            return race.contenders(view, ahead, [onward.start])
        wins = self._wins(onward) if may_win else []
        if wins and self._is_won(wins[0]):
            return race.contenders(view, ahead, wins)
        lines = [*wins, *[each.line for each in known if each.line.first == move][:1]]
        lines += [line for line in judged_lines(onward, _FOR_PLANS, JUDGE.chance_in) if line not in lines]
        return race.contenders(view, ahead, lines)[:_SEQUELS]

    def _wins(self, ahead: Lookahead) -> list[Line]:
        """The likeliest win, if there is any."""
        found = lethal.winning_lines(ahead, lethal.THOROUGH)
        for line in found[:_PROVED_LINES]:
            if self._is_won(line):
                return [line]
        return found[:1]

    def _is_won(self, line: Line) -> bool:
        def wins_in(states: Iterable[State]) -> bool:
            return all(state.winners == (self.ahead.seat,) for state in states)

        return wins_in(line.states) and (line.is_sure or wins_in(self._proving.in_every_deal(line.moves)))

    @cached_property
    def _proving(self) -> Lookahead:
        return Lookahead(self.view, Taste(), _PROVING_DEALS, Rng.seeded("proof"))
