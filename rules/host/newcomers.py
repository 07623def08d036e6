"""Who is new to a game."""

from collections.abc import Iterable

from rules.host import house
from rules.host.match import Player
from rules.host.store import Store


async def note_newcomers(store: Store, game_key: str, players: Iterable[Player]) -> None:
    """Note how much these have played the game: each on sitting down, and all again at the deal."""
    for player in players:
        if player.user is not None:
            player.played = await store.played(player.user, game_key, house.FIRST_MATCHES)
