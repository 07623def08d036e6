"""Messages that the host owes. They are stored with the change that caused them and delivered afterwards."""

import secrets
from enum import StrEnum

from msgspec import Struct, field

from rules.host.house import DAY
from rules.host.ids import ChannelId, MatchId
from rules.host.steps import Topic

NO_MATCH = MatchId(0)
WHOLE_TABLE = -1
RESULT_STAYS = DAY
"""Then a finished match's message makes way for those of the others."""

Mark = tuple[int, int]
"""A point in a match's feed: a step, and then the id of a comment made after it, or 0."""


class OwedKind(StrEnum):
    """What is owed, and so what its `subject` is."""

    TABLE = "table"
    """The public lobby or table message, brought up to date."""
    NOTICE = "notice"
    """A new private screen for the user `subject`."""
    NEWS = "news"
    """A public line about the seat `subject`, or about the whole table."""
    REMINDER = "reminder"
    """One message for the user `subject` about all their waiting matches."""
    TITLE = "title"
    """The name of the match's thread, brought up to date. Discord allows few renames, so the table waits for none."""
    ARCHIVE = "archive"
    """A finished match's thread, put away."""
    PAGES = "pages"
    """The earlier pages of the feed, written again without what has been erased."""
    FOLLOWER = "follower"
    """The table as the spectator `subject` has it in their DMs, brought up to date."""
    TIDY = "tidy"
    """The removal of the outdated messages of the user `subject`."""
    REDRAW = "redraw"
    """The live DM of the user `subject`, brought up to date without a sound."""


_PERSONAL = frozenset({OwedKind.NOTICE, OwedKind.REMINDER, OwedKind.FOLLOWER, OwedKind.TIDY, OwedKind.REDRAW})


class Owed(Struct, frozen=True):
    """A newer message with the same match, kind and subject replaces this one.

    It has no content: that is drawn from the match when it is sent, so a late message is never a wrong one.
    """

    match: MatchId
    kind: OwedKind
    subject: int
    topic: Topic
    due_at: float
    nonce: str = field(default_factory=lambda: secrets.token_hex(12))
    failures: int = 0
    queue: str = ""
    """Given when it is stored; see `priority`."""

    @property
    def is_personal(self) -> bool:
        return self.kind in _PERSONAL


class Post(Struct, omit_defaults=True):
    """Where a match's public messages are."""

    lobby_message: int | None = None
    lobby_closed: bool = False
    channel: ChannelId | None = None
    """The match's thread, or else the channel that it was opened in. Not set until the match starts."""
    table_message: int | None = None
    blocked_at: float | None = None
    """When posting was last refused for good."""
    lacks_permission: bool = False
    lobby_digest: int | None = None
    """A checksum of what a closed lobby shows. The text itself would keep names that have to be erased."""
    title_digest: int | None = None
    """The same for the name of the match's thread."""
    feed_after: Mark | None = None
    """Where the table's page of the feed begins."""
    feed_full_at: Mark | None = None
    """Where it ends, once it is full. Whatever comes later goes into a new table."""
    pages: tuple[tuple[int, Mark, Mark], ...] = ()
    """Each table that was left behind: its message, and its page's bounds."""
