"""A seat's chance to win at Hearthstone."""

from collections.abc import Iterable

from rules.coach.judge import SelfPlay, logistic
from rules.coach.network import NetworkJudge
from rules.game import AnyGame, Level, Seat
from rules.hearthstone.coach import features
from rules.hearthstone.coach.self_play import play_on, search_on
from rules.hearthstone.imagining import imagine
from rules.hearthstone.state import State
from rules.hearthstone.view import View
from rules.rng import Rng

_RANDOM_DECKS = {"decks": ("random",)}
_WILD = {"format": ("wild",)}
_EXPERT = (Level.EXPERT,) * 2
"""The level makes no move, and only has the players dealt the strong ready-made decks."""


class HearthstoneJudge(NetworkJudge[View]):
    """Drafted on playouts, which are cheap, and refined on a search that plays much better."""

    package = "rules.hearthstone.coach"
    pieces = features.PIECES
    names = (*features.FIGURES, *(f"card_{slot}" for slot in range(pieces.slots)))
    trace = 0.5
    self_play = (
        SelfPlay(_EXPERT, 34_000, 800, _RANDOM_DECKS, play_on),
        SelfPlay(_EXPERT, 46_000, 800, _RANDOM_DECKS | _WILD, play_on),
        SelfPlay(_EXPERT, 3_000, 200, {}, play_on),
        SelfPlay(_EXPERT, 5_000, 200, _WILD, play_on),
    )

    @property
    def refining(self) -> tuple[SelfPlay, ...]:
        return (
            SelfPlay(_EXPERT, 4_500, 0, _RANDOM_DECKS, self.search_on),
            SelfPlay(_EXPERT, 2_500, 0, _RANDOM_DECKS | _WILD, self.search_on),
            SelfPlay(_EXPERT, 150, 0, {}, self.search_on),
            SelfPlay(_EXPERT, 150, 0, _WILD, self.search_on),
        )

    def search_on(self, state: State, rng: Rng) -> None:
        """Both mulligans, or one turn that this judge leads."""
        search_on(state, rng, self.chance_in)

    def features(self, view: View) -> list[float]:
        assert view.viewer is not None, "a spectator has no chance to win"
        # No feature reads a secret, so any guess will do.
        return features.features(imagine(view, Rng.seeded(0)), [view.viewer])[0]

    def features_in(self, game: AnyGame, state: State, seats: Iterable[Seat]) -> list[list[float]]:
        return features.features(state, seats)

    def chance_in(self, state: State, seat: Seat) -> float:
        """`chance` for a search, which has an imagined state at hand. The match may be over."""
        if state.winners is not None:
            return float(seat in state.winners)
        return logistic(self.log_odds(*features.features(state, [seat])))


JUDGE = HearthstoneJudge()
