"""The bot's own screens, in each language. In the made-up one they must hold no plain word."""

import random
import secrets

import pytest

from rules.game import Level
from rules.games import GAMES
from rules.host import seats
from rules.words import LANGUAGES, PSEUDO
from tests.cogs.commands import USES
from tests.playthroughs.recording import compare
from tests.playthroughs.tour import Tour
from tests.suite.table import proper_names
from tests.suite.words import plain_words
from tests.world import DAY, HOUR, MINUTE

NAMES = ("Ann", "Ben", "Cat", "Dan")
IN_ORDER = ("seating", "joined")
HEARTHSTONES = ("card", "collection", "arena", "brawl", "practice", "deck")


@pytest.fixture(params=[*LANGUAGES, PSEUDO])
async def tour(request, world, monkeypatch):
    """Four people and their server, all in one language, and deals that no `SEED` changes."""
    rng, language = random.Random(0), request.param
    monkeypatch.setattr(secrets, "token_bytes", lambda count=32: rng.randbytes(count))
    monkeypatch.setattr(seats, "STAND_IN", Level.BASIC)
    world.forbid(attach_files=True)
    await world.speak(language)
    people = [await world.human(name, text_only=True, admin=name == "Ann", language=language) for name in NAMES]
    tour = Tour(world)
    tour.people = people
    yield tour
    if language == PSEUDO:
        names = [
            *NAMES,
            *LANGUAGES.values(),
            "Turnkeeper",
            "Europe",
            "Prague",
            *(name for game in GAMES.values() for name in proper_names(game)),
        ]
        assert not plain_words(tour.texts, names)
    else:
        compare(f"{language}/screens-{request.node.originalname.removeprefix('test_').replace('_', '-')}", tour.lines)


async def whole_match(tour, game, choose=()):
    ann, ben, *_ = tour.people
    await tour.start(game, ann, ben, choose=[IN_ORDER, *choose])
    await tour.play(ann, ben, recorded=8)
    assert (await tour.world.match()).settled


async def test_shardhunters(tour):
    await whole_match(tour, "shardhunters")


async def test_towers(tour):
    await whole_match(tour, "towers")


async def test_hearthstone(tour):
    await whole_match(tour, "hearthstone")


async def test_commands(tour):
    ann, ben, *_ = tour.people
    uses = [(name, options) for name, each in USES.items() for options in each if name.split()[0] not in HEARTHSTONES]
    for _ in ("with no match", "with a finished match and an open one"):
        for name, options in uses:
            await tour.slash(ann, name, **options)
        await tour.start("towers", ann, ben, choose=[IN_ORDER])
        await tour.forge(ben, ben.dms[-1], f"resign-yes:{tour.world.match_id}")
        await tour.start("towers", ben, ann, choose=[IN_ORDER])
    listed = await tour.slash(ann, "admin matches")
    await tour.click(ann, await tour.click(ann, listed, "admin-end"), "admin-end-yes")
    replay = await tour.click(ann, await tour.slash(ann, "replay"), "replay")
    await tour.click(ann, replay, "log")


async def test_erasing(tour):
    ann, ben, *_ = tour.people
    await tour.start("towers", ann, ben, choose=[IN_ORDER])
    await tour.click(ann, await tour.slash(ann, "resign"), "resign-yes")
    privacy = await tour.slash(ben, "privacy")
    await tour.click(ben, privacy, "export")
    await tour.click(ben, await tour.click(ben, privacy, "erase"), "erase-yes")
    await tour.slash(ann, "replay")


async def test_hints_reminders_and_forfeits(tour):
    ann, ben, cat, _ = tour.people
    await tour.slash(ann, "settings", reminders="1h")
    await tour.start("towers", ann, ben, choose=[IN_ORDER, ("rated", "no"), ("timeout", "forfeit")], clock="3h")
    hand = await tour.slash(ann, "hand")
    await tour.forge(ann, hand, "hint:1:0:999")
    await tour.forge(cat, tour.world.public[0], "hand:1")
    await tour.slash(cat, "board", where="dm")
    await tour.slash(cat, "profile", player=ann)
    await tour.click(ben, await tour.forge(ben, tour.world.public[0], "propose:1:end"), "withdraw")
    await tour.wait(HOUR + 20 * MINUTE)
    await tour.wait(2 * HOUR)
    await tour.start("towers", ann, ben, choose=[IN_ORDER])
    await tour.forge(ann, hand, "propose:2:end")
    await tour.forge(ben, tour.world.public[0], "agree:2:end")


async def test_a_hint_and_a_review(tour):
    ann, ben, *_ = tour.people
    await tour.start("shardhunters", ann, ben, choose=[IN_ORDER, ("rated", "no")])
    hand = await tour.click(ann, ann.dms[-1], "hint")
    await tour.forge(ann, hand, "review:1")
    await tour.play(ann, ben, moves=4, recorded=0)
    summary = await tour.click(ann, await tour.forge(ann, hand, "resign-yes:1"), "review")
    await tour.click(ann, await tour.click(ann, summary, "review-mistake"), "play-on")


async def test_choosing_a_deck(tour):
    ann, ben, *_ = tour.people
    lobby = await tour.slash(ann, "play", game="hearthstone")
    await tour.click(ben, await tour.click(ben, lobby, "join"), "bring")
    await tour.forge(ben, lobby, "bring:1:gone")
    panel = await tour.forge(ann, lobby, "panel:1:game")
    await tour.forge(ann, panel, "option:1:gone", ["?"])
    await tour.forge(ann, panel, "cancel:1")


async def test_settings_and_refusals(tour):
    ann, ben, *_ = tour.people
    await tour.slash(ann, "settings", quiet_hours="22-7", reminders="12h", notify="ping", invitations="nobody")
    await tour.click(ann, await tour.slash(ann, "vacation", length="2d"), "come-back")
    for name, options in [
        ("settings", {"quiet_hours": "?"}),
        ("settings", {"quiet_hours": "10-7"}),
        ("settings", {"reminders": "1m"}),
        ("settings", {"timezone": "?"}),
        ("vacation", {"length": "99d"}),
        ("vacation", {"length": "1m"}),
        ("play", {"game": "towers", "clock": "?"}),
        ("play", {"game": "towers", "clock": "99d"}),
        ("play", {"game": "hearthstone", "seats": 3}),
        ("play", {"game": "towers", "invite": ann}),
        ("rules", {"game": "towers", "card": "?"}),
    ]:
        refused = await tour.slash(ben, name, **options)
    for custom_id in ("?", "hand:99", "admin-list:0"):
        await tour.forge(ben, refused, custom_id)


@pytest.mark.hourly
async def test_lobby(tour):
    ann, ben, cat, dan = tour.people
    lobby = await tour.slash(ann, "play", game="towers", invite=ben, computer="basic", seats=5)
    await tour.click(ben, lobby, "join")
    await tour.pick_member(ann, await tour.click(ann, lobby, "panel:1:players"), cat)
    await tour.click(cat, cat.dms[-1], "refuse")
    await tour.forge(ann, lobby, "panel:1:game")
    await tour.click(ann, await tour.forge(ann, lobby, "panel:1:table"), "clock:1:120")
    for route in ("start", "leave", "panel"):
        await tour.click(dan, lobby.now(), route)
    await tour.click(ann, lobby.now(), "start")
    await tour.wait(HOUR)
    await tour.click(ben, ben.dms[-1], "terms")
    await tour.wait(2 * DAY + HOUR)
    await tour.wait(DAY)


async def test_seats_and_clocks(tour):
    ann, ben, cat, dan = tour.people
    cat.close_dms()
    await tour.start("towers", ann, ben, cat, choose=[IN_ORDER], clock="2h")
    more = await tour.click(ben, await tour.slash(ben, "hand"), "more")
    await tour.click(ben, more, "nudge")
    await tour.click(ben, more, "propose:1:pause")
    for human in (ann, cat):
        await tour.forge(human, tour.world.public[0], "agree:1:pause")
    await tour.click(ann, await tour.slash(ann, "hand"), "resume")
    await tour.forge(ben, more, "propose:1:end")
    await tour.click(ann, ann.dms[-1], "decline")
    await tour.slash(cat, "vacation", length="1h")
    await tour.wait(2 * HOUR + 20 * MINUTE, recorded=False)  # Ann's notice may go before the stand-in's move or after
    await tour.click(ann, await tour.slash(ann, "hand"), "back")
    await tour.pick_member(ben, await tour.forge(ben, more, "more:1"), dan)
    await tour.click(dan, dan.dms[-1], "accept")
    await tour.click(cat, await tour.slash(cat, "resign"), "resign-yes")
    over = await tour.click(ann, await tour.slash(ann, "hand"), "claim")
    await tour.click(ann, over, "rematch")
    await tour.click(dan, dan.dms[-1], "stop-dms")


async def test_talk_and_following(tour):
    ann, ben, cat, _ = tour.people
    await tour.start("towers", ann, ben, choose=[IN_ORDER])
    await tour.click(cat, tour.world.table, "follow")
    panel = await tour.click(ben, await tour.click(ben, tour.world.table, "talk"), "emote")
    form = await tour.click(ben, panel, "note-form")
    await ben.member.submit_modal(form.result, {"text": "Ann?"})
    tour.note("Ben: note")
    await tour.click(ann, await tour.click(ann, await tour.slash(ann, "hand"), "talk"), "mute")
    await tour.click(cat, cat.dms[-1], "whole-log")
    await tour.click(cat, cat.dms[-1], "unfollow")
    await tour.click(ann, await tour.slash(ann, "settings"), "settings-form")
