"""A tiny network distilled from the encoder (Hinton et al. 2015). It predicts with NumPy alone."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np
from safetensors.numpy import load_file, save_file

from qclass.models.distillation.pieces import Pieces
from qclass.models.distillation.settings import StudentSettings
from qclass.models.distillation.tables import Tables
from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Classifier, Inputs, Terms
from qclass.models.interface.family import Family
from qclass.models.interface.labels import Examples
from qclass.models.neural.batches import Encoded
from qclass.models.neural.schedule import Schedule
from qclass.models.transformer.reader import RawText
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import read_json, write_json

if TYPE_CHECKING:
    from qclass.models.encoder import Encoder


@dataclass(eq=False)
class Student(Classifier[StudentSettings]):
    """Takes raw strings. Give it a fitted encoder as `teacher`, then fit it on the same rows."""

    unlabelled: Sequence[str] = field(default=(), repr=False)
    """More texts for the teacher to label."""
    withheld: Sequence[str] = field(default=(), repr=False)
    """Test questions. Like the validation ones, augmentation could make one by chance."""
    teacher: "Encoder | None" = field(default=None, repr=False)  # noqa: UP037

    def terms(self) -> Terms:
        return self._checked_teacher().terms()

    def _learn(self, train: Examples, valid: Examples) -> None:
        from qclass.models.distillation.lessons import Lessons, piece_vectors
        from qclass.models.distillation.network import StudentNetwork
        from qclass.models.neural import loop
        from qclass.models.neural.drill import Drill
        from qclass.runtime.pytorch import choose_device, repeatable

        settings, rng = self.settings, np.random.default_rng(self.seed)
        device = choose_device(self.device)
        teacher = self._checked_teacher()
        lessons = Lessons.of(
            teacher,
            train,
            unlabelled=self.unlabelled,
            withheld=[*self.withheld, *cast(Sequence[str], valid.inputs)],
            settings=settings,
            seed=self.seed,
        )
        pieces, embeddings = lessons.vocabulary.kept(settings.vocabulary)
        vectors = piece_vectors(teacher, pieces, embeddings, train)
        self.pieces_ = Pieces(pieces)
        training = self._encode(lessons.texts), lessons.targets
        validation = self._encode(valid.inputs), valid.targets
        # Most of the gain comes as the rate falls to zero, so stopping early would lose it.
        size = settings.batch_size
        epochs = max(settings.epochs, -(-settings.min_steps // -(-len(lessons.texts) // size)))
        schedule = Schedule(epochs=epochs, patience=epochs, batch_size=size)
        with repeatable(self.seed, settings.threads):
            network = StudentNetwork(vectors, len(self.classes_), settings).to(device)
            self.curve_ = loop.train(network, Drill(*training, network), validation, schedule, rng)
            self.tables_ = Tables(network.weights())

    def _scores(self, inputs: Inputs) -> Scores:
        return self.tables_.scores(self._encode(inputs))

    def _write(self, folder: Path) -> None:
        write_json(folder / "pieces.json", self.pieces_.pieces)
        save_file(self.tables_.weights, folder / "network.safetensors")

    def _read(self, folder: Path) -> None:
        self.pieces_ = Pieces(read_json(folder / "pieces.json"))
        self.tables_ = Tables(load_file(folder / "network.safetensors"))

    def _encode(self, inputs: Inputs) -> Encoded:
        return self.pieces_.encode(cast(Sequence[str], inputs))

    def _checked_teacher(self) -> Encoder:
        if self.teacher is None:
            raise QclassError("A student needs a teacher. Pass a fitted encoder as teacher.")
        if odd := set(self.teacher.classes_) ^ set(self.classes_):
            raise QclassError(
                f"Only one of the encoder and the training rows has the label {min(odd)!r}. "
                "Train the encoder on the same rows."
            )
        return self.teacher


FAMILY = Family(
    "student", {"student": Student}, StudentSettings, {"student": StudentSettings}, RawText.load
)
