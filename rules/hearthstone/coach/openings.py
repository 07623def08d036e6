"""The chance to win after each mulligan."""

from statistics import fmean

from msgspec.structs import replace

from rules.hearthstone.cards import CARDS, LIBRARY
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.computer.mulligan import by_curve
from rules.hearthstone.engine.card import Card
from rules.hearthstone.engine.legal import legal_moves
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.imagining import imagine
from rules.hearthstone.keywords import DIVINE_SHIELD
from rules.hearthstone.moves import Mulligan
from rules.hearthstone.view import View
from rules.rng import Rng

_CHEAP = 2
_TRUST = 0.12
_UNUSUAL_CARD = 0.01
"""Comes off a chance for each card that is not treated as its cost suggests."""


def mulligan_chances(view: View, deals: int, rng: Rng) -> dict[Mulligan, float]:
    """By the judge's word as the first turn begins, the best first. Every mulligan meets the same deals."""
    seat = view.viewer
    assert seat is not None, "only a player has a hand to choose"
    # Whether the opponent has chosen yet must not change the deals.
    unhurried = replace(view, sides=tuple(replace(side, choosing_hand=True) for side in view.sides))
    states = [imagine(unhurried, rng) for _ in range(deals)]
    legal = [move for move in legal_moves(states[0], CARDS, seat) if isinstance(move, Mulligan)]
    moves = [move for move in legal if move == keeping_quests(view, move)]
    chances: dict[Mulligan, list[float]] = {move: [] for move in moves}
    for state in states:
        state.sides[1 - seat].mulligan = ()
        for move in moves:
            begun = state.copy()
            make_move(begun, LIBRARY, seat, move)
            chances[move].append(JUDGE.chance_in(begun, seat))
    return {move: fmean(chances[move]) for move in sorted(moves, key=lambda move: -fmean(chances[move]))}


def cautious_chances(view: View, deals: int, rng: Rng) -> dict[Mulligan, float]:
    """For advice, the best first, which has the chance of the position itself.

    The judge has little say. It credits a card in hand with all that the card tells of its deck, and it prizes late
    cards as the long matches of random decks do.
    """
    usual = {place for place in by_curve(view).replace if not _is_sticky(CARDS[view.hand[place].card])}
    worths = {
        move: _TRUST * chance - _UNUSUAL_CARD * len(usual ^ set(move.replace))
        for move, chance in mulligan_chances(view, deals, rng).items()
    }
    offset = JUDGE.chance(view) - max(worths.values())
    return {move: offset + worths[move] for move in sorted(worths, key=worths.__getitem__, reverse=True)}


def _is_sticky(card: Card) -> bool:
    """A cheap minion that outlasts its stats, which are all that `by_curve` looks at."""
    return card.is_minion and card.printed.cost <= _CHEAP and bool(card.deathrattle or DIVINE_SHIELD in card.keywords)


def keeping_quests(view: View, move: Mulligan) -> Mulligan:
    """The judge cannot see whether a deck is built for its Quest, so it takes no view on replacing one."""
    return Mulligan(tuple(place for place in move.replace if not CARDS[view.hand[place].card].goal))
