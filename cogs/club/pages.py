"""The pages of `/admin setup` after its first, and the ids of their controls."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any

import discord
from discord import ui

from cogs.club import forum
from cogs.club.i18n import msg, tr
from cogs.club.leaderboards import season_state
from cogs.club.permissions import FOR_FORUM, FOR_RESULTS, lacking
from cogs.kit.route import Route
from cogs.kit.screen import MOST_OPTIONS, Screen, button, option
from rules.host.house import DAY, DEFAULT_CLOCK, HOUR, MINUTE
from rules.host.people import ServerRules
from rules.host.seasons.model import Length, Season
from rules.spans import span_text
from rules.words import Listed


class Page(StrEnum):
    """The club's own pages of the set-up."""

    MATCHES = "matches"
    RESULTS = "results"
    MEMBERS = "members"


SHOW_GENERAL = Route("admin-general")
SHOW_PUZZLES = Route("admin-puzzles")
SHOW = Route("admin-page", (Page,))
SET_CLOCK = Route("admin-clock", (int,))
SET_FORUM = Route("admin-forum")
SET_SEEKS = Route("admin-seeks", (int,))
SET_RESULTS = Route("admin-results")
SET_SEASONS = Route("admin-seasons", (Length,))
END_SEASONS = Route("admin-no-seasons")
SET_ORGANISERS = Route("admin-organisers")
NO_ORGANISERS = Route("admin-no-organisers")
BAR = Route("admin-bar")
LIFT = Route("admin-lift")
LIFT_ALL = Route("admin-lift-all")

CLOCKS = (2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 12 * HOUR, DAY, 2 * DAY, DEFAULT_CLOCK, 7 * DAY, 14 * DAY, 0)
MOST_BARRED = 100
"""As many as one page can name."""

_ONLY_AS_OPEN = msg("-# A match is left out if some readers there cannot see its own channel.")
_TABS = {
    SHOW_GENERAL(): msg("General"),
    SHOW(Page.MATCHES): msg("Matches"),
    SHOW(Page.RESULTS): msg("Results & seasons"),
    SHOW(Page.MEMBERS): msg("Members"),
    SHOW_PUZZLES(): msg("Puzzles"),
}


def with_tabs(screen: Screen, shown: str) -> Screen:
    """Add the buttons that lead from page to page. `shown` is the id of the one for this page."""
    return screen.buttons(*(button(title, tab, disabled=tab == shown) for tab, title in _TABS.items()))


def matches_page(rules: ServerRules, home: discord.abc.GuildChannel | None) -> Screen:
    """`home` is the chosen forum, if it still exists."""
    screen = Screen(tr("### Server set-up: matches")).text(
        tr("**Forum:** each match gets a post in {channel}.", channel=f"<#{rules.forum}>")
        if rules.forum
        else tr("**Forum:** none. Each match gets a thread where it was opened."),
        _ONLY_AS_OPEN if rules.forum else "",
        *(_forum_faults(home) if rules.forum else ()),
    )
    screen.control(channel_list(SET_FORUM(), tr("No forum"), discord.ChannelType.forum, home))
    screen.text(tr("**Clock** for new tables whose owner names none"))
    chosen = DEFAULT_CLOCK if rules.clock is None else rules.clock
    clocks = [
        option(
            tr("{span} a turn", span=span_text(seconds)) if seconds else tr("No clock"),
            SET_CLOCK(seconds),
            ticked=seconds == chosen,
        )
        for seconds in CLOCKS
    ]
    screen.links(tr("Default clock"), clocks)
    screen.text(tr("**Seeks** across servers are played by DM, and show nothing of either server."))
    seeks = [
        option(tr("Seeks stay on this server"), SET_SEEKS(0), ticked=not rules.seeks_across_servers),
        option(tr("Seeks may meet other servers"), SET_SEEKS(1), ticked=rules.seeks_across_servers),
    ]
    return with_tabs(screen.links(tr("Seeks"), seeks), SHOW(Page.MATCHES))


def results_page(rules: ServerRules, channel: discord.abc.GuildChannel | None, season: Season | None) -> Screen:
    """`channel` is the results channel, if it still exists, and `season` the running one."""
    screen = Screen(tr("### Server set-up: results and seasons")).text(
        tr("**Results**, champions and a live leaderboard go to {channel}.", channel=f"<#{rules.results_channel}>")
        if rules.results_channel
        else tr("**Results:** choose a channel for them, for champions and for a live leaderboard."),
        _ONLY_AS_OPEN if rules.results_channel else "",
        _results_fault(channel) if rules.results_channel else "",
    )
    screen.control(channel_list(SET_RESULTS(), tr("No results channel"), discord.ChannelType.text, channel))
    screen.text(
        season_state(season) if season else tr("**Seasons** are off. Choosing a length starts one now."),
        tr("-# Each season rates everyone afresh and crowns each game's champion. All-time ratings stay."),
        tr("⚠️ With no results channel, champions are not announced.") if season and not rules.results_channel else "",
    )
    chosen = season.length if season else None
    lengths = [option(_length_label(length), SET_SEASONS(length), ticked=length is chosen) for length in Length]
    off = option(tr("No further seasons") if season else tr("No seasons"), END_SEASONS(), ticked=chosen is None)
    return with_tabs(screen.links(tr("Length of seasons"), [off, *lengths]), SHOW(Page.RESULTS))


def members_page(rules: ServerRules, role: discord.Role | None) -> Screen:
    """`role` is the organisers', if it still exists."""
    screen = Screen(tr("### Server set-up: members")).text(
        tr("**Organisers** of tournaments: admins and {role}.", role=role.mention)
        if role
        else tr("⚠️ The organisers' role is gone, so only admins may hold tournaments. Choose another.")
        if rules.organiser_role
        else tr("**Organisers** of tournaments: anyone.")
    )
    roles: ui.RoleSelect[Any] = ui.RoleSelect(
        custom_id=SET_ORGANISERS(),
        placeholder=tr("No organiser role"),
        min_values=0,
        default_values=[role] if role else [],
    )
    screen.control(roles).text(
        tr("**Barred:** {members}", members=" ".join(f"<@{user}>" for user in rules.barred))
        if rules.barred
        else tr("**Barred:** nobody."),
        tr("-# A barred member can finish their matches, but cannot open or join another here."),
    )
    screen.control(ui.UserSelect(custom_id=BAR(), placeholder=tr("Bar a member…"), max_values=MOST_OPTIONS))
    if rules.barred:
        screen.control(ui.UserSelect(custom_id=LIFT(), placeholder=tr("Lift a bar…"), max_values=MOST_OPTIONS))
    if rules.organiser_role and not role:  # its list is empty already, so it cannot be emptied
        screen.buttons(button(tr("Let anyone organise"), NO_ORGANISERS()))
    if len(rules.barred) >= MOST_BARRED:  # Discord's list has no member who has left, so those could never be lifted
        screen.buttons(button(tr("Lift every bar"), LIFT_ALL()))
    return with_tabs(screen, SHOW(Page.MEMBERS))


def channel_list(
    custom_id: str, empty: str, kind: discord.ChannelType, chosen: discord.abc.GuildChannel | None
) -> ui.ChannelSelect[Any]:
    """A list that takes one channel or none."""
    ticked = [discord.Object(chosen.id, type=discord.TextChannel)] if chosen else []
    return ui.ChannelSelect(
        custom_id=custom_id, placeholder=empty, channel_types=[kind], min_values=0, default_values=ticked
    )


def _forum_faults(home: discord.abc.GuildChannel | None) -> Sequence[str]:
    if not isinstance(home, discord.ForumChannel):
        return [tr("⚠️ That forum is gone, so matches get threads. Choose another.")]
    if missing := lacking(home, *FOR_FORUM):
        return [tr("⚠️ Matches get threads until you allow me {permissions} there.", permissions=Listed(missing))]
    if not (games := [game.title for game in forum.untagged(home)]):
        return []
    if missing := lacking(home, "manage_channels"):
        line = tr(
            "-# It has no tag for {games}. Add tags with those names, or allow me {permissions} and choose it again.",
            games=Listed(games),
            permissions=Listed(missing),
        )
        return [line]
    return [tr("-# It has no tag for {games}. Add tags with those names.", games=Listed(games))]


def _results_fault(channel: discord.abc.GuildChannel | None) -> str:
    if channel is None:
        return tr("⚠️ That channel is gone. Results wait for a week for you to choose another.")
    if missing := lacking(channel, *FOR_RESULTS):
        return tr("⚠️ Results wait for a week for you to allow me {permissions} there.", permissions=Listed(missing))
    if missing := lacking(channel, "pin_messages"):
        return tr("-# Pin the leaderboard yourself, or allow me {permissions} there.", permissions=Listed(missing))
    return ""


def _length_label(length: Length) -> str:
    if length.in_weeks:
        return tr("Seasons of {count} week", "Seasons of {count} weeks", count=length.units)
    return tr("Seasons of {count} month", "Seasons of {count} months", count=length.units)
