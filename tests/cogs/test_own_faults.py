"""When the disk, the database, an engine or a worker fails: the player is told, the log says why, others play on."""

import multiprocessing
import sqlite3
from contextlib import closing

import pytest

from rules.host.match import Ending
from rules.host.thinker import Thinker
from rules.shardhunters.game import Shardhunters
from tests.world import DAY, HOUR, World


@pytest.fixture
async def screens(world, four):
    """Ann's screen in a match of Shardhunters, and a function that plays a turn of another match."""
    ann, ben, *others = four
    await world.start("shardhunters", ann, ben)
    await world.start("towers", *others)

    async def others_play_on():
        (mover,) = await world.waited_on(others)
        assert "· Waiting" in (await mover.take_turn(await mover.slash("hand"))).text

    return ann, ann.dms[-1], others_play_on


def logged(errors, cause):
    found = any(cause in entry for entry in errors)
    errors.clear()
    return found


async def pragma(world, setting):
    await world.database.read(lambda sql: sql.execute(f"PRAGMA {setting}").fetchall())


async def test_a_full_disk_refuses_the_move_and_the_same_button_works_later(world, pair, errors):
    await world.start("towers", *pair)
    await pragma(world, "max_page_count = 1")  # SQLite takes this as "no more than now", and reports a full disk

    answer = None
    while answer is None or "no move was made" not in answer.text:
        (mover,), before = await world.waited_on(pair), await world.match()
        screen = await mover.slash("hand") if answer is None or not answer.clicks() else answer
        click = mover.any_click(screen)
        answer = await mover.forge(screen, *click)

    assert await world.match() == before
    assert logged(errors, "database or disk is full")
    await pragma(world, "max_page_count = 1000000")
    await mover.forge(screen, *click)
    assert (await world.match()).step == before.step + 1


async def test_a_locked_database_refuses_the_move_and_can_still_be_read(world, screens, errors):
    ann, screen, others_play_on = screens
    await pragma(world, "busy_timeout = 5")
    with closing(sqlite3.connect(world.path, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")

        assert "no move was made" in (await ann.click_any(screen)).text
        assert (await ann.slash("hand")).clicks() == screen.clicks()
        await world.wait(HOUR)

    assert logged(errors, "database is locked")
    assert "Ann starts with" in (await ann.click_any(screen)).text
    await others_play_on()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (
            "UPDATE steps SET snapshot = substr(snapshot, 1, 40) WHERE match = 1",
            "snapshot of shardhunters is unreadable",
        ),
        ("UPDATE matches SET record = '{' WHERE id = 1", "record 1 in matches is unreadable"),
    ],
)
async def test_a_damaged_match_stops_no_other(world, screens, errors, damage, cause):
    ann, screen, others_play_on = screens
    await world.database.write(lambda sql: sql.execute(damage).close())

    told = await ann.click_any(screen)
    await world.restart()
    await world.wait(2 * HOUR)

    assert "no move was made" in told.text
    await others_play_on()
    assert "Lobby" in (await ann.slash("play", game="towers")).text
    assert logged(errors, cause)


@pytest.mark.parametrize("news", ["Ended by a server admin", "**Ben** won by resignation"])
@pytest.mark.hourly
async def test_a_match_with_an_unreadable_snapshot_can_still_be_ended(world, pair, errors, news):
    await world.start("hearthstone", *pair)
    await world.database.write(lambda sql: sql.execute("UPDATE steps SET snapshot = x'00'").close())
    ann, admin = pair[0], await world.human("Boss", admin=True)
    assert "My record of this is damaged" in (await ann.slash("hand")).text

    if "admin" in news:
        await admin.click(await admin.pick(await admin.slash("admin matches"), "Hearthstone"), "End it")
    else:
        await ann.click(await ann.slash("resign"), "Resign")
    await world.wait(DAY + 2 * HOUR)

    assert news in world.public[-1].text
    assert not await world.host.store.due_messages(float("inf"), 1)
    assert "no match going on" in (await pair[0].slash("matches")).text
    assert logged(errors, "unreadable")


async def test_an_exception_halfway_through_a_move_stores_none_of_it(world, screens, errors, monkeypatch):
    ann, screen, others_play_on = screens
    play, before = Shardhunters.play, await world.host.repository.load(1)

    with monkeypatch.context() as broken:
        broken.setattr(Shardhunters, "play", lambda *arguments: play(*arguments) and 1 / 0)
        assert "no move was made" in (await ann.click_any(screen)).text
        await others_play_on()

    assert await world.host.repository.load(1) == before
    assert logged(errors, "ZeroDivisionError")
    assert "Ann starts with" in (await ann.click_any(screen)).text


async def test_a_computer_that_cannot_think_plays_at_random_rather_than_never(world, pair, errors, monkeypatch):
    ann, _ = pair
    monkeypatch.setattr(Shardhunters, "think", lambda *arguments: 1 / 0)
    await world.start("shardhunters", ann, computers=["expert"], options=["Party to win: Party of three"])

    assert (await world.play_out(ann)).ending is Ending.PLAYED
    assert logged(errors, "The expert computer failed in match 1")


async def test_a_dead_worker_process_is_replaced(tmp_path, errors, seeded):
    async with World(tmp_path / "t.db", thinker=Thinker()).running() as world:
        world.forbid(attach_files=True)
        ann, before = await world.human("Ann", text_only=True), set(multiprocessing.active_children())
        await world.start("towers", ann, computers=["basic"], options=["Seating: in the lobby's order"])
        assert "Hint:" in (await ann.click(ann.dms[-1], "Hint")).text
        for worker in set(multiprocessing.active_children()) - before:
            worker.kill()
            worker.join()

        await ann.take_turn(await ann.slash("hand"))
        assert logged(errors, "BrokenProcessPool")
        await world.wait(HOUR)

        assert "· Your move" in ann.dms[-1].text
        assert (await world.match()).turn == 3
