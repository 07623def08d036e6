"""A line of text out of cached glyphs.

FreeType would hint and rasterise each letter of each new line again, which takes many times as long as pasting it.
The pixels are the same: hinted glyphs stand on whole pixels, and the basic layout does not kern this typeface.
"""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.kit.fonts import Style, font
from render.kit.pixels import merge_unchecked


class _Glyph(NamedTuple):
    """A letter's shape, its edges as seen from its place on the baseline, and how far on the next letter is."""

    shape: Image.Image
    left: int
    top: int
    right: int
    bottom: int
    advance: int


def line_length(text: str, style: Style) -> int:
    """How far it is from the start of a line to its end, in pixels."""
    return sum(_advance(letter, style) for letter in text)


def set_line(stencil: Image.Image, text: str, start: tuple[int, int], style: Style, pen: int = 0) -> int:
    """Letter a new `L` image from the `start` of a baseline, and give where the line ends. A `pen` thickens it.

    Call it as `glyphs.set_line`, which is where the suite that checks a game's words listens.
    """
    x, y = start
    for letter in text:
        shape, left, top, right, bottom, advance = _glyph(letter, style, pen)
        merge_unchecked(stencil, shape, (x + left, y + top, x + right, y + bottom))
        x += advance
    return x


@lru_cache(maxsize=1536)  # about 2 MB
def _glyph(letter: str, style: Style, pen: int) -> _Glyph:
    left, top, right, bottom = map(int, font(style).getbbox(letter, stroke_width=pen, anchor="ls"))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), letter, 255, font(style), "ls", stroke_width=pen)
    return _Glyph(shape, left, top, right, bottom, _advance(letter, style))


@lru_cache(maxsize=2048)
def _advance(letter: str, style: Style) -> int:
    return round(font(style).getlength(letter))
