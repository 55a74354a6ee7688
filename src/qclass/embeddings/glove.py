"""GloVe (Pennington, Socher and Manning, 2014): weighted least squares on log counts, by AdaGrad.

The loss of a cell is f(X) (w_i . c_j + b_i + b'_j - log X)^2 / 2, with f(X) = min(1, X/X_MAX)^0.75.

Cells are visited a tile at a time, tiles and their cells in random order. A tile involves few
enough words for their vectors to stay in cache, which is where the speed comes from, and only one
tile need be in memory.
"""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from qclass.embeddings.cooccurrence import cooccurrence_tiles
from qclass.embeddings.vectors import Vectors
from qclass.runtime.compiled import compiled
from qclass.runtime.progress import progress

# The paper's 100 is for billions of tokens.
X_MAX = 10.0
ALPHA = 0.75
CELL = np.dtype([("row", "i4"), ("column", "i4"), ("weight", "f4"), ("log_count", "f4")])

Floats = NDArray[np.float32]


@dataclass
class Cooccurrences:
    """Shuffled tiles on disk. Id i in them is word `order[i]` of the vocabulary."""

    order: NDArray[np.int64]
    file: BinaryIO
    offsets: list[int]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def tile(self, number: int) -> NDArray[np.void]:
        start, stop = self.offsets[number : number + 2]
        self.file.seek(start)
        return np.frombuffer(self.file.read(stop - start), CELL)


@contextmanager
def counted(
    text: Iterable[list[str]], words: list[str], window: int, seed: int
) -> Iterator[Cooccurrences]:
    """Count `text` into the system's temporary folder, for as long as the context lasts."""
    random = np.random.default_rng(seed)
    # Random ids spread the frequent words, so that every tile is a fair sample of the matrix.
    order = random.permutation(len(words))
    ids = {words[row]: id_ for id_, row in enumerate(order)}
    lines = progress(text, "Co-occurrences", unit=" lines", unit_scale=True)
    with tempfile.TemporaryDirectory(prefix="qclass-") as scratch, tempfile.TemporaryFile() as file:
        offsets = [0]
        for rows, columns, counts in cooccurrence_tiles(lines, ids, window, Path(scratch)):
            cells = np.empty(len(counts), CELL)
            cells["row"], cells["column"] = rows, columns
            cells["weight"] = np.minimum(counts / X_MAX, 1) ** ALPHA
            cells["log_count"] = np.log(counts)
            file.write(cells.take(random.permutation(len(cells))).data)
            offsets.append(file.tell())
        yield Cooccurrences(order, file, offsets)


def fit_glove(
    vectors: Vectors, cooccurrences: Cooccurrences, *, epochs: int, rate: float, seed: int
) -> None:
    """Train `vectors` in place. Its matrix is w + c, as in the paper, and its context is c.

    An epoch visits each pair of words once, and they swap the roles of word and context from one
    epoch to the next.
    """
    assert vectors.context is not None
    order = cooccurrences.order
    count, size = vectors.matrix.shape
    # Axes: role (word or context), id, then the parameters or AdaGrad's sums of their squares.
    weights = np.ones((2, count, 2, size), np.float32)
    weights[0, :, 0] = (vectors.matrix - vectors.context)[order]
    weights[1, :, 0] = vectors.context[order]
    biases = np.ones((2, count, 2), np.float32)
    biases[:, :, 0] = 0
    random = np.random.default_rng(seed)
    tiles = len(cooccurrences)
    with progress(None, "GloVe", total=epochs * tiles, unit=" tiles") as bar:
        for epoch in range(epochs):
            for tile in random.permutation(tiles):
                one, other = (0, 1) if (tile + epoch) % 2 else (1, 0)
                cells = cooccurrences.tile(tile)
                descend(cells, weights[one], weights[other], biases[one], biases[other], rate)
                bar.update()
    vectors.context[order] = weights[1, :, 0]
    vectors.matrix[order] = weights[0, :, 0] + weights[1, :, 0]


@compiled
def descend(
    cells: NDArray[np.void],
    rows: Floats,
    columns: Floats,
    row_biases: Floats,
    column_biases: Floats,
    rate: float,
) -> None:
    """One AdaGrad step for each cell in turn.

    `rows` and `columns` are (words, 2, size) and the biases (words, 2): at [:, 0] the parameters,
    and at [:, 1] the sums of their squared gradients.
    """
    step = np.float32(rate)
    size = rows.shape[2]
    for cell in cells:
        i, j = np.uint32(cell["row"]), np.uint32(cell["column"])
        dot = np.float32(0)
        for k in range(size):
            dot += rows[i, 0, k] * columns[j, 0, k]
        error = cell["weight"] * (dot + row_biases[i, 0] + column_biases[j, 0] - cell["log_count"])
        for k in range(size):
            row, column = rows[i, 0, k], columns[j, 0, k]
            row_gradient, column_gradient = error * column, error * row
            row_sum = rows[i, 1, k] + row_gradient * row_gradient
            column_sum = columns[j, 1, k] + column_gradient * column_gradient
            rows[i, 0, k] = row - step * row_gradient / np.sqrt(row_sum)
            columns[j, 0, k] = column - step * column_gradient / np.sqrt(column_sum)
            rows[i, 1, k], columns[j, 1, k] = row_sum, column_sum
        row_biases[i, 1] += error * error
        row_biases[i, 0] -= step * error / np.sqrt(row_biases[i, 1])
        column_biases[j, 1] += error * error
        column_biases[j, 0] -= step * error / np.sqrt(column_biases[j, 1])
