import random
from itertools import combinations

import pytest

from qclass import QclassError
from qclass.corpora.corpus import Corpus, Row
from qclass.studies.running.folds import folds_of
from qclass.studies.running.grids import Splitting


@pytest.mark.parametrize("seed", range(5))
def test_every_row_is_tested_once_and_never_beside_its_group_or_repeat(seed):
    rng = random.Random(seed)
    rows = [
        Row(
            f"{rng.choice(['Question', 'question'])} {rng.randrange(1500)}{rng.choice('?.')}",
            rng.choice("AAB"),
            "train",
            rng.choice([None, str(rng.randrange(60))]),
        )
        for _ in range(300)
    ]
    count = rng.choice([3, 5, 10])
    folds = folds_of(Corpus(rows, False, {}), Splitting(folds=count), str.lower)
    assert len(folds) == count
    assert sorted(at for fold in folds for at in fold.test) == list(range(300))
    for fold in folds:
        assert sorted(at for part in fold for at in part) == list(range(300))
        assert all(fold)
        marks = [
            {mark for at in part for mark in (rows[at].group, rows[at].text.lower()[:-1])} - {None}
            for part in fold
        ]
        assert all(one.isdisjoint(other) for one, other in combinations(marks, 2))


def test_a_smaller_share_is_part_of_a_larger_one_with_every_class(toy):
    small, half, whole = (
        folds_of(toy, Splitting(train_share=share), str.lower)[0] for share in (0.01, 0.5, 1.0)
    )
    assert set(small.train) < set(half.train) < set(whole.train)
    assert len(half.train) == pytest.approx(len(whole.train) / 2, abs=6)
    assert {toy.rows[at].label.split(":")[0] for at in small.train} == {
        row.label.split(":")[0] for row in toy.rows
    }
    assert whole.test == small.test == [i for i, r in enumerate(toy.rows) if r.split == "test"]


def test_more_folds_than_rows_are_refused(toy):
    with pytest.raises(QclassError, match="too small for 1000 folds"):
        folds_of(toy, Splitting(folds=1000), str.lower)
