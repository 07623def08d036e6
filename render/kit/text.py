"""Text as cached sprites, in the reader's language if it is a message.

A player's name goes through `names.drawn_name` first.
A label's capitals and digits are centred on its height, so the anchors `lm`, `mm` and `rm` centre it to the eye.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from PIL import Image

from render.kit import glyphs
from render.kit.cache import assembly, sprite
from render.kit.compose import blank, daub, put
from render.kit.fonts import BODY, SMALL, Style
from render.kit.palette import INK, PAPER, Colour
from render.kit.shapes import Point
from rules.words import say

_WORD = re.compile(r"[\S\u00a0]+")
_PHRASE = re.compile(r"(?:[aikosuvwzAIKOSUVWZ] +)*[\S\u00a0]+")
"""A word with the one-letter words before it, which Czech and Polish never leave at the end of a line."""
_CAP_HEIGHT = 0.655
_LABEL_HEIGHT = 1.3


def measure(text: str, style: Style) -> int:
    """How wide a line is, in pixels."""
    return _measure(say(text), style)


@lru_cache(maxsize=4096)
def _measure(text: str, style: Style) -> int:
    return glyphs.line_length(text, style)


def shorten(text: str, style: Style, width: float) -> str:
    """The line, or as much of it as fits with an ellipsis."""
    return _shorten(say(text), style, width)


@lru_cache(maxsize=512)
def _shorten(text: str, style: Style, width: float) -> str:
    if measure(text, style) <= width:
        return text
    # No visible character is narrower than a tenth of the type size, which bounds the work on a very long line.
    text = text[: int(10 * width / style.size)]
    while text and measure(text + "…", style) > width:
        text = text[:-1].rstrip()
    return text + "…"


def unbroken(passage: str, style: Style, width: float) -> Iterator[str]:
    """The pieces between which a line may break: words, each with its one-letter words if they fit a line together."""
    for phrase in _PHRASE.findall(passage):
        words = _WORD.findall(phrase)
        yield from [" ".join(words)] if measure(" ".join(words), style) <= width else words


def wrap(text: str, style: Style, width: float, most_lines: int | None = None) -> list[str]:
    """Lines that fit, broken at spaces and line ends. The last line allowed ends in an ellipsis if more was to come."""
    lines: list[str] = []
    for passage in say(text).splitlines():
        current = ""
        for word in unbroken(passage, style, width):
            if current and measure(f"{current} {word}", style) > width:
                lines.append(current)
                current = word
            else:
                current = f"{current} {word}".lstrip()
        lines.append(current)
    if most_lines is not None and len(lines) > most_lines:
        lines[most_lines - 1 :] = [" ".join(lines[most_lines - 1 :]) + "…"]
    return [shorten(each, style, width) for each in lines]


@assembly
def label(
    text: str,
    style: Style = BODY,
    colour: Colour = PAPER,
    *,
    fit: int | None = None,
    outline: int = 0,
) -> Image.Image:
    """One line. To `fit` a width it first shrinks, as far as `SMALL`, and is then cut with an ellipsis."""
    text, style = _fitted(text, style, fit, outline)
    image = blank(*_stencil(text, style, outline, pen=0).size)
    write(image, text, (0, 0), style, colour, anchor="lt", outline=outline)
    return image


def _fitted(text: str, style: Style, fit: int | None, outline: int) -> tuple[str, Style]:
    text = " ".join(say(text).splitlines())
    if fit is None:
        return text, style
    room = fit - 2 * (outline + 1)
    if (natural := measure(text, style)) > room and style.size > SMALL.size:
        style = style._replace(size=max(SMALL.size, int(style.size * room / natural) // 2 * 2))
        if measure(text, style) > room:  # glyphs are rounded to whole pixels, so width is not quite in proportion
            style = style._replace(size=max(SMALL.size, style.size - 2))
    return shorten(text, style, room), style


@sprite
def _stencil(text: str, style: Style, margin: int, *, pen: int) -> Image.Image:
    """Labels are thousands, so what is kept of them is their shape, which serves every colour and packs small."""
    height = ceil(style.size * _LABEL_HEIGHT) + 2 * margin
    image = Image.new("L", (measure(text, style) + 2 * (margin + 1), height))
    baseline = round((height + style.size * _CAP_HEIGHT) / 2)
    glyphs.set_line(image, text, (margin + 1, baseline), style, pen)
    return image


@assembly
def paragraph(
    text: str,
    width: int,
    style: Style = SMALL,
    colour: Colour = PAPER,
    *,
    align: str = "l",
    most_lines: int | None = None,
    leading: float = 1.12,
    outline: int = 0,
) -> Image.Image:
    """Wrapped text, `width` wide and as high as it needs. `align` is `l`, `m` or `r`."""
    lines = wrap(text, style, width - 2 * (outline + 1), most_lines) or [""]
    labels = [label(each, style, colour, outline=outline) for each in lines]
    step = round(style.size * leading)
    image = blank(width, step * (len(labels) - 1) + labels[0].height)
    for index, each in enumerate(labels):
        put(image, each, ("lmr".index(align) * width / 2, index * step), align + "t")
    return image


def write(
    picture: Image.Image,
    text: str,
    at: Point,
    style: Style = BODY,
    colour: Colour = PAPER,
    *,
    anchor: str = "lm",
    fit: int | None = None,
    outline: int = 0,
) -> int:
    """Write a `label` straight on a picture, and give its width. Long words that recur are quicker to `put` as one."""
    text, style = _fitted(text, style, fit, outline)
    letters = _stencil(text, style, outline, pen=0)
    if outline:
        daub(picture, INK, _stencil(text, style, outline, pen=outline), at, anchor)
    daub(picture, colour, letters, at, anchor)
    return letters.width
