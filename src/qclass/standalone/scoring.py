"""A saved model's scores on labelled rows."""

from typing import Any

import numpy as np

from qclass.corpora.corpus import Corpus, Row, coarse
from qclass.corpora.readers.spellings import merged_spellings
from qclass.corpora.reading import Reading, listed, quoted
from qclass.evaluation.results import Results
from qclass.models.interface.model import Model
from qclass.reporting.confidence import calibration_error
from qclass.reporting.plots import f1_by_class
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say


def score(model: Model, reading: Reading) -> Results:
    """Every row is a test row. One whose label the model never learnt counts as an error."""
    two_level, typed = model.classifier.two_level, [e.label for e in reading.examples]
    classes = model.classes_.tolist()
    probabilities = model.predict_proba([example.text for example in reading.examples])
    predicted, confidence = model.classes_[probabilities.argmax(axis=1)], probabilities.max(axis=1)
    if two_level and all(coarse(label) == label for label in typed):
        # The file has only the coarse level.
        parents = np.array([coarse(label) for label in classes], dtype=object)
        predicted, classes, two_level = parents[probabilities.argmax(axis=1)], [*parents], False
        confidence = (probabilities * (parents == predicted[:, None])).sum(axis=1)
    spellings = merged_spellings(typed, model.language, two_level, classes)
    labels = [spellings[label] for label in typed]
    known = {coarse(label, two_level) for label in classes}
    if known.isdisjoint(coarse(label, two_level) for label in labels):
        raise QclassError(
            f"No row has a label that the model knows, such as {classes[0]!r}. "
            "Check --label-column and --fine-column."
        )
    unknown = sorted(set(labels) - set(classes))
    for is_known, errors in ((False, "errors"), (True, "errors in fine accuracy")):
        if some := [quoted(x) for x in unknown if (coarse(x, two_level) in known) == is_known]:
            say(f"Labels that the model never learnt count as {errors}: {listed(some)}.")
    rows = [Row(e.text, label, "test") for e, label in zip(reading.examples, labels, strict=True)]
    run = {"test": predicted.tolist(), "test_confidence": confidence.round(4).tolist()}
    return Results(Corpus(rows, two_level, {}), {model.classifier.name: [run]})


def summary(results: Results) -> dict[str, Any]:
    """Everything about the one model of `results`, under the names that metrics/ uses."""
    [model] = results.runs
    scores: dict[str, Any] = {"model": model, "rows": len(results.truth("test"))}
    scores |= results.metrics[model]
    if scores["rows"]:
        intervals = results.intervals[model].items()
        scores["intervals"] = {name: [round(x, 4) for x in bounds] for name, bounds in intervals}
        scores["calibration_error"] = round(calibration_error(results, model), 4)
        scores["class_f1"] = {point["class"]: point["f1"] for point in f1_by_class(results)}
    return scores
