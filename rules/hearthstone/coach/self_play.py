"""The turns of the matches that the judge is fitted to."""

from rules.hearthstone.cards import LIBRARY
from rules.hearthstone.coach.plans import Chance, judged_lines
from rules.hearthstone.computer import lethal, mulligan
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Lookahead
from rules.hearthstone.computer.playout import MOODS, act, play_turn
from rules.hearthstone.computer.search import Effort
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.state import State
from rules.hearthstone.viewing import view_of
from rules.rng import Rng

_FOR_LETHAL = Effort(3, 40)
_FOR_PLANS = Effort(3, 150)
_MOST_PLANS = 8


def play_on(state: State, rng: Rng) -> None:
    """Both mulligans, or one turn."""
    if state.turn:
        play_turn(state, rng.choice(MOODS))
        return
    for seat in (0, 1):
        make_move(state, LIBRARY, seat, mulligan.by_curve(view_of(state, seat)))


def search_on(state: State, rng: Rng, chance_in: Chance) -> None:
    """Like `play_on`, by a narrow search that a judge leads. It plans anew only when it learns something."""
    if not state.turn:
        play_on(state, rng)
        return
    turn, seat = state.turn, state.active
    for _ in range(_MOST_PLANS):
        ahead = Lookahead(view_of(state, seat), Taste(), 1, rng)
        lines = lethal.winning_lines(ahead, _FOR_LETHAL) or judged_lines(ahead, _FOR_PLANS, chance_in)
        unknown = _unknown(state)
        for move in (*lines[0].moves, END_TURN):
            act(state, move)
            if state.winners is not None or state.turn != turn:
                return
            if _unknown(state) != unknown:
                break
    play_turn(state)


def _unknown(state: State) -> tuple[int, ...]:
    """It changes with a roll, a draw, or a Secret that is revealed."""
    return state.rng.used, len(state.sides[state.active].deck), len(state.sides[1 - state.active].secrets)
