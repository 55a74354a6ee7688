"""The student's network in NumPy. A convolution over embeddings is a sum of table rows."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from qclass.models.distillation.pieces import MAX_PIECES
from qclass.models.neural.batches import Encoded, Indices

Weights = dict[str, NDArray[np.float16]]

FOCI = 4
"""How many heads attend. Each has two channels after the filters: its claims, then its blocks."""
# The channels of this many pieces stay in a core's cache.
_PIECES_AT_ONCE = 4000
# A product with this is quicker than `cumsum`.
_EARLIER = np.tri(MAX_PIECES, k=-1, dtype=np.float32)
_TABLE_STARTS = 256 * np.arange(FOCI)[:, None, None]


class Tables:
    """Only read once built, so any number of threads may score at once."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        exact = {name: array.astype(np.float32) for name, array in weights.items()}
        tables = [*(exact["vectors"] @ exact["filters"]), exact["from_start"], exact["from_end"]]
        # Moving rows is the cost, so they are bytes, on a scale at which no sum of five overflows.
        bound = sum(np.maximum(table.max(axis=0), -table.min(axis=0)) for table in tables)
        self._steps = np.maximum(bound, np.float32(1e-6)) / 124
        self._before, self._own, self._after, self._from_start, self._from_end = (
            np.rint(np.divide(table, self._steps, out=table), out=table).astype(np.int8)
            for table in tables
        )
        self._values = exact["vectors"] @ exact["value"] + exact["value_bias"]
        self._filters = len(self._steps) - 2 * FOCI
        # For each focus, the softplus of every byte that its blocks can be.
        blocks = self._steps[-FOCI:, None] * np.arange(256).astype(np.int8).astype(np.float32)
        self._softplus = np.maximum(blocks, 0) + np.log(1 + np.exp(-np.abs(blocks)))
        self._head, self._head_bias = exact["head"], exact["head_bias"]
        self._head[: self._filters] *= self._steps[: self._filters, None]

    def scores(self, encoded: Encoded) -> NDArray[np.float32]:
        """(rows, classes)"""
        scores = np.empty((len(encoded.lengths), len(self._head_bias)), np.float32)
        for rows, ids in _equal_lengths(encoded):
            channels = self._channels(ids)
            features = np.empty((len(rows), len(self._head)), np.float32)
            features[:, : self._filters] = channels.max(axis=0, initial=0)[:, : self._filters]
            foci = features[:, self._filters :].reshape(len(rows), FOCI, -1, copy=False)
            np.matmul(self._attention(channels), self._values.take(ids.T, axis=0), out=foci)
            scores[rows] = features @ self._head
        scores += self._head_bias
        return scores

    def _channels(self, ids: Indices) -> NDArray[np.int8]:
        """(length, rows) to (length, rows, channels), in units of `_steps`."""
        channels = self._own.take(ids, axis=0)
        channels[1:] += self._before.take(ids[:-1], axis=0)
        channels[:-1] += self._after.take(ids[1:], axis=0)
        channels += (self._from_start[: len(ids)] + self._from_end[len(ids) - 1 :: -1])[:, None]
        return channels

    def _attention(self, channels: NDArray[np.int8]) -> NDArray[np.float32]:
        """(rows, foci, length)"""
        gates = np.ascontiguousarray(channels[..., self._filters :].transpose(2, 0, 1))
        claims = gates[:FOCI] * self._steps[self._filters : -FOCI, None, None]
        softplus = self._softplus.take(gates[FOCI:].view(np.uint8) + _TABLE_STARTS)
        claims -= _EARLIER[: len(channels), : len(channels)] @ softplus
        # Without a floor, the smallest shares are subnormal numbers, which are slow to multiply.
        claims -= claims.max(axis=1, keepdims=True)
        shares = np.exp(claims.clip(-30, 0, out=claims), out=claims)
        shares /= shares.sum(axis=1, keepdims=True)
        return np.ascontiguousarray(shares.transpose(2, 0, 1))


def _equal_lengths(encoded: Encoded) -> Iterator[tuple[Indices, Indices]]:
    """Groups of rows that need no padding, and their (length, rows) ids."""
    lengths = encoded.lengths
    order = lengths.astype(np.uint16).argsort(kind="stable")
    starts, end = (lengths.cumsum() - lengths)[order], 0
    for length, count in enumerate(np.bincount(lengths).tolist()):
        start, end, size = end, end + count, _PIECES_AT_ONCE // max(length, 1)
        for first in range(start, end, size):
            part = slice(first, min(first + size, end))
            yield order[part], encoded.ids.take(starts[part] + np.arange(length)[:, None])
