"""Fitting a judge, and measuring it."""

import json

import numpy as np
import pytest

from cli.bench.judge import TARGET, brier, gaps, row_of
from cli.main import main
from cli.positions import targets_of
from cli.regression import fitted, regression
from cli.self_play import judge_of, matches
from rules.coach.judge import SelfPlay, logistic
from rules.game import Level
from rules.games import GAMES
from tests.plugins.plain_game import Sticks


@pytest.fixture
def fit(tmp_path):
    def weights(*words):
        assert main(["fit", "shardhunters", "--jobs", "1", "--output", str(tmp_path / "fitted.json"), *words]) == 0
        return json.loads((tmp_path / "fitted.json").read_text())

    return weights


def test_the_regression_finds_the_weights_that_made_the_results():
    dice = np.random.default_rng(1)
    features = np.column_stack([np.ones(20_000), dice.normal(size=20_000), dice.normal(0, 100, 20_000), [0] * 20_000])
    won = dice.random(20_000) < [logistic(each) for each in features @ [-1, 2, 0.01, 0]]

    assert regression(features, won.astype(float)) == pytest.approx([-1, 2, 0.01, 0], rel=0.1)


def test_results_that_a_feature_foretells_perfectly_give_a_finite_weight():
    assert 1 < regression(np.array([[1.0], [-1.0]] * 500), np.array([1.0, 0.0] * 500))[0] < 10


def test_with_no_trace_a_position_is_fitted_to_the_chance_of_the_next():
    """The first kind of position always leads to the second, and was only ever seen in matches that were won."""
    features = np.array([[1.0, 0], [0, 1], [0, 1]] * 1000)
    won = np.array([1.0, 1, 0] * 1000)
    following = np.array([row + 1 if row % 3 == 0 else -1 for row in range(3000)])

    assert fitted(features, won, following, trace=1)[0] > 2
    assert fitted(features, won, following, trace=0) == pytest.approx([0, 0], abs=1e-6)


def test_a_target_blends_the_chances_that_follow_with_the_result():
    """Two seats through three positions, and then a match of one position."""
    chances, following = np.array([0.5, 0.5, 0.6, 0.2, 0.8, 0.4, 0.9]), np.array([2, 3, 4, 5, -1, -1, -1])

    targets = targets_of(chances, np.array([1.0, 0, 1, 0, 1, 0, 0]), following, trace=0.25)

    assert targets == pytest.approx([0.6625, 0.225, 0.85, 0.3, 1, 0, 0])


def test_a_match_gives_a_sample_for_each_seat_at_each_turn():
    kind = SelfPlay((Level.RANDOM,) * 3, 1, 1, {"party": ("3",)})

    (samples,) = matches("shardhunters", kind, "seed", 1)

    won = [each.won for each in samples]
    assert sum(won[:3]) == 1
    assert won == won[:3] * (len(won) // 3) != won[:3]
    assert list(matches("shardhunters", kind, "another seed", 1)) != [samples]


def test_kept_matches_give_the_same_weights_even_if_one_was_cut_short(fit, tmp_path):
    words = ("--share", "0.001", "--keep", str(tmp_path / "kept"))
    first = fit(*words)
    whole, *_ = kept = sorted((tmp_path / "kept").iterdir())
    whole.write_bytes(whole.read_bytes()[:100])
    written = kept[1].stat().st_mtime_ns

    assert fit(*words) == first
    assert kept[1].stat().st_mtime_ns == written
    assert tuple(first) == judge_of("shardhunters").names


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("sticks", "Sticks has no judge."),
        ("shardhunters --share nan", "--share needs a number over 0 and at most 1"),
        ("shardhunters --output nowhere/judge.json", "name a file in a folder that exists"),
        ("shardhunters --output .", "name a file in a folder that exists"),
        ("shardhunters --output new.json --jobs 1 --keep notes", "Cannot write notes"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(words, reason, tmp_path, monkeypatch, capsys):
    monkeypatch.setitem(GAMES, "sticks", Sticks())
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("mine")

    assert main(["fit", *words.split()]) == 1
    assert reason in capsys.readouterr().err
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("notes", "mine")]


def test_no_jobs_at_all_are_refused_with_the_cause(capsys):
    with pytest.raises(SystemExit):
        main(["fit", "shardhunters", "--jobs", "0"])

    assert "--jobs: needs a whole number from 1 to 256" in capsys.readouterr().err


def test_forecasts_are_scored_and_sorted_into_tenths():
    forecasts = [(0.0, False), (0.25, False), (0.25, True), (1.0, False)]

    assert brier(forecasts) == (0 + 0.0625 + 0.5625 + 1) / 4
    assert gaps(forecasts) == {0: 0, 2: -25, 9: 100}


@pytest.mark.long
def test_the_seed_makes_shardhunters_weights_again_in_two_processes(fit):
    assert tuple(fit("--jobs", "2").values()) == pytest.approx(judge_of("shardhunters").weights, abs=2e-5)


@pytest.mark.long
def test_shardhunters_judge_meets_its_targets():
    row = row_of("shardhunters")

    assert row["ratio"] <= TARGET
    assert row["calibration"] <= 5
