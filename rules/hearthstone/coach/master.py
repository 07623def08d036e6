"""The `master`: a search led by the judge proposes lines, and the close ones are played out."""

from rules.hearthstone.coach import race
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.coach.openings import mulligan_chances
from rules.hearthstone.coach.plans import judged_lines
from rules.hearthstone.computer import lethal
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Lookahead
from rules.hearthstone.computer.search import Effort, share_of_effort
from rules.hearthstone.moves import Move
from rules.hearthstone.view import View
from rules.rng import Rng

_FOR_PLANS = Effort(24, 2000)
DEALS = 3
_MULLIGAN_DEALS = 40
_RACE = 20_000
"""Over the crowding, which is usually about 90, the playouts for a turn's first move."""


def think(view: View, rng: Rng) -> Move:
    """A move for a viewer that the match waits on."""
    if not view.turn:
        return next(iter(mulligan_chances(view, _MULLIGAN_DEALS, rng)))
    ahead = Lookahead(view, Taste(), DEALS, rng)
    share = share_of_effort(view.sides[view.active])
    wins = lethal.winning_lines(ahead, lethal.THOROUGH.scaled(share))
    if wins and wins[0].is_sure:
        return wins[0].first
    lines = [*wins[:1], *judged_lines(ahead, _FOR_PLANS.scaled(share), JUDGE.chance_in)]
    if len({line.first for line in lines}) == 1:
        return lines[0].first
    # The race shrinks with each action even faster than the search, which bounds a whole turn.
    playouts = _RACE * share**1.5 / _crowding(view)
    return race.winner(view, race.contenders(view, ahead, lines, playouts), playouts, rng).line.first


def _crowding(view: View) -> int:
    """A playout's time goes by this, since it tries each card on each target."""
    return (sum(side.hand_size for side in view.sides) + 4) * (sum(len(side.board) for side in view.sides) + 3)
