"""What differs between two revisions: parameters, and scores with their verdicts."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from qclass.comparison.answers import Answers
from qclass.comparison.intervals import Interval, accuracy_change, macro_f1_change
from qclass.evaluation.scores import Labels

RISK = 0.05
"""The chance that any of one comparison's intervals misses."""

BETTER, WORSE, NOISE, UNPAIRED = "better", "worse", "within noise", "rows differ"

Corpora = Mapping[str, Answers]


@dataclass(frozen=True)
class Change:
    corpus: str
    model: str
    score: str
    before: float
    after: float
    interval: Interval | None = None
    """None where the two sides were scored on different rows."""

    @property
    def verdict(self) -> str:
        if self.interval is None:
            return UNPAIRED
        low, high = self.interval
        return BETTER if low > 0 else WORSE if high < 0 else NOISE


def changed_scores(before: Corpora, after: Corpora) -> list[Change]:
    """Every score whose answers changed, with Bonferroni's correction for their number.

    Those whose gains and losses cancel count too: leaving them out would choose by the result.
    """
    found = [
        item
        for corpus in after
        if corpus in before
        for item in _differences(corpus, before[corpus], after[corpus])
    ]
    comparisons = sum(paired is not None for _, paired in found)
    changes = []
    for change, paired in found:
        if paired is not None:
            method = macro_f1_change if change.score == "macro_f1" else accuracy_change
            low, high = method(*paired, RISK / comparisons)
            # Outwards to the places shown, so that the verdict is that of the printed interval.
            change = replace(
                change, interval=(math.floor(low * 1e4) / 1e4, math.ceil(high * 1e4) / 1e4)
            )
        changes.append(change)
    return changes


def _differences(
    corpus: str, old: Answers, new: Answers
) -> Iterator[tuple[Change, tuple[Labels, Labels, Labels] | None]]:
    """Each change and, if its rows pair up, the truth and both sides' predictions."""
    labels = [*old.labels, *new.labels]
    for model in new.models:
        for score in (score for score in new.scores(model) if score in old.scores(model)):
            old_truth, was = old.truth_and_runs(model, score, labels)
            truth, now = new.truth_and_runs(model, score, labels)
            values = score.of(old_truth, was), score.of(truth, now)
            change = Change(corpus, model, score.name, *values)
            moved = change.before != change.after
            if not old.same_rows(new, score.split):
                if moved:
                    yield change, None
            elif moved or {run.tobytes() for run in was} != {run.tobytes() for run in now}:
                yield change, (truth, was, now)


def missing_from(other: Corpora, corpora: Corpora) -> list[tuple[str, str, dict[str, float]]]:
    """The corpus, name and scores of each model that `corpora` has and `other` lacks."""
    return [
        (
            corpus,
            model,
            {s.name: s.of(*a.truth_and_runs(model, s, a.labels)) for s in a.scores(model)},
        )
        for corpus, a in corpora.items()
        for model in a.models
        if corpus not in other or model not in other[corpus].models
    ]


def changed_params(
    before: Mapping[str, Any], after: Mapping[str, Any]
) -> list[tuple[str, str | None, str | None]]:
    """Each changed key, with both values as JSON, or None on a side that lacks it."""
    old, new = (
        {key: json.dumps(value, ensure_ascii=False, default=str) for key, value in leaves(params)}
        for params in (before, after)
    )
    return [(key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]


def leaves(params: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested values by their dotted keys. A list is one value."""
    for key, value in params.items():
        if isinstance(value, Mapping):
            yield from leaves(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
