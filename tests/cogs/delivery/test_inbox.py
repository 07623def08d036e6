"""One live message for each match."""

import pytest
from simcord.backend.errors import BackendError

from tests.cogs.tables import IN_ORDER, one_turn, resign
from tests.world import DAY, HOUR


def of_match(human, number):
    return [shown for shown in human.dms if shown.text.startswith("###") and f" #{number} ·" in shown.text]


def pings(world, human):
    return [shown for shown in world.public if shown.content and shown.pinged == [human.id]]


@pytest.mark.hourly
async def test_a_week_of_five_matches_leaves_a_message_for_each_and_one_reminder(world, pair):
    ann, ben = pair
    games = ("towers", "hearthstone", "shardhunters", "towers", "shardhunters")
    going_on = [await world.start(game, ann, ben) for game in games]

    for day in range(7):
        for human in (ann, ben) if day % 3 != 1 else ():
            for number in going_on:
                await human.take_turn(*of_match(human, number), well=True)
        if day in (2, 3):
            await ben.forge(ben.dms[-1], f"resign-yes:{going_on.pop()}")
            await world.restart()
        await world.wait(DAY + HOUR)

    going_on = [match.id for match in await world.host.matches.of(ann.id, over=False)]
    for human in pair:
        assert [len(of_match(human, number)) for number in going_on] == [1] * len(going_on)
        assert len(human.dms) <= len(going_on) + 1 <= 2 * len(going_on)


@pytest.mark.long
async def test_the_last_result_stays_until_there_is_a_new_match(world, pair):
    ann, ben = pair
    for _ in range(2):
        await world.start("shardhunters", ann, ben)
        await resign(ben)
    await world.wait(3 * DAY)
    assert [shown.match_id for shown in ann.dms] == [2]

    await world.start("shardhunters", ann, ben)

    assert [shown.match_id for shown in ann.dms] == [3]


@pytest.mark.long
async def test_pings_and_their_reminders_replace_each_other_and_a_dm_replaces_them(world):
    world.forbid(attach_files=True)
    ann, ben = await world.humans(2, text_only=True, dms=False)
    await world.start("towers", ann, ben, options=[IN_ORDER])
    for human in (ann, ben, ann, ben):
        await one_turn(world, human)
    await world.wait(2 * DAY + HOUR)
    assert ["reminder" in shown.text for shown in pings(world, ann)] == [False, True]

    world.env.backend.faults.clear()
    await ann.slash("settings", notify="DM")
    await ben.slash("nudge")

    assert (["reminder" in shown.text for shown in pings(world, ann)], len(ann.dms)) == ([True], 1)


@pytest.mark.parametrize(("status", "code", "tries"), [(404, 10008, 1), (503, 0, 2)])
async def test_a_removal_is_tried_again_only_if_that_can_help_and_outlasts_a_restart(world, pair, status, code, tries):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)
    (old,) = ben.dms

    def fail(call):
        if call.method == "DELETE":
            raise BackendError(status, code, "No")

    world.wire.before.append(fail)
    await ann.slash("nudge")
    world.wire.before.clear()
    await world.restart()
    await world.wait(HOUR)

    assert sum(call.method == "DELETE" and call.path.endswith(str(old.id)) for call in world.wire.calls) == tries
    assert len([shown for shown in ben.dms if shown.id != old.id]) == 1


async def test_next_match_goes_through_those_that_wait_and_each_keeps_one_message(world, pair):
    ann, ben = pair
    for clock in ("3 days", "2 days", "1 day"):
        await world.start("towers", ann, ben, options=[IN_ORDER], clock=clock)

    done = await ann.take_turn(*of_match(ann, 1), well=True)
    urgent = await ann.click(done, "Next match (2 waiting)")
    await ben.take_turn(*of_match(ben, 1), well=True)

    assert (urgent.id, urgent.match_id) == (done.id, 3)
    assert [[each.id == urgent.id for each in of_match(ann, number)] for number in (1, 2, 3)] == [
        [False],
        [False],
        [True],
    ]


async def test_a_computers_late_answer_does_not_overwrite_the_next_match(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    await world.start("towers", ann, computers=["basic"], options=[IN_ORDER])
    played = await ann.click_any(*of_match(ann, 2))

    await ann.forge(played, "next:2")

    assert not await world.bot._parts.private.refresh(2, ann.id)


@pytest.fixture
async def done(world, pair):
    """Ann's DM of match 1 after her turn, while match 2 waits on her."""
    for clock in ("3 days", "1 day"):
        await world.start("towers", *pair, options=[IN_ORDER], clock=clock)
    return await pair[0].take_turn(*of_match(pair[0], 1), well=True)


def headings(human):
    return sorted(shown.text.splitlines()[0].rpartition("#")[2] for shown in human.dms)


async def test_a_late_click_on_the_match_that_was_left_costs_the_next_one_no_message(world, pair, done):
    ann, ben = pair
    await ann.click(done, "Next match (1 waiting)")

    await ann.forge(done, done.buttons["Refresh"])
    await ben.take_turn(*of_match(ben, 1), well=True)

    assert headings(ann) == ["1 · Your move", "2 · Your move"]


async def test_next_match_that_could_not_be_shown_moves_nothing(world, pair, done):
    ann, _ = pair

    def fail(call):
        if call.is_answer:
            raise BackendError(404, 10062, "Unknown interaction")

    world.wire.before.append(fail)
    ann.sends(done, "next:1")
    await world.env.settle()
    world.wire.before.clear()
    await world.start("towers", *pair, options=[IN_ORDER])

    assert headings(ann) == ["1 · Waiting", "2 · Your move", "3 · Your move"]


async def test_a_message_that_has_moved_on_is_not_removed_for_the_match_that_it_left(world, pair, done):
    ann, _ = pair
    about_to_go = await world.host.notices.live(ann.id, 1)
    await ann.click(done, "Next match (1 waiting)")

    await world.bot._parts.direct.inbox.remove([about_to_go])

    assert headings(ann) == ["2 · Your move"]


@pytest.mark.hourly
async def test_a_reminder_goes_once_it_has_been_seen_to(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    await world.wait(DAY + HOUR)
    assert len(ann.dms) == 2

    await one_turn(world, ann)
    await world.wait(DAY + 2 * HOUR)

    assert not any("Reminder" in shown.text for shown in ann.dms)


async def test_a_match_that_is_ended_on_another_screen_leaves_no_dm_that_asks_for_a_move(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])

    await resign(ann)
    await world.wait(HOUR)

    assert headings(ann) == ["1 · Over"]
