"""Paints shapes with smooth edges: each outline is traced large and scaled down to a stencil for its paint.

    canvas = Canvas(120, 120, units=100)       # 120 px square, addressed as 0 to 100
    shield = path("M15 10 H85 V50 Q85 80 50 94 Q15 80 15 50 Z")
    canvas.shadow(shield)
    canvas.fill(shield, Linear(GOLD, BRONZE), outline=INK, width=3)
    with canvas.clipped(shield):
        canvas.fill(box(50, 0, 50, 100), fade(INK, 0.2))
    image = canvas.finish()

This is slow beside a paste, so use it under `@sprite`. Text is sharper when written on the finished image.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, floor, radians, sin

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.kit.compose import SHEER
from render.kit.palette import INK, Colour, fade, rgba
from render.kit.pixels import Area
from render.kit.shapes import Point, Shape

Bounds = tuple[float, float, float, float]

_LINEAR_RAMP = Image.linear_gradient("L")
_RADIAL_RAMP = Image.radial_gradient("L")


@lru_cache(maxsize=512)
def _colour_table(colours: tuple[Colour, ...], last_level: int) -> bytes:
    """A palette that blends evenly through the colours up to `last_level`, and stays on the last from there."""
    steps = Image.frombytes("RGBX", (len(colours), 1), bytes(level for colour in colours for level in rgba(colour)))
    per_level = (len(colours) - 1) / last_level
    matrix = (per_level, 0, (1 - per_level) / 2, 0, 1, 0)
    blend = steps.transform((256, 1), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR).tobytes()
    return blend[: 4 * last_level] + bytes(rgba(colours[-1])) * (256 - last_level)


class _Gradient:
    """Colours spread evenly along a ramp of grey levels."""

    def __init__(self, *colours: Colour) -> None:
        self._colours = colours
        self.solid = all(rgba(colour)[3] == 255 for colour in colours)

    def _tint(self, ramp: Image.Image, last_level: int) -> Image.Image:
        ramp.putpalette(_colour_table(self._colours, last_level), "RGBA")
        return ramp.convert("RGBA")


class Linear(_Gradient):
    """Two or more colours across a shape, which run towards `angle`: 180 is downwards and 90 to the right."""

    def __init__(self, *colours: Colour, angle: float = 180) -> None:
        super().__init__(*colours)
        self._angle = angle

    def spread(self, size: tuple[int, int], over: Bounds) -> Image.Image:
        left, top, right, bottom = over
        dx, dy = sin(radians(self._angle)), -cos(radians(self._angle))
        per_pixel = 255 / max(abs(dx) * (right - left) + abs(dy) * (bottom - top), 1)
        start = 128 - per_pixel * (dx * (left + right) + dy * (top + bottom)) / 2
        matrix = (0, 0, 128, dx * per_pixel, dy * per_pixel, start)
        return self._tint(_LINEAR_RAMP.transform(size, Image.Transform.AFFINE, matrix), 255)


class Radial(_Gradient):
    """Two or more colours from `centre` outwards. It and `reach` are shares of the shape's width and height."""

    def __init__(self, *colours: Colour, centre: tuple[float, float] = (0.5, 0.5), reach: float = 0.5) -> None:
        super().__init__(*colours)
        self._centre = centre
        self._reach = reach

    def spread(self, size: tuple[int, int], over: Bounds) -> Image.Image:
        left, top, right, bottom = over
        width, height = max(right - left, 1), max(bottom - top, 1)
        sx, sy = 128 / (self._reach * width), 128 / (self._reach * height)
        cx, cy = left + self._centre[0] * width, top + self._centre[1] * height
        matrix = (sx, 0, 128 - cx * sx, 0, sy, 128 - cy * sy)
        ramp = _RADIAL_RAMP.transform(size, Image.Transform.AFFINE, matrix, fillcolor=255)
        # Pillow's ramp reaches 255 in its corners, and so 180 at the middle of each side.
        return self._tint(ramp, 180)


Paint = Colour | Linear | Radial


class Canvas:
    """A sprite being painted. With `units`, its width counts as that many, so one drawing serves every size."""

    def __init__(self, width: int, height: int, *, units: float | None = None, ground: Colour | None = None) -> None:
        self._scale = width / units if units else 1
        self._opaque = ground is not None
        # Laying opaque paint through a stencil keeps the colours premultiplied, whatever this mode is called.
        self._image = Image.new("RGBA", (width, height), rgba(ground) if ground else 0)
        self._clips: list[Shape] = []

    def fill(self, shape: Shape, paint: Paint, *, outline: Paint | None = None, width: float = 2) -> None:
        """Fill a shape. Its `outline` lies outside it, so a sum of shapes gets one outline around the whole."""
        if outline is not None:
            self._paint(shape, outline, filled=True, pen=2 * width)
        self._paint(shape, paint, filled=True)

    def stroke(self, shape: Shape, paint: Paint, width: float = 2) -> None:
        """Draw along a shape with a round pen."""
        self._paint(shape, paint, filled=False, pen=width)

    def glow(self, shape: Shape, colour: Colour, blur: float = 6, *, spread: float = 0) -> None:
        """A soft copy of a shape, grown by `spread`. It fades out over about twice `blur`: leave it that room."""
        self._paint(shape, colour, filled=True, pen=2 * spread, blur=blur)

    def shadow(self, shape: Shape, blur: float = 3, drop: float = 3, opacity: float = 0.6) -> None:
        """The shadow of a shape that is about to be filled."""
        self.glow(shape.moved(0, drop), fade(INK, opacity), blur)

    def erase(self, shape: Shape) -> None:
        """Cut a hole through all that is painted so far."""
        if shape.runs and (area := self._visible(self._reach(shape, 0), 0)):
            stencil = self._clip(self._stencil(shape, area, filled=True), area)
            self._image.paste(Image.new("RGBA", stencil.size), area, stencil)

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        """Within this block, paint lands only inside the shape."""
        self._clips.append(shape)
        try:
            yield
        finally:
            self._clips.pop()

    def finish(self) -> Image.Image:
        """The sprite: RGB if the canvas has a `ground`, otherwise `SHEER`."""
        if self._opaque:
            return self._image.convert("RGB")
        return Image.frombytes(SHEER, self._image.size, self._image.tobytes())

    def _paint(self, shape: Shape, paint: Paint, *, filled: bool, pen: float = 0, blur: float = 0) -> None:
        if not shape.runs:
            return
        left, top, right, bottom = reach = self._reach(shape, pen / 2)
        area = self._visible(reach, 3 * blur)
        if area is None:
            return
        stencil = self._stencil(shape, area, filled=filled, pen=pen)
        if blur:
            stencil = stencil.filter(ImageFilter.GaussianBlur(blur * self._scale))
        stencil = self._clip(stencil, area)
        if isinstance(paint, tuple):
            layer, solid = Image.new("RGBA", stencil.size, rgba(paint)), rgba(paint)[3] == 255
        else:
            over = left - area[0], top - area[1], right - area[0], bottom - area[1]
            layer, solid = paint.spread(stencil.size, over), paint.solid
        if not solid:
            stencil = ImageChops.multiply(stencil, layer.getchannel("A"))
            layer.putalpha(255)
        self._image.paste(layer, area, stencil)

    def _reach(self, shape: Shape, margin: float) -> Bounds:
        """The pixels that a shape spans, with a margin in units."""
        left, top, right, bottom = (edge * self._scale for edge in shape.bounds)
        margin = margin * self._scale + 0.5
        return left - margin, top - margin, right + margin, bottom + margin

    def _visible(self, reach: Bounds, margin: float) -> Area | None:
        margin *= self._scale
        left, top = max(floor(reach[0] - margin), 0), max(floor(reach[1] - margin), 0)
        right = min(ceil(reach[2] + margin), self._image.width)
        bottom = min(ceil(reach[3] + margin), self._image.height)
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _stencil(self, shape: Shape, area: Area, *, filled: bool, pen: float = 0) -> Image.Image:
        """How much of each pixel in an area the shape covers."""
        width, height = area[2] - area[0], area[3] - area[1]
        fine = 4 if width * height <= 40_000 else 3 if width * height <= 200_000 else 2
        scale, left, top = self._scale * fine, area[0] * fine, area[1] * fine
        tracing = Image.new("L", (width * fine, height * fine))
        draw = ImageDraw.Draw(tracing)
        for run in shape.runs:
            points = [(x * scale - left, y * scale - top) for x, y in run]
            if filled and len(points) > 2:
                draw.polygon(points, 255)
            if pen:
                _trace(draw, points, pen * scale)
        return tracing.reduce(fine)

    def _clip(self, stencil: Image.Image, area: Area) -> Image.Image:
        for clip in self._clips:
            stencil = ImageChops.darker(stencil, self._stencil(clip, area, filled=True))
        return stencil


def _trace(draw: ImageDraw.ImageDraw, points: list[Point], pen: float) -> None:
    """Follow a run with a round pen. A point that a curve needs for less than half the pen's width is passed over."""
    stops = points[:1]
    for point, following in pairwise(points[1:]):
        if dist(stops[-1], point) + dist(point, following) > pen / 2:
            stops.append(point)
    stops.append(points[-1])
    draw.line(stops, 255, max(1, round(pen)))
    radius = max(pen / 2 - 0.5, 0)
    for x, y in stops:
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
