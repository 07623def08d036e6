"""The computer players: one search over the rest of the turn, at two settings.

`basic` follows whichever move looks best, and sees a win that lies in plain view. `expert` keeps many lines open,
and asks of the best few what the enemy board would do to them. Both plan anew for every move, from the view alone.
"""

from dataclasses import dataclass
from statistics import fmean

from rules.game import Level
from rules.hearthstone.computer import lethal, mulligan
from rules.hearthstone.computer.judgement import Taste
from rules.hearthstone.computer.lines import Line, Lookahead
from rules.hearthstone.computer.planning import good_lines, worth_after_reply
from rules.hearthstone.computer.search import Effort, share_of_effort
from rules.hearthstone.moves import Move
from rules.hearthstone.view import View
from rules.rng import Rng


@dataclass(frozen=True, slots=True)
class Style:
    """`deals` is how often the secrets are guessed; `finalists`, how many lines meet the enemy's reply."""

    taste: Taste
    for_lethal: Effort
    for_plans: Effort
    deals: int
    finalists: int


_STYLES = {
    Level.BASIC: Style(
        Taste(hero=5, foresight=0, text=0, patience=0), Effort(3, 400), Effort(1, 600), deals=2, finalists=1
    ),
    Level.EXPERT: Style(Taste(), lethal.THOROUGH, Effort(16, 2000), deals=4, finalists=8),
}


def think(view: View, level: Level, rng: Rng) -> Move:
    """A move for a viewer that the match waits on."""
    if not view.turn:
        return mulligan.by_curve(view) if level is Level.EXPERT else mulligan.by_cost(view)
    return choose(view, _STYLES[level], rng)


def choose(view: View, style: Style, rng: Rng) -> Move:
    """The first move of the best line."""
    ahead = Lookahead(view, style.taste, style.deals, rng)
    share = share_of_effort(view.sides[view.active])
    wins = lethal.winning_lines(ahead, style.for_lethal.scaled(share))
    if wins and wins[0].is_sure:
        return wins[0].first
    lines = [*wins[:1], *good_lines(ahead, style.for_plans.scaled(share))[: style.finalists]]
    if len({line.first for line in lines}) == 1:
        return lines[0].first
    # The search favours lines that were lucky in its deals, so the last word goes to new ones.
    afresh = Lookahead(view, style.taste, style.deals, rng)

    def worth(line: Line) -> float:
        return fmean(worth_after_reply(afresh, afresh.replayed(line)))

    return max(lines, key=worth).first
