"""Stratified splits that keep related rows together and depend on nothing but the rows."""

import hashlib
import math
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from qclass.corpora.corpus import Split

PUBLIC_TEST_SHARE = 0.25
# At 90% accuracy, this many rows give a score to within about 4 points.
_TEST_ROWS = 200
# Half of the validation rows' share.
_LARGEST_BLOCK = 0.05


def usual_test_share(rows: int) -> float:
    """A user's model is one to ship, so test rows take no more than a trustworthy score needs."""
    return min(max(_TEST_ROWS / max(rows, 1), 0.1), PUBLIC_TEST_SHARE)


def shares_with(test_share: float) -> Mapping[Split, float]:
    shares: dict[Split, float] = {"train": 0.9 - test_share, "valid": 0.1, "test": test_share}
    return {split: share for split, share in shares.items() if share}


def fixed_rank(text: str) -> bytes:
    """A sort key that shuffles, and that no seed, platform or library version can change."""
    return hashlib.sha256(text.encode("utf-8")).digest()


def duplicate_key(normalised: str) -> str:
    """What two spellings of one question share: all but their punctuation and spaces."""
    return "".join(c for c in normalised if unicodedata.category(c)[0] not in "PZ")


def related_rows(keys: Sequence[str], groups: Sequence[str | None]) -> list[list[int]]:
    """The positions of rows joined, directly or through others, by an equal key or group."""
    parent = list(range(len(keys)))

    def root(row: int) -> int:
        while parent[row] != row:
            parent[row] = parent[parent[row]]
            row = parent[row]
        return row

    for links in (keys, groups):
        first: dict[str, int] = {}
        for row, link in enumerate(links):
            if link is not None:
                parent[root(row)] = root(first.setdefault(link, row))
    blocks = defaultdict(list)
    for row in range(len(keys)):
        blocks[root(row)].append(row)
    return list(blocks.values())


def chaining_rows(keys: Sequence[str], groups: Sequence[str | None]) -> list[int]:
    """The repeats, such as a "Thanks!" in every ticket, that join groups into too large a block.

    Each of those questions is left in one group, which does not depend on the order of the rows.
    """
    chaining = []
    for block in related_rows(keys, groups):
        if len(block) > _LARGEST_BLOCK * len(keys):
            ranked = sorted((fixed_rank(keys[r] + group), r) for r in block if (group := groups[r]))
            home: dict[str, bytes] = {}
            chaining += [row for rank, row in ranked if home.setdefault(keys[row], rank) != rank]
    return sorted(chaining)


def assign_splits(
    keys: Sequence[str],
    labels: Sequence[str],
    groups: Sequence[str | None],
    shares: Mapping[Split, float],
) -> list[Split]:
    """A split for each row, whatever their order. Rows with an equal key or group share one.

    Blocks of related rows are dealt out largest first, each to the split where it adds least to
    the chi-squared distance from `shares`, summed over classes. For single rows that is
    Sainte-Laguë apportionment. A class's first block always goes to training.

    Blocks that count alike then trade places, so that each split takes one run of their fixed
    order. Adding a row then moves only rows at the end of a run, and the test set stays put.
    """
    blocks = related_rows(keys, groups)
    blocks.sort(key=lambda block: (-len(block), min(fixed_rank(keys[row]) for row in block)))
    totals = Counter(labels)
    held: dict[Split, Counter[str]] = {split: Counter() for split in shares}

    def cost(split: Split, counts: Counter[str]) -> float:
        added = (n * (held[split][label] + n / 2) / totals[label] for label, n in counts.items())
        return math.fsum(added) / shares[split]

    alike: dict[frozenset[tuple[str, int]], list[tuple[list[int], Split]]] = defaultdict(list)
    for block in blocks:
        counts = Counter(labels[row] for row in block)
        chosen: Split = "train"
        if all(held["train"][label] for label in counts):
            chosen = min(shares, key=partial(cost, counts=counts))
        held[chosen].update(counts)
        alike[frozenset(counts.items())].append((block, chosen))
    splits: list[Split] = ["train"] * len(keys)
    for dealt in alike.values():
        in_runs = sorted((split for _, split in dealt), key=list(shares).index)
        for (block, _), split in zip(dealt, in_runs, strict=True):
            for row in block:
                splits[row] = split
    return splits
