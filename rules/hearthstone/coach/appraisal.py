"""What a card is worth, found by playing it on a few typical boards. So no card needs a line in any table."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from rules.hearthstone.cards import CARDS, LIBRARY
from rules.hearthstone.catalog import Hero
from rules.hearthstone.computer.playout import act, lead, tried
from rules.hearthstone.computer.threat import guards, life, swings
from rules.hearthstone.engine.board import put
from rules.hearthstone.engine.deaths import settle
from rules.hearthstone.engine.legal import END_TURN, actions
from rules.hearthstone.engine.opening import new_side
from rules.hearthstone.engine.resolution import Resolution
from rules.hearthstone.engine.stats import new_minion
from rules.hearthstone.moves import Play, UsePower
from rules.hearthstone.sets import CardPool
from rules.hearthstone.state import Held, Mana, State
from rules.rng import Rng

_SMALL, _FRAIL, _STURDY, _MIDDLING, _LARGE = (
    "Murloc Raider",
    "Bloodfen Raptor",
    "River Crocolisk",
    "Chillwind Yeti",
    "Boulderfist Ogre",
)
_BOARDS = (
    ((), (_FRAIL,)),
    ((_STURDY, _MIDDLING), (_MIDDLING,)),
    ((_SMALL,), (_LARGE, _SMALL, _STURDY)),
    ((_FRAIL,), ()),
)
"""The player's minions and the opponent's."""
_TARGETS = ((_MIDDLING,), (_LARGE,) * 3)
"""A board that shows how much damage a card does."""
DEADLY = CARDS[_LARGE].printed.health
"""A card that does so much there is taken to destroy any minion."""
_HEALTH = 22
_MOST = 25.0
"""No card counts for more, whatever it did on these boards."""


class Appraisal(NamedTuple):
    """The points of stats that playing a card gains, as a mean and at best, and the damage that it can do a hero."""

    usual: float
    best: float
    burn: int


class Reach(NamedTuple):
    """What a card does at once: damage to one enemy minion and to all, cards and life gained, and Taunts' Health."""

    strike: int
    sweep: int
    draws: int
    heals: int
    guard: int


class Text(NamedTuple):
    """The points of stats that a minion's text gains when it dies, and for each round that it lives."""

    at_death: float
    each_round: float


@cache
def appraisal(key: str) -> Appraisal:
    """Of a card in hand."""
    gains, burn = [], 0
    for number, boards in enumerate(_BOARDS):
        state = _position(boards, number)
        before, margin, trials = lead(state, 0), _margin(state), _trials(state, key)
        gains.append(min(_MOST, max([0, *(lead(trial, 0) - before for trial in trials)])))
        burn = max([burn, *(margin - _margin(trial) for trial in trials)])
    return Appraisal(fmean(gains), max(gains), min(burn, _HEALTH))


@cache
def reach_of(key: str) -> Reach:
    """Of a card in hand. Each figure is that of the way to play it that does most."""
    state = _position(_TARGETS, 0)
    side, targets = state.sides[0], state.sides[1].board
    rows = [Reach(0, 0, 0, 0, 0)]
    for trial in _trials(state, key):
        after = trial.sides[0]
        left = {minion.id: minion.health for minion in trial.sides[1].board if minion.card == _LARGE}
        wounds = [target.health - left.get(target.id, 0) for target in targets]
        guard = sum([minion.health for minion in guards(after)])
        rows.append(Reach(max(wounds), min(wounds), len(after.hand) - len(side.hand), life(after) - life(side), guard))
    return Reach._make(map(max, zip(*rows, strict=True)))


def _trials(state: State, key: str) -> list[State]:
    """Where each way to play a card leads, if the first player were given it."""
    state = state.copy()
    place = len(state.sides[0].hand)
    state.sides[0].hand.append(Held(key))
    return [
        tried(state, Play(place, target, slots[-1], option))
        for at, option, targets, slots in actions(state, CARDS).plays
        if at == place
        for target in targets
    ]


@cache
def text_of(key: str) -> Text:
    """Of a minion on the board."""
    card = CARDS[key]
    if not (card.deathrattle or card.triggers):
        return Text(0, 0)
    (death, living), (mute_death, mute_living) = _fates(key, silenced=False), _fates(key, silenced=True)
    return Text(max(-_MOST, min(_MOST, death - mute_death)), max(-_MOST, min(_MOST, living - mute_living)) / 2)


def _fates(key: str, *, silenced: bool) -> tuple[float, float]:
    """The lead after a minion's death, and what two rounds add with it alive: a minion in one, a power in the other."""
    state = _position(_BOARDS[1], 1).copy()
    play = Resolution(state, LIBRARY)
    minion = new_minion(play, 0, key)
    minion.silenced = silenced
    put(play, minion)
    living, before = state.copy(), lead(state, 0)
    minion.doomed = True
    settle(play)
    for move in (END_TURN, END_TURN, Play(0, None, 0), END_TURN, END_TURN, UsePower()):
        act(living, move)
    return lead(state, 0), lead(living, 0) - before


def _margin(state: State) -> int:
    return life(state.sides[1]) - sum(swings(state.sides[0]))


@cache
def _position(boards: tuple[tuple[str, ...], ...], seed: int) -> State:
    sides = (new_side(0, Hero.WARRIOR, [_STURDY] * 12), new_side(1, Hero.WARRIOR, [_STURDY] * 12))
    state = State(sides, Rng.seeded(seed), active=0, turn=15, card_pool=CardPool.WILD)
    play = Resolution(state, LIBRARY)
    for seat, (side, board) in enumerate(zip(sides, boards, strict=True)):
        side.hero.health, side.mana, side.hand = _HEALTH, Mana(7, 10), [Held(_STURDY), Held(_MIDDLING)]
        for key in board:
            put(play, minion := new_minion(play, seat, key))
            minion.just_arrived = False
    return state
