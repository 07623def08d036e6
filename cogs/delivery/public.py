"""A match's public messages: its lobby, its thread, its table, and what is said beside it."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any

import discord
from cachetools import LRUCache
from discord import Interaction
from discord.abc import GuildChannel
from msgspec.structs import replace

from cogs import routes
from cogs.delivery import faults
from cogs.delivery.direct import DirectMessages
from cogs.delivery.feed import FeedPage, current_page, latest_lines, lines_after
from cogs.delivery.threads import OPEN_AFTER_THE_END, Threads, own_thread
from cogs.i18n import msg, tr
from cogs.kit.answer import UNREACHABLE, announce, show
from cogs.kit.asked import is_private
from cogs.kit.attachments import Attachments
from cogs.kit.audience import fetch_member
from cogs.kit.languages import server_language
from cogs.kit.screen import GOOD, Screen, button
from cogs.screens import words
from cogs.screens.lobby import lobby_screen
from cogs.screens.painter import Painter
from cogs.screens.seat import PERMISSIONS_NEEDED
from cogs.screens.table import page_screen, table_screen
from rules.host.host import Host
from rules.host.house import DAY, MINUTE
from rules.host.ids import ChannelId, MatchId, ServerId, UserId
from rules.host.locks import Locks
from rules.host.match import Match, Status
from rules.host.notices import Sent
from rules.host.owed import WHOLE_TABLE, Owed, OwedKind, Post
from rules.host.perspective import Perspective
from rules.host.steps import Topic
from rules.words import Channel, Joined, reader, reading

log = logging.getLogger(__name__)

RETRY_BLOCKED_AFTER = 15 * MINUTE
TELL_OWNER_EVERY = 7 * DAY
_MOST_RESTORED = 1000
_MOST_REMEMBERED = 10_000
NO_PICTURES = msg("-# For pictures here, a server admin can give me the Attach Files permission.")

Replacing = tuple[UserId, MatchId]
"""Whose live message a ping becomes, and for which match."""


class PublicPosts:
    """Posts in the match's thread; failing that, in its channel; failing that, nowhere, and the match goes on by DM."""

    def __init__(self, client: discord.Client, host: Host, painter: Painter, direct: DirectMessages) -> None:
        self._client = client
        self._host = host
        self._painter = painter
        self._direct = direct
        self.threads = Threads(client, host)
        self._attachments: LRUCache[int, Attachments] = LRUCache(_MOST_REMEMBERED)  # by message
        self._locks = Locks()  # whoever writes a match's messages reads it under this, so the last edit is the newest

    async def open_lobby(self, interaction: Interaction, match: Match) -> None:
        """Answer `/play` with the lobby. An answer needs no permission in the channel."""
        with reading(await self.language(match)):
            await self._open_lobby(interaction, match)

    async def language(self, match: Match) -> str:
        """That in which a match's public messages are written."""
        return await server_language(self._client, self._host, match.place.server)

    async def _open_lobby(self, interaction: Interaction, match: Match) -> None:
        invitees = [p.user for p in match.players if p.invited and p.user and not p.unnotified]
        call = _invitation(match, invitees) if invitees else ""
        screen = lobby_screen(match, self._host.clock, call)
        line = Screen(call).buttons(button(tr("Join"), routes.JOIN(match.id), GOOD)).plain()
        screen.pings = line.pings = [*invitees]
        async with self._locks[match.id]:
            try:
                message = await announce(interaction, line if invitees else screen)
            except UNREACHABLE:
                await self._owe_table(match)
                raise
            await self._amend(match, lobby_message=message)
            if invitees and message is not None:
                try:
                    await interaction.followup.edit_message(message, **screen.to_edit())
                except UNREACHABLE as error:
                    log.warning("The lobby of match %d is one line until it is updated: %s", match.id, error)
                    await self._owe_table(match)

    async def show_lobby(self, interaction: Interaction, match_id: MatchId) -> None:
        """Bring the clicked lobby up to date."""
        async with self._locks[match_id]:
            match = await self._host.matches.get(match_id)
            is_copy = is_private(interaction)
            with reading(reader() if is_copy else await self.language(match)):
                await show(interaction, lobby_screen(match, self._host.clock, is_copy=is_copy))

    async def update(self, match_id: MatchId, nonce: str) -> None:
        """Bring the lobby or the table up to date, posting whatever is missing."""
        async with self._locks[match_id]:
            perspective = await self._host.perspectives.of(match_id, None)
            match = perspective.match

            async def update(post: Post) -> None:
                post = await self._update_lobby(match, post, nonce)
                if not match.started:
                    return
                if post.channel is None:
                    post = await self.threads.open(match, post)
                page = await self._page(perspective, post)
                screen = await self._table(perspective, page, is_new=post.table_message is None)
                message = await self._put(post.channel, page.post.table_message, screen, f"{nonce}t")
                if (now := replace(page.post, table_message=message)) != post:
                    await self._amend(
                        match,
                        table_message=message,
                        feed_after=now.feed_after,
                        feed_full_at=now.feed_full_at,
                        pages=now.pages,
                    )

            if match.status is Status.OVER and match.active_at + OPEN_AFTER_THE_END < self._host.clock.now():
                await self._correct(perspective)
            elif not await self._at_table(match, update):
                return
            await self.threads.follow(match, await self._host.matches.post(match.id))

    async def rewrite_pages(self, match_id: MatchId, nonce: str) -> None:
        """Write the feed's earlier pages from what is stored now, without the pictures that they were left with."""
        if (await self._host.matches.post(match_id)).feed_full_at is not None:
            await self.update(match_id, nonce)  # or the full page would be left behind later, as it is now
        async with self._locks[match_id]:
            perspective, post = (
                await self._host.perspectives.of(match_id, None),
                await self._host.matches.post(match_id),
            )
            if not post.pages or (thread := own_thread(perspective.match, post)) is None:
                return
            lines = await lines_after(self._host, perspective, post.pages[0][1])
            for message, after, until in post.pages:
                page = page_screen(perspective.match, [line for line in lines if after < line.mark <= until])
                await self._edit_if_possible(thread, message, page)
            await self.threads.follow(perspective.match, post)

    async def say(
        self, match: Match, screen: Screen, nonce: str, *, silent: bool = False, replacing: Replacing | None = None
    ) -> bool:
        """Post a short screen below the table. False if there is no place for the match any more."""
        post = await self._host.matches.post(match.id)
        if (post.table_message if match.started else post.lobby_message) is None:
            await self.update(match.id, nonce)

        async def say(post: Post) -> None:
            await self._say(post.channel or match.place.channel, screen, nonce, silent, replacing)

        return await self._at_table(match, say)

    async def ping(
        self, match: Match, screen: Screen, nonce: str, *, silent: bool = False, replacing: Replacing | None = None
    ) -> bool:
        """Like `say`, but whether or not there is a table yet, and beside whatever is being done to it."""
        post = await self._host.matches.post(match.id)
        if self._is_blocked(post):
            return False
        for where in dict.fromkeys((post.channel or match.place.channel, match.place.channel)):
            try:
                await self._say(where, screen, nonce, silent, replacing)
            except discord.HTTPException as error:
                if not faults.is_refusal(error):
                    raise
                if where != match.place.channel:
                    await self._owe_table(match)  # which finds out what has become of the thread
                elif post.channel is None and match.started:  # only its thread is left, if it gets one
                    return await self.say(match, screen, nonce, silent=silent, replacing=replacing)
                else:
                    await self._give_up(match, error)
            else:
                return True
        return False

    async def is_hidden_from(self, match: Match, user: UserId) -> bool:
        """Whether the match's channel is closed to the user. Only one that is not open to all costs a call."""
        channel = self._client.get_channel(match.place.parent or match.place.channel)
        if not isinstance(channel, GuildChannel) or channel.permissions_for(channel.guild.default_role).view_channel:
            return False
        member = await fetch_member(channel.guild, user)
        return member is None or not channel.permissions_for(member).view_channel

    async def archive(self, match: Match) -> None:
        """Put a finished match's own thread away."""
        await self.threads.archive(match)

    async def return_to(self, server: ServerId) -> None:
        """Bring up to date the tables that could not be posted while the bot was not in their server."""
        for match in await self._host.matches.at(server, None, over=False, limit=_MOST_RESTORED):
            if (await self._host.matches.post(match.id)).blocked_at is not None:
                await self._amend(match, blocked_at=None, lacks_permission=False)
                await self._owe_table(match)
            for user in match.users:
                await self._direct.try_again(user)

    async def _at_table(self, match: Match, work: Callable[[Post], Awaitable[None]]) -> bool:
        post = await self._host.matches.post(match.id)
        if self._is_blocked(post):
            return False
        may_reopen, left = True, None
        while True:
            try:
                await work(post)
            except discord.HTTPException as error:
                if not faults.is_refusal(error):
                    raise
                post = await self._host.matches.post(match.id)
                where = post.channel or match.place.channel
                if error.code == faults.THREAD_ARCHIVED and may_reopen and await self.threads.reopen(where):
                    may_reopen = False
                elif where != match.place.channel:
                    left, post = post, await self._amend(match, channel=match.place.channel, table_message=None)
                    await self._owe_table(match)
                else:
                    if left is not None:  # the thread was not at fault, and is where the players will look
                        await self._amend(match, channel=left.channel, table_message=left.table_message)
                    await self._give_up(match, error)
                    return False
            else:
                if post.blocked_at is not None:
                    await self._amend(match, blocked_at=None, lacks_permission=False)
                return True

    async def _say(
        self, where: ChannelId, screen: Screen, nonce: str, silent: bool, replacing: Replacing | None
    ) -> None:
        message = await self._send(where, screen.plain(), nonce, silent=silent)
        if replacing is not None:
            await self._direct.inbox.replace(Sent(*replacing, where, message, is_dm=False))

    async def _page(self, perspective: Perspective, post: Post, *, may_turn: bool = True) -> FeedPage:
        """A channel is other people's too, so only a thread is filled with pages."""
        if own_thread(perspective.match, post) is None:
            return FeedPage(await latest_lines(self._host, perspective), replace(post, feed_full_at=None))
        return await current_page(self._host, perspective, post, may_turn=may_turn)

    async def _table(self, perspective: Perspective, page: FeedPage, *, is_new: bool) -> Screen:
        match = perspective.match
        channel = self._client.get_channel(match.place.parent or match.place.channel)
        may_attach = not isinstance(channel, GuildChannel) or channel.permissions_for(channel.guild.me).attach_files
        pings = match.users if is_new else []  # naming the players in a new table adds them to its thread
        remark = Joined("\n", (_mentions(pings), None if may_attach else NO_PICTURES))
        pictures = await self._painter.position(perspective, awaited=False) if may_attach else []
        screen = table_screen(perspective, self._host.clock, pictures, remark, page.lines, is_full=page.is_full)
        screen.pings += pings
        return screen

    def _is_blocked(self, post: Post) -> bool:
        return post.blocked_at is not None and self._host.clock.now() < post.blocked_at + RETRY_BLOCKED_AFTER

    async def _correct(self, perspective: Perspective) -> None:
        """Edit what is left of a match that ended long ago, as when a name is erased. Nothing is posted anew."""
        post = await self._update_closed_lobby(perspective.match, await self._host.matches.post(perspective.match.id))
        if post.channel is not None and post.table_message is not None:
            screen = await self._table(perspective, await self._page(perspective, post, may_turn=False), is_new=False)
            await self._edit_if_possible(post.channel, post.table_message, screen)

    async def _update_lobby(self, match: Match, post: Post, nonce: str) -> Post:
        if post.lobby_closed:
            return await self._update_closed_lobby(match, post)
        if post.lobby_message is None and match.status is Status.OVER and not match.started:
            return post
        screen = lobby_screen(match, self._host.clock)
        message = await self._put(match.place.channel, post.lobby_message, screen, f"{nonce}l")
        closed = match.status is not Status.LOBBY
        digest = screen.digest if closed else None
        return await self._amend(match, lobby_message=message, lobby_closed=closed, lobby_digest=digest)

    async def _update_closed_lobby(self, match: Match, post: Post) -> Post:
        """It changes only with a name and at the end, so most turns cost it no call."""
        screen = lobby_screen(match, self._host.clock)
        if post.lobby_message is None or post.lobby_digest == screen.digest:
            return post
        if not await self._edit_if_possible(match.place.channel, post.lobby_message, screen):
            return post
        return await self._amend(match, lobby_digest=screen.digest)

    async def _put(self, where: int | None, message: int | None, screen: Screen, nonce: str) -> int:
        """Edit a message or, if there is none to edit, send one without a sound: players have their own notices."""
        if message is not None:
            try:
                await self._edit(where or 0, message, screen)
            except discord.HTTPException as error:
                if error.code not in (faults.UNKNOWN_MESSAGE, faults.TOO_MANY_EDITS):
                    raise
            else:
                return message
        return await self._send(where or 0, screen, nonce, silent=True)

    async def _edit_if_possible(self, where: ChannelId, message: int, screen: Screen, *, reopen: bool = True) -> bool:
        """False if the bot is kept out for now, so that the next update should try again."""
        try:
            await self._edit(where, message, screen)
        except discord.HTTPException as error:
            if not faults.is_refusal(error):
                raise
            if error.code == faults.THREAD_ARCHIVED and reopen and await self.threads.reopen(where):
                return await self._edit_if_possible(where, message, screen, reopen=False)
            log.info("Message %d stays as it is: %s", message, error)
            return error.code != faults.NO_ACCESS
        return True

    async def _edit(self, where: int, message: int, screen: Screen) -> None:
        target = self._client.get_partial_messageable(where).get_partial_message(message)
        attachments = self._attachments.setdefault(message, Attachments())
        await faults.with_or_without_pictures(partial(attachments.edit, target.edit), screen)

    async def _send(self, where: int, screen: Screen, nonce: str, *, silent: bool) -> int:
        channel = self._client.get_partial_messageable(where)
        sent: discord.Message = await faults.with_or_without_pictures(
            lambda each: channel.send(**each.to_send(), nonce=nonce, silent=silent), screen
        )
        if screen.has_pictures:
            self._attachments[sent.id] = Attachments(sent)
        return sent.id

    async def _give_up(self, match: Match, error: discord.HTTPException) -> None:
        log.warning("Match %d goes on by DM: %s", match.id, error)
        now = self._host.clock.now()
        lacks_permission = error.code in (faults.NO_ACCESS, faults.NO_PERMISSION)
        await self._amend(match, blocked_at=now, lacks_permission=lacks_permission)
        server = self._client.get_guild(match.place.server)
        told_at = (await self._host.servers.rules(match.place.server)).owner_told_at
        owner = UserId(server.owner_id) if server and server.owner_id else None
        untold = told_at is None or told_at + TELL_OWNER_EVERY < now
        # The players' screens name the permission too, so an owner who has never used the bot can hear it from them.
        if lacks_permission and untold and owner and await self._host.members.knows(owner):
            await self._host.servers.amend(match.place.server, lambda rules: replace(rules, owner_told_at=now))
            with reading((await self._host.members.profile(owner)).reads):
                screen = Screen(
                    msg(
                        "People on your server are playing in {channel}, but I cannot post their table.",
                        channel=Channel(match.place.channel),
                    ),
                    msg(
                        "In that channel's permissions, please allow me {permissions}.", permissions=PERMISSIONS_NEEDED
                    ),
                )
                await self._direct.send(owner, screen, f"owner{match.place.server}")

    async def _owe_table(self, match: Match) -> None:
        await self._host.outbox.owe(Owed(match.id, OwedKind.TABLE, WHOLE_TABLE, Topic.TURN, self._host.clock.now()))

    async def _amend(self, match: Match, **changes: Any) -> Post:
        return await self._host.outbox.amend_post(match.id, **changes)


def _invitation(match: Match, users: Sequence[UserId]) -> str:
    return tr(
        "{who}, you are invited to **{match}**.",
        "{who}, you are invited to **{match}**.",
        who=_mentions(users),
        match=words.title(match),
        count=len(users),
    )


def _mentions(users: Iterable[UserId]) -> str:
    return " ".join(f"<@{user}>" for user in users)
