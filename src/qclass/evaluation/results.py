"""Every model's predictions on a corpus, beside the truth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from qclass.corpora.corpus import Corpus, Split, coarse
from qclass.evaluation.scores import Labels, accuracy_interval, macro_f1, macro_f1_interval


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
        return {
            model: {name: round(score, 4) for name, score in self._scores(model).items()}
            for model in self.runs
        }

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

    def _scores(self, model: str) -> dict[str, float]:
        scores = {}
        if self.truth("valid"):
            scores["valid_accuracy"] = float(np.equal(*self.coarse(model, "valid")).mean())
        if truth := self.truth("test"):
            test = self.coarse(model, "test")
            scores |= {"accuracy": float(np.equal(*test).mean()), "macro_f1": macro_f1(*test)}
            if self.corpus.two_level:
                predicted = np.array([run["test"] for run in self.runs[model]])
                scores["fine_accuracy"] = float(np.mean(predicted == np.array(truth)))
        return scores

    def _indices(self, labels: Sequence[str]) -> Labels:
        index = {name: i for i, name in enumerate(self.classes)}
        return np.array([index[coarse(label, self.corpus.two_level)] for label in labels])
