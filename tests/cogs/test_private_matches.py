"""Practice, and the Arena against the computer, show nowhere and need no server."""

import pytest

from rules.games import GAMES
from rules.host.match import Player
from rules.host.origins import FromSeek
from rules.host.places import NOWHERE
from tests.cogs.hearthstone.players import draft, press
from tests.world import DAY

PRACTICE = {"against": "mage", "level": "basic"}


@pytest.mark.parametrize("where", [None, "dm"])
@pytest.mark.parametrize("dms", [True, False])
async def test_practice_and_its_rematch_show_nowhere(world, where, dms):
    ann = await world.human("Ann", text_only=True, dms=dms)

    screen = await ann.slash("practice", where=where, **PRACTICE)
    listed = await ann.slash("matches", where=where)
    over = await ann.click(await ann.slash("resign", where=where), "Resign")
    again = await ann.click(await ann.click(over, "Rematch"), "My hand")

    assert "#2 · Your move" in again.text
    assert not any("discord.com" in shown.text for shown in (screen, listed, again))
    assert (world.public, bool(ann.dms)) == ([], dms)


async def test_nobody_else_finds_a_practice_match(world):
    ann, ben = await world.human("Ann", text_only=True), await world.human("Ben", admin=True)
    await ann.slash("practice", **PRACTICE)

    refused = await ben.slash("board")

    assert "none here" in refused.text
    assert "#1" not in (await ben.slash("admin matches")).text
    assert "private" in (await ben.forge(refused, "board:1")).text


async def test_an_arena_run_is_played_in_a_dm_by_someone_who_never_played_in_a_server(world):
    ann = await world.human("Ann")
    await ann.slash("settings", where="dm", show="text")
    run = await draft(ann, await press(ann, await ann.slash("arena", where="dm"), "Enter"), 31)

    screen = await ann.click(run, "Find a match")

    assert "computer" in screen.text
    assert (screen.clicks() != [], world.public) == (True, [])


@pytest.mark.hourly
async def test_a_private_match_of_two_pings_nobody_even_with_closed_dms(world):
    humans = await world.humans(2, text_only=True, dms=False)
    players = [Player(each.name, each.id) for each in humans]
    await world.host.lobbies.arrange(GAMES["shardhunters"], NOWHERE, players, {}, FromSeek("1", across_servers=True))
    world.wire.calls.clear()

    await world.wait(DAY + 3600)

    assert {call.channel for call in world.wire.calls} <= {each.user.dm_channel.id for each in humans} | {None}
    assert "Your move" in (await humans[0].slash("hand")).text
