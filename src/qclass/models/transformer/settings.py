"""The settings of the encoder. Reading them needs no PyTorch."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from qclass.models.interface.family import FamilySettings
from qclass.models.neural.schedule import Schedule
from qclass.runtime.settings import Fraction, OneOrMore

_ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
_MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    _ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    _MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
# As far as `min_steps` stretches training. By then a few dozen rows are known by heart.
MOST_EPOCHS = 40


class EncoderSection(FamilySettings, Schedule):
    models: OneOrMore[str] = ["encoder"]
    pretrained: Annotated[str, Field(min_length=1)] = "auto"
    revision: Annotated[str, Field(min_length=1)] = "auto"
    max_tokens: Annotated[int, Field(ge=3)] = 128
    trained_layers: PositiveInt = 6
    epochs: PositiveInt = 5
    min_steps: NonNegativeInt = 200
    learnt_share: Annotated[float, Field(gt=0, le=1)] = 0.1
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 2e-4
    head_learning_rate: PositiveFloat = 3e-3
    layer_decay: Annotated[float, Field(gt=0, le=1)] = 0.9
    warm_up: Fraction = 0.1
    label_smoothing: Fraction = 0.05
    dropout: Fraction = 0.0
    threads: PositiveInt = 2


class EncoderSettings(EncoderSection):
    language: str = "en"
    """The corpus's, so it is no key of the section."""

    def source(self) -> tuple[str, str]:
        """The name or folder of the pretrained model, and the revision to ask for."""
        default = _ENGLISH if self.language == "en" else _MULTILINGUAL
        name = default if self.pretrained == "auto" else self.pretrained
        return name, REVISIONS.get(name, "main") if self.revision == "auto" else self.revision

    def schedule(self, rows: int) -> Schedule:
        """With more epochs for a corpus too small to make `min_steps` otherwise."""
        steps = -(-rows // self.batch_size)
        epochs = max(self.epochs, min(-(-self.min_steps // steps), MOST_EPOCHS))
        # Patience grows in proportion, or a few short epochs of warm-up would use it up.
        patience = self.patience * epochs // self.epochs
        return self.model_copy(update={"epochs": epochs, "patience": patience})

    def least_chance(self, rows: int) -> float:
        """Of a row's being in an epoch after the first: enough to make `min_steps` in all."""
        steps = -(-rows // self.batch_size)
        later = max(1, self.schedule(rows).epochs - 1) * steps
        return min(1, max(self.learnt_share, (self.min_steps - steps) / later))
