"""A table of report.yaml: cells' scores, laid out by the axes of their grid."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from statistics import fmean
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field
from tabulate import tabulate

from qclass.evaluation.scores import accuracy_interval
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import OneOrMore
from qclass.studies.outcomes import Outcome
from qclass.studies.reporting.scores import Score, figures
from qclass.studies.reporting.selection import Selection

Statistic = Literal["mean", "SD", "max"]
Heading = tuple[str, ...]


class TableSettings(Selection):
    rows: OneOrMore[str] = Field(min_length=1)
    columns: OneOrMore[str] = ["score"]
    """Axes of the grid, or `score`, `statistic`, `class`, `tag` and `rank`."""
    scores: OneOrMore[Score] = Field(["accuracy"], min_length=1)
    statistics: OneOrMore[Statistic] = Field(["mean"], min_length=1)
    chart: Literal["none", "lines", "bars", "roc"] = "none"
    note: str = ""


@dataclass(frozen=True)
class Table:
    settings: TableSettings
    title: str
    outcomes: Sequence[Outcome]
    values: dict[Heading, dict[Heading, float]]
    """By row and column, in percent. Cells that share a place are averaged."""

    @classmethod
    def of(cls, settings: TableSettings, title: str, outcomes: Sequence[Outcome]) -> Self:
        found: dict[Heading, dict[Heading, list[float]]] = defaultdict(lambda: defaultdict(list))
        for outcome in outcomes:
            for score in settings.scores:
                for labels, runs in figures(outcome, score):
                    for statistic in settings.statistics:
                        place = outcome.place | labels | {"score": named(score)}
                        place |= {"statistic": statistic}
                        row, column = (
                            _at(place, a, title) for a in (settings.rows, settings.columns)
                        )
                        found[row][column].append(100 * _summary(runs, statistic))
        values = {row: {c: fmean(v) for c, v in own.items()} for row, own in found.items()}
        return cls(settings, title, outcomes, values)

    @property
    def columns(self) -> list[Heading]:
        """Grouped by the first axis, then the next, each with its labels in the grid's order."""
        found = dict.fromkeys(column for own in self.values.values() for column in own)
        labels = [dict.fromkeys(axis) for axis in zip(*found, strict=True)]
        return [column for column in product(*labels) if column in found]

    @property
    def measure(self) -> str:
        text = " and ".join(", ".join(map(named, self.settings.scores)).rsplit(", ", 1))
        return text[0].upper() + text[1:]

    def markdown(self) -> str:
        headers = [
            *(named(a).capitalize() for a in self.settings.rows),
            *map(", ".join, self.columns),
        ]
        rows = [
            [*row, *(_percent(own.get(column, np.nan)) for column in self.columns)]
            for row, own in self.values.items()
        ]
        table = tabulate(rows, headers, "github", disable_numparse=True)
        return f"{self._caption()} {self.settings.note}".strip() + f"\n\n{table}"

    def _caption(self) -> str:
        settings, first = self.settings, self.outcomes[0]
        added = ("score", "statistic", "class", "tag")
        axes = [named(axis) for axis in settings.columns if axis not in added]
        text = f"{self.measure} in percent" + (f", by {' and '.join(axes)}." if axes else ".")
        if settings.scores[0].endswith("tag_share"):
            return text
        protocols = dict.fromkeys(map(_protocol, self.outcomes))
        text += f" Scored on {', or '.join(protocols)}."
        shown = {*settings.rows, *settings.columns}
        varied = [a for a in first.place if len({o.place[a] for o in self.outcomes}) > 1]
        if averaged := [named(axis) for axis in varied if axis not in shown]:
            text += f" Each figure is a mean over {' and '.join(averaged)}."
        if settings.scores[0] in ("accuracy", "micro_f1"):
            usual = float(np.median([outcome.right.mean() for outcome in self.outcomes]))
            low, high = accuracy_interval(usual, min(len(o.truth) for o in self.outcomes))
            text += f" A typical accuracy's 95% interval is ±{50 * (high - low):.1f}."
        return text


def named(key: str) -> str:
    return (
        key.replace("_", " ").replace("f1", "F1").replace("auc", "AUC").replace("ngram", "n-gram")
    )


def _at(place: dict[str, str], axes: Sequence[str], title: str) -> Heading:
    if unknown := [axis for axis in axes if axis not in place]:
        raise QclassError(
            f"The table {title!r} has no axis {unknown[0]}. The choices are: {', '.join(place)}."
        )
    return tuple(place[axis] for axis in axes)


def _summary(runs: NDArray[np.float64], statistic: Statistic) -> float:
    if statistic == "SD":
        return float(runs.std(ddof=1)) if len(runs) > 1 else np.nan
    return float(runs.max() if statistic == "max" else runs.mean())


def _percent(value: float) -> str:
    return "" if np.isnan(value) else f"{value:.1f}"


def _protocol(outcome: Outcome) -> str:
    rows, runs = len(outcome.truth), len(outcome.runs)
    scored = f"{rows:,} rows in {outcome.folds} folds" if outcome.folds else f"{rows:,} test rows"
    return f"{scored}, in {runs} runs" if runs > 1 else f"{scored}, in one run"
