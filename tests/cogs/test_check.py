"""`/admin check`."""

import asyncio
import re

import aiohttp
import discord
import pytest
from msgspec.structs import replace
from simcord.backend.errors import BackendError

from cogs.check import checker, probes
from cogs.check.findings import Finding, Verdict, examine
from cogs.check.report import report_screen
from cogs.permissions import PERMISSION_NAMES, PERMISSIONS
from tests.world import MINUTE, Human

INVITED = dict(zip((name for name, wanted in PERMISSIONS if wanted), PERMISSION_NAMES, strict=True))


@pytest.fixture
async def ann(world):
    return await world.human("Ann", admin=True)


def lines(report, verdict):
    block = report.text.split("```")[1]
    return [re.sub(r" \[.*", "", line[5:]) for line in block.splitlines() if line.startswith(f"{verdict:4} ")]


def left_behind(world, admin):
    open_threads = [each for each in world.channel.threads if not thread_of(world, each).archived]
    posts = [each for each in world.public if each.message.type != discord.MessageType.thread_created.value]
    return [*posts, *admin.dms, *open_threads]


def thread_of(world, handle):
    return world.env.backend.get_channel(handle.id).thread_metadata


async def test_all_passes_with_the_invites_permissions_and_nothing_is_left(world, ann):
    report = await ann.slash("admin check")

    assert report.private
    assert "Check: 21 of 21 passed" in report.text
    assert {f"Permission: {name}" for name in PERMISSION_NAMES} <= {*lines(report, "ok")}
    assert [each.content for each in ann.received] == ["Turnkeeper's check: this is how a notice arrives."]
    assert not ann.received[0].silent
    assert [len(each.pictures) for each in world.sent[world.channel.threads[0].id]] == [2]
    assert left_behind(world, ann) == []
    assert "My thread is left" in report.text


async def test_the_gallery_follows_a_deferral_and_the_kept_picture_is_not_uploaded_again(world, ann):
    await ann.slash("admin check")

    deferral, gallery, _ = (call for call in world.wire.calls if call.is_answer)
    uploads = [call.files for call in world.wire.calls if call.channel == world.channel.threads[0].id and call.files]
    assert (deferral.shows, len(gallery.files)) == (False, 1)
    assert [len(files) for files in uploads] == [2, 1]


async def test_the_thread_is_deleted_where_the_bot_may(world, ann):
    allowed = discord.PermissionOverwrite(manage_threads=True, manage_channels=True)  # simcord asks for the second
    world.channel = world.guild.create_text_channel("trusting", overwrites={world.guild.me: allowed})

    report = await ann.slash("admin check")

    assert (world.channel.threads, lines(report, "FAIL")) == ([], [])
    assert "My thread is left" not in report.text


@pytest.mark.parametrize(("permission", "name"), INVITED.items())
async def test_a_missing_permission_is_named_and_costs_no_refused_call(world, ann, permission, name, caplog):
    world.forbid(**{permission: True})

    report = await ann.slash("admin check")

    assert f"❌ **Permission: {name}**: allow it for me in this channel's settings." in report.text
    assert all(line.startswith("Permission: ") for line in lines(report, "FAIL"))
    assert any(line.endswith("a permission is missing") for line in lines(report, "skip"))
    assert "That DM becomes a picture" in lines(report, "ok")
    assert "A check failed" not in caplog.text
    assert left_behind(world, ann) == []


async def test_closed_dms_fail_alone(world, ann):
    ann.close_dms()

    report = await ann.slash("admin check")

    (failure,) = lines(report, "FAIL")
    assert re.fullmatch(r"A DM arrives .*: your DMs are closed .* \(HTTP 403, code 50007\)", failure)
    assert lines(report, "skip") == ["That DM becomes a picture: it needs an earlier step"]
    assert "your phone" not in report.text


async def test_an_admin_who_stopped_dms_gets_none(ann):
    await ann.slash("settings", notify="ping")

    report = await ann.slash("admin check")

    assert (ann.received, lines(report, "FAIL")) == ([], [])
    assert "turned DMs off" in lines(report, "skip")[0]


async def test_in_a_thread_it_leaves_that_thread_alone(world, ann):
    await world.start("shardhunters", ann, await world.human("Ben", text_only=True))
    (thread,) = world.channel.threads
    before = [each.id for each in world.public]

    report = await ann.slash("admin check", where=thread)

    assert lines(report, "FAIL") == []
    assert "That edit keeps the other picture" in lines(report, "ok")
    assert [each.id for each in world.public] == before
    assert not thread_of(world, thread).archived


async def test_a_server_that_has_only_the_commands_is_told_so(world, ann):
    world.bot._connection._remove_guild(world.bot.get_guild(world.guild.id))

    assert "invite me again" in (await ann.slash("admin check")).text


async def test_the_results_channel_and_the_forum_are_checked_too(world, ann):
    denied = {world.guild.me: discord.PermissionOverwrite(read_message_history=False)}
    results = world.guild.create_text_channel("results", overwrites=denied)
    await world.host.servers.amend(world.guild.id, lambda rules: replace(rules, results_channel=results.id, forum=1))

    assert lines(await ann.slash("admin check"), "FAIL") == [
        "I may use the results channel: allow me Read Message History there",
        "I may use the forum: it is gone, so choose another in the server's set-up",
    ]


async def test_what_discord_takes_but_does_not_honour_is_found(world, ann):
    def forget(call):
        call.body.pop("nonce", None)
        if call.method == "PATCH" and call.body.get("archived"):
            call.body["archived"] = False

    world.wire.before.append(forget)
    del world.env.backend.find_command("play", None)["description_localizations"]

    report = await ann.slash("admin check")

    claims = [line.partition(":")[0] for line in lines(report, "FAIL")]
    assert claims == ["A repeat of it is dropped", "The thread is archived", "The commands are registered"]
    assert [each.text for each in world.public if "An admin" in each.text] == []


async def test_a_picture_that_an_edit_loses_is_found(world, ann):
    def lose_files(call):
        if call.method == "PATCH" and call.files and call.channel in [each.id for each in world.channel.threads]:
            world.env.backend.cdn._blobs.clear()

    world.wire.after.append(lose_files)

    (failure,) = lines(await ann.slash("admin check"), "FAIL")

    assert failure == "That edit keeps the other picture: Discord refused (HTTP 404, code 0)"


@pytest.mark.parametrize(
    ("when", "error"),
    [
        pytest.param("before", BackendError(400, 50035, "SECRET"), marks=pytest.mark.long),
        ("after", aiohttp.ClientConnectionError("https://discord.com/api/webhooks/1/SECRET")),
        pytest.param("before", BackendError(403, 50013, "SECRET"), marks=pytest.mark.long),
        pytest.param("after", BackendError(503, 0, "SECRET"), marks=pytest.mark.long),
        pytest.param("before", discord.RateLimited(300), marks=pytest.mark.long),
    ],
)
async def test_an_error_at_any_call_is_reported_without_its_text_and_cleaned_up_after(world, ann, when, error):
    for _ in ("opens the DM", "makes the calls of every later check"):
        await world.wait(MINUTE + 1)
        start = len(world.wire.calls)
        await ann.slash("admin check")
    calls = world.wire.calls[start + 1 :]
    probing = 1 + next(at for at, call in enumerate(calls) if call.path.endswith("/commands"))
    assert probing > 10

    for broken in range(probing):
        await world.wait(MINUTE + 1)
        target = len(world.wire.calls) + 2 + broken

        def fail(call, target=target):
            if len(world.wire.calls) == target:
                raise error

        getattr(world.wire, when)[:] = [fail]
        report = await ann.slash("admin check")

        assert len(lines(report, "FAIL")) == 1, calls[broken]
        assert not re.search(r"SECRET|Ann|games|\d{15}", report.text)
        assert left_behind(world, ann) == [], calls[broken]


async def test_a_stop_ends_the_probes_so_that_its_few_seconds_go_to_the_removal(world, ann, monkeypatch):
    request, stops = world.bot.http.request, []

    async def stop_while_archiving(route, **how):
        if how.get("json") == {"archived": True} and not stops:
            stops.append(asyncio.create_task(world.bot.wind_down()))
        await asyncio.sleep(0)  # simcord answers without letting any other task run
        return await request(route, **how)

    monkeypatch.setattr(world.bot.http, "request", stop_while_archiving)

    answer = await ann.slash("admin check")
    await stops[0]

    assert "I am restarting" in answer.text
    assert left_behind(world, ann) == []


async def test_a_removal_is_tried_twice(world, ann):
    world.env.inject_error("DELETE", "/channels/*/messages/*", status=500, times=2)

    assert lines(await ann.slash("admin check"), "FAIL") == []
    assert left_behind(world, ann) == []


async def test_a_failed_removal_is_reported_and_the_rest_is_removed(world, ann):
    world.env.inject_error("DELETE", f"/channels/{world.channel.id}/messages/*", status=500, times=None)

    (failure,) = lines(await ann.slash("admin check"), "FAIL")

    assert failure.startswith("My messages are removed: Discord has trouble")
    assert [each.channel_id for each in left_behind(world, ann)] == [world.channel.id]


async def test_a_call_that_hangs_is_given_up():
    finding = await examine("It answers", asyncio.Event().wait, 0.001)

    assert (finding.verdict, finding.cause) == (Verdict.FAILED, "no answer came in time")


async def test_what_does_not_fit_into_the_minute_is_skipped(ann, monkeypatch):
    assert checker.FOR_ALL_PROBES + checker.FOR_CLEANING_UP < MINUTE
    monkeypatch.setattr(checker, "FOR_ALL_PROBES", 0)

    report = await ann.slash("admin check")

    assert {line.rpartition(": ")[2] for line in lines(report, "skip")} == {"no time was left"}
    assert lines(report, "ok") == ["My messages are removed"]


def test_the_block_is_whole_when_everything_fails():
    screen = report_screen([Finding("x" * 40, Verdict.FAILED, "y" * 90, 10)] * 23, thread_left=True, notified=True)

    texts = [part.content for part in screen.to_send()["view"].children]
    assert texts[-1].count("FAIL") == 23
    assert texts[-1].endswith("```")


async def test_a_fault_of_ours_is_logged_but_not_quoted(world, ann, monkeypatch, errors):
    monkeypatch.setattr(probes, "sample", lambda *_: {}["SECRET"])

    report = await ann.slash("admin check")

    assert lines(report, "FAIL") == ["Pictures are drawn: a fault of mine (KeyError), which is in my log"]
    assert "SECRET" not in report.text
    assert "A check broke" in errors.pop()


async def test_only_admins_may_and_once_a_minute(world, ann, monkeypatch):
    monkeypatch.setattr(checker, "MOST_A_MINUTE", 2)
    ben, first_channel = await world.human("Ben", admin=True), world.channel
    world.env.backend.find_command("admin", None)["default_member_permissions"] = None
    assert "Manage Server" in (await (await world.human("Eve")).slash("admin check")).text
    assert "passed" in (await ann.slash("admin check")).text
    assert "less than a minute ago" in (await ben.slash("admin check")).text

    answers = []
    for user in (ann.user, world.env.create_user("Cat"), world.env.create_user("Dan")):
        server = world.new_server()
        admins = server.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        admin = Human(world, server.add_member(user, roles=[admins]))
        answers.append((await admin.slash("admin check", where=server.create_text_channel("games"))).text)
    await world.wait(MINUTE + 1)

    assert ["minute ago" in answers[0], "passed" in answers[1], "Many servers" in answers[2]] == [True] * 3
    assert "passed" in (await ben.slash("admin check", where=first_channel)).text


@pytest.mark.parametrize(("language", "advice"), [("cs", "Oprávnění: Přikládat"), ("pl", "Uprawnienie: Załączanie")])
async def test_the_advice_is_in_the_admins_language_and_the_report_in_english(world, language, advice):
    world.forbid(attach_files=True)
    admin = await world.human("Ann", admin=True, language=language)

    report = await admin.slash("admin check")

    assert advice in report.text.split("```")[0]
    assert lines(report, "FAIL") == ["Permission: Attach Files: allow it for me in this channel's settings"]
