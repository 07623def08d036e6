"""What one member can make the bot send another."""

import pytest

from rules.host.contacts import MOST_UNANSWERED
from tests.cogs.tables import IN_ORDER, more, offer, resign
from tests.world import DAY


def heard_by(human, world):
    """Every DM, ping and line of news so far, whatever has become of it since."""
    posts = [call for call in world.wire.calls if call.method == "POST" and call.path.endswith("/messages")]
    lobbies = [call.body["data"] for call in world.wire.calls if call.body.get("type") == 4]
    dm = world.env.backend.dm_channels.get(human.id)
    news = sum(call.channel == dm or "vacation" in (call.body.get("content") or "") for call in posts)
    return news + sum(f"<@{human.id}>" in (lobby.get("content") or "") for lobby in lobbies)


async def invite_and_remove(world, pest, victim, _):
    panel = await pest.click(await pest.slash("play", game="towers"), "Players")
    await pest.pick(await pest.pick_entities(panel, victim), victim.name)


async def open_a_lobby(world, pest, victim, _):
    await pest.slash("play", game="towers", invite=victim)


async def propose(world, pest, victim, count):
    await more(pest, ("Propose a pause", "Propose to call off")[count % 2])


async def take_vacation(world, pest, victim, _):
    await pest.click(await pest.slash("vacation", length="1 day"), "I am back")


async def all_in_turn(world, pest, victim, count):
    await (invite_and_remove, propose, take_vacation, open_a_lobby)[count % 4](world, pest, victim, count // 4)


@pytest.mark.parametrize("pester", [invite_and_remove, open_a_lobby, propose, take_vacation, all_in_turn])
async def test_one_limit_holds_for_all_ways_of_pestering(world, pair, pester):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    before = heard_by(ben, world)

    for count in range(12):
        await pester(world, ann, ben, count)

    assert heard_by(ben, world) - before == MOST_UNANSWERED


@pytest.mark.hourly
async def test_offers_are_limited_too_and_the_limit_passes_in_a_day(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben)
    answers = [await offer(ann, cat) for _ in range(5)]

    assert ["not notified" in answer.text for answer in answers] == [False] * 3 + [True] * 2
    await offer(ben, cat)
    await world.wait(DAY)
    await offer(ann, cat)
    assert len(cat.received) == 5


async def test_friends_who_accept_are_never_over_the_limit(world, pair):
    ann, ben = pair
    for _ in range(5):
        lobby = await ann.slash("play", game="towers", invite=ben)
        assert lobby.pinged == [ben.id]
        await ben.click(lobby, "Join")


async def test_one_members_invitations_can_be_refused(world, four):
    ann, ben, cat, dan = four
    await world.start("towers", ann, dan)
    lobby = await ann.slash("play", game="towers")
    await ann.pick_entities(await ann.click(lobby, "Players"), ben)

    await ben.click(ben.dms[-1], "No more from Ann")

    assert "Ben" not in lobby.now().text
    for refused in (await ann.slash("play", game="towers", invite=ben), await offer(ann, ben)):
        assert "not taking invitations" in refused.text
    assert (await cat.slash("play", game="towers", invite=ben)).pinged == [ben.id]
    assert "anyone, but for 1" in (await ben.slash("settings")).text
    await ben.slash("settings", invitations="anyone")
    assert "Lobby" in (await ann.slash("play", game="towers", invite=ben)).text


async def test_all_invitations_can_be_refused_a_rematchs_too(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)
    over = await resign(ann)
    await ben.slash("settings", invitations="nobody")
    before = heard_by(ben, world)

    await ann.click(over, "Rematch")

    assert "not taking invitations" in (await ann.slash("play", game="towers", invite=ben)).text
    assert heard_by(ben, world) == before
    assert "invited" not in (await ben.slash("matches")).text


async def test_dms_can_be_stopped_from_a_dm(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben, options=[IN_ORDER])
    await ben.click(await ben.click(ben.dms[-1], "More"), "Stop DMs")
    before = len(ben.received)

    await ann.take_turn(ann.dms[-1])

    assert len(ben.received) == before
    assert world.public[-1].pinged == [ben.id]


async def test_a_rematch_cannot_be_opened_and_closed_without_end(world, pair):
    ann, ben = pair
    await world.start("towers", ann, ben)
    over, before = await resign(ann), len(world.public)

    for _ in range(12):
        if "Lobby" in (answer := await ann.forge(over, "rematch:1")).buttons:
            await ann.forge(over, answer.buttons["Lobby"].replace("hand", "leave"))

    assert len(world.public) - before == 1 + MOST_UNANSWERED


async def test_two_players_cannot_flood_a_third_by_proposing_and_declining(world, four):
    ann, ben, cat, _ = four
    await world.start("towers", ann, ben, cat)
    before = len(world.public)

    for _ in range(12):
        await more(ann, "Propose a pause")
        await ben.forge(world.table, "decline:1")

    assert len(world.public) - before == MOST_UNANSWERED
