"""A card lying on its side: its picture and numbers at the left, and its name over its text at the right.

Two tiles lie side by side, so a full hand is five rows whose text is as large as any on the screen.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.hearthstone.art import illustration
from render.hearthstone.colours import CLASS_COLOURS, PARCHMENT, SEPIA
from render.hearthstone.gems import attack_gem, compared, health_gem, mana_gem, shield_gem
from render.hearthstone.lettering import Passages, depth, fitting, flush_stencil, passages
from render.hearthstone.wording import has_cost
from render.kit.cache import assembly, sprite
from render.kit.canvas import Canvas
from render.kit.compose import WIDTH, daub, put
from render.kit.fonts import SMALL
from render.kit.furniture import GILT
from render.kit.palette import INK, NIGHT, PAPER, WHITE, Colour, darken, mix
from render.kit.shapes import Point, box
from render.kit.text import measure, write
from rules.hearthstone.boosts import Boost, text_with
from rules.hearthstone.catalog import CATALOG, Hero, Kind
from rules.hearthstone.terms import term
from rules.words import reader, reading, say

TILE_WIDTH = 546
ART_WIDTH = 130
RIBBON_HEIGHT = 40
_LOWEST = 108
_TEXT_LEFT = ART_WIDTH + 12
_TEXT_WIDTH = TILE_WIDTH - _TEXT_LEFT - 12
_FOOT = 10
_LABEL_ROOM = 78
"""What the ribbon leaves free at its right end, for a number or a seat's badge."""
_GEM = 50


class Tile(NamedTuple):
    """All that decides how a card looks. `light` is the colour of its rim, if it is singled out."""

    key: str
    cost: int
    attack: int
    health: int
    boost: Boost = Boost()
    light: Colour | None = None
    costs_health: bool = False


def printed_tile(key: str) -> Tile:
    """A card as printed."""
    card = CATALOG[key]
    return Tile(key, card.cost, card.attack, card.health)


def tile_image(tile: Tile, height: int, *, spare: int = 0) -> Image.Image:
    """A shared opaque sprite, whose text keeps clear of the lowest `spare` pixels."""
    return _lettered(tile, height, spare, *_lettering(tile.key, tile.boost, reader()))


def row_heights(tiles: Sequence[Tile], room: int) -> list[int]:
    """How high each pair of tiles is: as its text needs, but for the highest if all would not fit in `room`."""
    needs = [_needed(tile) for tile in tiles]
    heights = [max(needs[first : first + 2]) for first in range(0, len(needs), 2)]
    while sum(heights) > room:
        heights[heights.index(max(heights))] -= 4
    return heights


def tile_rows(tiles: Sequence[Tile], room: int, title: Image.Image | None = None) -> tuple[Image.Image, list[Point]]:
    """A new opaque strip of tiles in pairs under any `title`, at most `room` high, and each tile's top left corner."""
    top = title.height if title else 0
    heights = row_heights(tiles, room - top - 8)
    strip, corners = Image.new("RGB", (WIDTH, top + sum(heights) + 8), NIGHT), list[Point]()
    if title:
        put(strip, title, (0, 0))
    for place, tile in enumerate(tiles):
        row, column = divmod(place, 2)
        corners.append((WIDTH // 2 + (column - 1) * TILE_WIDTH, top + 4 + sum(heights[:row])))
        put(strip, tile_image(tile, heights[row]), corners[-1])
    return strip, corners


def put_label(picture: Image.Image, label: Image.Image, corner: Point) -> None:
    """Pin a small sprite to the ribbon of the tile at `corner`."""
    put(picture, label, (corner[0] + TILE_WIDTH - 6, corner[1] + RIBBON_HEIGHT / 2 + 3), "rm")


def _needed(tile: Tile) -> int:
    words, _ = _lettering(tile.key, tile.boost, reader())
    return max(_LOWEST, RIBBON_HEIGHT + depth(words, _TEXT_WIDTH, SMALL.size) + _FOOT)


@lru_cache(maxsize=1024)
def _lettering(key: str, boost: Boost, language: str) -> tuple[Passages, str]:
    """A card's text and its tribe, which follows the text where the name leaves it no room."""
    card = CATALOG[key]
    with reading(language):
        words, tribe = passages(text_with(key, boost)), say(term(card.tribe)) if card.tribe else ""
    if tribe and measure(f"{card.name}   {tribe}", SMALL._replace(weight="Bold")) > _TEXT_WIDTH - _LABEL_ROOM:
        return (*words, ((f"({tribe})", "Semibold"),)), ""
    return words, tribe


@assembly
def _lettered(tile: Tile, height: int, spare: int, words: Passages, tribe: str) -> Image.Image:
    card, middle = CATALOG[tile.key], RIBBON_HEIGHT / 2 + 3
    image = _frame(card.hero, height, tile.light).copy()
    put(image, _art(tile.key, height), (8, 7))
    style = fitting(card.name, 30, _TEXT_WIDTH - _LABEL_ROOM + 12, "Bold")
    taken = write(image, card.name, (_TEXT_LEFT - 1, middle), style, WHITE)
    if tribe:
        write(image, tribe, (_TEXT_LEFT + taken + 10, middle), SMALL, mix(PAPER, CLASS_COLOURS[card.hero], 0.35))
    room = height - RIBBON_HEIGHT - _FOOT - spare
    if words:
        text = flush_stencil(words, _TEXT_WIDTH, room, SMALL.size)
        daub(image, SEPIA, text, (_TEXT_LEFT, RIBBON_HEIGHT + 4 + room / 2), "lm")
    if has_cost(card):
        price = health_gem if tile.costs_health else mana_gem
        put(image, price(tile.cost, _GEM + 2, compared(card.cost, tile.cost)), (-1, 0))
    if card.armor:
        put(image, shield_gem(card.armor, _GEM), (ART_WIDTH + 8, height - 1), "rb")
    elif card.kind in (Kind.MINION, Kind.WEAPON):
        gem = shield_gem if card.kind is Kind.WEAPON else health_gem
        put(image, attack_gem(tile.attack, _GEM, compared(tile.attack, card.attack)), (1, height - 1), "lb")
        put(image, gem(tile.health, _GEM, compared(tile.health, card.health)), (ART_WIDTH + 8, height - 1), "rb")
    return image


@assembly
def _art(key: str, height: int) -> Image.Image:
    """Kept decoded, since a tile is made again whenever its card becomes playable or ceases to be."""
    return illustration(key, ART_WIDTH - 8, height - 14, keep=100)


@sprite
def _frame(hero: Hero | None, height: int, light: Colour | None) -> Image.Image:
    canvas, body = Canvas(TILE_WIDTH, height, ground=NIGHT), box(7, 6, TILE_WIDTH - 14, height - 12, 7)
    canvas.fill(body, INK, outline=light or darken(PARCHMENT, 0.55), width=4 if light else 2)
    with canvas.clipped(body):
        canvas.fill(box(ART_WIDTH + 2, 0, TILE_WIDTH, height), PARCHMENT)
        canvas.fill(box(ART_WIDTH + 2, 0, TILE_WIDTH, RIBBON_HEIGHT), darken(CLASS_COLOURS[hero], 0.5))
        canvas.fill(box(ART_WIDTH + 2, RIBBON_HEIGHT, TILE_WIDTH, 2), GILT)
    return canvas.finish()
