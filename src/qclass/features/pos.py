"""The POS inputs of Chotirat and Meesad (2021, section 3.2.2), as sequences of tokens."""

from typing import TYPE_CHECKING, Literal

from qclass.runtime.errors import QclassError
from qclass.text.sentence import Sentence

if TYPE_CHECKING:
    from qclass.text.language import Language

PosInput = Literal["all_tags", "focus_tags", "focus_words"]
FocusSet = Literal["NVADP", "NVAD", "NAD"]


def focus_set(language: Language, name: FocusSet) -> frozenset[str]:
    """The language's own tags for the word classes whose initials make up `name`."""
    return frozenset(tag for initial in name for tag in language.focus_tags[initial])


def pos_input(sentence: Sentence, kind: PosInput, focus: frozenset[str]) -> list[str]:
    """The words, each followed by what `kind` adds to it: its tag as `<NN>`, or itself again."""
    if sentence.xpos is None:
        raise QclassError(f"The {kind} input needs POS tags. Give this language a tagger.")
    sequence = []
    for word, tag in zip(sentence.words, sentence.xpos, strict=True):
        sequence.append(word)
        if kind == "all_tags" or tag in focus:
            sequence.append(word if kind == "focus_words" else f"<{tag}>")
    return sequence
