"""Arrows for recent moves. Each runs straight along a lane under its row of islands, so no two ever cross."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from PIL.Image import Image

from render.kit.cache import sprite
from render.kit.canvas import Canvas
from render.kit.compose import WIDTH, put
from render.kit.fonts import CAPTION
from render.kit.palette import INK, PAPER, SEAT_COLOURS, Colour, lighten
from render.kit.shapes import box, polygon
from render.kit.text import measure, write
from render.towers.figures import EMBLEMS, Cargo
from render.towers.layout import COLUMNS, LANE, column_of, row_of
from render.towers.scenery import ISLAND_DEPTH
from render.towers.trails import Trail
from rules.game import Seat, letter
from rules.towers.board import SPACES

MOST_LANES = 4
"""Under one row. An arrow further down is too far from its islands to be read with them."""

_HEAD, _HIGH = 56, LANE - 2
_GAP = 4


@dataclass(frozen=True, slots=True)
class Run:
    """A trail's arrow under a row, from `tail` to `tip` across the picture.

    One that is `abridged` shows only the end of the way, and so names its start.
    """

    trail: Trail
    row: int
    tail: int
    tip: int
    abridged: bool

    def overlaps(self, other: "Run") -> bool:
        (left, right), (other_left, other_right) = sorted((self.tail, self.tip)), sorted((other.tail, other.tip))
        return self.row == other.row and left < other_right and other_left < right


Lanes = dict[Run, int]
"""The lane of each arrow, counted down from its row."""


def depths(lanes: Lanes) -> tuple[int, int]:
    """How many lanes are in use under the top row, and under the bottom one."""
    top, bottom = (max((lane + 1 for run, lane in lanes.items() if run.row == row), default=0) for row in (0, 1))
    return top, bottom


def assign_lanes(trails: Sequence[Trail], room: int) -> Lanes:
    """Lanes for as many of the latest trails as fit in a height of `room`. The latest lie nearest to the islands."""
    lanes: Lanes = {}
    for run in (_run(trail) for trail in reversed(trails) if trail.start != trail.end):
        taken = {lane for other, lane in lanes.items() if run.overlaps(other)}
        wider = {run: next(lane for lane in count() if lane not in taken), **lanes}
        if max(depths(wider)) > MOST_LANES or LANE * sum(depths(wider)) > room:
            break
        lanes = wider
    return lanes


def _run(trail: Trail) -> Run:
    """A move that rounds a bend comes in from the picture's edge."""
    row, flight = row_of(trail.end), trail.mover is None
    # The castle may fly most of the way round by itself, so only its landing is drawn.
    clockwise = flight or (trail.end - trail.start) % SPACES <= SPACES // 2
    heading = 1 if clockwise != bool(row) else -1
    tip, bent = COLUMNS[column_of(trail.end)] - heading * _GAP, row_of(trail.start) != row
    if not (bent or flight):
        return Run(trail, row, COLUMNS[column_of(trail.start)] + heading * _GAP, tip, abridged=False)
    least = _tag(trail, abridged=True).width + _HEAD
    tail = tip - heading * (least if flight else WIDTH)
    tail = min(max(tail, 0), WIDTH)
    return Run(trail, row, tail, tail + heading * max(abs(tip - tail), least), abridged=True)


def draw_lanes(picture: Image, lanes: Lanes, levels: Sequence[float]) -> None:
    """Draw the arrows under rows whose grounds lie at these `levels`."""
    for run, lane in lanes.items():
        y = round(levels[run.row]) + ISLAND_DEPTH + LANE * lane + LANE // 2
        trail, rightwards = run.trail, run.tip > run.tail
        left, right = sorted((run.tail, run.tip))
        picture.paste(INK, (left + _HEAD // 2, y - 7, right - _HEAD // 2, y + 7))
        picture.paste(_colour(trail.mover), (left + _HEAD // 2, y - 5, right - _HEAD // 2, y + 5))
        put(picture, _tag(trail, abridged=run.abridged), (run.tail, y), "lm" if rightwards else "rm")
        put(picture, _head(trail.mover, trail.end, rightwards), (run.tip, y), "rm" if rightwards else "lm")


def _colour(mover: Seat | None) -> Colour:
    return PAPER if mover is None else lighten(SEAT_COLOURS[mover], 0.15)


def _tag(trail: Trail, *, abridged: bool) -> Image:
    return _lettered_tag(trail.cargo, trail.mover, str(trail.start) if abridged else "")


@sprite
def _lettered_tag(cargo: Cargo, mover: Seat | None, start: str) -> Image:
    """Who moved what, and perhaps from where."""
    image = _blank_tag(cargo, mover, measure(start, CAPTION) + 4 if start else 0).copy()
    write(image, start, (_emblem_left(mover) + 25, _HIGH / 2), CAPTION, INK)
    return image


@sprite
def _blank_tag(cargo: Cargo, mover: Seat | None, room: int) -> Image:
    """Apart from its number, since hundreds of tags are lettered on a few of these."""
    width = _emblem_left(mover) + 31 + room
    canvas = Canvas(width, _HIGH)
    canvas.fill(box(2, 2, width - 4, _HIGH - 4, 11), _colour(mover), outline=INK, width=2)
    canvas.fill(EMBLEMS[cargo].scaled(0.78).moved(_emblem_left(mover), 5), INK)
    image = canvas.finish()
    if mover is not None:
        write(image, letter(mover), (17, _HIGH / 2), CAPTION, INK, anchor="mm")
    return image


def _emblem_left(mover: Seat | None) -> int:
    return 9 if mover is None else 29


@sprite
def _head(mover: Seat | None, end: int, rightwards: bool) -> Image:
    image = _blank_head(mover, rightwards).copy()
    write(image, str(end), (_HEAD / 2 + (-5 if rightwards else 5), _HIGH / 2), CAPTION, INK, anchor="mm")
    return image


@sprite
def _blank_head(mover: Seat | None, rightwards: bool) -> Image:
    canvas = Canvas(_HEAD, _HIGH)
    head = polygon((2, 2), (_HEAD - 18, 2), (_HEAD - 2, _HIGH / 2), (_HEAD - 18, _HIGH - 2), (2, _HIGH - 2))
    canvas.fill(head if rightwards else head.mirrored(_HEAD / 2), _colour(mover), outline=INK, width=2)
    return canvas.finish()
