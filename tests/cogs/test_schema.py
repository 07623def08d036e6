"""Every request that the bot makes fits Discord's schema."""

from copy import deepcopy
from dataclasses import replace

import pytest
from simcord.components import walk_components

from rules.games import GAMES
from rules.host.match import Ending
from tests.cogs.commands import every_autocomplete, every_use, regular
from tests.cogs.openapi import SPECIFICATION, Api
from tests.world import BUTTON, DAY, GALLERY

pytestmark = pytest.mark.skipif(not SPECIFICATION.exists(), reason="needs Discord's openapi.json")

SHORT = {"shardhunters": ["Party to win: Party of three"]}


@pytest.fixture(scope="module")
def api():
    return Api()


def faults(api, world):
    return [fault for call in world.wire.calls for fault in api.faults(call)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.hourly
async def test_a_whole_match_by_dm_and_thread(api, world, game):
    ann, ben = await world.human("Ann"), await world.human("Ben", text_only=True)
    await world.start(game, ann, ben, options=SHORT.get(game, ()))

    match = await world.play_out(ann, ben, well=True)
    await world.wait(2 * DAY)

    assert match.ending is Ending.PLAYED
    illustrated = {call.channel for call in world.wire.calls if any(part["type"] == GALLERY for part in call.parts)}
    assert illustrated >= {ann.user.dm_channel.id, world.channel.threads[0].id}
    assert faults(api, world) == []


async def test_every_command_and_their_registration(api, world):
    ann = await regular(world, text_only=False)

    for name, option in every_autocomplete(world):
        await ann.member.autocomplete(world.channel, name, option, "fi")
    for name, options in every_use(world):
        assert (await ann.member.slash(world.channel, name, **options)).acknowledged
    await ann.pick(await ann.slash("matches"), "Shardhunters")

    assert any(call.method == "PUT" and call.path.endswith("/commands") and call.json for call in world.wire.calls)
    assert faults(api, world) == []


@pytest.mark.usefixtures("late")
async def test_a_request_that_does_not_fit_is_found(api, world):
    await (await world.human("Ann")).slash("help")
    (sync,) = (call for call in world.wire.calls if call.method == "PUT")
    screen = world.wire.calls[-1]
    overlong = deepcopy(screen.json)
    next(part for part in walk_components(overlong["components"]) if part["type"] == BUTTON)["label"] = "x" * 81
    spoilt = {
        "is too long": replace(screen, json=overlong),
        "'name' is a required property": replace(sync, json=[*sync.json, {}]),
        "is no parameter": replace(screen, query={"colour": "red"}),
        "is no route": replace(screen, method="PUT"),
    }

    assert faults(api, world) == []
    for fault, call in spoilt.items():
        assert fault in "".join(api.faults(call))
