"""A saved model's scores on labelled rows."""

from typing import Any

import numpy as np

from qclass.corpora.corpus import Corpus, Row, coarse
from qclass.corpora.readers.spellings import commonest_spellings
from qclass.corpora.reading import Reading
from qclass.evaluation.confidence import calibration_error
from qclass.evaluation.plots import class_f1
from qclass.evaluation.results import Results
from qclass.models.interface.model import Model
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
    # With every label counted once, the first spelling wins, which is the model's.
    spellings = commonest_spellings(dict.fromkeys([*classes, *typed]).keys(), model.language)
    labels = [spellings[label] for label in typed]
    if set(labels).isdisjoint(classes):
        raise QclassError(
            f"No row has a label that the model knows, such as {classes[0]!r}. "
            "Check --label-column and --fine-column."
        )
    if unknown := sorted(set(labels) - set(classes)):
        say(f"The model never learnt these labels, so their rows count as errors: {unknown[:10]}")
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
        scores["class_f1"] = {point["class"]: point["f1"] for point in class_f1(results)}
    return scores
