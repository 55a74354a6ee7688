"""Numbers for the forms of words, for tags and for output symbols."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from qclass.syntax.constituency.sequences import END, WORD, linearise
from qclass.syntax.constituency.trees import Tree, escaped

UNKNOWN = 0
END_ID, WORD_ID, FIRST_OPENING = range(3)


@dataclass(frozen=True)
class Vocabulary:
    forms: list[str]
    tags: list[str]
    labels: list[str]

    @classmethod
    def of(cls, trees: Sequence[Tree]) -> Self:
        """Forms seen once are left out, so that the unknown form gets trained."""
        leaves = [leaf for tree in trees for leaf in tree.leaves()]
        forms = Counter(form for leaf in leaves for form in _forms(leaf.word))
        symbols = {symbol for tree in trees for symbol in linearise(tree)}
        return cls(
            sorted(form for form, count in forms.items() if count > 1),
            sorted({leaf.tag for leaf in leaves}),
            sorted(symbol[1:] for symbol in symbols if symbol.startswith("(")),
        )

    @cached_property
    def symbols(self) -> list[str]:
        """END, a word, every opening bracket, then every closing bracket in the same order."""
        return [END, WORD, *(bracket + label for bracket in "()" for label in self.labels)]

    @cached_property
    def _form_ids(self) -> dict[str, int]:
        return {form: number for number, form in enumerate(self.forms, UNKNOWN + 1)}

    def form_ids(self, words: Sequence[str]) -> list[list[int]]:
        """(words, forms), with the whole word first."""
        return [[self._form_ids.get(form, UNKNOWN) for form in _forms(word)] for word in words]


def _forms(word: str) -> list[str]:
    """The word, then what hints at the part of speech of a rare one."""
    word = escaped(word)
    lower = word.lower()
    kinds = "".join(
        "X" if char.isupper() else "x" if char.isalpha() else "9" if char.isdigit() else char
        for char in word
    )
    shape = re.sub(r"(.)\1+", r"\1", kinds)
    endings = [f"last{length} {lower[-length:]}" for length in (1, 2, 3)]
    return [f"word {lower}", f"shape {shape}", f"first3 {lower[:3]}", *endings]
