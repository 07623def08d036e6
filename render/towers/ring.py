"""The ring of islands on its road, with the arrows of recent moves."""

from collections.abc import Sequence

from PIL.Image import Image

from render.kit.compose import WIDTH, put
from render.towers.lanes import assign_lanes, depths, draw_lanes
from render.towers.layout import BOTTOM, COLUMNS, TOP, lay_out, spare_height
from render.towers.scenery import BEND, PITCH, ROAD, ROAD_DEPTH, ROAD_WIDTH, bend, chevron, halo, sky_between
from render.towers.stacks import draw_space, rise
from render.towers.trails import Trail, trails_of
from rules.towers.facts import Fact
from rules.towers.state import View

MOST_ARROWS = 16
"""More than this cannot be told apart. It covers a usual round of six players."""
_VERGE = 6
"""From the picture's edge to the road."""


def draw_ring(view: View, recent: Sequence[Fact], above: Sequence[Image] = (), below: Sequence[Image] = ()) -> Image:
    """A new picture of the board, between some opaque strips."""
    board, down = view.table.board, sum(strip.height for strip in above)
    trails = _worth_showing(list(trails_of(recent)))
    foot = sum(strip.height for strip in below)
    lanes = assign_lanes(trails, spare_height(board, down) - foot)
    layout = lay_out(board, down, depths(lanes), foot)
    picture = sky_between(above, layout.height, below)
    top, bottom = (round(layout.grounds[row[0]][1]) for row in (TOP, BOTTOM))
    _draw_road(picture, top + ROAD_DEPTH, bottom + ROAD_DEPTH)
    for last in [trail for trail in trails if trail.mover is not None][-1:]:
        x, y = layout.grounds[last.end]
        put(picture, halo(), (x, max(y - rise(board, last.end) + 44, down + halo().height / 2)), "mm")
    draw_lanes(picture, lanes, (top, bottom))
    changed = {trail.end for trail in trails}
    for space, at in layout.grounds.items():
        draw_space(picture, board, space, at, view.viewer, lit=space in changed)
    return picture


def _worth_showing(trails: list[Trail]) -> list[Trail]:
    """The players' moves, and the last of the castle's own: the arrows of those who entered show its earlier stops."""
    last_flight = [trail for trail in trails if trail.mover is None][-1:]
    return [trail for trail in trails if trail.mover is not None or trail is last_flight[0]][-MOST_ARROWS:]


def _draw_road(picture: Image, top: int, bottom: int) -> None:
    """A loop through the spaces' numbers, with chevrons that point the way of play."""
    upper, lower = top - ROAD_WIDTH // 2, bottom + ROAD_WIDTH // 2
    for y in (upper, lower - ROAD_WIDTH):
        picture.paste(ROAD, (_VERGE + BEND, y, WIDTH - _VERGE - BEND, y + ROAD_WIDTH))
    for x, heading in ((_VERGE, 270), (WIDTH - _VERGE - ROAD_WIDTH, 90)):
        picture.paste(ROAD, (x, upper + BEND, x + ROAD_WIDTH, lower - BEND))
        for share in (0.25, 0.5, 0.75):
            put(picture, chevron(heading), (x + ROAD_WIDTH / 2, top + (bottom - top) * share), "mm")
    left, right = _VERGE, WIDTH - _VERGE
    corners = {"lt": (left, upper), "rt": (right, upper), "rb": (right, lower), "lb": (left, lower)}
    for quarter, (anchor, at) in enumerate(corners.items()):
        put(picture, bend(90 * quarter), at, anchor)
    for x in COLUMNS[:-1]:
        put(picture, chevron(0), (x + PITCH / 2 + 4, top), "mm")
        put(picture, chevron(180), (x + PITCH / 2 + 4, bottom), "mm")
