"""The kit's short cuts give the pixels that Pillow's documented calls would."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageDraw

from render.kit.compose import SHEER, blank, daub, put, trimmed
from render.kit.fonts import CAPTION, SMALL, TITLE, Style, font, repertoire
from render.kit.glyphs import line_length, set_line
from render.kit.pixels import mapped, raw_bytes


def noise(mode, size=(13, 7)):
    speckled = Image.frombytes("RGBA", size, Random(size[0]).randbytes(4 * size[0] * size[1]))
    return speckled.convert(mode)


@pytest.mark.parametrize("mode", ["RGB", SHEER, "RGBA"])
@pytest.mark.parametrize("at", [(3, 2), (-4, -3), (25, 16), (40, 40)])
def test_sprites_and_stencils_are_pasted_as_pillow_pastes_them(mode, at):
    ours, pillows = noise(mode, (30, 20)), noise(mode, (30, 20))
    put(ours, noise(SHEER), at)
    daub(ours, (200, 100, 50), noise("L"), at)
    pillows.paste(noise(SHEER), at, noise(SHEER))
    pillows.paste(Image.new(SHEER, (13, 7), (200, 100, 50, 255)), at, noise("L"))
    assert ours == pillows


@pytest.mark.parametrize("size", [(30, 24), (31, 25)])
@pytest.mark.parametrize("middle", [(20, 20), (21, 20.5)])
def test_a_trimmed_sprite_is_smaller_and_lands_on_the_same_pixels(size, middle):
    sprite, whole, cut = blank(*size), noise("RGB", (40, 40)), noise("RGB", (40, 40))
    put(sprite, noise(SHEER), (7, 5))
    put(whole, sprite, middle, "mm")
    put(cut, trimmed(sprite), middle, "mm")
    assert trimmed(sprite).size == (size[0] - 12, size[1] - 8)
    assert cut == whole


def test_images_that_are_still_to_be_read_from_their_files_can_be_drawn_with():
    def opened(image):
        file = BytesIO()
        image.save(file, "PNG")
        return Image.open(file)

    from_files, from_memory = opened(noise("RGB")), noise("RGB")
    for picture, stencil in ((from_files, opened(noise("L"))), (from_memory, noise("L"))):
        put(picture, noise(SHEER), (1, 1))
        daub(picture, (200, 100, 50), stencil, (0, 0))
    assert from_files.tobytes() == from_memory.tobytes()


@pytest.mark.parametrize("mode", ["RGB", SHEER, "RGBA", "L", "LA", "1"])
@pytest.mark.parametrize("size", [(13, 7), (0, 7), (13, 0)])
def test_a_mapped_image_is_the_one_that_gave_its_bytes(mode, size):
    image = mapped(mode, size, raw_bytes(noise(mode, size)))
    assert image == image.copy() == noise(mode, size)


def test_drawing_on_a_mapped_image_leaves_its_bytes_alone():
    data = raw_bytes(noise("RGB"))
    image = mapped("RGB", (13, 7), data)
    put(image, noise(SHEER), (1, 1))
    assert image != noise("RGB")
    assert data == raw_bytes(noise("RGB"))


@pytest.mark.parametrize("style", [SMALL, CAPTION, TITLE, Style(19, "Regular")])
@pytest.mark.parametrize("pen", [0, 2])
def test_a_line_of_glyphs_is_the_line_that_freetype_draws(style, pen):
    text = "AVATAR, Wy. fj ffi Příliš łąka Наташа ×2 −1/4…"
    ours, freetypes = Image.new("L", (1300, 100)), Image.new("L", (1300, 100))
    end = set_line(ours, text, (1, 70), style, pen)
    ImageDraw.Draw(freetypes).text((1, 70), text, 255, font(style), "ls", stroke_width=pen)
    assert ours == freetypes
    assert end == 1 + font(style).getlength(text)


def test_every_letter_is_as_wide_as_freetype_measures_it():
    letters = "".join(sorted(repertoire()))
    assert line_length(letters, SMALL) == font(SMALL).getlength(letters)
