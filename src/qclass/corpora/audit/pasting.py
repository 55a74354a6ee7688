"""Whether a token that predicts a class was pasted into its texts, or belongs to their wording."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from qclass.corpora.audit import wording
from qclass.corpora.audit.sightings import Sighting, Token
from qclass.corpora.audit.wording import WORD, asks, fold, is_everyday, opens_question, words

_SENTENCE_END = re.compile(r"""(?:[?？!！。؟]|\.["')]*\s)["')\s]*$""")
_SPACE_OR_COMMA = re.compile(r"[\s,;]+[¿¡\"]?(?=\w)")
_THAI = re.compile("[\u0e00-\u0e7f]")
_QUESTION_MARKS = ("?", "？", "؟")
_MOST_JUDGED = 200
_LONG_TEXT = 8
_CHARACTERS_IN_A_WORD = 3


def stands_apart(sighting: Sighting, is_name: bool) -> bool:
    """Whether a whole sentence starts just after a bare token, or has ended just before it."""
    if sighting.place == "start":
        return _precedes_sentence(sighting, is_name)
    if sighting.place == "middle" or (sighting.after.strip() and not sighting.is_code):
        return False
    if not _SENTENCE_END.search(sighting.before[-8:].rstrip("[(<{【（#_")):
        return False
    # `... . thanks` is honest, but `...? who` under the label who is not.
    after_question = sighting.before.rstrip().endswith(_QUESTION_MARKS)
    if is_name and after_question and asks(sighting.spelling):
        return True
    return sighting.is_code or not is_everyday(sighting.spelling)


def _precedes_sentence(sighting: Sighting, is_name: bool) -> bool:
    spelling, after = sighting.spelling, sighting.after
    if is_name and asks(spelling) and fold(after.lstrip()[: len(spelling)]) == fold(spelling):
        return True
    gap = _SPACE_OR_COMMA.match(after)
    if not gap or (not is_name and "," in gap[0]):
        return False
    typed = [match[0] for match in islice(WORD.finditer(after), 2)]
    if len(typed) < 2:
        return False
    first = list(map(fold, typed))
    capital = typed[0].istitle() and first[0] != "i"
    sentence_case = capital and (not typed[1].istitle() or first[1] == "i")
    if is_everyday(spelling) and not sighting.is_code:
        restarts = sentence_case or (capital and not spelling.istitle())
        return is_name and restarts and first[0] in wording.QUESTION_WORDS
    if opens_question(first) or (sentence_case and first[0] in wording.STARTERS):
        return True
    if first[0] == "i":
        return is_name or sighting.is_code or spelling.islower()
    # In any language, the capital of a sentence is on its first word and not its second.
    odd_case = spelling.islower() or spelling.isupper() or spelling.isdigit()
    return capital and odd_case and (after.rstrip().endswith(_QUESTION_MARKS) or asks(after))


class Contexts:
    """Judges a class's sightings together, by how little their neighbours have to do with them."""

    def __init__(self, texts: Sequence[list[str]]) -> None:
        self._texts = texts
        self._counted: dict[int, tuple[Counter[Token], float]] = {}

    def adrift(self, sightings: Sequence[Sighting], coverage: float, fixed: bool) -> bool:
        """`coverage` is their share of the class; `fixed`, that they seldom stand elsewhere."""
        sample = sightings[:: 1 + len(sightings) // _MOST_JUDGED]
        is_code = _share(sample, lambda s: s.is_code) > 0.5
        everywhere = coverage >= 0.98
        if sample[0].place == "middle":
            return self._interrupts(sample, is_code, everywhere)

        at_start = sample[0].place == "start"
        neighbours = map(_right if at_start else _left, sample)
        if _share(sample, _runs_on if at_start else _is_bound) >= (0.6 if at_start else 0.4):
            return False
        # Where the questions end in a mark, a word before that mark is part of the question.
        if not at_start and _share(sample, lambda s: s.after.strip(" ])】")) > 0.5:
            return False
        if is_code:
            # Turkish questions end in a few question words, and no code belongs after those.
            if at_start or _share(sample, lambda s: asks(_left(s)[-1])) >= 0.4:
                return True
            return _concentration(neighbours) < (0.4 if everywhere else 0.2)
        if _share(sample, _is_whole) < 0.4 and _share(sample, _is_in_sentence_case) < 0.9:
            return False
        if everywhere:
            return at_start or _concentration(neighbours) < 0.35
        return fixed and _concentration(neighbours) < 0.08

    def _interrupts(self, sample: Sequence[Sighting], is_code: bool, everywhere: bool) -> bool:
        """Whether the words on either side follow each other elsewhere, as true neighbours do."""
        bound = _share(sample, _is_bound)
        if everywhere and bound < 0.3:
            loose = max(_concentration(map(side, sample)) for side in (_left, _right)) < 0.04
            if loose or (is_code and "#" not in sample[0].token[-1]):
                return True
        if bound >= 0.6 or _concentration(map(_left, sample)) >= 0.3:
            return False
        counts, recurrence = self._ngrams(2 * _reach(sample[0].rest))
        return _share(sample, lambda s: _left(s) + _right(s) in counts) >= recurrence / 2

    def _ngrams(self, n: int) -> tuple[Counter[Token], float]:
        """Every run of n words, and the share of the runs that also occur somewhere else."""
        if n not in self._counted:
            counts = Counter(
                run
                for text in self._texts
                for run in zip(*(text[i:] for i in range(n)), strict=False)
            )
            recurring = sum(count for count in counts.values() if count > 1)
            self._counted[n] = counts, recurring / max(1, counts.total())
        return self._counted[n]


def fills_a_slot(by_class: dict[str, list[Sighting]]) -> bool:
    """Whether the classes share their texts but for the token, which is then their subject."""
    classes: dict[str, set[str]] = defaultdict(set)
    for label, sightings in by_class.items():
        for sighting in sightings:
            classes[sighting.rest].add(label)
    rests = [sighting.rest for sightings in by_class.values() for sighting in sightings]
    return _share(rests, lambda rest: len(classes[rest]) > 1) > 0.3


def _reach(text: str) -> int:
    """How many of the text's units stand for a word: one, or three letters of Thai."""
    return _CHARACTERS_IN_A_WORD if _THAI.search(text) else 1


def _left(sighting: Sighting) -> Token:
    return tuple(words(sighting.before)[-_reach(sighting.rest) :])


def _right(sighting: Sighting) -> Token:
    return tuple(words(sighting.after)[: _reach(sighting.rest)])


def _is_bound(sighting: Sighting) -> bool:
    return wording.binds(sighting.before)


def _runs_on(sighting: Sighting) -> bool:
    """Whether what follows needs the token: `cancel my order`, `refund is late`, `退款怎么办`."""
    first = words(sighting.after)[:2]
    if sighting.mark or opens_question(first) or first[0] in wording.SUBJECTS:
        return False
    if wording.UNSPACED_OPENING.match(sighting.after.lstrip()):
        return False
    if sighting.is_code:
        return first[0] in wording.AUXILIARIES or first[0] == "怎"
    return first[0] in wording.BINDERS or first[0] in wording.AUXILIARIES or asks(first[0])


def _is_whole(sighting: Sighting) -> bool:
    """Whether the text could stand without the token, unlike the object of `play` or `define`."""
    rest = sighting.rest.strip()
    folded = words(rest)
    if asks(rest) or opens_question(folded) or wording.UNSPACED_OPENING.match(rest):
        return True
    if sighting.place == "end" and folded[0] in wording.STARTERS:
        return True
    if rest.endswith(_QUESTION_MARKS):
        # The token may be the question word of a language that the lists lack.
        return False
    unspaced = sum(map(len, folded)) == len(folded)
    return len(folded) >= _LONG_TEXT * (_CHARACTERS_IN_A_WORD if unspaced else 1)


def _is_in_sentence_case(sighting: Sighting) -> bool:
    rest = sighting.rest.strip()
    return rest[0].isupper() and not rest.istitle() and rest.endswith(_QUESTION_MARKS)


def _concentration(neighbours: Iterable[Token]) -> float:
    """Simpson's index: the chance that two of them are the same word."""
    counts = Counter(neighbours)
    total = counts.total()
    return sum(n * (n - 1) for n in counts.values()) / (total * (total - 1)) if total > 1 else 1


def _share(items: Sequence[Any], test: Callable[[Any], object]) -> float:
    return sum(bool(test(item)) for item in items) / len(items)
