"""Plays a whole turn in about a millisecond: the cards that gain most for the mana, then the attacks that pay best.

It is the opponent in the master's imagined replies, and both players in the matches that the judge is fitted to.
It tries a card out with other dice and without the enemy's Secrets, so it gains nothing by holding a full state.
"""

from collections.abc import Iterable
from contextlib import suppress
from math import sqrt
from typing import NamedTuple

from rules.game import Seat
from rules.hearthstone.cards import CARDS, LIBRARY
from rules.hearthstone.computer.judgement import assets
from rules.hearthstone.computer.threat import POWER_DAMAGE, life, threat
from rules.hearthstone.computer.worth import card_worth, minion_worth, own_cost
from rules.hearthstone.engine.legal import END_TURN, actions, defenders, is_ready
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.keywords import CANT_ATTACK_HEROES, DIVINE_SHIELD, POISONOUS
from rules.hearthstone.moves import Attack, Move, Pick, Play, UsePower
from rules.hearthstone.state import Character, Held, Side, State, Until
from rules.refusal import Refusal
from rules.rng import Rng

_WIN = 1000.0
_NEAR_WIN = 50.0
_LIFE = 4.4
"""Times the square root of a hero's life."""
_CARD = 3.0
_WOUND = 0.6
_FINISHING = 0.8
"""How much of a kill a wound is credited with, for its share of the Health, if other attacks can finish the job."""
_PERIL = 2.0
"""What each point of enemy Attack adds to a kill when those points would be the end of us."""
_MOST_ACTIONS = 14
_OTHER_DICE = Rng.seeded("playout")


class Mood(NamedTuple):
    """How much a player cares for damage to the enemy hero, and for keeping cards."""

    aggression: float = 1.0
    thrift: float = 1.0


CALM = Mood()
MOODS = tuple(Mood(aggression, thrift) for aggression in (0.7, 1, 1.1, 1.4) for thrift in (0.3, 0.5, 0.7, 1))
"""With one mood, life, board and hand would rise and fall together, and a fit could not tell their worths apart."""


class _Way(NamedTuple):
    """The best way to play a card, or with no `held` to use the hero power. A card that gives mana costs under 0."""

    gain: float
    cost: int
    move: Play | UsePower
    held: Held | None


def play_turn(state: State, mood: Mood = CALM) -> None:
    """From any point of a turn to the start of the next, in place."""
    _settle_picks(state)
    # The hero power waits for the attacks, which leave it something to finish off or to heal.
    for with_power in (False, True):
        if with_power or not _is_lethal(state):
            _spend_mana(state, mood, with_power)
        _attack(state, mood)
    act(state, END_TURN)


def act(state: State, move: Move) -> None:
    """Make the active player's move with its picks, unless it has become illegal."""
    with suppress(Refusal):
        make_move(state, LIBRARY, state.active, move)
    _settle_picks(state)


def lead(state: State, seat: Seat) -> float:
    """By how many points of stats a seat is ahead, in the middle of its turn."""
    if state.winners is not None:
        return _WIN if seat in state.winners else -_WIN
    return _standing(state.sides[seat]) - _standing(state.sides[1 - seat])


def tried(state: State, move: Move) -> State:
    """Where a move might lead."""
    trial = _without_secrets(state)
    act(trial, move)
    return trial


def _without_secrets(state: State) -> State:
    trial = state.copy()
    trial.rng = Rng(_OTHER_DICE.key, state.rng.used)
    trial.sides[1 - state.active].secrets = ()
    return trial


def _is_lethal(state: State) -> bool:
    """Whether the attacks that are left, and the hero power, would win."""
    side, foe = state.sides[state.active], state.sides[1 - state.active]
    if life(foe) > side.hero.attack + 3 + sum([minion.attack for minion in side.board]):
        return False
    is_spent = side.power_used or side.mana.available < CARDS[side.power].printed.cost
    return threat(side, foe) - is_spent * POWER_DAMAGE.get(side.power, 0) >= life(foe)


def _standing(side: Side) -> float:
    worth = _LIFE * sqrt(max(life(side), 0)) + _CARD * len(side.hand) + assets(side)
    for minion in side.board:
        worth += minion_worth(minion, 1)
        for buff in minion.buffs:
            if buff.until is Until.TURN_ENDS:
                worth -= buff.attack * (0.4 if is_ready(minion) else 1.1)
    hero = side.hero
    return worth + 0.7 * hero.own_attack if hero.own_attack and is_ready(hero) else worth


def _settle_picks(state: State) -> None:
    while state.pending and state.winners is None:
        worths = [card_worth(held.card, state.sides[state.active].mana.crystals) for held in state.pending.options]
        make_move(state, LIBRARY, state.active, Pick(worths.index(max(worths))))


def _spend_mana(state: State, mood: Mood, with_power: bool) -> None:
    for _ in range(_MOST_ACTIONS):
        if state.winners is not None:
            return
        side = state.sides[state.active]
        chosen = [each for each in _best_set(_ways(state, mood), side.mana.available) if each.held or with_power]
        if not chosen:
            return
        for number, way in enumerate(sorted(chosen, key=lambda each: (each.cost > 0, -each.gain))):
            # Only a minion with no Battlecry is sure to be as good as it was before the last card.
            if not number:
                act(state, way.move)
            elif way.held and way.held in side.hand and _is_plain(way.held):
                act(state, Play(side.hand.index(way.held), None, len(side.board)))
            else:
                break
        else:
            if chosen[0].cost >= 0:
                return


def _is_plain(held: Held) -> bool:
    card = CARDS[held.card]
    return card.is_minion and card.is_simple and not card.scripts[0].effects and not (card.overload or card.auras)


def _ways(state: State, mood: Mood) -> list[_Way]:
    """One for each card that is worth playing now, and for the hero power."""
    seat, side = state.active, state.sides[state.active]
    can = actions(state, CARDS)
    aims: dict[int | None, list[Play | UsePower]] = {}
    for place, option, targets, slots in can.plays:
        aims.setdefault(place, []).extend([Play(place, target, slots[-1], option) for target in targets])
    if can.power:
        aims[None] = [UsePower(target, option) for option in can.power_options for target in can.power]
    if not aims:
        return []
    before = lead(_without_secrets(state), seat) + _NEAR_WIN * _is_lethal(state)
    ways = []
    for at, moves in aims.items():
        held = None if at is None else side.hand[at]
        gain, move, after = _best_way(state, moves)
        cost = side.mana.available - after.sides[seat].mana.available
        gain -= before
        if held:
            gain += _CARD - mood.thrift * card_worth(held.card, side.mana.crystals)
        if cost < 0 and held:
            gain += _unlocked(side, -cost)
        if gain > 0:
            ways.append(_Way(gain, cost, move, held))
    return ways


def _best_way(state: State, moves: Iterable[Play | UsePower]) -> tuple[float, Play | UsePower, State]:
    trials = []
    for move in moves:
        after = tried(state, move)
        trials.append((lead(after, state.active) + _NEAR_WIN * _is_lethal(after), move, after))
    return max(trials, key=lambda trial: trial[0])


def _unlocked(side: Side, mana: int) -> float:
    """What more mana gains, if it is just enough for a minion and what there is would be partly wasted."""
    costs = {own_cost(held) for held in side.hand if CARDS[held.card].is_minion}
    return 3.0 * mana if side.mana.available + mana in costs and side.mana.available not in costs else 0


def _best_set(ways: list[_Way], mana: int) -> tuple[_Way, ...]:
    """The ways that gain most together, within the mana."""
    best: dict[int, tuple[float, tuple[_Way, ...]]] = {0: (0.0, ())}
    for way in ways:
        if way.cost < 0:
            return (way,)
        for spent, (gain, taken) in list(best.items()):
            total = spent + way.cost
            if total <= mana and (total not in best or gain + way.gain > best[total][0]):
                best[total] = gain + way.gain, (*taken, way)
    return max(best.values(), key=lambda entry: entry[0])[1]


def _attack(state: State, mood: Mood) -> None:
    for _ in range(_MOST_ACTIONS):
        if state.winners is not None or not (move := _best_attack(state, mood)):
            return
        act(state, move)


def _best_attack(state: State, mood: Mood) -> Attack | None:
    """The trade that gains most over an attack on the hero, or else that attack."""
    side, foe = state.sides[state.active], state.sides[1 - state.active]
    attackers = [each for each in (side.hero, *side.board) if each.attack > 0 and is_ready(each)]
    if not attackers or state.actions_left == 0:
        return None
    exposed = defenders(foe)
    is_open, is_lethal = foe.hero.id in exposed, _is_lethal(state)
    strikers = [each for each in attackers if is_open and CANT_ATTACK_HEROES not in each.keywords]
    face = Attack(strikers[0].id, foe.hero.id) if strikers else None
    if face and is_lethal:
        return face
    point = mood.aggression * _LIFE / 2 / sqrt(max(life(foe) - 2, 1))
    peril = _PERIL * (threat(foe, side) + 2 >= life(side))
    force = sum([each.attack for each in attackers])
    best, most = face, -_WIN if is_lethal else 0.0
    for target in foe.board:
        if target.id in exposed:
            prize = minion_worth(target, 1) + peril * target.attack
            for attacker in attackers:
                gain = _harm(attacker, target, prize, force) - _price(attacker, target, side)
                if (gain := gain - is_open * point * attacker.attack) > most:
                    best, most = Attack(attacker.id, target.id), gain
    return best


def _harm(attacker: Character, target: Character, prize: float, force: int) -> float:
    if DIVINE_SHIELD in target.keywords:
        return 0.8 + _WOUND * target.attack
    if attacker.attack >= target.health or POISONOUS in attacker.keywords:
        return prize
    return attacker.attack * (_FINISHING * prize / target.health if force >= target.health else _WOUND)


def _price(attacker: Character, target: Character, side: Side) -> float:
    if not target.attack:
        return 0
    if attacker.is_hero:
        left = life(side) - target.attack
        return _LIFE * (sqrt(life(side)) - sqrt(left)) if left > 0 else 2 * _WIN
    if DIVINE_SHIELD in attacker.keywords:
        return 0.8 + _WOUND * attacker.attack
    if target.attack >= attacker.health or POISONOUS in target.keywords:
        return minion_worth(attacker, 1)
    return (_WOUND + 0.2) * target.attack
