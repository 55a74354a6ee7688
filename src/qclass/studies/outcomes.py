"""What the runner hands to the tables: each cell's answers, beside the truth."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from qclass.runtime.storage import read_json, write_json


@dataclass(frozen=True)
class Outcome:
    grid: str
    place: dict[str, str]
    """The cell's label on each axis of its grid."""
    corpus: str
    folds: int
    """0 for the corpus's own split. Otherwise the rows are those of every fold, end to end."""
    truth: list[str]
    runs: list[list[str]]
    """(seeds, rows)"""
    confidences: list[list[float]]
    tags: dict[str, dict[str, int]]
    """For each coarse class, how often each tag occurs in the corpus."""

    @property
    def right(self) -> NDArray[np.bool_]:
        """(seeds, rows)"""
        return np.array(self.runs) == np.array(self.truth)


def write_outcomes(path: Path, outcomes: Iterable[Outcome]) -> None:
    write_json(path, [vars(outcome) for outcome in outcomes])


def read_outcomes(path: Path) -> list[Outcome]:
    return [Outcome(**fields) for fields in read_json(path)]
