import pytest

from rules.towers.coach.prospects import Prospects
from tests.rules.towers.positions import ALL_SPELLS, A, B, position


def prospects(spaces, hand, **options):
    state = position(spaces, hand, **options)
    return Prospects(state.table, A, tuple(state.hands[A]))


def entering(spaces, hand, seat=A, **options):
    seen = prospects(spaces, hand, **options)
    return seen.entering(seat, seen.means(seat))


@pytest.mark.parametrize(
    ("spaces", "hand", "full", "chance"),
    [
        pytest.param({13: "A"}, "W3 T1 T1", 0, 1, id="by one card"),
        pytest.param({9: "A"}, "W3 W4 T1", 0, 1, id="by two cards"),
        pytest.param({10: "A"}, "W3 T3 T1", 0, 0, id="one card is not played twice"),
        pytest.param({10: "A"}, "T3/W3 W1 W1", 0, 0, id="nor both its sides"),
        pytest.param({10: "plain A"}, "W3 T3 T1", 0, 1, id="riding a tower"),
        pytest.param({13: "A plain"}, "W3 W1 W2", 0, 0, id="trapped"),
        pytest.param({13: "A plain"}, "W3 T1 W2", 0, 1, id="freed first"),
        pytest.param({13: "A plain"}, "W3 T3 W2", 0, 0, id="no tower lands on the castle"),
        pytest.param({0: "plain", 15: "A"}, "W3 T2 T5", 0, 1, id="moving the castle"),
        pytest.param({0: "A plain"}, "W3 T3 T5", 0, 1, id="from under the castle"),
        pytest.param({12: "A"}, "W3 T1 T1", 1, 0, id="a flask short"),
        pytest.param({12: "A"}, "W3 T1 T1", 2, 1, id="with a spell"),
        pytest.param({13: "A"}, "Wdd T1 T1", 0, 11 / 36, id="with two rolls"),
    ],
)
def test_the_chance_that_a_known_hand_brings_a_wizard_home(spaces, hand, full, chance):
    assert entering(spaces, hand, flasks={A: (1, full)}) == pytest.approx(chance, abs=0.02)


def test_free_a_wizard_counts_as_a_way_home():
    assert entering({0: "A plain"}, "T1 T1 T1", flasks={A: (0, 2)}, spells=ALL_SPELLS) == 1


def test_an_unknown_hand_is_three_cards_of_the_deck():
    one_card = (4 + 3 + 6 + 6 / 6 + 3 * 11 / 36 + 91 / 216) / 90
    assert entering({15: "B"}, "W1 W1 W1", seat=B) == pytest.approx(1 - (1 - one_card) ** 3, abs=0.03)


def test_a_seat_whose_wizards_are_home_counts_on_its_partners():
    assert entering({13: "C"}, "W3 T1 T1", seats=4, teams=True) == 1


def test_a_memory_table_counts_the_trapped_and_does_not_place_them():
    near, far = ({space: "AA plain", 5: "A"} for space in (15, 1))
    assert prospects(near, "W1", memory=True).wizards(A) == prospects(far, "W1", memory=True).wizards(A)
    assert prospects(near, "W1").wizards(A) == (3, 2, (1 + 1 + 11) / 16)


@pytest.mark.parametrize(("hand", "chances"), [("T1 W2 W3", (0, 0)), ("T2 W2 W3", (1, 0)), ("T2 T4 W3", (1, 1))])
def test_the_chance_to_trap_once_and_twice_round_the_end_of_the_ring(hand, chances):
    seen = prospects({15: "plain", 1: "B", 3: "C"}, hand, seats=3)
    assert seen.filling(seen.means(A)) == chances


@pytest.mark.parametrize(
    ("spaces", "near"),
    [
        ({3: "A"}, True),
        ({15: "A"}, True),
        ({14: "A"}, False),
        ({5: "A"}, False),
        ({3: "A plain"}, False),
        ({4: "B", 7: "A"}, True),
        ({12: "castle", 15: "A"}, True),
    ],
)
def test_a_free_wizard_within_five_spaces_is_near_the_next_vacant_raven(spaces, near):
    assert prospects(spaces, "W1").is_near_next_perch(A) == near


def test_wizards_that_share_a_top_hold_one_space_and_the_trapped_hold_none():
    assert prospects({3: "AAB", 5: "A plain B", 9: "plain A"}, "W1").spaces(A) == 2
