"""Hearthstone behind the game protocol."""

from datetime import date

from rules.game import Event, Game, Kit, Level, Outcome, Seat, Setup
from rules.hearthstone import computer, imagining, menus, table, viewing
from rules.hearthstone.cards import LIBRARY
from rules.hearthstone.engine import legal
from rules.hearthstone.engine.opening import deal_hands, new_side
from rules.hearthstone.engine.referee import make_move
from rules.hearthstone.engine.resolution import Resolution
from rules.hearthstone.facts import Fact
from rules.hearthstone.i18n import msg
from rules.hearthstone.moves import Move
from rules.hearthstone.sets import CardPool, pool_at
from rules.hearthstone.state import State
from rules.hearthstone.view import View
from rules.menu import Menu
from rules.options import Options
from rules.rng import Rng


class Hearthstone(Game[State, View, Move, Fact]):
    """The Classic set as it was in 2014, and every later one through Knights of the Frozen Throne."""

    key = "hearthstone"
    title = "Hearthstone"
    blurb = msg("Duel with a hero and a deck of 30 minions, spells and weapons.")
    version = 2
    seat_counts = range(2, 3)
    options = (table.FORMAT, table.CARD_POOL, table.RIVAL, table.DECKS)
    has_master = True
    kit_name = msg("deck", context="what a player brings")
    state_type = State
    move_type = Move
    fact_type = Fact

    def check(self, options: Options, seats: int) -> None:
        """All of the options go together."""

    def explain(self, options: Options, seats: int, today: date) -> str:
        return table.explain(options, today)

    def kits(self, options: Options, today: date) -> tuple[Kit, ...]:
        return table.kits(options, today)

    def check_kit(self, options: Options, today: date, kit: Kit) -> None:
        table.deck_in(kit, options)

    def start(self, setup: Setup) -> tuple[State, list[Event[Fact]]]:
        rng, options = setup.rng.copy(), setup.options
        first, second = (table.deck_for(entrant, options, setup.today, rng) for entrant in setup.entrants)
        state = State(
            (new_side(0, first.hero, first.cards), new_side(1, second.hero, second.cards)),
            rng,
            active=rng.below(2),
            wild=pool_at(options) is CardPool.WILD,
            card_pool=pool_at(options),
            brawl=table.brawl_at(options, setup.today),
        )
        play = Resolution(state, LIBRARY)
        deal_hands(play)
        return state, play.events

    def copy(self, state: State) -> State:
        return state.copy()

    def turn(self, state: State) -> int:
        return state.turn

    def waiting_on(self, state: State) -> tuple[Seat, ...]:
        return legal.waiting_on(state)

    def legal_moves(self, state: State, seat: Seat) -> list[Move]:
        return legal.legal_moves(state, LIBRARY.cards_at(state), seat)

    def random_move(self, state: State, seat: Seat, rng: Rng) -> Move:
        return legal.random_move(state, LIBRARY.cards_at(state), seat, rng)

    def play(self, state: State, seat: Seat, move: Move) -> list[Event[Fact]]:
        return make_move(state, LIBRARY, seat, move)

    def outcome(self, state: State) -> Outcome | None:
        if state.winners is None:
            return None
        return Outcome(state.winners, tuple(1 + (1 - seat in state.winners) for seat in (0, 1)))

    def view(self, state: State, viewer: Seat | None) -> View:
        return viewing.view_of(state, viewer)

    def menu(self, view: View) -> Menu[Move] | None:
        return menus.menu(view)

    def imagine(self, view: View, rng: Rng) -> State:
        return imagining.imagine(view, rng)

    def think(self, view: View, level: Level, rng: Rng) -> Move:
        if level is Level.MASTER:
            from rules.hearthstone.coach import master  # Only this needs NumPy.

            return master.think(view, rng)
        return computer.think(view, level, rng)
