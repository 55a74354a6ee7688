"""A whole model: from raw text to labels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Classifier, Inputs
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import saving, write_text

# Bounds the features that are held at once, however many texts are given.
BATCH = 4096
CARD = "README.md"


class Reads(Protocol):
    """The way from raw text to a classifier's input."""

    def read(self, texts: Sequence[str]) -> Inputs: ...

    def save(self, folder: Path) -> None: ...


@dataclass(frozen=True, repr=False)
class Model:
    family: str
    reader: Reads
    classifier: Classifier[Any]
    language: str = "any"
    scores: Mapping[str, float] = field(default_factory=dict)
    """On the validation and test rows that training set aside."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """Those that the user named in the training file, by role: text, label and fine."""
    card: str = ""
    """The model card, in Markdown."""

    @property
    def classes_(self) -> NDArray[np.object_]:
        """The labels, sorted. With two levels they read `COARSE:fine`."""
        return self.classifier.classes_

    def predict_proba(self, texts: Iterable[str]) -> Scores:
        """(texts, classes), calibrated on validation rows, in the order of `classes_`."""
        return np.concatenate([*map(self.classifier.predict_proba, self._batches(texts))])

    def predict(self, texts: Iterable[str], *, min_confidence: float = 0) -> NDArray[np.object_]:
        """The likeliest label of each text, or None if its probability is below the minimum."""
        if not 0 <= min_confidence <= 1:
            raise QclassError(f"min_confidence is {min_confidence}, and should be from 0 to 1.")
        if not min_confidence:
            return np.concatenate([*map(self.classifier.predict, self._batches(texts))])
        labels, shares = self.ranked(texts, 1)
        labels[shares < min_confidence] = None
        return labels[:, 0]

    def top(self, texts: Iterable[str], k: int) -> list[list[tuple[str, float]]]:
        """Each text's `k` likeliest labels with their probabilities, the likeliest first."""
        labels, shares = self.ranked(texts, k)
        rows = zip(labels.tolist(), shares.tolist(), strict=True)
        return [list(zip(*row, strict=True)) for row in rows]

    def ranked(
        self, texts: Iterable[str], k: int
    ) -> tuple[NDArray[np.object_], NDArray[np.float64]]:
        """`top` as two (texts, k) arrays, which is quicker for many texts."""
        if k < 1:
            raise QclassError(f"k is {k}, and should be 1 or more.")
        probabilities = self.predict_proba(texts)
        if k == 1:
            ranks = probabilities.argmax(axis=1, keepdims=True)
        else:
            ranks = np.argsort(-probabilities, axis=1, kind="stable")[:, :k]
        shares = np.take_along_axis(probabilities, ranks, axis=1)
        return self.classes_[ranks], shares.astype(np.float64)

    def save(self, folder: str | PathLike[str]) -> None:
        """Write all that prediction needs. An earlier model there stays until this one is whole."""
        classifier = self.classifier
        description = {
            "family": self.family,
            "model": classifier.name,
            "language": self.language,
            "two_level": classifier.two_level,
            "seed": classifier.seed,
            "settings": classifier.settings.model_dump(exclude={"models"}),
            "scores": dict(self.scores),
            "columns": dict(self.columns),
        }
        with saving(Path(folder).expanduser(), description) as new:
            self.reader.save(new / "reader")
            classifier.save(new)
            if self.card:
                write_text(new / CARD, self.card)

    def _batches(self, texts: Iterable[str]) -> Iterator[Inputs]:
        questions = checked_questions(texts)
        for start in range(0, max(len(questions), 1), BATCH):
            yield self.reader.read(questions[start : start + BATCH])

    def __repr__(self) -> str:
        return f"<qclass model {self.classifier.name}, {len(self.classes_)} classes>"


def checked_questions(texts: Iterable[str]) -> list[str]:
    if isinstance(texts, str):
        raise QclassError("Expected a list of questions, and got one string. Pass [text].")
    questions = list(texts)
    if not all(issubclass(kind, str) for kind in set(map(type, questions))):
        position, text = next(pair for pair in enumerate(questions) if not isinstance(pair[1], str))
        raise QclassError(f"Question {position} is {text!r}, and should be a string.")
    return questions
