"""What a player would otherwise look up: the cards just played, what all on the table does, and what is left to draw.

It names no place on the board and shows no wounds, so that most moves leave it as it was.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.hearthstone.colours import CLASS_COLOURS
from render.hearthstone.gems import mana_gem
from render.hearthstone.heroes import DISC, framed
from render.hearthstone.i18n import tr
from render.hearthstone.lettering import Passages, depth, flush_stencil, passages
from render.hearthstone.tiles import printed_tile, put_label, row_heights, tile_rows
from render.hearthstone.wording import Table, counters, deck_counts, just_played, name_of, stats, texts_in_play
from render.kit.cache import assembly, sprite
from render.kit.compose import TALLEST, WIDTH, daub, put
from render.kit.fonts import CAPTION, SMALL
from render.kit.furniture import badge
from render.kit.palette import DUSK, EDGE, GOLD, MUTED, NIGHT, PANEL, PAPER
from render.kit.text import label, measure, write
from rules.game import Seat
from rules.hearthstone.boosts import Boost, text_with
from rules.hearthstone.catalog import CATALOG, POWERS
from rules.words import reader, reading

_EDGE = 14
_HEADING = 36
_LINE = 38
_TEXT_LEFT = 92
_TEXT_WIDTH = WIDTH - _TEXT_LEFT - _EDGE
_DECK_LINE = 32
_MOST_TILES = 4
_BREATHING_ROOM = 150
"""A turn's pictures are not brought this near to their limit for the sake of an illustration."""
_CLASS_POWERS = frozenset(power.key for power in POWERS.values())


class _Note(NamedTuple):
    seat: Seat
    title: str
    key: str
    boost: Boost = Boost()


def strips(scene: Table, room: int, wanted: int) -> list[Image.Image]:
    """Opaque strips, at most `room` high together, and within `wanted` if that can be done without loss of a note.

    What gives way is first the classes' own powers, then the deck, and last the notes on the viewer's own side.
    """
    played = just_played(scene)
    notes = [_Note(seat, name_of(key), key, boost) for seat, key, boost in texts_in_play(scene)]
    notes = [note for note in notes if (note.seat, note.key) not in played]
    rest = _standing(scene, notes, headed=bool(played))
    news = _news(played, min(room, wanted - _BREATHING_ROOM) - _height(rest))
    if _height([*news, *rest]) > wanted:
        unusual = [note for note in notes if note.key not in _CLASS_POWERS or any(note.boost)]
        rest = _standing(scene, unusual, headed=bool(played)) or rest
    pieces = [*news, *rest]
    if scene.view.deck and 0 < _height(pieces[:-1]) <= wanted < _height(pieces):
        del pieces[-1]
    return [*_within(pieces, room)]


def _height(pieces: Sequence[Image.Image]) -> int:
    return sum(piece.height for piece in pieces)


def _news(played: Sequence[tuple[Seat, str]], spare: int) -> list[Image.Image]:
    """The cards just played: pictured if there is room to `spare`, and otherwise a line for each."""
    if not played:
        return []
    title, tiles = heading(tr("Just played")), [printed_tile(key) for _, key in played]
    if len(tiles) > _MOST_TILES or title.height + sum(row_heights(tiles, TALLEST)) + 8 > spare:
        return [title, *(_line(_Note(seat, _priced(key), key)) for seat, key in played)]
    strip, corners = tile_rows(tiles, TALLEST)
    for (seat, _), corner in zip(played, corners, strict=True):
        put_label(strip, badge(seat, 36), corner)
    return [title, strip]


def _standing(scene: Table, notes: Sequence[_Note], *, headed: bool) -> list[Image.Image]:
    grown = [_lettered_line(side.seat, title, key, ()) for side in scene.view.sides for key, title in counters(side)]
    lines = [*grown, *map(_line, notes)]
    return [*([heading(tr("In play"))] if headed and lines else ()), *lines, *_deck(scene)]


@sprite
def heading(title: str) -> Image.Image:
    """A low opaque strip that opens a part of a picture."""
    strip = Image.new("RGB", (WIDTH, _HEADING), DUSK)
    write(strip, title, (_EDGE, _HEADING / 2), CAPTION, GOLD)
    return strip


def _within(pieces: Sequence[Image.Image], room: int) -> Iterator[Image.Image]:
    for place, piece in enumerate(pieces):
        # A heading is not left with nothing beneath it.
        following = pieces[place + 1].height if piece.height == _HEADING else 0
        if piece.height + following > room:
            return
        room -= piece.height
        yield piece


def _priced(key: str) -> str:
    card = CATALOG[key]
    return f"{card.name} ({card.cost}){stats(key, card.attack, card.health)}"


def _line(note: _Note) -> Image.Image:
    return _lettered_line(note.seat, note.title, note.key, _words(note.key, note.boost, reader()))


@lru_cache(maxsize=1024)
def _words(key: str, boost: Boost, language: str) -> Passages:
    with reading(language):
        return passages(text_with(key, boost))


@assembly
def _lettered_line(seat: Seat, title: str, key: str, words: Passages) -> Image.Image:
    indent = measure(title, CAPTION) + 14
    height = depth(words, _TEXT_WIDTH, SMALL.size, indent)
    strip = Image.new("RGB", (WIDTH, max(_LINE, height + 9)), NIGHT)
    put(strip, badge(seat, 34), (_EDGE - 4, _LINE / 2), "lm")
    put(strip, framed(key, 40, DISC, CLASS_COLOURS[CATALOG[key].hero]), (_EDGE + 32, _LINE / 2), "lm")
    write(strip, title, (_TEXT_LEFT, _LINE / 2), CAPTION, GOLD)
    if words:
        text = flush_stencil(words, _TEXT_WIDTH, height, SMALL.size, indent)
        daub(strip, PAPER, text, (_TEXT_LEFT, strip.height / 2), "lm")
    return strip


def _deck(scene: Table) -> list[Image.Image]:
    counts = deck_counts(scene.view)
    return [_deck_list(tr("Your deck"), tuple(counts.items()))] if counts else []


@assembly
def _deck_list(title: str, counts: tuple[tuple[str, int], ...]) -> Image.Image:
    """The names run on like a paragraph, and a crystal opens each cost."""
    spots, x, row, last = [], _EDGE + measure(title, CAPTION) + 12, 0, None
    for key, copies in counts:
        cost, words = CATALOG[key].cost, name_of(key) + (f" ×{copies}" if copies > 1 else "")
        lead = 38 * (cost != last)
        if x + lead + measure(words, SMALL) > WIDTH - _EDGE:
            x, row = _EDGE, row + 1
        spots.append((cost if lead else None, words, x + lead, 22 + row * _DECK_LINE))
        x, last = x + lead + measure(words, SMALL) + 16, cost
    strip = Image.new("RGB", (WIDTH, (row + 1) * _DECK_LINE + 14), PANEL)
    strip.paste(EDGE, (0, 0, WIDTH, 2))
    write(strip, title, (_EDGE, 22), CAPTION, GOLD)
    for opens, words, x, y in spots:
        if opens is not None:
            put(strip, mana_gem(opens, 35), (x - 2, y), "rm")
        elif x > _EDGE:
            put(strip, label("·", SMALL, MUTED), (x - 7, y), "mm")
        put(strip, label(words, SMALL), (x, y), "lm")
    return strip
