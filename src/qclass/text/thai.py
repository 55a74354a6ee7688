"""Thai: PyThaiNLP's dictionary segmenter or DeepCut, and ORCHID tags."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Literal

from qclass.runtime.settings import Settings
from qclass.text.language import Language, Tags
from qclass.text.normalising import without_closing_marks

# Segmenters get Thai letters only, with the stops of abbreviations, and in bounded stretches.
_STRETCH = re.compile(
    r"([ก-ฺเ-๎][ก-ฺเ-๎.]{0,499}) | (\d+(?:[.,]\d+)* | [^\W\dก-๎]+ | \S)",
    re.VERBOSE,
)
# SARA AM typed as two characters with the tone mark between them.
_SPLIT_SARA_AM = re.compile("\u0e4d([\u0e48-\u0e4b])\u0e32")
_MOST_JOINED = 6


class ThaiSettings(Settings):
    segmenter: Literal["dictionary", "deepcut", "combined"] = "dictionary"


class Thai(Language):
    settings_class = ThaiSettings
    settings: ThaiSettings
    focus_tags: ClassVar[Mapping[str, frozenset[str]]] = {
        "N": frozenset({"NCMN", "NPRP"}),
        "V": frozenset({"VSTA", "VACT"}),
        "A": frozenset({"VATT"}),
        "D": frozenset({"NCNM", "DCNM", "CMTR", "CFQC", "CNIT"}),
        "P": frozenset({"RPRE"}),
    }

    def normalise(self, text: str) -> str:
        # Two SARA E look just like one SARA AE, and are often typed for it.
        text = super().normalise(text).replace("\u0e40\u0e40", "\u0e41")
        return _SPLIT_SARA_AM.sub("\\1\u0e33", text)

    def split(self, text: str) -> list[str]:
        segmenters = {"dictionary": _by_dictionary, "deepcut": _by_deepcut, "combined": _by_both}
        return _split(text, segmenters[self.settings.segmenter])

    def words(self, text: str) -> list[str]:
        """Always by the dictionary, as DeepCut is far too slow for bulk text."""
        return _split(without_closing_marks(self.normalise(text)), _by_dictionary)

    def tag(self, sentences: Sequence[list[str]]) -> list[Tags]:
        pos_tag = offline_pythainlp().pos_tag
        from pythainlp.tag.orchid import TO_UD, ud_exception

        tagged = (pos_tag(tokens, engine="perceptron", corpus="orchid") for tokens in sentences)
        return [
            ([ud_exception(word, TO_UD.get(tag, "X")) for word, tag in row], [t for _, t in row])
            for row in tagged
        ]


@cache
def offline_pythainlp() -> Any:
    # Otherwise it makes a folder in the user's home on import, and may download to it.
    os.environ["PYTHAINLP_READ_ONLY"] = os.environ["PYTHAINLP_OFFLINE"] = "1"
    import pythainlp

    return pythainlp


def _split(text: str, segment: Callable[[str], list[str]]) -> list[str]:
    stretches = _STRETCH.findall(text)
    return [token for thai, other in stretches for token in (segment(thai) if thai else [other])]


def _by_dictionary(text: str) -> list[str]:
    return offline_pythainlp().word_tokenize(text, engine="newmm", join_broken_num=False)


def _by_deepcut(text: str) -> list[str]:
    return offline_pythainlp().word_tokenize(text, engine="deepcut", join_broken_num=False)


def _by_both(text: str) -> list[str]:
    """DeepCut's words, joined wherever neighbours spell a dictionary word, the longest first."""
    pieces = _by_deepcut(text)
    dictionary = offline_pythainlp().corpus.thai_words()
    words, start = [], 0
    while start < len(pieces):
        ends = range(min(len(pieces), start + _MOST_JOINED), start, -1)
        end = next((end for end in ends if "".join(pieces[start:end]) in dictionary), start + 1)
        words.append("".join(pieces[start:end]))
        start = end
    return words
