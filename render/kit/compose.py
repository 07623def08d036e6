"""Builds a picture out of sprites.

An anchor says which point of a sprite is placed: `l`, `m` or `r` across, then `t`, `m` or `b` down.
"""

from collections.abc import Callable, Sequence

from PIL import Image, ImageChops

from render.kit.palette import Colour, rgba
from render.kit.pixels import Area, fill_unchecked, paste_unchecked
from render.kit.shapes import Point

WIDTH = 1100
"""Every picture's width. Discord shows it at half that, and a phone at about 400 px."""
MARGIN = 24
TALLEST = WIDTH * 7 // 10
"""No picture is higher, since the desktop would shrink it."""
TURN_HEIGHT = WIDTH * 560 // 400
"""The pictures of a usual turn are together no higher, so that they share a phone's screen with the buttons."""

SHEER = "RGBa"
"""The mode of a sprite that is not opaque. Its colours are premultiplied, which Pillow pastes three times as fast."""

_SHARE = {"l": 0.0, "t": 0.0, "m": 0.5, "r": 1.0, "b": 1.0}


def blank(width: int, height: int) -> Image.Image:
    """A new clear sprite, to `put` others on."""
    return Image.new(SHEER, (width, height))


def put(picture: Image.Image, piece: Image.Image, at: Point, anchor: str = "lt") -> None:
    """Lay a sprite on an RGB picture, or on a sheer sprite that is being made."""
    area = _area(piece, at, anchor)
    if piece.mode != SHEER:
        picture.paste(piece, area)
    elif _is_ready(picture):
        paste_unchecked(picture, piece, area)
    else:
        picture.paste(piece, area, piece)


def daub(picture: Image.Image, colour: Colour, stencil: Image.Image, at: Point, anchor: str = "lt") -> None:
    """Paint through a stencil. The paint is an image, since Pillow would not premultiply a plain colour."""
    stencil.load()
    area = _area(stencil, at, anchor)
    if _is_ready(picture):
        fill_unchecked(picture, rgba(colour), area, stencil)
    else:
        picture.paste(Image.new(SHEER, stencil.size, rgba(colour)), area, stencil)


def _is_ready(picture: Image.Image) -> bool:
    """Whether Pillow would have nothing to convert, copy or load. An image that is still in its file is read-only."""
    return picture.mode in ("RGB", SHEER) and not picture.readonly


def _area(piece: Image.Image, at: Point, anchor: str) -> Area:
    width, height = piece.size
    left, top = round(at[0] - width * _SHARE[anchor[0]]), round(at[1] - height * _SHARE[anchor[1]])
    return left, top, left + width, top + height


def put_row(picture: Image.Image, pieces: Sequence[Image.Image], at: Point, anchor: str = "lm", gap: float = 8) -> int:
    """Lay sprites side by side, anchored as one, and give the row's width. A negative `gap` overlaps them."""
    width = sum(piece.width for piece in pieces) + gap * max(len(pieces) - 1, 0)
    x = at[0] - width * _SHARE[anchor[0]]
    for piece in pieces:
        put(picture, piece, (x, at[1]), "l" + anchor[1])
        x += piece.width + gap
    return round(width)


def put_column(picture: Image.Image, strips: Sequence[Image.Image], top: int) -> None:
    """Lay opaque strips one below the other, at the left edge."""
    for strip in strips:
        picture.paste(strip, (0, top))
        top += strip.height


def trimmed(piece: Image.Image) -> Image.Image:
    """A sheer sprite to place by its middle, less its clear margins, which take as long to paste as the rest."""
    left, top, right, bottom = piece.getchannel("a").getbbox() or (0, 0, *piece.size)
    # Margins are even, so that a middle between two pixels is rounded the same way.
    x, y = min(left, piece.width - right) // 2 * 2, min(top, piece.height - bottom) // 2 * 2
    return piece.crop((x, y, piece.width - x, piece.height - y))


def retouched(piece: Image.Image, change: Callable[[Image.Image], Image.Image]) -> Image.Image:
    """A new sheer sprite, changed as RGBA: sharp resampling and colour filters go wrong on premultiplied colours."""
    return change(piece.convert("RGBA")).convert(SHEER)


def greyed(piece: Image.Image, light: Colour) -> Image.Image:
    """A new sheer sprite in shades of one colour, for what is dead, resting or used up."""
    shades = piece.convert("RGBA").convert("L").convert("RGB")
    return cut_out(ImageChops.multiply(shades, Image.new("RGB", piece.size, light)), piece.getchannel("a"))


def cut_out(picture: Image.Image, stencil: Image.Image) -> Image.Image:
    """A new sheer sprite of the part of an opaque picture that shows through a stencil. It uses the picture up."""
    picture.putalpha(stencil)
    return picture.convert(SHEER)


def stack(strips: Sequence[Image.Image]) -> Image.Image:
    """A new RGB picture of opaque strips of one width, top to bottom."""
    picture = Image.new("RGB", (strips[0].width, sum(strip.height for strip in strips)), None)
    put_column(picture, strips, 0)
    return picture
