"""The master's guess at the opponent's next cards. What is still in a hand is what its owner could not yet play."""

from rules.hearthstone.cards import CARDS
from rules.hearthstone.engine.opening import COIN
from rules.hearthstone.imagining import CLASS_CARD_WEIGHT, imagine, likely_cards
from rules.hearthstone.state import MANA_LIMIT, Held, Mana, State
from rules.hearthstone.view import View
from rules.rng import Rng

_NEXT_DRAWS = 3
_BUILT_DECK = 1 / 3
"""With a smaller share of class cards, a deck looks dealt at random."""

# How much likelier a card is in a hand than in the deck, as counted in self-play.
_SPURNED_MINION = 0.25
"""One that the mana left over in the last turn would have paid for."""
_AFFORDABLE_MINION = 0.75
_AFFORDABLE_OTHER = 1.15
_DEAR_BY_CRYSTAL = 0.15
"""Each turn adds to the cards that are still too dear."""
_LIKELIEST = 1 + _DEAR_BY_CRYSTAL * MANA_LIMIT
_STEPS = 1000


def guessed(view: View, rng: Rng) -> State:
    """`imagine`, for the active player's view."""
    state = imagine(view, rng)
    foe = state.sides[1 - view.active]
    likely = likely_cards(foe.hero_class, view.pool)
    # Both decks at a table are mostly of one kind, and the viewer knows their own.
    class_card = 1 / CLASS_CARD_WEIGHT if _is_random(view) else 1

    def drawn(*, is_held: bool) -> Held:
        while True:
            held = rng.choice(likely)
            chance = class_card if CARDS[held.card].printed.hero else 1
            if rng.below(_STEPS) < _STEPS * chance * (_kept(held, foe.mana) / _LIKELIEST if is_held else 1):
                return held

    foe.hand = [drawn(is_held=True) for _ in foe.hand]
    foe.deck[-_NEXT_DRAWS:] = [drawn(is_held=False) for _ in foe.deck[-_NEXT_DRAWS:]]
    if foe.hand and view.turn % 2 and not foe.tally.spells_cast:
        foe.hand[0] = Held(COIN, made=True)
    return state


def _is_random(view: View) -> bool:
    own = [*[card.model for card in view.hand], *view.deck]
    return sum([CARDS[held.card].printed.hero is not None for held in own]) < _BUILT_DECK * len(own)


def _kept(held: Held, mana: Mana) -> float:
    card = CARDS[held.card]
    if card.printed.cost > mana.crystals:
        return 1 + _DEAR_BY_CRYSTAL * mana.crystals
    if not card.is_minion:
        return _AFFORDABLE_OTHER
    return _SPURNED_MINION if card.printed.cost <= mana.available else _AFFORDABLE_MINION
