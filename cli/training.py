"""Trains a judge's network by TD(λ), with Adam."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cli.positions import Array, Positions, logistic, targets_of
from rules.coach.network import Network
from rules.coach.pieces import NO_PIECE, Pieces

_FIRST, _SECOND, _VECTOR = 96, 32, 6
_EPOCHS = 10
_BATCH = 512
_RATE = 2e-3
_WARM_UP = 100
_RIDGES = {"embedding": 2e-5, "linear": 1e-5, "first": 4e-5, "second": 4e-5, "last": 4e-5}
_MOST_SPREADS = 12
"""No figure is scaled to lie further from its mean, however rare it is."""
_SURVEYED = 100_000
_NEGLIGIBLE = 1e-15

Rows = NDArray[np.intp]


def trained(positions: Positions, pieces: Pieces, trace: float) -> Network:
    """The first epoch is fitted to the results, and each later one to the λ-returns of the network so far."""
    dice, count = np.random.default_rng(0), len(positions.won)
    network = untrained(positions, pieces, dice)
    batches = -(-count // _BATCH)
    adam, targets = _Adam(network, _EPOCHS * batches), positions.won
    for epoch in range(_EPOCHS):
        if epoch:
            in_order = np.array_split(np.arange(count), batches)
            log_odds = np.concatenate([Pass(network, pieces, positions, rows).log_odds for rows in in_order])
            targets = targets_of(logistic(log_odds), positions.won, positions.following, trace)
        for rows in np.array_split(dice.permutation(count), batches):
            adam.step(Pass(network, pieces, positions, rows).gradients(targets[rows]))
    return network


def untrained(positions: Positions, pieces: Pieces, dice: np.random.Generator) -> Network:
    """The first number of a piece's vector starts as its plain worth to its owner."""

    def weights(*shape: int, size: float) -> NDArray[np.float32]:
        return dice.normal(0, size / np.sqrt(shape[0]), shape).astype(np.float32)

    def zeros(*shape: int) -> NDArray[np.float32]:
        return np.zeros(shape, np.float32)

    some = positions.figures[dice.integers(len(positions.won), size=_SURVEYED)].astype(np.float32)
    mean = some.mean(axis=0)
    spread = np.maximum(some.std(axis=0), np.abs(some - mean).max(axis=0) / _MOST_SPREADS)
    spread[spread == 0] = 1
    linear = zeros(len(mean) + len(pieces.zones) * _VECTOR)
    linear[len(mean) :: _VECTOR] = [zone.sign for zone in pieces.zones]
    return Network(
        mean=mean,
        spread=spread,
        embedding=zeros(1 + max(zone.role for zone in pieces.zones), len(pieces.keys), _VECTOR),
        linear=linear,
        first=weights(len(linear), _FIRST, size=0.5),
        first_bias=zeros(_FIRST),
        second=weights(_FIRST, _SECOND, size=1),
        second_bias=zeros(_SECOND),
        last=weights(_SECOND, size=0.3),
    )


class Pass:
    """Some rows on their way through the network."""

    def __init__(self, network: Network, pieces: Pieces, positions: Positions, rows: Rows) -> None:
        self.network = network
        figures, codes, zones = positions.figures[rows].astype(np.float32), positions.codes[rows], len(pieces.zones)
        row, slot = np.nonzero(codes != NO_PIECE)
        zone, key = np.divmod(codes[row, slot] - 1, len(pieces.keys))
        roles = np.array([each.role for each in pieces.zones])
        # Each number of each piece's vector: where it is in the embedding, and which sum it goes to.
        self.sources, self.sums = _numbers(roles[zone] * len(pieces.keys) + key), _numbers(row * zones + zone)
        pooled = np.bincount(self.sums, network.embedding.ravel()[self.sources], len(rows) * zones * _VECTOR)
        scaled = (figures - network.mean) / network.spread
        self.inputs = np.concatenate([scaled, pooled.reshape(len(rows), -1)], axis=1, dtype=np.float32)
        self.first = np.maximum(self.inputs @ network.first + network.first_bias, 0)
        self.second = np.maximum(self.first @ network.second + network.second_bias, 0)
        self.signs = figures[:, 0]
        self.log_odds = self.signs * (self.second @ network.last + self.inputs @ network.linear)

    def gradients(self, targets: Array) -> dict[str, Array]:
        """Of the mean cross-entropy, for each array that is learnt."""
        network, figures = self.network, len(self.network.mean)
        output = (logistic(self.log_odds) - targets.astype(np.float32)) * self.signs / len(targets)
        second = np.outer(output, network.last) * (self.second > 0)
        first = second @ network.second.T * (self.first > 0)
        pooled = first @ network.first[figures:].T + np.outer(output, network.linear[figures:])
        embedding = np.bincount(self.sources, pooled.ravel()[self.sums], network.embedding.size)
        return {
            "embedding": embedding.reshape(network.embedding.shape).astype(np.float32),
            "linear": output @ self.inputs,
            "first": self.inputs.T @ first,
            "first_bias": first.sum(axis=0),
            "second": self.first.T @ second,
            "second_bias": second.sum(axis=0),
            "last": output @ self.second,
        }


def _numbers(vectors: Rows) -> Rows:
    return np.ravel(vectors[:, None] * _VECTOR + np.arange(_VECTOR))


class _Moments(NamedTuple):
    mean: Array
    square: Array


class _Adam:
    """Its rate falls to nothing over `steps`."""

    def __init__(self, network: Network, steps: int) -> None:
        self.arrays, self.steps, self.taken = vars(network), steps, 0
        self.moments = {name: _Moments(np.zeros_like(each), np.zeros_like(each)) for name, each in self.arrays.items()}

    def step(self, gradients: dict[str, Array]) -> None:
        self.taken += 1
        rate = _RATE * min(1, self.taken / _WARM_UP) * (1 - self.taken / self.steps)
        for name, gradient in gradients.items():
            weights, (mean, square) = self.arrays[name], self.moments[name]
            gradient += _RIDGES.get(name, 0) * weights
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)
            if not self.taken % _WARM_UP:
                for each in (weights, mean, square):  # An unused weight would shrink into the slow subnormal floats.
                    each[np.abs(each) < _NEGLIGIBLE] = 0
