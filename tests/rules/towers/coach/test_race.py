from random import Random
from statistics import fmean

import pytest

from rules.towers.coach.race import USUAL_PACE, Runner, winning


def last_round(runner, dice):
    out, pace, turns, rounds = runner.out, runner.pace, runner.turns_this_round, 0
    while out:
        if not turns:
            turns, rounds = runner.turns_a_round, rounds + 1
        out, pace, turns = out - (dice.random() < pace), USUAL_PACE, turns - 1
    return rounds


@pytest.mark.parametrize(
    ("ours", "rival"),
    [
        (Runner(5, 0.3, 1), Runner(4, 0.3, 1)),
        (Runner(1, 0.5, 0), Runner(2, 0.9, 1)),
        (Runner(0, 0.8, 1).with_partner(Runner(3, 0.1, 1)), Runner(2, 0.2, 1).with_partner(Runner(2, 0.9, 0))),
    ],
)
def test_the_chance_is_that_of_running_the_race_with_dice(ours, rival):
    dice = Random(1)
    leads = [last_round(rival, dice) - last_round(ours, dice) for _ in range(4000)]
    assert winning(ours, rival) == pytest.approx(fmean(lead > 0 if lead else 0.5 for lead in leads), abs=0.02)


def test_a_sure_finish_wins_unless_a_rival_can_finish_in_the_same_round():
    sure, has_moved = Runner(1, 1, 1), Runner(1, 1, 0)
    assert winning(sure, has_moved, has_moved) == 1
    assert winning(sure, has_moved, sure) == 0.5
    assert winning(has_moved, has_moved, sure) == 0


def test_a_side_with_only_flasks_to_fill_has_not_won_yet():
    assert winning(Runner(0, 0.2, 1), Runner(1, 0.2, 1)) == pytest.approx(0.5)
