"""Batches of sentences of one length, which the encoder reads with no padding and no mask."""

from collections import defaultdict
from collections.abc import Iterable, Sequence


def equal_lengths(lengths: Sequence[int], size: int, order: Iterable[int]) -> list[list[int]]:
    """The rows of `order`, with those of each length dealt evenly into batches of up to `size`."""
    groups = defaultdict(list)
    for row in order:
        groups[lengths[row]].append(row)
    batches = []
    for rows in groups.values():
        count = -(-len(rows) // size)
        batches += [rows[first::count] for first in range(count)]
    return batches
