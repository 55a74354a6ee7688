"""Attachment scores by the rules of the CoNLL 2018 shared task, and their intervals."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from qclass.syntax.dependency.trees import Parsed, Tree

Counts = NDArray[np.int64]
"""(sentences, 2, 3): with and without punctuation; words, right heads, right heads and labels."""

_RESAMPLES = 2000


def count_attachments(gold: Sequence[Parsed], predicted: Sequence[Tree]) -> Counts:
    """A relation's subtype does not count. Punctuation is what the treebank tags PUNCT."""
    counts = []
    for (sentence, truth), tree in zip(gold, predicted, strict=True):
        attached = np.equal(truth.heads, tree.heads)
        pairs = zip(truth.relations, tree.relations, strict=True)
        named = [one.partition(":")[0] == other.partition(":")[0] for one, other in pairs]
        marks = np.stack([np.ones_like(attached), attached, attached & named])
        words = [tag != "PUNCT" for tag in sentence.upos or sentence.tokens]
        counts.append([marks.sum(1), marks[:, words].sum(1)])
    return np.array(counts, np.int64)


def attachment_scores(counts: Counts) -> dict[str, float]:
    """Fractions to four places."""
    return {
        f"{name}{suffix}": round(float(right / max(words, 1)), 4)
        for suffix, (words, *rights) in zip(("", "_no_punct"), counts.sum(0), strict=True)
        for name, right in zip(("uas", "las"), rights, strict=True)
    }


def las_difference(counts: Counts, other: Counts) -> dict[str, float]:
    """How far `counts` is above `other`, with a 95% paired bootstrap interval over sentences."""
    words, gains = counts[:, 0, 0], counts[:, 0, 2] - other[:, 0, 2]
    chance = np.random.default_rng(0)
    samples = (chance.integers(len(words), size=len(words)) for _ in range(_RESAMPLES))
    low, high = np.quantile([gains[s].sum() / words[s].sum() for s in samples], [0.025, 0.975])
    figures = {"las": gains.sum() / words.sum(), "low": low, "high": high}
    return {name: round(float(figure), 4) for name, figure in figures.items()}


def all_scores(
    counts: Mapping[str, Mapping[str, Counts]],
) -> dict[str, dict[str, dict[str, float]]]:
    """The scores for each split and kind of tags."""
    return {
        split: {tags: attachment_scores(rows) for tags, rows in by_tags.items()}
        for split, by_tags in counts.items()
    }
