"""Positions of matches between computers, each with how its match ended: what a judge is fitted to and tested on."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, msgpack

from cli.simulation import TODAY, Series
from rules.coach.coach import coach_of
from rules.coach.judge import AnyJudge, SelfPlay
from rules.game import Entrant, Event, Seat, Setup
from rules.games import GAMES
from rules.host.steps import snapshot_of, state_in
from rules.refusal import Refusal
from rules.rng import Rng


class _Record(Struct, array_like=True):
    """The position at the start of each turn."""

    snapshots: list[bytes]
    winners: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Sample:
    """One seat's view of one position."""

    features: Sequence[float]
    won: bool


def judge_of(game_key: str) -> AnyJudge:
    """Refuses a game that has none."""
    if (coach := coach_of(game_key)) is None:
        raise Refusal(f"{GAMES[game_key].title} has no judge.")
    return coach.judge


def matches(
    game_key: str, kind: SelfPlay, seed: str, count: int, jobs: int = 1, keep: Path | None = None
) -> Iterator[list[Sample]]:
    """The samples of each match, by turn and then by seat. Those in the folder `keep` are not played again."""
    series = Series(game_key, tuple(map(Entrant, kind.levels)), kind.options, seed)
    sampled = partial(_samples, series, kind, keep)
    if jobs == 1:
        yield from map(sampled, range(count))
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(sampled, range(count), chunksize=10)


def _samples(series: Series, kind: SelfPlay, keep: Path | None, number: int) -> list[Sample]:
    game, judge = GAMES[series.game], judge_of(series.game)
    record = _kept(series, kind, number, keep) if keep else _played(series, kind, number)
    states = (state_in(snapshot, game) for snapshot in record.snapshots)
    return [
        Sample(features, seat in record.winners)
        for state in states
        for seat, features in enumerate(judge.features_in(game, state, range(len(series.players))))
    ]


def _kept(series: Series, kind: SelfPlay, number: int, folder: Path) -> _Record:
    name = repr(series) + (kind.playout.__name__ if kind.playout else "")
    file = folder / f"{series.game}-{blake2b(name.encode(), digest_size=6).hexdigest()}-{number}"
    with suppress(FileNotFoundError, DecodeError):  # A run that was stopped may have left half a file.
        return msgpack.decode(file.read_bytes(), type=_Record)
    folder.mkdir(parents=True, exist_ok=True)
    record = _played(series, kind, number)
    file.write_bytes(msgpack.encode(record))
    return record


def _played(series: Series, kind: SelfPlay, number: int) -> _Record:
    game, record = GAMES[series.game], _Record([], ())
    turns: set[int] = set()

    def watch(state: Any, _events: Sequence[Event[Any]]) -> None:
        if outcome := game.outcome(state):
            record.winners = outcome.winners
        elif (turn := game.turn(state)) not in turns:
            turns.add(turn)
            record.snapshots.append(snapshot_of(state))

    if kind.playout is None:
        series.play(number, watch)
        return record
    rng = Rng.seeded(f"{series.seed}/{number}")
    state, events = game.start(Setup(series.players, rng.fork(), series.options, TODAY))
    watch(state, events)
    while game.waiting_on(state):
        kind.playout(state, rng)
        watch(state, ())
    return record
