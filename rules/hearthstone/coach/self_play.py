"""The turns of the matches that the judge is fitted to."""

from rules.hearthstone.cards import LIBRARY
from rules.hearthstone.computer import mulligan
from rules.hearthstone.computer.playout import MOODS, play_turn
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.state import State
from rules.hearthstone.viewing import view_of
from rules.rng import Rng


def play_on(state: State, rng: Rng) -> None:
    """Both mulligans, or one turn."""
    if state.turn:
        play_turn(state, rng.choice(MOODS))
        return
    for seat in (0, 1):
        make_move(state, LIBRARY, seat, mulligan.by_curve(view_of(state, seat)))
