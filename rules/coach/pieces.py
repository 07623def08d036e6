"""Cards and the like as a network's features: which of many, and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

NO_PIECE = 0
"""The code in an empty slot."""


class Zone(NamedTuple):
    """A place for pieces. Zones of one `role` share what is learnt of each. `sign` is 1 for the mover's, else -1."""

    role: int
    sign: int


class Codes(dict[str, int]):
    """Of one zone, by key. A piece that is made up during play is left to the figures."""

    def __missing__(self, key: str) -> int:
        return NO_PIECE


@dataclass(frozen=True)
class Pieces:
    """A position's features end in `slots` codes, each for one of the `keys` in one of the `zones`."""

    keys: tuple[str, ...]
    zones: tuple[Zone, ...]
    slots: int

    def codes(self) -> list[Codes]:
        """For each zone. They count from 1, by zone and then by key."""
        return [
            Codes({key: code for code, key in enumerate(self.keys, 1 + zone * len(self.keys))})
            for zone in range(len(self.zones))
        ]

    def padded(self, codes: Sequence[int]) -> list[int]:
        return [*codes, *[NO_PIECE] * self.slots][: self.slots]
