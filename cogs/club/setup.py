"""The clicks on the later pages of `/admin setup`."""

from contextlib import suppress
from typing import Any, TypeVar

import discord
from discord import Interaction
from msgspec.structs import replace

from cogs.admin import managed_server
from cogs.club import forum, pages
from cogs.club.i18n import msg
from cogs.club.pages import Page
from cogs.kit.asked import picked
from cogs.kit.feature import Feature, on_click
from cogs.kit.languages import server_language
from cogs.kit.route import Forged, number
from cogs.kit.screen import MOST_OPTIONS, Screen
from rules.host.ids import ServerId, UserId
from rules.host.people import ServerRules
from rules.host.seasons.model import Length
from rules.refusal import Refusal
from rules.words import reading

C = TypeVar("C", bound=discord.abc.GuildChannel)


class ClubSetup(Feature):
    """Each click changes one thing, so two admins with old screens undo nothing of each other's."""

    @on_click(pages.SHOW)
    async def show(self, interaction: Interaction, page: Page) -> Screen:
        server, guild = managed_server(interaction), _guild(interaction)
        rules = await self.host.servers.rules(server)
        match page:
            case Page.MATCHES:
                return pages.matches_page(rules, guild.get_channel(rules.forum or 0))
            case Page.RESULTS:
                await self.host.announcements.refresh(server)  # they may be back from giving a permission
                season = await self.host.seasons.running(server)
                return pages.results_page(rules, guild.get_channel(rules.results_channel or 0), season)
            case Page.MEMBERS:
                return pages.members_page(rules, guild.get_role(rules.organiser_role or 0))

    @on_click(pages.SET_CLOCK)
    async def set_clock(self, interaction: Interaction, seconds: int) -> Screen:
        if seconds not in pages.CLOCKS:
            raise Forged
        await self._amend(interaction, clock=seconds)
        return await self.show(interaction, Page.MATCHES)

    @on_click(pages.SET_SEEKS)
    async def set_seeks(self, interaction: Interaction, across_servers: int) -> Screen:
        await self._amend(interaction, seeks_across_servers=bool(across_servers))
        return await self.show(interaction, Page.MATCHES)

    @on_click(pages.SET_FORUM)
    async def set_forum(self, interaction: Interaction) -> Screen:
        server, home = managed_server(interaction), picked_channel(interaction, discord.ForumChannel)
        rules = await self._amend(interaction, forum=home.id if home else None)
        if home:
            with reading(await server_language(interaction.client, self.host, server)):
                home = await forum.add_tags(home)
        return pages.matches_page(rules, home)

    @on_click(pages.SET_RESULTS)
    async def set_results(self, interaction: Interaction) -> Screen:
        managed_server(interaction)
        channel = picked_channel(interaction, discord.TextChannel)
        await self._amend(interaction, results_channel=channel.id if channel else None)
        return await self.show(interaction, Page.RESULTS)

    @on_click(pages.END_SEASONS)
    async def end_seasons(self, interaction: Interaction) -> Screen:
        return await self.set_seasons(interaction, None)

    @on_click(pages.SET_SEASONS)
    async def set_seasons(self, interaction: Interaction, length: Length | None) -> Screen:
        await self._amend(interaction)  # a server that has stored rules is cleared after the bot leaves it
        await self.host.seasons.set_length(managed_server(interaction), length)
        return await self.show(interaction, Page.RESULTS)

    @on_click(pages.NO_ORGANISERS)
    async def no_organisers(self, interaction: Interaction) -> Screen:
        await self._amend(interaction, organiser_role=None)
        return await self.show(interaction, Page.MEMBERS)

    @on_click(pages.SET_ORGANISERS)
    async def set_organisers(self, interaction: Interaction) -> Screen:
        managed_server(interaction)
        role = next(map(number, picked(interaction)), None)
        if role is not None and _guild(interaction).get_role(role) is None:
            raise Refusal(msg("This server has no such role, so nothing was changed."))
        await self._amend(interaction, organiser_role=role)
        return await self.show(interaction, Page.MEMBERS)

    @on_click(pages.BAR)
    async def bar(self, interaction: Interaction) -> Screen:
        def add(rules: ServerRules) -> ServerRules:
            barred = tuple(dict.fromkeys((*rules.barred, *users)))
            if len(barred) > pages.MOST_BARRED:
                raise Refusal(msg("The most who can be barred is {most}. Lift a bar first.", most=pages.MOST_BARRED))
            return replace(rules, barred=barred)

        users, server = _picked_users(interaction), managed_server(interaction)
        await self.host.servers.amend(server, add)
        for user in users:
            await self._leave_lobbies(user, server)
        return await self.show(interaction, Page.MEMBERS)

    @on_click(pages.LIFT)
    async def lift(self, interaction: Interaction) -> Screen:
        users = _picked_users(interaction)
        await self.host.servers.amend(
            managed_server(interaction),
            lambda rules: replace(rules, barred=tuple(user for user in rules.barred if user not in users)),
        )
        return await self.show(interaction, Page.MEMBERS)

    @on_click(pages.LIFT_ALL)
    async def lift_all(self, interaction: Interaction) -> Screen:
        await self._amend(interaction, barred=())
        return await self.show(interaction, Page.MEMBERS)

    async def _leave_lobbies(self, user: UserId, server: ServerId) -> None:
        """Or each would still become a new match."""
        for match in await self.host.matches.of(user, over=False):
            if match.place.server == server and not match.started:
                with suppress(Refusal):  # it has started or closed meanwhile
                    await self.host.lobbies.leave(match.id, user)

    async def _amend(self, interaction: Interaction, **changes: Any) -> ServerRules:
        return await self.host.servers.amend(managed_server(interaction), lambda rules: replace(rules, **changes))


def _guild(interaction: Interaction) -> discord.Guild:
    if interaction.guild is None:
        raise Forged
    return interaction.guild


def _picked_users(interaction: Interaction) -> list[UserId]:
    return [UserId(number(value)) for value in picked(interaction)[:MOST_OPTIONS]]


def picked_channel(interaction: Interaction, kind: type[C]) -> C | None:
    """Only one of this server's, or its admin could have the bot post in another's."""
    if not (values := picked(interaction)):
        return None
    if not isinstance(channel := _guild(interaction).get_channel(number(values[0])), kind):
        raise Refusal(msg("This server has no such channel, so nothing was changed."))
    return channel
