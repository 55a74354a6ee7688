"""Score every model's predictions on a corpus."""

from pathlib import Path
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.evaluation.results import Results
from qclass.reporting import plots
from qclass.reporting.confidence import calibration_error
from qclass.reporting.mistakes import confident_mistakes
from qclass.reporting.record import write_record
from qclass.runtime.storage import read_json, write_json

PLOTS = {
    "confusion": plots.confusion,
    "f1": plots.f1_by_class,
    "learning": plots.learning_curves,
    "reliability": plots.reliability,
    "coverage": plots.coverage,
}


def run(params: dict[str, Any], name: str) -> None:
    corpus = Corpus.load(Path("data/prepared", name))
    files = sorted(Path("data/predictions", name).glob("*.json"))
    results = Results(corpus, {m: runs for f in files for m, runs in read_json(f).items()})
    write_json(Path("metrics", f"{name}.json"), results.metrics, indent=2)
    write_record(Path("predictions", f"{name}.json"), results)
    scores = {
        "data": corpus.describe(),
        "metrics": results.metrics,
        "intervals": results.intervals,
        "calibration": {model: calibration_error(results, model) for model in results.runs},
    }
    write_json(Path("data/scores", f"{name}.json"), scores)
    for plot, points in PLOTS.items():
        plots.write(Path("plots", name, f"{plot}.json"), points(results))
    write_json(Path("data/mistakes", f"{name}.json"), confident_mistakes(results), indent=2)
