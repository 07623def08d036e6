"""Text that must fit a card whole: it is set smaller rather than cut, with its keywords in bold."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain, groupby
from math import ceil
from operator import itemgetter
from typing import ClassVar

from PIL import Image, ImageDraw

from render.kit import glyphs
from render.kit.cache import sprite
from render.kit.fonts import Style, Weight, font
from render.kit.text import measure
from rules.hearthstone.cards import card_text
from rules.hearthstone.keywords import GLOSSARY
from rules.words import ENGLISH, Markup, Text, reader, reading

_EVERYDAY = ("Summon", "Transform")
KEYWORD = re.compile(rf"\b({'|'.join(word for word in GLOSSARY if word not in _EVERYDAY)}|Frozen)s?\b:?")
"""For a card whose text is a plain string. A message marks its keywords itself."""
_NEXT_ABILITY = re.compile(r"(?<=\.) (?=\w+:|\*\*[^*]+(?::\*\*|\*\*:))")
_NEVER_LAST = frozenset("aikosuvwz")
"""Words that Czech and Polish do not leave at the end of a line."""
_LEADING = 1.04

_Word = tuple[str, Weight]
Passages = tuple[tuple[_Word, ...], ...]
"""A finished text: the words of each ability, with their weights."""


class _Starred(Markup):
    tags: ClassVar[Mapping[str, str]] = {"<b>": "**", "</b>": "**", "<code>": "", "</code>": ""}


_STARRED = _Starred()


def emphasised(text: str) -> str:
    """A card's text for the present reader, with each keyword between double stars."""
    return text.finished(reader(), _STARRED) if isinstance(text, Text) else KEYWORD.sub(r"**\g<0>**", text)


def passages(text: str) -> Passages:
    """A card's text for the present reader. A word or keyword with a colon, after a full stop, opens an ability."""
    abilities = []
    for ability in _NEXT_ABILITY.split(emphasised(text)):
        words: list[_Word] = []
        bold = False
        # Not `split()`, which would also break at a no-break space.
        for word in filter(None, ability.split(" ")):
            words.append((word.replace("**", ""), "Black" if bold or "**" in word else "Semibold"))
            bold ^= word.count("**") % 2 == 1
        abilities.append(tuple(words))
    return tuple(filter(None, abilities))


def fitting(text: str, largest: int, width: float, weight: Weight = "Black") -> Style:
    """The largest style in which a line is no wider than `width`."""
    natural = max(measure(text, Style(largest, weight)), 1)
    return Style(max(1, min(largest, int(largest * width / natural))), weight)


def rules_text(text: str, width: int, height: int, largest: int) -> Image.Image:
    """The `stencil` of a text, for the present reader."""
    return stencil(passages(text), width, height, largest)


@sprite
def stencil(text: Passages, width: int, height: int, largest: int) -> Image.Image:
    """Centred lines, as large as the box allows. It takes a quarter of the room that colours would."""
    size, lines = _typeset(text, width, height, largest)
    # The margin leaves room for the tails of the last line.
    image = Image.new("L", (width, height + size))
    draw = ImageDraw.Draw(image)
    top = (image.height - len(lines) * size * _LEADING) / 2
    for row, line in enumerate(lines):
        x = (width - _length(line, size)) / 2
        for word, weight in line:
            face = font(Style(size, weight))
            draw.text((x, top + (row * _LEADING + 0.8) * size), word, 255, face, "ls")
            x += face.getlength(word + " ")
    return image


@lru_cache(maxsize=2048)
def depth(text: Passages, width: int, size: int, indent: int = 0) -> int:
    """How high a text is when it runs on in lines of this width, the first of them indented."""
    return ceil(len(_wrapped(tuple(chain(*text)), size, width, indent)) * size * _LEADING)


@sprite
def flush_stencil(text: Passages, width: int, height: int, largest: int, indent: int = 0) -> Image.Image:
    """Lines that run on from the left edge, as large as the box allows, on a stencil no larger than they need."""
    size = next((size for size in range(largest, 1, -1) if depth(text, width, size, indent) <= height), 1)
    lines = _wrapped(tuple(chain(*text)), size, width, indent)
    image = Image.new("L", (width, depth(text, width, size, indent) + 8))
    for row, line in enumerate(lines):
        x, baseline = 0 if row else indent, round(4 + (row * _LEADING + 0.84) * size)
        for weight, run in groupby(line, key=itemgetter(1)):
            words = "".join(word + " " for word, _ in run)
            x = glyphs.set_line(image, words, (x, baseline), Style(size, weight))
    inked = image.getbbox()
    return image.crop((0, 0, inked[2], image.height)) if inked else image


def typeset(text: str, width: int, height: int, largest: int) -> tuple[int, list[list[_Word]]]:
    """The largest size that fits, and its lines. Each ability starts a line of its own if that costs no size."""
    return _typeset(passages(text), width, height, largest)


def _typeset(apart: Passages, width: int, height: int, largest: int) -> tuple[int, list[list[_Word]]]:
    for size in range(largest, 0, -max(1, largest // 24)):
        for layout in (apart, (tuple(chain(*apart)),)):
            lines = [line for words in layout for line in _wrapped(words, size, width)]
            if len(lines) * size * _LEADING <= height and all(_length(line, size) <= width for line in lines):
                return size, lines
    return 1, []


def _length(line: list[_Word], size: int) -> float:
    return sum(_advance(word, size) for word in line) - size / 5


@lru_cache(maxsize=8192)
def _advance(word: _Word, size: int) -> int:
    return glyphs.line_length(word[0] + " ", Style(size, word[1]))


def _wrapped(words: tuple[_Word, ...], size: int, width: int, indent: int = 0) -> list[list[_Word]]:
    lines: list[list[_Word]] = []
    for word in words:
        if lines and _length([*lines[-1], word], size) <= width - (indent if len(lines) == 1 else 0):
            lines[-1].append(word)
        elif lines and len(lines[-1]) > 1 and lines[-1][-1][0].lower() in _NEVER_LAST:
            lines.append([lines[-1].pop(), word])
        else:
            lines.append([word])
    return lines


@cache
def keywords_in(key: str) -> tuple[str, ...]:
    """Those that a card's English sets in bold, alone or in the plural, since they are the definitions' keys."""
    with reading(ENGLISH):
        bold = [each.rstrip(":") for each in emphasised(card_text(key)).split("**")[1::2]]
    words = (each if each in GLOSSARY else each.removesuffix("s") for each in bold)
    return tuple(dict.fromkeys(word for word in words if word in GLOSSARY))
