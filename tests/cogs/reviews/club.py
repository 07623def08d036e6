"""A quick coach for any game, a worker that a test can hold up, and matches to review."""

import asyncio
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from unittest.mock import patch
from zlib import crc32

from rules.coach.coach import Candidate, Coach, coach_of
from rules.coach.judge import LinearJudge
from rules.codec import encode
from rules.games import GAMES
from rules.host.thinker import Thinker
from rules.menu import click_paths
from rules.plugins import PLUGINS
from rules.words import Listed
from tests.cogs.tables import IN_ORDER


class Guesser(LinearJudge):
    """Any change in a view changes its word."""

    weights = (1.0,)

    def features(self, view):
        return [crc32(encode(view)) % 400 / 100 - 2]


class Contrary(Coach):
    """A coach as a plugin could bring one, at no cost: in a review, any move is better than the one made."""

    judge = Guesser()

    def candidates(self, view, rng, also=()):
        game = next(game for key, game in GAMES.items() if f".{key}." in type(view).__module__)
        moves = [*dict.fromkeys(each.move for each in click_paths(game.menu(view)))]
        chance = self.judge.chance(view)
        others = [move for move in moves if move not in also][:2]
        better = [Candidate(move, chance, Listed(["shines", f"ranks {n}"])) for n, move in enumerate(others, 1)]
        return better + [Candidate(move, chance / 2, "dawdles") for move in also]


@contextmanager
def coached_by(coach):
    """Every game has this coach or, with `None`, none."""
    name = coach and f"{coach.__module__}:{coach.__name__}"
    try:
        with patch.dict(PLUGINS, {key: replace(plugin, coach=name) for key, plugin in PLUGINS.items()}):
            coach_of.cache_clear()
            yield
    finally:
        coach_of.cache_clear()


class HeldWorker(Executor):
    """The reviews' worker, which does each piece of work only when it is told to."""

    def __init__(self):
        self.world, self._waiting = None, []

    def thinker(self):
        worker = self

        class Watched(Thinker):
            async def run(self, *arguments):
                return await worker.world.env.external_wait(super().run(*arguments), reason="a worker")

        class Live(Thinker):
            def in_background(self):
                return Watched(lambda: worker, workers=1)

        return Live(partial(ThreadPoolExecutor, 1), workers=1)

    def submit(self, work):
        self.world.env._work.executors.pop(work.completed)  # or simcord would wait for it, in real time
        self._waiting.append((work, future := Future()))
        return future

    def shutdown(self, *_, **__):
        self._waiting.clear()

    async def work(self, pieces=10**6):
        while pieces and self._waiting:
            work, future = self._waiting.pop()
            future.set_result(work())
            await self._let_the_bot_go_on()
            pieces -= 1

    async def die(self):
        self._waiting.pop()[1].set_exception(BrokenExecutor())
        await self._let_the_bot_go_on()

    async def _let_the_bot_go_on(self):
        for _ in range(5):
            await asyncio.sleep(0)
        await self.world.env.settle()


async def play(world, humans, moves):
    """Until the first of them has made so many moves in the match last started."""
    while moves:
        human = (await world.waited_on(humans))[0]
        await human.move_well(await human.forge(await human.screen(), f"open:{world.match_id}"))
        moves -= human is humans[0]


async def finished(world, ann, ben, game="towers", moves=4, options=()):
    """Ann's result screen of a short match that she resigned."""
    await world.start(game, ann, ben, options=[IN_ORDER, *options])
    await play(world, (ann, ben), moves)
    return await ann.forge(ann.dms[-1], f"resign-yes:{world.match_id}")
