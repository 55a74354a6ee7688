"""A user's own labelled questions, from files of any format or from Python."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from qclass.corpora.corpus import coarse
from qclass.corpora.readers.spellings import merged_spellings
from qclass.corpora.reading import Example, Reading, listed, quoted, rows_at
from qclass.corpora.tables.columns import Columns, Role, option
from qclass.corpora.tables.formats import open_table
from qclass.corpora.tables.limits import check_classes, check_length, check_rows
from qclass.corpora.tables.table import Table
from qclass.runtime.errors import QclassError


def read(
    path: Path,
    language: str,
    columns: Columns | None = None,
    encoding: str | None = None,
    test: Path | None = None,
) -> Reading:
    """Labels stay as they were typed, but for stray spaces and differences of case."""
    columns = columns or Columns()
    table = open_table(path, language, columns, encoding)
    if table.fixed_columns and (columns.fine or columns.group):
        raise QclassError(
            f"{path} has a label and a question on each line, and no other columns. "
            f"Leave out {option('fine' if columns.fine else 'group')}."
        )
    positions = _positions(table, columns)
    reading = Reading(two_level=table.two_level or "fine" in positions, unit=table.unit)
    _add(reading, table, positions)
    if test:
        # The test rows are not split, so they need no groups.
        columns = replace(columns, group=None, preferred={"group": columns.group or ""})
        table = open_table(test, language, columns, encoding)
        _add(reading, table, _positions(table, columns), is_test=True)
    return _with_one_spelling(reading, language, path)


def from_rows(
    texts: Iterable[Any],
    labels: Iterable[Any],
    *,
    fine: Iterable[Any] | None = None,
    groups: Iterable[Any] | None = None,
    language: str = "any",
) -> Reading:
    """Lists, arrays or Series, cleaned as a file's columns are. Rows count from 1."""
    given: dict[Role, Any] = {"text": texts, "label": labels, "fine": fine, "group": groups}
    cells = {
        role: _column(role, values)
        for role, values in given.items()
        if values is not None or role in ("text", "label")
    }
    if len({len(values) for values in cells.values()}) > 1:
        found = ", ".join(f"{len(values):,} {role} values" for role, values in cells.items())
        raise QclassError(f"Got {found}. Each question needs one of each.")
    name = "The data"
    check_rows(name, len(cells["text"]))
    rows: list[list[Any]] = [list(cells), *map(list, zip(*cells.values(), strict=True))]
    table = Table(name=name, rows=rows, numbers=range(len(rows)), unit="row", fixed_columns=True)
    reading = Reading(two_level=fine is not None, unit=table.unit)
    _add(reading, table, {role: at for at, role in enumerate(cells)})
    return _with_one_spelling(reading, language, name)


def _column(role: Role, values: Any) -> list[Any]:
    flat = isinstance(values, Iterable) and getattr(values, "ndim", 1) == 1
    if not flat or isinstance(values, str | bytes | Mapping | set):
        raise QclassError(
            f"Expected a list, array or Series with a {role} value for each question, and got "
            f"a {type(values).__name__}{getattr(values, 'shape', '')}."
        )
    return list(values)


def _positions(table: Table, columns: Columns) -> dict[Role, int]:
    columns = Columns() if table.fixed_columns else columns
    positions: dict[Role, int] = {}
    roles: tuple[Role, ...] = ("fine", "group", "text", "label")
    names = table.names.copy()
    for role in roles:
        if role in ("text", "label") or getattr(columns, role) or columns.positions(role, names):
            positions[role] = columns.find(role, names, table.name)
        if role == "fine" and role in positions and not columns.label:
            # With --fine-column type, `type` is no rival to `label`.
            names[positions[role]] = ""
    if not columns.fine and positions.get("fine") in (positions["text"], positions["label"]):
        del positions["fine"]
    for role in ("label", "fine"):
        if positions.get(role) == positions["text"]:
            raise QclassError(
                f"{table.name}: {option('text')} and {option(role)} are both "
                f"{table.names[positions['text']]!r}."
            )
    table.note_columns(columns, positions)
    return positions


def _add(reading: Reading, table: Table, at: dict[Role, int], *, is_test: bool = False) -> None:
    dropped: dict[str, list[int]] = defaultdict(list)
    without_fine = []
    before = len(reading.examples)
    for row in table.body():
        number = table.numbers[row]
        cells = {role: table.text(row, column) for role, column in at.items()}
        text, label = cells["text"], cells["label"]
        check_length(table.name, table.unit, number, text)
        if text == table.names[at["text"]] and table.repeats_header(row):
            dropped["repeats the header"].append(number)
        elif all(unicodedata.category(c)[0] in "PZ" for c in text):
            dropped["no text"].append(number)
        elif not label:
            dropped["no label"].append(number)
        else:
            if "fine" in cells:
                label = _two_levels(table, number, label, cells["fine"])
                if label == cells["label"]:
                    without_fine.append(number)
            group = cells.get("group") or None
            reading.examples.append(Example(text, label, group, is_test, number))

    notes = table.notes.copy()
    for reason, numbers in sorted(dropped.items()):
        reading.dropped[reason] += len(numbers)
        notes.append(f"Dropped {rows_at(table.unit, numbers)}: {reason}.")
    if without_fine:
        notes.append(
            f"Kept {rows_at(table.unit, without_fine)} with a coarse label and no fine one."
        )
    if len(reading.examples) == before:
        raise QclassError(
            " ".join([f"{table.name} has no row with a question and a label.", *notes])
        )
    reading.notes += [f"Test file: {note}" if is_test else note for note in notes]


def _two_levels(table: Table, number: int, label: str, fine: str) -> str:
    if coarse(label) != label:
        raise QclassError(
            f"{table.name}, {table.unit} {number} has the label {quoted(label)}. With "
            f"{option('fine')}, a colon parts the coarse label from the fine one. Put a space "
            "after this colon, or remove it."
        )
    if fine[: len(label) + 1].lower() == f"{label}:".lower():
        fine = fine[len(label) + 1 :].lstrip()
    return f"{label}:{fine}" if fine else label


def _with_one_spelling(reading: Reading, language: str, name: object) -> Reading:
    labels = [example.label for example in reading.examples]
    kept = merged_spellings(labels, language, reading.two_level)
    check_classes(name, len(set(kept.values())))
    reading.examples = [
        example if example.label == kept[label] else replace(example, label=kept[label])
        for example, label in zip(reading.examples, labels, strict=True)
    ]
    if changes := sorted((old, new) for old, new in kept.items() if old != new):
        pairs = [f"{quoted(old)} into {quoted(new)}" for old, new in changes]
        reading.notes.append(f"Merged labels that differ only in case: {listed(pairs)}.")
    return reading
