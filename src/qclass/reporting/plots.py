"""The data behind `dvc plots show`: labels and numbers, never a question's text."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np

from qclass.evaluation.results import Results
from qclass.evaluation.scores import class_f1
from qclass.reporting import confidence
from qclass.reporting.confidence import outcomes
from qclass.runtime.storage import write_text

Points = list[dict[str, str | float]]


def confusion(results: Results) -> Points:
    """How often each saved model takes one coarse class for another, on test rows."""
    points: Points = []
    names = results.classes
    for model in results.runs:
        truth, runs = results.coarse(model, "test")
        cells = Counter(zip(truth, runs[0], strict=True))
        points += [
            {"model": model, "actual": names[actual], "predicted": names[predicted], "rows": rows}
            for (actual, predicted), rows in sorted(cells.items())
        ]
    return points


def f1_by_class(results: Results) -> Points:
    """Test F1 of each coarse class that has test rows, as a mean over seeds."""
    points: Points = []
    for model in results.runs:
        truth, runs = results.coarse(model, "test")
        scores = np.mean([class_f1(truth, run, len(results.classes)) for run in runs], axis=0)
        points += [
            {"model": model, "class": results.classes[i], "f1": round(float(scores[i]), 4)}
            for i in np.unique(truth)
        ]
    return points


def learning_curves(results: Results) -> Points:
    """Each saved network's losses and validation accuracy, by epoch."""
    return [
        {"model": model, **{name: round(value, 4) for name, value in epoch.items()}}
        for model, runs in results.runs.items()
        for epoch in runs[0]["curve"]
    ]


def reliability(results: Results) -> Points:
    """Each saved model's accuracy against its confidence."""
    return [
        {"model": model, "confidence": round(c, 4), "accuracy": round(a, 4), "rows": int(rows)}
        for model, runs in results.runs.items()
        for c, a, rows in zip(*confidence.reliability(*outcomes(results, runs[0])), strict=True)
    ]


def coverage(results: Results) -> Points:
    """Each saved model's accuracy as it leaves more and more questions unanswered."""
    return [
        {"model": model, "min_confidence": m, "coverage": round(share, 4), "accuracy": round(a, 4)}
        for model, runs in results.runs.items()
        for m, share, a in confidence.abstaining(*outcomes(results, runs[0]))
    ]


def write(path: Path, points: Points) -> None:
    """A point per line, for short diffs. JSON, since DVC would read CSV's `007` as a number."""
    lines = ",\n".join(json.dumps(point, ensure_ascii=False) for point in points)
    # DVC pastes the data into a page's script, which a label that holds `</script>` would end.
    # It also fills in its own <ANCHORS> and {placeholders}. A word joiner does not show.
    lines = re.sub(r"<|\{(?=[a-z_]+\})", r"\g<0>\\u2060", lines)
    write_text(path, f"[\n{lines}\n]\n")
