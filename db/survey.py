"""What is in the database, and whether this release can go on with it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from db import matches, restore
from db.checksum import require_unchanged
from db.file import Damaged, blaming, reading, require_sound
from db.schema import format_version, migrate, missing_parts, newest_format
from rules.host.errors import StoreError
from rules.host.ids import MatchId
from rules.host.steps import state_in
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Survey:
    """Counts and numbers only: nothing here is a secret of any match."""

    format: int
    open_matches: int
    finished_matches: int
    unreadable_matches: list[MatchId]
    retried_messages: int
    departed_servers: int = 0
    is_copy: bool = False
    """It is a backup, or was put back in place of a later file."""


def survey(path: Path) -> Survey:
    """Check every page and any checksum, and load every open match. Raises `Refusal` for a damaged or foreign file."""
    with blaming(path), reading(path) as sql:
        require_sound(sql)
        require_unchanged(sql, path)
        is_copy = restore.recognise(sql, path) is not None
        return replace(contents_of(sql), is_copy=is_copy)


def contents_of(sql: sqlite3.Connection) -> Survey:
    """As they will be in the newest format. The file stays in its own."""
    if (version := format_version(sql)) == newest_format():
        sql.execute("BEGIN")  # one moment, however many moves are made meanwhile
        with sql:
            return _count(sql, version)
    with closing(sqlite3.connect("", isolation_level=None)) as rehearsal:  # a private file that SQLite deletes
        sql.backup(rehearsal)
        migrate(rehearsal)
        return _count(rehearsal, version)


def _count(sql: sqlite3.Connection, version: int) -> Survey:
    if lacking := missing_parts(sql):
        raise Damaged(f"it lacks {lacking[0]}")
    if orphan := sql.execute("PRAGMA foreign_key_check").fetchone():
        raise Damaged(f"a row of {orphan[0]} has lost its row of {orphan[2]}")
    going = [match for (match,) in sql.execute("SELECT id FROM matches WHERE NOT over ORDER BY id")]
    (finished,) = sql.execute("SELECT count(*) FROM matches WHERE over").fetchone()
    (retried,) = sql.execute("SELECT count(*) FROM outbox WHERE failures").fetchone()
    (departed,) = sql.execute("SELECT count(*) FROM departures").fetchone()
    unreadable = [match for match in going if not _loads(sql, match)]
    return Survey(version, len(going), finished, unreadable, retried, departed)


def _loads(sql: sqlite3.Connection, match_id: MatchId) -> bool:
    try:
        if (loaded := matches.load(sql, match_id)) and loaded[0].started:
            state_in(loaded[1] or b"", loaded[0].game)
    except (StoreError, Refusal):  # the second for a game that this release lacks
        return False
    return True
