"""Rebuilds a full state from a view, with a guess in place of each secret."""

from functools import cache

from msgspec.structs import replace

from rules.hearthstone.cards import LIBRARY
from rules.hearthstone.catalog import Hero
from rules.hearthstone.engine.picks import asking, cause_of
from rules.hearthstone.engine.resolution import Resolution
from rules.hearthstone.language.enchanting import ADAPTATIONS
from rules.hearthstone.sets import CardPool
from rules.hearthstone.state import UNKNOWN_CHOICE, Character, Held, Offer, Pending, Secret, Side, State
from rules.hearthstone.view import PendingView, SideView, View
from rules.rng import Rng

CLASS_CARD_WEIGHT = 4
"""A class has far fewer cards than are neutral, yet they make up about half of a deck."""


def imagine(view: View, rng: Rng) -> State:
    """A state that gives this view."""
    state = State(
        sides=(_side(view, view.sides[0], rng), _side(view, view.sides[1], rng)),
        rng=rng.fork(),
        active=view.active,
        wild=view.wild,
        brawl=view.brawl,
        turn=view.turn,
        last_id=view.last_id,
        actions_left=view.actions_left,
        winners=view.winners,
        card_pool=view.pool,
        unfinished=view.unfinished,
    )
    if view.pending:
        state.pending = _pending(state, view.pending, rng)
    return state


def _side(view: View, seen: SideView, rng: Rng) -> Side:
    if seen.seat == view.viewer:
        hand, deck, mulligan = [card.model for card in view.hand], list(view.deck), view.mulligan
        rng.shuffle(deck)
        starting_deck = view.starting_deck
    else:
        likely = likely_cards(seen.hero_class, view.pool)
        hand, deck = ([rng.choice(likely) for _ in range(size)] for size in (seen.hand_size, seen.deck_size))
        starting_deck = () if view.pool is CardPool.CLASSIC else tuple(sorted(held.card for held in hand + deck))
        has_chosen = not view.turn and not seen.choosing_hand
        mulligan = tuple(place for place in range(seen.hand_size) if rng.below(2)) if has_chosen else None
    return Side(
        hero_class=seen.hero_class,
        hero=replace(seen.hero.model),
        power=seen.power.card,
        deck=deck,
        hand=hand,
        board=[_minion(minion.model, rng) for minion in seen.board],
        mana=replace(seen.mana),
        tally=replace(seen.tally),
        power_used=seen.power.used,
        weapon=seen.weapon and replace(seen.weapon),
        secrets=_secrets(seen, view.pool, rng),
        quest=seen.quest.model if seen.quest else None,
        riders=seen.riders,
        mulligan=mulligan,
        permanents=tuple(each.model for each in seen.permanents),
        starting_deck=starting_deck,
        began_as=seen.began_as,
    )


def _minion(seen: Character, rng: Rng) -> Character:
    return replace(seen, choice=rng.below(2)) if seen.choice == UNKNOWN_CHOICE else replace(seen)


def _secrets(seen: SideView, pool: CardPool, rng: Rng) -> tuple[Secret, ...]:
    secrets: list[Secret] = []
    for hidden in seen.secrets:
        taken = [secret.card for secret in secrets]
        key = hidden.card or rng.choice([key for key in _secrets_of(hidden.hero_class, pool) if key not in taken])
        secrets.append(Secret(hidden.id, key))
    return tuple(secrets)


def _pending(state: State, seen: PendingView, rng: Rng) -> Pending:
    options, earlier = seen.options, seen.earlier
    if not options:
        spare = (
            ADAPTATIONS if seen.offer is Offer.ADAPT else likely_cards(state.sides[state.active].hero_class, state.pool)
        )
        if seen.step:
            cause = cause_of(Resolution(state, LIBRARY), seen.step)
            effect = asking(cause, seen.step)
            for _ in range(seen.round):
                earlier += (rng.choice(effect.options(cause, earlier) or spare),)
            options = tuple(effect.options(cause, earlier))
        options = (*options, *rng.sample(spare, seen.count))[: seen.count]
    return Pending(seen.offer, seen.source, options, seen.minion, seen.subject, seen.source_made, seen.step, earlier)


@cache
def likely_cards(hero_class: Hero, pool: CardPool) -> tuple[Held, ...]:
    """What a deck of this class may hold, each card as often as it is likely."""
    weights = {None: 1, hero_class: CLASS_CARD_WEIGHT}
    return tuple(
        Held(card.key)
        for card in LIBRARY.made_in(pool)
        if card.printed.suits(hero_class)
        for _ in range(weights.get(card.printed.hero, 0))
    )


@cache
def _secrets_of(hero_class: Hero, pool: CardPool) -> tuple[str, ...]:
    return tuple(card.key for card in LIBRARY.made_in(pool) if card.is_secret and card.printed.hero is hero_class)
