"""Finds text that has bypassed the catalogs, by reading in the made-up language, in which no letter is plain."""

import re
from contextlib import contextmanager
from contextvars import ContextVar
from unittest.mock import patch

from PIL.ImageDraw import ImageDraw

from render.kit import cache, glyphs

_NOT_PROSE = re.compile(r"`[^`]*`|<[^<>\s]+>|https?://\S+")
_PLAIN_WORD = re.compile(r"(?<![^\W\d_])[A-Za-z][a-z]+(?![^\W\d_])")
_within_line = ContextVar("within_line", default=False)
"""Set while a line is lettered, so that its glyphs do not count as texts of their own."""


def plain_words(texts, names=()):
    """The English words in these texts, each with a text that has it. `names` stay as they are in any language."""
    known = {word for name in names for word in re.findall("[A-Za-z]+", name)}
    return {
        word: text
        for text in texts
        for word in _PLAIN_WORD.findall(_NOT_PROSE.sub(" ", text))
        if word not in known and not (f"{word}…" in text and any(name.startswith(word) for name in known))
    }


@contextmanager
def lettering():
    """A list of all the text that is drawn meanwhile."""
    drawn, draw, set_line = [], ImageDraw.text, glyphs.set_line

    def record(self, xy, text, *others, **named):
        if not _within_line.get():
            drawn.append(str(text))
        draw(self, xy, text, *others, **named)

    def record_line(stencil, text, *others, **named):
        drawn.append(str(text))
        token = _within_line.set(True)
        try:
            return set_line(stencil, text, *others, **named)
        finally:
            _within_line.reset(token)

    cache.forget_all()
    with patch.object(ImageDraw, "text", record), patch.object(glyphs, "set_line", record_line):
        yield drawn
