"""Keeps each tournament's post current, and tells its channel what has happened."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord
from discord import Interaction
from discord.abc import GuildChannel

from cogs.delivery import faults
from cogs.delivery.courier import TRIES_OTHERWISE, TRIES_WHILE_UNREACHABLE
from cogs.delivery.public import RETRY_BLOCKED_AFTER
from cogs.kit.answer import announce
from cogs.kit.feature import Parts
from cogs.kit.languages import server_language
from cogs.kit.screen import GOOD, MAIN, Screen, Upload, button
from cogs.screens.painter import Painter
from cogs.tournaments import access, roles, routes
from cogs.tournaments.screens import post_screen, small
from render import jobs
from render.markup import markdown
from render.tournaments import words
from render.tournaments.pages import Page, page_of
from rules.host.house import DAY
from rules.host.ids import ChannelId, UserId
from rules.host.locks import Locks
from rules.host.pump import Job, Pump
from rules.host.tournaments.i18n import msg
from rules.host.tournaments.model import Event, Line, Seed, Tournament
from rules.host.tournaments.rounds import CALLED_AT_ONCE, CHECK_IN
from rules.host.tournaments.service import Tournaments
from rules.host.tournaments.store import Gone
from rules.refusal import Refusal
from rules.spans import span_text
from rules.words import Joined, Listed, Moment, reading

log = logging.getLogger(__name__)

AT_ONCE = 2
NO_PICTURES = msg("For a picture here, a server admin can give me the Attach Files permission.")

_QUIET = (Event.JOINED_LATE, Event.WITHDREW, Event.SERIES_ENDED)
"""The post shows these, and that is enough."""
_PERSONAL = (Event.CALL, Event.NO_SHOW, Event.REMOVED, Event.FINISHED)
"""Those whom these name are pinged or, where that cannot be, sent a DM."""


async def board_of(page: Page, painter: Painter, *, awaited: bool) -> Upload:
    """A page's picture, with its twin in case Discord will not have it."""
    (upload,) = await (painter.draw if awaited else painter.draw_in_lulls)(partial(jobs.alone, page.draw))
    return replace(upload, twin=markdown(page.twin))


class TournamentPosts:
    """A line of the record counts as told only after it was sent, so a crash can repeat one but not lose it."""

    def __init__(self, client: discord.Client, parts: Parts, tournaments: Tournaments) -> None:
        self._client = client
        self._parts = parts
        self._host = parts.host
        self._tournaments = tournaments
        self._owed = tournaments.news
        self._locks = Locks()
        self.pump = Pump(self._due, AT_ONCE)
        self._owed.listen(self.pump.wake)

    async def open(self, interaction: Interaction, tournament: Tournament) -> None:
        """Answer `/tournament create` with the sign-up. An answer needs no permission in the channel."""
        async with self._locks[tournament.id]:
            with reading(await self._language(tournament)):
                message = await announce(interaction, await self._post(tournament))
            await self._owed.amend(tournament, message=message, shown=tournament.revision)

    async def _due(self, limit: int) -> dict[Hashable, Job]:
        due = await self._owed.due(limit)
        return {number: partial(self._try, number) for number in due}

    async def _try(self, number: int) -> None:
        with suppress(Gone):
            async with self._locks[number]:
                try:
                    await self._catch_up(await self._tournaments.get(number))
                except Gone:
                    raise
                except Exception as error:
                    await self._retry_later(number, error)

    async def _retry_later(self, number: int, error: Exception) -> None:
        passing = faults.is_passing(error)
        log.log(logging.WARNING if passing else logging.ERROR, "Tournament %d's news failed: %r", number, error)
        failures = await self._owed.postpone(number, faults.wait_asked(error))
        if failures + 1 >= (TRIES_WHILE_UNREACHABLE if passing else TRIES_OTHERWISE):
            tournament = await self._tournaments.get(number)
            await self._owed.amend(tournament, shown=tournament.revision)
            if tournament.post.told < len(tournament.record):
                await self._owed.mark_told(tournament)

    async def _catch_up(self, tournament: Tournament) -> None:
        """One message at a time, so that tournaments take turns. News goes before the picture, which can be slow."""
        post = tournament.post
        with reading(await self._language(tournament)):
            if post.told < len(tournament.record):
                if (line := tournament.record[post.told]).event not in _QUIET:
                    await self._tell(tournament, line, f"n{tournament.id}:{post.told}")
                await self._owed.mark_told(tournament)
            else:
                if post.shown != tournament.revision:
                    await self._in_channel(tournament, partial(self._update, tournament))
                await self._owed.amend(tournament, shown=tournament.revision)

    async def _update(self, tournament: Tournament) -> None:
        screen, post, place = await self._post(tournament), tournament.post, tournament.place.channel
        if post.message is not None:
            message = self._client.get_partial_messageable(place).get_partial_message(post.message)
            try:
                await faults.with_or_without_pictures(lambda each: message.edit(**each.to_edit()), screen)
                return
            except discord.HTTPException as error:
                if error.code not in (faults.UNKNOWN_MESSAGE, faults.TOO_MANY_EDITS):
                    raise
        if tournament.ended_at is not None and tournament.ended_at + DAY < self._host.clock.now():
            return  # as when a name is erased long afterwards, which is no reason to post anew
        # The nonce names the message that this replaces, so it is the same after a crash and new after a deletion.
        nonce = f"p{post.message}" if post.message else f"t{tournament.id}"
        await self._owed.amend(tournament, message=await self._send(place, screen, nonce, silent=True))

    async def _post(self, tournament: Tournament) -> Screen:
        channel = self._client.get_channel(tournament.place.parent or tournament.place.channel)
        may_attach = not isinstance(channel, GuildChannel) or channel.permissions_for(channel.guild.me).attach_files
        if not tournament.rounds:
            remark = roles.obstacle(self._client.get_guild(tournament.place.server), tournament)
            return post_screen(tournament, self._host.clock, remark=remark)
        page = page_of(tournament)
        more = msg("This is part 1 of {parts}. Details has the rest.", parts=page.count) if page.count > 1 else None
        board = await board_of(page, self._parts.painter, awaited=False) if may_attach else page.twin
        return post_screen(
            tournament, self._host.clock, board, Joined(" ", (more, None if may_attach else NO_PICTURES))
        )

    async def _tell(self, tournament: Tournament, line: Line, nonce: str) -> None:
        named = line.who[:CALLED_AT_ONCE] if line.event in _PERSONAL else ()
        users = [user for seed in named if (user := tournament.entrants[seed].user)]
        is_end = line.event is Event.FINISHED
        remark = await self._hand_over_role(tournament) if is_end else None
        who = Listed(words.mention(tournament.entrants[seed].user) for seed in named)
        screen = self._news(tournament, line, who, remark)
        screen.pings += users
        send = partial(self._send, tournament.place.channel, screen.plain(), nonce, silent=not users)
        if not await self._in_channel(tournament, send):
            for number, user in enumerate(users):
                await self._dm(tournament, line, user, f"{nonce}:{number}")
        if is_end and (results := await self._results_channel(tournament)):
            try:
                await self._send(results, Screen(self._text(tournament, line)).plain(), f"{nonce}r", silent=True)
            except discord.HTTPException as error:
                if not faults.is_refusal(error):
                    raise
                log.info("Tournament %d's champion is not in the results channel: %s", tournament.id, error)

    async def _results_channel(self, tournament: Tournament) -> ChannelId | None:
        """If the server has one that is to hear of this tournament."""
        chosen = (await self._host.servers.rules(tournament.place.server)).results_channel
        channel = self._client.get_channel(chosen) if chosen and chosen != tournament.place.channel else None
        return chosen if isinstance(channel, GuildChannel) and access.may_be_told(tournament, channel) else None

    async def _dm(self, tournament: Tournament, line: Line, user: UserId, nonce: str) -> None:
        profile = await self._host.members.profile(user)
        if profile.known:
            with reading(profile.reads):
                who = words.mention(user) if line.event is not Event.FINISHED else None
                await self._parts.direct.send(user, self._news(tournament, line, who), nonce)

    def _text(self, tournament: Tournament, line: Line, who: str | None = None) -> str:
        return msg("<b>{title}</b> · {news}", title=tournament.settings.title, news=words.told(tournament, line, who))

    def _news(self, tournament: Tournament, line: Line, who: str | None, remark: str | None = None) -> Screen:
        number, screen = tournament.id, Screen(self._text(tournament, line, who), small(remark))
        if line.event is Event.CALL:
            screen.text(
                msg("Press the button, or you are withdrawn. Time to answer: {span}.", span=span_text(CHECK_IN))
            )
            return screen.buttons(button(msg("I am here"), routes.HERE(number), GOOD))
        if line.event is Event.ROUND:
            tables = tournament.rounds[line.round - 1]
            byes = [table.seats[0] for table in tables if len(table.seats) == 1]
            ends = Moment(self._host.clock.moment(min(table.deadline for table in tables)))
            resting = msg("Bye: {who}", who=words.names(tournament, byes)) if byes else None
            screen.text(Joined(" ", (msg("It ends {when} at the latest.", when=ends), resting)))
            return screen.buttons(button(msg("My table"), routes.SHOW(number), MAIN))
        if line.event is Event.NO_SHOW and tournament.is_open and not tournament.is_knockout:
            return screen.buttons(button(msg("Join again"), routes.JOIN(number)))
        return screen

    async def _hand_over_role(self, tournament: Tournament) -> str | None:
        """Give it to the champions, and take it from those whom they follow. If that cannot be done, say why."""
        guild = self._client.get_guild(tournament.place.server)
        if (
            tournament.settings.role is None
            or guild is None
            or not (tournament.champions or tournament.post.role_holders)
        ):
            return None
        if await self._owed.is_superseded(tournament):
            return None
        try:
            role = await roles.role_to_give(guild, tournament)
        except Refusal as refusal:
            return refusal.message
        champions = {tournament.entrants[seed].user: seed for seed in tournament.champions}
        last = await self._owed.defended(tournament)
        given = {each.entrants[seed].user for each in (tournament, last) if each for seed in each.post.role_holders}
        for user in given - champions.keys():
            await roles.take_away(guild, user, role)
        members = {
            seed: member for user, seed in champions.items() if (member := await roles.reachable_member(guild, user))
        }
        # Whoever had the role for another reason keeps it when they are followed.
        holders: list[Seed] = [seed for seed, each in members.items() if role not in each.roles or each.id in given]
        await self._owed.amend(tournament, role_holders=tuple(holders))
        try:
            for seed in holders:
                await members[seed].add_roles(role)
        except (discord.Forbidden, discord.NotFound):
            return msg("Discord did not let me give the champion's role. It takes the Manage Roles permission.")
        return None

    async def _in_channel(self, tournament: Tournament, work: Callable[[], Awaitable[object]]) -> bool:
        """False if the channel is gone, or closed to the bot. It is then left alone for a while."""
        now, blocked_at = self._host.clock.now(), tournament.post.blocked_at
        if blocked_at is not None and now < blocked_at + RETRY_BLOCKED_AFTER:
            return False
        for may_reopen in (True, False):
            try:
                await work()
            except discord.HTTPException as error:
                if not faults.is_refusal(error):
                    raise
                archived = may_reopen and error.code == faults.THREAD_ARCHIVED
                if not (archived and await self._parts.public.threads.reopen(tournament.place.channel)):
                    log.warning("Tournament %d goes on without its channel: %s", tournament.id, error)
                    break
            else:
                if blocked_at is not None:
                    await self._owed.amend(tournament, blocked_at=None)
                return True
        await self._owed.amend(tournament, blocked_at=now)
        return False

    async def _send(self, where: ChannelId, screen: Screen, nonce: str, *, silent: bool) -> int:
        channel = self._client.get_partial_messageable(where)
        sent: discord.Message = await faults.with_or_without_pictures(
            lambda each: channel.send(**each.to_send(), nonce=nonce, silent=silent), screen
        )
        return sent.id

    async def _language(self, tournament: Tournament) -> str:
        return await server_language(self._client, self._host, tournament.place.server)
