"""Whole matches of each game, by clicking only what the bot offered."""

import re

import pytest

from rules.games import GAMES
from rules.host.match import Ending
from tests.world import DAY, HOUR

SHORT = "Party to win: Party of three"


@pytest.mark.hourly
async def test_two_people_play_shardhunters_by_dm_with_a_thread_for_the_table(world):
    ann, ben = await world.humans(2)
    await world.start("shardhunters", ann, ben, options=[SHORT])

    (thread,) = world.channel.threads
    assert "Ann" in thread.name
    assert world.table.channel_id == thread.id
    assert all(shown.pictures for shown in (world.table, ann.dms[-1], ben.dms[-1]))

    match = await world.play_out(ann, ben, well=True)

    winner = match.players[match.outcome.winners[0]].name
    assert match.ending is Ending.PLAYED
    assert f"**{winner}** won" in world.table.text
    assert all(f"**{winner}** won" in human.dms[-1].text for human in (ann, ben))
    *pages, result = world.messages(thread.id)
    assert all(page.text.startswith("### Shardhunters #1") for page in pages), "the feed, whose last page is the table"
    assert f"**{winner}** won" in result.text
    await world.wait(DAY + HOUR)
    assert world.env.backend.get_channel(thread.id).thread_metadata.archived


@pytest.mark.long
async def test_four_people_play_shardhunters_over_days_and_restarts(world, four):
    await world.start("shardhunters", *four, options=[SHORT])
    for human in four * 2:
        await human.take_turn(await human.screen())
        await world.restart(downtime=DAY)

    match = await world.play_out(*four)

    assert match.ending is Ending.PLAYED
    assert all(player.rating for player in match.players)


@pytest.mark.parametrize("game", ["shardhunters", "towers"])
async def test_one_person_plays_solo(world, pair, game):
    ann, _ = pair
    await world.start(game, ann)

    assert (await world.play_out(ann)).ending is Ending.PLAYED
    assert len(ann.received) == 1, "the whole match fits on one screen"
    assert re.search(r"\*\*Ann\*\* (won|lost)\.", ann.dms[-1].text)


async def test_a_match_needs_neither_dms_nor_threads(world):
    world.forbid(create_public_threads=True, attach_files=True)
    ann, ben = await world.humans(2, dms=False, text_only=True)
    await world.start("shardhunters", ann, ben, options=[SHORT])

    match = await world.play_out(ann, ben)

    assert match.ending is Ending.PLAYED
    assert not world.channel.threads
    for human in (ann, ben):
        pings = [shown for shown in world.sent[world.channel.id] if shown.text.startswith(f"<@{human.id}>,")]
        assert ["I cannot DM you" in shown.text for shown in pings] == [True] + [False] * (len(pings) - 1)
        assert all(shown.pinged == [human.id] for shown in pings)
        assert sum(call.channel == human.user.dm_channel.id for call in world.wire.calls) == 1
    assert not any(shown.clicks() for shown in world.public)


@pytest.mark.parametrize("game", GAMES)
async def test_two_people_finish_each_game_on_text_alone(world, pair, game):
    await world.start(game, *pair)

    match = await world.play_out(*pair, well=True)

    assert match.ending is Ending.PLAYED
    assert not any(shown.files for human in pair for shown in human.dms)


@pytest.mark.long
async def test_six_seats_play_towers_in_teams(world, four):
    await world.start("towers", *four, computers=["basic", "basic"], options=["Teams: On"])

    match = await world.play_out(*four, well=True)

    assert match.ending is Ending.PLAYED
    assert {(seat + 3) % 6 for seat in match.outcome.winners} == set(match.outcome.winners)
    assert "** and **" in world.table.text


async def test_a_restart_in_the_middle_of_a_secret_pick_keeps_the_pick_and_the_buttons(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)
    await ann.click_any(ann.dms[-1])
    bens = await ben.click_any(ben.dms[-1])
    army = ann.dms[-1].options[0]
    await ann.pick(ann.dms[-1], army)

    await world.restart()
    reveal = await ben.pick(bens, bens.options[0])

    colour, value = army.split()
    assert "**Fight 1**" in reveal.text
    assert f"Ann `{colour[0]}{value}`" in reveal.text


async def test_two_picks_at_the_same_instant_both_count(world, pair):
    await world.start("shardhunters", *pair)
    for human in pair:
        await human.click_any(human.dms[-1])
    screens = [human.dms[-1] for human in pair]

    lists = [screen.selects[0] for screen in screens]
    await world.settled(
        *(
            human.sends(screen, army["custom_id"], [army["options"][0]["value"]])
            for human, screen, army in zip(pair, screens, lists, strict=True)
        )
    )

    for human in pair:
        assert human.dms[-1].text.count("> **Fight 1**") == 1
        assert "for fight 2" in human.dms[-1].text


async def test_a_restart_between_a_roll_and_its_use_keeps_the_roll(world, pair):
    await world.start("towers", *pair)
    roll = None
    while roll is None:
        (human,) = await world.waited_on(pair)
        screen = await human.click_any(await human.screen())
        roll = re.search(r"\*\*You rolled \d", screen.text)

    await world.restart()

    again = await human.slash("hand")
    assert roll[0] in again.text
    assert again.clicks() == screen.clicks()
