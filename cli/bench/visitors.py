"""People on the stand-in who type a command, and then click at random on what they are shown."""

import asyncio
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count, cycle
from time import perf_counter

from cli.bench.players import PATIENCE, Times
from cli.bench.stand_in import Message, StandIn
from cogs import replay, routes
from cogs.learning import routes as lesson
from cogs.puzzles import routes as puzzle
from cogs.reviews import routes as review
from rules.games import GAMES
from rules.lessons import LESSONS
from rules.plugins import PLUGINS

CLICKS = 8
_FIRST_NEWCOMER = 10**9
_PLAYING = (routes.CHOOSE.name, routes.CHOOSE_MANY.name, routes.HINT.name)
_LEARNING = (*_PLAYING, lesson.NEXT.name, lesson.SHOW_ME.name)
_SOLVING = (puzzle.CHOOSE.name, puzzle.CHOOSE_MANY.name, puzzle.TRY_AGAIN.name)


@dataclass(frozen=True, slots=True)
class Visit:
    """A command, and the names of the routes that are clicked after it."""

    command: str
    options: Mapping[str, str] = field(default_factory=dict)
    routes: tuple[str, ...] = ()
    pause: float = 1.0
    """Seconds between a screen and the next click."""

    @property
    def name(self) -> str:
        return "review" if self is REVIEW else self.command


REPLAY = Visit("replay", routes=(replay.FRAME.name,))
REVIEW = Visit("replay", routes=(review.OPEN.name, review.SUMMARY.name, review.MISTAKE.name), pause=4.0)
VISITS = (
    *(
        visit
        for game, level in zip(GAMES, cycle(("expert", "basic")))
        for visit in (
            Visit("practice", {"against": "random", "level": level}, _PLAYING),
            REPLAY,
            Visit("rules", {"game": game}, (routes.TURN_PAGE.name,)),
            REVIEW,
            *[Visit("seek", {"game": game}, _PLAYING)] * 2,
        )
    ),
    *(Visit("learn", {"game": game}, _LEARNING) for game in GAMES if game in LESSONS),
    *(Visit("puzzle", {"game": game}, _SOLVING) for game in GAMES if game in PLUGINS and PLUGINS[game].puzzles),
    Visit("collection"),
    Visit("matches"),
)


class Visitors:
    """Each is a user whom the bot has never seen, so that whatever it kept for a user would add up."""

    def __init__(self, stand_in: StandIn) -> None:
        self.answers = Counter[str]()
        """By the name of the visit."""
        self._stand_in = stand_in
        self._visits, self._newcomers, self._random = cycle(VISITS), count(_FIRST_NEWCOMER), random.Random(0)

    async def visit(self, times: Times, finished: list[int]) -> None:
        """Only a replay or a review is for one of the users who have `finished` a match."""
        visit = next(self._visits)
        user = self._random.choice(finished) if visit.command == "replay" and finished else next(self._newcomers)
        asked = self._stand_in.command(user, visit.command, visit.options, in_server=visit.command == "seek")
        for left in reversed(range(CLICKS + 1)):
            began = perf_counter()
            try:
                screen = await asyncio.wait_for(asked, PATIENCE)
            except TimeoutError:
                times.given_up += 1
                return
            times.screens.append(perf_counter() - began)
            self.answers[visit.name] += 1
            await asyncio.sleep(visit.pause)
            if not (left and (controls := self._controls(screen, visit))):
                return
            asked = self._stand_in.click(screen, *self._random.choice(controls))

    def _controls(self, screen: Message, visit: Visit) -> list[tuple[str, list[str] | None]]:
        def is_wanted(custom_id: str) -> bool:
            return custom_id.partition(":")[0] in visit.routes

        found: list[tuple[str, list[str] | None]] = []
        for part in (part for part in screen.parts() if "custom_id" in part and not part.get("disabled")):
            custom_id, values = part["custom_id"], [option["value"] for option in part.get("options", ())]
            if is_wanted(custom_id):
                found.append((custom_id, self._random.sample(values, part["max_values"]) if values else None))
            elif links := [*filter(is_wanted, values)]:
                found.append((custom_id, [self._random.choice(links)]))
        return found
