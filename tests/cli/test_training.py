"""Training a judge's network, and using its file."""

import numpy as np
import pytest

from cli.main import main
from cli.positions import Positions
from cli.self_play import Sample, judge_of
from cli.training import Pass, refined, trained, untrained
from rules.coach.judge import logistic
from rules.coach.network import Network, NetworkJudge
from rules.coach.pieces import Pieces, Zone

PIECES = Pieces(("pawn", "queen"), (Zone(role=0, sign=1), Zone(role=0, sign=-1)), slots=3)
MOVERS, WAITERS = PIECES.codes()


def features(sign, left, right, *codes):
    return [sign, left, right, *PIECES.padded(codes)]


def samples(count):
    """The mover is ahead if two figures agree, which no linear judge can tell, and by having the only queen."""
    dice = np.random.default_rng(1)
    for sign, left, right, mine, theirs, luck in zip(
        *dice.choice([-1, 1], (3, count)), *dice.choice(PIECES.keys, (2, count)), dice.random(count), strict=True
    ):
        chance = logistic(sign * (left * right + (mine == "queen") - (theirs == "queen")))
        yield Sample(features(sign, left, right, MOVERS[mine], WAITERS[theirs]), luck < chance)


def positions_of(samples):
    return Positions.of([(samples, len(samples))], PIECES)


def judge_with(network, folder, pieces_now=PIECES):
    (folder / "judge.npz").write_bytes(network.packed(PIECES))

    class Judge(NetworkJudge):
        pieces, file, features = pieces_now, folder / "judge.npz", None

    return Judge()


@pytest.fixture
def network():
    dice = np.random.default_rng(2)
    network = untrained(positions_of([*samples(50)]), PIECES, dice)
    for array in (network.embedding, network.first_bias, network.second_bias):
        array += dice.normal(0, 0.5, array.shape)
    return network


def test_a_network_learns_how_figures_combine_and_what_pieces_are_worth(tmp_path):
    judge = judge_with(trained(positions_of([*samples(20_000)]), PIECES, trace=1), tmp_path)

    asked = [(1, 1, 1, "pawn"), (1, 1, -1, "pawn"), (1, -1, -1, "queen"), (-1, -1, -1, "queen")]
    said = [judge.log_odds(features(*figures, MOVERS[mine], WAITERS["pawn"])) for *figures, mine in asked]
    assert said == pytest.approx([1, -1, 2, -2], abs=0.3)


def test_refining_learns_what_has_changed_and_keeps_what_the_new_matches_never_show(tmp_path):
    draft = trained(positions_of([*samples(10_000)]), PIECES, trace=1)
    pawns, queen = (features(1, 1, 1, MOVERS[mine], WAITERS["pawn"]) for mine in PIECES.keys)
    first = judge_with(draft, tmp_path)
    before = first.log_odds(pawns), first.log_odds(queen)
    even = positions_of([Sample(pawns, won) for won in (True, False)] * 10_000)

    judge = judge_with(refined(draft, even, PIECES, trace=1), tmp_path)

    assert before[0] > 0.5
    assert judge.log_odds(pawns) == pytest.approx(0, abs=0.15)
    assert judge.log_odds(queen) - judge.log_odds(pawns) == pytest.approx(before[1] - before[0], abs=0.3)
    assert judge_with(draft, tmp_path).log_odds(pawns) == before[0]


def test_joined_positions_follow_their_own_matches():
    match = Positions.of([([*samples(4)], 2)], PIECES)

    joined = Positions.joined([match, match])

    assert (joined.following.tolist(), joined.matches) == ([2, 3, -1, -1, 6, 7, -1, -1], 2)
    assert joined.won.tolist() == 2 * match.won.tolist()


def test_the_gradients_are_the_slopes_of_the_loss(network):
    positions, rows = positions_of([*samples(8)]), np.arange(8)

    def loss():
        log_odds = Pass(network, PIECES, positions, rows).log_odds.astype(float)
        return np.mean(np.logaddexp(0, log_odds) - positions.won * log_odds)

    for name, gradient in Pass(network, PIECES, positions, rows).gradients(positions.won).items():
        array, before, steepness = getattr(network, name), loss(), np.linalg.norm(gradient)
        array += 1e-3 * gradient / steepness
        assert (loss() - before) / 1e-3 == pytest.approx(steepness, rel=0.05), name
        array -= 1e-3 * gradient / steepness


def test_the_judge_says_from_the_file_what_the_network_said_in_training(network, tmp_path):
    some = [*samples(8)]

    said = [judge_with(network, tmp_path).log_odds(each.features) for each in some]

    assert said == pytest.approx(Pass(network, PIECES, positions_of(some), np.arange(8)).log_odds, abs=0.01)


def test_a_piece_that_is_newer_than_the_file_counts_for_nothing_and_moves_no_other(network, tmp_path):
    more = Pieces(("bishop", *PIECES.keys), PIECES.zones, PIECES.slots)
    old, new, (_, waiters) = judge_with(network, tmp_path), judge_with(network, tmp_path, more), more.codes()

    with_new_pieces = features(1, 1, 1, waiters["queen"], waiters["bishop"], waiters["made up in play"])

    assert new.log_odds(with_new_pieces) == pytest.approx(old.log_odds(features(1, 1, 1, WAITERS["queen"])))
    assert new.log_odds(with_new_pieces) != pytest.approx(old.log_odds(features(1, 1, 1)))


@pytest.mark.long
def test_the_seed_makes_the_same_network_in_one_process_or_two(tmp_path):
    networks = []
    for jobs in "12":
        assert main(["fit", "hearthstone", "--share", "0.001", "--jobs", jobs, "--output", str(tmp_path / jobs)]) == 0
        networks.append(Network.unpacked((tmp_path / jobs).read_bytes(), judge_of("hearthstone").pieces))

    np.testing.assert_equal(*map(vars, networks))
    assert networks[0].embedding.any()
