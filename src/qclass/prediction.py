"""`qclass predict`: a result for each line or row, printed or added to the user's table."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import is_table, open_table
from qclass.corpora.tables.plain_lines import read_lines
from qclass.corpora.tables.records import json_lines
from qclass.corpora.tables.table import Table
from qclass.models.catalogue import load
from qclass.models.interface.model import BATCH, Model
from qclass.runtime.errors import QclassError

Answer = dict[str, Any]

_CONFIDENCE = re.compile(r"0([.,]\d+)?|1([.,]0+)?")


def print_predictions(
    folder: Path,
    file: Path | None,
    out: Path | None = None,
    *,
    text_column: str | None = None,
    encoding: str | None = None,
    min_confidence: float = 0,
    top: int = 0,
) -> None:
    """Plain lines that are printed take constant memory. A table is read whole."""
    model = load(folder)
    columns = Columns(text_column, preferred=model.columns, labelled=False)
    if out and out.exists():
        if not out.is_file():
            raise QclassError(f"--out is {out}, which is not a file. Name a new file.")
        if file and out.samefile(file):
            raise QclassError(f"--out is {out}, the file that is read. Name a new file.")
    table = None
    if file and is_table(file, model.language, columns, encoding):
        table = open_table(file, model.language, columns, encoding)
    elif text_column and (not file or file.exists()):
        raise QclassError("--text-column needs a table as FILE. A pipe is read as plain lines.")

    from_keyboard = file is None and sys.stdin.isatty()
    if from_keyboard:
        print("Type a question and press Enter. End with Ctrl-D.", file=sys.stderr)
    if out:
        from qclass.corpora.tables.questions import lines_as_table

        table = table or lines_as_table(file, model.language, encoding)
        _write(model, table, columns, encoding, out, min_confidence, top)
        return
    texts = (
        _questions(table, columns).values() if table else read_lines(file, model.language, encoding)
    )
    batches = _batches(model, iter(texts), 1 if from_keyboard else BATCH, min_confidence, top)
    if sys.stdout.isatty():
        _print_table(batches, model.classes_)
    else:
        for batch in batches:
            sys.stdout.buffer.write(json_lines(batch))
            sys.stdout.buffer.flush()


def answers(model: Model, texts: list[str], min_confidence: float, top: int) -> list[Answer]:
    """The label is None for a blank line, and below `min_confidence`."""
    results = []
    for text, ranked in zip(texts, model.top(texts, max(top, 1)), strict=True):
        label, confidence = ranked[0]
        answer: Answer = {"text": text, "label": None, "confidence": None}
        if text.strip():
            answer["label"] = label if confidence >= min_confidence else None
            answer["confidence"] = round(confidence, 4)
        if top:
            answer["top"] = [
                {"label": name, "confidence": round(p, 4)} for name, p in ranked if text.strip()
            ]
        results.append(answer)
    return results


def _batches(
    model: Model, texts: Iterator[str], size: int, min_confidence: float, top: int
) -> Iterator[list[Answer]]:
    while batch := list(islice(texts, size)):
        yield answers(model, batch, min_confidence, top)


def _questions(table: Table, columns: Columns) -> dict[int, str]:
    try:
        return table.questions(columns)
    finally:
        # Which sheet was read also explains why a column was not found.
        for note in table.notes:
            print(note, file=sys.stderr)


def _refuse_to_overwrite(
    out: Path, table: Table, names: list[str], language: str, columns: Columns, encoding: str | None
) -> None:
    """Only an empty file, or an earlier result for a table like this one, may be replaced."""
    from qclass.corpora.tables.writing import has_columns_of

    if not out.exists() or not out.stat().st_size:
        return
    # A result is in UTF-8, or in the encoding of the file that it came from.
    for written_in in {None, encoding}:
        with suppress(QclassError):
            earlier = open_table(out, language, columns, written_in)
            if has_columns_of(earlier, table, names) and names[1] in earlier.names:
                at = earlier.names.index(names[1])
                confidences = {earlier.text(row, at) for row in earlier.body()} - {""}
                if confidences and all(map(_CONFIDENCE.fullmatch, confidences)):
                    return
    raise QclassError(
        f"{out} exists, and is not an earlier result of qclass predict with the same columns. "
        "Give --out another name, or remove that file."
    )


def _write(
    model: Model,
    table: Table,
    columns: Columns,
    encoding: str | None,
    out: Path,
    min_confidence: float,
    top: int,
) -> None:
    from qclass.corpora.tables.writing import check_format, unused_names, write_back
    from qclass.runtime.progress import progress, say

    texts = _questions(table, columns)
    check_format(table, out)
    ranks = range(1, min(top, len(model.classes_)) + 1)
    wanted = [
        "label",
        "confidence",
        *(f"top_{n}_{x}" for n in ranks for x in ("label", "confidence")),
    ]
    names = unused_names(wanted, table)
    _refuse_to_overwrite(out, table, names, model.language, columns, encoding)
    results = chain.from_iterable(_batches(model, iter(texts.values()), BATCH, min_confidence, top))
    cells = {}
    for row, answer in zip(texts, progress(results, "Predicting", total=len(texts)), strict=True):
        ranked = [answer, *answer.get("top", ())]
        values = [value for one in ranked for value in (one["label"], one["confidence"])]
        cells[row] = values + [None] * (len(names) - len(values))
    write_back(table, names, cells, out)
    say(f"Wrote {len(cells):,} rows to {out}, with the new columns {', '.join(names)}.")


def _print_table(batches: Iterable[list[Answer]], classes: Iterable[str]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    width = max(len("label"), *map(len, classes))
    print(f"{'label':{width}}  confidence  text")
    for answer in (answer for batch in batches for answer in batch):
        line = ""
        if answer["confidence"] is not None:
            line = (
                f"{answer['label'] or '-':{width}}  {answer['confidence']:10.2f}  {answer['text']}"
            )
        if ranked := [f"{a['label']} {a['confidence']:.2f}" for a in answer.get("top", ())]:
            line += f"  ({', '.join(ranked)})"
        # A control character in a question must not drive the terminal.
        print("".join(c if c.isprintable() else " " for c in line))
