"""The caches for the sprites of all games, each bounded in bytes.

Put a decorator on a function that draws an image from hashable arguments. What it returns is shared between threads
and matches: paste it or `.copy()` it, and never draw on it. Only a painting is a new image each time.

| Decorator | For | Keeps it |
|---|---|---|
| `@sprite` | whatever is painted or lettered | ready, and packed without loss once it goes unused |
| `@assembly` | a few sprites pasted together, which is as quick as unpacking | ready only |
| `@painting` | opaque artwork, which packs badly without loss | packed only, as a JPEG |
| `@original` | a painting that others are cut from: seldom needed, but slow to paint | likewise, in room of its own |

An image is the same whether it was just drawn, ready or packed, so no picture depends on what was drawn before it.

A sprite is shared between languages too, so it is keyed by its finished text: give it its words as arguments. A
message among them is finished for the reader first, and whatever else it says comes out in English.
"""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from io import BytesIO
from threading import Lock
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

from lz4 import block
from PIL import Image

from render.kit.pixels import mapped, raw_bytes
from rules.words import ENGLISH, reader, reading, say

P = ParamSpec("P")
T = TypeVar("T")

_MEGABYTE = 2**20
_BOOKKEEPING = 600
"""Bytes charged for an entry's key and objects, so that a flood of tiny sprites is bounded too."""
_SMALL = 128 * 1024
_CHANCES_IF_SMALL, _CHANCES_IF_LARGE = (2, 8), (0, 1)
"""When new, and after each use."""


@dataclass(slots=True)
class _Entry(Generic[T]):
    key: Hashable
    thing: T
    weight: int
    chances: int
    """How often it is still passed over when room is needed."""
    chances_once_used: int


class Shelf(Generic[T]):
    """Holds the recently used things that fit in `budget` bytes, by the CLOCK policy: looking one up takes no lock.

    Small things outlast large ones, since one background would otherwise push out hundreds of sprites, which
    together take far longer to bring back.
    """

    def __init__(self, budget: int, weigh: Callable[[T], int]) -> None:
        self.budget = budget
        self.used = 0
        self._weigh = weigh
        self._entries: dict[Hashable, _Entry[T]] = {}
        self._queue: deque[_Entry[T]] = deque()
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        if (entry := self._entries.get(key)) is None:
            return None
        entry.chances = entry.chances_once_used
        return entry.thing

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._queue.clear()
            self.used = 0

    def keep(self, key: Hashable, thing: T) -> list[tuple[Hashable, T]]:
        """Gives whatever had to make room."""
        weight = self._weigh(thing) + _BOOKKEEPING
        with self._lock:
            if key in self._entries or weight > self.budget:
                return self._shrink_to(self.budget)
            fallen = self._shrink_to(self.budget - weight)
            entry = _Entry(key, thing, weight, *(_CHANCES_IF_SMALL if weight < _SMALL else _CHANCES_IF_LARGE))
            self._entries[key] = entry
            self._queue.append(entry)
            self.used += weight
        return fallen

    def _shrink_to(self, room: int) -> list[tuple[Hashable, T]]:
        fallen = []
        while self.used > room:
            entry = self._queue.popleft()
            if entry.chances:
                entry.chances -= 1
                self._queue.append(entry)
            else:
                del self._entries[entry.key]
                self.used -= entry.weight
                fallen.append((entry.key, entry.thing))
        return fallen


class _Ready(NamedTuple):
    image: Image.Image
    worth_packing: bool

    def weight(self) -> int:
        # Pillow pads RGB to four bytes a pixel.
        return self.image.width * self.image.height * (1 if self.image.mode == "L" else 4)


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    data: bytes

    def weight(self) -> int:
        return len(self.data)


class SpriteCache:
    """Two shelves, with these budgets in bytes.

    Nothing is drawn under a lock: sprites are made of sprites, and two threads at worst draw the same one twice.
    """

    def __init__(self, ready: int, packed: int) -> None:
        self.ready = Shelf(ready, _Ready.weight)
        self.packed = Shelf(packed, _Packed.weight)

    def sprite(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        return self._cached(draw, worth_packing=True)

    def assembly(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        return self._cached(draw, worth_packing=False)

    def painting(self, draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = _key(draw, args, kwargs)
            if (kept := self.packed.get(key)) is None:
                image, file = _draw(key), BytesIO()
                image.save(file, "JPEG", quality=86, optimize=True)
                kept = _Packed(image.mode, image.size, file.getvalue())
                self.packed.keep(key, kept)
            return Image.frombytes(*kept, "jpeg", kept.mode, "")

        return cached

    def _cached(self, draw: Callable[P, Image.Image], *, worth_packing: bool) -> Callable[P, Image.Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image.Image:
            key = _key(draw, args, kwargs)
            if ready := self.ready.get(key):
                return ready.image
            packed = self.packed.get(key)
            image = _unpacked(packed) if packed else _draw(key)
            for spare_key, spare in self.ready.keep(key, _Ready(image, worth_packing)):
                if spare.worth_packing and not self.packed.get(spare_key):
                    self.packed.keep(spare_key, _packed(spare.image))
            return image

        return cached


def _key(draw: Callable[..., Image.Image], args: tuple[Any, ...], kwargs: dict[str, Any]) -> tuple[Any, ...]:
    if reader() == ENGLISH:  # in which a message equals its finished text
        return (draw, args, *kwargs.items())
    return (draw, tuple(map(say, args)), *((name, say(value)) for name, value in kwargs.items()))


def _draw(key: tuple[Any, ...]) -> Image.Image:
    draw, args, *kwargs = key
    with reading(ENGLISH):
        image: Image.Image = draw(*args, **dict(kwargs))
    return image


def _packed(image: Image.Image) -> _Packed:
    return _Packed(image.mode, image.size, block.compress(raw_bytes(image)))


def _unpacked(packed: _Packed) -> Image.Image:
    return mapped(packed.mode, packed.size, block.decompress(packed.data))


CACHE = SpriteCache(ready=24 * _MEGABYTE, packed=28 * _MEGABYTE)
sprite, assembly, painting = CACHE.sprite, CACHE.assembly, CACHE.painting
_ORIGINALS = SpriteCache(ready=0, packed=8 * _MEGABYTE)
original = _ORIGINALS.painting


def forget_all() -> None:
    """Make everything be drawn again."""
    for shelf in (CACHE.ready, CACHE.packed, _ORIGINALS.packed):
        shelf.clear()
