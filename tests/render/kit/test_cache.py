from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops, ImageStat

from render.kit.cache import SpriteCache
from render.kit.compose import SHEER

TILE_BYTES = 100 * 100 * 4


def tiles(room_for, packed=0, kind="sprite"):
    cache, drawn = SpriteCache(int((room_for + 0.5) * TILE_BYTES), packed), []

    @getattr(cache, kind)
    def tile(shade, side=100, mode="RGB"):
        drawn.append(shade)
        return Image.new(mode, (side, side), shade)

    return cache, tile, drawn


def test_the_sprite_unused_for_longest_makes_room():
    _, tile, drawn = tiles(room_for=2)
    for shade in (1, 2, 1, 3, 1, 2):
        tile(shade)
    assert drawn == [1, 2, 3, 2]


def test_backgrounds_that_come_and_go_do_not_push_out_a_small_sprite():
    _, tile, drawn = tiles(room_for=10)
    tile(0), tile(0)
    for shade in range(1, 6):
        tile(shade, 200)
    tile(0)
    assert drawn == [0, 1, 2, 3, 4, 5]


def test_a_small_sprite_that_is_no_longer_used_makes_room_in_the_end():
    _, tile, drawn = tiles(room_for=10)
    tile(0), tile(0)
    for shade in range(1, 40):
        tile(shade, 200)
    tile(0)
    assert drawn.count(0) == 2


def test_a_sprite_larger_than_the_budget_evicts_nothing():
    _, tile, drawn = tiles(room_for=2)
    tile(1)
    assert tile(2, side=1000).size == (1000, 1000)
    tile(1)
    assert drawn == [1, 2]


def test_two_functions_with_the_same_arguments_keep_their_own_sprites():
    cache, tile, _ = tiles(room_for=2)
    other = cache.sprite(lambda shade: Image.new("RGB", (1, 1)))
    assert (tile(1).width, other(1).width) == (100, 1)


@pytest.mark.parametrize(("mode", "shade"), [("RGB", (1, 2, 3)), (SHEER, (1, 2, 3, 4)), ("L", 5)])
def test_a_sprite_that_made_room_comes_back_the_same_without_being_drawn(mode, shade):
    _, tile, drawn = tiles(room_for=1, packed=TILE_BYTES)
    first = tile(shade, 100, mode)
    tile(7), tile(8)
    again = tile(shade, 100, mode)
    assert again is not first
    assert again == first
    assert drawn == [shade, 7, 8]


def test_an_assembly_that_made_room_is_not_packed():
    cache, tile, drawn = tiles(room_for=1, packed=TILE_BYTES, kind="assembly")
    tile(1), tile(2), tile(1)
    assert (drawn, cache.packed.used) == ([1, 2, 1], 0)


def test_a_painting_is_painted_once_and_has_the_same_losses_the_first_time():
    cache, painted = SpriteCache(0, 10 * TILE_BYTES), []

    @cache.painting
    def fractal():
        painted.append(Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 50).convert("RGB"))
        return painted[-1]

    assert fractal() == fractal() != painted[0]
    assert len(painted) == 1
    assert ImageStat.Stat(ImageChops.difference(fractal(), painted[0])).rms[0] < 5


def test_threads_get_the_right_sprites_within_the_budgets():
    cache, tile, _ = tiles(room_for=5, packed=4000)
    shades = [index * 7 % 13 for index in range(2000)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda shade: tile(shade).getpixel((0, 0))[0], shades)) == shades
    assert 5 * TILE_BYTES <= cache.ready.used <= cache.ready.budget
    assert 0 < cache.packed.used <= cache.packed.budget
