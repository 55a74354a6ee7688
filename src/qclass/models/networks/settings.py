"""The `model` section of params.yaml."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from qclass.features.vectors import VectorSettings
from qclass.features.views import ViewSettings
from qclass.models.neural.schedule import Schedule
from qclass.runtime.settings import Fraction, OneOrMore


class NetworkSettings(Schedule, VectorSettings, ViewSettings):
    tune_vectors: bool = True
    affixes: NonNegativeInt = 3
    max_tokens: PositiveInt = 100
    min_steps: PositiveInt = 40
    learning_rate: PositiveFloat = 0.003
    vector_rate: PositiveFloat = 0.005
    decay: bool = True
    dense: NonNegativeInt = 0
    dropout: Fraction = 0.3
    input_dropout: Fraction = 0.3
    word_dropout: Fraction = 0.1
    pooling: Literal["max", "last"] = "max"

    @property
    def layer_rate(self) -> float:
        return self.learning_rate

    def rate(self, done: float) -> float:
        return super().rate(done if self.decay else min(done, self.warm_up))


class KernelSettings(NetworkSettings):
    kernel: Annotated[OneOrMore[PositiveInt], Field(min_length=1)] = [3, 4, 5]
