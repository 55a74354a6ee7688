"""What `qclass train`, `evaluate` and `audit` do: words for a terminal, and JSON for a pipe."""

import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from qclass.corpora.audit.checks import audit
from qclass.corpora.intake import take_in
from qclass.corpora.preparation import CorpusSettings, read
from qclass.corpora.tables.questions import questions
from qclass.models.interface.catalogue import load
from qclass.runtime.progress import say
from qclass.runtime.storage import refuse_other_files
from qclass.standalone.overrides import parse_pairs
from qclass.standalone.scoring import score, summary
from qclass.standalone.training import Recipe

_NAMES = {
    "accuracy": "Accuracy",
    "macro_f1": "Macro F1",
    "fine_accuracy": "Fine accuracy",
}


def train_file(
    data: CorpusSettings, out: Path, model: str, pairs: list[str], unlabelled: Path | None
) -> None:
    refuse_other_files(out)
    reading = read(data)
    recipe = Recipe.of(model, data.language, parse_pairs(pairs))
    texts = []
    if unlabelled:
        texts = questions(unlabelled, data.language, data.text_column, data.encoding)
    trained, results = recipe.train(take_in(reading, data)[0], texts)
    trained.save(out)
    say(f"Saved {model} in {out}.")
    scores = summary(results)
    _show(scores, _score_lines(scores))


def evaluate_file(folder: Path, data: CorpusSettings) -> None:
    model = load(folder)
    reading = read(data.model_copy(update={"language": model.language}), model.columns)
    for note in reading.notes:
        say(note)
    scores = summary(score(model, reading))
    held_out = model.scores.get("accuracy", model.scores.get("valid_accuracy", 1))
    if scores["intervals"]["accuracy"][0] > held_out:
        say(
            f"The model scored {held_out:.1%} on rows that training set aside. If it learnt from "
            "rows of this file, these scores are too high."
        )
    _show(scores, _score_lines(scores))


def audit_file(data: CorpusSettings) -> None:
    reading = read(data)
    findings, notes = audit(reading, data.language), reading.notes
    report = {
        "rows": len(reading.examples),
        "classes": len({example.label for example in reading.examples}),
        "notes": notes,
        "findings": [asdict(finding) for finding in findings],
    }
    found = [finding.describe() for finding in findings] or ["No findings."]
    _show(report, ["{rows:,} rows in {classes:,} classes.".format(**report), *notes, *found])


def _score_lines(scores: dict[str, Any]) -> Iterator[str]:
    if "valid_accuracy" in scores:
        yield f"Validation accuracy, the score to tune by: {scores['valid_accuracy']:.1%}"
    if scores["rows"]:
        yield f"On {scores['rows']:,} test rows, with 95% intervals:"
        for name, (low, high) in scores["intervals"].items():
            yield f"  {_NAMES[name]:13}  {scores[name]:6.1%}  ({low:.1%} to {high:.1%})"
        yield "The classes with the lowest F1:"
        for label, f1 in sorted(scores["class_f1"].items(), key=lambda item: item[1])[:5]:
            yield f"  {f1:6.1%}  {label!r}"


def _show(value: object, lines: Iterable[str]) -> None:
    if sys.stdout.isatty():
        print(*lines, sep="\n")
    else:
        sys.stdout.buffer.write(json.dumps(value, ensure_ascii=False).encode() + b"\n")
