"""Distance-weighted co-occurrence counts, in memory that does not grow with the corpus.

The matrix is symmetric, so only cells with row <= column are kept. It is cut into stripes of
BLOCK rows, a file each, and only one chunk of text or one stripe is in memory at a time.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from qclass.runtime.compiled import compiled

# The vectors and AdaGrad sums of a tile of BLOCK x BLOCK cells fit in the processor's cache.
_BLOCK_BITS = 10
BLOCK = 1 << _BLOCK_BITS
_DISTANCE_BITS = 8
_COLUMN_BITS = 26
_STRIPE_SHIFT = _COLUMN_BITS + _BLOCK_BITS
# A key is stripe, column and row within the stripe, so sorting keys brings each tile together.
_CELL = np.dtype([("key", np.int64), ("count", np.float64)])
_BREAK = -1

Tile = tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]


def cooccurrence_tiles(
    text: Iterable[list[str]],
    ids: Mapping[str, int],
    window: int,
    scratch: Path,
    *,
    chunk_pairs: int = 1 << 23,
) -> Iterator[Tile]:
    """Yield the rows, columns and counts of each tile's non-zero cells.

    Two words d places apart in a sentence, d <= window, add 1/d to X[i, j] and to X[j, i]. Words
    without an id are removed first, as in Stanford's GloVe. `scratch` is an empty folder.
    """
    written: Counter[int] = Counter()
    merged: Counter[int] = Counter()
    for chunk in _chunks(text, ids, chunk_pairs // window):
        pairs = _pairs(chunk, window)
        pairs.sort()
        cells = _summed(pairs, np.empty(len(pairs), _CELL))
        for part in _split(cells, cells["key"] >> _STRIPE_SHIFT):
            stripe = int(part["key"][0] >> _STRIPE_SHIFT)
            path = scratch / f"stripe-{stripe}"
            with path.open("ab") as file:
                file.write(part.data)
            written[stripe] += len(part)
            # Merging as a file grows keeps it within a fixed multiple of its distinct cells.
            if written[stripe] > 4 * merged[stripe] + chunk_pairs // 8:
                distinct = _merged(path)
                path.write_bytes(distinct.data)
                written[stripe] = merged[stripe] = len(distinct)
    for stripe in sorted(written):
        path = scratch / f"stripe-{stripe}"
        cells = _merged(path)
        path.unlink()
        for tile in _split(cells, cells["key"] >> 2 * _BLOCK_BITS):
            rows = stripe * BLOCK + (tile["key"] & (BLOCK - 1))
            columns = (tile["key"] >> _BLOCK_BITS) & ((1 << _COLUMN_BITS) - 1)
            counts = tile["count"] * np.where(rows == columns, 2, 1)
            yield rows.astype(np.int32), columns.astype(np.int32), counts


def _chunks(
    text: Iterable[list[str]], ids: Mapping[str, int], tokens: int
) -> Iterator[NDArray[np.int32]]:
    """Whole sentences of ids, each followed by a break, about `tokens` at a time."""
    chunk: list[int] = []
    for sentence in text:
        chunk += [word for word in map(ids.get, sentence) if word is not None]
        chunk.append(_BREAK)
        if len(chunk) >= tokens:
            yield np.array(chunk, np.int32)
            chunk = []
    yield np.array(chunk, np.int32)


def _split(cells: NDArray[np.void], groups: NDArray[np.int64]) -> Iterator[NDArray[np.void]]:
    """The runs of cells over which `groups` does not change."""
    edges = [0, *(np.flatnonzero(groups[1:] != groups[:-1]) + 1), len(cells)]
    return (cells[start:stop] for start, stop in pairwise(edges) if stop > start)


def _merged(path: Path) -> NDArray[np.void]:
    cells = np.fromfile(path, _CELL)
    # The file is a few sorted runs, which a stable sort merges in close to linear time.
    return _added(cells, np.argsort(cells["key"], kind="stable"))


@compiled
def _pairs(chunk: NDArray[np.int32], window: int) -> NDArray[np.int64]:
    """For every two words within a window, their cell's key followed by their distance."""
    pairs = np.empty(len(chunk) * window, np.int64)
    found = sentence = 0
    for right in range(len(chunk)):
        if chunk[right] == _BREAK:
            sentence = right + 1
        for left in range(max(sentence, right - window), right):
            row = np.int64(min(chunk[left], chunk[right]))
            column = np.int64(max(chunk[left], chunk[right]))
            key = (row >> _BLOCK_BITS << _STRIPE_SHIFT) | (column << _BLOCK_BITS) | (row % BLOCK)
            pairs[found] = (key << _DISTANCE_BITS) | (right - left)
            found += 1
    return pairs[:found]


@compiled
def _summed(pairs: NDArray[np.int64], cells: NDArray[np.void]) -> NDArray[np.void]:
    """Fill `cells` from sorted pairs, and return the part that was filled."""
    last = -1
    for pair in pairs:
        key = pair >> _DISTANCE_BITS
        if last < 0 or cells[last]["key"] != key:
            last += 1
            cells[last]["key"] = key
            cells[last]["count"] = 0
        cells[last]["count"] += 1 / (pair & ((1 << _DISTANCE_BITS) - 1))
    return cells[: last + 1]


@compiled
def _added(cells: NDArray[np.void], order: NDArray[np.intp]) -> NDArray[np.void]:
    """The cells in `order`, with those of one key added together."""
    distinct = np.empty_like(cells)
    last = -1
    for at in order:
        if last >= 0 and distinct[last]["key"] == cells[at]["key"]:
            distinct[last]["count"] += cells[at]["count"]
        else:
            last += 1
            distinct[last] = cells[at]
    return distinct[: last + 1]
