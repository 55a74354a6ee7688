"""Choosing how to read the input and how to give the results."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import is_table, open_table
from qclass.corpora.tables.plain_lines import read_lines
from qclass.corpora.tables.records import json_lines
from qclass.models.interface.catalogue import load
from qclass.models.interface.model import BATCH
from qclass.prediction.answers import Answer, answer_batches, table_questions
from qclass.runtime.errors import QclassError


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
        from qclass.prediction.writing import write_predictions

        table = table or lines_as_table(file, model.language, encoding)
        write_predictions(model, table, columns, encoding, out, min_confidence, top)
        return
    texts = (
        table_questions(table, columns).values()
        if table
        else read_lines(file, model.language, encoding)
    )
    batches = answer_batches(model, iter(texts), 1 if from_keyboard else BATCH, min_confidence, top)
    if sys.stdout.isatty():
        _print_table(batches, model.classes_)
    else:
        for batch in batches:
            sys.stdout.buffer.write(json_lines(batch, "text"))
            sys.stdout.buffer.flush()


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
