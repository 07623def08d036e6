"""The chance to win after a line: at a glance, or after a further round of playouts in guessed deals."""

from collections.abc import Sequence
from statistics import fmean

from rules.game import Seat
from rules.hearthstone.coach.guessing import guessed
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Line, Lookahead, rolled
from rules.hearthstone.computer.playout import MOODS, Mood, act, play_turn
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.state import State
from rules.hearthstone.view import View
from rules.rng import Rng

_SHARES = (0.45, 0.2, 0.35)
"""Of the judge's word as the turn ends, after the opponent's, and after the viewer's next. It errs anew in each."""


def at_a_glance(ahead: Lookahead, line: Line) -> float:
    """The judge's word as the turn ends. Every line meets the same deals, where they matter."""
    ends = [_ended(line, state) for state in line.states]
    if line.is_sure and rolled(line.states[0], ends[0]):
        ends += [_ended(line, state) for state in ahead.spread(line).states[1:]]
    return fmean([JUDGE.chance_in(state, ahead.seat) for state in ends])


def after_a_round(view: View, lines: Sequence[Line], deals: int, rng: Rng) -> list[list[float]]:
    """For each line, the judge's word in each of some new deals."""
    ahead = Lookahead(view, Taste(), deals, rng, guessed)
    moods = [[rng.choice(MOODS) for _ in _SHARES[1:]] for _ in range(deals)]
    chances = []
    for line in lines:
        ends = [_ended(line, state) for state in ahead.in_every_deal(line.moves)]
        chances.append([_played_on(state, ahead.seat, each) for state, each in zip(ends, moods, strict=True)])
    return chances


def _played_on(state: State, seat: Seat, moods: list[Mood]) -> float:
    chance = _SHARES[0] * JUDGE.chance_in(state, seat)
    for share, mood in zip(_SHARES[1:], moods, strict=True):
        if state.winners is None:
            play_turn(state, mood)
        chance += share * JUDGE.chance_in(state, seat)
    return chance


def _ended(line: Line, state: State) -> State:
    """No line can count on a card that it draws, so what mana it leaves for one is spent here."""
    state = state.copy()
    if line.mana_at_draw and state.sides[state.active].mana.available and state.winners is None:
        play_turn(state)
    else:
        act(state, END_TURN)
    return state
