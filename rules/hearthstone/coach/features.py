"""All by which the judge knows a position: figures, and the cards in each zone.

Of the opponent's hand and deck only the size counts, and of their Secrets the number and the cost, which is public.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rules.coach.pieces import Pieces, Zone
from rules.game import Seat
from rules.hearthstone.cards import CARDS
from rules.hearthstone.coach import hand_figures, side_figures
from rules.hearthstone.coach.side_figures import Army, army_of, is_exposed
from rules.hearthstone.computer.judgement import DOOMSAYER
from rules.hearthstone.computer.worth import own_cost
from rules.hearthstone.sets import CardPool
from rules.hearthstone.state import BOARD_LIMIT, HAND_LIMIT, MANA_LIMIT, SECRET_LIMIT, State

_LATE_TURN = 30


class _Match(NamedTuple):
    """What belongs to neither side."""

    wild: float
    turn: float
    mulligan: float


FIGURES = (
    "sign",
    *_Match._fields,
    *(f"{role}.{name}" for role in ("mover", "waiter") for name in side_figures.NAMES),
    *(f"{role}.{name}" for role in ("moving_hand", "waiting_hand") for name in hand_figures.NAMES),
)
_NO_HAND = (0.0,) * len(hand_figures.NAMES)

_ZONES = {
    "mover": Zone(role=0, sign=1),
    "waiter": Zone(role=0, sign=-1),
    "waiter_exposed": Zone(role=0, sign=-1),
    "moving_hand": Zone(role=1, sign=1),
    "moving_hand_too_dear": Zone(role=1, sign=1),
    "waiting_hand": Zone(role=1, sign=-1),
    "waiting_hand_too_dear": Zone(role=1, sign=-1),
}
"""A card has one role in play and another in hand."""
_BESIDE_THE_BOARD = 3
"""A hero power, a weapon and a Quest."""
PIECES = Pieces(
    keys=tuple(sorted(CARDS)),
    zones=tuple(_ZONES.values()),
    slots=2 * (BOARD_LIMIT + _BESIDE_THE_BOARD) + SECRET_LIMIT + HAND_LIMIT,
)
_CODES = dict(zip(_ZONES, PIECES.codes(), strict=True))


def features(state: State, seats: Iterable[Seat]) -> list[list[float]]:
    """For each seat the `FIGURES`, and then the slots of `PIECES`."""
    moving, waiting = state.sides[state.active], state.sides[1 - state.active]
    mover, waiter = army_of(moving, waiting, is_moving=True), army_of(waiting, moving, is_moving=False)
    late = max(moving.mana.crystals, waiting.mana.crystals) / MANA_LIMIT
    is_doomed = any(
        each.card == DOOMSAYER and not each.silenced and each.health > mover.threat for each in waiting.board
    )
    public = (
        *_Match(state.pool is not CardPool.CLASSIC, min(state.turn, _LATE_TURN), not state.turn),
        *side_figures.figures(mover, waiter, late, is_doomed=is_doomed),
        *side_figures.figures(waiter, mover, late, is_doomed=is_doomed),
    )
    in_play = _in_play(mover, waiter) + _in_play(waiter, mover)

    def seen_by(mine: Army, theirs: Army) -> list[float]:
        hand, cards = hand_figures.figures(mine, theirs, late), PIECES.padded(in_play + _known_to_viewer(mine))
        return [1, *public, *hand, *_NO_HAND, *cards] if mine.is_moving else [-1, *public, *_NO_HAND, *hand, *cards]

    return [seen_by(mover, waiter) if seat == state.active else seen_by(waiter, mover) for seat in seats]


def _in_play(army: Army, enemy: Army) -> list[int]:
    side, codes = army.side, _CODES["mover" if army.is_moving else "waiter"]
    exposed = codes if army.is_moving else _CODES["waiter_exposed"]
    found = [(exposed if is_exposed(each, enemy) else codes)[each.card] for each in side.board if not each.silenced]
    return [*found, codes[side.power], *[codes[each.card] for each in (side.weapon, side.quest) if each]]


def _known_to_viewer(army: Army) -> list[int]:
    in_play, hand = ("mover", "moving_hand") if army.is_moving else ("waiter", "waiting_hand")
    playable, too_dear, mana = _CODES[hand], _CODES[f"{hand}_too_dear"], hand_figures.next_mana(army)
    found = [(playable if own_cost(held) <= mana else too_dear)[held.card] for held in army.side.hand]
    return found + [_CODES[in_play][secret.card] for secret in army.side.secrets]
