"""Resigning, handing a seat over, pausing, calling off and nudging."""

import pytest

from rules.host.match import Ending, Status
from tests.cogs.tables import more, offer
from tests.world import DAY, HOUR


async def test_resigning_asks_first_and_ends_a_match_of_two(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)
    await ann.click(await ann.slash("resign"), "Play on")
    assert (await world.match()).status is Status.PLAYING

    await ann.click(await ann.slash("resign"), "Resign")

    assert "**Ben** won by resignation" in ben.dms[-1].text
    assert "You have no match going on" in (await ann.slash("resign")).text


async def test_resigning_a_solo_match_is_a_loss(world, pair):
    ann, _ = pair
    await world.start("towers", ann)

    assert "**Ann** lost." in (await ann.click(await ann.slash("resign"), "Resign")).text
    assert "0 won, 0 drawn, 1 lost" in (await ann.slash("profile")).text


async def test_with_three_a_computer_takes_over_and_the_match_goes_on(world, four):
    ann, ben, cat, _ = four
    await world.start("shardhunters", ann, ben, cat, options=["Party to win: Party of three"])
    old = cat.dms[-1]
    asked = await cat.slash("resign")
    assert "A computer takes your seat for good" in asked.text

    assert not (await cat.click(asked, "Resign")).clicks()
    assert "You have no seat" in (await cat.click_any(old)).text
    assert "A computer plays for Cat" in world.table.text

    match = await world.play_out(ann, ben)
    assert (match.ending, match.rated) == (Ending.PLAYED, True)
    assert "0 won, 0 drawn, 1 lost" in (await cat.slash("profile")).text


async def test_a_seat_is_handed_over_only_when_accepted(world, four):
    ann, ben, cat, dan = four
    await world.start("shardhunters", ann, ben)
    await offer(ann, cat)
    offered = cat.dms[-1]
    assert not offered.clicks()
    assert "No seat in this match is on offer" in (await dan.forge(world.table, offered.buttons["Take the seat"])).text

    assert (await cat.click(offered, "Take the seat")).clicks()

    assert "Cat" in world.table.text.splitlines()[0]
    assert "You have no seat" in (await ann.click_any(ann.dms[-1])).text


async def test_no_seat_goes_to_someone_who_has_seen_another_seats_secrets(world, four):
    ann, ben, cat, _ = four
    await world.start("shardhunters", ann, ben)
    assert "has seen another seat's secrets" in (await offer(ann, ben)).text
    await offer(ann, cat)
    await cat.click(cat.dms[-1], "Take the seat")

    assert "has seen another seat's secrets" in (await offer(ben, ann)).text
    assert "I have offered your seat" in (await offer(cat, ann)).text


async def test_a_seat_belongs_to_whoever_began_in_it(world, four):
    ann, ben, cat, dan = four
    await world.start("shardhunters", ann, ben, cat)
    await offer(ann, dan)
    await dan.click(dan.dms[-1], "Take the seat")
    for human in (dan, ben, cat):
        await human.click(await human.slash("resign"), "Resign")

    assert "1 lost · unrated" in (await dan.slash("profile")).text
    assert "1 lost · rating" in (await ann.slash("profile")).text


async def test_a_match_is_called_off_only_when_all_agree(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, cat)
    await more(ann, "Propose to call off")
    await ben.click(ben.dms[-1], "Agree")
    late = cat.dms[-1]
    await cat.click(late, "Decline")
    assert "no longer open" in (await cat.forge(late, late.buttons["Agree"])).text

    await more(cat, "Propose to call off")
    await ann.click(ann.dms[-1], "Agree")
    assert (await world.match()).status is Status.PLAYING
    await ben.click(ben.dms[-1], "Agree")

    assert "Called off by agreement" in ann.dms[-1].text
    assert "No finished match" in (await ann.slash("profile")).text


@pytest.mark.hourly
async def test_a_pause_stops_the_clock_and_keeps_the_time_used(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben, clock="2d")
    await world.wait(HOUR)
    await more(ann, "Propose a pause")
    await ben.click(ben.dms[-1], "Agree")
    heard = len(ann.received)

    await world.wait(2 * DAY)
    assert len(ann.received) == heard
    assert "Paused." in world.table.text

    await ben.click(await ben.slash("hand"), "Resume")
    assert world.deadline_in(ann.dms[-1]) == 2 * DAY - HOUR


async def test_a_nudge_reaches_the_slow_player_twice_a_day_at_most(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)
    await ann.click_any(ann.dms[-1])
    assert "nobody to nudge" in (await ben.slash("nudge")).text

    assert "I have nudged **Ben**" in (await ann.slash("nudge")).text
    assert "friendly nudge" in ben.dms[-1].text
    assert "You can nudge again <t:" in (await ann.slash("nudge")).text
    assert len(ben.received) == 2

    await world.wait(12 * HOUR)
    assert "I have nudged" in (await ann.slash("nudge")).text


async def test_a_seat_that_nobody_took_over_keeps_its_players_name(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)

    shown = await ben.click(await ben.slash("resign"), "Resign")

    assert "Ben: 0/" in shown.text
    assert "Substitute" not in shown.text
