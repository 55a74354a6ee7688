"""Fit every cell of a study's grids, or take it from an earlier run."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import read_params
from qclass.studies.outcomes import write_outcomes
from qclass.studies.running.declared import corpus_files, named_files, require_declared
from qclass.studies.running.grids import cells_of
from qclass.studies.running.runner import Runner
from qclass.studies.running.store import Store


def run(_: dict[str, Any], paper: str) -> None:
    study, data = Path("studies", paper), Path("data/studies", paper)
    cells = cells_of(read_params(study / "params.yaml"))
    require_declared(study, "cells", corpus_files(cells) | named_files(cells))
    runner = Runner(Store.of_project(), data / "vectors")
    write_outcomes(data / "cells.json", runner.outcomes(cells))
