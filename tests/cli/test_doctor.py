import json
import shutil

import pytest

from cli.main import main
from cogs.permissions import PERMISSIONS
from db import schema
from db.backup import back_up
from tests.cli.fake_discord import BOT_ID, TOKEN
from tests.db.files import UNUSABLE, contents, crashed, ours, run, scribble


@pytest.fixture
def path(home):
    return home / "turnkeeper.db"


@pytest.fixture
def doctor(home, capsys):
    """Runs it, checks that it changed no file and that its exit agrees with its report, and gives the report."""

    def examine():
        before = contents(home)
        status = main(["doctor", "--json"])
        out, err = capsys.readouterr()
        report = json.loads(out)
        assert contents(home) == before
        assert (status, err.count("\n")) == ((0, 0) if report["ok"] else (1, 1))
        assert TOKEN not in out + err
        return report

    return examine


def test_before_the_first_start_it_says_what_will_happen(doctor, home):
    report = doctor()

    assert (report["ok"], report["token"], report["contents"], report["invite"]) == (True, False, None, None)
    assert "starts the demo" in report["notes"][0]
    assert "does not exist yet" in report["notes"][1]
    assert not list(home.iterdir())


def test_it_prints_the_invite_link_and_its_permissions_but_not_the_token(path, monkeypatch, capsys):
    ours(path)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)

    assert main(["doctor"]) == 0

    out = capsys.readouterr().out
    assert f"client_id={BOT_ID}&scope=bot+applications.commands&permissions={PERMISSIONS.value}" in out
    assert "View Channel, Send Messages, Attach Files, Read Message History, Create Public Threads, Send Mes" in out
    assert out.endswith("No problems found.\n")
    assert TOKEN.partition(".")[2] not in out
    assert [file.name for file in path.parent.iterdir()] == [path.name]


async def test_beside_a_running_bot_it_counts_matches_and_names_the_unreadable(world, doctor, path, errors):
    world.forbid(attach_files=True)
    ann, ben = await world.humans(2, text_only=True)
    await ann.slash("play", game="shardhunters")
    first, second, _ = [await world.start("shardhunters", ann, ben) for _ in range(3)]
    healthy = doctor()

    run(path, f"UPDATE steps SET snapshot = x'00' WHERE match = {first}")
    run(path, f"UPDATE matches SET record = '{{' WHERE id = {second}")
    report = doctor()

    assert (healthy["problems"], healthy["notes"][1:], healthy["contents"]["open_matches"]) == ([], [], 4)
    assert report["contents"]["unreadable_matches"] == [first, second]
    assert report["problems"] == [f"These open matches cannot be read, though the others go on: {first}, {second}."]
    assert "· Your move" in (await ann.click_any(ann.dms[-1])).text + ben.dms[-1].text
    assert all(f"record {second} in matches is unreadable" in error for error in errors)
    errors.clear()


@pytest.mark.parametrize(("make", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_it_finds_what_the_bot_would_refuse(make, cause, path, doctor):
    make(path)

    (problem,) = doctor()["problems"]

    assert cause in problem


def test_it_finds_damage_deep_in_the_file(path, doctor):
    ours(path)
    scribble(path, "hearthstone_ledger")

    assert "it is damaged" in doctor()["problems"][0]


def test_it_reads_a_killed_bots_log_without_folding_it_in(path, doctor):
    crashed(path, "INSERT INTO members VALUES (1, 1, 0)")

    assert "a row of members has lost its row of matches" in doctor()["problems"][0]


@pytest.mark.parametrize(("migration", "works"), [("DROP TABLE uptime;", True), ("DROP TABLE nothing_here;", False)])
def test_it_rehearses_an_upgrade_on_a_copy(migration, works, path, doctor, monkeypatch):
    ours(path)
    later = schema.migrations() | {schema.newest_format() + 1: migration}
    monkeypatch.setattr(schema, "migrations", lambda: later)

    report = doctor()

    assert report["ok"] is works
    assert ("Make a backup first" in str(report["notes"])) is works


def test_it_notes_secrets_that_other_users_can_read(path, home, doctor):
    ours(path)
    (home / ".env").write_text(f"DISCORD_TOKEN={TOKEN}")

    for mode, expected in ((0o644, 2), (0o600, 0)):
        for file in home.iterdir():
            file.chmod(mode)
        assert sum("chmod 600" in note for note in doctor()["notes"]) == expected


def test_a_missing_folder_and_a_full_disk_are_problems(doctor, monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=3_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    assert doctor()["problems"] == ["The database's disk has only 3 MB free."]

    monkeypatch.setenv("TURNKEEPER_DATABASE", "unmounted/turnkeeper.db")
    assert doctor()["problems"][0].endswith("unmounted does not exist.")


def test_a_wrong_setting_is_one_line(home, capsys):
    (home / ".env").write_text("TURNKEEPER_LOG_LEVEL=loud")

    assert main(["doctor"]) == 1
    assert capsys.readouterr() == ("", "TURNKEEPER_LOG_LEVEL must be one of DEBUG, INFO, WARNING, ERROR.\n")


def test_it_says_when_the_file_is_a_backup_and_which_servers_wait_to_be_cleared(doctor, path):
    ours(path)
    assert not doctor()["contents"]["is_copy"]
    run(path, "INSERT INTO departures VALUES (5, 0)")
    back_up(path, path.with_name("backup.db"))
    path.with_name("backup.db").replace(path)

    notes = " ".join(doctor()["notes"])

    assert "an earlier copy" in notes
    assert "Servers that the bot has left: 1." in notes


def test_it_finds_a_changed_value_in_a_backup(doctor, path, monkeypatch):
    ours(path)
    run(path, """UPDATE profiles SET record = '"Ann"'""")
    back_up(path, backup := path.with_name("backup.db"))
    monkeypatch.setenv("TURNKEEPER_DATABASE", str(backup))
    assert doctor()["ok"]

    backup.write_bytes(backup.read_bytes().replace(b'"Ann"', b'"Amn"'))

    assert "it is damaged (its checksum is wrong)" in doctor()["problems"][0]


def test_it_asks_a_real_bot_for_a_privacy_policy(doctor, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    assert "TURNKEEPER_PRIVACY_POLICY" in str(doctor()["notes"])

    monkeypatch.setenv("TURNKEEPER_PRIVACY_POLICY", "https://example.org/privacy")
    assert "TURNKEEPER_PRIVACY_POLICY" not in str(doctor()["notes"])


def test_it_notes_a_backup_folder_that_is_missing_and_the_newest_backup(path, home, tmp_path_factory, doctor):
    ours(path)
    folder = tmp_path_factory.mktemp("disk") / "backups"
    (home / ".env").write_text(f"TURNKEEPER_BACKUP_FOLDER={folder}")
    assert f"The backup folder {folder} does not exist. The bot runs, but makes no backups." in doctor()["notes"]

    folder.mkdir()
    back_up(path, newest := folder / "turnkeeper-2027-01-31T040000Z.db")

    assert f"Scheduled backups: 1. The newest is {newest}." in doctor()["notes"]


def test_it_notes_an_ignored_setting_and_that_no_backups_are_made(home, doctor):
    (home / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nBACKUP_FOLDER=backups")

    notes = doctor()["notes"]

    assert "There is no setting BACKUP_FOLDER, so it is ignored. Did you mean TURNKEEPER_BACKUP_FOLDER?" in notes
    assert "TURNKEEPER_BACKUP_FOLDER is not set, so the bot makes no backups." in notes
