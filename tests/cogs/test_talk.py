"""Emotes, notes and muting; the feed, the log and followers."""

import json
import re
from itertools import takewhile

import discord
import pytest

from cogs.screens.recap import Line, fitted, height_of
from cogs.screens.seat import RECAP_HEIGHT
from tests.cogs.tables import IN_ORDER, hand_over, more, offer, one_turn, resign
from tests.world import DAY, HOUR


@pytest.fixture
async def pair(world, pair):
    await world.start("towers", *pair, options=[IN_ORDER])
    return pair


async def panel(world, human):
    return await human.click(world.table, "Talk")


async def write(world, human, text):
    form = await human.click(await panel(world, human), "Write a note")
    return world.answer(await human.member.submit_modal(form.result, {"text": text}), form.clicked)


async def erase(human):
    await human.click(await human.click(await human.slash("privacy"), "Delete it"), "Delete everything")


def plays(shown):
    return [line[2:] for line in shown.text.splitlines() if line.startswith("> ")]


def pages(world):
    return [shown for shown in world.messages(world.channel.threads[0].id) if plays(shown)]


async def test_talk_waits_for_the_next_notice_and_goes_once_its_reader_has_moved(world, pair):
    ann, ben = pair
    before = [shown.id for shown in ann.dms]
    await write(world, ben, "Take your time")
    await ben.click(await panel(world, ben), "👋 Hello!")
    assert [shown.id for shown in ann.dms] == before
    assert plays(world.table)[-2:] == ["💬 **Ben:** Take your time", "👋 **Ben:** Hello!"]

    await ann.take_turn(ann.dms[-1], well=True)
    await one_turn(world, ben)
    await ben.slash("nudge")

    assert all(words in ann.dms[-1].text for words in ("Take your time", "Hello!"))
    assert "Hello!" not in (await one_turn(world, ann)).text


async def test_a_note_stays_text_and_pings_nobody(world, pair):
    ann, ben = pair
    world.wire.calls.clear()

    await write(world, ben, f"@everyone <@{ann.id}> `/resign` </resign:1>\n# [x](https://x.y)")

    note = plays(world.table)[-1]
    assert note.endswith(r"\[x\]\(https\://x.y\)")
    assert not re.search(r"(?<!\\)[<`]|@[e\d]", note)
    assert not any((call.message.get("allowed_mentions") or {}).get("users") for call in world.wire.calls)


async def test_talk_is_capped_in_length_and_for_each_turn_and_a_refused_note_is_not_lost(world, pair):
    ann, ben = pair
    for bad in (" ", "\u3164\u2800", "\u0301", "x" * 201):
        with pytest.raises(Exception, match="That note is"):
            await world.host.talk.say(1, ben.id, bad)
    open_panel = await panel(world, ben)
    form = await ben.click(open_panel, "Write a note")
    for _ in range(3):
        await ben.click(await panel(world, ben), "😅 Oops!")
    await world.restart()

    refused = world.answer(await ben.member.submit_modal(form.result, {"text": "One more"}), open_panel)

    assert all(words in refused.text for words in ("the limit is 3", "One more"))
    assert "One more" not in world.table.text
    await one_turn(world, ann)
    assert "Write a note" in (await panel(world, ben)).buttons


async def test_a_spectator_cannot_talk_but_anyone_can_mute(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await write(world, ben, "Rude")
    assert "Only players" in (await cat.forge(await panel(world, cat), "emote:1:wow")).text

    for human in (ann, cat):
        await human.click(await panel(world, human), "Mute Ben")
        seen = [await human.click(world.table, label) for label in ("My hand", "Log", "Talk")]
        assert not any("Rude" in shown.text for shown in (*seen, await human.slash("board")))

    await ann.click(await ann.slash("settings"), "Unmute everyone")
    assert "Rude" in (await ann.slash("hand")).text


@pytest.mark.hourly
async def test_a_good_game_can_be_wished_for_a_day_after_the_end(world, pair):
    ann, ben = pair
    talk = await ben.click(await resign(ben), "Talk")
    (result,) = ann.dms
    await ben.click(talk, "🤝 Good game!")
    assert "Good game!" in world.table.text
    assert [(shown.id, "Good game!" in shown.text) for shown in ann.dms] == [(result.id, True)]

    await world.wait(2 * DAY)

    assert "talk is closed" in (await ben.forge(ben.dms[-1], "emote:1:wow")).text


async def test_the_thread_has_every_play_once_and_ends_with_the_table(world, pair):
    ann, _ = pair
    cat = await world.human("Cat")
    for human in pair * 8:
        await one_turn(world, human)

    log = await cat.click(world.table, "Log")
    logged = log.text
    while "Earlier" in log.buttons:
        log = await cat.click(log, "Earlier")
        logged = f"{log.text}\n{logged}"
    *left, table = pages(world)
    fed = [line for shown in pages(world) for line in plays(shown)]
    rows = [line for line in logged.splitlines() if not line.startswith("###")]
    assert len(fed) == len(rows)
    assert all(row.startswith(line[:20]) for row, line in zip(rows, fed, strict=True))
    assert left
    assert not any("<t:" in shown.text for shown in left)
    assert f"/{table.id})" in (await ann.slash("hand")).text
    assert "You " not in logged
    assert "You " in (await ann.click(world.table, "Log")).text


async def test_a_note_is_exported_and_erased_even_from_an_earlier_page(world, pair):
    _, ben = pair
    await write(world, ben, "My own words")
    while len(pages(world)) < 2:
        await one_turn(world, *await world.waited_on(pair))
    privacy = await ben.slash("privacy")
    (export,) = (await ben.click(privacy, "Send me a copy")).files.values()
    assert json.loads(export)["talk"] == {"comments": [{"match": 1, "note": "My own words"}]}

    await ben.click(await ben.click(privacy, "Delete it"), "Delete everything")
    await world.wait(3600)

    assert not any(words in shown.text for shown in pages(world) for words in ("My own words", "Ben"))
    assert b"My own words" not in world.path.read_bytes()


@pytest.mark.parametrize("on_their_move", [False, True])
async def test_a_name_is_erased_from_a_page_that_their_leaving_turns(world, pair, on_their_move):
    while not (await world.host.matches.post(1)).feed_full_at:
        await one_turn(world, *await world.waited_on(pair))
    waited_on = await world.waited_on(pair)
    (leaver,) = [human for human in pair if (human in waited_on) == on_their_move]

    await erase(leaver)
    await world.wait(HOUR)

    assert len(pages(world)) == 2
    assert not any(leaver.name in shown.text for shown in pages(world))


async def test_a_note_is_erased_from_the_results_in_the_others_dms(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await cat.click(world.table, "Follow")
    await write(world, ben, "My own words")
    await resign(ben)
    assert ["My own words" in shown.text for shown in (*ann.dms, *cat.dms)] == [True, True]

    await erase(ben)

    assert ["My own words" in shown.text or "Ben" in shown.text for shown in (*ann.dms, *cat.dms)] == [False, False]


async def test_muting_takes_a_note_out_of_the_dm_that_brought_it(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await cat.click(world.table, "Follow")
    await write(world, ann, "Rude")
    await one_turn(world, ann)
    assert all("Rude" in human.dms[-1].text for human in (ben, cat))

    for human in (ben, cat):
        await human.click(await panel(world, human), "Mute Ann")
    await world.wait(HOUR)

    assert not any("Rude" in human.dms[-1].text for human in (ben, cat))
    assert (bool(ben.dms[-1].clicks()), "Stop following" in cat.dms[-1].buttons) == (True, True)


async def test_someone_who_has_left_can_be_muted_and_an_old_button_does_not_mute_their_successor(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await write(world, ben, "Rude")
    earlier = await panel(world, ann)
    await hand_over(ben, cat)

    now = await ann.click(earlier, "Mute Ben")

    assert "Rude" not in now.text
    assert {"Unmute Ben", "Mute Cat"} <= now.buttons.keys()


async def test_a_note_neither_covers_other_lines_nor_links_to_a_server(world, pair):
    await write(world, pair[1], "Z" + "\u0301" * 99 + " tiếng Việt Discord.GG/abc discord.com/invite/abc")

    note = plays(world.table)[-1]
    assert (note.count("\u0301"), "tiếng Việt" in note) == (4, True)
    assert not re.search(r"(GG|invite)/", note)


async def test_a_follower_keeps_the_offer_of_a_seat(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await cat.click(world.table, "Follow")
    await offer(ben, cat)

    await one_turn(world, ann)
    await cat.click(cat.dms[-1], "Stop following")

    (notice,) = cat.dms
    assert "offers you their seat" in notice.text
    assert "Your move" in (await cat.click(notice, "Take the seat")).text


async def test_following_ends_for_someone_who_is_shut_out_of_a_private_channel(world):
    ann, ben, cat = await world.humans(3, text_only=True)
    may_see, may_not = (discord.PermissionOverwrite(view_channel=may, attach_files=False) for may in (True, False))
    members = dict.fromkeys((world.guild.me, ann.member, ben.member, cat.member), may_see)
    world.channel = world.guild.create_text_channel("club", overwrites={world.guild.default_role: may_not, **members})
    await world.start("towers", ann, ben, options=[IN_ORDER])
    await cat.click(world.table, "Follow")
    assert cat.dms

    world.env.backend.delete_overwrite(world.channel.id, cat.id)
    await one_turn(world, ann)

    assert not cat.dms
    assert "somewhere else" in (await cat.forge(await cat.slash("matches", where="dm"), "whole-log:1")).text


async def test_a_follower_has_one_dm_that_is_the_table_and_then_gets_the_result(world, pair):
    ann, ben = pair
    cat = await world.human("Cat", text_only=True)
    await cat.click(world.table, "Follow")
    (first,) = cat.dms

    await one_turn(world, ann)

    (now,) = cat.dms
    assert (now.id, plays(now)) == (first.id, plays(await cat.slash("board")))
    assert not now.clicks()
    assert "Your hand" not in now.text
    assert "Log 1/1" in (await cat.click(now, "Log")).text
    await resign(ben)
    (result,) = cat.dms
    assert (result.id != first.id, "won by resignation" in result.text) == (True, True)


async def test_a_follower_can_stop_and_a_player_need_not_start(world, pair):
    ann, _ = pair
    cat = await world.human("Cat", text_only=True)
    await cat.click(await cat.click(world.table, "Follow"), "Stop following")

    await one_turn(world, ann)

    assert not cat.dms
    assert "You play in this match" in (await ann.click(world.table, "Follow")).text


async def test_a_table_keeps_a_picture_that_has_not_changed(world):
    ann, ben = await world.humans(2, text_only=True)
    await world.start("towers", ann, ben)
    world.wire.calls.clear()

    await more(ann, "Propose a pause")

    (edit,) = [call for call in world.wire.calls if call.path.endswith(f"/messages/{world.table.id}")]
    assert (edit.files, bool(world.table.pictures)) == ((), True)


def test_a_recap_drops_its_oldest_detail_first_and_a_play_last():
    lines = [Line(text * 40, is_detail=text.islower()) for text in "AaBbCc"]

    def kept(room, height):
        return "".join(dict.fromkeys(re.findall(r"\w", fitted(lines, room, height))))

    assert [kept(999, 9), kept(999, 1), kept(140, 9), kept(100, 9)] == ["AaBbCc", "ABbCc", "ABC", "BC"]


async def test_a_turn_has_all_of_the_rivals_plays_and_little_else_above_its_pictures(world):
    pair = await world.humans(2)
    await world.start("towers", *pair, options=[IN_ORDER])
    for _ in range(6):
        (mover,) = await world.waited_on(pair)
        await one_turn(world, mover)
        (notice,) = (await world.waited_on(pair))[0].dms

        fed = [line for shown in pages(world) for line in plays(shown)]
        theirs = [*takewhile(lambda line, name=mover.name: line.startswith(f"**{name}**"), reversed(fed))]
        assert all(line[:30] in notice.text for line in theirs)
        assert len(plays(notice)) == len(theirs) or height_of(plays(notice)) <= RECAP_HEIGHT
        others = len(notice.text.splitlines()) - len(plays(notice))
        assert others == 4, "a heading, a line under it, a newcomer's goal, and the prompt"
