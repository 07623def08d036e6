"""Runs checks within a minute each, and not too often."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from cachetools import TTLCache
from discord import Interaction

from cogs.check.findings import Finding, examine
from cogs.check.i18n import msg
from cogs.check.probes import Probes
from cogs.check.report import report_screen
from cogs.kit.answer import RESTARTING, defer
from cogs.kit.asked import user_of
from cogs.kit.feature import Parts
from cogs.kit.languages import server_language
from cogs.kit.screen import Screen
from rules.host.house import MINUTE
from rules.host.ids import ServerId, UserId
from rules.refusal import Refusal

FOR_A_PROBE = 10.0
FOR_ALL_PROBES = 40.0
FOR_CLEANING_UP = 15.0
MOST_A_MINUTE = 10
"""On all servers together. A check makes about twenty requests, of the limit that matches use too."""


class Checker:
    """A server, and an admin, may have one check a minute."""

    def __init__(self, parts: Parts) -> None:
        self._host, self._painter = parts.host, parts.painter
        self._recent: TTLCache[ServerId, UserId] = TTLCache(MOST_A_MINUTE, MINUTE, parts.host.clock.now)
        self._probing: set[asyncio.Timeout] = set()
        self._stopped = False

    def stop(self) -> None:
        """Cut every check short, so that it has the moment that a stop allows for removing its messages."""
        self._stopped = True
        while self._probing:
            self._probing.pop().reschedule(0)

    async def run(self, interaction: Interaction, server: ServerId) -> Screen:
        """For someone who may manage the server."""
        host, user, channel = self._host, user_of(interaction), interaction.channel
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not _is_known(channel):
            raise Refusal(msg("I cannot see this channel at all. Allow me to view it, or invite me again."))
        self._admit(server, user)
        await defer(interaction)
        rules, caller = await host.servers.rules(server), await host.members.profile(user)
        language = await server_language(interaction.client, host, server)
        probes = Probes(interaction, channel, self._painter, rules, caller, language)
        clock = asyncio.get_running_loop().time
        findings, end = list[Finding](), clock() + FOR_ALL_PROBES
        try:
            async with self._until_stopped():
                for claim, probe in probes.in_order():
                    findings.append(await examine(claim, probe, min(FOR_A_PROBE, end - clock())))
        finally:
            findings.append(await examine(msg("My messages are removed"), probes.leftovers.remove, FOR_CLEANING_UP))
        return report_screen(findings, thread_left=probes.thread_left, notified=probes.notified)

    @asynccontextmanager
    async def _until_stopped(self) -> AsyncIterator[None]:
        if self._stopped:
            raise Refusal(RESTARTING)
        try:
            async with asyncio.timeout(None) as probing:
                self._probing.add(probing)
                try:
                    yield
                finally:
                    self._probing.discard(probing)
        except TimeoutError:
            raise Refusal(RESTARTING) from None

    def _admit(self, server: ServerId, user: UserId) -> None:
        if server in self._recent or user in self._recent.values():
            raise Refusal(msg("A check ran less than a minute ago. Try again in a minute."))
        if len(self._recent) >= MOST_A_MINUTE:
            raise Refusal(msg("Many servers are running a check. Try again in a minute."))
        self._recent[server] = user


def _is_known(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """An interaction names its channel even where the bot is no member, and so has no permissions to look up."""
    governing = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
    return channel.guild.get_channel(governing) is not None
