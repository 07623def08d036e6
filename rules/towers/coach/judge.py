"""A seat's chance to win: by its lead in the race, by what the last round can still change, or by the cards left."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, prod, sqrt
from operator import add, mul, sub

from rules.coach.judge import LinearJudge, SelfPlay, log_odds_of
from rules.game import Level, Seat
from rules.towers.cards import CARDS, DECK
from rules.towers.coach.odds import Hand
from rules.towers.coach.prospects import Prospects
from rules.towers.coach.race import USUAL_PACE, Runner, winning
from rules.towers.spells import Spell
from rules.towers.state import View
from rules.towers.table import Table
from rules.towers.variant import SOLO_CARDS

_ASSETS = (
    "wizards_out",
    "empty_flasks",
    "flasks_beyond_wizards",
    "full_flasks",
    "affording_any_spell",
    "way_to_go",
    "trapped",
    "wizard_cards",
    "turn_left_in_round",
    "filling",
    "entering_now",
    "entering_now_without_spells",
    "finishing_now",
    "entering_later",
    "finishing_later",
    "entering_unless_trapped",
    "near_next_perch",
)
"""Each is a side's figure less its rivals', and counts for more the nearer the end is."""
_RACE = (*_ASSETS, "plain_race", "base", "base_near_the_end")
_TWO = tuple(f"two_{name}" for name in (*_RACE, "spaces_held"))
_MANY = tuple(f"many_{name}" for name in (*_RACE, "lead_over_few", "close_rivals", "team_lead"))
_LAST_ROUND = ("last_round",)
_SOLO = ("solo_cards", "solo_work", "solo_base")
_NOT_TWO, _NOT_MANY, _NOT_SOLO = ([0.0] * len(names) for names in (_TWO, _MANY, _SOLO))

_FLASK = 0.25
"""What a flask to fill is beside a wizard to bring home, for telling who leads and how near the end is."""
_SHARPNESS = 2.0
"""How much more a rival who leads counts than one who trails."""
_LASTING = 0.6
"""How much of a good or bad place is left after a rival's turn."""
_DEAREST_SPELL = max(spell.cost for spell in Spell)
_WIZARD_CARDS = sum(bool(CARDS[card].wizard) for card in DECK) / len(DECK)
"""Their share of the deck."""
_DOUBT = 0.005

_Standing = tuple[list[float], Runner]
"""A side's assets, and its part in the plain race."""

_BASIC, _EXPERT = (Level.BASIC,), (Level.EXPERT,)


class TowersJudge(LinearJudge[View]):
    """A position has the features of one of four kinds, and the others are 0."""

    package = "rules.towers.coach"
    names = (*_TWO, *_MANY, *_LAST_ROUND, *_SOLO)
    trace = 0.6
    self_play = (
        SelfPlay(_BASIC * 2, fitted=700, held_out=500),
        SelfPlay(_EXPERT * 2, fitted=150, held_out=40),
        SelfPlay(_BASIC * 3, fitted=500, held_out=100),
        SelfPlay(_BASIC * 4, fitted=350, held_out=60),
        SelfPlay(_BASIC * 4, fitted=200, held_out=40, options={"teams": ("on",)}),
        SelfPlay(_BASIC * 3, fitted=150, held_out=30, options={"trapped": ("memory",)}),
        SelfPlay(_BASIC * 5, fitted=100, held_out=20, options={"master": ("on",)}),
        SelfPlay(_BASIC * 6, fitted=250, held_out=40),
        SelfPlay(_EXPERT, fitted=30, held_out=10),
        SelfPlay(_EXPERT, fitted=10, held_out=5, options={"drawn": ("3",)}),
    )

    def features(self, view: View) -> Sequence[float]:
        assert view.viewer is not None, "a spectator has no chance to win"
        return features(view.table, view.viewer, view.hand, len(view.discard))


def features(table: Table, seat: Seat, hand: Hand, used: int) -> list[float]:
    """`hand` may lack the cards that are yet to be drawn. `used` is the height of the discard pile."""
    prospects = Prospects(table, seat, hand)
    if table.variant.solo:
        return _NOT_TWO + _NOT_MANY + [0] + _solo(prospects, used)
    if table.finishers:
        return _NOT_TWO + _NOT_MANY + [log_odds_of(_last_round(prospects), _DOUBT)] + _NOT_SOLO
    if table.variant.seats == 2:
        return _race_of_two(prospects) + _NOT_MANY + [0] + _NOT_SOLO
    return _NOT_TWO + _race_of_many(prospects) + [0] + _NOT_SOLO


def _race_of_two(prospects: Prospects) -> list[float]:
    seat = prospects.viewer
    (ours, runner), (theirs, rival) = _standing(prospects, seat), _standing(prospects, 1 - seat)
    scale = 1 / sqrt(1 + min(_work(ours), _work(theirs)))
    leads = [scale * lead for lead in map(sub, ours, theirs)]
    spaces = scale * (prospects.spaces(seat) - prospects.spaces(1 - seat))
    return [*leads, log_odds_of(winning(runner, rival), _DOUBT), 1, scale, spaces]


def _race_of_many(prospects: Prospects) -> list[float]:
    """The rivals are blended into one, each by how likely it looks to be the one to beat."""
    variant, active = prospects.table.variant, prospects.table.active
    standings = [_standing(prospects, (active + wait) % variant.seats) for wait in range(variant.seats)]
    if variant.teams:
        half = variant.seats // 2
        standings = [*map(_team, standings[:half], standings[half:])]
    scale = 1 / sqrt(1 + min(_work(assets) for assets, _ in standings))
    ours, runner = standings.pop((prospects.viewer - active) % len(standings))
    sides, rivals = zip(*standings, strict=True)
    threats = [exp(-_SHARPNESS * scale * _work(side)) for side in sides]
    shares = [threat / sum(threats) for threat in threats]
    theirs = [sum(map(mul, shares, column)) for column in zip(*sides, strict=True)]
    lead = scale * (_work(theirs) - _work(ours))
    return [
        *(scale * each for each in map(sub, ours, theirs)),
        log_odds_of(winning(runner, *rivals), _DOUBT),
        1,
        scale,
        lead / len(sides),
        -sum(share * log(share) for share in shares),
        lead * variant.teams,
    ]


def _team(first: _Standing, second: _Standing) -> _Standing:
    return [*map(add, first[0], second[0])], first[1].with_partner(second[1])


def _work(assets: list[float]) -> float:
    """What a side has yet to do, in wizards."""
    return assets[0] + _FLASK * (assets[1] + assets[2])


def _standing(prospects: Prospects, seat: Seat) -> _Standing:
    table = prospects.table
    (out, trapped, way), means = prospects.wizards(seat), prospects.means(seat)
    (hand, actions, _), empty, full = means, table.players[seat].empty, table.players[seat].full
    turn_left = seat >= table.active
    assets = [
        out,
        empty,
        max(0, empty - out),
        full,
        full >= _DEAREST_SPELL,
        way,
        trapped,
        _wizard_cards(hand),
        turn_left,
        sum(prospects.filling(means)[:empty]) if empty else 0,
    ]
    entering = prospects.entering(seat, means)
    finishing = entering if out + empty == 1 else 0
    # A way home by one card counts double, as the hardest to spoil or to overlook.
    pace = (entering + prospects.entering(seat, (hand, min(1, actions), ()))) / 2
    if seat == table.active:
        assets += entering, prospects.entering(seat, (hand, actions, ())), finishing, 0, 0, 0, 0
    else:
        # The longer a seat waits, the less is left of the board that it counts on.
        wait, first = (seat - table.active) % len(table.players), prospects.means(table.active)
        exposure = prospects.exposure(seat, first)
        perch = prospects.entering(table.active, first) if prospects.is_near_next_perch(seat) else 0
        assets += 0, 0, 0, entering / wait, finishing / wait, entering * exposure / wait, perch
        pace = USUAL_PACE + (pace - USUAL_PACE) * _LASTING / wait
    return assets, Runner(out, pace, turn_left)


@lru_cache(maxsize=1 << 10)
def _wizard_cards(hand: Hand) -> float:
    """How many more of the known cards can move a wizard than is usual."""
    return sum(bool(CARDS[card].wizard) for card in hand) - _WIZARD_CARDS * len(hand)


def _last_round(prospects: Prospects) -> float:
    """That the viewer's side ends among the finishers, and nobody finishes with more full flasks."""
    table = prospects.table
    sides = table.variant.sides()
    best = max(_full(table, side) for side in sides if table.has_finished(side[0]))
    ours = sides[prospects.viewer % len(sides)]
    to_beat = max(best, _full(table, ours))
    unbeaten = prod(1 - _finishing(prospects, side, to_beat + 1) for side in sides if side != ours)
    return _finishing(prospects, ours, best) * unbeaten


def _finishing(prospects: Prospects, side: tuple[Seat, ...], flasks: int) -> float:
    """That a side has finished when the round ends, with at least so many full flasks."""
    table = prospects.table
    out, empty = sum(map(table.on_ring, side)), sum(table.players[seat].empty for seat in side)
    spare = _full(table, side) + empty - flasks
    if spare < 0 or not (out or empty):
        return spare >= 0
    if out > 1 or empty + out > 2 or max(side) < table.active:
        return 0
    seat = min(seat for seat in side if seat >= table.active)
    hand, actions, spells = prospects.means(seat, kept=max(0, table.players[seat].full - spare))
    filling = prospects.filling((hand, actions, spells))[empty - 1] if empty else 1
    return filling * (prospects.entering(seat, (hand, max(0, actions - empty), spells)) if out else 1)


def _full(table: Table, side: tuple[Seat, ...]) -> int:
    return sum(table.players[seat].full for seat in side)


def _solo(prospects: Prospects, used: int) -> list[float]:
    """Few solo matches are lost, too few to fit the parts of the work apart, so their shares were tuned by play."""
    cards = SOLO_CARDS - used
    (out, trapped, way), (hand, _, spells) = prospects.wizards(0), prospects.means(0)
    next_turn, soon = (prospects.entering(0, (hand, actions, spells)) for actions in (1, 2))
    work = out + 0.1 * trapped + 0.05 * way - 0.4 * next_turn - 0.25 * soon - 0.2 * prospects.table.players[0].full
    return [figure / sqrt(max(1, cards)) for figure in (cards, work, 1)]
