"""CoNLL-U, read so that it can be written back as it came, and a fault has a line number."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from qclass.runtime.errors import QclassError

ID, FORM, LEMMA, UPOS, XPOS, FEATS, HEAD, DEPREL, DEPS, MISC = range(10)
COLUMNS = 10
BLANK = "_"

_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_EMPTY_NODE = re.compile(r"([0-9]{1,9})\.[1-9][0-9]*")


@dataclass
class Block:
    """A sentence's lines."""

    comments: list[str] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    """The columns of its words, multiword tokens and empty nodes."""
    words: list[list[str]] = field(default_factory=list)
    """Those of the same lists that are words."""
    numbers: list[int] = field(default_factory=list)
    """Each word's line in its file."""

    def __str__(self) -> str:
        return "\n".join([*self.comments, *map("\t".join, self.rows)]) + "\n\n"


def fault(name: object, number: int, message: str) -> QclassError:
    return QclassError(f"{name}, line {number}: {message}")


def read_file(path: Path) -> Iterator[Block]:
    try:
        return read_blocks(path.read_text(encoding="utf-8-sig").split("\n"), path)
    except UnicodeError as error:
        raise QclassError(f"{path} is not UTF-8 ({error}). Save it as UTF-8.") from None


def split_files(treebank: Path, split: str) -> list[Path]:
    """Such as `train.conllu` or `en_ewt-ud-train.conllu`, and never `latest.conllu` for test."""
    paths = treebank.glob(f"*{split}.conllu")
    return sorted(path for path in paths if not path.stem.removesuffix(split)[-1:].isalpha())


def read_blocks(lines: Iterable[str], name: object) -> Iterator[Block]:
    """The sentences of a file called `name`. An empty cell is read as `_`."""
    block, token_end, token_line = Block(), 0, 0
    for number, line in enumerate(chain(lines, [""]), 1):
        if line.startswith("#"):
            block.comments.append(line.rstrip())
        elif line.strip():
            row, count = _columns(line, name, number), len(block.words)
            span, node = _RANGE.fullmatch(row[ID]), _EMPTY_NODE.fullmatch(row[ID])
            if row[ID] == str(count + 1):
                block.words.append(row)
                block.numbers.append(number)
            elif span and token_end < int(span[1]) == count + 1 <= int(span[2]):
                token_end, token_line = int(span[2]), number
            elif not (node and int(node[1]) == count):
                raise fault(
                    name,
                    number,
                    f"the ID is {row[ID]!r} where word {count + 1} is due. "
                    "Number each sentence's words from 1, and end it with a blank line.",
                )
            block.rows.append(row)
        elif block.rows:
            if token_end > len(block.words):
                raise fault(name, token_line, "this multiword token runs past the last word.")
            if not block.words:
                raise fault(name, number - 1, "this sentence has empty nodes but no word.")
            yield block
            block, token_end = Block(), 0


def _columns(line: str, name: object, number: int) -> list[str]:
    row = [cell.strip() for cell in line.split("\t")]
    if len(row) < COLUMNS or any(row[COLUMNS:]):
        raise fault(
            name,
            number,
            f"CoNLL-U has {COLUMNS} columns with tabs between them, and this line has "
            f"{len(row)}. Write {BLANK} in a column that has no value.",
        )
    if not row[FORM]:
        raise fault(name, number, "the second column, FORM, is empty. Write the word there.")
    return [cell or BLANK for cell in row[:COLUMNS]]
