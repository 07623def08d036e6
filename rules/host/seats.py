"""Who plays a seat: resigning, standing in, coming back, handing over, and claiming what the others left."""

from rules.game import Level, Outcome, Seat
from rules.host import house
from rules.host.draft import Draft
from rules.host.ids import MatchId, UserId
from rules.host.invitations import require_welcome
from rules.host.lobbies import Lobbies
from rules.host.match import Ending, Leaving, Match, Person, Status, Timer
from rules.host.newcomers import note_newcomers
from rules.host.repository import Repository
from rules.host.results import may_claim, walkover
from rules.host.settlement import Settlement
from rules.host.steps import Topic
from rules.i18n import msg
from rules.refusal import Refusal

STAND_IN = Level.EXPERT

_LEAVING = {Topic.RESIGNED: Leaving.RESIGNED, Topic.FORFEITED: Leaving.FORFEITED, Topic.LEFT: Leaving.WITHDREW}


class Seats:
    """A player's say over their own seat."""

    def __init__(self, repository: Repository, lobbies: Lobbies, settlement: Settlement) -> None:
        self._repository = repository
        self._lobbies = lobbies
        self._settlement = settlement

    async def resign(self, match_id: MatchId, user: UserId) -> None:
        async with self._repository.edit(match_id) as draft:
            if any(player.user is None and player.last_user == user for player in draft.match.players):
                draft.discarded = True  # a doubled click
                return
            give_up(draft, draft.match.seat_in_play(user), Topic.RESIGNED)
        await self._settlement.try_now(match_id, watching=user)

    async def claim(self, match_id: MatchId, user: UserId) -> None:
        """End a match that all the user's rivals have left, as its winner."""
        async with self._repository.edit(match_id) as draft:
            seat = draft.match.seat_in_play(user)
            if not may_claim(draft.match, seat):
                raise Refusal(msg("You can claim the win only from your own seat, once all your rivals have left."))
            draft.note(Topic.CLAIMED, seat, announce=False)
            draft.end(Ending.CLAIMED, walkover(draft.match))
        await self._settlement.try_now(match_id, watching=user)

    async def take_back(self, match_id: MatchId, user: UserId) -> None:
        """Send the stand-in away."""
        async with self._repository.edit(match_id) as draft:
            seat = draft.match.seat_in_play(user)
            if not draft.match.players[seat].stood_in:
                draft.discarded = True
                return
            if not any(player.present for player in draft.match.players):
                # The table was at rest, and the other stand-ins would now play their turns away in minutes.
                draft.excuse_others(seat)
                draft.tell_all(Topic.RESUMED, but=user)
            _change_hands(draft, seat, computer=None)
            draft.touch()
            draft.note(Topic.RETURNED, seat)

    async def offer(self, match_id: MatchId, user: UserId, to: UserId) -> bool:
        """Offer one's seat to someone, who may accept it until one moves again. False if they could not be told."""
        async with self._repository.edit(match_id) as draft:
            match = draft.match
            seat = match.seat_in_play(user)
            if not match.origin.allows_hand_over:
                raise Refusal(
                    msg("This match counts toward your own run or tournament, so nobody else can play it for you.")
                )
            _require_innocent(match, seat, to)
            await require_welcome(self._repository.store, to, user)
            for player in match.players:
                if player.offered_to == to:
                    player.offered_to = None
            match.players[seat].offered_to = to
            return draft.ask(user, to, Topic.OFFERED)

    async def accept(self, match_id: MatchId, person: Person) -> None:
        await self._lobbies.require_room(person.id)
        async with self._repository.edit(match_id) as draft:
            match = draft.match
            seat = next((seat for seat, player in enumerate(match.players) if player.offered_to == person.id), None)
            if seat is None or match.status is not Status.PLAYING:
                raise Refusal(msg("No seat in this match is on offer to you. Ask its player to offer it again."))
            _require_innocent(match, seat, person.id)
            await self._lobbies.require_unbarred(match.place.server, person.id)
            player = match.players[seat]
            is_first, announce = not player.has_left, draft.may_announce(player.user or person.id)
            timer, excused_until = player.timer, player.excused_until
            _vacate(draft, seat, Leaving.HANDED_OVER)
            _change_hands(draft, seat, computer=None)
            player.timer, player.excused_until = timer, excused_until  # or passing it to and fro would stop the clock
            player.former_names += (player.name,)
            player.user, player.name = person.id, person.name
            await note_newcomers(self._repository.store, match.game_key, [player])
            draft.note(Topic.HANDED_OVER, seat, announce=announce)
            if is_first:
                _tell_claimants(draft)


def resigning_ends(match: Match) -> bool:
    """With three seats or more a computer takes over instead, as long as someone is left to play with it."""
    return match.size < 3 or not match.has_company


def give_up(draft: Draft, seat: Seat, why: Topic) -> None:
    """Leave for good, by resigning or forfeiting."""
    match = draft.match
    if not resigning_ends(match):
        leave_to_computer(draft, seat, why)
        return
    match.players[seat].mark_left(_LEAVING[why], match.step)
    match.players[seat].gave_up = True
    losers = next(team for team in match.game.teams(match.options, match.size) if seat in team)
    winners = tuple(other for other in range(match.size) if other not in losers)
    draft.note(why, seat, announce=False)
    draft.end(Ending.RESIGNED if why is Topic.RESIGNED else Ending.FORFEITED, Outcome.of_sides(winners, match.size))


def leave_to_computer(draft: Draft, seat: Seat, why: Topic) -> None:
    """A computer has the seat for the rest of the match."""
    _vacate(draft, seat, _LEAVING.get(why, Leaving.WITHDREW))
    _change_hands(draft, seat, STAND_IN)
    draft.note(why, seat)
    _tell_claimants(draft)


def time_out(draft: Draft, late: list[Seat]) -> None:
    """Do what the table chose for those whose time has run out."""
    match = draft.match
    if house.TIMEOUT.one_in(match.house) == "stand_in":
        for seat in late:
            _change_hands(draft, seat, STAND_IN)
            draft.note(Topic.STOOD_IN, seat)
            draft.tell(match.players[seat].user, Topic.STOOD_IN)
        return
    for seat in late:  # before any note adds a step: those who are late together rank alike
        match.players[seat].mark_left(Leaving.FORFEITED, match.step)
    if len(late) == len(match.users):
        draft.end(Ending.ABANDONED)  # nobody deserves the win
        return
    for seat in late:
        draft.tell(match.players[seat].user, Topic.FORFEITED)
        give_up(draft, seat, Topic.FORFEITED)


def abandon(draft: Draft) -> None:
    """Close a lobby or match in which nothing happens. Whoever it waited for has left, unless they had won."""
    match = draft.match
    for player in () if any(may_claim(match, seat) for seat in range(len(match.players))) else match.players:
        if player.stood_in or (player.present and player.waiting and not match.paused):
            player.mark_left(Leaving.ABSENT, match.step)
    draft.end(Ending.ABANDONED, walkover(match))


def _tell_claimants(draft: Draft) -> None:
    for seat, player in enumerate(draft.match.players):
        if may_claim(draft.match, seat):
            draft.tell(player.user, Topic.MAY_CLAIM)


def _vacate(draft: Draft, seat: Seat, why: Leaving) -> None:
    player = draft.match.players[seat]
    player.mark_left(why, draft.match.step)
    if player.user is not None:
        player.former += (player.user,)
    player.user = player.offered_to = player.away_until = None
    player.gave_up, player.stand_in_turns = True, ()


def _change_hands(draft: Draft, seat: Seat, computer: Level | None) -> None:
    match, player = draft.match, draft.match.players[seat]
    player.computer, player.timer, player.excused_until = computer, Timer(), None
    player.serial += 1
    match.proposal = None


def _require_innocent(match: Match, seat: Seat, user: UserId) -> None:
    if match.players[seat].user == user:
        raise Refusal(msg("That seat is yours already. Choose someone else."))
    if any(other != seat and user in (player.user, *player.former) for other, player in enumerate(match.players)):
        raise Refusal(msg("That member has seen another seat's secrets in this match. Choose someone else."))
