"""A treebank's words and tags, spelt and split as the text path would leave them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from qclass.runtime.errors import QclassError
from qclass.syntax.conllu import BLANK, FORM, ID, UPOS, XPOS, Block, read_file, split_files
from qclass.text.tagger import StanzaLanguage

# A suffix after an apostrophe has no word of its own in a treebank. It is tagged like English 's.
_SUFFIX_TAGS = ("PART", "POS")


class TaggedWord(NamedTuple):
    token: str
    upos: str
    xpos: str


def read_tagged(treebank: Path, split: str, language: StanzaLanguage) -> list[list[TaggedWord]]:
    """The sentences of a folder's `*<split>.conllu` files."""
    blocks = (block for path in split_files(treebank, split) for block in read_file(path))
    sentences = [words for block in blocks if (words := list(_words(block, language)))]
    if not sentences:
        raise QclassError(
            f"{treebank} has no sentences in a *-{split}.conllu file. "
            "A tagger needs the train and dev files of a Universal Dependencies treebank."
        )
    for column in ("upos", "xpos"):
        if all(getattr(word, column) == BLANK for words in sentences for word in words):
            raise QclassError(f"{treebank} has no {column.upper()} tags in its {split} file.")
    return sentences


def _words(block: Block, language: StanzaLanguage) -> Iterator[TaggedWord]:
    done = 0
    for row in block.rows:
        last = row[ID].rpartition("-")[2]
        # An empty node, or a part of the multiword token just read.
        if "." in last or int(last) <= done:
            continue
        tags = [(word[UPOS], word[XPOS]) for word in block.words[done : int(last)]]
        done = int(last)
        pieces = language.split(language.normalise(row[FORM]))
        if len(pieces) == 2 and len(tags) == 1 and pieces[1][0] == "'" and pieces[1][1:]:
            tags.append(_SUFFIX_TAGS)
        elif pieces and len(pieces) != len(tags):
            pieces, tags = ["".join(pieces)], tags[:1]
        for piece, (upos, xpos) in zip(pieces, tags, strict=False):
            yield TaggedWord(piece, upos, xpos if language.has_own_tags else upos)
