"""The user's table with the results added."""

import re
from contextlib import suppress
from itertools import chain
from pathlib import Path

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.formats import open_table
from qclass.corpora.tables.table import Table
from qclass.corpora.tables.writing import check_format, has_columns_of, unused_names, write_back
from qclass.models.interface.model import BATCH, Model
from qclass.prediction.answers import answer_batches, table_questions
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress, say

_CONFIDENCE = re.compile(r"0([.,]\d+)?|1([.,]0+)?")


def write_predictions(
    model: Model,
    table: Table,
    columns: Columns,
    encoding: str | None,
    out: Path,
    min_confidence: float,
    top: int,
) -> None:
    texts = table_questions(table, columns)
    check_format(table, out)
    ranks = range(1, min(top, len(model.classes_)) + 1)
    wanted = [
        "label",
        "confidence",
        *(f"top_{n}_{x}" for n in ranks for x in ("label", "confidence")),
    ]
    names = unused_names(wanted, table)
    _refuse_to_overwrite(out, table, names, model.language, columns, encoding)
    results = chain.from_iterable(
        answer_batches(model, iter(texts.values()), BATCH, min_confidence, top)
    )
    cells = {}
    for row, answer in zip(texts, progress(results, "Predicting", total=len(texts)), strict=True):
        ranked = [answer, *answer.get("top", ())]
        values = [value for one in ranked for value in (one["label"], one["confidence"])]
        cells[row] = values + [None] * (len(names) - len(values))
    write_back(table, names, cells, out)
    say(f"Wrote {len(cells):,} rows to {out}, with the new columns {', '.join(names)}.")


def _refuse_to_overwrite(
    out: Path, table: Table, names: list[str], language: str, columns: Columns, encoding: str | None
) -> None:
    """Only an empty file, or an earlier result for a table like this one, may be replaced."""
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
