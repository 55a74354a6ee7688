"""Write a study's tables and figures, and judge its paper's claims."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import read_params
from qclass.studies.outcomes import read_outcomes
from qclass.studies.reporting.report import Report


def run(_: dict[str, Any], paper: str) -> None:
    study = Path("studies", paper)
    report = Report.parse(read_params(study / "report.yaml"), "")
    report.write(read_outcomes(Path("data/studies", paper, "cells.json")), study / "results")
    print(f"The tables are in {(study / 'results/README.md').as_posix()}")
