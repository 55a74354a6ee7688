"""The stretches of a text that might be a pasted tag, and how each is set in its text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from qclass.corpora.audit.wording import (
    HAN_AND_KANA,
    LETTER,
    MARKS,
    UNSPACED,
    WORD,
    binds,
    fold,
    words,
)
from qclass.corpora.corpus import coarse

Place = Literal["start", "middle", "end"]
Token = tuple[str, ...]

_CONTEXT = 200
# These two are symmetrical, and find the end of a text by matching it reversed.
_EDGE_TOKEN = re.compile(
    rf"[{MARKS}]*+((?:{LETTER}{{1,40}}+(?:(?:[-:./]|_+){LETTER}{{1,40}}+){{0,4}})(?!{LETTER})"
    rf"|[{UNSPACED}]{{1,16}}+(?![{UNSPACED}]))"
)
_EDGE_FIELD = re.compile(
    r"\s*+((?:[^\s:：|?？]{1,20}+ ){1,2}[^\s:：|?？]{1,20}+) ?(?:[:：|\t]| - )"
)
_BRACKETED = re.compile(r"[\[(<【（]([^\[\]()<>【】（）]{1,30})[\])>】）]")
_CODE_SIGN = re.compile(r"[#_\d]")
_COMPOUND = re.compile(r"#?[A-Za-z0-9_]+(?:-[A-Za-z0-9_]+)*")
_CODE = re.compile(r"#[A-Za-z]|[A-Za-z0-9]_+[A-Za-z0-9]|[A-Za-z]-?[0-9]")
_NUMBER = re.compile(r"\d+")
_OPENS = ("[", "(", "<", "{", "【", "（", "|", "*")
_CLOSES = ("]", ")", ">", "}", "】", "）", "|", "*")
_PREFIXES = ("#", "__", "=")
_SEPARATOR_AFTER = re.compile(r" ?(?:[:：|\t]|[-=]+>|[-–—/]+ |[—–])")
_SEPARATOR_BEFORE = re.compile(r"(?:[:：|\t—–]|[-=]>| [-/]+) ?$")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_HAN_ONLY = re.compile(rf"\s[{HAN_AND_KANA}]\S+$|\S+[{HAN_AND_KANA}]\s$")


class Sighting(NamedTuple):
    row: int
    before: str
    spelling: str
    after: str
    token: Token
    place: Place
    mark: Literal["enclosed", "separated"] | None

    @property
    def rest(self) -> str:
        return self.before + self.after

    @property
    def is_code(self) -> bool:
        """Whether it is no word of the text's language, or is spaced off from Chinese."""
        if _CODE.search(self.spelling) or self.mark == "enclosed":
            return True
        if _UNSPACED.match(self.spelling):
            return self.place != "middle" and bool(_HAN_ONLY.match(self.rest))
        return 2 * len(_UNSPACED.findall(self.rest)) > len(self.rest)


class Scanner:
    """Finds the labels' names anywhere, each end of a text, and codes and brackets within it."""

    def __init__(self, names: Iterable[Token]) -> None:
        self._names = set(names)
        self._lengths: dict[str, set[int]] = {}
        for name in self._names:
            self._lengths.setdefault(name[0], set()).add(len(name))

    def sightings(self, row: int, text: str, folded: list[str]) -> Iterator[Sighting]:
        for start, end in sorted({*self._name_spans(text, folded), *_tag_spans(text)}):
            spelling = text[start:end]
            before, after = text[max(0, start - _CONTEXT) : start], text[end : end + _CONTEXT]
            first, last = not WORD.search(before), not WORD.search(after)
            if first and last:
                continue
            place: Place = "start" if first else "end" if last else "middle"
            mark = _mark(before, after, place)
            for token in _tokens(spelling):
                yield Sighting(row, before, spelling, after, token, place, mark)

    def _name_spans(self, text: str, folded: list[str]) -> list[tuple[int, int]]:
        if self._lengths.keys().isdisjoint(folded):
            return []
        found = [
            (index, index + length - 1)
            for index, word in enumerate(folded)
            for length in self._lengths.get(word, ())
            if index + length <= len(folded)
            and tuple(folded[index : index + length]) in self._names
        ]
        matches = list(WORD.finditer(text)) if found else []
        return [(matches[first].start(), matches[last].end()) for first, last in found]


def names_of(label: str, two_level: bool) -> set[Token]:
    """The words of a label, and of each of its levels."""
    parent = coarse(label, two_level)
    spellings = [label, parent, label[len(parent) + 1 :]]
    return {name for spelling in spellings if (name := tuple(words(spelling)))}


def _tag_spans(text: str) -> Iterator[tuple[int, int]]:
    reverse = text[::-1]
    for pattern in (_EDGE_TOKEN, _EDGE_FIELD):
        if match := pattern.match(text):
            yield match.span(1)
        if match := pattern.match(reverse):
            yield len(text) - match.end(1), len(text) - match.start(1)
    for match in _BRACKETED.finditer(text):
        yield match.span(1)
    if _CODE_SIGN.search(text):
        for match in _COMPOUND.finditer(text):
            if len(match[0]) <= 40 and _CODE.search(match[0]):
                yield match.start() + match[0].startswith("#"), match.end()


@lru_cache(maxsize=2**16)
def _tokens(spelling: str) -> tuple[Token, ...]:
    """Its words, and for a code such as BIL-1234 also the same with any number."""
    token = tuple(map(fold, WORD.findall(spelling)))
    if _NUMBER.search(spelling) and _CODE.search(spelling):
        return token, tuple(_NUMBER.sub("#", word) for word in token)
    return (token,) if token else ()


def _mark(before: str, after: str, place: Place) -> Literal["enclosed", "separated"] | None:
    if before.endswith("{{"):  # a template's slot
        return None
    if before.endswith(_PREFIXES) or (
        before.rstrip().endswith(_OPENS) and after.lstrip().startswith(_CLOSES)
    ):
        return "enclosed"
    if place == "end":
        return "separated" if _SEPARATOR_BEFORE.search(before[-5:]) else None
    # Within a text, only a colon is rare enough after a word to count.
    if place == "middle":
        return "separated" if after.startswith((": ", "：")) and not binds(before) else None
    return "separated" if _SEPARATOR_AFTER.match(after) else None
