"""A classifier over a vectoriser of its own, fitted on its training rows only."""

from abc import abstractmethod
from functools import partial
from pathlib import Path
from typing import Any

from qclass.features.vectors import word_vectors
from qclass.features.views import ViewSettings
from qclass.models.interface.classifier import Classifier
from qclass.models.interface.family import FamilySettings
from qclass.models.interface.labels import Examples
from qclass.models.vectorised.vectoriser import Vectoriser, VectoriserSettings


class VectorisedSettings(VectoriserSettings, ViewSettings, FamilySettings):
    balance: bool = False


class VectorisedClassifier[S: VectorisedSettings](Classifier[S]):
    _offered: tuple[Vectoriser, Any] | None = None

    def reuse(self, fitted: Classifier[Any]) -> None:
        assert isinstance(fitted, VectorisedClassifier)
        self._offered = fitted.vectoriser_, fitted.rows_

    def _learn(self, train: Examples, valid: Examples) -> None:
        offered, self._offered = self._offered, None
        vectors = partial(word_vectors, self.vectors, self.settings, train.inputs)
        self.vectoriser_, self.rows_ = offered or Vectoriser.fit(
            self.settings, train.inputs, train.targets, vectors
        )
        self._learn_rows(self.rows_, train, valid)

    @abstractmethod
    def _learn_rows(self, rows: Any, train: Examples, valid: Examples) -> None:
        """`rows` is `train.inputs`, vectorised."""

    def _write(self, folder: Path) -> None:
        self.vectoriser_.save(folder)

    def _read(self, folder: Path) -> None:
        self.vectoriser_ = Vectoriser.load(folder, self.settings)
