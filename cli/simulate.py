"""`turnkeeper simulate`: computers play each other."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import perf_counter
from typing import Any

from cli.simulation import TODAY, Effort, Score, Series, Tally
from cli.text_file import text_of
from rules.game import AnyGame, Entrant, Kit, Level
from rules.games import GAMES
from rules.options import Options
from rules.plugins import FAULTS
from rules.refusal import Refusal
from rules.words import ENGLISH, LANGUAGES, reading

MOST_MATCHES = 10_000_000
MOST_JOBS = 256


def configure(parser: ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("game", type=_sound, choices=GAMES)
    add("--matches", type=_up_to(MOST_MATCHES), default=100, metavar="N", help="how many to play (default: 100)")
    add("--players", default="random,random", metavar="LEVEL,...", help=f"one for each seat, of: {', '.join(Level)}")
    add("--seed", type=_encodable, default="0", help="the same seed gives the same matches (default: 0)")
    add("--jobs", type=job_count, default=1, metavar="N", help="processes to play in (default: 1)")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="a table option; may be repeated")
    add("--decks", nargs="+", type=Path, default=[], metavar="FILE", help="one for each player, or one for all")
    add("--pictures", type=Path, metavar="DIR", help="save the first match's pictures here")
    add("--language", type=str.lower, choices=LANGUAGES, default=ENGLISH, help="of the pictures (default: en)")
    add("--json", action="store_true", help="print one JSON object")


def run(arguments: Namespace) -> None:
    """Play the matches and print the score."""
    game = GAMES[arguments.game]
    levels = _levels(game, arguments.players)
    options = _options(game, arguments.option, deal_decks=not arguments.decks)
    game.check(options, len(levels))
    kits = _kits(game, options, arguments.decks, len(levels))
    series = Series(game.key, tuple(map(Entrant, levels, kits)), options, arguments.seed)
    if arguments.pictures:
        from cli.album import save_match  # Only this needs Pillow and the fonts.

        if game.key in FAULTS:
            raise Refusal(FAULTS[game.key])
        with reading(arguments.language):
            save_match(series, arguments.pictures)
    began = perf_counter()
    tally = Tally([Score() for _ in levels])
    matches = _matches(series, arguments.matches, arguments.jobs)
    for match in _counted(matches, arguments.matches) if sys.stderr.isatty() else matches:
        tally.merge(match)
    seconds = perf_counter() - began
    print(json.dumps(_figures(levels, tally, seconds)) if arguments.json else _table(game, levels, tally, seconds))


def _matches(series: Series, count: int, jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(series.play, range(count))
        return
    with ProcessPoolExecutor(min(jobs, count)) as pool:
        yield from pool.map(series.play, range(count), chunksize=max(1, count // (jobs * 16)))


def _counted(matches: Iterator[Tally], count: int) -> Iterator[Tally]:
    """Experts take minutes, so a terminal is shown how far they are. The line is wiped at the end."""
    line = ""
    try:
        for done, match in enumerate(matches, 1):
            if (latest := f"{done * 100 // count}% played") != line:
                line = latest
                print(line, end="\r", file=sys.stderr, flush=True)
            yield match
    finally:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)


def _sound(game: str) -> str:
    if fault := FAULTS.get(game.lower()):
        raise ArgumentTypeError(fault)
    return game.lower()


def job_count(text: str) -> int:
    """The type of `--jobs`."""
    return _up_to(MOST_JOBS)(text)


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.strip().isdecimal() and 1 <= int(text) <= most):
            raise ArgumentTypeError(f"needs a whole number from 1 to {most:,}")
        return int(text)

    return number


def _encodable(text: str) -> str:
    """A shell may pass bytes that are not UTF-8, and they make as good a seed as any."""
    return text.encode(errors="backslashreplace").decode()


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()


def _levels(game: AnyGame, players: str) -> list[Level]:
    names = _words(players)
    for name in names:
        if name not in game.levels:
            lack = f"{game.title} has no" if name in [*Level] else "There is no"
            raise Refusal(f"{lack} computer player {name!r}. Choose from: {', '.join(game.levels)}.")
    if len(names) not in game.seat_counts:
        least, most = game.seat_counts[0], game.seat_counts[-1]
        counts = str(least) if least == most else f"{least} to {most}"
        raise Refusal(f"{game.title} is for {counts} players, and --players names {len(names)}.")
    return [Level(name) for name in names]


def _options(game: AnyGame, settings: Sequence[str], deal_decks: bool) -> Options:
    known = {option.key: option for option in game.options}
    options: dict[str, tuple[str, ...]] = {}
    if deal_decks and "decks" in known and any(value.key == "random" for value in known["decks"].values):
        options["decks"] = ("random",)
    for setting in settings:
        key, equals, values = setting.partition("=")
        option = known.get(key.strip().lower())
        if option is None or not equals:
            raise Refusal(f"--option takes KEY=VALUE, not {setting!r}. {game.title} has: {', '.join(known) or 'none'}.")
        spelling = {value.key.lower(): value.key for value in option.values}
        options[option.key] = option.checked([spelling.get(word, word) for word in _words(values)])
    return options


def _kits(game: AnyGame, options: Options, files: Sequence[Path], players: int) -> list[Kit | None]:
    if not files:
        return [None] * players
    if game.kit_name is None:
        raise Refusal(f"Players bring no decks to {game.title}, so leave out --decks.")
    if len(files) not in (1, players):
        raise Refusal(f"--decks takes one file for all players or one for each of the {players}, not {len(files)}.")
    kits: list[Kit | None] = []
    for file in files:
        kit = Kit(file.stem, text_of(file))
        try:
            game.check_kit(options, TODAY, kit)
        except Refusal as refusal:
            raise Refusal(f"{file}: {refusal}") from None
        kits.append(kit)
    return kits * (players // len(kits))


def _figures(levels: Sequence[Level], tally: Tally, seconds: float) -> dict[str, Any]:
    def effort(spent: Effort) -> dict[str, float] | None:
        """Random players are not timed."""
        return {"mean": round(spent.mean, 6), "longest": round(spent.longest, 6)} if spent.count else None

    return {
        "matches": tally.matches,
        "players": levels,
        "wins": [score.wins for score in tally.scores],
        "draws": tally.draws,
        "turns": tally.turns,
        "moves": tally.moves,
        "seconds": round(seconds, 6),
        "thinking": [{"move": effort(score.per_move), "turn": effort(score.per_turn)} for score in tally.scores],
    }


def _table(game: AnyGame, levels: Sequence[Level], tally: Tally, seconds: float) -> str:
    def effort(spent: Effort) -> str:
        return f"{spent.mean * 1000:,.1f} / {spent.longest * 1000:,.1f}" if spent.count else "-"

    lines = [
        f"{game.title}: {tally.matches:,} played, {tally.draws:,} drawn, "
        f"{tally.turns:,} turns and {tally.moves:,} moves in {seconds:.2f} s",
        f"{'player':<8}{'wins':>8}{'share':>8}{'ms a move':>20}{'ms a turn':>20}  (CPU, mean / longest)",
    ]
    for level, score in zip(levels, tally.scores, strict=True):
        share = score.wins / tally.matches
        lines.append(f"{level:<8}{score.wins:>8,}{share:>8.1%}{effort(score.per_move):>20}{effort(score.per_turn):>20}")
    return "\n".join(lines)
