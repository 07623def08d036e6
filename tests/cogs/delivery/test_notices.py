"""What a phone shows of a message, and who may be sent a DM."""

import pytest
from simcord.backend.errors import BackendError

from tests.world import DAY, HOUR


def posts(world, channel):
    return [c.body for c in world.wire.calls if c.method == "POST" and c.path == f"/channels/{channel}/messages"]


async def invite(world, owner, guest):
    lobby = await owner.slash("play", game="towers")
    await owner.pick_entities(await owner.click(lobby, "Players"), guest)
    return lobby


async def test_a_notice_arrives_as_a_line_and_becomes_the_screen(world, pair):
    await world.start("towers", *pair)
    (mover,) = await world.waited_on(pair)
    await mover.take_turn(mover.dms[-1], well=True)
    (waiter,) = await world.waited_on(pair)

    (notice,) = waiter.dms

    assert posts(world, notice.channel_id)[-1]["content"] == "It is your move in Wandering Towers #1."
    assert not notice.content
    assert notice.clicks()
    assert "Stop DMs" in notice.buttons


async def test_a_notice_that_cannot_be_edited_keeps_a_button_that_works(world, pair):
    ann, _ = pair
    world.env.inject_error("PATCH", f"/channels/{ann.user.dm_channel.id}/*", status=503, times=None)
    await world.start("shardhunters", *pair)
    await world.wait(HOUR)
    (line,) = ann.dms
    assert (line.content, [*line.buttons]) == ("Shardhunters #1 has started.", ["My hand", "Stop DMs"])

    hand = await ann.click(line, "My hand")

    assert (hand.id, hand.content) == (line.id, "")
    assert hand.clicks()
    assert "Stop DMs" in hand.buttons


async def test_a_notice_and_a_table_whose_pictures_are_rejected_go_without(world):
    ann = await world.human("Ann")

    def too_large(call):
        if call.files and not call.is_answer:
            raise BackendError(413, 40005, "Request entity too large")

    world.wire.before.append(too_large)
    await world.start("towers", ann, await world.human("Ben", text_only=True))

    assert "Ann" in world.table.text
    assert "More" in ann.dms[-1].buttons
    assert not ann.dms[-1].pictures


@pytest.mark.hourly
async def test_a_reminder_names_its_matches(world, pair):
    ann, _ = pair
    for _ in range(2):
        await world.start("shardhunters", *pair)

    await world.wait(DAY + HOUR)

    content = posts(world, ann.dms[-1].channel_id)[-1]["content"]
    assert all(words in content for words in ("your move", "Shardhunters #1", "Shardhunters #2"))
    assert "Stop DMs" in ann.dms[-1].buttons


async def test_a_lobby_pings_its_invitees_in_words(world, pair):
    ann, ben = pair
    world.wire.calls.clear()

    lobby = await ann.slash("play", game="towers", invite=ben)

    assert world.wire.calls[0].message["content"] == f"<@{ben.id}>, you are invited to **Wandering Towers #1**."
    assert [shown.id for shown in world.public] == [lobby.id]
    assert {"Join", "Leave"} <= {*lobby.buttons}


async def test_a_lobby_that_stayed_one_line_is_completed_later(world, pair):
    ann, ben = pair
    world.env.inject_error("PATCH", "/webhooks/*", status=503, times=1)

    line = await ann.slash("play", game="towers", invite=ben)
    await world.wait(HOUR)

    assert [*line.buttons] == ["Join"]
    assert "Leave" in line.now().buttons


async def test_a_stranger_is_pinged_without_advice_until_they_have_used_the_bot(world):
    ann, ben = await world.humans(2)

    await invite(world, ann, ben)

    ping = world.public[-1]
    assert not ben.dms
    assert (ping.pinged, [*ping.buttons]) == ([ben.id], ["Open"])
    assert "DM" not in ping.text

    await ben.click(ping, "Open")
    await invite(world, ann, ben)

    assert "Join" in ben.dms[-1].buttons


async def test_stop_dms_turns_notices_into_pings(world, pair):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)

    await ben.click(ben.dms[-1], "Stop DMs")
    before = len(ben.received)
    await ann.slash("nudge")

    assert len(ben.received) == before
    assert world.public[-1].pinged == [ben.id]
    assert "DM" not in world.public[-1].text


@pytest.mark.parametrize(("code", "refusals"), [(20026, 1), (50013, 2)])
async def test_a_refusal_that_is_not_the_readers_doing_reaches_the_operator(world, pair, errors, code, refusals):
    ann, ben = pair
    await world.start("shardhunters", ann, ben)
    for human in pair:
        world.env.inject_error("POST", f"/channels/{human.dms[-1].channel_id}/*", status=403, code=code, times=None)

    await ann.slash("nudge")
    await ben.slash("nudge")
    await world.start("shardhunters", ann, ben)

    pings = [shown for shown in world.public if shown.content and shown.pinged]
    assert len(pings) == 4
    assert not any("DM" in shown.text for shown in pings)
    assert [str(code) in entry for entry in errors] == [True] * refusals, "and it is not tried in a loop"
    errors.clear()

    world.env.backend.faults.clear()
    await world.wait(2 * HOUR)
    await world.start("shardhunters", ann, ben)
    assert ann.dms[-1].match_id == world.match_id
