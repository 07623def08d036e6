"""Setting up a match: decks, opening hands, the mulligan and The Coin."""

from collections.abc import Sequence

from rules.game import Seat
from rules.hearthstone.brawl import HEAD_START_ARMOR, HEAD_START_CRYSTALS, Brawl
from rules.hearthstone.catalog import HEROES, POWERS, Hero
from rules.hearthstone.engine.card import Moment, Signal
from rules.hearthstone.engine.hands import draw, give, shuffle_in
from rules.hearthstone.engine.resolution import Resolution
from rules.hearthstone.engine.stats import fresh
from rules.hearthstone.engine.turns import begin_turn
from rules.hearthstone.facts import Began, ChoseHand, Replaced
from rules.hearthstone.sets import CardPool
from rules.hearthstone.state import Held, Mana, Side, Tally

_FIRST_HAND = 3
_SECOND_HAND = 4
COIN = "The Coin"


def new_side(seat: Seat, hero_class: Hero, deck: Sequence[str]) -> Side:
    """A player before anything is dealt."""
    printed = HEROES[hero_class]
    hero = fresh(seat, seat, printed.key, 0, printed.health, ())
    cards, power = [Held(key) for key in deck], POWERS[hero_class].key
    return Side(hero_class, hero, power, cards, [], [], Mana(), Tally(), starting_deck=tuple(sorted(deck)))


def deal_hands(play: Resolution) -> None:
    """Shuffle, and deal each player an opening hand with their Quests in it."""
    state = play.state
    play.tell(Began(state.active, (state.sides[0].hero_class, state.sides[1].hero_class)))
    for seat, side in enumerate(state.sides):
        if state.brawl is Brawl.HEAD_START:
            side.mana.crystals, side.hero.armor = HEAD_START_CRYSTALS, HEAD_START_ARMOR
        if state.pool is CardPool.CLASSIC:
            side.starting_deck = ()
        play.chance().shuffle(side.deck)
        size = _FIRST_HAND if seat == state.active else _SECOND_HAND
        for quest in [held for held in side.deck if play.cards[held.card].goal][:size]:
            side.deck.remove(quest)
            side.deck.append(quest)
        for _ in range(size):
            draw(play, seat)


def choose_hand(play: Resolution, seat: Seat, places: tuple[int, ...]) -> None:
    """Note a mulligan. Once both are in, carry them out and begin the first turn."""
    state = play.state
    state.sides[seat].mulligan = places
    play.tell(ChoseHand(seat))
    if state.sides[1 - seat].mulligan is None:
        return
    for each, side in enumerate(state.sides):
        rejects = [side.hand.pop(place) for place in reversed(side.mulligan or ())]
        side.mulligan = None
        play.tell(Replaced(each, len(rejects)))
        for _ in rejects:
            draw(play, each)
        for held in rejects:
            shuffle_in(play, each, held)
    _start_match(play)
    give(play, 1 - state.active, COIN, openly=True)
    begin_turn(play, state.active)


def _start_match(play: Resolution) -> None:
    """A card that acts as the match starts does so from the hand too."""
    signal = Signal(play.state.active)
    play.fire_in_decks(Moment.MATCH_STARTS, signal)
    play.fire(Moment.MATCH_STARTS, signal)
