"""Trains a judge's network by TD(λ), with Adam."""

from copy import deepcopy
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
_REFINING_EPOCHS = 6
_REFINING_RATE = 4e-4
_PULL = 2e-3
"""Toward a draft, in place of the ridges."""
_WARM_UP = 100
_RIDGES = {"embedding": 2e-5, "linear": 1e-5, "first": 4e-5, "second": 4e-5, "last": 4e-5}
_MOST_SPREADS = 12
"""No figure is scaled to lie further from its mean, however rare it is."""
_SURVEYED = 100_000
_NEGLIGIBLE = 1e-15

Rows = NDArray[np.intp]


def trained(positions: Positions, pieces: Pieces, trace: float) -> Network:
    """The first epoch is fitted to the results, and each later one to the λ-returns of the network so far."""
    dice = np.random.default_rng(0)
    network = untrained(positions, pieces, dice)
    adam = _Adam(network, _EPOCHS * _batches(positions), _RATE)
    for epoch in range(_EPOCHS):
        targets = _returns(network, pieces, positions, trace) if epoch else positions.won
        _descend(adam, pieces, positions, targets, dice)
    return network


def refined(draft: Network, positions: Positions, pieces: Pieces, trace: float) -> Network:
    """The same, from a draft. Its weights are drawn toward the draft's, so it keeps what few matches cannot teach."""
    dice, network = np.random.default_rng(0), deepcopy(draft)
    adam = _Adam(network, _REFINING_EPOCHS * _batches(positions), _REFINING_RATE, draft)
    for _ in range(_REFINING_EPOCHS):
        _descend(adam, pieces, positions, _returns(network, pieces, positions, trace), dice)
    return network


def _batches(positions: Positions) -> int:
    return -(-len(positions.won) // _BATCH)


def _returns(network: Network, pieces: Pieces, positions: Positions, trace: float) -> Array:
    in_order = np.array_split(np.arange(len(positions.won)), _batches(positions))
    log_odds = np.concatenate([Pass(network, pieces, positions, rows).log_odds for rows in in_order])
    return targets_of(logistic(log_odds), positions.won, positions.following, trace)


def _descend(adam: "_Adam", pieces: Pieces, positions: Positions, targets: Array, dice: np.random.Generator) -> None:
    """One epoch."""
    for rows in np.array_split(dice.permutation(len(targets)), _batches(positions)):
        adam.step(Pass(adam.network, pieces, positions, rows).gradients(targets[rows]))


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

    def __init__(self, network: Network, steps: int, rate: float, draft: Network | None = None) -> None:
        self.network, self.steps, self.rate, self.draft = network, steps, rate, draft
        self.arrays, self.taken = vars(network), 0
        self.moments = {name: _Moments(np.zeros_like(each), np.zeros_like(each)) for name, each in self.arrays.items()}

    def step(self, gradients: dict[str, Array]) -> None:
        self.taken += 1
        rate = self.rate * min(1, self.taken / _WARM_UP) * (1 - self.taken / self.steps)
        for name, gradient in gradients.items():
            weights, (mean, square) = self.arrays[name], self.moments[name]
            gradient += _PULL * (weights - getattr(self.draft, name)) if self.draft else _RIDGES.get(name, 0) * weights
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-6)
            if not self.taken % _WARM_UP:
                for each in (weights, mean, square):  # An unused weight would shrink into the slow subnormal floats.
                    each[np.abs(each) < _NEGLIGIBLE] = 0
