"""Portraits: an illustration cut to a shape and framed."""

from PIL import Image

from render.hearthstone.art import emblem, illustration
from render.hearthstone.colours import CLASS_COLOURS
from render.kit.cache import assembly, sprite
from render.kit.canvas import Canvas, Radial
from render.kit.compose import cut_out, greyed, put, trimmed
from render.kit.fonts import Style
from render.kit.furniture import GILT
from render.kit.palette import INK, MUTED, WHITE, Colour, darken, lighten
from render.kit.shapes import Shape, circle, path
from render.kit.text import write
from rules.hearthstone.catalog import CATALOG, Hero
from rules.hearthstone.terms import term
from rules.words import say

ARCH = path("M11 93 V42 C11 22 32 11 50 6 C68 11 89 22 89 42 V93 Z")
DISC = circle(50, 50, 42)
_LARGEST_PACKED = 110
"""Heroes, powers and icons are small enough to keep packed. The many larger minions are decoded and framed again."""


def portrait(key: str, size: int, *, grey: bool = False) -> Image.Image:
    """A hero in an arch of its class's colour, on a square sprite."""
    return framed(key, size, ARCH, CLASS_COLOURS[CATALOG[key].hero], grey=grey)


def framed(key: str, size: int, window: Shape, colour: Colour, *, grey: bool = False) -> Image.Image:
    """A card's illustration in a window that is drawn on a square of 100 units; `grey` if it is dead or used up."""
    return (_small_framed if size <= _LARGEST_PACKED else _large_framed)(key, size, window, colour, grey)


def _framed(key: str, size: int, window: Shape, colour: Colour, grey: bool) -> Image.Image:
    image = cut_out(illustration(key, size, size, keep=114), _opening(size, window))
    put(image, _rim(size, window, colour), (0, 0))
    return greyed(image, MUTED) if grey else image


_small_framed, _large_framed = sprite(_framed), assembly(_framed)


@sprite
def aglow(size: int, window: Shape, colour: Colour) -> Image.Image:
    """A light to centre behind a portrait of this size."""
    canvas = Canvas(round(size * 1.3), round(size * 1.3), units=130)
    canvas.glow(window.moved(15, 15), colour, 2.5, spread=8)
    return trimmed(canvas.finish())


def secret_seal(hero: Hero | None, key: str | None, size: int) -> Image.Image:
    """A Secret: its picture for its owner, and for others a riddle with the initial of its class."""
    colour = CLASS_COLOURS[hero]
    return framed(key, size, DISC, colour) if key else _riddle(say(term(hero))[0] if hero else "", colour, size)


@sprite
def _riddle(initial: str, colour: Colour, size: int) -> Image.Image:
    canvas = Canvas(size, size, units=100)
    canvas.fill(DISC, Radial(lighten(colour, 0.2), darken(colour, 0.5)))
    image = canvas.finish()
    put(image, _rim(size, DISC, colour), (0, 0))
    put(image, emblem("riddle:white", round(size * 0.7)), (size / 2, size / 2), "mm")
    if initial:
        write(image, initial, (size, size + 6), Style(26, "Black"), anchor="rb", outline=3)
    return image


@sprite
def _opening(size: int, window: Shape) -> Image.Image:
    canvas = Canvas(size, size, units=100)
    canvas.fill(window, WHITE)
    return canvas.finish().getchannel("a")


@sprite
def _rim(size: int, window: Shape, colour: Colour) -> Image.Image:
    canvas = Canvas(size, size, units=100)
    for paint, width in ((INK, 8.5), (GILT, 6.5), (INK, 3.6), (colour, 2.6)):
        canvas.stroke(window, paint, width)
    return canvas.finish()
