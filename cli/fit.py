"""`turnkeeper fit GAME`: makes the weights of a game's judge again, from self-play."""

import json
from argparse import ArgumentParser, Namespace
from math import ceil
from pathlib import Path

from cli.positions import Positions
from cli.regression import fitted
from cli.self_play import judge_of, matches
from cli.simulate import MOST_JOBS
from cli.training import trained
from rules.coach.judge import AnyJudge
from rules.coach.network import NetworkJudge
from rules.games import GAMES
from rules.host.processes import usable_cores
from rules.refusal import Refusal

SEED = "fit"
_DIGITS = 5
"""Few enough that another machine's rounding gives the same file."""


def configure(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("game", type=str.lower, choices=GAMES)
    add("--jobs", type=int, default=usable_cores(), metavar="N", help="processes to play in (default: one a core)")
    add("--keep", type=Path, metavar="DIR", help="keep the matches here, to try other features without playing again")
    add("--share", type=float, default=1.0, help="play only this share of the matches, for a rough fit")
    add("--output", type=Path, metavar="FILE", help="write here, and leave the judge's own file as it is")


def run(arguments: Namespace) -> None:
    """Play, fit and write."""
    if not 1 <= arguments.jobs <= MOST_JOBS:
        raise Refusal(f"--jobs needs a whole number from 1 to {MOST_JOBS}.")
    if not 0 < arguments.share <= 1:
        raise Refusal("--share needs a number over 0 and at most 1.")
    judge = judge_of(arguments.game)
    file = arguments.output or Path(str(judge.file))
    if file.is_dir() or not file.parent.is_dir():  # Said before the matches, which take minutes.
        raise Refusal(f"Cannot write {file}: name a file in a folder that exists.")
    try:
        positions = played(arguments.game, arguments.share, arguments.jobs, arguments.keep)
        write(judge, positions, file)
    except OSError as error:
        raise Refusal(f"Cannot write {error.filename}: {error.strerror}.") from None
    print(f"Fitted the judge to {len(positions.won)} positions of {positions.matches} matches, and wrote {file}.")


def played(game_key: str, share: float, jobs: int, keep: Path | None) -> Positions:
    """Of all the kinds of match that the judge names."""
    judge = judge_of(game_key)
    return Positions.of(
        (
            (samples, len(kind.levels))
            for kind in judge.self_play
            for samples in matches(game_key, kind, SEED, ceil(kind.fitted * share), jobs, keep)
        ),
        slots=judge.pieces.slots if isinstance(judge, NetworkJudge) else 0,
    )


def write(judge: AnyJudge, positions: Positions, file: Path) -> None:
    """Fit the judge's kind of weights."""
    if isinstance(judge, NetworkJudge):
        network = trained(positions, judge.pieces, judge.trace)
        with file.open("wb") as stream:
            network.save(stream, judge.pieces)
        return
    weights = fitted(positions.figures, positions.won, positions.following, judge.trace)
    named = {name: round(float(weight), _DIGITS) for name, weight in zip(judge.names, weights, strict=True)}
    file.write_text(json.dumps(named, indent=1) + "\n", "utf-8")
