"""JSON Lines and JSON arrays, with an object for each row."""

import json
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qclass.corpora.tables.cells import shown
from qclass.corpora.tables.limits import check_rows
from qclass.corpora.tables.table import Added, Table
from qclass.runtime.errors import QclassError

START = re.compile(r'\s*(\{\s*["}]|\[\s*([{\["]|\]\s*$))')
LINES_SUFFIXES = (".jsonl", ".ndjson")
_BETWEEN = re.compile(r"[\s,]*")
# JSON allows these bare, but many readers split lines at them.
_LINE_BREAKS = "\x85\u2028\u2029"
_encode = json.JSONEncoder(ensure_ascii=False, default=shown).encode


@dataclass(kw_only=True)
class Records(Table):
    booleans = ("false", "true")

    content: str
    spans: list[tuple[int, int]]
    """Where each row's JSON lies in `content`."""
    is_array: bool

    def extended(self, added: Added, suffix: str) -> bytes | None:
        suffixes = (".json",) if self.is_array else LINES_SUFFIXES
        if suffix not in (Path(self.name).suffix.lower(), *suffixes):
            return None
        # The text is added to, not written afresh, so that every number keeps its digits.
        parts, done = [], 0
        for row, (start, end) in enumerate(self.spans, 1):
            if row in added:
                own = self.content[start:end]
                own = own[:-1].rstrip() if own.startswith("{") else f'{{"text": {own}'
                new = _encode(dict(zip(added[0], added[row], strict=True)))
                parts += [self.content[done:start], own, ", ", new[1:]]
                done = end
        return "".join([*parts, self.content[done:]]).encode("utf-8")

    def repeats_header(self, row: int) -> bool:
        return False


def read(path: Path, content: str) -> Records:
    is_array = content.lstrip().startswith("[")
    records, spans, numbers = [], [], [0]
    line, counted = 1, 0
    for value, start, end in _values(path, content, is_array):
        line, counted = line + content.count("\n", counted, start), start
        if not isinstance(value, dict | str):
            raise QclassError(
                f"{path}, line {line} holds {content[start:end][:40]}. Each row should be an "
                'object, such as {"text": "Who wrote it?", "label": "person"}.'
            )
        records.append(value if isinstance(value, dict) else {"text": value})
        check_rows(path, len(records))
        spans.append((start, end))
        numbers.append(line)
    if not records:
        raise QclassError(f"{path} has no rows.")
    names = list(dict.fromkeys(key for record in records for key in record))
    on_one_line = len(records) > 1 and numbers[1] == numbers[-1]
    return Records(
        name=str(path),
        rows=[names, *([record.get(name) for name in names] for record in records)],
        numbers=range(len(numbers)) if on_one_line else numbers,
        unit="row" if on_one_line else "line",
        content=content,
        spans=spans,
        is_array=is_array,
    )


def write(names: Sequence[str], rows: Sequence[Sequence[Any]], *, as_array: bool) -> bytes:
    records = [dict(zip(names, map(_finite, row), strict=True)) for row in rows]
    if as_array:
        return _bytes("[\n" + ",\n".join(map(_encode, records)) + "\n]\n")
    return _bytes("\n".join([*map(_encode, records), ""]))


def json_lines(records: Sequence[dict[str, Any]], first_key: str) -> bytes:
    """For one or more records that start with a key which nothing inside them has.

    One call for all is far quicker. No string can hold the cut, since its quotes are escaped.
    """
    start = f"{{{_encode(first_key)}: "
    return _bytes(_encode(records)[1:-1].replace(f", {start}", f"\n{start}") + "\n")


def _bytes(text: str) -> bytes:
    for character in _LINE_BREAKS:
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text.encode("utf-8", "backslashreplace")


def _finite(value: object) -> object:
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _values(path: Path, content: str, is_array: bool) -> Iterator[tuple[Any, int, int]]:
    """Each row's value, with where it starts and ends."""
    decoder = json.JSONDecoder(strict=False)
    at, stop = content.index("[") + 1 if is_array else 0, len(content.rstrip())
    if is_array:
        if content[stop - 1] != "]":
            raise QclassError(f"{path} is a JSON array that does not end with ]. Is it cut short?")
        stop -= 1
    while (between := _BETWEEN.match(content, at)) and (start := between.end()) < stop:
        try:
            value, at = decoder.raw_decode(content, start)
        except (ValueError, RecursionError) as error:
            line = content.count("\n", 0, start) + 1
            raise QclassError(f"{path}, line {line} is not valid JSON ({error}).") from None
        yield value, start, at
