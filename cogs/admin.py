"""`/admin`, for those who may manage the server. Nothing here reads a position, so it can show no secret."""

from typing import Any

import discord
from discord import Interaction, app_commands, ui
from discord.ext import commands
from msgspec.structs import replace

from cogs.check.checker import Checker
from cogs.club.pages import SHOW_GENERAL, with_tabs
from cogs.i18n import msg, tr
from cogs.kit.asked import picked, place_of, user_of
from cogs.kit.feature import Feature, Parts, answered, on_click
from cogs.kit.languages import described
from cogs.kit.route import Route, number
from cogs.kit.screen import MOST_OPTIONS, RISKY, Screen, button, option
from cogs.screens import lists, words
from render.artist import plain
from rules.games import GAMES
from rules.host.ids import ChannelId, MatchId, ServerId
from rules.host.people import ServerRules
from rules.refusal import Refusal
from rules.words import LANGUAGES, Listed

SET_CHANNELS = Route("admin-channels")
SET_GAMES = Route("admin-games")
SET_LANGUAGE = Route("admin-language", (str,))
LIST = Route("admin-list", (int,))
ASK_END = Route("admin-end", (int,))
END = Route("admin-end-yes", (int,))

_MOST_LISTED = 10_000


class Admin(Feature):
    """Server admins can override a command's default permission, so it is checked here each time too."""

    admin = app_commands.Group(
        name="admin",
        description=described(msg("Choose channels and games, and list or end matches")),
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._checker = Checker(parts)

    async def cog_unload(self) -> None:
        self._checker.stop()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.parts.public.return_to(ServerId(guild.id))

    @admin.command(description=described(msg("Choose where matches may be opened, and of which games")))
    @answered()
    async def setup(self, interaction: Interaction) -> Screen:
        return _setup_screen(await self.host.servers.rules(managed_server(interaction)))

    @admin.command(name="matches", description=described(msg("List this server's open matches, and end one")))
    @answered()
    async def matches_command(self, interaction: Interaction) -> Screen:
        return await self.matches(interaction, 0)

    @admin.command(description=described(msg("Try pictures, threads, DMs and my permissions here, and get a report")))
    @answered()
    async def check(self, interaction: Interaction) -> Screen:
        return await self._checker.run(interaction, managed_server(interaction))

    @on_click(SHOW_GENERAL)
    async def general(self, interaction: Interaction) -> Screen:
        return _setup_screen(await self.host.servers.rules(managed_server(interaction)))

    @on_click(SET_CHANNELS)
    async def set_channels(self, interaction: Interaction) -> Screen:
        server = managed_server(interaction)
        channels = tuple(ChannelId(number(value)) for value in picked(interaction)[:MOST_OPTIONS])
        return await self._amend(server, channels=channels)

    @on_click(SET_GAMES)
    async def set_games(self, interaction: Interaction) -> Screen:
        server = managed_server(interaction)
        off = tuple(key for key in GAMES if key not in picked(interaction))
        return await self._amend(server, games_off=off)

    @on_click(SET_LANGUAGE)
    async def set_language(self, interaction: Interaction, code: str) -> Screen:
        server, language = managed_server(interaction), code if code in LANGUAGES else None
        return await self._amend(server, language=language)

    @on_click(LIST)
    async def matches(self, interaction: Interaction, page: int) -> Screen:
        clock = self.host.clock
        start = min(page * lists.PAGE, _MOST_LISTED)
        found = await self.host.matches.open_in(managed_server(interaction), skip=start, limit=lists.PAGE + 1)
        shown = found[: lists.PAGE]
        screen = Screen(tr("### Open matches, newest first"), "" if shown else tr("There are none."))
        for match in shown:
            table = f"[{words.title(match)}]({words.link(match, await self.host.matches.post(match.id))})"
            active = tr("last active {when}", when=words.when(clock, match.active_at))
            screen.text(f"{table} · {active}", f"-# {plain(words.line_up(match)[:90])}")
        return lists.add_picker(screen, tr("End a match…"), shown, ASK_END, user_of(interaction)).buttons(
            button(tr("Previous"), LIST(page - 1)) if page else None,
            button(tr("Next"), LIST(page + 1)) if len(found) > lists.PAGE else None,
        )

    @on_click(ASK_END)
    async def ask_end(self, interaction: Interaction, match_id: MatchId) -> Screen:
        server, match = managed_server(interaction), await self.host.matches.get(match_id)
        if match.place.server != server:
            raise Refusal(msg("That match is on another server. `/admin matches` lists this one's."))
        screen = Screen(
            tr("End **{match}** ({names})?", match=words.title(match), names=plain(words.line_up(match))),
            tr("Nobody wins. Whoever has left it, or is being stood in for, is placed last."),
        )
        return screen.buttons(button(tr("End it"), END(match_id), RISKY), button(tr("Back"), LIST(0)))

    @on_click(END)
    async def end(self, interaction: Interaction, match_id: MatchId) -> Screen:
        await self.host.agreements.end_as_admin(match_id, managed_server(interaction), user_of(interaction))
        return Screen(tr("The match has ended, and its players are told.")).buttons(button(tr("Back"), LIST(0)))

    async def _amend(self, server: ServerId, **changes: Any) -> Screen:
        rules = await self.host.servers.amend(server, lambda old: replace(old, **changes))
        await self.host.announcements.refresh(server)  # the public leaderboard follows the games and the language
        return _setup_screen(rules)


def managed_server(interaction: Interaction) -> ServerId:
    """The server that the user may manage, or a refusal."""
    server = place_of(interaction).server
    if not (interaction.permissions.manage_guild or interaction.permissions.administrator):
        raise Refusal(msg("That takes the Manage Server permission. Ask one of this server's admins."))
    return server


def _setup_screen(rules: ServerRules) -> Screen:
    channels = Listed(f"<#{channel}>" for channel in rules.channels) or tr("any channel")
    games = Listed(game.title for game in GAMES.values() if game.key not in rules.games_off) or tr(
        "none", context="games"
    )
    screen = Screen(
        tr("### Server set-up"),
        tr("**Channels:** {channels}", channels=channels),
        tr("**Games:** {games}", games=games),
    )
    screen.text(tr("-# This holds for new matches. Those going on are not touched."))
    screen.control(
        ui.ChannelSelect(
            custom_id=SET_CHANNELS(),
            placeholder=tr("Any channel"),
            channel_types=[discord.ChannelType.text, discord.ChannelType.forum],
            min_values=0,
            max_values=MOST_OPTIONS,
            default_values=[discord.Object(channel, type=discord.TextChannel) for channel in rules.channels],
        )
    )
    lines = [option(game.title, game.key, ticked=game.key not in rules.games_off) for game in GAMES.values()]
    screen.select(tr("No games"), SET_GAMES(), lines, least=0, most=len(lines))
    languages = {"auto": tr("as set for this server on Discord"), **LANGUAGES}
    lines = [
        option(
            tr("Public posts: {language}", language=name), SET_LANGUAGE(code), ticked=code == (rules.language or "auto")
        )
        for code, name in languages.items()
    ]
    return with_tabs(screen.links(tr("Language of public posts"), lines), SHOW_GENERAL())
