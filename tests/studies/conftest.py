import pytest

from qclass.corpora.corpus import Corpus, Row
from qclass.features.reader import Reader
from qclass.studies.outcomes import Outcome
from qclass.studies.running.grids import cells_of
from qclass.studies.running.runner import Runner
from qclass.studies.running.store import Store

SMALL = {
    "corpus": "toy",
    "input": "words",
    "vectors": "random",
    "size": 16,
    "filters": 8,
    "hidden": 8,
    "epochs": 2,
    "min_steps": 1,
    "characters": [],
    "bags": 3,
    "device": "cpu",
}


@pytest.fixture(scope="session")
def toy(sample):
    """The bundled questions, with a fine label that depends on their length."""
    splits = ["train"] * 7 + ["valid"] + ["test"] * 2
    order = sorted(zip(*sample, strict=True), key=lambda pair: pair[1])
    rows = [
        Row(text, f"{label}:{'long' if len(text) > 40 else 'short'}", splits[at % 10])
        for at, (text, label) in enumerate(order)
    ]
    return Corpus(rows, True, {})


@pytest.fixture
def workspace(tmp_path, monkeypatch, toy):
    """What the root pipeline leaves for a study, in the working folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DVC_ROOT", raising=False)
    monkeypatch.delenv("QCLASS_DASK", raising=False)
    toy.save(tmp_path / "data/prepared/toy")
    Reader("en", {}).save(tmp_path / "data/features/toy/reader")
    return tmp_path


@pytest.fixture
def study(workspace):
    """Runs one grid, and returns its outcomes."""

    def study(axes, store="store", **fixed):
        cells = cells_of({"shared": SMALL, "grids": {"grid": {"fixed": fixed, "axes": axes}}})
        return Runner(Store(workspace / store), workspace / "vectors").outcomes(cells)

    return study


@pytest.fixture(scope="session")
def outcome():
    def outcome(truth, *runs, confidences=None, corpus="toy", tags=None, **place):
        confidences = confidences or [[1.0] * len(truth)] * len(runs)
        runs = [list(run) for run in runs]
        return Outcome("grid", place, corpus, 0, list(truth), runs, confidences, tags or {})

    return outcome
