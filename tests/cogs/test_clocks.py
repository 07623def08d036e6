"""Deadlines, stand-ins, downtime, vacations and abandoned matches, on virtual time."""

from zoneinfo import ZoneInfo

import pytest

from rules.host.match import Ending, Status
from rules.host.steps import Topic
from tests.cogs.tables import FORFEIT, SHORT, all_but
from tests.world import DAY, HOUR, MINUTE, World


@pytest.mark.long
async def test_a_player_who_vanishes_is_reminded_while_awake_stood_in_for_and_the_match_finishes(world, four):
    *others, dan = four
    await dan.slash("settings", timezone="Tokyo", quiet_hours="10pm-8am", reminders="6h")
    await world.start("shardhunters", *four, options=[SHORT], clock="2d")
    await all_but(dan, world, four)

    await world.wait(2 * DAY - HOUR)
    reminders = [shown for shown in dan.received if "Reminder" in shown.text]
    assert len(reminders) >= 5
    assert all(8 <= shown.sent_at.astimezone(ZoneInfo("Asia/Tokyo")).hour < 22 for shown in reminders)
    assert not any("Reminder" in shown.text for human in others for shown in human.received)

    await world.wait(2 * HOUR)
    assert "Take my seat back" in dan.dms[-1].buttons
    match = await world.play_out(*others)

    assert (match.ending, match.rated) == (Ending.PLAYED, True)
    assert "Replay" in dan.dms[-1].buttons


async def test_a_player_who_comes_back_takes_the_seat_with_one_click_and_finishes(world, four):
    dan = four[-1]
    await world.start("shardhunters", *four, options=[SHORT], clock="1h")
    before = dan.dms[-1]
    await all_but(dan, world, four)
    await world.wait(2 * HOUR - 20 * MINUTE)
    stood_in = dan.dms[-1]
    assert "Take your seat back first" in (await dan.forge(stood_in, *dan.any_click(before))).text

    back = await dan.click(stood_in, "Take my seat back")

    assert back.clicks()
    assert "A computer plays" not in world.table.text
    assert (await world.play_out(*four)).ending is Ending.PLAYED


async def test_at_a_forfeiting_table_the_late_player_loses(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, options=[FORFEIT], clock="1h")
    assert world.deadline_in(ben.dms[-1]) == HOUR
    await ann.click_any(ann.dms[-1])

    await world.wait(HOUR + 10 * MINUTE)

    assert all("**Ann** won on time" in human.dms[-1].text for human in pair)
    assert "Ratings:" in world.table.text


async def test_when_everyone_is_late_nobody_wins_by_forfeit(world, pair):
    await world.start("shardhunters", *pair, options=[FORFEIT], clock="1h")
    await world.wait(2 * HOUR)

    assert (await world.match()).ending is Ending.ABANDONED


@pytest.mark.parametrize("head_start", [-8, -1, 0, 1, 8])
async def test_a_deadline_and_a_move_that_arrive_together_have_one_outcome(world, pair, head_start):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, options=[FORFEIT], clock="5 min")
    await ann.click_any(ann.dms[-1])
    screen = ben.dms[-1]
    world.env.backend.advance_clock(5 * MINUTE)

    sent = []
    arrivals = [lambda: sent.append(ben.sends(screen, *ben.any_click(screen))), world.host.scheduler.pump.tick]
    first, second = arrivals if head_start > 0 else reversed(arrivals)
    with world.env._bot_scope():
        first()
        for _ in range(abs(head_start)):
            await world.host.store.uptime()
        second()
    await world.env.settle()

    match = await world.match()
    bens = [step for step in await world.host.store.steps(match.id, 1, 99) if step.seat == match.seat_of(ben.id)]
    (only,) = bens
    assert (only.note is Topic.FORFEITED) == (match.status is Status.OVER) == ("won on time" in ben.dms[-1].text)
    if abs(head_start) > 1:
        assert only.by_hand == (head_start > 0)


async def test_a_live_clock_warns_and_fires_within_seconds(tmp_path, errors, seeded):
    async with World(tmp_path / "t.db", tick=2).running() as world:
        world.forbid(attach_files=True)
        ann, ben = await world.humans(2, text_only=True)
        await world.start("shardhunters", ann, ben, clock="2 min")
        await ann.click_any(ann.dms[-1])

        await world.wait(119)
        assert "Reminder" in ben.dms[-1].text
        await world.wait(3)
        assert "standing in" in ben.dms[-1].text


async def test_a_clock_fires_after_a_restart_with_the_downtime_given_back(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, clock="3h")
    await ann.click_any(ann.dms[-1])
    await world.wait(HOUR)

    await world.restart(downtime=5 * DAY)

    assert world.deadline_in(await ben.slash("hand")) == 2 * HOUR
    await world.wait(2 * HOUR - 10 * MINUTE)
    assert "standing in" not in ben.dms[-1].text
    await world.wait(20 * MINUTE)
    assert "standing in" in ben.dms[-1].text


async def test_no_clock_runs_while_a_shard_is_cut_off_though_other_matches_go_on(world, four):
    ann, ben, cat, _ = four
    await world.start("shardhunters", ann, ben, clock="1h")
    await world.announce("shard_disconnect", 0)
    await world.wait(3 * HOUR)

    await world.start("shardhunters", cat, computers=["random"])
    assert "pick 1 card" in (await cat.click_any(cat.dms[-1])).now().text
    await world.announce("shard_resumed", 0)
    await world.wait(10 * MINUTE)

    assert world.deadline_in(await ben.slash("hand")) == HOUR


@pytest.mark.hourly
async def test_a_vacation_stops_my_clock_tells_the_table_and_ends_by_itself(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, clock="1d")
    await ann.click_any(ann.dms[-1])
    await world.wait(4 * HOUR)

    assert "Left this year: 28 days" in (await ben.slash("vacation", length="2 days")).text
    assert "**Ben** is on vacation" in world.public[-1].text
    await world.wait(2 * DAY)

    assert "**Ben** is back from vacation" in world.public[-1].text
    assert len(ben.received) == 1
    assert world.deadline_in(await ben.slash("hand")) == 20 * HOUR


async def test_vacation_comes_from_a_yearly_allowance_and_unused_days_come_back(world, pair):
    ann, _ = pair
    away = await ann.slash("vacation", length="3 weeks")
    await world.wait(DAY)

    assert "Left this year: 29 days" in (await ann.click(away, "I am back")).text
    assert "You have 29 days left" in (await ann.slash("vacation", length="30d")).text
    world.env.backend.advance_clock(365 * DAY)
    assert "You are on vacation" in (await ann.slash("vacation", length="30d")).text


async def test_an_abandoned_match_is_warned_and_then_cleared(tmp_path, errors, seeded):
    async with World(tmp_path / "t.db", tick=6 * HOUR).running() as world:
        world.forbid(attach_files=True)
        ann = await world.human("Ann", text_only=True)
        await world.start("towers", ann)

        await world.wait(30 * DAY)
        assert len(ann.received) == 2, "with nobody kept waiting there are no reminders"
        assert "Keep it open" in ann.dms[-1].buttons
        await world.wait(7 * DAY)

        assert "Closed, because nobody was playing" in ann.dms[-1].text
