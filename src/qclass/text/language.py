"""What every language provides: tokens, the words that models read, and tags."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from qclass.runtime.settings import Settings
from qclass.text.normalising import normalise, without_closing_marks
from qclass.text.sentence import Sentence

Tags = tuple[list[str], list[str]]
"""The universal tags of a sentence's tokens, then the language's own."""


class Language(ABC):
    """The one text path, for training and prediction alike."""

    settings_class: ClassVar[type[Settings]] = Settings
    focus_tags: ClassVar[Mapping[str, frozenset[str]]] = {
        "N": frozenset({"NOUN", "PROPN"}),
        "V": frozenset({"VERB"}),
        "A": frozenset({"ADJ"}),
        "D": frozenset({"NUM"}),
        "P": frozenset({"ADP"}),
    }
    """The `xpos` tags in each of N, V, A, D and P, after Chotirat and Meesad 2021, Table 3."""

    def __init__(self, code: str, settings: Settings, tagger: Path | None = None) -> None:
        self.code = code
        self.settings = settings
        self.tagger = tagger

    @property
    def can_tag(self) -> bool:
        return True

    def tokenise(self, text: str) -> list[str]:
        """Lower-case tokens, none empty or holding a space, without the closing punctuation."""
        return self.split(without_closing_marks(self.normalise(text)))

    def words(self, text: str) -> list[str]:
        """Tokens, stemmed if the settings ask. This is the fast path for bulk text."""
        return self.stem(self.tokenise(text))

    def sentences(self, texts: Sequence[str], *, tagged: bool) -> list[Sentence]:
        """A sentence for each text. None depends on the others."""
        tokenised = [self.tokenise(text) for text in texts]
        if not tagged:
            return [Sentence(tokens, self.stem(tokens)) for tokens in tokenised]
        return [
            Sentence(tokens, self.stem(tokens), upos, xpos)
            for tokens, (upos, xpos) in zip(tokenised, self.tag(tokenised), strict=True)
        ]

    def normalise(self, text: str) -> str:
        return normalise(text)

    def stem(self, tokens: list[str]) -> list[str]:
        """One word for each token."""
        return list(tokens)

    @abstractmethod
    def split(self, text: str) -> list[str]:
        """The tokens of normalised text."""

    @abstractmethod
    def tag(self, sentences: Sequence[list[str]]) -> list[Tags]:
        """The tags of each list of tokens."""
