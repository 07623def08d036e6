"""`turnkeeper fit GAME`: makes the weights of a game's judge again, from self-play."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from pathlib import Path
from typing import Any

from cli.positions import Positions
from cli.regression import fitted
from cli.self_play import judge_of, matches
from cli.simulate import job_count
from cli.training import refined, trained
from rules.coach.judge import AnyJudge, SelfPlay
from rules.coach.network import Network, NetworkJudge
from rules.coach.pieces import Pieces
from rules.games import GAMES
from rules.host.processes import usable_cores
from rules.refusal import Refusal

SEED = "fit"
_REFINING_SEEDS = ("refine", "refine again", "refine last")
_DIGITS = 5
"""Few enough that another machine's rounding gives the same file."""


def configure(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("game", type=str.lower, choices=GAMES)
    add("--jobs", type=job_count, default=usable_cores(), metavar="N", help="processes to play in (default: all cores)")
    add("--keep", type=Path, metavar="DIR", help="keep the matches here, to try other features without playing again")
    add("--share", type=float, default=1.0, help="play only this share of the matches, for a rough fit")
    add("--output", type=Path, metavar="FILE", help="write here, and leave the judge's own file as it is")


def run(arguments: Namespace) -> None:
    """Play, fit and write."""
    if not 0 < arguments.share <= 1:
        raise Refusal("--share needs a number over 0 and at most 1.")
    judge = judge_of(arguments.game)
    file = arguments.output or Path(str(judge.file))
    if file.is_dir() or not file.parent.is_dir():  # Said before the matches, which take minutes.
        raise Refusal(f"Cannot write {file}: name a file in a folder that exists.")
    play = _Matches(arguments.game, arguments.share, arguments.jobs, arguments.keep)
    try:
        file.write_bytes(_network(judge, play) if isinstance(judge, NetworkJudge) else _weights(judge, play))
    except OSError as error:
        raise Refusal(f"Cannot write {error.filename}: {error.strerror}.") from None
    print(f"Fitted the judge to {play.position_count} positions of {play.count} matches, and wrote {file}.")


@dataclass
class _Matches:
    """Plays them as the arguments ask, and counts them."""

    game_key: str
    share: float
    jobs: int
    keep: Path | None
    count: int = 0
    position_count: int = 0

    def positions(self, kinds: Sequence[SelfPlay], seed: str, pieces: Pieces | None = None) -> Positions:
        played = (
            (samples, len(kind.levels))
            for kind in kinds
            for samples in matches(self.game_key, kind, seed, ceil(kind.fitted * self.share), self.jobs, self.keep)
        )
        positions = Positions.of(played, pieces)
        self.count += positions.matches
        self.position_count += len(positions.won)
        return positions


def _weights(judge: AnyJudge, play: _Matches) -> bytes:
    positions = play.positions(judge.self_play, SEED)
    weights = fitted(positions.figures, positions.won, positions.following, judge.trace)
    named = {name: round(float(weight), _DIGITS) for name, weight in zip(judge.names, weights, strict=True)}
    return (json.dumps(named, indent=1) + "\n").encode()


def _network(judge: NetworkJudge[Any], play: _Matches) -> bytes:
    """A draft; then rounds in which the latest network leads the players, and the draft is fitted to all of those."""
    pieces = judge.pieces
    packed = trained(play.positions(judge.self_play, SEED, pieces), pieces, judge.trace).packed(pieces)
    draft, rounds = Network.unpacked(packed, pieces), []
    for seed in _REFINING_SEEDS if judge.refining else ():
        leader = type(judge)(Network.unpacked(packed, pieces))
        rounds.append(play.positions(leader.refining, seed, pieces))
        packed = refined(draft, Positions.joined(rounds), pieces, judge.trace).packed(pieces)
    return packed
