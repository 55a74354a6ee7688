"""One model fitted on one fold: the work that is kept, and that another machine can do."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from qclass.embeddings.vectors import Vectors
from qclass.features.vectors import VectorSettings
from qclass.models.interface.classifier import Classifier, Inputs
from qclass.models.interface.training import Data, Run, fit_in_turn
from qclass.models.vectorised.vectoriser import VectoriserSettings
from qclass.runtime.errors import QclassError
from qclass.runtime.workers import on_one_thread
from qclass.studies.running.grids import FAMILIES, Cell
from qclass.studies.running.questions import Sample
from qclass.studies.running.store import digest, fingerprint

CODE = (
    *("runtime", "text", "embeddings", "features", "corpora/corpus.py"),
    *("studies/running/fits.py", "studies/running/runner.py"),
    *(f"models/{part}" for part in ("interface", "vectorised", "voting", "networks", "neural")),
    *(f"models/{family}.py" for family in FAMILIES),
)
"""All that a fit computes with. Its data is known by content, however it was made."""

# PyTorch has one seed for a whole process, and a Dask worker may have several threads.
_ONE_AT_A_TIME = threading.Lock()

Answers = dict[str, Any]


@dataclass(frozen=True)
class Fit:
    cell: Cell
    sample: Sample
    seed: int
    vectors_key: str
    """A digest of the files that its word vectors come from."""

    @property
    def key(self) -> str:
        cell = self.cell
        model = cell.subject.model, cell.settings.model_dump(), self.seed, cell.run.device
        return digest(fingerprint(*CODE), *self._inputs, model)

    @property
    def foundation(self) -> str:
        """Equal for fits that can share a vectoriser and its rows, or a fitted network."""
        cell, model = self.cell, self.cell.subject.model
        if isinstance(cell.settings, VectoriserSettings):
            shared = cell.settings.model_dump(include=set(VectoriserSettings.model_fields))
            return digest(*self._inputs, shared)
        network = cell.family.builds_on.get(model, model), cell.settings.model_dump()
        return digest(*self._inputs, network, self.seed, cell.run.device)

    @property
    def _inputs(self) -> tuple[object, ...]:
        vectors = self.vectors_key, self.cell.embedding.model_dump()
        return self.sample.key, self.cell.vectors and vectors


@dataclass(frozen=True)
class _Tables:
    """A `VectorSource` whose tables are at hand, so that it needs no disk."""

    tables: list[Vectors]

    def get(self, wanted: VectorSettings, questions: Inputs) -> list[Vectors]:
        return self.tables


class Job:
    """Fits of one `foundation`. It carries all that it reads, and returns answers by fit's key."""

    def __init__(self, fits: Sequence[Fit], tables: list[Vectors]) -> None:
        self._code, self._data = fingerprint(*CODE), fits[0].sample.data
        in_turn = sorted(fits, key=lambda fit: fit.cell.subject.model in fit.cell.family.builds_on)
        self._classifiers = {fit.key: _unfitted(fit, _Tables(tables)) for fit in in_turn}

    def __call__(self) -> dict[str, Answers]:
        if fingerprint(*CODE) != self._code:
            raise QclassError(
                "A worker has other code or library versions than this machine. Install this "
                "checkout and its requirements.txt there, and start the worker again."
            )
        with _ONE_AT_A_TIME:
            return on_one_thread(self._answers)

    def _answers(self) -> dict[str, Answers]:
        fitted = fit_in_turn(list(self._classifiers.values()), self._data)
        answers = (_answers(classifier, self._data) for classifier in fitted)
        return dict(zip(self._classifiers, answers, strict=True))


def _unfitted(fit: Fit, vectors: _Tables) -> Classifier[Any]:
    cell = fit.cell
    options = {"seed": fit.seed, "device": cell.run.device, "vectors": vectors}
    return cell.family.build(cell.subject.model, cell.settings, **options)


def _answers(classifier: Classifier[Any], data: Data) -> Answers:
    run = Run.of(classifier, data)
    return {"labels": run.test, "confidences": run.test_confidence}
