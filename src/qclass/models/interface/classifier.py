"""The estimator interface: scikit-learn's conventions, without the second it takes to import."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import NDArray

from qclass.models.interface.calibration import Scores, calibrate, log_softmax
from qclass.models.interface.labels import Examples, levels
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import Settings
from qclass.runtime.storage import read_json, write_json

if TYPE_CHECKING:
    from qclass.features.vectors import VectorSource

Inputs = Sequence[Sequence[str]]
Terms = Mapping[str, Mapping[str, str]]
"""The `credit` and `licence` of each source."""


@dataclass(eq=False)
class Classifier[S: Settings](ABC):
    """Classifies token sequences. A subclass learns, scores, writes and reads; the rest is here."""

    name: str
    settings: S
    two_level: bool = False
    seed: int = 0
    device: str = "auto"
    # Unquoted, a name that only type checkers import would break `inspect.signature`.
    vectors: "VectorSource | None" = None  # noqa: UP037

    def fit(
        self,
        inputs: Inputs,
        labels: Sequence[str],
        validation: tuple[Inputs, Sequence[str]] | None = None,
    ) -> Self:
        """Learn from `inputs`; stop and calibrate on `validation`, or on a tenth of `inputs`."""
        classes = sorted(set(labels))
        if len(classes) < 2:
            raise QclassError(f"Training needs two classes or more, and found {classes}.")
        self._know(classes)
        train = self._examples(inputs, labels)
        train, valid = (train, self._examples(*validation)) if validation else _hold_out(train)
        if not len(valid.targets):
            raise QclassError("No validation row has a label that training rows have. Add rows.")
        self.curve_: list[dict[str, float]] = []
        self._learn(train, valid)
        self.temperature_, _ = calibrate(self._scores(valid.inputs), valid.targets)
        return self

    def predict_proba(self, inputs: Inputs) -> Scores:
        """(rows, classes), in the order of `classes_`."""
        if not len(inputs):
            return np.empty((0, len(self.classes_)))
        return np.exp(log_softmax(self._scores(inputs) / self.temperature_))

    def predict(self, inputs: Inputs) -> NDArray[np.object_]:
        if not len(inputs):
            return self.classes_[:0].copy()
        return self.classes_[self._scores(inputs).argmax(axis=1)]

    def score(self, inputs: Inputs, labels: Sequence[str]) -> float:
        return float(np.mean(self.predict(inputs) == np.array(labels, dtype=object)))

    def save(self, folder: Path) -> None:
        fitted = {"classes": self.classes_.tolist(), "temperature": self.temperature_}
        write_json(folder / "classes.json", fitted)
        self._write(folder)

    def restore(self, folder: Path) -> Self:
        fitted = read_json(folder / "classes.json")
        self._know(fitted["classes"])
        self.temperature_ = fitted["temperature"]
        self._read(folder)
        return self

    def reuse(self, fitted: Classifier[Any]) -> None:
        """Offer the fitted model that this one builds on, which saves fitting it again."""
        raise NotImplementedError(f"{self.name} builds on no other model")

    def terms(self) -> Terms:
        """Of what the fitted model was made from, beside its data."""
        return {}

    @abstractmethod
    def _learn(self, train: Examples, valid: Examples) -> None: ...

    @abstractmethod
    def _scores(self, inputs: Inputs) -> Scores:
        """(rows, classes), higher for likelier, on any scale. No row may affect another."""

    @abstractmethod
    def _write(self, folder: Path) -> None: ...

    @abstractmethod
    def _read(self, folder: Path) -> None: ...

    def _know(self, classes: Sequence[str]) -> None:
        self.classes_ = np.array([str(name) for name in classes], dtype=object)
        self.levels_ = levels(classes, self.two_level)

    def _examples(self, inputs: Inputs, labels: Sequence[str]) -> Examples:
        index = {label: i for i, label in enumerate(self.classes_)}
        known = [(x, index[y]) for x, y in zip(inputs, labels, strict=True) if y in index]
        return Examples([x for x, _ in known], np.array([y for _, y in known], dtype=np.int64))

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def set_params(self, **params: Any) -> Self:
        if unknown := params.keys() - self.get_params().keys():
            raise QclassError(f"{min(unknown)} is not one of {', '.join(self.get_params())}.")
        vars(self).update(params)
        return self

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())


def _hold_out(examples: Examples) -> tuple[Examples, Examples]:
    """Set aside every tenth row in class order, though never the first row of a class."""
    order = np.argsort(examples.targets, kind="stable")
    spare = order[1:][np.diff(examples.targets[order]) == 0]
    held = np.isin(np.arange(len(order)), spare[::10])
    train, valid = (
        Examples(list(compress(examples.inputs, rows)), examples.targets[rows])
        for rows in (~held, held)
    )
    return train, valid
