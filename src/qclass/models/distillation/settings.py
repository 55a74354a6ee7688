"""The settings of the student. Reading them needs no PyTorch."""

from pydantic import NonNegativeInt, PositiveFloat, PositiveInt

from qclass.models.interface.family import FamilySettings
from qclass.runtime.settings import Fraction, OneOrMore


class StudentSettings(FamilySettings):
    models: OneOrMore[str] = ["student"]
    augmented: NonNegativeInt = 100_000
    per_question: NonNegativeInt = 80
    typos: Fraction = 0.1
    vocabulary: PositiveInt = 30_000
    size: PositiveInt = 96
    # With the eight channels of attention, a table row is then 256 bytes.
    filters: PositiveInt = 248
    epochs: PositiveInt = 4
    min_steps: NonNegativeInt = 500
    batch_size: PositiveInt = 128
    learning_rate: PositiveFloat = 6e-3
    token_dropout: Fraction = 0.02
    threads: PositiveInt = 2
