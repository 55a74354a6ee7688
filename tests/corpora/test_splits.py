import random
from collections import Counter

import pytest

from qclass.corpora.splits import (
    assign_splits,
    fixed_rank,
    related_rows,
    shares_with,
    usual_test_share,
)

SHARES = shares_with(0.25)


def random_rows(seed):
    rng = random.Random(seed)
    size = rng.randint(1, 60)
    keys = [f"q{rng.randrange(2 * size)}" for _ in range(size)]
    labels = rng.choices("abcde", [20, 10, 5, 1, 1], k=size)
    groups = [rng.choice([None, f"q{rng.randrange(size)}"]) for _ in range(size)]
    return keys, labels, groups


@pytest.mark.parametrize("seed", range(25))
def test_related_rows_match_a_transitive_closure(seed):
    keys, _, groups = random_rows(seed)
    blocks = []
    for i, (key, group) in enumerate(zip(keys, groups, strict=True)):
        met = [
            b for b in blocks if any(keys[j] == key or (group and groups[j] == group) for j in b)
        ]
        blocks = [b for b in blocks if b not in met] + [{i}.union(*met)]
    assert sorted(related_rows(keys, groups)) == sorted(map(sorted, blocks))


@pytest.mark.parametrize("seed", range(25))
def test_related_rows_share_a_split_and_every_class_is_trained_on(seed):
    keys, labels, groups = random_rows(seed)
    splits = assign_splits(keys, labels, groups, SHARES)
    assert all(len({splits[row] for row in block}) == 1 for block in related_rows(keys, groups))
    assert {label for label, s in zip(labels, splits, strict=True) if s == "train"} == set(labels)
    assert assign_splits(keys[::-1], labels[::-1], groups[::-1], SHARES) == splits[::-1]


def test_each_class_is_cut_in_the_shares():
    labels = ["a"] * 200 + ["b"] * 20
    splits = assign_splits([str(n) for n in range(220)], labels, [None] * 220, SHARES)
    counts = Counter(zip(labels, splits, strict=True))
    assert [counts[label, split] for label in "ab" for split in SHARES] == [130, 20, 50, 13, 2, 5]


def test_the_order_is_sha256_and_so_the_same_everywhere():
    assert fixed_rank("abc").hex().startswith("ba7816bf8f01cfea")  # FIPS 180-2's example


def test_adding_rows_leaves_the_test_set_nearly_as_it_was():
    def held_out(count):
        keys = [f"question {number}" for number in range(count)]
        labels = [str(number % 6) for number in range(count)]
        splits = assign_splits(keys, labels, [None] * count, SHARES)
        return {key for key, split in zip(keys, splits, strict=True) if split == "test"}

    assert len(held_out(400) - held_out(406)) <= 6


def test_a_users_file_gives_up_few_rows_to_testing():
    sizes = [rows * usual_test_share(rows) for rows in (100, 800, 1500, 2000, 60_000)]
    assert [*map(round, sizes)] == [25, 200, 200, 200, 6000]
