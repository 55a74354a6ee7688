"""The settings of one parser."""

from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from qclass.runtime.settings import Fraction, Seed, Settings


class ParserSettings(Settings):
    attention: Literal["none", "input", "dual"] = "dual"
    guided: bool = True
    """Whether the decoder is told which word comes next. The paper's is not."""
    embedding: PositiveInt = 96
    size: Annotated[int, Field(gt=0, multiple_of=2)] = 192
    """Units in the decoder, and in the encoder's two directions together."""
    layers: PositiveInt = 2
    """Of the encoder."""
    dropout: Fraction = 0.25
    word_dropout: Fraction = 0.15
    epochs: PositiveInt = 20
    batch_size: PositiveInt = 32
    rate: PositiveFloat = 0.005
    max_words: PositiveInt = 70
    """Longer sentences are left out of training, and never out of a score."""
    check_every: PositiveInt = 2
    """Epochs between scores on the validation trees."""
    beam: PositiveInt = 12
    seed: Seed = 0
