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
    labels, shares = model.ranked(texts, max(top, 1))
    best, rounded = labels[:, 0].copy(), shares.round(4)
    best[shares[:, 0] < min_confidence] = None
    results: list[Answer] = [
        {"text": text, "label": label, "confidence": confidence}
        if text.strip()
        else {"text": text, "label": None, "confidence": None}
        for text, label, confidence in zip(texts, best, rounded[:, 0].tolist(), strict=True)
    ]
    if top:
        for answer, names, confidences in zip(results, labels, rounded.tolist(), strict=True):
            pairs = zip(names, confidences, strict=True) if answer["text"].strip() else ()
            answer["top"] = [{"label": name, "confidence": p} for name, p in pairs]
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
