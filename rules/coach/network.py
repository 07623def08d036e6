"""A judge that is a small neural network, for a game of two with more cards than can be described by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from io import BytesIO
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from rules.coach.judge import Judge, SelfPlay
from rules.coach.pieces import Pieces
from rules.game import V

Array = NDArray[np.float32]


@dataclass
class Network:
    """Two hidden layers, and a linear term beside them. Their sum is the mover's log odds.

    The inputs are the figures, less `mean` and over `spread`, and then for each zone the sum of its pieces' vectors.
    """

    mean: Array
    spread: Array
    embedding: Array
    """By role and key, a piece's vector."""
    linear: Array
    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    last: Array

    def packed(self, pieces: Pieces) -> bytes:
        """As its file holds it. Half precision is finer than the fit, and halves the file."""
        arrays = {name: array.astype(np.float16) for name, array in vars(self).items()}
        np.savez_compressed(file := BytesIO(), keys=np.array([key.encode() for key in pieces.keys]), **arrays)
        return file.getvalue()

    @classmethod
    def unpacked(cls, packed: bytes, pieces: Pieces) -> Self:
        """A piece that is newer than the file gets a vector of zeros."""
        with np.load(BytesIO(packed)) as saved:
            places = {key.decode(): place for place, key in enumerate(saved["keys"])}
            network = cls(**{name: saved[name].astype(np.float32) for name in saved if name != "keys"})
        with_zeros = np.pad(network.embedding, ((0, 0), (0, 1), (0, 0)))
        network.embedding = with_zeros[:, [places.get(key, -1) for key in pieces.keys]]
        return network


class _Folded:
    """A network for one position at a time, with all that comes before the first layer multiplied into it."""

    def __init__(self, network: Network, pieces: Pieces) -> None:
        self.network = network
        self.figures = len(network.mean)
        weights = np.column_stack([network.first, network.linear])
        self.by_figure = weights[: self.figures] / network.spread[:, None]
        self.bias = np.append(network.first_bias, np.float32(0)) - network.mean @ self.by_figure
        by_zone = np.split(weights[self.figures :], len(pieces.zones))
        tables = [network.embedding[zone.role] @ each for zone, each in zip(pieces.zones, by_zone, strict=True)]
        self.by_code = np.concatenate([np.zeros_like(weights[:1]), *tables])

    def log_odds(self, features: Sequence[float]) -> float:
        network, inputs = self.network, np.array(features, np.float32)
        of_pieces = self.by_code.take(inputs[self.figures :].astype(np.intp), axis=0).sum(axis=0)
        sums = inputs[: self.figures] @ self.by_figure + of_pieces + self.bias
        hidden = np.maximum(np.maximum(sums[:-1], 0) @ network.second + network.second_bias, 0)
        return features[0] * float(hidden @ network.last + sums[-1])


class NetworkJudge(Judge[V]):
    """Its first feature is 1 for the mover's view and -1 for the other's. Its last are the slots of `pieces`."""

    pieces: ClassVar[Pieces]

    def __init__(self, network: Network | None = None) -> None:
        """With a network, it does not read its file."""
        self._network = network

    @property
    def refining(self) -> tuple[SelfPlay, ...]:
        """Matches in which this judge leads the players, and to which a draft from `self_play` is fitted further."""
        return ()

    @property
    def file(self) -> Traversable:
        return files(self.package) / "judge.npz"

    @cached_property
    def _folded(self) -> _Folded:
        return _Folded(self._network or Network.unpacked(self.file.read_bytes(), self.pieces), self.pieces)

    def log_odds(self, features: Sequence[float]) -> float:
        return self._folded.log_odds(features)
