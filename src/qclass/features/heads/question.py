"""A parsed English question, with what word lists and WordNet say of each of its words."""

from dataclasses import dataclass
from functools import cached_property

from qclass.features.grammar.lexicon import Lexicon
from qclass.features.grammar.taxonomy import Taxonomy
from qclass.features.grammar.wordlists import ENGLISH, NOUN_AFTER

WH_WORDS = {"what", "which", "whose", "who", "when", "where", "why", "how"}
AUXILIARIES = {"linking_verb", "auxiliary_verb"}


@dataclass(frozen=True)
class Question:
    tokens: list[str]
    tags: list[str]
    """Penn's."""
    heads: list[int]
    """CoNLL-U's: words count from 1, and 0 is the root. Every other index here counts from 0."""
    relations: list[str]
    lexicon: Lexicon
    taxonomy: Taxonomy

    @cached_property
    def kinds(self) -> list[str]:
        """Each token's closed class, or else `possessive`, `quote`, `mark` or `word`."""
        kinds: list[str] = []
        for i, token in enumerate(self.tokens):
            before = self.token(i - 1)
            if self.is_hyphenated(i) or before in NOUN_AFTER.get(token, ()):
                kinds.append("word")
            elif token in ("'s", "'") and kinds and kinds[-1] not in (*WH_WORDS, "pronoun"):
                kinds.append("possessive")
            elif token == '"':
                kinds.append("quote")
            else:
                kinds.append(ENGLISH.closed.get(token, "word" if token[0].isalnum() else "mark"))
        return kinds

    def kind(self, index: int) -> str:
        return self.kinds[index] if 0 <= index < len(self.tokens) else "mark"

    def token(self, index: int) -> str:
        return self.tokens[index] if 0 <= index < len(self.tokens) else ""

    def governor(self, index: int) -> int:
        """The word on which this one depends, or -1 for the root."""
        return self.heads[index] - 1

    def singular(self, start: int, end: int) -> str:
        term = " ".join(self.tokens[start:end])
        return self.lexicon.singular(term) or term

    def verb(self, index: int) -> str | None:
        """The verb of which the word can be a form, whatever it is here."""
        return self.taxonomy.verb(self.tokens[index]) if self.kind(index) == "word" else None

    def can_be_noun(self, index: int) -> bool:
        return self.kind(index) == "word" and bool(self.lexicon.look_up(self.tokens[index]))

    def seems_noun(self, index: int) -> bool:
        return self.can_be_noun(index) or (self.kind(index) == "word" and self.tagged(index, "NN"))

    def is_plural(self, index: int) -> bool:
        token = self.tokens[index]
        if not self.can_be_noun(index):
            return token.endswith("s")
        return token == "people" or self.lexicon.singular(token) is not None

    def is_past(self, index: int) -> bool:
        """Whether it can be a past tense or a past participle."""
        token = self.token(index)
        return self.verb(index) not in (None, token) and not token.endswith(("s", "ing"))

    def is_adverb(self, index: int) -> bool:
        token = self.token(index)
        if self.kind(index) != "word":
            return self.kind(index) in ("adverb", "ordinal_number")
        return token in ("once", "sometimes", "always", "still", "else") or (
            token.endswith("ly") and not self.can_be_noun(index)
        )

    def is_hyphenated(self, index: int) -> bool:
        return "-" in self.tokens[max(index - 1, 0) : index + 2]

    def tagged(self, index: int, *starts: str) -> bool:
        return self.tags[index].startswith(starts)
