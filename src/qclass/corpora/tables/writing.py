"""Writing a table back with more columns, in its own format or another."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any

from qclass.corpora.tables import delimited, records
from qclass.corpora.tables.cells import is_blank, shown
from qclass.corpora.tables.columns import plain_name
from qclass.corpora.tables.table import Added, Table
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say

DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}
SUFFIXES = (*DELIMITERS, ".xlsx", ".json", *records.LINES_SUFFIXES, ".parquet")


def check_format(table: Table, out: Path) -> None:
    """Refuse, before any work is done, a name whose format cannot be written."""
    suffix = out.suffix.lower()
    if suffix not in SUFFIXES and table.extended({table.header: ["label"]}, suffix) is None:
        raise QclassError(f"--out is {out}. Its name should end in one of {', '.join(SUFFIXES)}.")


def unused_names(wanted: Iterable[str], table: Table) -> list[str]:
    """`label` if no column is called that, or else `predicted_label`, `predicted_label_2`..."""
    taken = set(map(plain_name, table.names))
    return [_unused(name, f"predicted_{name}", taken) for name in wanted]


def has_columns_of(earlier: Table, table: Table, names: Sequence[str]) -> bool:
    """Whether `earlier` has the columns that `write_back` would give it, in any format."""

    def plain(header: Iterable[str]) -> list[str]:
        return sorted(plain_name(name.lstrip("'")) for name in header if name)

    header = [*table.names, *[""] * (table.width - len(table.names)), *names]
    return plain(earlier.names) in (plain(header), plain(_keys(header)))


def write_back(table: Table, names: Sequence[str], cells: Added, out: Path) -> None:
    """Write `out` whole or not at all."""
    added, suffix = {table.header: names, **cells}, out.suffix.lower()
    data = table.extended(added, suffix) or _converted(table, added, suffix)
    out = out.resolve()
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".qclass-", dir=out.parent) as scratch:
        new = Path(scratch, "new")
        with new.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if out.exists():
            shutil.copymode(out, new)
        new.replace(out)


def _unused(name: str, stem: str, taken: set[str]) -> str:
    choices = chain([name, stem], (f"{stem}_{n}" for n in count(2)))
    return next(choice for choice in choices if plain_name(choice) not in taken)


def _converted(table: Table, added: Mapping[int, Sequence[Any]], suffix: str) -> bytes:
    width, blank = table.width, [None] * len(added[table.header])
    titles = table.rows[: table.header]
    header, *body = (
        [*row, *[None] * (width - len(row)), *added.get(at, blank)]
        for at, row in enumerate(table.rows[table.header :], table.header)
    )
    if suffix in DELIMITERS:
        # The cells of a CSV file stay as they were. Those of other formats were text, and stay so.
        own = shown if isinstance(table, delimited.Delimited) else delimited.escape_formula
        rows = (
            [*map(own, row[:width]), *map(delimited.escape_formula, row[width:])]
            for row in [header, *body]
        )
        return delimited.write(
            chain(([*map(own, row)] for row in titles), rows), DELIMITERS[suffix]
        )
    if suffix == ".xlsx":
        from qclass.corpora.tables import workbooks

        return workbooks.write({"Sheet1": [*titles, header, *body]})
    if not all(map(is_blank, titles)):
        say(f"A {suffix} file has no place for the rows above the header, so they are left out.")
    if suffix == ".parquet":
        from qclass.corpora.tables import parquet

        return parquet.write(_keys(header), body)
    return records.write(_keys(header), body, as_array=suffix == ".json")


def _keys(header: list[Any]) -> list[str]:
    """A different name for each column, since a spreadsheet's may be blank or repeated."""
    names, keys = list(map(shown, header)), list[str]()
    for at, name in enumerate(names, 1):
        if not name or name in keys:
            stem = f"{name or 'column'}_{at}"
            name = _unused(stem, stem, set(map(plain_name, [*names, *keys])))
        keys.append(name)
    return keys
