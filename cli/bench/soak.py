"""An hour of light, mixed load on the real bot: whether its memory stays flat, and whether any queue grows."""

import asyncio
import random
import socket
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from math import ceil
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from aiohttp import ClientSession
from prometheus_client.parser import text_string_to_metric_families

from cli.bench.crowd import Crowd, gathered
from cli.bench.figures import Figures, Row, compared, high
from cli.bench.players import Times
from cli.bench.visitors import VISITS, Visitors
from rules.host.operations import LOOPBACK

TARGET = 1.05
SECONDS, PARTS = 3600, 6
BASELINE = 3
"""The part that the last is held against. Before it, the sprite caches are still filling."""
TURNS_A_SECOND, VISITS_A_SECOND, READINGS_A_SECOND = 0.5, 1 / 15, 1 / 5
MATCHES_OF_EACH, PLAYED_AT_ONCE = 40, 5
"""Only so many of a game's matches get turns, so that matches end all through the hour."""

_TOTALS = ("retried_messages", "discord_errors", "worker_restarts", "backup_failures")

Sample = dict[str, float]


async def measure(folder: Path, quick: bool) -> Figures:
    """Memory is the median in each part of the hour, since a backup's process comes and goes."""
    port, backups = _free_port(), folder / "backups"
    backups.mkdir()
    settings = {
        "TURNKEEPER_METRICS_PORT": str(port),
        "TURNKEEPER_BACKUP_FOLDER": str(backups),
        "TURNKEEPER_BACKUP_EVERY": "10 minutes",
        "TURNKEEPER_BACKUP_KEEP": "2",
    }
    seconds, rows = 0.2 if quick else SECONDS / PARTS, dict[str, Row]()
    async with (
        gathered(folder, 1 if quick else MATCHES_OF_EACH, warm=not quick, **settings) as crowd,
        ClientSession(f"http://{LOOPBACK}:{port}") as scraper,
    ):
        await crowd.stand_in.add_server()
        load = _Load(crowd, scraper)
        for part in range(1, PARTS + 1):
            rows[f"part {part}"] = row = await load.run(seconds)
            if not quick:
                print(f"Part {part} of {PARTS}: {row}", file=sys.stderr)
    baseline = rows[f"part {BASELINE}"]["memory_mb"] or 1
    rows = {name: {**compared(row["memory_mb"] or 0, baseline), **row} for name, row in rows.items()}
    return Figures(TARGET, rows, f"part {PARTS}", "MB", also=("queued_mean", "oldest_job_s"))


class _Load:
    """Turns and visits begin at random moments, however far behind the bot is."""

    def __init__(self, crowd: Crowd, scraper: ClientSession) -> None:
        self._crowd, self._scraper = crowd, scraper
        self._visitors = Visitors(crowd.stand_in)
        self._random = random.Random(0)

    async def run(self, seconds: float) -> Row:
        times, samples, before, began = Times(), list[Sample](), self._crowd.used(), perf_counter()

        async def begin(work: Callable[[], Awaitable[None]], moment: float) -> None:
            await asyncio.sleep(moment)
            await work()

        async def read() -> None:
            samples.append(await self._sample())

        self._visitors.answers.clear()
        # However short the parts are, together they have every kind of visit.
        visits = max(VISITS_A_SECOND * seconds, len(VISITS) / PARTS)
        counts = {
            lambda: self._crowd.take_turn(times, PLAYED_AT_ONCE): TURNS_A_SECOND * seconds,
            lambda: self._visitors.visit(times, self._finished()): visits,
            read: READINGS_A_SECOND * seconds,
        }
        async with asyncio.TaskGroup() as group:
            for work, count in counts.items():
                for _ in range(ceil(count)):
                    group.create_task(begin(work, self._random.uniform(0, seconds)))
        used = Counter({name: value - before.get(name, 0) for name, value in self._crowd.used().items()})
        return _summary(samples) | {
            "turns": times.turns,
            "clicks": len(times.screens),
            **{f"{name}_screens": count for name, count in self._visitors.answers.items()},
            "given_up": times.given_up,
            "matches_finished": len(self._finished()),
            "screen_p95_ms": round(1000 * high(times.screens)),
            "uploaded_mb": round(used["bytes"] / 1e6),
            "cores_used": round((used["bot"] + used["workers"] + used["stand_in"]) / (perf_counter() - began), 2),
        }

    def _finished(self) -> list[int]:
        return [pair.user for pair in self._crowd.pairs if pair.is_over]

    async def _sample(self) -> Sample:
        """The bot's own metrics, as Prometheus would read them, and its memory as Linux counts it."""
        async with self._scraper.get("/metrics", raise_for_status=True) as response:
            families = text_string_to_metric_families(await response.text())
        values = {family.name: [sample.value for sample in family.samples] for family in families}
        memory = self._crowd.processes.own_megabytes()
        return {
            "memory_mb": sum(memory),
            "bot_mb": memory[0],
            "tasks": values["turnkeeper_tasks"][0],
            "open_files": values["process_open_fds"][0],
            "queued": sum(values["turnkeeper_queue_length"]),
            "oldest": max(values["turnkeeper_queue_age_seconds"]),
            **{name: sum(values[f"turnkeeper_{name}"]) for name in _TOTALS},
        }


def _summary(samples: Sequence[Sample]) -> dict[str, float]:
    def all_of(name: str) -> list[float]:
        return [sample[name] for sample in samples]

    return {
        **{name: round(median(all_of(name)), 1) for name in ("memory_mb", "bot_mb", "tasks", "open_files")},
        "queued_mean": round(mean(all_of("queued")), 2),
        "queued_most": max(all_of("queued")),
        "oldest_job_s": round(max(all_of("oldest")), 1),
        **{name: samples[-1][name] for name in _TOTALS},
    }


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])
