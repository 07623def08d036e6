"""The operator's settings: the environment, then a `.env` file in the working directory."""

import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from io import StringIO
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from rapidfuzz import fuzz

from cli.text_file import text_of
from rules.host.operations import (
    BACKUP_EVERY,
    BACKUPS_KEPT,
    LOOPBACK,
    MOST_BACKUPS,
    SHORTEST_BACKUP_EVERY,
    SHORTEST_KEEP,
    Address,
    BackupPlan,
    Operations,
)
from rules.refusal import Refusal
from rules.search import folded
from rules.spans import read_span, span_text

T = TypeVar("T")

_STRICTLY_SPELT = ("DISCORD_TOKEN", "TURNKEEPER_DATABASE", "TURNKEEPER_LOG_LEVEL")
"""No other may join these: an operator's own name that is like a later setting must not stop an upgraded bot."""
NAMES = (
    *_STRICTLY_SPELT,
    "TURNKEEPER_PRIVACY_POLICY",
    "TURNKEEPER_CONTACT",
    "TURNKEEPER_BACKUP_FOLDER",
    "TURNKEEPER_BACKUP_EVERY",
    "TURNKEEPER_BACKUP_KEEP",
    "TURNKEEPER_KEEP_MATCHES",
    "TURNKEEPER_METRICS_PORT",
    "TURNKEEPER_METRICS_HOST",
)
LONGEST_LINK = 512
"""Discord's limit for the link of a button."""
LONGEST_CONTACT = 200

_SHOWN_TO_USERS = ("TURNKEEPER_PRIVACY_POLICY", "TURNKEEPER_CONTACT")
_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_TOKEN = re.compile(r"[\w-]+\.[\w-]+\.[\w-]+", re.ASCII)
_NAME = re.compile(r"[\w.-]{1,50}")  # shorter than a token, since a refusal may quote it
_LINK = re.compile(r"https?://[^\s<>\"\\`]+")
_CLOSE_ENOUGH = 85
_FROM_KUBERNETES = re.compile(r"_SERVICE_(HOST|PORT)|_PORT_\d|_PORT=tcp://")
_BACKUP_PLACE = re.compile(r"TURNKEEPER_BACKUPS?(_(DIR|DIRECTORY|PATH|LOCATION))?")
_OFF = ("off", "none")
_LAST_PORT = 65535
_PAIRS = ('""', "''", "“”", "‘’", "„“", "<>")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\ufeff]")
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’„<>"


@dataclass(frozen=True, slots=True)
class Settings:
    """Checked settings. `.env.example` describes each."""

    token: str | None = field(repr=False)
    database: Path
    log_level: int
    privacy_policy: str = ""
    contact: str = ""
    operations: Operations = field(default_factory=Operations)
    warnings: tuple[str, ...] = ()
    """On names that look like settings, and are ignored."""


def load_settings(environment: Mapping[str, str] = os.environ, file: Path = Path(".env")) -> Settings:
    """Raises `Refusal` with one line on what is wrong. No message quotes a value, since it might be the token."""
    written = _filled(_entries(file))
    given = written | _filled(environment.items())
    warnings = tuple(_ignored(given, written))
    token = _token(given["DISCORD_TOKEN"]) if "DISCORD_TOKEN" in given else None
    policy, contact = given.get("TURNKEEPER_PRIVACY_POLICY"), given.get("TURNKEEPER_CONTACT")
    for name in _SHOWN_TO_USERS:
        if token and token in given.get(name, ""):
            raise Refusal(f"{name} holds the bot's token, and every user would see it.")
    return Settings(
        token,
        _database(given.get("TURNKEEPER_DATABASE", "turnkeeper.db")),
        _level(given.get("TURNKEEPER_LOG_LEVEL", "INFO")),
        _link(policy) if policy else "",
        _contact(contact) if contact else "",
        _operations(given),
        warnings,
    )


def _ignored(given: Mapping[str, str], written: Mapping[str, str]) -> Iterator[str]:
    """A misspelling is refused only in the place of its setting. Beside it, the name may be the operator's own."""
    for name in sorted(given.keys() - NAMES):
        if name not in written and _FROM_KUBERNETES.search(f"{name}={given[name]}"):
            continue
        meant = _meant_by(name, given[name], written=name in written)
        if meant in _STRICTLY_SPELT and meant not in given:
            raise Refusal(f"There is no setting {name}. Did you mean {meant}?")
        if name in written and f"TURNKEEPER_{name}" in NAMES:
            meant = f"TURNKEEPER_{name}"
        if meant or name.startswith("TURNKEEPER_"):
            yield f"There is no setting {name}, so it is ignored. Did you mean {meant or _nearest(name)}?"


def _operations(given: Mapping[str, str]) -> Operations:
    """Each value is checked even if the setting that would put it to use is not given."""

    def read(name: str, parse: Callable[..., T], *limits: int) -> T | None:
        return parse(name, given[name], *limits) if name in given else None

    folder, port = read("TURNKEEPER_BACKUP_FOLDER", _folder), read("TURNKEEPER_METRICS_PORT", _port)
    every = read("TURNKEEPER_BACKUP_EVERY", _span, SHORTEST_BACKUP_EVERY) or BACKUP_EVERY
    keep = read("TURNKEEPER_BACKUP_KEEP", _number, MOST_BACKUPS) or BACKUPS_KEPT
    host = read("TURNKEEPER_METRICS_HOST", _ip_address) or LOOPBACK
    return Operations(
        BackupPlan(folder, every, keep) if folder else None,
        read("TURNKEEPER_KEEP_MATCHES", _span_or_forever, SHORTEST_KEEP),
        Address(host, port) if port else None,
    )


def _entries(file: Path) -> Iterator[tuple[str, str]]:
    if not os.path.isfile(file):  # noqa: PTH113 (Path's own raises in a folder that this user cannot search)
        return
    text = _INVISIBLE.sub("", text_of(file)).replace("\u00a0", " ")
    for entry in parse_stream(StringIO(text, newline=None)):
        if entry.key is not None and entry.value is not None and _NAME.fullmatch(entry.key):
            yield entry.key.upper(), entry.value
        elif entry.error or entry.key is not None:
            source = entry.original.string  # it starts with any blank lines before the entry
            line = entry.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise Refusal(f"Line {line} of {file} is not of the form NAME=value.")


def _filled(entries: Iterable[tuple[str, str]]) -> dict[str, str]:
    """An empty value sets nothing, so the blank line of `.env.example` cannot cancel a token above it."""
    return {name: bare for name, value in entries if (bare := _unwrapped(name, value))}


def _unwrapped(name: str, value: str) -> str:
    """Without the quotes or brackets that were pasted with it. Those of `Ann <ann@example.org>` belong to it."""
    if name != "TURNKEEPER_CONTACT":
        return value.strip(_WRAPPING)
    text = value.strip()
    return text[1:-1].strip() if text[:1] + text[-1:] in _PAIRS else text


def _meant_by(name: str, value: str, written: bool) -> str | None:
    """The setting that an unknown name misspells. The environment is full of other programs' names; `.env` is ours."""
    if written and "TOKEN" in name and _TOKEN.fullmatch(value):
        return "DISCORD_TOKEN"
    surely_ours, near = written and name.startswith("TURNKEEPER"), _nearest(name)
    return near if surely_ours or fuzz.ratio(name, near) >= _CLOSE_ENOUGH else None


def _nearest(name: str) -> str:
    """In any order of words: whoever wrote KEEP_BACKUPS must not be led to KEEP_MATCHES, which deletes matches."""

    def likeness(setting: str) -> float:
        return max(fuzz.ratio(name, setting), fuzz.token_sort_ratio(name.replace("_", " "), setting.replace("_", " ")))

    return "TURNKEEPER_BACKUP_FOLDER" if _BACKUP_PLACE.fullmatch(name) else max(NAMES, key=likeness)


def _token(text: str) -> str:
    if not _TOKEN.fullmatch(token := text.removeprefix("Bot ")):
        raise Refusal("DISCORD_TOKEN is not a bot token, which has three parts with dots. Copy it from the Bot page.")
    return token


def _database(text: str) -> Path:
    if "://" in text or text == ":memory:":
        raise Refusal("TURNKEEPER_DATABASE must be the path of a file, such as turnkeeper.db.")
    return _path("TURNKEEPER_DATABASE", text)


def _folder(name: str, text: str) -> Path | None:
    return None if folded(text) in _OFF else _path(name, text)


def _path(name: str, text: str) -> Path:
    if min(text) < " ":  # in double quotes, the \t of C:\turnkeeper is a tab
        raise Refusal(f"{name} is not a file name. If it has backslashes, leave out the quotes.")
    if "://" in text:
        raise Refusal(f"{name} must be a path on this machine, not a link.")
    try:
        os.fsencode(text)
    except UnicodeEncodeError:  # a bare locale, as under cron, must still find the same file
        text = os.fsdecode(text.encode())
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def _span(name: str, text: str, shortest: int) -> int:
    try:
        seconds = read_span(text)
    except Refusal:
        raise Refusal(f"{name} must be a number with a unit of weeks or less, such as 30 days.") from None
    if seconds < shortest:
        raise Refusal(f"{name} must be at least {span_text(shortest)}.")
    return seconds


def _span_or_forever(name: str, text: str, shortest: int) -> int | None:
    """Not "never" or 0, which could as well mean to keep nothing."""
    try:
        return None if folded(text) in ("forever", "for ever") else _span(name, text, shortest)
    except Refusal as refusal:
        raise Refusal(f"{refusal} To remove none, write forever.") from None


def _number(name: str, text: str, most: int) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= most):
        raise Refusal(f"{name} must be a whole number from 1 to {most}.")
    return int(text)


def _port(name: str, text: str) -> int | None:
    return None if folded(text) in _OFF else _number(name, text, _LAST_PORT)


def _ip_address(name: str, text: str) -> str:
    try:
        return LOOPBACK if folded(text) == "localhost" else str(ip_address(text.strip("[]")))
    except ValueError:
        raise Refusal(f"{name} must be an IP address of this machine with no port, such as {LOOPBACK}.") from None


def _level(text: str) -> int:
    if (name := folded(text).upper()) not in (*_LEVELS, "WARN"):
        raise Refusal(f"TURNKEEPER_LOG_LEVEL must be one of {', '.join(_LEVELS)}.")
    return logging.getLevelNamesMapping()[name]


def _link(text: str) -> str:
    if len(text) > LONGEST_LINK:
        raise Refusal(f"TURNKEEPER_PRIVACY_POLICY is longer than the {LONGEST_LINK} characters that Discord allows.")
    with suppress(ValueError):  # from a malformed host or port
        link = urlsplit(text)
        if link.username is not None:
            raise Refusal("TURNKEEPER_PRIVACY_POLICY holds a login, and every user would see it.")
        if _LINK.fullmatch(text) and text.isprintable() and "." in (link.hostname or "").strip(".") and link.port != 0:
            return text
    raise Refusal("TURNKEEPER_PRIVACY_POLICY must be a link, such as https://example.org/privacy.")


def _contact(text: str) -> str:
    if len(text) > LONGEST_CONTACT or not text.isprintable():
        raise Refusal(f"TURNKEEPER_CONTACT must be one line of text, of {LONGEST_CONTACT} characters at most.")
    return text
