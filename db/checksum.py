"""A backup's checksum, inside the file. SQLite's own check sees a broken page, but not a changed value in a sound one.

It is the last column of the backup's mark, and so the last bytes of that table's only page.
"""

import hashlib
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from db.file import Damaged, reading

_COUNTERS = slice(24, 44)
"""Of the file's header. Whenever SQLite itself writes the file or a copy, they change, and the checksum is void."""
_SIZE = _COUNTERS.stop - _COUNTERS.start + hashlib.sha256().digest_size
_CHUNK = 1 << 20


def leave_room(sql: Connection) -> None:
    """In a file that is marked as a backup. It voids any earlier checksum."""
    if not _has_room(sql):
        sql.execute("ALTER TABLE backup_mark ADD COLUMN checksum")
    sql.execute("UPDATE backup_mark SET checksum = zeroblob(?)", (_SIZE,))


def write_checksum(file: Path) -> None:
    """Not through SQLite, which would change other bytes too. The file must be freshly vacuumed."""
    with reading(file) as sql:
        if not _has_room(sql):
            return
        at = _offset(sql)
    checksum = _counters(file) + _digest(file, at)
    with file.open("r+b") as stream:
        stream.seek(at)
        stream.write(checksum)


def require_unchanged(sql: Connection, file: Path) -> None:
    """Refuse a backup of which any byte has changed. A file without a checksum passes."""
    row = _has_room(sql) and sql.execute("SELECT CAST(checksum AS BLOB) FROM backup_mark").fetchone()
    if not row or not row[0]:
        return  # and a live database is not opened once more, which on closing would drop this process's locks
    stored, counters = row[0], _counters(file)
    if stored.startswith(counters) and stored != counters + _digest(file, _offset(sql)):
        raise Damaged("its checksum is wrong")


def _has_room(sql: Connection) -> bool:
    return bool(sql.execute("SELECT 1 FROM pragma_table_info('backup_mark') WHERE name = 'checksum'").fetchone())


def _offset(sql: Connection) -> int:
    query = "SELECT rootpage * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'backup_mark'"
    return int(sql.execute(query).fetchone()[0]) - _SIZE


def _counters(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(_COUNTERS.stop)[_COUNTERS]


def _digest(file: Path, checksum_at: int) -> bytes:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        for start in range(0, checksum_at, _CHUNK):
            digest.update(stream.read(min(_CHUNK, checksum_at - start)))
        stream.seek(checksum_at + _SIZE)
        for chunk in iter(partial(stream.read, _CHUNK), b""):
            digest.update(chunk)
    return digest.digest()
