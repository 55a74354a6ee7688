"""How far a model's confidence can be trusted, judged on its full label on test rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from qclass.evaluation.results import Results

Floats = NDArray[np.float64]

BINS = 10


def outcomes(results: Results, run: dict[str, Any]) -> tuple[Floats, Floats]:
    """For each test row, the run's confidence, and 1 if it was right."""
    right = np.array(run["test"]) == np.array(results.truth("test"))
    return np.array(run["test_confidence"]), right.astype(float)


def reliability(confidence: Floats, right: Floats) -> tuple[Floats, Floats, Floats]:
    """The mean confidence, accuracy and rows of each tenth of the scale that has any rows."""
    bins = np.searchsorted(np.linspace(0, 1, BINS + 1)[1:-1], confidence)
    claimed, hits, rows = (np.bincount(bins, w) for w in (confidence, right, np.ones_like(right)))
    used = rows > 0
    return claimed[used] / rows[used], hits[used] / rows[used], rows[used].astype(float)


def calibration_error(results: Results, model: str) -> float:
    """The expected calibration error (Guo et al. 2017), as a mean over seeds."""
    bins = (reliability(*outcomes(results, run)) for run in results.runs[model])
    return float(np.mean([np.average(abs(c - a), weights=rows) for c, a, rows in bins]))


def abstaining(confidence: Floats, right: Floats) -> list[tuple[float, float, float]]:
    """For a range of minimum confidences: the minimum, the share answered, and their accuracy."""
    minimums = (0, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98)
    answered = ((minimum, confidence >= minimum) for minimum in minimums)
    return [
        (m, float(rows.mean()), float(right[rows].mean())) for m, rows in answered if rows.any()
    ]
