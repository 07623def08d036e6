"""What seeks ask of Discord: who can see a channel, and a DM."""

import secrets

import discord
from cachetools import TTLCache

from cogs.delivery.direct import DirectMessages
from cogs.kit.audience import channel_behind, fetch_member
from cogs.kit.screen import Screen
from cogs.seeks import screens
from rules.host.host import Host
from rules.host.house import MINUTE
from rules.host.ids import ServerId, UserId
from rules.host.match import Match, Place
from rules.host.seeks.model import Seek
from rules.host.seeks.ports import Reach
from rules.words import reading

_REMEMBERED = 2000
_REMEMBERED_FOR = MINUTE


class DiscordReach(Reach):
    """Without a privileged intent a member's roles have to be asked for, so they are remembered for a moment."""

    def __init__(self, client: discord.Client, host: Host, direct: DirectMessages) -> None:
        self._client = client
        self._host = host
        self._direct = direct
        self._members: TTLCache[tuple[ServerId, UserId], discord.Member | None] = TTLCache(
            _REMEMBERED, _REMEMBERED_FOR, host.clock.now
        )

    async def can_see(self, user: UserId, place: Place) -> bool:
        """A private thread counts as closed to all: who is in it is not known."""
        guild = self._client.get_guild(place.server)
        if guild is None:
            return False
        if guild.unavailable:
            raise ConnectionError(f"server {guild.id} is in an outage")
        if (channel := channel_behind(guild, place)) is None:
            return False
        member = await self._member(guild, user)
        return member is not None and channel.permissions_for(member).view_channel

    async def tell_stopped(self, seek: Seek) -> None:
        with reading((await self._host.members.profile(seek.user)).reads):
            await self._send(seek.user, screens.stopped_notice(seek))

    async def tell_of_table(self, user: UserId, table: Match | Seek, *, is_last: bool) -> None:
        with reading((await self._host.members.profile(user)).reads):
            await self._send(user, screens.table_notice(table, is_last=is_last))

    async def _send(self, user: UserId, screen: Screen) -> None:
        if await self._host.members.knows(user):
            await self._direct.send(user, screen, secrets.token_hex(12))

    async def _member(self, guild: discord.Guild, user: UserId) -> discord.Member | None:
        key = ServerId(guild.id), user
        try:
            return self._members[key]
        except KeyError:
            member = self._members[key] = await fetch_member(guild, user)
            return member
