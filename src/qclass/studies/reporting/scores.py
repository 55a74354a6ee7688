"""The figures that a table can show for a cell, as fractions."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from qclass.corpora.corpus import coarse
from qclass.runtime.errors import QclassError
from qclass.studies.outcomes import Outcome

Score = Literal[
    "accuracy",
    "micro_f1",
    "macro_precision",
    "macro_recall",
    "macro_f1",
    "auc",
    "precision",
    "recall",
    "f1",
    "class_accuracy",
    "tag_share",
    "class_tag_share",
]
Figures = Iterator[tuple[dict[str, str], NDArray[np.float64]]]
"""Labels on any further axes, `class` or `tag`, with a value for each run."""

_MEASURES = ("precision", "recall", "f1")
COMMONEST_TAGS = 16


def figures(outcome: Outcome, score: Score) -> Figures:
    match score:
        # With one label to a question, micro precision, recall and F1 all equal accuracy.
        case "accuracy" | "micro_f1":
            yield {}, outcome.right.mean(axis=1)
        case "macro_precision" | "macro_recall" | "macro_f1":
            yield {}, _measured(outcome, score.removeprefix("macro_"), average="macro")
        case "auc":
            positive, likelihoods = binary(outcome)
            yield {}, np.array([roc_auc_score(positive, run) for run in likelihoods])
        case "precision" | "recall" | "f1":
            classes = sorted(set(outcome.truth))
            values = _measured(outcome, score, labels=classes)
            yield from (({"class": name}, values[:, i]) for i, name in enumerate(classes))
        case "class_accuracy":
            right, groups = outcome.right, np.array([*map(coarse, outcome.truth)])
            for name in sorted(set(groups.tolist())):
                yield {"class": name}, right[:, groups == name].mean(axis=1)
        case "tag_share" | "class_tag_share":
            yield from _tag_shares(outcome, by_class=score == "class_tag_share")


def binary(outcome: Outcome) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Which rows have the later of two labels, and each run's (seeds, rows) probability of it."""
    if len(classes := sorted(set(outcome.truth))) != 2:
        raise QclassError(f"ROC needs two classes, and {outcome.corpus} has {len(classes)}.")
    confidences, chosen = np.array(outcome.confidences), np.array(outcome.runs) == classes[1]
    return np.array(outcome.truth) == classes[1], np.where(chosen, confidences, 1 - confidences)


def _measured(outcome: Outcome, measure: str, **options: object) -> NDArray[np.float64]:
    scored = (
        precision_recall_fscore_support(outcome.truth, run, zero_division=0, **options)
        for run in outcome.runs
    )
    return np.array([scores[_MEASURES.index(measure)] for scores in scored])


def _tag_shares(outcome: Outcome, *, by_class: bool) -> Figures:
    """Each of the commonest tags' share of all tokens, or of a class's, the commonest first."""
    classes = {name: Counter(counts) for name, counts in sorted(outcome.tags.items())}
    overall = sum(classes.values(), Counter[str]())
    for rank, (tag, count) in enumerate(overall.most_common(COMMONEST_TAGS), 1):
        if by_class:
            for name, own in classes.items():
                yield {"class": name, "tag": tag}, np.array([own[tag] / own.total()])
        else:
            yield {"rank": str(rank), "tag": tag}, np.array([count / overall.total()])
