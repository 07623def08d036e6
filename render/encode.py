"""Pictures as files for Discord: stills and replays."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

from PIL import Image, ImageOps
from xxhash import xxh3_64

from render.kit.palette import NIGHT

SUFFIX = ".jpg"
ANIMATION_SUFFIX = ".webp"

_ANIMATION_BOX = (700, 1100)
_LAST_FRAME_HOLDS = 3


def file_name(stem: str, image: Image.Image) -> str:
    """A name that changes with the pixels, so that a message's file names say which pictures it has already."""
    digest = _Digest()
    # PPM is the size and the bare pixels. Saving hands them over in small pieces, twice as fast as `tobytes`.
    (image if image.mode == "RGB" else image.convert("RGB")).save(digest, "PPM")
    return f"{stem}-{digest.hash.hexdigest()}{SUFFIX}"


class _Digest(BytesIO):
    """A file that keeps only the hash of what is written to it."""

    def __init__(self) -> None:
        super().__init__()
        self.hash = xxh3_64()

    def write(self, data: Any, /) -> int:
        self.hash.update(data)
        return len(data)


def encode(image: Image.Image) -> bytes:
    """A JPEG. WebP and a palette PNG are about a fifth smaller, but take four times and twice as long to make.

    Colour has half the resolution, which does not show: a picture is drawn about twice as wide as it is seen.
    """
    return _jpeg(image, quality=70, subsampling="4:2:0", optimize=True)


def _jpeg(image: Image.Image, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", **options)
    return file.getvalue()


def animation(frames: Iterable[Image.Image], seconds_per_frame: float) -> bytes:
    """A looping WebP that lingers on its last frame. Frames may differ in size; pass a generator to save memory."""
    reel = _Reel(frames)
    durations = [round(1000 * seconds_per_frame)] * reel.n_frames
    durations[-1] *= _LAST_FRAME_HOLDS
    file = BytesIO()
    reel.save(file, "WEBP", save_all=True, duration=durations, loop=0, quality=75, method=1, kmin=0, kmax=1)
    return file.getvalue()


class _Reel(Image.Image):
    """An image of many frames that keeps them compressed, and unpacks only the one that the encoder is on.

    The canvas must fit the tallest frame, so all are seen before any is written; unpacked, sixty would take 180 MB.
    """

    def __init__(self, frames: Iterable[Image.Image]) -> None:
        super().__init__()
        self._stills: list[bytes] = []
        height = 0
        for frame in frames:
            small = ImageOps.contain(frame, _ANIMATION_BOX)
            height = max(height, small.height)
            self._stills.append(_jpeg(small, quality=88, subsampling="4:4:4"))
        if not self._stills:
            raise ValueError("An animation needs at least one frame.")
        self.n_frames = len(self._stills)
        self._mode, self._size = "RGB", (_ANIMATION_BOX[0], height)
        self.seek(0)

    def seek(self, frame: int) -> None:
        canvas = Image.new("RGB", self.size, NIGHT)
        with Image.open(BytesIO(self._stills[frame])) as still:
            canvas.paste(still, ((canvas.width - still.width) // 2, 0))
        self.im = canvas.im
        self._frame = frame

    def tell(self) -> int:
        return self._frame
