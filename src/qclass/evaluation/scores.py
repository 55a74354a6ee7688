"""Accuracy, F1 and their 95% intervals, over labels given as integers."""

from statistics import NormalDist
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.int64]

RESAMPLES = 1000


def class_f1(truth: Labels, predicted: Labels, classes: int) -> NDArray[np.float64]:
    """Each class's F1. NaN for one that is neither present nor predicted."""
    hits = np.bincount(truth[truth == predicted], minlength=classes)
    mentions = np.bincount(truth, minlength=classes) + np.bincount(predicted, minlength=classes)
    return np.divide(2 * hits, mentions, out=np.full(classes, np.nan), where=mentions > 0)


def macro_f1(truth: Labels, runs: Labels) -> float:
    """The mean over `runs` (seeds, rows) of the mean F1 of the classes present or predicted."""
    classes = int(max(truth.max(), runs.max())) + 1
    return float(np.mean([np.nanmean(class_f1(truth, run, classes)) for run in runs]))


def accuracy_interval(accuracy: float, rows: int) -> tuple[float, float]:
    """Wilson's score interval, which holds near 100% where the normal one does not."""
    z = NormalDist().inv_cdf(0.975)
    centre = accuracy + z**2 / (2 * rows)
    spread = z * (accuracy * (1 - accuracy) / rows + z**2 / (4 * rows**2)) ** 0.5
    return (centre - spread) / (1 + z**2 / rows), (centre + spread) / (1 + z**2 / rows)


def macro_f1_interval(truth: Labels, runs: Labels) -> tuple[float, float]:
    """A percentile bootstrap over rows, with the same resamples for every model."""
    rng = np.random.default_rng(0)
    samples = (rng.integers(len(truth), size=len(truth)) for _ in range(RESAMPLES))
    low, high = np.quantile([macro_f1(truth[s], runs[:, s]) for s in samples], [0.025, 0.975])
    return float(low), float(high)


class Score(NamedTuple):
    """One of metrics/<corpus>.json."""

    name: str
    split: Literal["valid", "test"]
    fine: bool = False

    def of(self, truth: Labels, runs: Labels) -> float:
        """A mean over seeds, to four places."""
        value = macro_f1(truth, runs) if self.name == "macro_f1" else np.mean(runs == truth)
        return round(float(value), 4)


SCORES = (
    Score("valid_accuracy", "valid"),
    Score("accuracy", "test"),
    Score("macro_f1", "test"),
    Score("fine_accuracy", "test", fine=True),
)


def scores_for(two_level: bool) -> list[Score]:
    return [score for score in SCORES if two_level or not score.fine]
