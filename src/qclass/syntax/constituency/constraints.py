"""Which symbols keep an output on its way to a tree over exactly its sentence's words."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from qclass.syntax.constituency.vocabulary import END_ID, FIRST_OPENING, WORD_ID

Integers = NDArray[np.int64]


def most_phrases(words: int) -> int:
    """A limit that ends runaway outputs. A treebank's tree has about a phrase for each word."""
    return 2 * words + 6


@dataclass(frozen=True)
class Prefixes:
    """Unfinished outputs, a row each, for sentences of `words` words."""

    words: int
    labels: int
    last: Integers
    read: Integers
    opened: Integers
    depth: Integers
    closers: Integers
    """(rows, depths): the symbol that closes the phrase open at each depth, from 1."""

    @classmethod
    def empty(cls, rows: int, words: int, labels: int) -> Self:
        zeros = np.zeros(rows, np.int64)
        closers = np.zeros((rows, most_phrases(words) + 1), np.int64)
        return cls(words, labels, zeros + END_ID, zeros, zeros, zeros, closers)

    def allowed(self) -> NDArray[np.bool_]:
        """(rows, symbols). Every row reached by allowed symbols has one to go on with."""
        rows = np.arange(len(self.last))
        unread, inside, begun = self.read < self.words, self.depth > 0, self.opened > 0
        may_open = unread & (inside | ~begun) & (self.opened < most_phrases(self.words))
        may_close = inside & ~self._opens(self.last) & ((self.depth > 1) | ~unread)
        allowed = np.zeros((len(rows), FIRST_OPENING + 2 * self.labels), np.bool_)
        allowed[rows, self.closers[rows, self.depth]] = may_close
        allowed[:, FIRST_OPENING : FIRST_OPENING + self.labels] = may_open[:, None]
        allowed[:, WORD_ID] = inside & unread
        allowed[:, END_ID] = begun & ~inside
        return allowed

    def extended(self, rows: Integers, symbols: Integers) -> Self:
        """Each of `rows` followed by its symbol, which need not be an allowed one."""
        opens, closes = self._opens(symbols), symbols >= FIRST_OPENING + self.labels
        depth = (self.depth[rows] + opens - closes).clip(0, most_phrases(self.words))
        closers = self.closers[rows]
        closers[opens, depth[opens]] = symbols[opens] + self.labels
        read, opened = self.read[rows] + (symbols == WORD_ID), self.opened[rows] + opens
        return replace(self, last=symbols, read=read, opened=opened, depth=depth, closers=closers)

    def _opens(self, symbols: Integers) -> NDArray[np.bool_]:
        return (symbols >= FIRST_OPENING) & (symbols < FIRST_OPENING + self.labels)
