"""The network's scores in NumPy, from the weights that `fitting` trains.

The hidden layer is a sum over a configuration's slots. Each word is multiplied once by the weights
of every slot, so a step only adds up rows, as in Chen and Manning 2014's precomputation.
"""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from qclass.runtime.compiled import compiled
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.transitions import DEPENDENTS, SLOTS, Floats, Ints, action_count
from qclass.syntax.dependency.vocabulary import UPOS, Vocabulary

_ACTIVATIONS: dict[str, Callable[[Any], Floats]] = {
    "relu": lambda values: np.maximum(values, 0),
    "tanh": np.tanh,
    "cube": lambda values: values * values * values,
}
_BLOCK = 16


def weight_shapes(settings: ParserSettings, vocabulary: Vocabulary) -> dict[str, tuple[int, ...]]:
    """What `NetworkScorer` reads. Its compiled loops check no index."""
    hidden, relations = settings.hidden, len(vocabulary.relations)
    shapes: dict[str, tuple[int, ...]] = {
        "spellings": (len(vocabulary.spellings) + 1, settings.word_size),
        "tags": (len(vocabulary.upos) + len(vocabulary.xpos) + 1, settings.tag_size),
        "relations": (relations, DEPENDENTS, hidden),
        "bias": (hidden,),
    }

    def layer(name: str, inputs: int, outputs: int, *, lstm: bool = False) -> None:
        gates = 4 * outputs if lstm else outputs
        shapes.update({f"{name}.weight": (inputs, gates), f"{name}.bias": (gates,)})
        if lstm:
            shapes[f"{name}.recurrent"] = outputs, gates

    width = settings.word_size + settings.tag_size
    for number in range(settings.context_layers):
        for way in ("", "_reverse"):
            layer(f"context{number}{way}", width, settings.context_size, lstm=True)
        width = 2 * settings.context_size
    layer("slots", width, settings.slots * hidden)
    layer("output", hidden, action_count(relations))
    if settings.history:
        layer("history", hidden, settings.history, lstm=True)
        layer("history_output", settings.history, action_count(relations))
    return shapes


class NetworkScorer:
    """Scores the configurations of one batch of sentences, longest first, whose words are `ids`."""

    def __init__(
        self, weights: Mapping[str, Floats], settings: ParserSettings, ids: Ints, lengths: Ints
    ) -> None:
        self._weights, self._settings = weights, settings
        spelt, tagged = weights["spellings"][ids[:, :UPOS]], weights["tags"][ids[:, UPOS:]]
        words = np.concatenate([spelt.sum(1), tagged.sum(1)], 1)
        for layer in range(settings.context_layers):
            ways = [self._read(f"context{layer}", way, words, lengths) for way in ("", "_reverse")]
            words = np.concatenate(ways, 1)
        self._words = self._affine("slots", words).reshape(len(ids), settings.slots, -1)
        self._history = np.zeros((2, len(lengths), settings.history), np.float32)

    def __call__(self, features: Ints, sentences: Ints) -> Floats:
        """Scores (sentences, actions) for the next step of these sentences."""
        total = summed(self._words, features, 0) + self._weights["bias"]
        total += summed(self._weights["relations"], features, SLOTS)
        hidden = _ACTIVATIONS[self._settings.activation](total)
        scores = self._affine("output", hidden)
        if self._settings.history:
            state, cell = (part[sentences] for part in self._history)
            state, cell = self._recur("history", self._affine("history", hidden), state, cell)
            self._history[:, sentences] = state, cell
            scores += self._affine("history_output", state)
        return scores

    def _read(self, layer: str, way: str, words: Floats, lengths: Ints) -> Floats:
        """One direction of a BiLSTM: its state at each word."""
        inputs = self._affine(layer + way, words)
        states = np.empty((len(words), self._settings.context_size), np.float32)
        state = cell = np.zeros_like(states[: len(lengths)])
        ends = np.cumsum(lengths)
        rows, stride = (ends - 1, -1) if way else (ends - lengths, 1)
        for live in np.searchsorted(-lengths, -np.arange(lengths[0])):
            rows = rows[:live]
            state, cell = self._recur(layer + way, inputs[rows], state[:live], cell[:live])
            states[rows] = state
            rows = rows + stride
        return states

    def _recur(
        self, name: str, inputs: Floats, state: Floats, cell: Floats
    ) -> tuple[Floats, Floats]:
        gates = _product(state, self._weights[f"{name}.recurrent"])
        gates += inputs
        # The sigmoids' weights are saved halved: sigmoid(x) = (tanh(x / 2) + 1) / 2.
        np.tanh(gates, out=gates)
        cell, opening = _gated(gates, cell)
        return opening * np.tanh(cell), cell

    def _affine(self, name: str, values: Floats) -> Floats:
        result = _product(values, self._weights[f"{name}.weight"])
        result += self._weights[f"{name}.bias"]
        return result


@compiled
def _product(values: Floats, matrix: Floats) -> Floats:
    """`values @ matrix`. BLAS rounds a row by its place, which would tie a parse to its batch."""
    count, width = values.shape
    result = np.zeros((count, matrix.shape[1]), np.float32)
    for first in range(0, count, _BLOCK):
        rows = range(first, min(first + _BLOCK, count))
        # Eight rows of the matrix stay in the fastest cache while a block of values passes.
        for k in range(0, width - 7, 8):
            m = matrix[k : k + 8]
            for row in rows:
                v = values[row, k : k + 8]
                a, b, c, d, e, f, g, h = v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7]
                for j in range(matrix.shape[1]):
                    half = a * m[0, j] + b * m[1, j] + c * m[2, j] + d * m[3, j]
                    result[row, j] += half + e * m[4, j] + f * m[5, j] + g * m[6, j] + h * m[7, j]
        for k in range(width - width % 8, width):
            for row in rows:
                for j in range(matrix.shape[1]):
                    result[row, j] += values[row, k] * matrix[k, j]
    return result


@compiled
def _gated(gates: Floats, cell: Floats) -> tuple[Floats, Floats]:
    """An LSTM's next cell and its output gate, from the tanh of its gates in PyTorch's order."""
    count, size = cell.shape
    updated, opening = np.empty((count, size), np.float32), np.empty((count, size), np.float32)
    half = np.float32(0.5)
    for row in range(count):
        gate = gates[row].reshape(4, size)
        for unit in range(size):
            kept = (half * gate[1, unit] + half) * cell[row, unit]
            updated[row, unit] = kept + (half * gate[0, unit] + half) * gate[2, unit]
            opening[row, unit] = half * gate[3, unit] + half
    return updated, opening


@compiled
def summed(table: Floats, features: Ints, first: int) -> Floats:
    """For each step, the sum over slots s of `table[features[step, first + s], s]`, bar -1."""
    _, slots, size = table.shape
    totals = np.zeros((len(features), size), np.float32)
    for step in range(len(features)):
        total = totals[step]
        for slot in range(slots):
            if features[step, first + slot] >= 0:
                part = table[features[step, first + slot], slot]
                for unit in range(size):
                    total[unit] += part[unit]
    return totals


@compiled
def spread(gradients: Floats, features: Ints, first: int, table: Floats) -> None:
    """Add the gradient of `summed` to `table`."""
    _, slots, size = table.shape
    for step in range(len(features)):
        gradient = gradients[step]
        for slot in range(slots):
            if features[step, first + slot] >= 0:
                part = table[features[step, first + slot], slot]
                for unit in range(size):
                    part[unit] += gradient[unit]
