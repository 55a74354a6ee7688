"""English: tokens much as in the English Web Treebank, and Penn tags from Stanza."""

import re
from collections.abc import Mapping
from typing import ClassVar

from qclass.text.tagger import StanzaLanguage

_CLITIC = r"(?:s|re|ve|ll|d|m)\b"
_TITLE = "mrs?|ms|dr|prof|rev|sen|gen|st|mt|jr|sr|vs|etc|inc|ltd|corp|bros"

# TREC writes `don 't`, `do n't`, `O 'Hara` and `1 , 000`.
_NEGATION = re.compile(r"n ?'t\b")
_ELISION = re.compile(rf"\b(?<!')([odl]) '(?!{_CLITIC})(?=\w)")
# As people type them, and only where the result is no other word.
_NO_APOSTROPHE = re.compile(
    r"\b(?:(what|who|where|when|how|that|there)(?=s\b)"
    r"|((?:do|does|did|is|are|was|were|has|have|could|should|would|ca)n)(?=t\b))"
)
_THOUSANDS = re.compile(r"\b(\d{1,3}) ?, ?(?=\d{3}\b)")

_TOKEN = re.compile(
    rf"""
    ((?:[a-z]\.)+[a-z])\b(?!\.\w)\.?    # an acronym, with or without its last stop
    | ({_TITLE}|[a-z])\.(?![\w.])       # a title or an initial, which loses its stop
    | (
        n't\b | '{_CLITIC} | can(?=not\b)
        | \d{{1,3}}(?:,\d{{3}}\b)+(?:\.\d+)?
        | (?:[odl]'(?!{_CLITIC}) | (?:e|co|ex|re|non|pre|mid|anti|semi)-)?
          [\w\u0300-\u036f]+(?:[.&]\w+)*
        | -+ | \.+ | \S
    )
    """,
    re.VERBOSE,
)


class English(StanzaLanguage):
    focus_tags: ClassVar[Mapping[str, frozenset[str]]] = {
        "N": frozenset({"NN", "NNS", "NNP", "NNPS"}),
        "V": frozenset({"VB", "VBZ", "VBD", "VBN"}),
        "A": frozenset({"JJ"}),
        "D": frozenset({"CD"}),
        "P": frozenset({"IN"}),
    }

    def split(self, text: str) -> list[str]:
        text = _NO_APOSTROPHE.sub(r"\1\2'", text)
        if "'" in text:
            text = _ELISION.sub(r"\1'", _NEGATION.sub(" n't", text))
        if "," in text:
            text = _THOUSANDS.sub(r"\1,", text)
        return [
            f"{acronym}." if acronym else title or token
            for acronym, title, token in _TOKEN.findall(text)
        ]
