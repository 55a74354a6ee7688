"""Paired intervals for a change in accuracy or macro F1, which hold far into the tails.

Both take the truth (rows) and each side's predictions (seeds, rows). `risk` is the chance that
the interval misses the true change.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import ndtri, stdtrit

from qclass.evaluation.scores import Labels, macro_f1

Floats = NDArray[np.float64]
Interval = tuple[float, float]

# Far in the tails, Student's t for two or three seeds runs to hundreds, and no loss at all could
# be called worse. It stops at this many times the normal quantile.
T_CEILING = 3


def accuracy_change(truth: Labels, before: Labels, after: Labels, risk: float) -> Interval:
    """With one seed a side, this leaves out zero where McNemar's exact test rejects."""
    return share_change(1.0 * (before == truth), 1.0 * (after == truth), risk)


def share_change(was: Floats, now: Floats, risk: float) -> Interval:
    """The same, from (seeds, rows) shares of right answers, such as a mean over several models."""
    gains = now.mean(axis=0) - was.mean(axis=0)
    return _interval(gains, 1, _seed_margin([was.mean(axis=1), now.mean(axis=1)], risk), risk)


def macro_f1_change(truth: Labels, before: Labels, after: Labels, risk: float) -> Interval:
    """Writes the change as a mean over rows in two ways, and spans both intervals.

    The delta method is right for large classes. But like a bootstrap, it sees no doubt in a class
    whose few rows were all right and are now all wrong. Sharing the change out among the rows
    whose answers changed does.
    """
    classes = np.unique(np.concatenate([truth, before.ravel(), after.ravel()]))
    truth, before, after = (np.searchsorted(classes, ids) for ids in (truth, before, after))
    sizes = np.bincount(truth, minlength=len(classes))
    judged = _judged(sizes, risk)
    gains, limit = _f1_gains(truth, before, after, judged)
    scores = [np.array([macro_f1(truth, run[None]) for run in runs]) for runs in (before, after)]
    margin = _seed_margin(scores, risk)
    linear = gains.mean() + _influence(truth, after, judged) - _influence(truth, before, judged)
    ends = [
        *_interval(gains, limit, margin, risk),
        *_interval(linear, max(limit, abs(linear).max()), margin, risk),
    ]
    unknown = float(np.mean(~judged))
    return max(-1, min(ends) - unknown), min(1, max(ends) + unknown)


def upper_bound(values: Floats, limit: float, tail: float) -> float:
    """Gaffke's (2005) bound on the mean of values that cannot exceed `limit`.

    It is a quantile of the mean under flat Dirichlet weights, with one more value at the limit
    for what the sample happened to miss. For zeros and ones that is Clopper and Pearson's bound.
    Barndorff-Nielsen's saddlepoint formula finds the quantile, where sampling would need millions
    of draws.
    """
    x, counts = np.unique(np.append(np.minimum(values / limit, 1), 1), return_counts=True)
    z = -ndtri(tail)

    def tilted(tilt: float) -> tuple[float, float]:
        """The mean when larger values weigh more, and the normal quantile at which it lies."""
        weights = 1 / (1 - tilt * x)
        scale = counts @ weights / counts.sum()
        weights /= scale
        mean = counts @ (weights * x) / counts.sum()
        root = np.sqrt(max(0, -2 * counts @ np.log(weights)))
        if root < 0.5:  # Far short of any bound, and the correction is 0/0 at the centre.
            return mean, root
        wald = scale * tilt * np.sqrt(counts @ (weights * (x - mean)) ** 2)
        return mean, root + np.log(wald / root) / root

    steepest = 1 - 1e-9
    if tilted(steepest)[1] <= z:
        return limit
    return limit * float(tilted(brentq(lambda t: tilted(t)[1] - z, 0, steepest, xtol=1e-10))[0])


def _interval(gains: Floats, limit: float, seed_margin: float, risk: float) -> Interval:
    """Rows and seeds vary independently, so their margins add as squares."""
    change = float(gains.mean())
    below = np.hypot(upper_bound(-gains, limit, risk / 2) + change, seed_margin)
    above = np.hypot(upper_bound(gains, limit, risk / 2) - change, seed_margin)
    return max(-1, change - float(below)), min(1, change + float(above))


def _seed_margin(sides: Sequence[Floats], risk: float) -> float:
    """Welch's margin, from each side's score by seed. A lone seed borrows the other's spread."""
    repeated = [scores for scores in sides if len(scores) > 1]
    if not any(np.ptp(scores) for scores in repeated):
        return 0
    variances = np.array([scores.var(ddof=1) / len(scores) for scores in repeated])
    freedom = variances.sum() ** 2 / (variances**2 @ [1 / (len(s) - 1) for s in repeated])
    variance = variances.sum() + (repeated[0].var(ddof=1) if len(repeated) == 1 else 0)
    quantile = min(-stdtrit(freedom, risk / 2), -T_CEILING * ndtri(risk / 2))
    return float(quantile * np.sqrt(variance))


def _judged(sizes: Labels, risk: float) -> NDArray[np.bool_]:
    """The classes with enough rows to judge. The F1 of any other may have moved by up to 1.

    A sample can miss about -log(risk / 2) changed rows, each worth up to 1 / size of the rarest
    judged class's F1. The cut goes where that and the classes given up cost least.
    """
    ascending = np.sort(sizes)
    with np.errstate(divide="ignore"):
        costs = np.arange(len(sizes)) - np.log(risk / 2) / ascending
    return sizes >= ascending[costs.argmin()]


def _f1_gains(
    truth: Labels, before: Labels, after: Labels, judged: NDArray[np.bool_]
) -> tuple[Floats, float]:
    """Values by row whose mean is the judged classes' part of the change, and the most one can be.

    With hits h and mentions m, F1 is 2h / m, and between two runs it changes by exactly
    (1/m + 1/m') (h' - h) - (h + h') / (m m') (m' - m).
    """

    def count(ids: Labels) -> Labels:
        return np.bincount(ids, minlength=len(judged))

    gains, limit = np.zeros(len(truth)), 0.0
    weight = judged * len(truth) / (len(judged) * len(before) * len(after))
    for old in before:
        for new in after:
            mentions = np.maximum([count(truth) + count(old), count(truth) + count(new)], 1)
            hits = count(old[old == truth]) + count(new[new == truth])
            per_hit = weight * (1 / mentions).sum(axis=0)
            per_mention = weight * hits / mentions.prod(axis=0)
            gains += per_hit[truth] * ((new == truth).astype(int) - (old == truth))
            gains -= per_mention[new] - per_mention[old]
            # The most that a row can gain: it leaves a wrong class for its own.
            moves = (per_hit - per_mention)[:, None] + per_mention
            limit += moves[~np.eye(len(judged), dtype=bool)].max(initial=per_hit.min() / 2)
    return gains, limit


def _influence(truth: Labels, runs: Labels, judged: NDArray[np.bool_]) -> Floats:
    """The slope of the judged classes' part of macro F1 in each row's weight. It sums to zero."""
    slopes = np.zeros(len(truth))
    for run in runs:
        mentions = np.maximum(np.bincount(np.append(truth, run), minlength=len(judged)), 1)
        per_hit = 2 * judged / mentions
        per_mention = per_hit * np.bincount(run[run == truth], minlength=len(judged)) / mentions
        slopes += per_hit[truth] * (run == truth) - per_mention[truth] - per_mention[run]
    return slopes * len(truth) / (len(judged) * len(runs))
