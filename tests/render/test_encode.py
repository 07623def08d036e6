from io import BytesIO
from random import Random

import pytest
from PIL import Image

from render.encode import animation, encode, file_name


def test_a_still_keeps_its_size_even_if_it_is_all_noise():
    still = Image.open(BytesIO(encode(Image.frombytes("RGB", (640, 320), Random(0).randbytes(3 * 640 * 320)))))
    assert (still.format, still.size) == ("JPEG", (640, 320))


def test_a_files_name_changes_with_any_pixel_and_with_the_shape():
    wide, tall, dotted = (Image.new("RGB", size) for size in ((64, 32), (32, 64), (64, 32)))
    dotted.putpixel((63, 31), (0, 0, 1))
    assert len({file_name("table", image) for image in (wide, wide.copy(), tall, dotted)}) == 3


def test_a_large_pictures_name_changes_with_its_first_pixel_and_with_its_last():
    plain, first, last = (Image.new("RGB", (1100, 770)) for _ in range(3))
    first.putpixel((0, 0), (1, 0, 0))
    last.putpixel((1099, 769), (0, 0, 1))
    assert len({file_name("table", image) for image in (plain, first, last)}) == 3


def test_frames_of_different_sizes_play_in_order_on_one_canvas():
    frames = [((1100, 220), (200, 0, 0)), ((1100, 550), (0, 200, 0)), ((550, 110), (0, 0, 200))]
    film = Image.open(BytesIO(animation((Image.new("RGB", *frame) for frame in frames), 0.5)))
    assert (film.size, film.n_frames) == ((700, 350), 3)
    durations = []
    for index, (_, colour) in enumerate(frames):
        film.seek(index)
        assert film.convert("RGB").getpixel((350, 50)) == pytest.approx(colour, abs=8)
        durations.append(film.info["duration"])
    assert durations == [500, 500, 1500]


def test_one_frame_is_enough_and_none_is_refused():
    assert Image.open(BytesIO(animation([Image.new("RGB", (1100, 110))], 1))).size == (700, 70)
    with pytest.raises(ValueError, match="at least one frame"):
        animation([], 1)
