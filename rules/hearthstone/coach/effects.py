"""The differences between two positions, as phrases that go on from "This move"."""

from collections.abc import Iterator
from itertools import starmap
from typing import NamedTuple

from rules.hearthstone.catalog import CATALOG
from rules.hearthstone.coach.i18n import msg
from rules.hearthstone.computer.threat import life
from rules.hearthstone.keywords import DIVINE_SHIELD, TAUNT
from rules.hearthstone.moves import Attack, Move, Pick, Play
from rules.hearthstone.state import Character, Side, State


class Trial(NamedTuple):
    """A move as it went in one deal. `dead` has the ids of those that died, and `damage` is all that enemies took."""

    before: State
    move: Move
    after: State
    dead: frozenset[int]
    damage: int


def effects_of(trial: Trial) -> Iterator[str]:
    """What a move did for its maker, the weightiest first."""
    before, move, after = trial.before, trial.move, trial.after
    seat = before.active
    yield from _to_enemy_minions(trial)
    yield from _to_own_minions(trial)
    if (damage := life(before.sides[1 - seat]) - life(after.sides[1 - seat])) > 0:
        yield msg("deals {count} damage to the enemy hero", "deals {count} damage to the enemy hero", count=damage)
    if before.sides[1 - seat].weapon and not after.sides[1 - seat].weapon:
        yield msg("destroys the enemy weapon")
    yield from _to_own_side(before.sides[seat], move, after.sides[seat])


def costs_of(trial: Trial) -> Iterator[str]:
    """What speaks against a move, the weightiest first."""
    before, _, after, dead, _ = trial
    old, new = before.sides[before.active], after.sides[before.active]
    lost = [each for each in old.board if each.id in dead]
    if len(lost) > 1:
        yield msg("costs you {count} minion", "costs you {count} minions", count=len(lost))
    elif lost:
        yield msg("costs you your {minion}", minion=_name(lost[0]))
    if cards := len(new.tally.discarded) - len(old.tally.discarded):
        yield msg("discards {count} card", "discards {count} cards", count=cards)
    foes = [side.board for side in (before.sides[1 - before.active], after.sides[1 - before.active])]
    if (more := len(foes[1]) - len(foes[0])) > 0:
        yield msg("gives the enemy {count} more minion", "gives the enemy {count} more minions", count=more)
    if (damage := old.hero.health - new.hero.health) > 0:
        yield msg("costs your hero {amount} Health", amount=damage)
    elif (armor := old.hero.armor - new.hero.armor) > 0:
        yield msg("costs you {amount} Armor", amount=armor)


def _name(minion: Character) -> str:
    return CATALOG[minion.card].name


def _to_enemy_minions(trial: Trial) -> Iterator[str]:
    before, move, after, dead, _ = trial
    seat = before.active
    enemies = before.sides[1 - seat].board
    killed = [each for each in enemies if each.id in dead]
    if len(killed) > 1:
        yield msg("kills {count} enemy minion", "kills {count} enemy minions", count=len(killed))
    elif killed:
        yield msg("kills their {minion}", minion=_name(killed[0]))
    if killed and isinstance(move, Attack) and move.attacker != seat and (attacker := after.character(move.attacker)):
        yield msg("keeps your {minion} alive", minion=_name(attacker))
    left = [(each, after.character(each.id)) for each in enemies if each.id not in dead]
    hurt = [(old, new) for old, new in left if new and new.health < old.health and new.max_health == old.max_health]
    if len(hurt) > 1:
        yield msg("damages {count} enemy minion", "damages {count} enemy minions", count=len(hurt))
    elif hurt:
        yield msg("brings their {minion} down to {health} Health", minion=_name(hurt[0][0]), health=hurt[0][1].health)
    frozen = [old for old, new in left if new and new.frozen > old.frozen]
    weakened = [old for old, new in left if new and _is_weakened(old, new)]
    if len(frozen) > 1:
        yield msg("freezes {count} enemy minion", "freezes {count} enemy minions", count=len(frozen))
    elif len(weakened) > 1:
        yield msg("weakens {count} enemy minion", "weakens {count} enemy minions", count=len(weakened))
    else:
        yield from dict.fromkeys(filter(None, starmap(_to_enemy_minion, left)))


def _to_enemy_minion(old: Character, new: Character | None) -> str | None:
    minion = _name(old)
    if new is None or new.card != old.card:
        return msg("gets rid of their {minion}", minion=minion)
    if new.seat != old.seat:
        return msg("takes control of their {minion}", minion=minion)
    if new.silenced > old.silenced:
        return msg("silences their {minion}", minion=minion)
    if new.frozen > old.frozen:
        return msg("freezes their {minion}", minion=minion)
    if DIVINE_SHIELD in old.keywords and DIVINE_SHIELD not in new.keywords:
        return msg("breaks the Divine Shield of their {minion}", minion=minion)
    return msg("weakens their {minion}", minion=minion) if _is_weakened(old, new) else None


def _is_weakened(old: Character, new: Character) -> bool:
    return new.attack < old.attack or new.max_health < old.max_health


def _to_own_minions(trial: Trial) -> Iterator[str]:
    before, move, after, _, _ = trial
    seat = before.active
    arrivals = [each for each in after.sides[seat].board if not before.character(each.id)]
    if len(arrivals) > 1:
        yield msg("puts {count} minion on your board", "puts {count} minions on your board", count=len(arrivals))
    elif arrivals:
        minion = f"{_name(arrivals[0])} {arrivals[0].attack}/{arrivals[0].health}"
        if TAUNT in arrivals[0].keywords:
            yield msg("guards you with {minion}", minion=minion)
        else:
            yield msg("puts {minion} on your board", minion=minion)
    if not isinstance(move, Attack):
        yield from _gifts([(old, new) for old in before.sides[seat].board if (new := after.character(old.id))])


def _gifts(minions: list[tuple[Character, Character]]) -> Iterator[str]:
    stronger = [
        new
        for old, new in minions
        if (new.attack > old.attack or new.max_health > old.max_health or len(new.buffs) > len(old.buffs))
        and not _is_weakened(old, new)
    ]
    if len(stronger) > 1:
        yield msg("strengthens {count} of your minions", "strengthens {count} of your minions", count=len(stronger))
    elif stronger:
        yield msg("strengthens your {minion}", minion=_name(stronger[0]))
    for old, new in minions:
        if new.health > old.health and new.max_health == old.max_health:
            yield msg("heals your {minion}", minion=_name(new))


def _to_own_side(old: Side, move: Move, new: Side) -> Iterator[str]:
    if new.weapon and (not old.weapon or old.weapon.id != new.weapon.id):
        yield msg("equips {weapon}", weapon=CATALOG[new.weapon.card].name)
    elif (attack := new.hero.attack - old.hero.attack) > 0:
        yield msg("gives your hero {amount} Attack", amount=attack)
    if len(new.secrets) > len(old.secrets):
        yield msg("sets a Secret")
    if new.quest and not old.quest:
        yield msg("starts your Quest")
    elif new.quest and old.quest and new.quest.progress > old.quest.progress:
        yield msg("advances your Quest")
    if new.power != old.power:
        yield msg("gives you a new hero power")
    if (cards := len(new.hand) - len(old.hand) + isinstance(move, Play)) > 0 and not isinstance(move, Pick):
        yield msg("gets you {count} card", "gets you {count} cards", count=cards)
    if new.mana.crystals > old.mana.crystals:
        yield msg("adds to your Mana Crystals")
    elif (mana := new.mana.available - old.mana.available) > 0:
        yield msg("gives you {count} more mana this turn", "gives you {count} more mana this turn", count=mana)
    if (healed := new.hero.health - old.hero.health) > 0:
        yield msg("heals your hero by {amount}", amount=healed)
    if (armor := new.hero.armor - old.hero.armor) > 0:
        yield msg("gives you {amount} Armor", amount=armor)
