"""What a move does, in words that go on from "This move".

A move is tried in several deals. Only what happens in all of them is promised, so no reason leans on a guess.
"""

from collections.abc import Callable, Iterable, Iterator
from statistics import fmean

from rules.hearthstone.cards import LIBRARY
from rules.hearthstone.catalog import CATALOG
from rules.hearthstone.coach.effects import Trial, costs_of, effects_of
from rules.hearthstone.coach.i18n import msg
from rules.hearthstone.computer.lines import Line
from rules.hearthstone.computer.playout import act
from rules.hearthstone.computer.threat import life, threat
from rules.hearthstone.engine.legal import END_TURN
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.facts import Damaged, Died
from rules.hearthstone.imagining import imagine
from rules.hearthstone.moves import Move, Mulligan, Pick, Play, UsePower
from rules.hearthstone.state import Character, Offer, State
from rules.hearthstone.view import View
from rules.rng import Rng
from rules.words import Listed

_DEALS = 12
_MOST_PHRASES = 2
_MOST_NAMES = 3
_ICE_BLOCK = "Ice Block"


def for_mulligan(view: View, move: Mulligan) -> str:
    """What is replaced, and what for."""
    replaced = [view.hand[place] for place in move.replace]
    if not replaced:
        return msg("keeps your whole hand")
    cards = Listed(card.name for card in replaced)
    if view.deck and min(card.cost for card in replaced) > fmean(CATALOG[held.card].cost for held in view.deck):
        return msg("replaces {cards} to look for cheaper cards", cards=cards)
    return msg("replaces {cards} to look for a stronger start", cards=cards)


def for_line(view: View, line: Line, *, is_won: bool) -> str:
    """What the first move of a line does, and what it prepares. `is_won` says that the line wins without luck."""
    if is_won:
        return msg("wins the match") if len(line.moves) == 1 else msg("leads to a win this turn")
    rng = Rng.seeded("reasons")
    trials = [_tried(imagine(view, rng), line.first) for _ in range(_DEALS)]
    if all(trial.after.winners == (1 - view.active,) for trial in trials):
        return msg("loses the match")
    if not line.moves:
        return Listed(_for_ending(view, trials))
    gains, cost = [*_for_pick(view, line.first), *_in_all(trials, effects_of)], _in_all(trials, costs_of)[:1]
    if any(state.winners == (view.active,) for state in line.states):
        return Listed([*gains[:1], *cost, msg("gives you a chance to win this turn")])
    phrases = [*gains[: _MOST_PHRASES - len(cost)], *cost] or [_plainly(view, trials)]
    return Listed([*phrases, *_prospects(view, trials, line, is_brief=len(phrases) < _MOST_PHRASES)])


def _in_all(trials: list[Trial], phrases_of: Callable[[Trial], Iterator[str]]) -> list[str]:
    first, *others = (list(phrases_of(trial)) for trial in trials)
    return [phrase for phrase in first if all(phrase in other for other in others)]


def _tried(state: State, move: Move) -> Trial:
    """What a Secret might do is left to the chance, since it cannot be told."""
    state.sides[1 - state.active].secrets = ()
    after = state.copy()
    facts = [event.fact for event in make_move(after, LIBRARY, after.active, move)]
    dead = frozenset(fact.victim.id for fact in facts if isinstance(fact, Died))
    damage = sum(fact.amount for fact in facts if isinstance(fact, Damaged) and fact.victim.seat != state.active)
    return Trial(state, move, after, dead, damage)


def _for_ending(view: View, trials: list[Trial]) -> Iterator[str]:
    mine = view.sides[view.active]
    if attackers := [each.card for each in (*mine.board, mine.hero) if each.can_attack]:
        yield msg("ends your turn without attacking with {minions}", minions=_names(attackers))
    else:
        yield msg("ends your turn")
    if kept := [card.card for card in view.hand if card.playable]:
        yield msg("keeps {cards} for later", cards=_names(kept))
    elif mine.power.way:
        yield msg("leaves your hero power unused")
    if all(_is_in_peril(trial.before) for trial in trials):
        yield msg("leaves you facing lethal damage")


def _for_pick(view: View, move: Move) -> Iterator[str]:
    if isinstance(move, Pick) and view.pending:
        card = CATALOG[view.pending.options[move.option].card].name
        is_adapting = view.pending.offer is Offer.ADAPT
        yield msg("adapts with {card}", card=card) if is_adapting else msg("chooses {card}", card=card)


def _plainly(view: View, trials: list[Trial]) -> str:
    """For a move with no effect that is both sure and plain to see."""
    move, damage = trials[0].move, trials[0].damage
    if damage and all(trial.damage == damage for trial in trials):
        return msg(
            "deals {count} damage to enemies at random", "deals {count} damage to enemies at random", count=damage
        )
    if isinstance(move, Play):
        return msg("plays {card}", card=view.hand[move.card].name)
    return msg("uses your hero power") if isinstance(move, UsePower) else msg("uses an attack")


def _prospects(view: View, trials: list[Trial], line: Line, *, is_brief: bool) -> Iterator[str]:
    """One thing that the move may do with luck, or that it does for the rest of its line."""
    before, after = trials[0].before, trials[0].after
    spared = [each for each in before.sides[1 - view.active].board if any(each.id not in one.dead for one in trials)]
    at_risk = [each for each in spared if any(each.id in trial.dead for trial in trials)]
    softened = [
        each
        for each in spared
        if all(trial.after.character(each.id) not in (each, None) for trial in trials)
        and not any(state.character(each.id) for state in line.states)
    ]
    if at_risk:
        yield from _chance_kills(trials, at_risk)
    elif softened:
        yield msg("prepares to kill {minions}", minions=_names(each.card for each in softened))
    elif is_brief and (card := _made_playable(view, line)):
        yield msg("lets you play {card}", card=card)
    elif after.pending and not view.pending:
        yield msg("gives you a choice")
    elif all(_is_in_peril(trial.before) and not _is_in_peril(trial.after) for trial in trials):
        yield msg("helps you out of lethal danger")


def _chance_kills(trials: list[Trial], at_risk: list[Character]) -> Iterator[str]:
    """Nothing, if the number of deaths is sure and has been given already."""
    enemies = {each.id for each in trials[0].before.sides[at_risk[0].seat].board}
    deaths, keys = {len(enemies & trial.dead) for trial in trials}, [each.card for each in at_risk]
    if len(deaths) > 1:
        yield msg("may kill {minions}", minions=_names(keys, either=True))
    elif deaths == {1} and len(set(keys)) > 1:
        yield msg("kills {minions} at random", minions=_names(keys, either=True))


def _made_playable(view: View, line: Line) -> str | None:
    """A card that cannot be played now, and that the line plays."""
    hand = list(view.hand)
    for move in line.moves if line.is_sure else line.moves[:2]:
        if isinstance(move, Play) and move.card < len(hand) and not (card := hand.pop(move.card)).playable:
            return card.name
    return None


def _is_in_peril(state: State) -> bool:
    """If the turn ended now. What goes off by then, such as a Doomsayer, has done so."""
    seat, ended = state.active, state.copy()
    act(ended, END_TURN)
    if ended.winners is not None or ended.active == seat:
        return ended.winners == (1 - seat,)
    side, foe = ended.sides[seat], ended.sides[1 - seat]
    return threat(foe, side) >= life(side) and all(secret.card != _ICE_BLOCK for secret in side.secrets)


def _names(keys: Iterable[str], *, either: bool = False) -> str:
    return Listed(dict.fromkeys(CATALOG[key].name for key in keys), either=either, most=_MOST_NAMES)
