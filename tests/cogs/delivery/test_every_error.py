"""Each of Discord's errors, at each call that a match makes. `make long` runs every pair, and the default run a few."""

import random
from contextlib import suppress
from functools import partial

import aiohttp
import discord
import pytest
from simcord.backend.errors import BackendError

from cogs.delivery.courier import TRIES_OTHERWISE
from cogs.upkeep import TICK
from rules.host.match import Ending, Status
from tests.world import DAY, HOUR, Unanswered, World

REFUSALS = {
    **dict.fromkeys((10003, 10008, 10062), 404),
    **dict.fromkeys((40060, 50083, 160006), 400),
    **dict.fromkeys((50001, 50013, 50007, 50278, 160005), 403),
    30046: 429,
}
PASSING = {
    "40003": partial(BackendError, 400, 40003, "You are opening direct messages too fast"),
    "429": partial(BackendError, 429, 0, "You are being rate limited"),
    "long 429": partial(discord.RateLimited, 300),
    "500": partial(BackendError, 500, 0, "Internal Server Error"),
    "lost connection": aiohttp.ServerDisconnectedError,
    "lost answer": aiohttp.ServerDisconnectedError,
    "timeout": TimeoutError,
}
ERRORS = {str(code): partial(BackendError, status, code, "No") for code, status in REFUSALS.items()} | PASSING
CALLS = 45
"""In `visit`, when nothing goes wrong."""


@pytest.fixture
async def world(tmp_path, errors, seeded):
    async with World(tmp_path / "turnkeeper.db", tick=HOUR).running() as running:
        running.wire.after.append(lambda call: nothing_secret_is_public(running))
        yield running
    # An error at a call that can never give it is logged, but only ever as Discord's.
    errors[:] = [entry for entry in errors if "error code: " not in entry]


def nothing_secret_is_public(world):
    backend = world.env.backend
    for channel, messages in backend.messages.items():
        for message in messages.values() if backend.get_channel(channel).guild_id else ():
            if not message.is_ephemeral:
                assert not any(mark in str(message.components) for mark in ("Your hand", "You set", "'m:", "'n:"))


def strike(world, error, when):
    """Fail the calls that `when` picks. A lost answer strikes after Discord has done what was asked."""
    struck = []

    def hook(call):
        if when(call):
            struck.append(call)
            raise ERRORS[error]()

    (world.wire.after if error == "lost answer" else world.wire.before).append(hook)
    return struck


async def insist(done, act):
    """A person tries again when a click seems to have done nothing."""
    for _ in range(3):
        if not await done():
            with suppress(Unanswered):
                await act()
    assert await done()


async def visit(world, ann, ben):
    """A lobby, first adventurers, a fight, a reminder, a resignation and the day after. Ben takes no DMs."""
    store = world.host.store

    async def opened():
        return await store.matches_of(ann.id, over=False)

    async def holds(test):
        return test(await world.match(1))

    async def move(human):
        if (screen := await human.slash("hand")).clicks():
            await human.select(screen, screen.selects[0]["custom_id"], [screen.selects[0]["options"][0]["value"]])

    async def resign():
        if "Resign" in (asked := await ben.slash("resign")).buttons:
            await ben.click(asked, "Resign")

    def lobby():
        return [shown for shown in world.public if "Join" in shown.buttons][-1]

    await insist(opened, lambda: ann.slash("play", game="shardhunters"))
    if not world.public:
        await world.wait(HOUR)  # the lobby that could not be an answer is posted at the next beat
    await insist(partial(holds, lambda match: match.has_company), lambda: ben.click(lobby(), "Join"))
    await insist(partial(holds, lambda match: match.started), lambda: ann.click(lobby(), "Start"))
    for step, human in enumerate((ann, ben, ann, ben), 2):
        await insist(partial(holds, lambda match, step=step: match.step == step), partial(move, human))
    await world.wait(2 * HOUR)
    await insist(partial(holds, lambda match: match.status is Status.OVER), resign)
    await world.wait(DAY + HOUR)


async def people(world):
    world.forbid(attach_files=True)
    ann, ben = await world.human("Ann", text_only=True), await world.human("Ben", text_only=True, dms=False)
    await ann.slash("settings", reminders="1h")
    world.wire.calls.clear()
    return ann, ben


async def test_the_visit_makes_every_kind_of_call(world):
    await visit(world, *await people(world))

    kinds = {(call.method, *(part for part in call.path.split("/") if part.isalpha())) for call in world.wire.calls}
    assert len(world.wire.calls) == CALLS
    assert kinds == {
        ("POST", "interactions", "callback"),
        ("POST", "users", "channels"),
        ("POST", "channels", "messages"),
        ("PATCH", "channels", "messages"),
        ("POST", "channels", "messages", "threads"),
        ("DELETE", "channels", "messages"),
        ("PATCH", "channels"),
    }


def pairs():
    rng = random.Random(0)
    quick = {(error, rng.randrange(CALLS)) for error in ERRORS}
    return [
        pytest.param(error, number, marks=() if (error, number) in quick else pytest.mark.long)
        for error in ERRORS
        for number in range(CALLS)
    ]


@pytest.mark.parametrize(("error", "number"), pairs())
async def test_one_failed_call_stops_nothing(world, error, number):
    ann, ben = await people(world)
    struck = strike(world, error, lambda call: len(world.wire.calls) > number and not struck)

    await visit(world, ann, ben)
    await world.wait(2 * HOUR)

    assert struck or (error, number) == ("lost answer", CALLS - 1), "the last call may be refused, and have no answer"
    assert len(world.wire.calls) <= CALLS + 10
    assert not await world.host.store.due_messages(float("inf"), 1)
    if error in PASSING:
        assert "**Ann** won" in world.table.text
        # A notice whose edit failed stays one line. And this world beats hourly, so here a retry comes after Discord
        # has forgotten the message's nonce.
        repeated = error == "lost answer" and struck and "is over" in str(struck[0].body)
        told = sum("**Ann** won" in shown.text or "is over" in shown.content for shown in ann.dms)
        assert told in ((1, 2) if repeated else (1,))


@pytest.mark.parametrize(
    "error", [error if error in ("50013", "500") else pytest.param(error, marks=pytest.mark.long) for error in ERRORS]
)
async def test_a_match_is_finished_though_every_call_but_the_answers_fails_and_nothing_loops(world, error):
    ann, ben = await people(world)
    await ann.slash("settings", reminders="none")
    await ben.slash("settings", reminders="none")
    await world.start("shardhunters", ann, ben, options=["Party to win: Party of three"], clock="none")
    struck = strike(world, error, lambda call: not call.is_answer)

    while waited_on := await world.waited_on((ann, ben)):
        await waited_on[0].take_turn(await waited_on[0].slash("hand"))
    during = len(struck)
    await world.wait(DAY)

    match = await world.match()
    assert match.ending is Ending.PLAYED
    if error in PASSING:
        assert len(struck) - during <= 25 * 4, "four messages are owed, and each is tried on the hour"
    elif error == "40060":  # which says nothing about a channel, so each message is tried a few times and dropped
        assert len(struck) - during <= 4 * TRIES_OTHERWISE
        assert not await world.host.store.due_messages(float("inf"), 1)
    else:
        assert len(struck) <= 10


async def test_a_notice_whose_answer_was_lost_is_sent_again_and_arrives_once(tmp_path, errors, seeded):
    async with World(tmp_path / "turnkeeper.db", tick=TICK).running() as world:
        ann, ben = await people(world)
        struck = strike(world, "lost answer", lambda call: call.channel == ann.user.dm_channel.id and not struck)

        await world.start("shardhunters", ann, ben)
        await world.wait(30)

        assert sum(call.body.get("nonce") == struck[0].body["nonce"] for call in world.wire.calls) == 2
        assert len(ann.received) == 1
