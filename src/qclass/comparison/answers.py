"""Reading predictions/<corpus>.json, which `reporting.record` writes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from qclass.comparison.snapshots import Snapshot
from qclass.corpora.corpus import coarse
from qclass.evaluation.scores import Labels, Score, scores_for
from qclass.reporting.record import FORMAT, SCORED
from qclass.runtime.errors import QclassError


@dataclass(frozen=True)
class Answers:
    labels: list[str]
    two_level: bool
    fingerprints: dict[str, str]
    truth: dict[str, Labels]
    """By split, indices into `labels` (rows)."""
    models: dict[str, dict[str, Labels]]
    """By model and split, indices into `labels` (seeds, rows)."""

    def scores(self, model: str) -> list[Score]:
        return scores_for(self.two_level) if model in self.models else []

    def truth_and_runs(
        self, model: str, score: Score, labels: Sequence[str]
    ) -> tuple[Labels, Labels]:
        """The truth and predictions that `score` reads, numbered by `labels`, which hold ours."""
        cut = self.two_level and not score.fine
        index = {name: i for i, name in enumerate(sorted({coarse(x, cut) for x in labels}))}
        ids = np.array([index[coarse(label, cut)] for label in self.labels])
        return ids[self.truth[score.split]], ids[self.models[model][score.split]]

    def same_rows(self, other: Answers, split: str) -> bool:
        same_labels = self.two_level == other.two_level
        return same_labels and self.fingerprints[split] == other.fingerprints[split]


def read_answers(snapshot: Snapshot, corpora: Sequence[str]) -> dict[str, Answers]:
    """For those of `corpora` that have been evaluated."""
    paths = {f"predictions/{corpus}.json": corpus for corpus in corpora}
    answers = {}
    for path, content in snapshot.read(paths).items():
        try:
            record = json.loads(content)
            if record["format"] <= FORMAT:
                answers[paths[path]] = _checked(record)
                continue
            fault = f"is in format {record['format']}, newer than {FORMAT}. Upgrade qclass."
        except ValueError, LookupError, TypeError, AttributeError, OverflowError:
            fault = "is damaged, perhaps by a merge. `dvc repro` writes it again."
        raise QclassError(f"{path} in {snapshot.name} {fault}")
    return answers


def _checked(record: Mapping[str, Any]) -> Answers:
    labels = [str(label) for label in record["labels"]]

    def ids(runs: list[list[int]], split: str) -> Labels:
        array = np.array(runs, dtype=np.int64).reshape(len(runs), len(record["truth"][split]))
        if array.min() < 0 or array.max() >= len(labels):
            raise ValueError("An id has no label.")
        return array

    return Answers(
        labels,
        bool(record["two_level"]),
        {split: record["fingerprints"][split] for split in SCORED},
        {split: ids([record["truth"][split]], split)[0] for split in SCORED},
        {
            model: {split: ids([run[split] for run in runs], split) for split in SCORED}
            for model, runs in record["models"].items()
        },
    )
