import pytest

from rules.towers.coach.search import JUDGE
from tests.rules.towers.positions import GAME, A, B, C, new_match, position


def chance(state, seat=A):
    return JUDGE.chance(GAME.view(state, seat))


@pytest.mark.parametrize(("seats", "teams"), [(2, False), (3, False), (4, False), (4, True), (5, False), (6, True)])
def test_at_the_start_each_side_has_about_its_share(seats, teams):
    state = new_match(seats, "start", teams=teams)
    share = (2 if teams else 1) / seats
    assert [chance(state, seat) for seat in range(seats)] == pytest.approx([share] * seats, abs=0.1)


@pytest.mark.parametrize("rivals", ["BBB", "BBCC"])
def test_a_wizard_is_best_at_home_and_worst_trapped(rivals):
    spaces = [{}, {13: "A"}, {2: "A"}, {2: "A plain"}]
    chances = [chance(position({**each, 5: "AA", 6: rivals}, seats=len({*rivals}) + 1)) for each in spaces]
    assert chances == sorted(set(chances), reverse=True)


@pytest.mark.parametrize("rivals", ["BB", "BBCC"])
@pytest.mark.parametrize("ours", ["A", "AA", "AAA"])
def test_each_flask_that_is_filled_raises_the_chance(ours, rivals):
    seats = len({*rivals}) + 1
    states = [position({5: ours, 6: rivals}, seats=seats, flasks={A: (4 - full, full)}) for full in range(5)]
    chances = [*map(chance, states)]
    assert chances == sorted(set(chances))


def test_a_partners_progress_is_ones_own():
    behind, ahead = (position({5: "AABB", 6: others}, seats=4, teams=True) for others in ("CCCDD", "CDD"))
    assert chance(ahead) > chance(behind) + 0.2
    assert chance(ahead, C) > 0.5 > chance(ahead, B)


@pytest.mark.parametrize(
    ("hand", "full", "wins"), [("W3 T1 T1", 2, True), ("W2 T1 T1", 2, False), ("W3 T1 T1", 1, False)]
)
def test_in_the_last_round_a_seat_must_finish_with_as_many_full_flasks(hand, full, wins):
    state = position({13: "B"}, hand, active=B, flasks={A: (0, 2), B: (0, full)})
    state.table.finishers = (A,)
    assert chance(state, B) == pytest.approx(int(wins), abs=0.05)


def test_in_solo_the_chance_falls_as_the_cards_run_out():
    state = position({5: "AAA", 9: "AAA"}, seats=1)
    early = chance(state)
    state.discard = state.deck[:26]
    assert early > 0.9
    assert chance(state) < 0.2
