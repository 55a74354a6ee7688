"""Chinese: both scripts folded to simplified, and jieba's words and tags."""

import re
import warnings
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any, ClassVar

from qclass.runtime.settings import Settings
from qclass.text.language import Language, Tags

# jieba takes quadratic time over a run of unknown characters.
_STRETCH = re.compile(r"\S{1,1000}")
_HAN = re.compile(r"[\u4e00-\u9fd5]+")

# A tag goes by its first two letters if they are listed, or else by its first.
_UNIVERSAL = {
    tag: universal
    for universal, tags in {
        "ADJ": "a b z",
        "ADP": "p f",
        "ADV": "d ad vd zg",
        "CCONJ": "c",
        "INTJ": "e o",
        "NOUN": "n an vn g i j l q s t",
        "NUM": "m",
        "PART": "u y h k",
        "PRON": "r",
        "PROPN": "nr ns nt nz",
        "PUNCT": "x w",
        "VERB": "v",
        "X": "en",
    }.items()
    for tag in tags.split()
}


class ChineseSettings(Settings):
    fold_script: bool = True


class Chinese(Language):
    settings_class = ChineseSettings
    settings: ChineseSettings
    focus_tags: ClassVar[Mapping[str, frozenset[str]]] = {
        "N": frozenset({"n", "ng", "nr", "nrfg", "nrt", "ns", "nt", "nz", "vn", "an"}),
        "V": frozenset({"v", "vg", "vi", "vq"}),
        "A": frozenset({"a", "ag", "b"}),
        "D": frozenset({"m", "mg", "mq", "q"}),
        "P": frozenset({"p"}),
    }

    def normalise(self, text: str) -> str:
        text = super().normalise(text)
        return _simplifier().convert(text) if self.settings.fold_script else text

    def split(self, text: str) -> list[str]:
        return [token for stretch in _STRETCH.findall(text) for token in _segmenter().cut(stretch)]

    def tag(self, sentences: Sequence[list[str]]) -> list[Tags]:
        # jieba.posseg.cut would segment afresh, and differently.
        tagged = ([_tag(token) for token in tokens] for tokens in sentences)
        return [([_UNIVERSAL.get(t[:2]) or _UNIVERSAL[t[0]] for t in row], row) for row in tagged]


@cache
def _simplifier() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


@cache
def _jieba() -> Any:
    with warnings.catch_warnings(action="ignore"):  # about its escapes and pkg_resources
        import jieba
    return jieba


def _dictionary() -> list[str]:
    """Word, count and tag for each of jieba's entries, in one flat list."""
    with _jieba().get_dict_file() as file:
        return file.read().decode("utf-8").split()


@cache
def _segmenter() -> Any:
    """Left to itself, jieba logs, and trusts a cache that anyone can write in the temp folder."""
    fields = _dictionary()
    words, counts = fields[::3], list(map(int, fields[1::3]))
    segmenter = _jieba().Tokenizer()
    segmenter.FREQ = {word[:end]: 0 for word in words for end in range(1, len(word))}
    segmenter.FREQ.update(zip(words, counts, strict=True))
    segmenter.total = sum(counts)
    segmenter.initialized = True
    return segmenter


@cache
def _dictionary_tags() -> dict[str, str]:
    fields = _dictionary()
    return dict(zip(fields[::3], fields[2::3], strict=True))


@lru_cache(maxsize=2**16)
def _tag(token: str) -> str:
    if tag := _dictionary_tags().get(token):
        return tag
    if _HAN.fullmatch(token):
        return _likeliest_tag(token)
    if token[0].isdigit():
        return "m"
    return "eng" if token[0].isalpha() else "x"


def _likeliest_tag(word: str) -> str:
    """The tag under which jieba's hidden Markov model best explains `word` as a single word."""
    with warnings.catch_warnings(action="ignore"):
        from jieba.posseg import emit_P, start_P, trans_P

    places = "S" if len(word) == 1 else f"B{'M' * (len(word) - 2)}E"
    unseen = -30.0  # below every log probability in the model

    def log_probability(tag: str) -> float:
        states = [(place, tag) for place in places]
        return (
            max(start_P[states[0]], unseen)
            + sum(trans_P[state].get(after, unseen) for state, after in pairwise(states))
            + sum(emit_P[state].get(char, unseen) for state, char in zip(states, word, strict=True))
        )

    return max(sorted({tag for _, tag in start_P}), key=log_probability)
