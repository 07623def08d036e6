"""The judge's figures for what lies open on one side. Worths are in the expert's points of stats."""

from functools import cache
from itertools import accumulate
from math import log, sqrt
from typing import NamedTuple

from rules.hearthstone.cards import CARDS
from rules.hearthstone.catalog import Hero
from rules.hearthstone.coach.appraisal import text_of
from rules.hearthstone.computer.judgement import PERMANENTS, POWERS
from rules.hearthstone.computer.threat import life, threat
from rules.hearthstone.computer.worth import minion_worth, weapon_worth
from rules.hearthstone.engine.legal import is_ready
from rules.hearthstone.keywords import CANT_ATTACK, DIVINE_SHIELD, POISONOUS, STEALTH, TAUNT, WINDFURY, Keyword
from rules.hearthstone.state import BOARD_LIMIT, Character, Side

PINGS = frozenset({"Fireblast", "Shapeshift", "Dagger Mastery", "Fireblast Rank 2", "Mind Spike", "Icy Touch"})
"""The hero powers that can finish off a minion with 1 Health."""
HEALING, SHOOTING = "Lesser Heal", "Steady Shot"
_FACE = 0.45
"""What a point of damage to the hero is worth, which a trade must beat."""
_WOUND = 0.7
_FRAIL = 6
"""Up to this Health, a board's worth is also given by the damage that would clear it."""


class Minion(NamedTuple):
    """Summed over a board."""

    minions: float
    attack: float
    health: float
    balance: float
    size_squared: float
    one_health: float
    two_health: float
    two_attack_or_more: float
    three_attack_or_more: float
    four_attack_or_more: float
    five_attack_or_more: float
    seven_attack_or_more: float
    exposed_attack: float
    taunts: float
    taunt_health: float
    shields: float
    shielded_attack: float
    stealthy_attack: float
    windfury_attack: float
    poisonous: float
    frozen_attack: float
    wounds: float
    spell_damage: float
    auras: float
    triggers: float
    at_death: float
    each_round: float
    lasting_rounds: float


class Standing(NamedTuple):
    """All else that lies open on one side."""

    board: float
    board_root: float
    board_late: float
    board_by_enemy_life: float
    board_by_enemy_cards: float
    board_doomed: float
    board_full: float
    best_minion: float
    second_minion: float
    exposed_board: float
    safe_attack: float
    safe_board: float
    hardest_blow: float
    threat: float
    trades: float
    pingable: float
    healable: float
    health: float
    life: float
    life_root: float
    life_log: float
    life_late: float
    life_by_enemy_cards: float
    life_against_hunter: float
    margin_root: float
    margin_gone: float
    margin_within_reach: float
    clock: float
    weapon: float
    weapon_attack: float
    durability: float
    frozen: float
    secrets: float
    secret_costs: float
    lasting: float
    crystals: float
    crystals_root: float
    overload: float
    cards: float
    cards_root: float
    cards_late: float
    cards_by_life: float
    cards_spare: float
    deck: float
    deck_low: float
    fatigue: float


NAMES = (
    *Minion._fields,
    *Standing._fields,
    *(f"board_within_{damage}" for damage in range(1, _FRAIL + 1)),
    *(hero.lower() for hero in Hero),
)
_NO_MINIONS = (0.0,) * len(Minion._fields)
_CLASSES = {hero: tuple(float(hero is each) for each in Hero) for hero in Hero}


class Army(NamedTuple):
    """A side, with what both sides' figures need of it. `force` is all the damage that it could do to one minion."""

    side: Side
    is_moving: bool
    worths: list[float]
    threat: int
    hardest_blow: int
    force: int


def army_of(side: Side, foe: Side, *, is_moving: bool) -> Army:
    """At the start of a turn, its own or the other's."""
    blows = [minion.attack for minion in side.board]
    blows.append(side.weapon.attack if side.weapon else 0)
    worths = [minion_worth(minion, 1) for minion in side.board]
    return Army(side, is_moving, worths, threat(side, foe), max(blows), sum(blows) + (side.power in PINGS))


def is_exposed(minion: Character, enemy: Army) -> bool:
    """Whether one attack could kill it."""
    keywords = minion.keywords
    return minion.health <= enemy.hardest_blow and DIVINE_SHIELD not in keywords and STEALTH not in keywords


def figures(army: Army, enemy: Army, late: float, *, is_doomed: bool) -> tuple[float, ...]:
    """In the order of `NAMES`. `late` rises from 0 to 1 with the crystals."""
    side, foe, worths, cards = army.side, enemy.side, army.worths, len(army.side.hand)
    rows = [
        _minion(each.card, each.attack, each.health, each.max_health, each.keywords, each.silenced, each.frozen)
        for each in side.board
    ]
    minions = Minion._make(map(sum, zip(*rows, strict=True)) if rows else _NO_MINIONS)
    board, own_life = sum(worths), max(life(side), 1)
    root, margin, enemy_cards = sqrt(own_life), own_life - enemy.threat, min(len(foe.hand), 5)
    by_health = [0.0] * _FRAIL
    exposed_board = safe_attack = safe_board = 0.0
    for minion, worth in zip(side.board, worths, strict=True):
        if is_exposed(minion, enemy):
            exposed_board += worth
        else:
            safe_attack += minion.attack
        if minion.health > enemy.force:
            safe_board += worth
        if 0 < minion.health <= _FRAIL and DIVINE_SHIELD not in minion.keywords:
            by_health[minion.health - 1] += worth
    *_, second_minion, best_minion = 0, 0, *sorted(worths)
    standing = Standing(
        board=board,
        board_root=sqrt(max(board, 0)),
        board_late=board * late,
        board_by_enemy_life=board * min(life(foe), 30) / 30,
        board_by_enemy_cards=board * enemy_cards * late,
        board_doomed=board * is_doomed,
        board_full=len(rows) >= BOARD_LIMIT - 1,
        best_minion=best_minion,
        second_minion=second_minion,
        exposed_board=exposed_board,
        safe_attack=safe_attack,
        safe_board=safe_board,
        hardest_blow=army.hardest_blow,
        threat=army.threat,
        trades=_trades(side, foe, worths, enemy.worths),
        pingable=foe.power in PINGS
        and max([0, *[worth for worth, row in zip(worths, rows, strict=True) if row.one_health]]),
        healable=side.power == HEALING and min(minions.wounds, 4),
        health=side.hero.health,
        life=own_life,
        life_root=root,
        life_log=log(own_life),
        life_late=root * late,
        life_by_enemy_cards=log(own_life / 30) * enemy_cards,
        life_against_hunter=log(own_life / 30) * (foe.power == SHOOTING),
        margin_root=sqrt(max(margin, 0)),
        margin_gone=margin <= 0,
        margin_within_reach=enemy_cards * max(0, 8 - margin) if margin > 0 else 0,
        clock=min(enemy.threat / own_life, 1.5),
        weapon=weapon_worth(side.weapon) if side.weapon else 0,
        weapon_attack=side.weapon.attack if side.weapon else 0,
        durability=side.weapon.durability if side.weapon else 0,
        frozen=side.hero.frozen,
        secrets=len(side.secrets),
        secret_costs=sum([CARDS[secret.card].printed.cost for secret in side.secrets]),
        lasting=_lasting(side),
        crystals=side.mana.crystals,
        crystals_root=sqrt(side.mana.crystals),
        overload=side.mana.owed + side.mana.locked * army.is_moving,
        cards=cards,
        cards_root=sqrt(cards),
        cards_late=cards * late,
        cards_by_life=cards * min(own_life, life(foe), 30) / 30,
        cards_spare=max(0, cards - 6),
        deck=len(side.deck),
        deck_low=max(0, 6 - len(side.deck)),
        fatigue=side.tally.fatigue,
    )
    return (*minions, *standing, *accumulate(by_health), *_CLASSES[side.hero_class])


@cache
def _minion(
    key: str, attack: int, health: int, max_health: int, keywords: tuple[Keyword, ...], silenced: bool, frozen: bool
) -> Minion:
    card, has_text, has_shield = CARDS[key], not silenced, DIVINE_SHIELD in keywords
    at_death, each_round = text_of(key) if has_text else (0, 0)
    attack, health = 0 if CANT_ATTACK in keywords and TAUNT not in keywords else attack, max(health, 0)
    return Minion(
        minions=1,
        attack=attack,
        health=health,
        balance=sqrt(attack * health),
        size_squared=min(attack + health, 20) ** 2 / 10,
        one_health=health == 1 and not has_shield,
        two_health=health == 2 and not has_shield,
        two_attack_or_more=attack >= 2,
        three_attack_or_more=attack >= 3,
        four_attack_or_more=attack >= 4,
        five_attack_or_more=attack >= 5,
        seven_attack_or_more=attack >= 7,
        exposed_attack=0 if has_shield else max(0, attack - health),
        taunts=TAUNT in keywords,
        taunt_health=health * (TAUNT in keywords),
        shields=has_shield,
        shielded_attack=attack * has_shield,
        stealthy_attack=attack * (STEALTH in keywords),
        windfury_attack=attack * (WINDFURY in keywords),
        poisonous=POISONOUS in keywords,
        frozen_attack=attack * frozen,
        wounds=max_health - health,
        spell_damage=card.spell_damage * has_text,
        auras=bool(card.auras) and has_text,
        triggers=bool(card.triggers) and has_text,
        at_death=at_death,
        each_round=each_round,
        lasting_rounds=each_round * min(health, 8),
    )


def _trades(side: Side, foe: Side, worths: list[float], enemy_worths: list[float]) -> float:
    """What the kills that a side's attackers have would gain over attacking the hero, each attacker making one."""
    if not foe.board:
        return 0
    guards = [each for each in zip(foe.board, enemy_worths, strict=True) if STEALTH not in each[0].keywords]
    kills = [
        (prize - _loss(attacker, worth, target) - _FACE * attacker.attack, attacker.id, target.id)
        for attacker, worth in zip(side.board, worths, strict=True)
        if is_ready(attacker)
        for target, prize in guards
        if _kills(attacker, target)
    ]
    total, busy = 0.0, set()
    for gain, attacker, target in sorted(kills, reverse=True):
        if gain > 0 and attacker not in busy and target not in busy:
            total += gain
            busy |= {attacker, target}
    return total


def _kills(dealer: Character, victim: Character) -> bool:
    is_enough = dealer.attack >= victim.health or (POISONOUS in dealer.keywords and dealer.attack > 0)
    return is_enough and DIVINE_SHIELD not in victim.keywords


def _loss(attacker: Character, worth: float, target: Character) -> float:
    return worth if _kills(target, attacker) else _WOUND * min(target.attack, attacker.health)


def _lasting(side: Side) -> float:
    worth = POWERS.get(side.power, 0) + 10 * bool(side.tally.minion_size) + 0.6 * side.tally.jade_golems
    if side.quest:
        worth += 8 + 0.3 * side.quest.progress
    return worth + sum([PERMANENTS.get(each.card, 0) for each in side.permanents])
