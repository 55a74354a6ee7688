"""A line of text as CoNLL-U: cut where the text path cuts it, but spelt as it was typed."""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from qclass.syntax.conllu import BLANK, COLUMNS, Block
from qclass.text.language import Language

_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def tokenised(line: str, number: int, language: Language) -> tuple[Block, list[str]]:
    """The line's untagged rows, and the text path's token for each. A blank line has none."""
    typed = _SPACE.split(unicodedata.normalize("NFC", line))
    # Cut one by one, since the text path would join `12, 300` as TREC's way to write 12,300.
    spelt = [(chunk, language.normalise(chunk)) for chunk in typed]
    text = " ".join(chunk for chunk, plain in spelt if plain)
    tokens = [token for _, plain in spelt for token in language.split(plain)]
    # After an initial, as in "plan B.", the text path takes the last stop for the initial's own.
    if tokens and text.endswith(".") and not tokens[-1].endswith("."):
        tokens.append(".")
    starts = _starts(text, tokens, language)
    block = Block([f"# sent_id = {number}", f"# text = {text}"])
    for start, end in pairwise([*starts, len(text)]):
        joined = end < len(text) and text[end - 1] != " "
        row = [str(len(block.rows) + 1), text[start:end].strip(), *[BLANK] * (COLUMNS - 3)]
        block.rows.append([*row, "SpaceAfter=No" if joined else BLANK])
    block.words = block.rows
    return block, list(starts.values())


def _starts(text: str, tokens: list[str], language: Language) -> dict[int, str]:
    """Each token by its offset in the text. Tokens that come from one character, like ½, join."""
    letters = [(letter, at) for at, typed in enumerate(text) for letter in _read(typed, language)]
    starts: dict[int, str] = {}
    done = last = 0
    for token in tokens:
        first = None
        for letter in _letters(token):
            # The text path drops a title's stop, and adds a missing apostrophe or stop.
            while done < len(letters) and letters[done][0] == "." != letter:
                done += 1
            if done < len(letters) and (letter == letters[done][0] or letter not in "'."):
                if first is None and (not done or letters[done][1] > letters[done - 1][1]):
                    first = letters[done][1]
                done += 1
        if starts and first is not None:
            last = first
        starts[last] = starts.get(last, "") + token
    return starts


@lru_cache(maxsize=2**14)
def _read(character: str, language: Language) -> str:
    return _letters(language.normalise(character))


def _letters(text: str) -> str:
    """A spelling that is the same whether characters are normalised together or one by one."""
    return unicodedata.normalize("NFKD", text).replace('"', "''").replace(" ", "")
