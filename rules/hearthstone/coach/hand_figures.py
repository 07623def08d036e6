"""The judge's figures for the viewer's hand. Gains are in the expert's points of stats."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rules.hearthstone.cards import CARDS
from rules.hearthstone.coach.appraisal import DEADLY, Reach, appraisal, reach_of
from rules.hearthstone.coach.side_figures import Army
from rules.hearthstone.computer.threat import life
from rules.hearthstone.computer.worth import own_cost
from rules.hearthstone.keywords import DIVINE_SHIELD
from rules.hearthstone.state import MANA_LIMIT

MANA_CARDS = {"The Coin": 1, "Innervate": 2}
_FAIR_CARD = 4
_CHEAP = 2
_CURVE = range(-2, 3)
"""Costs, beside the next turn's mana, at which it counts whether a minion is held."""
_NO_REACH = Reach(0, 0, 0, 0, 0)


class Hand(NamedTuple):
    """The viewer's cards, and what they can do with the mana of the next three turns."""

    known: float
    size: float
    size_late: float
    minion_gains: float
    spell_gains: float
    spell_best: float
    waits: float
    long_waits: float
    minion_gains_by_wait: float
    spell_best_by_wait: float
    gains_late: float
    mana_cards_early: float
    mana_cards_gain: float
    first_turn: float
    first_turn_late: float
    first_turn_mana: float
    second_turn: float
    third_turn: float
    opening_gains: float
    opening_minions: float
    opening_spells: float
    minions: float
    weapons: float
    secrets: float
    cheap_cards: float
    costs: float
    costs_of_one_turn: float
    costs_of_two_turns: float
    strikes: float
    strike_damage: float
    sweep_damage: float
    burn_damage: float
    draws: float
    heals: float
    guards: float
    defence_now: float


class Answers(NamedTuple):
    """What the cards that the next turn's mana pays for could do to the enemy as they stand."""

    burn_pressure: float
    burn_lethal: float
    best_strike: float
    best_sweep: float


class _Damage(NamedTuple):
    """The most that the next turn's cards can do: to the hero, to one minion, and to all."""

    burn: float
    strike: int
    sweep: int


NAMES = (*Hand._fields, *(f"minion_at_mana{gap:+}" for gap in _CURVE), *Answers._fields)


def next_mana(army: Army) -> int:
    """What there is to spend in this turn, or else in the next."""
    mana = army.side.mana
    return max(0, mana.available if army.is_moving else min(mana.crystals + 1, MANA_LIMIT) - mana.owed)


def figures(army: Army, enemy: Army, late: float) -> tuple[float, ...]:
    """In the order of `NAMES`."""
    side, mana, margin = army.side, next_mana(army), life(enemy.side) - army.threat
    cards = tuple([(held.card, own_cost(held), held.attack + held.health) for held in side.hand])
    known, damage = _known_cards(cards, mana, min(max(side.mana.crystals, mana) + 1, MANA_LIMIT), late)
    answers = Answers(
        burn_pressure=min(1, damage.burn / margin) if margin > 0 else 0,
        burn_lethal=0 < margin <= damage.burn,
        best_strike=max(_killed(enemy, damage.strike), default=0),
        best_sweep=sum(_killed(enemy, damage.sweep)),
    )
    return (*known, *answers)


def _killed(enemy: Army, damage: int) -> list[float]:
    """The worths of the minions that would die of it."""
    if not damage:
        return []
    return [
        worth
        for minion, worth in zip(enemy.side.board, enemy.worths, strict=True)
        if damage >= DEADLY or (minion.health <= damage and DIVINE_SHIELD not in minion.keywords)
    ]


@lru_cache(4096)
def _known_cards(
    cards: tuple[tuple[str, int, int], ...], mana: int, later_mana: int, late: float
) -> tuple[tuple[float, ...], _Damage]:
    """Each card comes with its cost, and the stats that it was given in hand."""
    extra = sum([MANA_CARDS.get(key, 0) for key, _, _ in cards])
    minions = [(cost, appraisal(key).usual + stats) for key, cost, stats in cards if CARDS[key].is_minion]
    others = [(cost, appraisal(key)) for key, cost, _ in cards if not CARDS[key].is_minion]
    plays = [*minions, *[(cost, worth.usual) for cost, worth in others]]
    first, taken = _best_set(plays, mana)
    left = [play for place, play in enumerate(plays) if place not in taken]
    second, gone = _best_set(left, later_mana)
    third, _ = _best_set([play for place, play in enumerate(left) if place not in gone], later_mana + 1)
    opening, size = max(0, 1 - 2 * late), sum([_use(key) for key, _, _ in cards])
    burn, _ = _best_set([(cost, appraisal(key).burn) for key, cost, _ in cards if appraisal(key).burn], mana + extra)
    reaches = [reach_of(key) for key, _, _ in cards]
    in_all = Reach._make(map(sum, zip(_NO_REACH, *reaches, strict=True)))
    playable = [_NO_REACH, *[reach for reach, (_, cost, _) in zip(reaches, cards, strict=True) if cost <= mana]]
    costs, curve = sum([min(cost, MANA_LIMIT) for cost, _ in plays]), {cost - mana for cost, _ in minions}
    hand = Hand(
        known=1,
        size=size,
        size_late=size * late,
        minion_gains=sum([gain for _, gain in minions]),
        spell_gains=sum([worth.usual for _, worth in others]),
        spell_best=sum([worth.best for _, worth in others]),
        waits=sum([max(0, cost - mana) for cost, _ in plays]),
        long_waits=sum([cost > mana + 3 for cost, _ in plays]),
        minion_gains_by_wait=sum([gain * max(0, cost - mana) for cost, gain in minions]),
        spell_best_by_wait=sum([worth.best * max(0, cost - mana) for cost, worth in others]),
        gains_late=sum([gain for _, gain in plays]) * late,
        mana_cards_early=extra * (1 - late),
        mana_cards_gain=_best_set(plays, mana + extra)[0] - first if extra else 0,
        first_turn=first,
        first_turn_late=first * late,
        first_turn_mana=sum([plays[place][0] for place in taken]),
        second_turn=second,
        third_turn=third,
        opening_gains=opening * sum([gain / max(cost, 1) for cost, gain in minions]),
        opening_minions=opening * sum([gain for cost, gain in minions if cost <= later_mana + 2]),
        opening_spells=opening * sum([worth.usual for cost, worth in others if cost <= later_mana + 2]),
        minions=len(minions),
        weapons=len(others) - sum([CARDS[key].is_spell for key, _, _ in cards]),
        secrets=sum([CARDS[key].is_secret for key, _, _ in cards]),
        cheap_cards=sum([cost <= _CHEAP for cost, _ in plays]),
        costs=costs,
        costs_of_one_turn=min(costs, mana),
        costs_of_two_turns=min(costs, mana + later_mana),
        strikes=sum([reach.strike > 0 for reach in reaches]),
        strike_damage=in_all.strike,
        sweep_damage=in_all.sweep,
        burn_damage=sum([appraisal(key).burn for key, _, _ in cards]),
        draws=in_all.draws,
        heals=in_all.heals,
        guards=in_all.guard,
        defence_now=max([reach.guard + reach.heals for reach in playable]),
    )
    damage = _Damage(burn, max([reach.strike for reach in playable]), max([reach.sweep for reach in playable]))
    return (*hand, *[gap in curve for gap in _CURVE]), damage


@cache
def _use(key: str) -> float:
    """How much of a card it counts as. One that does nothing counts as none."""
    return 0 if key in MANA_CARDS else 1 if CARDS[key].goal else min(1, appraisal(key).best / _FAIR_CARD)


def _best_set(plays: Sequence[tuple[int, float]], mana: int) -> tuple[float, tuple[int, ...]]:
    """The most that cards, each a cost and a gain, can gain within the mana; and their places."""
    best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
    for place, (cost, gain) in enumerate(plays):
        if cost <= mana:
            for spent, (gained, taken) in list(best.items()):
                if (total := spent + cost) <= mana and (total not in best or gained + gain > best[total][0]):
                    best[total] = gained + gain, (*taken, place)
    return max(best.values())
