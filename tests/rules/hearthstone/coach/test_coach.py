import pytest

from rules.coach.coach import required_coach
from rules.game import Entrant, Setup
from rules.hearthstone.moves import Attack, EndTurn, Mulligan, Play, UsePower
from rules.hearthstone.state import Held
from rules.rng import Rng
from rules.words import reading, say
from tests.rules.hearthstone.duel import GAME, Duel, Player

COACH = required_coach("hearthstone")


def advice(duel, *also):
    return COACH.advice(GAME.view(duel.state, 0), also)


def weighed(duel, move):
    return next(each for each in advice(duel, move) if each.move == move)


def test_a_good_trade_is_advised_in_each_language():
    duel = Duel(Player(board="Boulderfist Ogre", crystals=0), Player(board="Chillwind Yeti", crystals=0))

    best, *_ = advice(duel)

    assert best.move == Attack(duel["A1"].id, duel["B1"].id)
    assert best.reason == "kills their Chillwind Yeti and keeps your Boulderfist Ogre alive"
    with reading("cs"):
        assert (
            say(best.reason) == "zabije soupeřovu postavu Chillwind Yeti a nechá tvou postavu Boulderfist Ogre naživu"
        )
    with reading("pl"):
        assert say(best.reason).startswith("zabija wrogiego stronnika Chillwind Yeti i zostawia")


def test_only_moves_that_keep_a_sure_win_have_the_chance_one():
    duel = Duel(Player(board="Chillwind Yeti", hand="Fireball", crystals=4), Player(board="Wisp", health=10))
    burn, swing, waste = Play(0, duel["B"].id), Attack(duel["A1"].id, duel["B"].id), Play(0, duel["B1"].id)

    found = {each.move: each for each in advice(duel, burn, swing, waste, EndTurn())}

    assert {move for move, each in found.items() if each.chance == 1} == {burn, swing}
    assert found[burn].reason == "leads to a win this turn"
    assert weighed(duel.move(burn), swing).reason == "wins the match"


@pytest.mark.parametrize(
    ("card", "theirs"), [("Arcane Missiles", {"board": "Bloodfen Raptor"}), ("Frostbolt", {"secrets": "Ice Barrier"})]
)
def test_a_win_that_needs_luck_is_not_promised(card, theirs):
    best, *_ = advice(Duel(Player(hero="Warrior", hand=card, crystals=2), Player(health=2, **theirs)))

    assert best.chance < 1
    assert best.reason.endswith("gives you a chance to win this turn")


def test_the_order_of_two_attacks_is_no_mistake():
    duel = Duel(Player(board="Chillwind Yeti, War Golem", crystals=0), Player(hand="3 Wisp"))
    attacks = [Attack(duel[name].id, duel["B"].id) for name in ("A1", "A2")]

    first, second, ending = advice(duel, *attacks, EndTurn())

    assert first.chance == second.chance > ending.chance
    assert ending.reason == "ends your turn without attacking with Chillwind Yeti and War Golem"


@pytest.mark.parametrize(
    ("card", "target", "crystals", "reason"),
    [
        ("Sen'jin Shieldmasta", None, 4, "guards you with Sen'jin Shieldmasta 3/5"),
        ("Flamestrike", None, 7, "kills 2 enemy minions"),
        ("Polymorph", "B1", 4, "gets rid of their Magma Rager"),
        ("Mind Control", "B1", 10, "takes control of their Magma Rager"),
        ("Arcane Intellect", None, 3, "gets you 2 cards"),
        ("Fiery War Axe", None, 2, "equips Fiery War Axe"),
        ("Mirror Entity", None, 3, "sets a Secret"),
        ("Deadly Shot", None, 3, "plays Deadly Shot and kills Magma Rager or River Crocolisk at random"),
        (
            "Bomb Lobber",
            None,
            5,
            "puts Bomb Lobber 3/3 on your board and kills Magma Rager or River Crocolisk at random",
        ),
        ("Mad Bomber", None, 2, "puts Mad Bomber 3/2 on your board and may kill Magma Rager"),
        ("Multi-Shot", None, 4, "kills 2 enemy minions"),
        ("Frost Nova", None, 3, "freezes 2 enemy minions"),
        ("Leeroy Jenkins", None, 5, "puts Leeroy Jenkins 6/2 on your board and gives the enemy 2 more minions"),
        ("The Coin", None, 0, "gives you 1 more mana this turn"),
    ],
)
def test_a_card_is_explained_by_what_it_does(card, target, crystals, reason):
    duel = Duel(Player(hero="Priest", hand=card, crystals=crystals), Player(board="Magma Rager, River Crocolisk"))
    legal = GAME.legal_moves(duel.state, 0)
    move = next(each for each in legal if isinstance(each, Play) and each.target == (target and duel[target].id))

    assert weighed(duel, move).reason == reason


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ({"hand": "Doomguard, 2 Ysera"}, {}, "puts Doomguard 5/7 on your board and discards 2 cards"),
        ({"hand": "Multi-Shot"}, {"board": "Wisp, Magma Rager, Bloodfen Raptor"}, "kills 2 enemy minions"),
        ({"hand": "Equality"}, {"board": "3 Boulderfist Ogre"}, "weakens 3 enemy minions"),
        ({"hand": "Equality", "board": "War Golem"}, {}, "plays Equality"),
        ({"hand": "Flame Imp", "armor": 5}, {}, "puts Flame Imp 3/2 on your board and costs you 3 Armor"),
    ],
)
def test_a_reason_hides_no_cost_and_says_nothing_twice(mine, theirs, reason):
    duel = Duel(Player(hero="Priest", crystals=5, **mine), Player(**theirs))
    move = next(each for each in GAME.legal_moves(duel.state, 0) if isinstance(each, Play))

    assert weighed(duel, move).reason == reason


def test_an_attackers_death_is_told_however_much_it_achieves():
    duel = Duel(Player(board="Chillwind Yeti", crystals=0), Player(board="Stormwind Champion -3, Wisp"))

    reason = weighed(duel, Attack(duel["A1"].id, duel["B1"].id)).reason

    assert reason == "kills their Stormwind Champion and costs you your Chillwind Yeti"


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ({"board": "Baron Geddon", "health": 2}, {}, "loses the match"),
        ({"health": 5}, {"board": "War Golem"}, "ends your turn and leaves you facing lethal damage"),
        ({"health": 5}, {"board": "War Golem, Doomsayer"}, "ends your turn"),
        ({"health": 5, "secrets": "Ice Block"}, {"board": "War Golem"}, "ends your turn"),
        ({"weapon": "Fiery War Axe"}, {}, "ends your turn without attacking with Jaina Proudmoore"),
    ],
)
def test_ending_the_turn_is_explained_by_what_follows(mine, theirs, reason):
    assert weighed(Duel(Player(crystals=0, **mine), Player(**theirs)), EndTurn()).reason == reason


@pytest.mark.parametrize("card", ["Arcane Intellect", "Arcane Missiles", "Primordial Glyph"])
def test_a_draw_or_a_roll_that_a_win_does_not_depend_on_keeps_it_sure(card):
    duel = Duel(Player(hand=f"{card}, Fireball", board="Boulderfist Ogre"), Player(board="Wisp", health=12), wild=True)

    assert (weighed(duel, Play(0)).chance, weighed(duel, Play(0)).reason) == (1, "leads to a win this turn")


def test_the_next_best_move_keeps_a_win_that_has_another_order():
    duel = Duel(Player(hand="Fireball, Frostbolt, Ice Lance", crystals=7), Player(health=13))

    best, second, *_ = advice(duel)

    assert best.chance == second.chance == 1


def test_scattered_damage_is_counted():
    duel = Duel(Player(hand="Arcane Missiles", crystals=1), Player(board="War Golem, Core Hound"))

    assert weighed(duel, Play(0)).reason == "deals 3 damage to enemies at random"


def test_a_move_is_explained_by_what_it_prepares():
    coin = Duel(Player(hand="The Coin, Chillwind Yeti", crystals=3), Player(crystals=3))
    ping = Duel(Player(board="Chillwind Yeti", crystals=2), Player(board="Core Hound", crystals=2))

    assert weighed(coin, Play(0)).reason == "gives you 1 more mana this turn and lets you play Chillwind Yeti"
    assert weighed(ping, UsePower(ping["B1"].id)).reason.endswith("4 Health and prepares to kill Core Hound")


def test_ending_the_turn_warns_of_lethal_damage():
    duel = Duel(Player(hand="Polymorph", health=7, crystals=4), Player(hero="Warrior", board="War Golem", health=7))

    best, *_, worst = advice(duel, EndTurn())

    assert best.reason == "gets rid of their War Golem and helps you out of lethal danger"
    assert 10 * worst.chance < best.chance
    assert weighed(duel, EndTurn()).reason.endswith("keeps Polymorph for later and leaves you facing lethal damage")


def test_the_pick_that_wins_is_advised():
    hunter = Player(hero="Hunter", hand="Tracking", deck="Savannah Highmane, Arcane Shot, King Krush", crystals=2)
    duel = Duel(hunter, Player(health=2)).play("Tracking")

    best, second, _ = advice(duel)

    assert (duel.options[best.move.option], best.chance) == ("Arcane Shot", 1)
    assert second.reason == f"chooses {duel.options[second.move.option]}"


def opening(*cards):
    state, _ = GAME.start(Setup((Entrant(),) * 2, Rng.seeded(0), {"decks": ("random",), "format": ("wild",)}))
    state.sides[state.active].hand = [Held(card) for card in cards]
    return GAME.view(state, state.active)


def test_a_mulligan_keeps_the_early_play():
    found = COACH.advice(opening("War Golem", "Bloodfen Raptor", "Pyroblast"), [Mulligan()])

    assert found[0].move == Mulligan((0, 2))
    assert found[0].reason == "replaces War Golem and Pyroblast to look for cheaper cards"
    assert (found[-1].move, found[-1].reason) == (Mulligan(), "keeps your whole hand")


def test_no_late_card_is_kept_for_its_size():
    best, *_ = COACH.advice(opening("Gnomish Inventor", "Boulderfist Ogre", "Stormwind Champion"))

    assert {1, 2} <= set(best.move.replace)


def test_a_mulligan_starts_from_the_chance_of_its_position_and_a_good_curve_is_kept():
    view = opening("Argent Squire", "Dire Wolf Alpha", "Harvest Golem")

    best, *_ = COACH.advice(view)

    assert (best.move, best.chance) == (Mulligan(), pytest.approx(COACH.judge.chance(view)))


def test_a_cheap_minion_that_outlasts_its_stats_is_kept():
    best, *_ = COACH.advice(opening("Argent Squire", "Haunted Creeper", "Ancient of War"))

    assert best.move == Mulligan((2,))


def test_advice_on_a_mulligan_is_the_same_once_the_opponent_has_chosen():
    state, _ = GAME.start(Setup((Entrant(),) * 2, Rng.seeded(0)))
    before = COACH.advice(GAME.view(state, 0))

    GAME.play(state, 1, Mulligan((0,)))

    assert COACH.advice(GAME.view(state, 0)) == before


def test_replacing_a_quest_is_neither_advised_nor_blamed():
    found = COACH.advice(opening("Fire Plume's Heart", "War Golem", "Pyroblast"), [Mulligan((0, 1, 2))])

    assert [each.move for each in found[:2]] == [Mulligan((1, 2)), Mulligan((0, 1, 2))]
    assert found[0].chance == found[1].chance
