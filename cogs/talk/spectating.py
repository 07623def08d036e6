"""Keeping up with a match: its whole log, and following it."""

from collections.abc import Sequence

from discord import Interaction

from cogs import routes
from cogs.i18n import msg, tr
from cogs.kit.asked import user_of
from cogs.kit.feature import Feature, on_click
from cogs.kit.route import Route
from cogs.kit.screen import Screen, button, length_of
from cogs.picking import visible_match
from cogs.screens import words
from cogs.screens.recap import lines_of, rows_of
from rules.host.ids import MatchId
from rules.refusal import Refusal

LOG_PAGE = Route("log-page", (int, int))
"""Then the page, from 0."""

_PAGE_LENGTH = 1800


class Spectating(Feature):
    """Everyone sees what their seat may, or else what a spectator may."""

    @on_click(routes.WHOLE_LOG)
    async def whole_log(self, interaction: Interaction, match_id: MatchId) -> Screen:
        return await self.log_page(interaction, match_id, None)

    @on_click(LOG_PAGE)
    async def log_page(self, interaction: Interaction, match_id: MatchId, page: int | None) -> Screen:
        host, user = self.host, user_of(interaction)
        await visible_match(host, interaction, match_id)
        now = await host.perspectives.of(match_id, user)
        if not (match := now.match).started:
            raise Refusal(msg("This match has not started, so it has no log."))
        comments = await host.talk.all_in(match, await host.members.profile(user))
        pages = _pages(rows_of(lines_of(await host.perspectives.with_log(now, 1, match.step), comments)))
        last = len(pages) - 1
        page = last if page is None else min(page, last)
        heading = tr("### {match} · Log {page}/{pages}", match=words.title(match), page=page + 1, pages=last + 1)
        return Screen(heading, *pages[page] or [tr("No move has been made yet.")]).buttons(
            button(tr("Earlier"), LOG_PAGE(match_id, page - 1)) if page else None,
            button(tr("Later"), LOG_PAGE(match_id, page + 1)) if page < last else None,
        )

    @on_click(routes.FOLLOW)
    async def follow(self, interaction: Interaction, match_id: MatchId) -> Screen:
        match, user = await visible_match(self.host, interaction, match_id), user_of(interaction)
        await self.parts.direct.try_again(user)
        if not self.parts.direct.worth_trying(await self.host.members.profile(user), user):
            raise Refusal(msg("Following is by DM. <code>/settings notify:DM</code> lets me send you those."))
        await self.host.following.begin(match_id, user)
        screen = Screen(
            tr(
                "You follow **{match}**. I keep its table current in your DMs, if they are open, until the result.",
                match=words.title(match),
            )
        )
        return screen.buttons(button(tr("Stop following"), routes.UNFOLLOW(match_id)))

    @on_click(routes.UNFOLLOW)
    async def unfollow(self, interaction: Interaction, match_id: MatchId) -> Screen:
        user = user_of(interaction)
        if await self.host.following.follows(match_id, user):
            await self.host.following.end(match_id, user)
            players = (await self.host.matches.get(match_id)).players
            is_needed = any(user in (player.user, player.offered_to) for player in players)
            if not is_needed and (live := await self.host.notices.live(user, match_id)):
                await self.parts.direct.inbox.remove([live])
        return Screen(tr("You no longer follow that match."))


def _pages(rows: Sequence[str]) -> list[list[str]]:
    """Filled from the end, where the log opens."""
    pages: list[list[str]] = [[]]
    room = _PAGE_LENGTH
    for row in reversed(rows):
        if length_of(row) > room and pages[0]:
            pages.insert(0, [])
            room = _PAGE_LENGTH
        pages[0].insert(0, row)
        room -= length_of(row) + 1
    return pages
