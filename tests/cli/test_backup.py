import json
import os
import resource
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from cli.main import main
from rules.host.match import Ending
from tests.db.files import UNUSABLE, ask, contents, crashed, ours, run, scribble


@pytest.fixture
def path(home):
    return home / "turnkeeper.db"


@pytest.fixture
def refused(home, capsys):
    """Checks that a backup fails with one line and changes no file, and gives the line."""

    def attempt(target):
        before = contents(home)
        assert main(["backup", target, "--json"]) == 1
        out, err = capsys.readouterr()
        assert (out, err.count("\n")) == ("", 1)
        assert contents(home) == before
        return err

    return attempt


@pytest.mark.long
async def test_a_match_is_finished_from_a_backup_made_in_the_middle_of_a_secret_pick(world, home, capsys):
    world.forbid(attach_files=True)
    ann, ben = await world.humans(2, text_only=True)
    await world.start("shardhunters", ann, ben, options=["Party"])
    await ann.take_turn(await ann.screen())
    saved = await world.host.repository.load(world.match_id)

    assert main(["backup", "backup.db", "--json"]) == 0
    backup = home / "backup.db"
    said = json.loads(capsys.readouterr().out)
    assert said == {"database": str(world.path), "file": str(backup), "bytes": backup.stat().st_size}
    assert backup.stat().st_mode & 0o777 == 0o600

    await ben.take_turn(await ben.screen())
    assert await world.host.repository.load(world.match_id) != saved
    world.path = backup
    await world.restart()
    match, snapshot = await world.host.repository.load(world.match_id)
    assert (match.step, snapshot) == (saved[0].step, saved[1])

    while waiting := await world.waited_on([ann, ben]):
        await waiting[0].take_turn(await waiting[0].slash("hand"))
    assert (await world.match()).ending is Ending.PLAYED


def test_a_backup_is_one_moment_while_another_connection_keeps_writing(path):
    ours(path)
    run(path, "DELETE FROM profiles")
    writing, done = Event(), Event()

    def write():
        with closing(sqlite3.connect(path, isolation_level=None)) as sql:
            pair = "INSERT INTO profiles (record) VALUES (''); INSERT INTO server_rules (record) VALUES ('')"
            while not done.is_set():
                sql.executescript(f"BEGIN; {pair}; COMMIT")
                writing.set()

    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(write)
        writing.wait(60)
        try:
            statuses = [main(["backup", f"{number}.db"]) for number in range(5)]
        finally:
            done.set()
    writer.result()

    assert statuses == [0] * 5
    for number in range(5):
        ((one, other),) = ask(f"{number}.db", "SELECT (SELECT count(*) FROM profiles), count(*) FROM server_rules")
        assert one == other > 0


def test_it_has_what_is_only_in_the_log_and_nothing_that_was_deleted(path, home):
    forget = "PRAGMA secure_delete = OFF; INSERT INTO profiles VALUES (3, 'Forget me'); DELETE FROM profiles;"
    crashed(path, f"{forget} INSERT INTO profiles VALUES (2, '')")
    before = contents(home)

    assert main(["backup", "backup.db"]) == 0

    after = contents(home)
    assert b"Forget me" not in after.pop("backup.db")
    assert after == before
    assert ask("backup.db", "SELECT id FROM profiles") == [(2,)]


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("notes.txt", "exists already"),
        ("turnkeeper.db", "exists already"),
        ("turnkeeper.db-wal", "needs for itself"),
        (".", "is a folder"),
        ("..", "is a folder"),
        ("new/", "new/ is a folder's name. Name the file to write, such as new/backup.db."),
        ("new/.", "is a folder"),
        ("nowhere/backup.db", "Cannot write nowhere/backup.db: no such file"),
        ("x" * 300, "name too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_target_is_refused(target, cause, path, home, refused):
    ours(path)
    (home / "notes.txt").write_text("mine")

    assert cause in refused(target)


def test_a_missing_database_is_not_created(refused):
    assert "turnkeeper.db: no such file" in refused("backup.db")


@pytest.mark.parametrize(("make", "cause"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_database_gives_no_backup(make, cause, path, refused):
    make(path)

    assert cause in refused("backup.db")


def test_a_damaged_database_gives_no_backup(path, refused):
    ours(path)
    scribble(path, "outbox_due")

    assert "it is damaged" in refused("backup.db")


def test_running_out_of_room_leaves_no_file(path, home):
    ours(path)

    child = subprocess.run(
        [sys.executable, "-B", "-m", "cli", "backup", "backup.db"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)),
        capture_output=True,
        text=True,
    )

    assert (child.returncode, child.stderr.count("\n")) == (1, 1)
    assert child.stderr.startswith("Cannot write backup.db")
    assert list(home.iterdir()) == [path]


def test_a_bare_locale_as_under_cron_finds_a_database_with_accents_in_its_name(home):
    ours(home / "Žofie.db")
    (home / ".env").write_text("TURNKEEPER_DATABASE=Žofie.db", "utf-8")
    bare = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    subprocess.run([sys.executable, "-m", "cli", "backup", "backup.db"], env=bare, check=True)

    assert ask("backup.db", "SELECT id FROM profiles") == [(1,)]


def test_sigterm_leaves_no_file(path, home, monkeypatch):
    ours(path)
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))

    with pytest.raises(SystemExit, match="143"):
        main(["backup", "backup.db"])

    assert list(home.iterdir()) == [path]


def test_a_file_that_takes_the_name_meanwhile_is_kept(path, home, monkeypatch):
    ours(path)
    monkeypatch.setattr(os, "fsync", lambda _: (home / "backup.db").write_text("theirs"))

    assert main(["backup", "backup.db"]) == 1
    assert (home / "backup.db").read_text() == "theirs"


def test_it_works_on_a_disk_without_hard_links(path, monkeypatch):
    def unsupported(*_):
        raise PermissionError

    ours(path)
    monkeypatch.setattr(Path, "hardlink_to", unsupported)

    assert main(["backup", "backup.db"]) == 0
    assert ask("backup.db", "SELECT id FROM profiles") == [(1,)]
