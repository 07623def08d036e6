"""A seat's chance to win: the race's, corrected for the kind of table, the parties and the hand."""

from collections.abc import Sequence
from math import log, sqrt
from typing import NamedTuple

from rules.coach.judge import LinearJudge, SelfPlay, logistic
from rules.game import Level, Seat
from rules.shardhunters.adventurers import ADVENTURERS, HIRE_COST, Names
from rules.shardhunters.cards import Cards, Colour, count
from rules.shardhunters.coaching import race, worth
from rules.shardhunters.coaching.race import Needs
from rules.shardhunters.scoring import HUNT_PRIZE
from rules.shardhunters.view import Standing, View

_TABLES = ("solo", "two", "three", "four")
_AT_EACH_TABLE = ("intercept", "distance", "race", "race from afar")
_OF_PARTIES = ("earners", "edges")
_OF_THE_HAND = ("high cards", "blue cards", "red cards")
_MIDDLE_VALUE = 4.6
_SUREST = 0.999


class Prospects(NamedTuple):
    """A match as one seat stands in it, whatever the cards."""

    seat: Seat
    solo: bool
    goal: int
    parties: tuple[Names, ...]
    needs: Needs


def _basics(seats: int, fitted: int, held_out: int, **options: str) -> SelfPlay:
    return SelfPlay((Level.BASIC,) * seats, fitted, held_out, {key: (value,) for key, value in options.items()})


class ShardhuntersJudge(LinearJudge[View]):
    """Fitted to `basic`, whose matches cost a hundredth of the expert's."""

    package = "rules.shardhunters.coaching"
    names = (
        *(f"{table}: {name}" for table in _TABLES for name in _AT_EACH_TABLE),
        *_OF_PARTIES,
        *_OF_THE_HAND,
        *ADVENTURERS,
    )
    self_play = (
        _basics(2, 600, 600),
        _basics(2, 300, 200, party="3"),
        _basics(3, 200, 150),
        _basics(3, 100, 100, party="3"),
        _basics(4, 200, 150, party="4"),
        _basics(1, 300, 200),
        _basics(1, 150, 100, horde="easy", party="3"),
        _basics(1, 150, 100, horde="hard", party="4"),
    )

    def features(self, view: View) -> Sequence[float]:
        if view.mine is None:
            raise ValueError("A spectator has no chance to win.")
        now = prospects(view, view.mine.seat)
        if not view.hunt:
            return [*_standing(now, _race(now.needs, now.seat)), *[0.0] * len(_OF_THE_HAND), *_members(now)]
        by_winner = [_race_if_won_by(winner, view, now) for winner in range(len(view.hunters))]
        winners = race.hunt_chances(tuple(hunter.loot.score for hunter in view.hunters), view.fight)
        chance = sum(odds * then for odds, then in zip(winners, by_winner, strict=True))
        # What this hunt can change, in log odds: a good hand matters only as much as the hunt does.
        at_stake = _lead(by_winner, now.seat) / max(chance * (1 - chance), 1 - _SUREST)
        in_doubt = at_stake * winners[now.seat] * (1 - winners[now.seat])
        return [*_standing(now, chance), *(in_doubt * figure for figure in _hand(view.mine.hand)), *_members(now)]

    def before_the_deal(self, then: Prospects) -> float:
        """The chance between two hunts, where the search ends.

        It leaves out the hand, and each adventurer's own weight, which says how `basic` falls short with them.
        In their place it takes what they are worth at a table of this size.
        """
        standing = _standing(then, _race(then.needs, then.seat), len(then.needs))
        return logistic(self.log_odds([*standing, *[0.0] * (len(self.names) - len(standing))]))


def prospects(view: View, seat: Seat) -> Prospects:
    """As they are now."""
    parties = tuple(hunter.party for hunter in view.hunters)
    needs = tuple(max(0, need(hunter, view.goal)) for hunter in view.hunters)
    return Prospects(seat, view.horde is not None, view.goal, parties, needs)


def need(hunter: Standing, goal: int) -> int:
    """The shards still to earn, or below zero those to spare. The first adventurer is free."""
    return HIRE_COST * (goal - max(1, len(hunter.party))) - hunter.shards


def is_full(hunter: Standing, goal: int) -> bool:
    """Whether winning this hunt wins the match, if a visit to the tavern ends in every hire that they can pay for."""
    return len(hunter.party) >= goal or (hunter.in_tavern and need(hunter, goal) <= 0)


def _standing(now: Prospects, chance: float, worth_at: int = 2) -> list[float]:
    """Parties are valued as at a table of `worth_at` hunters."""
    chance = min(max(chance, 1 - _SUREST), _SUREST)
    hunters, distance = len(now.needs), _distance(now)
    lead = log(chance / (1 - chance) * (hunters - 1))
    at_tables = [0.0] * (len(_TABLES) * len(_AT_EACH_TABLE))
    first = 0 if now.solo else (hunters - 1) * len(_AT_EACH_TABLE)
    at_tables[first : first + len(_AT_EACH_TABLE)] = 1, distance, lead, lead * distance
    parties = [worth.of_party(party, now.goal, worth_at) for party in now.parties]
    earners = _lead([party.shards * need for party, need in zip(parties, now.needs, strict=True)], now.seat)
    return [*at_tables, earners / distance, _lead([party.hunts for party in parties], now.seat) / distance]


def _members(now: Prospects) -> list[float]:
    """Whose party each adventurer is in, by the shards that it has still to earn."""
    members, distance = dict.fromkeys(ADVENTURERS, 0.0), _distance(now)
    for seat, (party, need) in enumerate(zip(now.parties, now.needs, strict=True)):
        side = 1 if seat == now.seat else -1 / (len(now.needs) - 1)
        members |= dict.fromkeys(party, side * need / distance)
    return list(members.values())


def _race(needs: Sequence[int], seat: Seat) -> float:
    return race.chance(needs[seat], tuple(sorted([*needs[:seat], *needs[seat + 1 :]])))


def _race_if_won_by(winner: Seat, view: View, now: Prospects) -> float:
    if is_full(view.hunters[winner], view.goal):
        return float(winner == now.seat)
    # Early in a hunt, everyone can expect about one more deed.
    deeds = int(view.fight < 3)
    needs = [max(0, need - deeds - HUNT_PRIZE * (seat == winner)) for seat, need in enumerate(now.needs)]
    return _race(needs, now.seat)


def _distance(now: Prospects) -> float:
    """Luck grows with the root of the way still to go."""
    return sqrt(1 + min(now.needs))


def _lead(figures: Sequence[float], seat: Seat) -> float:
    """Over the mean of the rivals."""
    return figures[seat] - (sum(figures) - figures[seat]) / (len(figures) - 1)


def _hand(hand: Cards) -> tuple[float, float, float]:
    """Beside an average hand of that size."""
    high = sum(card.value - _MIDDLE_VALUE for card in hand)
    return high, count(hand, Colour.BLUE) - len(hand) / 5, count(hand, Colour.RED) - len(hand) / 10


JUDGE = ShardhuntersJudge()
