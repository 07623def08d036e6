"""A match's thread and its message in the channel, after the end and when a name changes."""

import discord
import pytest

from tests.world import DAY, HOUR


@pytest.fixture
async def thread(world, pair):
    await world.start("shardhunters", *pair)
    return world.env.backend.get_channel(world.channel.threads[0].id)


async def resign(human):
    await human.click(await human.slash("resign"), "Resign")


async def erase(human):
    await human.click(await human.click(await human.slash("privacy"), "Delete it"), "Delete everything")


@pytest.mark.hourly
async def test_a_thread_is_archived_a_day_after_the_end_though_the_bot_restarts(world, pair, thread):
    await resign(pair[0])
    await world.restart()

    await world.wait(DAY - HOUR)
    assert not thread.thread_metadata.archived
    await world.wait(2 * HOUR)
    assert thread.thread_metadata.archived


async def test_the_channels_message_offers_rematch_and_replay(world, pair, thread):
    await resign(pair[0])

    message = world.messages(world.channel.id)[0]

    assert {"Rematch", "Replay"} <= {*message.buttons}


@pytest.mark.parametrize("when", ["playing", "just over", "archived"])
@pytest.mark.hourly
async def test_an_erased_name_leaves_the_title_the_lobby_and_the_table(world, pair, thread, when):
    ann, ben = pair
    if when != "playing":
        await resign(ben)
    await world.wait(2 * DAY if when == "archived" else 0)
    lobby, table = world.messages(world.channel.id)[0], world.table
    assert all("Ann" in text for text in (thread.name, lobby.text, table.text))

    await erase(ann)
    await world.wait(HOUR)

    assert not any("Ann" in text for text in (thread.name, lobby.now().text, table.now().text))
    assert thread.thread_metadata.archived == (when == "archived")


@pytest.mark.long
async def test_erasing_posts_nothing_for_a_match_that_ended_long_ago(world, pair, thread):
    await resign(pair[1])
    await world.wait(2 * DAY)
    world.env.backend.delete_channel(thread.id)
    lobby, *others = world.messages(world.channel.id)

    await erase(pair[0])
    await world.wait(HOUR)

    assert len(world.messages(world.channel.id)) == 1 + len(others)
    assert "Ann" not in lobby.now().text


async def test_a_rename_that_is_rate_limited_comes_later_and_holds_up_no_table(world, pair, thread):
    ann, _ = pair

    def limited(call):
        if call.method == "PATCH" and "name" in call.body:
            raise discord.RateLimited(600)

    world.wire.before.append(limited)
    world.env.backend.get_member(world.guild.id, ann.id).nick = "Anna"
    await ann.slash("matches")
    assert "Anna" in world.table.text
    assert "Anna" not in thread.name

    world.wire.before.clear()
    await world.wait(HOUR)
    assert "Anna" in thread.name
