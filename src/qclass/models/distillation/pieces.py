"""Word pieces for a whole batch at once, in array operations on its characters."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from qclass.models.neural.batches import Encoded, Indices
from qclass.text.normalising import normalise

START = 0
"""The id that opens every text, so that none is empty. Pieces count from 1."""
CONTINUES = "##"
"""Marks a piece that carries on a word."""
LONGEST_PIECE = 18
MAX_CHARACTERS = 1000
MAX_PIECES = 128

_ACCENTS = re.compile("[\u0300-\u036f]")
_BASE = 0x9E3779B97F4A7C15
_BUCKET_BITS = 19


def fold(text: str) -> str:
    """One spelling in any language: no case, no accents, and one i for Turkish's two."""
    decomposed = unicodedata.normalize("NFKD", normalise(text)).casefold()
    return _ACCENTS.sub("", decomposed).replace("ı", "i")


@lru_cache(maxsize=8)
def _powers(bits: int) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
    """The first `2**bits` powers of the hash's base, and what undoes each."""
    powers, inverses = (
        np.full(2**bits, base, np.uint64).cumprod() for base in (_BASE, pow(_BASE, -1, 2**64))
    )
    # Without this a one-letter piece would hash to its code, and all would share a bucket.
    return powers, inverses * np.uint64(_BASE)


class _Substrings:
    """A 64-bit polynomial hash of any stretch of a text, in constant time (Karp and Rabin 1987)."""

    def __init__(self, codes: NDArray[np.uint32]) -> None:
        powers, self._inverses = _powers(len(codes).bit_length())
        self._sums = np.zeros(len(codes) + 1, np.uint64)
        np.cumsum(powers[: len(codes)] * codes, out=self._sums[1:])

    def hashes(self, starts: Indices, ends: Indices) -> NDArray[np.uint64]:
        return (self._sums.take(ends) - self._sums.take(starts)) * self._inverses.take(starts)


class Pieces:
    """Cuts words greedily into the longest known pieces, as WordPiece does.

    A character that is no piece by itself parts words and is dropped, as spaces and punctuation
    are. A piece known only as the start of a word, or only as a continuation, serves as both.
    """

    def __init__(self, pieces: Sequence[str]) -> None:
        """`pieces` are distinct, folded, and at most `LONGEST_PIECE` long without their mark."""
        self.pieces = list(pieces)
        spellings = [piece.removeprefix(CONTINUES) for piece in pieces]
        lengths = np.fromiter(map(len, spellings), np.int64)
        continues = lengths < np.fromiter(map(len, pieces), np.int64)
        codes, ends = _codes("".join(spellings)), lengths.cumsum()
        keys, spelling = np.unique(
            _Substrings(codes).hashes(ends - lengths, ends), return_inverse=True
        )
        ids = np.arange(1, len(pieces) + 1)
        self._first, self._later = np.zeros((2, len(keys) + 1), np.int64)
        self._first[spelling] = self._later[spelling] = ids
        self._first[spelling[~continues]] = ids[~continues]
        self._later[spelling[continues]] = ids[continues]

        self._keys = np.append(keys, np.uint64(2**64 - 1))
        sizes = np.bincount(_bucket(keys), minlength=2**_BUCKET_BITS)
        self._buckets, self._depth = (sizes.cumsum() - sizes).astype(np.int32), int(sizes.max())
        self._is_letter = np.zeros(codes.max() + 2, bool)
        self._is_letter[codes[ends[lengths == 1] - 1]] = True

    def encode(self, texts: Sequence[str]) -> Encoded:
        """`START` and then the ids of each text's pieces, at most `MAX_PIECES` in all."""
        codes = _closed_up(_codes(_joined(texts)))
        letters = self._is_letter.take(codes, mode="clip")
        edges = np.flatnonzero(letters[1:] != letters[:-1]) + 1
        found = np.zeros(len(codes), np.int32)
        self._cut(_Substrings(codes), edges[::2], edges[1::2], found)

        ids = found.take(np.flatnonzero((found > 0) | (codes == 0))).astype(np.int64)
        starts = np.flatnonzero(ids == START)
        ids, lengths = ids[:-1], np.diff(starts)
        if (lengths > MAX_PIECES).any():
            ids = ids[np.arange(len(ids)) - starts[:-1].repeat(lengths) < MAX_PIECES]
        return Encoded(ids, np.minimum(lengths, MAX_PIECES))

    def _cut(
        self, text: _Substrings, starts: Indices, ends: Indices, ids: NDArray[np.int32]
    ) -> None:
        """Write each piece's id where it starts. Every round takes one piece off every word."""
        # Most words are a piece, and need no search.
        places, whole = self._find(text.hashes(starts, ends))
        ids[starts] = self._first.take(places)
        starts, ends, table = starts[~whole], ends[~whole], self._first
        for _ in range(MAX_PIECES):
            if not len(starts):
                break
            # Each word's prefixes, end to end and from short to long.
            counts = np.minimum(ends - starts, LONGEST_PIECE)
            last = counts.cumsum() - 1
            stops = np.arange(last[-1] + 1) + (starts + counts - last).repeat(counts)
            places, known = self._find(text.hashes(starts.repeat(counts), stops))
            longest = np.maximum.accumulate(np.arange(len(known)) * known)[last]
            ids[starts] = table.take(places[longest])
            more = stops[longest] < ends
            starts, ends, table = stops[longest][more], ends[more], self._later

    def _find(self, keys: NDArray[np.uint64]) -> tuple[Indices, NDArray[np.bool_]]:
        """Where `keys` belong among the sorted ones, and if they are there.

        `np.searchsorted` gives the same, and takes as long as all the rest of tokenising.
        """
        places = self._buckets.take(_bucket(keys)).astype(np.int64)
        for _ in range(self._depth - 1):
            places += self._keys.take(places) < keys
        return places, self._keys.take(places) == keys


def _joined(texts: Sequence[str]) -> str:
    """Folded texts with a NUL before and after each. Folding ASCII is only lowering its case."""
    folded = [
        text.lower()
        if text.isascii() and len(text) <= MAX_CHARACTERS and "\0" not in text
        else fold(text[:MAX_CHARACTERS])
        for text in texts
    ]
    return "\0".join(["", *folded, ""]) if texts else "\0"


def _closed_up(codes: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Without the space of TREC's `do n't`. `str.replace` would stop at every t."""
    starts = np.flatnonzero(codes == ord("'")) - 2
    around = codes.take(starts[:, None] + np.arange(4), mode="clip")
    spaces = starts[(around == _codes(" n't")).all(axis=1)]
    return np.delete(codes, spaces) if len(spaces) else codes


def _codes(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _bucket(keys: NDArray[np.uint64]) -> Indices:
    return (keys >> np.uint64(64 - _BUCKET_BITS)).view(np.int64)
