"""Numbers for the words, affixes, tags and relations of a treebank."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from qclass.syntax.conllu import BLANK
from qclass.syntax.dependency.transitions import Ints
from qclass.syntax.dependency.trees import Parsed
from qclass.text.sentence import Sentence

# The columns of a numbered word. In each, 0 stands for what is unknown, missing or hidden.
WORD, PREFIX, SUFFIX, ENDING, UPOS, XPOS = range(6)

_DIGIT = re.compile(r"\d")
_MIN_COUNT = 2


@dataclass(frozen=True)
class Vocabulary:
    affixes: int
    spellings: list[str]
    """Words and affixes, each after the number of its column. They count from 1, as do tags."""
    upos: list[str]
    xpos: list[str]
    relations: list[str]
    """Those between words, counting from 0."""

    @classmethod
    def of(cls, treebank: Sequence[Parsed], affixes: int) -> Self:
        spellings: Counter[str] = Counter()
        for token, count in Counter(t for s, _ in treebank for t in s.tokens).items():
            for key in _spellings(token, affixes):
                spellings[key] += count
        arcs = (arc for _, tree in treebank for arc in zip(*tree, strict=True))
        return cls(
            affixes,
            sorted(key for key, count in spellings.items() if key and count >= _MIN_COUNT),
            sorted({tag for s, _ in treebank for tag in s.upos or ()} - {BLANK}),
            sorted({tag for s, _ in treebank for tag in s.xpos or ()} - {BLANK}),
            sorted({relation for head, relation in arcs if head}),
        )

    @cached_property
    def _numbers(self) -> tuple[dict[str, int], ...]:
        firsts = ((self.spellings, 1), (self.upos, 1), (self.xpos, 1 + len(self.upos)))
        return tuple({key: n for n, key in enumerate(keys, first)} for keys, first in firsts)

    def numbered(self, sentences: Sequence[Sentence]) -> Ints:
        """(words, 6) for the words of all the sentences."""
        spellings, upos, xpos = self._numbers
        distinct: dict[str, int] = {}
        places = [distinct.setdefault(t, len(distinct)) for s in sentences for t in s.tokens]
        spelt = [spellings.get(key, 0) for t in distinct for key in _spellings(t, self.affixes)]
        ids = np.empty((len(places), XPOS + 1), np.int32)
        ids[:, :UPOS] = np.array(spelt, np.int32).reshape(-1, UPOS)[places]
        ids[:, UPOS] = [upos.get(t, 0) for s in sentences for t in s.upos or [""] * len(s.tokens)]
        ids[:, XPOS] = [xpos.get(t, 0) for s in sentences for t in s.xpos or [""] * len(s.tokens)]
        return ids


def _spellings(token: str, affixes: int) -> tuple[str, str, str, str]:
    token = token if token.isalpha() else _DIGIT.sub("0", token)
    if not affixes:
        return f"{WORD}{token}", "", "", ""
    prefix, suffix, ending = token[:affixes], token[-affixes:], token[-max(affixes - 1, 1) :]
    return f"{WORD}{token}", f"{PREFIX}{prefix}", f"{SUFFIX}{suffix}", f"{ENDING}{ending}"
