"""All the places where drawing goes below Pillow's documented interface, whose checks outlast most sprites' pixels.

What is unchecked loads and converts nothing, and draws even on a read-only picture. The tests hold each function
against its documented counterpart.
"""

from PIL import Image

Area = tuple[int, int, int, int]

_core = Image.core  # type: ignore[attr-defined]


def paste_unchecked(picture: Image.Image, sheer: Image.Image, area: Area) -> None:
    """Paste a sprite with premultiplied colours."""
    pixels = sheer.im
    picture.im.paste(pixels, area, pixels)


def fill_unchecked(picture: Image.Image, colour: tuple[int, int, int, int], area: Area, stencil: Image.Image) -> None:
    """Paste an image of one colour through a stencil."""
    picture.im.paste(_core.fill("RGBa", stencil.size, colour), area, stencil.im)


def merge_unchecked(stencil: Image.Image, other: Image.Image, area: Area) -> None:
    """Add one stencil's shape to another."""
    stencil.im.paste(255, area, other.im)


def raw_bytes(image: Image.Image) -> bytes:
    """An image's pixels, with RGB padded to four bytes as Pillow holds it."""
    return image.tobytes("raw", "RGBX" if image.mode == "RGB" else image.mode)


def mapped(mode: str, size: tuple[int, int], data: bytes) -> Image.Image:
    """An image that lies in its `raw_bytes`, as `Image.frombuffer` makes one, which would copy for RGB and RGBa."""
    if mode not in ("RGB", "RGBa", "L"):
        return Image.frombytes(mode, size, data)
    image = Image.Image()._new(_core.map_buffer(data, size, "raw", 0, (mode, 0, 1)))
    image.readonly = 1
    return image
