"""Every model's predictions on a corpus, beside the truth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from qclass.corpora.corpus import Corpus, Split, coarse
from qclass.evaluation.scores import Labels, Score, accuracy_interval, macro_f1_interval, scores_for


@dataclass(frozen=True)
class Results:
    corpus: Corpus
    runs: dict[str, list[dict[str, Any]]]
    """For each model and seed, the fields of a `Run`. The first seed's model is the saved one."""

    @cached_property
    def classes(self) -> list[str]:
        """The coarse classes that are present or predicted."""
        predicted = (run["test"] for runs in self.runs.values() for run in runs)
        labels = {row.label for row in self.corpus.rows}.union(*predicted)
        return sorted({coarse(label, self.corpus.two_level) for label in labels})

    def truth(self, split: Split) -> list[str]:
        return [row.label for row in self.corpus.rows if row.split == split]

    def coarse(self, model: str, split: Split) -> tuple[Labels, Labels]:
        """The true (rows) and predicted (seeds, rows) indices into `classes`."""
        runs = np.stack([self._indices(run[split]) for run in self.runs[model]])
        return self._indices(self.truth(split)), runs

    @cached_property
    def metrics(self) -> dict[str, dict[str, float]]:
        """Means over seeds, to four places."""
        scores = [score for score in scores_for(self.corpus.two_level) if self.truth(score.split)]
        return {model: {s.name: self._score(model, s) for s in scores} for model in self.runs}

    @property
    def intervals(self) -> dict[str, dict[str, tuple[float, float]]]:
        """For the test scores: where they could lie on other questions of the same kind."""
        rows = len(self.truth("test"))
        return {
            model: {
                name: macro_f1_interval(*self.coarse(model, "test"))
                if name == "macro_f1"
                else accuracy_interval(score, rows)
                for name, score in scores.items()
                if name != "valid_accuracy"
            }
            for model, scores in self.metrics.items()
        }

    def _score(self, model: str, score: Score) -> float:
        if not score.fine:
            return score.of(*self.coarse(model, score.split))
        runs = [run[score.split] for run in self.runs[model]]
        return score.of(np.array(self.truth(score.split)), np.array(runs))

    def _indices(self, labels: Sequence[str]) -> Labels:
        index = {name: i for i, name in enumerate(self.classes)}
        return np.array([index[coarse(label, self.corpus.two_level)] for label in labels])
