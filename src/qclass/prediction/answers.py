"""The label and confidence of each line or row."""

import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

from qclass.corpora.tables.columns import Columns
from qclass.corpora.tables.table import Table
from qclass.models.interface.model import Model

Answer = dict[str, Any]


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


def answer_batches(
    model: Model, texts: Iterator[str], size: int, min_confidence: float, top: int
) -> Iterator[list[Answer]]:
    while batch := list(islice(texts, size)):
        yield answers(model, batch, min_confidence, top)


def table_questions(table: Table, columns: Columns) -> dict[int, str]:
    try:
        return table.questions(columns)
    finally:
        # Which sheet was read also explains why a column was not found.
        for note in table.notes:
            print(note, file=sys.stderr)
