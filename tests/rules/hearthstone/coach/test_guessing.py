from collections import Counter

import pytest

from rules.hearthstone.cards import CARDS
from rules.hearthstone.coach.guessing import guessed
from rules.rng import Rng
from tests.rules.hearthstone.duel import GAME, Duel, Player


def hands(duel):
    view, rng = GAME.view(duel.state, 0), Rng.seeded(1)
    return [[CARDS[held.card] for held in guessed(view, rng).sides[1].hand] for _ in range(100)]


def share(duel, is_counted):
    counts = Counter(bool(is_counted(card)) for hand in hands(duel) for card in hand)
    return counts[True] / counts.total()


def duel_with(left_over=0, deck="10 Wisp", turn=8):
    duel = Duel(Player(deck=deck), Player(hand="4 Wisp", deck="2 Wisp", crystals=4))
    duel.state.turn, duel.state.sides[1].mana.available = turn, left_over
    return duel


def test_a_guess_gives_the_same_view():
    view = GAME.view(duel_with(turn=7).state, 0)

    assert GAME.view(guessed(view, Rng.seeded(1)), 0) == view


def test_who_left_mana_unspent_is_thought_to_hold_few_minions_for_it():
    def is_cheap_minion(card):
        return card.is_minion and card.printed.cost <= 4

    assert share(duel_with(left_over=4), is_cheap_minion) < 0.6 * share(duel_with(), is_cheap_minion)


def test_the_other_deck_is_thought_to_be_built_if_the_viewers_is():
    def is_of_a_class(card):
        return card.printed.hero

    assert share(duel_with(deck="5 Fireball, 5 Wisp"), is_of_a_class) > 2 * share(duel_with(), is_of_a_class)


@pytest.mark.parametrize(("turn", "spells_cast", "coins"), [(7, 0, 1), (7, 1, 0), (8, 0, 0)])
def test_who_went_second_and_has_cast_no_spell_holds_the_coin(turn, spells_cast, coins):
    duel = duel_with(turn=turn)
    duel.state.sides[1].tally.spells_cast = spells_cast

    assert {sum(card.key == "The Coin" for card in hand) for hand in hands(duel)} == {coins}
