"""Which rows a cell trains, stops and is scored on."""

import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from sklearn.model_selection import StratifiedGroupKFold

from qclass.corpora.corpus import SPLITS, Corpus, coarse
from qclass.corpora.splits import (
    assign_splits,
    duplicate_key,
    fixed_rank,
    related_rows,
    shares_with,
)
from qclass.runtime.errors import QclassError
from qclass.studies.running.grids import Splitting


class Fold(NamedTuple):
    """Positions in the corpus's rows."""

    train: list[int]
    valid: list[int]
    test: list[int]


def folds_of(corpus: Corpus, splitting: Splitting, normalise: Callable[[str], str]) -> list[Fold]:
    """They depend on no seed, so that every cell and run is scored on the same rows."""
    if splitting.folds:
        folds = list(_crossed(corpus, splitting.folds, normalise))
    else:
        rows = list(enumerate(corpus.rows))
        folds = [Fold(*([at for at, row in rows if row.split == split] for split in SPLITS))]
    return [
        fold._replace(
            train=_share(corpus, fold.train, splitting.train_share),
            test=_share(corpus, fold.test, splitting.test_share),
        )
        for fold in folds
    ]


def _crossed(corpus: Corpus, count: int, normalise: Callable[[str], str]) -> Iterator[Fold]:
    """Stratified folds that keep repeats and groups together. A tenth of the rest validates."""
    keys = [duplicate_key(normalise(row.text)) for row in corpus.rows]
    labels = [coarse(row.label, corpus.two_level) for row in corpus.rows]
    groups = [row.group for row in corpus.rows]
    blocks = np.zeros(len(keys), np.int64)
    for number, block in enumerate(related_rows(keys, groups)):
        blocks[block] = number
    folding = StratifiedGroupKFold(count, shuffle=True, random_state=0)
    try:
        # It warns of a class that is too small to be in every fold, which pooled scores allow.
        with warnings.catch_warnings(action="ignore"):
            parts = [
                (rest.tolist(), test.tolist()) for rest, test in folding.split(keys, labels, blocks)
            ]
    except ValueError as error:
        raise QclassError(f"The corpus is too small for {count} folds: {error}") from None
    for rest, test in parts:
        splits = assign_splits(
            [keys[at] for at in rest],
            [labels[at] for at in rest],
            [groups[at] for at in rest],
            shares_with(test_share=0),
        )
        dealt = dict(zip(rest, splits, strict=True))
        train, valid = ([at for at in rest if dealt[at] == split] for split in ("train", "valid"))
        yield Fold(train, valid, test)


def _share(corpus: Corpus, rows: list[int], share: float) -> list[int]:
    """That share of each coarse class. A smaller share is a part of a larger one."""
    classes = defaultdict(list)
    for at in sorted(rows, key=lambda at: fixed_rank(corpus.rows[at].text)):
        classes[coarse(corpus.rows[at].label, corpus.two_level)].append(at)
    return sorted(at for own in classes.values() for at in own[: math.ceil(share * len(own))])
