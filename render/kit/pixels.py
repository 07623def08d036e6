"""The two places where drawing goes below Pillow's documented interface, each for a good share of a screen's time.

The tests hold both against their documented counterparts.
"""

from PIL import Image

Area = tuple[int, int, int, int]


def paste_unchecked(picture: Image.Image, paint: Image.Image | int, area: Area, mask: Image.Image) -> None:
    """`Image.paste`, less the checks that take longer than most sprites' pixels.

    Nothing is loaded or converted, and `picture` is drawn on even if it is read-only.
    """
    picture.im.paste(paint if isinstance(paint, int) else paint.im, area, mask.im)


def raw_bytes(image: Image.Image) -> bytes:
    """An image's pixels, with RGB padded to four bytes as Pillow holds it."""
    return image.tobytes("raw", "RGBX" if image.mode == "RGB" else image.mode)


def mapped(mode: str, size: tuple[int, int], data: bytes) -> Image.Image:
    """An image that lies in its `raw_bytes`, as `Image.frombuffer` makes one, which would copy for RGB and RGBa."""
    if mode not in ("RGB", "RGBa"):
        return Image.frombuffer(mode, size, data, "raw", mode, 0, 1)
    core = Image.core.map_buffer(data, size, "raw", 0, (mode, 0, 1))  # type: ignore[attr-defined]
    image = Image.Image()._new(core)
    image.readonly = 1
    return image
