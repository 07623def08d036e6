import pytest

from cli.bench.judge import brier
from cli.self_play import matches
from rules.coach.judge import logistic
from rules.game import Entrant, Setup
from rules.hearthstone.cards import CARDS
from rules.hearthstone.catalog import COLLECTIBLE
from rules.hearthstone.coach.appraisal import appraisal, reach_of, text_of
from rules.hearthstone.coach.hand_figures import MANA_CARDS
from rules.hearthstone.coach.judge import JUDGE
from rules.hearthstone.coach.side_figures import HEALING, PINGS, SHOOTING
from rules.rng import Rng
from tests.rules.hearthstone.duel import GAME, Duel, Player

EVEN = {"board": "Chillwind Yeti", "hand": "War Golem, River Crocolisk", "health": 20, "crystals": 7}


def chance(seat, mine=None, theirs=None):
    players = [Player(**EVEN | (mine or {})), Player(**EVEN | (theirs or {}))]
    return JUDGE.chance(GAME.view(Duel(*players[:: -1 if seat else 1]).state, seat))


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "more",
    [
        {"board": "Chillwind Yeti, River Crocolisk"},
        {"hand": "War Golem, River Crocolisk, Fireball"},
        {"health": 26},
        {"weapon": "Fiery War Axe"},
        {"secrets": "Mirror Entity"},
    ],
    ids=lambda more: next(iter(more)),
)
def test_more_of_a_good_thing_helps_its_owner(seat, more):
    assert chance(seat, theirs=more) < chance(seat) < chance(seat, mine=more)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("card", ["The Coin", "Innervate"])
def test_a_card_that_gives_mana_is_never_a_burden(seat, card):
    assert chance(seat, {"hand": f"{EVEN['hand']}, {card}"}) > chance(seat)


def test_only_the_size_of_the_other_hand_counts():
    assert chance(0, theirs={"hand": "2 Pyroblast", "deck": "10 Ysera"}) == chance(0)


def test_a_view_is_judged_as_the_search_judges_its_state():
    state, _ = GAME.start(Setup((Entrant(),) * 2, Rng.seeded(3), {"format": ("wild",)}))
    rng = Rng.seeded(3)
    while waiting := GAME.waiting_on(state):
        assert JUDGE.chance(GAME.view(state, 1)) == JUDGE.chance_in(state, 1)
        assert JUDGE.features_in(GAME, state, (0, 1)) == [JUDGE.features(GAME.view(state, seat)) for seat in (0, 1)]
        GAME.play(state, waiting[0], GAME.random_move(state, waiting[0], rng))

    assert JUDGE.chance_in(state, 1) == (state.winners == (1,))


def test_cards_are_appraised_by_what_they_do():
    assert (appraisal("Fireball").burn, appraisal("Wolfrider").burn, appraisal("Chillwind Yeti").burn) == (6, 3, 0)
    assert appraisal("Flamestrike").best > appraisal("Chillwind Yeti").best > appraisal("Wisp").best
    assert text_of("Cairne Bloodhoof").at_death == pytest.approx(appraisal("Chillwind Yeti").usual)
    assert text_of("Ragnaros the Firelord").each_round > text_of("Chillwind Yeti").each_round == 0


@pytest.mark.parametrize(
    ("card", "reach"),
    [
        ("Fireball", {"strike": 6}),
        ("Swipe", {"strike": 4, "sweep": 1}),
        ("Polymorph", {"strike": 7}),
        ("Arcane Intellect", {"draws": 2}),
        ("Healing Touch", {"heals": 8}),
        ("Sunwalker", {"guard": 5}),
        ("Chillwind Yeti", {}),
    ],
)
def test_a_cards_reach_is_what_it_does_at_once(card, reach):
    assert {name: amount for name, amount in reach_of(card)._asdict().items() if amount} == reach


def test_every_card_that_is_judged_by_name_exists():
    assert {*PINGS, *MANA_CARDS, HEALING, SHOOTING} <= set(CARDS)


@pytest.mark.long
def test_every_card_can_be_appraised():
    assert sum(appraisal(name).best > 0 for name in COLLECTIBLE) > 0.9 * len(COLLECTIBLE)
    assert sum(text_of(key) != (0, 0) for key, card in CARDS.items() if card.is_minion) > 100


@pytest.mark.long
@pytest.mark.parametrize("kind", JUDGE.self_play[:2], ids=["classic", "wild"])
def test_the_weights_foretell_matches_that_they_were_not_fitted_to(kind):
    samples = [each for match in matches("hearthstone", kind, "test", 150) for each in match]

    assert brier([(logistic(JUDGE.log_odds(each.features)), each.won) for each in samples]) <= 0.8 * 0.25
