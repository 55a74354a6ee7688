"""What a dependency parser is made of, and how it is trained."""

from typing import Annotated, Literal, Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from qclass.runtime.settings import Fraction, Seed, Settings


class ParserSettings(Settings):
    classifier: Literal["network", "linear"] = "network"
    system: Literal["arc_standard", "arc_eager"] = "arc_standard"
    epochs: PositiveInt = 10
    longest: Annotated[int, Field(ge=2)] = 70
    """Training sentences with more words are left out."""
    seed: Seed = 0

    word_size: PositiveInt = 64
    tag_size: PositiveInt = 32
    affixes: NonNegativeInt = 3
    """Letters in the prefix and suffix whose vectors add to a word's."""
    context_layers: NonNegativeInt = 1
    """Layers of a BiLSTM over the words."""
    context_size: PositiveInt = 128
    slots: Annotated[int, Field(ge=2, le=18)] = 4
    """How many of a configuration's 18 words the network reads. It reads all 12 relations."""
    relation_size: PositiveInt = 20
    hidden: PositiveInt = 128
    activation: Literal["relu", "tanh", "cube"] = "relu"
    history: NonNegativeInt = 0
    """Units of an LSTM over the configurations, trained after the rest."""
    history_epochs: PositiveInt = 4

    batch_words: PositiveInt = 400
    rate: PositiveFloat = 0.008
    l2: NonNegativeFloat = 1e-5
    dropout: Fraction = 0.15
    word_dropout: NonNegativeFloat = 1.0
    """A word seen n times is hidden with probability a / (a + n)."""
    xpos_dropout: Fraction = 0.2
    """The share of sentences shown with universal tags alone."""
    tag_noise: Fraction = 0.3
    """The share of words that take the tags of another occurrence of the word or its ending."""

    unclosed: Fraction = 0.5
    """The share of sentences that lose their closing marks, as in the text path."""
    questions: NonNegativeInt = 3000
    """The most questions to make from an English treebank's statements."""

    @model_validator(mode="after")
    def _history_needs_a_network(self) -> Self:
        if self.history and self.classifier == "linear":
            raise ValueError("history needs `classifier: network`; set it to 0")
        return self
