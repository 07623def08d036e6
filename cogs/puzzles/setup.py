"""The page of `/admin setup` that chooses a channel for the daily puzzles."""

import discord
from discord import Interaction

from cogs.admin import managed_server
from cogs.club.pages import SHOW_PUZZLES, channel_list, with_tabs
from cogs.club.permissions import lacking
from cogs.club.setup import picked_channel
from cogs.kit.feature import Feature, Parts, on_click
from cogs.kit.screen import Screen
from cogs.puzzles import routes
from cogs.puzzles.i18n import tr
from cogs.puzzles.posting import NEEDED, PuzzlePosts
from rules.host.ids import ChannelId
from rules.host.puzzles.service import Puzzles
from rules.words import Listed


class PuzzleSetup(Feature):
    """Today's post goes out as soon as a channel is chosen, so that the admin sees that it works."""

    def __init__(self, parts: Parts, puzzles: Puzzles, poster: PuzzlePosts) -> None:
        super().__init__(parts)
        self._posts = puzzles.posts
        self._poster = poster

    @on_click(SHOW_PUZZLES)
    async def show(self, interaction: Interaction) -> Screen:
        server = managed_server(interaction)
        chosen = await self._posts.channel(server)
        channel = interaction.guild.get_channel(chosen) if interaction.guild and chosen else None
        screen = Screen(tr("### Server set-up: puzzles"))
        if chosen:
            await self._posts.set_channel(server, chosen)  # they may be back from giving a permission
            self._poster.pump.wake()
            line = tr("**Daily puzzles** go to {channel} at midnight UTC, and ping nobody.", channel=f"<#{chosen}>")
            screen.text(line, _fault(channel))
        else:
            screen.text(tr("**Daily puzzles:** choose a channel for a post each day. `/puzzle` works without one."))
        screen.control(channel_list(routes.SET_CHANNEL(), tr("No daily post"), discord.ChannelType.text, channel))
        return with_tabs(screen, SHOW_PUZZLES())

    @on_click(routes.SET_CHANNEL)
    async def set_channel(self, interaction: Interaction) -> Screen:
        server, channel = managed_server(interaction), picked_channel(interaction, discord.TextChannel)
        await self._posts.set_channel(server, ChannelId(channel.id) if channel else None)
        return await self.show(interaction)


def _fault(channel: discord.abc.GuildChannel | None) -> str:
    if channel is None:
        return tr("⚠️ That channel is gone. Choose another.")
    if missing := lacking(channel, *NEEDED):
        return tr("⚠️ Nothing is posted until you allow me {permissions} there.", permissions=Listed(missing))
    if missing := lacking(channel, "attach_files"):
        return tr("-# For pictures, allow me {permissions} there.", permissions=Listed(missing))
    return ""
