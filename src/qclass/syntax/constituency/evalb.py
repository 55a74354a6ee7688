"""Labelled bracket scores by the rules of EVALB (Sekine and Collins) with COLLINS.prm."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from qclass.syntax.constituency.sequences import Fault
from qclass.syntax.constituency.trees import PUNCTUATION, TOP, Leaf, Tree

RESAMPLES = 1000
_SAME_LABEL = {"PRT": "ADVP"}


def bracket_counts(gold: Tree, output: Tree | Fault) -> tuple[int, int, int]:
    """The numbers of matched, predicted and gold brackets. A malformed output predicts none.

    The gold tags say which words are punctuation in both trees, so no sentence is skipped.
    """
    places = [0, *accumulate(int(leaf.tag not in PUNCTUATION) for leaf in gold.leaves())]
    wanted = _brackets(gold, places)
    found = _brackets(output, places) if isinstance(output, Tree) else Counter()
    return (wanted & found).total(), found.total(), wanted.total()


def _brackets(tree: Tree, places: Sequence[int]) -> Counter[tuple[str, int, int]]:
    """`places[i]` is the number of words before word i that are not punctuation."""
    brackets: Counter[tuple[str, int, int]] = Counter()

    def visit(node: Tree, start: int) -> int:
        end = start
        for child in node.children:
            end = end + 1 if isinstance(child, Leaf) else visit(child, end)
        if node.label != TOP and places[start] < places[end]:
            brackets[_SAME_LABEL.get(node.label, node.label), places[start], places[end]] += 1
        return end

    visit(tree, 0)
    return brackets


def score(gold: Sequence[Tree], outputs: Sequence[Tree | Fault]) -> dict[str, Any]:
    """Fractions over `all` sentences and over the `well_formed` outputs, and `malformed` counts."""
    counts = np.array([bracket_counts(*pair) for pair in zip(gold, outputs, strict=True)])
    faults = Counter(output for output in outputs if isinstance(output, Fault))
    return {
        "all": _fractions(counts),
        "well_formed": _fractions(counts[[isinstance(output, Tree) for output in outputs]]),
        "malformed": {fault.value: faults[fault] for fault in Fault},
    }


def _fractions(counts: NDArray[np.int64]) -> dict[str, Any]:
    """`counts` is (sentences, 3). The 95% interval is a percentile bootstrap over sentences."""
    matched, predicted, gold = counts.sum(axis=0).tolist()
    rng = np.random.default_rng(0)
    resampled = [_f1(rng.choice(counts, len(counts))) for _ in range(RESAMPLES)]
    return {
        "sentences": len(counts),
        "precision": round(matched / max(predicted, 1), 4),
        "recall": round(matched / max(gold, 1), 4),
        "f1": round(_f1(counts), 4),
        "f1_interval": np.quantile(resampled, [0.025, 0.975]).round(4).tolist(),
    }


def _f1(counts: NDArray[np.int64]) -> float:
    matched, predicted, gold = counts.sum(axis=0).tolist()
    return 2 * matched / max(predicted + gold, 1)
