"""Starting a match: once its players are ready, settling whether it is rated, and dealing."""

import asyncio
import secrets

from rules.host import house
from rules.host.draft import Draft
from rules.host.ids import UserId
from rules.host.kits import Kits
from rules.host.newcomers import note_newcomers
from rules.host.repository import Repository
from rules.host.steps import Topic
from rules.host.terms import AT_HAND, unready
from rules.i18n import msg
from rules.refusal import Refusal
from rules.rng import Rng


class Dealer:
    """Hold `lock` until a draft that may start its match is stored: each deal counts the rated matches before it."""

    def __init__(self, repository: Repository, kits: Kits) -> None:
        self._repository = repository
        self._kits = kits
        self.lock = asyncio.Lock()

    async def start_if_filled(self, draft: Draft, owner: UserId) -> None:
        match = draft.match
        if match.starts_when_full and (seat := match.seat_of(owner)) is not None:
            match.players[seat].seen_at = draft.now
            await self.start_if_ready(draft, owner)

    async def start_if_ready(self, draft: Draft, user: UserId) -> None:
        match = draft.match
        if match.starting or ((match.starts_itself or match.starts_when_full) and match.is_full):
            try:
                await self.start(draft, user)
            except Refusal:
                # The Start button will say what must change.
                match.starts_itself = match.starts_when_full = match.starting = False

    async def start(self, draft: Draft, user: UserId) -> None:
        match = draft.match
        if match.joined not in match.game.seat_counts:
            least = match.game.seat_counts[0]
            raise Refusal(
                msg(
                    "{game} needs {count} player. Wait for one to join, or add a computer.",
                    "{game} needs {count} players. Wait for one to join, or add a computer.",
                    game=match.game.title,
                    count=least,
                )
            )
        match.game.check(match.options, match.joined)
        await self._kits.refresh_all(match, asker=user)
        if awaited := unready(match, draft.now):
            match.starting = True
            for player in awaited:
                if player.user != user and (player.asked_at or 0) + AT_HAND < draft.now:
                    player.asked_at = draft.now
                    draft.ask(user, player.user, Topic.CONFIRM)
            return
        match.players = [player for player in match.players if not player.invited]
        await self.deal(draft)

    async def deal(self, draft: Draft) -> None:
        match = draft.match
        match.game.check(match.options, len(match.players))
        rng = Rng(secrets.token_bytes(32))
        if house.SEATING.one_in(match.house) == "random":
            rng.shuffle(match.players)
        if house.RATED.one_in(match.house) == "yes" and 1 < len(match.users) == len(match.players):
            match.rated = await self._repository.store.rated_together(match, draft.now - house.DAY) < house.RATED_A_DAY
            match.over_rated_limit = not match.rated
        match.starting = False
        for player in match.players:
            if player.seen_at is not None and player.seen_at + AT_HAND < draft.now:
                draft.excuse(player)
            player.terms = player.seen_at = player.asked_at = None
            if player.user is not None and not match.is_live:
                away_until = (await self._repository.store.profile(player.user)).away_until
                player.away_until = away_until if away_until and away_until > draft.now else None
        await note_newcomers(self._repository.store, match.game_key, match.players)
        draft.begin(rng, self._repository.clock.wall().date())
