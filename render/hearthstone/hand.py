"""Cards laid out to be read: the viewer's hand, their opening hand, and the options of a pick."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image

from render.hearthstone.card import BODY, altered_face, face, height_of
from render.hearthstone.changes import gather
from render.hearthstone.colours import READY
from render.hearthstone.i18n import tr as own_tr
from render.hearthstone.marks import mark_badge
from render.hearthstone.notes import heading
from render.hearthstone.scenery import SHELF_HEIGHT, rack
from render.hearthstone.tiles import ART_WIDTH, Tile, printed_tile, put_label, tile_rows
from render.hearthstone.wording import Table, asked, name_of
from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.compose import TALLEST, WIDTH, put, put_row, stack
from render.kit.fonts import SMALL, Style
from render.kit.furniture import banner, pill
from render.kit.palette import BAD, DUSK, GOLD, INK, MUTED, PAPER, Colour
from render.kit.shapes import box, polygon
from render.kit.text import label, write
from rules.hearthstone.boosts import boost_of, text_with
from rules.hearthstone.cards import card_text
from rules.hearthstone.catalog import Printed
from rules.hearthstone.i18n import tr
from rules.hearthstone.view import HandCard, PendingView, SideView, View

_IN_HAND = 262
"""The least width at which an upright card can be read on a phone."""
_HEADROOM = 14
_NUMBER = Style(32, "Black")
_NEW = Style(24, "Black")


class Slot(NamedTuple):
    """A card's face, the light behind it, and the pills beneath it."""

    face: Image.Image
    light: Colour | None = None
    pills: Sequence[Image.Image] = ()
    new: bool = False


def width_for(cards: int) -> int:
    """How wide each card is when so many are laid out."""
    return 320 if cards <= 3 else _IN_HAND


def hand(scene: Table) -> Image.Image:
    """Cards are numbered as on the buttons. Those that can be played now are lit, and have an arrow."""
    view = scene.view
    if not view.hand:
        return heading(tr("Your hand is empty")).copy()
    side = next(side for side in view.sides if side.seat == scene.viewer)
    fresh = _fresh_places(view.hand, gather(scene.recent, scene.viewer).drawn)
    tiles = [_tile(card, side) for card in view.hand]
    title = heading(tr("Your hand"))
    picture, corners = tile_rows(tiles, TALLEST, title)
    for place, (tile, (x, y)) in enumerate(zip(tiles, corners, strict=True)):
        put_label(picture, _tab(place + 1, playable=bool(tile.light)), (x, y))
        if place in fresh:
            put(picture, pill(tr("NEW", context="a card"), GOLD, style=_NEW), (x + ART_WIDTH + 8, y + 3), "rt")
        if text_with(tile.key, tile.boost) != card_text(tile.key):
            put(picture, mark_badge("Spell Damage", 40), (x + ART_WIDTH - 18, y + 80), "mm")
    if any(card.playable for card in view.hand):
        key = _tab(None, playable=True), label(own_tr("can be played"), SMALL, MUTED)
        put_row(picture, key, (WIDTH - 12, title.height / 2), "rm", gap=6)
    return picture


def opening_hand(view: View) -> Image.Image:
    """The cards to keep or replace, with those chosen marked."""
    slots = []
    for place, card in enumerate(view.hand):
        going = place in (view.mulligan or ())
        caption = pill(tr("{number} · Replace", number=place + 1), BAD, INK, _NUMBER) if going else _number(place)
        slots.append(Slot(_face(card, width_for(len(view.hand))), BAD if going else None, [caption]))
    detail = tr("Choose any to replace") if view.mulligan is None else tr("Waiting for your opponent")
    return spread(banner(tr("Your opening hand"), detail), slots)


def options(pending: PendingView) -> Image.Image:
    """What Discover, Adapt or Tracking offers."""
    title = heading(f"{asked(pending)} · {name_of(pending.source)}")
    if len(pending.options) > WIDTH // _IN_HAND:
        tiles = [printed_tile(held.card) for held in pending.options]
        return tile_rows(tiles, TALLEST, title)[0]
    picture = spread(title, [Slot(face(held.card, _IN_HAND), GOLD) for held in pending.options])
    return picture.crop((0, 0, WIDTH, picture.height - SHELF_HEIGHT + 4))


def spread(heading: Image.Image, slots: Sequence[Slot], notes: Sequence[Image.Image] = ()) -> Image.Image:
    """A new picture of cards of one size in centred rows, between a heading and some opaque notes."""
    width = slots[0].face.width if slots else _IN_HAND
    across, shelf = WIDTH // width, _rack(width)
    pitch = min(WIDTH // across, width + 24)
    rows = [slots[first : first + across] for first in range(0, len(slots), across)]
    picture = stack([heading, *[shelf] * len(rows), *notes])
    for top, row in zip(count(heading.height, shelf.height), rows, strict=False):
        for column, slot in enumerate(row):
            x = WIDTH // 2 + (column - (len(row) - 1) / 2) * pitch
            if slot.light:
                put(picture, _light(width, pitch, slot.light), (x, top), "mt")
            put(picture, slot.face, (x, top + _HEADROOM), "mt")
            if slot.new:  # beside "Playable" it would reach into the next card's room
                put(picture, pill(tr("NEW", context="a card"), GOLD), (x + width / 2, top + _HEADROOM), "rt")
            put_row(picture, slot.pills, (x, top + shelf.height - SHELF_HEIGHT / 2 + 1), "mm")
    return picture


def rehearse(card: Printed) -> Image.Image:
    """A card as a hand shows it."""
    return tile_rows([printed_tile(card.key)], TALLEST)[0]


def _tile(card: HandCard, side: SideView) -> Tile:
    light = READY if card.playable else None
    return Tile(card.card, card.cost, card.attack, card.health, boost_of(card.card, side), light, card.costs_health)


def _face(card: HandCard, width: int) -> Image.Image:
    return altered_face(card.card, width, card.cost, card.attack, card.health)


def _number(place: int) -> Image.Image:
    return pill(str(place + 1), DUSK, PAPER, _NUMBER)


@sprite
def _tab(number: int | None, *, playable: bool) -> Image.Image:
    width = 34 * playable + (0 if number is None else 22 + 16 * len(str(number)) - 10 * playable)
    canvas = Canvas(width + 4, 36)
    canvas.fill(box(2, 2, width, 32, 10), READY if playable else DUSK, outline=INK, width=1.5)
    if playable:
        canvas.fill(polygon((12, 9), (28, 18), (12, 27)), INK)
    image = canvas.finish()
    if number is not None:
        write(image, str(number), (width - 7, 18), _NUMBER, INK if playable else PAPER, anchor="rm")
    return image


def _fresh_places(cards: Sequence[HandCard], drawn: Sequence[str]) -> set[int]:
    """New cards join a hand at its end, so of two copies the later is the new one."""
    unplaced, places = Counter(drawn), set()
    for place in reversed(range(len(cards))):
        if unplaced[cards[place].card]:
            unplaced[cards[place].card] -= 1
            places.add(place)
    return places


def _rack(width: int) -> Image.Image:
    return rack(_HEADROOM + height_of(width) + SHELF_HEIGHT)


@sprite
def _light(width: int, pitch: int, colour: Colour) -> Image.Image:
    """Opaque, since so large a sprite with alpha would be slow to paste."""
    unit, height = width / 100, _rack(width).height
    canvas = Canvas(pitch, height)
    canvas.glow(BODY.scaled(unit).moved((pitch - width) / 2, _HEADROOM), colour, 1.2 * unit, spread=3.2 * unit)
    image = _rack(width).crop((0, 0, pitch, height))
    put(image, canvas.finish(), (0, 0))
    return image
