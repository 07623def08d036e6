"""Names are in words and current, and each control is offered where it works."""

import pytest

from rules.games import GAMES
from tests.cogs.tables import FORFEIT, resign
from tests.world import DAY, HOUR

USER_SELECT = 5


def lists_users(shown):
    return any(part["type"] == USER_SELECT for part in shown.parts)


async def test_members_are_listed_in_the_server_and_a_dm_says_where(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)
    lobby = await ann.slash("play", game="towers")

    in_dm = [await ann.click(await ann.open(1), "More"), await ann.click(await ann.open(2), "Players")]
    in_server = [await ann.click(await ann.slash("hand"), "More"), await ann.click(lobby, "Players")]

    assert [lists_users(shown) for shown in (*in_dm, *in_server)] == [False, False, True, True]
    assert "To offer your seat" in in_dm[0].text
    assert "To invite someone" in in_dm[1].text


async def test_an_invitation_by_dm_names_people_in_words(pair):
    ann, ben = pair
    await ann.pick_entities(await ann.click(await ann.slash("play", game="towers"), "Players"), ben)

    assert "**Ben** is invited" in ben.dms[-1].text
    assert "<@" not in ben.dms[-1].text


async def test_a_new_nickname_reaches_the_table_and_the_leaderboard(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)
    await resign(ben)
    await world.start("towers", ann, ben)
    world.env.backend.get_member(world.guild.id, ann.id).nick = "Annabel"

    await ann.slash("help")
    await ann.slash("matches", where="dm")

    assert "Annabel" in world.table.text.splitlines()[0]
    assert "Annabel" in (await ben.slash("leaderboard")).text


@pytest.mark.hourly
async def test_a_game_that_is_taken_out_costs_only_its_own_matches_and_no_time(world, pair, monkeypatch):
    ann, ben = pair
    await world.start("towers", ann, ben, clock="1h", options=[FORFEIT])
    old = ann.dms[-1]
    await ann.slash("play", game="towers")
    await world.start("shardhunters", ann, ben)

    with monkeypatch.context() as patch:
        patch.delitem(GAMES, "towers")
        await world.wait(DAY + HOUR)
        assert (await ann.slash("matches")).text.count("unavailable") == 2
        assert "Shardhunters #3" in (await ann.slash("hand")).text
        assert "do not host at present" in (await ann.click(old, "More")).text
        assert "You are on vacation" in (await ben.slash("vacation", length="2h")).text
        assert (await ann.click(await ann.slash("privacy"), "Send me a copy")).files
        await world.wait(3 * HOUR)

    assert "Waiting on" in (await ann.open(1)).text
