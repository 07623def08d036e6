import gc
import logging
import os
import random
import secrets

import pytest

from render.artists import ARTISTS
from rules.games import GAMES
from tests.world import HOUR, TICK, World


def pytest_collection_finish():
    """Or the collector would go through every module and every test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _log_level():
    """A command run in this process sets the level, which would hide later tests' warnings from them."""
    level = logging.getLogger().level
    yield
    logging.getLogger().setLevel(level)


@pytest.fixture(autouse=True)
def games_in_order():
    """A game that a test takes out and puts back would come last in the next test's menus."""
    before = [(each, dict(each)) for each in (GAMES, ARTISTS)]
    yield
    for each, was in before:
        each.clear()
        each.update(was)


@pytest.fixture
def errors():
    """What was logged as an error. The bot answers its own failures, so a test must take out those that it expects."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    yield logged
    logging.getLogger().removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture
def seeded(request, monkeypatch):
    """The same deals on every run. `SEED=2 pytest` tries others."""
    rng = random.Random(f"{request.node.nodeid}/{os.environ.get('SEED')}")
    monkeypatch.setattr(secrets, "token_bytes", lambda count=32: rng.randbytes(count))


@pytest.fixture
async def world(request, tmp_path, errors, seeded):
    tick = HOUR if request.node.get_closest_marker("hourly") else TICK
    async with World(tmp_path / "turnkeeper.db", tick).running() as running:
        yield running
