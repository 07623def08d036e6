"""Who can see a place, so that what happens there is repeated to nobody else."""

import discord
from discord.abc import GuildChannel

from rules.host.ids import UserId
from rules.host.match import Place


async def fetch_member(guild: discord.Guild, user: UserId) -> discord.Member | None:
    """`None` for someone who is not in the server."""
    try:
        return await guild.fetch_member(user)
    except discord.NotFound:
        return None


def channel_behind(guild: discord.Guild, place: Place) -> GuildChannel | None:
    """The channel whose permissions say who sees the place. None if it is gone, or may be a private thread."""
    channel = guild.get_channel(place.parent or place.channel)
    # An archived thread is not listed, and only a forum's is sure to be public.
    if place.parent is None or isinstance(channel, discord.ForumChannel):
        return channel
    thread = guild.get_thread(place.channel)
    return None if thread is None or thread.is_private() else channel


def is_open_to_all(guild: discord.Guild, place: Place) -> bool:
    """Whether every role of the server can see the place."""
    channel = channel_behind(guild, place)
    return channel is not None and all(_sees(role, channel) for role in guild.roles)


def may_repeat(place: Place, elsewhere: GuildChannel) -> bool:
    """Whether each role that sees another channel, and each member who is let in there by name, sees the place too."""
    guild = elsewhere.guild
    if (channel := channel_behind(guild, place)) is None:
        return False
    if any(_sees(role, elsewhere) and not _sees(role, channel) for role in guild.roles if not role.is_bot_managed()):
        return False
    return _sees(guild.default_role, channel) or _let_in(elsewhere) <= _let_in(channel)


def _sees(role: discord.Role, channel: GuildChannel) -> bool:
    return channel.permissions_for(role).view_channel


def _let_in(channel: GuildChannel) -> set[int]:
    """The members, other than the bot, who have an overwrite of their own that shows them the channel."""
    named = (who for who, may in channel.overwrites.items() if may.view_channel and not isinstance(who, discord.Role))
    return {who.id for who in named} - {channel.guild.me.id}
