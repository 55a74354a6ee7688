"""TREC's `COARSE:fine question` and fastText's `__label__x text`, a row on each line."""

import re
from pathlib import Path
from typing import Any

from qclass.corpora.tables.limits import check_rows
from qclass.corpora.tables.table import Table

ORIGINAL_TREC = re.compile(rb"(ABBR|DESC|ENTY|HUM|LOC|NUM):[a-z]+ ")
_TREC = re.compile(r'\s*([^\W\d][^\s:,;|"]*:[^\s,;|"/][^\s,;|"]*)(?:\s+|$)')
_STRICT_TREC = re.compile(r"[A-Z]{2,}:[a-z_]+\s")
"""For where a line may be a bare question, such as `Q:Where is it?`, which must not be cut."""
_FASTTEXT = re.compile(r"(?<!\S)__label__(\S+)")


def is_trec(lines: list[str], *, labelled: bool = True) -> bool:
    label = _TREC if labelled else _STRICT_TREC
    return _opens_most(lines, [bool(label.match(line)) for line in lines if line.strip()])


def is_fasttext(lines: list[str]) -> bool:
    return _opens_most(lines, [bool(_FASTTEXT.search(line)) for line in lines if line.strip()])


def read(path: Path, lines: list[str], *, trec: bool) -> Table:
    check_rows(path, len(lines))
    rows = [["label", "text"], *map(_trec_row if trec else _fasttext_row, lines)]
    numbers = range(len(rows))
    return Table(name=str(path), rows=rows, numbers=numbers, fixed_columns=True, two_level=trec)


def _opens_most(lines: list[str], matches: list[bool]) -> bool:
    """A first line without a match is a title, unless it is the header of a TSV file."""
    return sum(matches) > len(matches) / 2 and (matches[0] or "\t" not in lines[0])


def _trec_row(line: str) -> list[Any]:
    match = _TREC.match(line)
    return [match[1], line[match.end() :].strip()] if match else [None, line.strip()]


def _fasttext_row(line: str) -> list[Any]:
    labels = list(dict.fromkeys(_FASTTEXT.findall(line)))
    label = labels if len(labels) > 1 else "".join(labels)
    return [label, _FASTTEXT.sub("", line).strip()]
