"""From `/play` to the deal: seats, invitations, options and kits."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from msgspec import UNSET, UnsetType

from rules.game import AnyGame, Kit, Level
from rules.host import house
from rules.host.admission import Admission
from rules.host.dealer import Dealer
from rules.host.draft import Draft
from rules.host.ids import MatchId, UserId
from rules.host.invitations import refusing, require_welcome, takes_invitation
from rules.host.kits import Kits
from rules.host.match import Ending, Match, Person, Place, Player, Status
from rules.host.newcomers import note_newcomers
from rules.host.origins import FromSeek, Origin, origin_of
from rules.host.owed import NO_MATCH, OwedKind
from rules.host.repository import Repository
from rules.host.seating import add_player, checked_clock, set_size
from rules.host.servers import Servers
from rules.host.steps import Topic
from rules.host.terms import AT_HAND, has_open_seat, same_pace, terms_of, unready
from rules.i18n import msg
from rules.options import Options
from rules.refusal import Refusal

TIME_TO_NOTICE = 30.0
"""An owner who is at hand sees a joiner in the lobby, and may well start before any notice is needed."""
_MOST_COMPARED = 100


def computer_player(level: Level, kit: Kit | None = None) -> Player:
    """A seat for a computer."""
    return Player(f"{level.capitalize()} computer", computer=level, kit=kit)


class Lobbies(Admission):
    """Everything that happens to a match before it starts."""

    def __init__(self, repository: Repository) -> None:
        super().__init__(repository)
        self._kits = Kits(repository)
        self._dealer = Dealer(repository, self._kits)

    async def open(
        self,
        game: AnyGame,
        place: Place,
        owner: Person,
        *,
        invited: Sequence[Person] = (),
        computers: Sequence[Level] = (),
        size: int | None = None,
        clock: int | UnsetType | None = UNSET,
        options: Options | None = None,
        kit: Kit | None = None,
        origin: Origin | None = None,
        starts_when_full: bool = False,
    ) -> Match:
        """A new lobby. Unless told, it has a seat for each player named or, with none named, all that the game has."""
        clock = await Servers(self._repository.store).default_clock(place.server) if clock is UNSET else clock
        await self.require_room(owner.id)
        await self.require_allowed(game, place, owner.id)
        match = Match(
            NO_MATCH, game.key, place, owner.id, game.seat_counts[-1], [], now := self._repository.clock.now()
        )
        match.clock, match.options = checked_clock(clock), dict(options or {})
        match.origin = origin or match.origin
        add_player(match, Player(owner.name, owner.id, kit=kit, seen_at=now))
        for person in invited:
            add_player(match, Player(person.name, person.id, invited=True))
        for level in computers:
            add_player(match, computer_player(level))
        set_size(match, size or (len(match.players) if invited or computers else match.size))
        for person in invited:
            await require_welcome(self._repository.store, person.id, owner.id)
        for player in match.players:
            if player.user is not None:
                player.terms = terms_of(match)
                player.unnotified = player.invited and not self._repository.contacts.admit(owner.id, player.user, now)
        match.starts_when_full, match.similar = starts_when_full, await self._similar_to(match)
        await note_newcomers(self._repository.store, game.key, match.players)
        return await self._repository.create(Draft(match, None, now))

    async def arrange(
        self,
        game: AnyGame,
        place: Place,
        players: Sequence[Player],
        options: Options,
        tag: Origin | str,
        *,
        clock: int | None = house.DEFAULT_CLOCK,
        table: Options | None = None,
    ) -> MatchId:
        """Start a match with no lobby. The same origin gives the same match; a string stands for a run's booking.

        `table` has choices among `house.OPTIONS`. The caller asks `require_allowed` first,
        before it commits to anything of its own.
        """
        owner = next(player.user for player in players if player.user is not None)
        origin, now = origin_of(tag) if isinstance(tag, str) else tag, self._repository.clock.now()
        match = Match(NO_MATCH, game.key, place, owner, len(players), list(players), now, origin=origin)
        match.options, match.clock = dict(options), clock
        match.house = {house.RATED.key: ("yes" if origin.may_be_rated else "no",), house.TIMEOUT.key: ("forfeit",)}
        match.house |= table or {}
        async with self._dealer.lock:
            draft = Draft(match, None, match.active_at)
            await self._dealer.deal(draft)
            return (await self._repository.create(draft)).id

    async def rematch(self, old_id: MatchId, person: Person) -> Match:
        """The same table again. It starts by itself once everyone has asked for it or joined it."""
        async with self._dealer.lock, self._repository.edit(old_id) as edit:
            old = edit.match
            played = any(player.last_user == person.id for player in old.players)
            if old.status is not Status.OVER or not old.origin.allows_rematch or not played:
                raise Refusal(
                    msg(
                        "Only someone who finished a match can ask for its rematch. "
                        "<code>/play</code> starts a new one."
                    )
                )
            again = await self._repository.store.load(old.rematch) if old.rematch else None
            if again is None or again[0].status is Status.OVER:
                # Each is a new public post, and can be asked for from a DM, where no moderator sees who asks.
                if (
                    again
                    and not again[0].started
                    and not self._repository.contacts.admit(person.id, person.id, edit.now)
                ):
                    raise Refusal(
                        msg(
                            "That rematch has been opened and closed too often today. "
                            "<code>/play</code> opens a new lobby."
                        )
                    )
                match = await self._reopen(old, person)
                old.rematch = match.id
                return match
        if again[0].status is not Status.LOBBY:
            return again[0]
        return await self.join(again[0].id, person, shown=terms_of(old))

    async def join(self, match_id: MatchId, person: Person, *, shown: str | None = None) -> Match:
        """Take a seat or, having one, accept the terms and say that one is there.

        `shown` are the terms that the person has read, if those may not be the present ones.
        """
        await self.require_room(person.id, but=match_id)
        async with self._dealer.lock, self._lobby(match_id) as draft:
            match = draft.match
            await self.require_unbarred(match.place.server, person.id)
            if (seat := match.seat_of(person.id)) is None:
                add_player(match, player := Player(person.name, person.id))
            elif not (player := match.players[seat]).invited and player not in unready(match, draft.now):
                raise Refusal(msg("You have joined. Whoever already has a seat need only wait for the start."))
            is_new = seat is None or player.invited
            player.invited, player.terms, player.seen_at = False, shown or terms_of(match), draft.now
            player.asked_at = None
            await note_newcomers(self._repository.store, match.game_key, [player])
            self._repository.contacts.welcomed(match.owner, person.id)
            if not (is_new and match.game.kit_name and match.starts_when_full):  # or they could choose no kit
                await self._dealer.start_if_ready(draft, person.id)
            if is_new and not match.started:
                await self._tell_owner(draft, person.id)
        return match

    async def move_over(self, match_id: MatchId, person: Person) -> Match:
        """Join the like lobby that this one points to, and give up any seat in this one."""
        match = await self._repository.match(match_id)
        other = await self._repository.store.load(match.similar) if match.similar else None
        if other is None or not has_open_seat(other[0]):
            async with self._lobby(match_id) as draft:
                draft.match.similar = None
            raise Refusal(msg("That lobby has no open seat any more. This one stays as it is."))
        # The terms that they came for. If the other's differ, its lobby shows them and waits for their consent.
        joined = await self.join(other[0].id, person, shown=terms_of(match))
        if match.status is Status.LOBBY and match.seat_of(person.id) is not None:
            await self.leave(match_id, person.id)
        return joined

    async def leave(self, match_id: MatchId, user: UserId) -> None:
        """Give up a seat or decline an invitation. The last person out closes the lobby."""
        async with self._lobby(match_id) as draft:
            match = draft.match
            if match.seat_of(user) is None:
                raise Refusal(msg("You have no seat in this lobby. Join takes one."))
            match.players = [player for player in match.players if player.user != user]
            match.starts_itself = match.starting = False
            joined = [player.user for player in match.players if player.user is not None and not player.invited]
            if not joined:
                draft.end(Ending.CANCELLED)
            elif match.owner == user:
                match.owner, match.starts_when_full = joined[0], False

    async def invite(self, match_id: MatchId, owner: UserId, people: Sequence[Person]) -> None:
        async with self._lobby(match_id, owner) as draft:
            if not draft.match.origin.is_public:
                raise Refusal(msg("Nobody else can be invited to this table. <code>/play</code> opens a new one."))
            guests = [Player(person.name, person.id, invited=True, terms=terms_of(draft.match)) for person in people]
            for person, guest in zip(people, guests, strict=True):
                add_player(draft.match, guest, grow=True)
                await require_welcome(self._repository.store, person.id, owner)
            for guest in guests:
                guest.unnotified = not draft.ask(owner, guest.user, Topic.INVITED)
            await note_newcomers(self._repository.store, draft.match.game_key, guests)

    async def refuse_invitations(self, user: UserId, sender: UserId) -> None:
        """Take no more invitations or offers of a seat from one member, and turn down those that are open."""
        await self._repository.store.amend_profile(user, lambda profile: refusing(profile, sender))
        for match in await self._repository.store.matches_of(user, over=False):
            async with self._repository.edit(match.id) as draft:
                players = draft.match.players
                if draft.match.owner == sender:
                    players[:] = [player for player in players if not (player.invited and player.user == user)]
                for player in players:
                    if player.user == sender and player.offered_to == user:
                        player.offered_to = None
                draft.discarded = players == match.players
                draft.show_table()

    async def add_computer(self, match_id: MatchId, owner: UserId, level: Level) -> None:
        async with self._dealer.lock, self._lobby(match_id, owner) as draft:
            add_player(draft.match, computer_player(level), grow=True)
            await self._dealer.start_if_filled(draft, owner)

    async def unseat(self, match_id: MatchId, owner: UserId, who: UserId | Level) -> None:
        """Open the seat of another person, or of one computer of a level."""
        async with self._lobby(match_id, owner) as draft:
            players = draft.match.players
            found = [at for at, player in enumerate(players) if who in (player.user, player.computer)]
            if not found or who == owner:
                raise Refusal(msg("That seat cannot be opened: its player has left, or it is your own."))
            del players[found[-1]]

    async def resize(self, match_id: MatchId, owner: UserId, size: int) -> None:
        async with self._dealer.lock, self._lobby(match_id, owner) as draft:
            set_size(draft.match, size)
            await self._dealer.start_if_filled(draft, owner)

    async def set_starts_when_full(self, match_id: MatchId, owner: UserId, *, starts: bool) -> None:
        async with self._dealer.lock, self._lobby(match_id, owner) as draft:
            draft.match.starts_when_full = starts
            await self._dealer.start_if_filled(draft, owner)

    async def set_clock(self, match_id: MatchId, owner: UserId, clock: int | None) -> None:
        async with self._changing_terms(match_id, owner) as draft:
            draft.match.clock = checked_clock(clock)

    async def set_option(self, match_id: MatchId, owner: UserId, key: str, chosen: Sequence[str]) -> None:
        """Set one of the game's options, or of the house's."""
        await self.set_options(match_id, owner, {key: chosen})

    async def set_options(self, match_id: MatchId, owner: UserId, chosen: Mapping[str, Sequence[str]]) -> None:
        """Set all or none, so that options which only fit together can be reached."""
        async with self._changing_terms(match_id, owner) as draft:
            match = draft.match
            known = {option.key: option for option in (*house.OPTIONS, *match.game.options)}
            for key, values in chosen.items():
                if (option := known.get(key)) is None:
                    raise Refusal(
                        msg("{game} has no such option. Open Options again to see them.", game=match.game.title)
                    )
                (match.house if option in house.OPTIONS else match.options)[key] = option.checked(values)
            match.game.check(match.options, match.size)

    async def kits(self, match: Match, user: UserId) -> list[Kit]:
        """What the user could bring: their own, then the ready-made."""
        return await self._kits.on_offer(match, user)

    async def unfit_kits(self, match: Match, user: UserId) -> Sequence[tuple[Kit, str]]:
        """What the user has and could not bring, and why."""
        return await self._kits.unfit(match, user)

    async def bring(self, match_id: MatchId, user: UserId, kit: Kit) -> None:
        async with self._dealer.lock, self._lobby(match_id) as draft:
            seat = draft.match.seat_of(user)
            if seat is None or draft.match.players[seat].invited:
                raise Refusal(msg("Join the lobby first."))
            await self._kits.check(draft.match, user, kit)
            draft.match.players[seat].kit, draft.match.players[seat].seen_at = kit, draft.now
            guests = [p for p in draft.match.players if p.user not in (None, draft.match.owner)]
            if draft.match.starts_when_full and all(guest.kit for guest in guests):
                await self._dealer.start_if_ready(draft, user)

    async def cancel(self, match_id: MatchId, owner: UserId) -> None:
        async with self._lobby(match_id, owner) as draft:
            draft.end(Ending.CANCELLED)

    async def start(self, match_id: MatchId, user: UserId) -> None:
        """Deal to those who have joined, as soon as all are ready.

        Anyone seated may start a full table; only its owner, one with gaps.
        """
        async with self._dealer.lock, self._lobby(match_id) as draft:
            match, seat = draft.match, draft.match.seat_of(user)
            if seat is None or (user != match.owner and not match.is_full):
                raise Refusal(
                    msg("Only the player who opened this lobby can start it, or anyone seated once it is full.")
                )
            match.players[seat].seen_at = draft.now
            await self._dealer.start(draft, user)
            if user == match.owner and match.started:
                for joiner in match.users:
                    self._repository.contacts.welcomed(joiner, user)

    @asynccontextmanager
    async def _lobby(self, match_id: MatchId, owner: UserId | None = None) -> AsyncIterator[Draft]:
        async with self._repository.edit(match_id) as draft:
            require_lobby(draft.match, owner)
            draft.touch()
            draft.show_table()
            yield draft

    @asynccontextmanager
    async def _changing_terms(self, match_id: MatchId, owner: UserId) -> AsyncIterator[Draft]:
        """The owner accepts their own change. Everyone else has accepted only what was before it."""
        async with self._lobby(match_id, owner) as draft:
            match, before = draft.match, terms_of(draft.match)
            yield draft
            match.starting = False
            for player in match.players:
                if player.user is not None:
                    player.terms = terms_of(match) if player.user == owner else player.terms or before

    async def _reopen(self, old: Match, person: Person) -> Match:
        await self.require_room(person.id)
        await self.require_allowed(old.game, old.place, person.id)
        players = []
        for player in old.players:
            if (user := player.last_user) is None:
                players.append(computer_player(player.computer or Level.BASIC))
            elif user == person.id or await takes_invitation(self._repository.store, user, person.id):
                kit = player.kit if user == player.first_user else None
                players.append(Player(player.name, user, kit=kit, invited=user != person.id))
        match = Match(NO_MATCH, old.game_key, old.place, person.id, old.size, players, self._repository.clock.now())
        match.options, match.house, match.clock, match.starts_itself = old.options, old.house, old.clock, True
        match.origin = old.origin if old.origin.key is None else match.origin
        if isinstance(old.origin, FromSeek) and old.origin.across_servers:
            match.origin = FromSeek(secrets.token_hex(8), across_servers=True)
        for player in players:
            if player.user is not None:
                player.terms, player.seen_at = terms_of(match), match.active_at
        draft = Draft(match, None, match.active_at, self._repository.contacts)
        await self._dealer.start_if_ready(draft, person.id)
        if not match.started:
            draft.show_table()
        for player in players:
            if player.invited:
                player.unnotified = not draft.ask(person.id, player.user, Topic.INVITED)
        return await self._repository.create(draft)

    async def _similar_to(self, match: Match) -> MatchId | None:
        """Only one of the same channel, since the lobby that points to it is public."""
        if not has_open_seat(match) or len(match.players) > 1:
            return None
        store, place = self._repository.store, match.place
        for other in reversed(await store.matches_in(place.server, place.channel, over=False, limit=_MOST_COMPARED)):
            alike = other.game_key == match.game_key and same_pace(other.clock, match.clock)
            if alike and has_open_seat(other) and other.seat_of(match.owner) is None:
                return other.id
        return None

    async def _tell_owner(self, draft: Draft, joiner: UserId) -> None:
        match = draft.match
        if (seat := match.seat_of(match.owner)) is None or joiner == match.owner:
            return
        owner = match.players[seat]
        asked_to_confirm = owner.asked_at == draft.now  # which this notice would replace
        if asked_to_confirm or joiner in (await self._repository.store.profile(match.owner)).refuses:
            return
        if self._repository.contacts.admit(joiner, match.owner, draft.now):
            at_hand = (owner.seen_at or 0) + AT_HAND >= draft.now
            draft.owe(OwedKind.NOTICE, match.owner, Topic.JOINED, TIME_TO_NOTICE if at_hand else 0.0)


def require_lobby(match: Match, owner: UserId | None = None) -> None:
    """Refuse a match that is past its lobby or, if `owner` is given, someone else's."""
    if match.status is Status.PLAYING:
        raise Refusal(
            msg(
                "This match has started. Players get their hand with <code>/hand</code>; <code>/play</code> starts "
                "another."
            )
        )
    if match.status is Status.OVER:
        raise Refusal(msg("This lobby is closed. <code>/play</code> opens a new one."))
    if owner is not None and owner != match.owner:
        raise Refusal(msg("Only the player who opened this lobby can change it. Ask them, or open your own."))
