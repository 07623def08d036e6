"""The champion's role. The bot gives it in the organiser's stead, so only if they could give it themselves."""

from contextlib import suppress

import discord

from cogs.delivery import faults
from rules.host.ids import UserId
from rules.host.tournaments.i18n import msg
from rules.host.tournaments.model import Tournament
from rules.refusal import Refusal

_HAS_POWERS = msg("Anyone may win, so I give no champion a role that can manage or moderate the server.")


def require_may_give(member: discord.Member | discord.User, role: discord.Role) -> None:
    """Refuse a role that the member could not give to someone."""
    if role.is_default() or role.managed:
        raise Refusal(msg("Discord lets nobody give that role. Choose an ordinary one."))
    if not (isinstance(member, discord.Member) and _may_give(member, role)):
        raise Refusal(msg("To offer a role you need the Manage Roles permission, and a higher role of your own."))
    if _has_powers(role):
        raise Refusal(_HAS_POWERS)


def obstacle(guild: discord.Guild | None, tournament: Tournament) -> str | None:
    """What keeps the bot from giving the tournament's role, if it has one."""
    if tournament.settings.role is None or guild is None:
        return None
    if (role := guild.get_role(tournament.settings.role)) is None:
        return msg("The champion's role has been deleted.")
    if _has_powers(role):
        return _HAS_POWERS
    if not _may_give(guild.me, role):
        return msg("To give the champion's role I need the Manage Roles permission, and a role of my own above it.")
    return None


async def reachable_member(guild: discord.Guild, user: UserId) -> discord.Member | None:
    """None if they have left the server or had their data erased, and if Discord refuses to say."""
    try:
        return await guild.fetch_member(user) if user else None
    except discord.HTTPException as error:
        if not faults.is_refusal(error):
            raise
        return None


async def role_to_give(guild: discord.Guild, tournament: Tournament) -> discord.Role:
    """Asked again at the end, since the role or the organiser's rights may have changed since the sign-up."""
    if why_not := obstacle(guild, tournament):
        raise Refusal(why_not)
    role, organiser = guild.get_role(tournament.settings.role or 0), await reachable_member(guild, tournament.organiser)
    if role is None or organiser is None or not _may_give(organiser, role):
        raise Refusal(msg("The champion's role is not given, since the organiser can no longer give it."))
    return role


async def take_away(guild: discord.Guild, user: UserId, role: discord.Role) -> None:
    """From someone to whom the bot gave it."""
    if (member := await reachable_member(guild, user)) and role in member.roles:
        with suppress(discord.Forbidden, discord.NotFound):
            await member.remove_roles(role)


def _has_powers(role: discord.Role) -> bool:
    return bool(role.permissions.value & discord.Permissions.elevated().value)


def _may_give(member: discord.Member, role: discord.Role) -> bool:
    return member.id == member.guild.owner_id or (member.guild_permissions.manage_roles and member.top_role > role)
