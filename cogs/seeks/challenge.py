"""Challenge, on a member's context menu: a lobby for two that starts when they accept."""

from typing import Any

import discord
from discord import Interaction, app_commands

from cogs.kit.asked import game_named, person_of, place_of, user_of
from cogs.kit.audience import fetch_member
from cogs.kit.feature import Feature, Parts, answered, on_click
from cogs.kit.languages import described
from cogs.kit.screen import MAIN, Screen, button
from cogs.seeks import routes
from render.artist import plain
from rules.games import GAMES
from rules.host.ids import UserId
from rules.host.locks import Locks
from rules.host.match import Match
from rules.host.seeks.i18n import msg, tr
from rules.host.seeks.model import SEATS
from rules.refusal import Refusal


class Challenge(Feature):
    """discord.py does not take a context menu from a cog, so this one adds it to the tree itself."""

    def __init__(self, parts: Parts, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(parts)
        self._tree = tree
        self._challenging = Locks()  # a doubled click must find the first one's lobby
        in_servers = app_commands.AppCommandContext(guild=True, dm_channel=False)
        self._menu = app_commands.ContextMenu(
            name=described(msg("Challenge")), callback=self.choose_game, allowed_contexts=in_servers
        )

    async def cog_load(self) -> None:
        self._tree.add_command(self._menu)

    async def cog_unload(self) -> None:
        self._tree.remove_command(self._menu.name, type=self._menu.type)

    @answered()
    async def choose_game(self, interaction: Interaction, member: discord.User) -> Screen:
        rival, off = person_of(member), (await self.host.servers.rules(place_of(interaction).server)).games_off
        if rival.id == interaction.user.id:
            raise Refusal(msg("That is you. Challenge someone else, or play a computer with <code>/play</code>."))
        games = [game for game in GAMES.values() if SEATS in game.seat_counts and game.key not in off]
        if not games:
            raise Refusal(msg("This server's admins have switched off every game for two."))
        screen = Screen(tr("Which game do you challenge **{name}** to?", name=plain(rival.name)))
        return screen.buttons(*(button(game.title, routes.CHALLENGE(rival.id, game.key), MAIN) for game in games))

    @on_click(routes.CHALLENGE)
    async def challenge(self, interaction: Interaction, rival: UserId, game: str) -> None:
        place, chosen = place_of(interaction), game_named(game)
        if interaction.guild is None or (member := await fetch_member(interaction.guild, rival)) is None:
            raise Refusal(msg("That member has left this server."))
        async with self._challenging[user := user_of(interaction)]:
            for lobby in await self.host.matches.of(user, over=False):
                if (lobby.place, lobby.game_key, lobby.owner) == (place, game, user) and _awaits(lobby, rival):
                    raise Refusal(msg("You have challenged them already: lobby #{number} waits here.", number=lobby.id))
            match = await self.host.lobbies.open(
                chosen, place, person_of(interaction.user), invited=[person_of(member)], starts_when_full=True
            )
        await self.parts.public.open_lobby(interaction, match)


def _awaits(match: Match, user: UserId) -> bool:
    return any(player.invited and player.user == user for player in match.players)
