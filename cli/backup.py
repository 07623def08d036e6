"""`turnkeeper backup`: a copy of the database, while the bot runs or not."""

import json
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cli.settings import load_settings
from db.backup import back_up
from rules.refusal import Refusal


def configure(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    parser.add_argument("file", metavar="FILE", help="the copy to write, which must not exist yet")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> None:
    """Write the copy and say where it is."""
    database, file = load_settings().database, Path(arguments.file)
    if os.path.basename(arguments.file) in ("", "."):  # noqa: PTH119 (a Path drops the slash that makes it a folder)
        raise Refusal(f"{file}{os.sep} is a folder's name. Name the file to write, such as {file / 'backup.db'}.")
    with unwinding_on_sigterm():
        back_up(database, file)
    size = file.stat().st_size
    facts = {"database": str(database.absolute()), "file": str(file.absolute()), "bytes": size}
    print(json.dumps(facts) if arguments.json else f"Copied {database} to {file} ({size:,} bytes).")


@contextmanager
def unwinding_on_sigterm() -> Iterator[None]:
    """So that a draft is removed, as it is after Ctrl-C."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
