"""The large pieces: towers, the floating islands that they stand on, the road that links them, and the sky."""

from collections.abc import Sequence
from math import cos, radians, sin
from random import Random
from typing import Literal

from PIL.Image import Image

from render.kit.cache import sprite
from render.kit.canvas import Canvas, Linear, Radial
from render.kit.compose import TALLEST, WIDTH, put, put_column
from render.kit.fonts import Style
from render.kit.palette import GOLD, INK, PAPER, WHITE, Colour, darken, fade, lighten, mix
from render.kit.shapes import Shape, box, circle, ellipse, line, polar, polygon, star
from render.kit.text import write
from render.towers.figures import LAMPLIGHT, RAVEN, arch
from rules.towers.board import ground

Kind = Literal["raven", "plain", "unknown"]

PITCH = 129
"""From one island to the next."""
STOREY = 40
"""From a tower's foot to its roof."""
TOWER_WIDTH = 114
TOWER_FOOT = 12
"""How far a tower's sprite reaches below the middle of its foot."""
ISLAND_RISE = 22
"""From the top of an island's sprite to the middle of its ground."""
ISLAND_DEPTH = 58
ROAD_DEPTH = 37
"""From the middle of an island's ground down to its number, through which the road runs."""
ROAD_WIDTH = 24
BEND = 44
"""The outer radius of the road's corners."""
ROAD: Colour = (78, 72, 138)

_STONE: dict[Kind, Colour] = {"raven": (112, 100, 176), "plain": (222, 190, 144), "unknown": (120, 128, 146)}


@sprite
def tower(kind: Kind, width: int = TOWER_WIDTH, *, windows: bool = True) -> Image:
    """A round tower with battlements. Without `windows` its wall is left bare, for prisoners or a question mark."""
    canvas = Canvas(width, round(width * 102 / 164), units=164)
    stone, middle, roof, foot = _STONE[kind], 82, 26, 84
    shading = Linear(darken(stone, 0.15), lighten(stone, 0.3), stone, darken(stone, 0.5), angle=90)

    def rim(radius: float, y: float, degrees: float) -> tuple[float, float]:
        return middle + radius * sin(radians(degrees)), y + radius * 0.19 * cos(radians(degrees))

    def band(radius: float, top: float, bottom: float, start: int = -90, end: int = 90) -> Shape:
        angles = range(start, end + 1, 2)
        return polygon(*(rim(radius, top, a) for a in angles), *(rim(radius, bottom, a) for a in reversed(angles)))

    wall = band(72, roof, foot)
    canvas.fill(wall, shading, outline=INK, width=2)
    with canvas.clipped(wall):
        for course in range(1, 3):
            top = roof + course * 19.3
            joints = (line(rim(72, top, a), rim(72, top + 19.3, a)) for a in range(-75 + course % 2 * 19, 90, 38))
            mortar = sum(joints, line(*(rim(72, top, a) for a in range(-90, 91, 6))))
            canvas.stroke(mortar, fade(darken(stone, 0.6), 0.25), 2)
        canvas.fill(band(72, roof, roof + 14), fade(INK, 0.3))
    if windows:
        for degrees, half in ((-38, 5), (0, 7), (38, 5)):
            x, y = rim(72, roof + 19, degrees)
            canvas.fill(arch(x, y, 2 * half, 23), LAMPLIGHT, outline=darken(stone, 0.8), width=2)

    for start in range(106, 250, 32):
        canvas.fill(band(79, roof - 9, roof + 2, start, start + 20), darken(stone, 0.12), outline=INK, width=1.5)
    deck = Linear(darken(GOLD, 0.2), lighten(GOLD, 0.3)) if kind == "raven" else darken(stone, 0.3)
    canvas.fill(ellipse(middle, roof, 78, 15), deck, outline=INK, width=1.5)
    if kind == "raven":
        canvas.fill(RAVEN.mapped(lambda x, y: (middle - 26 + x * 0.52, roof - 16 + y * 0.27)), INK)
    merlons = (band(79, roof - 7, roof + 1, start, start + 18) for start in range(-89, 90, 32))
    canvas.fill(sum(merlons, band(79, roof, roof + 7)), shading, outline=INK, width=1.5)
    return canvas.finish()


@sprite
def island(space: int, *, lit: bool = False) -> Image:
    """A space of the ring with its number, which is `lit` when a recent move ended there."""
    canvas, rough = Canvas(PITCH - 1, ISLAND_RISE + ISLAND_DEPTH), Random(space)
    middle, level = 64, ISLAND_RISE
    crags = [
        (middle + x, level + 14 + 32 * (1 - (abs(x) / 54) ** 1.5) - rough.uniform(3, 8) * (index % 2))
        for index, x in enumerate(range(-52, 53, 13))
    ]
    rock = polygon((middle - 59, level), *crags, (middle + 59, level))
    canvas.fill(rock, Linear((150, 108, 88), (112, 80, 86), (70, 54, 84)), outline=INK, width=1.5)
    canvas.fill(ellipse(middle, level + 2, 61, 17), (48, 112, 76), outline=INK, width=1.5)
    canvas.fill(ellipse(middle, level - 1, 60, 14), Linear((84, 158, 92), (134, 200, 104)))
    if ground(space).raven:
        dais = ellipse(middle, level - 1, 44, 11)
        canvas.fill(dais, Linear(darken(GOLD, 0.1), lighten(GOLD, 0.3)), outline=INK, width=1.2)
        canvas.fill(RAVEN.mapped(lambda x, y: (middle - 20 + x * 0.4, level - 13 + y * 0.23)), INK)
    plate = box(middle - 25, level + ROAD_DEPTH - 17, 50, 34, 12)
    canvas.fill(plate, GOLD if lit else (24, 24, 48), outline=INK if lit else lighten(ROAD, 0.35), width=2)
    image = canvas.finish()
    write(image, str(space), (middle, level + ROAD_DEPTH), Style(34, "Black"), INK if lit else PAPER, anchor="mm")
    return image


@sprite
def bend(degrees: int) -> Image:
    """The road's top left corner, turned clockwise."""
    canvas = Canvas(BEND, BEND)
    canvas.fill(circle(BEND, BEND, BEND).turned(degrees, BEND / 2, BEND / 2), ROAD)
    canvas.erase(circle(BEND, BEND, BEND - ROAD_WIDTH).turned(degrees, BEND / 2, BEND / 2))
    return canvas.finish()


@sprite
def chevron(degrees: int) -> Image:
    """The way of play, pointing `degrees` clockwise from the right."""
    canvas = Canvas(ROAD_WIDTH, ROAD_WIDTH, units=100)
    canvas.fill(polygon((88, 50), (16, 8), (32, 50), (16, 92)).turned(degrees, 50, 50), PAPER)
    return canvas.finish()


@sprite
def halo() -> Image:
    """The light behind the stack where the last move ended."""
    canvas, hub = Canvas(190, 190), (95, 95)
    rays = (polygon(hub, polar(*hub, 95, angle), polar(*hub, 95, angle + 15)) for angle in range(-7, 353, 30))
    canvas.fill(circle(*hub, 95), Radial(fade(GOLD, 0.8), fade(GOLD, 0.45), fade(GOLD, 0.1), fade(GOLD, 0)))
    canvas.fill(sum(rays, Shape()), Radial(fade(GOLD, 0.9), fade(GOLD, 0.5), fade(GOLD, 0)))
    return canvas.finish()


def sky(height: int) -> list[Image]:
    """Opaque strips that add up to this height. The sky is all but bare, since detail costs bytes at every move."""
    return [sky_between((), height, ())]


def sky_between(above: Sequence[Image], height: int, below: Sequence[Image]) -> Image:
    """A new picture of so much sky between some opaque strips. It is cut to size at once, which saves a copy."""
    top, foot = (sum(strip.height for strip in strips) for strips in (above, below))
    picture = _dusk().crop((0, TALLEST - height - top, WIDTH, TALLEST + foot))
    put_column(picture, above, 0)
    put_column(picture, below, top + height)
    return picture


@sprite
def _dusk() -> Image:
    size, scatter, low = (WIDTH, TALLEST), Random(3), (84, 56, 116)
    image = Linear((17, 19, 52), (26, 29, 74), (42, 39, 96), low).spread(size, (0, 0, *size)).convert("RGB")
    for _ in range(34):
        put(image, _star(scatter.choice((6, 8, 8, 10, 14))), (scatter.uniform(40, WIDTH - 50), scatter.uniform(0, 560)))
    for row in range(2):
        canvas = Canvas(WIDTH, 150)
        puffs = [circle(x, 90 + scatter.uniform(-14, 22), scatter.uniform(40, 72)) for x in range(0, WIDTH + 70, 70)]
        canvas.fill(sum(puffs, box(0, 100, WIDTH, 50)), mix(low, (38, 32, 84), 0.35 + 0.4 * row))
        put(image, canvas.finish(), (0, TALLEST - 45 + 65 * row), "lb")
    return image


@sprite
def _star(size: int) -> Image:
    canvas = Canvas(size, size, units=100)
    canvas.fill(star(50, 50, 50, 14, 4), Radial(fade(WHITE, 0.8), fade(WHITE, 0.25)))
    return canvas.finish()
