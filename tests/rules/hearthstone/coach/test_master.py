from itertools import count

import pytest

from cli.simulation import Series
from rules.game import Entrant, Level
from rules.hearthstone.computer import lines, playout
from rules.hearthstone.engine.referee import make_move
from tests.rules.hearthstone.computer.test_lethal import PLAIN, PUZZLES
from tests.rules.hearthstone.computer.turns import play_turn
from tests.rules.hearthstone.duel import Duel, Player

HARD = [pytest.param(name, marks=pytest.mark.long) for name in PUZZLES]


@pytest.mark.parametrize("name", [*PLAIN, *HARD])
def test_the_master_takes_a_win(name):
    duel = Duel(*(PLAIN | PUZZLES)[name])

    play_turn(duel, Level.MASTER)

    assert duel.state.winners == (0,)


def test_the_master_does_not_waste_the_coin():
    duel = Duel(Player(hand="The Coin, War Golem, Chillwind Yeti", crystals=4), Player(hand="4 Wisp", crystals=4))

    assert play_turn(duel, Level.MASTER) == ["Chillwind Yeti"]


def test_the_master_starts_a_quest_at_once():
    duel = Duel(Player(hero="Warrior", hand="Fire Plume's Heart, Goldshire Footman", crystals=1), wild=True)

    assert play_turn(duel, Level.MASTER) == ["Fire Plume's Heart"]


CROWDED = {
    "sixteen attacks": (
        Player(
            hero="Shaman",
            board="7 Windfury Harpy",
            weapon="Doomhammer",
            hand="Lightning Bolt, Rockbiter Weapon, Frost Shock, Earth Shock, Lava Burst, Hex, Lightning Storm",
        ),
        Player(board="3 Armorsmith, 4 Sunwalker", hand="8 Wisp", secrets="Ice Block", armor=30),
    ),
    "a close fight of triggers": (
        Player(
            board="Knife Juggler, Acolyte of Pain, Imp Master, Cult Master, Chillwind Yeti, Harvest Golem",
            hand="Frostbolt, Arcane Missiles, Fireball, Elven Archer, Arcane Intellect, Polymorph, Mad Bomber",
        ),
        Player(
            board="Knife Juggler, Acolyte of Pain, Armorsmith, Cult Master, Chillwind Yeti, 2 Harvest Golem",
            hand="9 Wisp",
            secrets="Ice Block",
        ),
    ),
}


def enemy_health(duel):
    side = duel.state.sides[1]
    return side.hero.armor + sum(each.health for each in (side.hero, *side.board))


@pytest.mark.long
@pytest.mark.parametrize("name", CROWDED)
def test_a_long_and_crowded_turn_is_searched_within_bounds(monkeypatch, name):
    duel = Duel(*CROWDED[name])
    tried, before = count(), enemy_health(duel)
    attack = sum(minion.attack for minion in duel.state.sides[0].board)
    for module in (lines, playout):
        monkeypatch.setattr(module, "make_move", lambda *move: (next(tried), make_move(*move)))

    play_turn(duel, Level.MASTER)

    assert duel.boards[1].count("Sunwalker") == 0
    assert before - enemy_health(duel) > attack
    assert next(tried) < 50_000


@pytest.mark.long
def test_the_master_wins_most_of_its_matches_against_the_expert():
    players = (Entrant(Level.MASTER), Entrant(Level.EXPERT))
    tables = ({"decks": ("random",)}, {"decks": ("random",), "format": ("wild",)})
    series = [Series("hearthstone", players, options, seed="1") for options in tables]

    assert sum(each.play(number).scores[0].wins for each in series for number in range(25)) > 25
