"""Tries moves out without knowing the secrets.

A line is played in a single imagined deal for as long as nothing hidden bears on it. From the first roll, draw or
risk of a Secret, it is played in every deal alike, so no plan can lean on one lucky guess.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from typing import NamedTuple

from rules.hearthstone.cards import CARDS, LIBRARY
from rules.hearthstone.computer.judgement import Taste, outlook
from rules.hearthstone.engine.legal import END_TURN, legal_moves
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.imagining import imagine
from rules.hearthstone.moves import EndTurn, Move, Pick, Play
from rules.hearthstone.state import State
from rules.hearthstone.view import View
from rules.refusal import Refusal
from rules.rng import Rng

_EVENTS_OF_A_MOVE = 12
"""A long chain, such as Yogg-Saron's, counts as a move more for every so many of its events."""


class Line(NamedTuple):
    """Some moves of a turn, and where they lead in each deal."""

    moves: tuple[Move, ...]
    states: tuple[State, ...]
    mana_at_draw: int = 0
    """What was left to play the first new card with."""

    @property
    def is_sure(self) -> bool:
        return len(self.states) == 1

    @property
    def first(self) -> Move:
        return self.moves[0] if self.moves else END_TURN


class Lookahead:
    """Imagined deals for one view of the active player. `spent` counts the moves made in them."""

    def __init__(
        self, view: View, taste: Taste, deals: int, rng: Rng, guess: Callable[[View, Rng], State] = imagine
    ) -> None:
        self.seat = view.active
        self.taste = taste
        self.spent = 0
        foe = view.sides[1 - view.active]
        self.enemies = {each.id for each in (foe.hero, *foe.board)}
        deal = tuple(guess(view, rng) for _ in range(deals))
        self.start = Line((), deal[:1])
        self._lines: dict[tuple[Move, ...], Line] = {}
        self._spread: dict[tuple[Move, ...], tuple[State, ...]] = {(): deal}

    def going_on_from(self, line: Line) -> "Lookahead":
        """The same deals, for a search that takes these moves as made."""
        twin = copy(self)
        twin.start = line
        return twin

    def choices(self, line: Line) -> Iterator[Move]:
        """The ways to go on, without those that repeat another or play a card which only some deals hold."""
        states = [state for state in line.states if state.winners is None]
        if not states:
            return
        side = states[0].sides[self.seat]
        hands = [state.sides[self.seat].hand for state in states]
        places = {
            place
            for place, held in enumerate(side.hand)
            if side.hand.index(held) == place and all(hand[place : place + 1] == [held] for hand in hands)
        }
        has_aura = any(CARDS[each.card].minds_neighbours and CARDS[each.card].auras for each in side.board)
        for move in legal_moves(states[0], CARDS, self.seat):
            if not isinstance(move, Play):
                if not isinstance(move, EndTurn):
                    yield move
            elif move.card in places and (
                move.slot in (None, len(side.board)) or has_aura or CARDS[side.hand[move.card].card].minds_neighbours
            ):
                yield move

    def extended(self, line: Line, move: Move) -> Line:
        """The line with one more move."""
        moves = (*line.moves, move)
        if moves not in self._lines:
            self._lines[moves] = self._extended(line, move)
        return self._lines[moves]

    def spread(self, line: Line) -> Line:
        """The line as it goes in every deal."""
        return line._replace(states=self.in_every_deal(line.moves)) if line.is_sure else line

    def replayed(self, line: Line) -> Line:
        """A line that was found in other deals, as it goes in these."""
        twin = self.start
        for move in line.moves:
            twin = self.extended(twin, move)
        return twin

    def after(self, state: State, move: Move) -> State:
        """Where the active player's move leads. In a deal where it has become illegal, nothing happens."""
        after = self._moved(state, move)
        # The options differ from deal to deal, and will be seen before the pick, so it is no part of a line.
        # Each pick is settled before the next: Galvadon's five would else make 243 lines.
        while after.pending:
            picks = [self._moved(after, Pick(option)) for option in range(len(after.pending.options))]
            best = max if after.active == self.seat else min
            after = best(picks, key=lambda picked: outlook(picked, self.seat, self.taste))
        return after

    def _moved(self, state: State, move: Move) -> State:
        self.spent += 1
        after = state.copy()
        with suppress(Refusal):
            self.spent += len(make_move(after, LIBRARY, after.active, move)) // _EVENTS_OF_A_MOVE
        return after

    def _extended(self, line: Line, move: Move) -> Line:
        before = line.states[0]
        state = self.after(before, move)
        side = state.sides[self.seat]
        drew = len(side.deck) < len(before.sides[self.seat].deck)
        is_sure = line.is_sure and not (drew or rolled(before, state) or before.sides[1 - self.seat].secrets)
        others = () if is_sure else self.spread(line).states[1:]
        return Line(
            (*line.moves, move),
            (state, *[self.after(other, move) for other in others]),
            line.mana_at_draw or drew * side.mana.available,
        )

    def in_every_deal(self, moves: tuple[Move, ...]) -> tuple[State, ...]:
        """Where some moves lead in each deal."""
        if moves not in self._spread:
            self._spread[moves] = tuple(self.after(state, moves[-1]) for state in self.in_every_deal(moves[:-1]))
        return self._spread[moves]


def rolled(before: State, after: State) -> bool:
    """Whether chance had a say between two states."""
    return after.rng.used != before.rng.used
