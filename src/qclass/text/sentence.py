"""A question as the text path leaves it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Sentence:
    """Parallel lists with one entry per token. Tags are None when nothing tagged the sentence."""

    tokens: list[str]
    """Normalised and lower-cased."""
    words: list[str]
    """What models read: the tokens, or their stems where the language's settings ask for them."""
    upos: list[str] | None = None
    """Universal part-of-speech tags."""
    xpos: list[str] | None = None
    """The language's own tags: Penn, ORCHID or jieba's. Others repeat the universal ones."""
