"""Naive Bayes, logistic regression, and a linear SVM without or with head words."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import PositiveFloat
from safetensors.numpy import load_file, save_file

from qclass.features.reader import Reader
from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Inputs
from qclass.models.interface.family import Family
from qclass.models.interface.labels import Examples
from qclass.models.vectorised.classifier import VectorisedClassifier, VectorisedSettings
from qclass.models.vectorised.linear import (
    Linear,
    Task,
    logistic_regression,
    naive_bayes,
    support_vectors,
)


class ClassicalSettings(VectorisedSettings):
    mnb_smoothing: PositiveFloat = 0.01
    logreg_c: PositiveFloat = 30.0
    svm_c: PositiveFloat = 1.0


LEARNERS: dict[str, Callable[[Task, ClassicalSettings], Linear]] = {
    "mnb": lambda task, settings: naive_bayes(task, settings.mnb_smoothing),
    "logreg": lambda task, settings: logistic_regression(task, settings.logreg_c),
    "svm": lambda task, settings: support_vectors(task, settings.svm_c),
    "headword_svm": lambda task, settings: support_vectors(task, settings.svm_c),
}


class LinearClassifier(VectorisedClassifier[ClassicalSettings]):
    """A linear model for each level of labels. Their sum is linear too, and is all that is kept."""

    def _learn_rows(self, rows: Any, train: Examples, valid: Examples) -> None:
        weights = np.zeros((rows.shape[1], len(self.classes_)), dtype=np.float32)
        bias = np.zeros(len(self.classes_), dtype=np.float32)
        for level in self.levels_:
            task = Task(rows, level[train.targets], self.settings.balance, self.seed)
            fitted = LEARNERS[self.name](task, self.settings)
            weights += fitted.weights[:, level]
            bias += fitted.bias[level]
        self.linear_ = Linear(weights, bias)

    def _scores(self, inputs: Inputs) -> Scores:
        return self.linear_.scores(self.vectoriser_.transform(inputs))

    def _write(self, folder: Path) -> None:
        super()._write(folder)
        save_file(asdict(self.linear_), folder / "linear.safetensors")

    def _read(self, folder: Path) -> None:
        super()._read(folder)
        self.linear_ = Linear(**load_file(folder / "linear.safetensors"))


FAMILY = Family(
    "classical",
    dict.fromkeys(LEARNERS, LinearClassifier),
    ClassicalSettings,
    {"classical": ClassicalSettings},
    Reader.load,
    presets={"headword_svm": {"input": "head_words"}},
)
