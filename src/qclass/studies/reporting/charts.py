"""A table as an SVG figure, which GitHub and `dvc plots show` both display."""

import io
from itertools import cycle

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from qclass.studies.reporting.scores import binary
from qclass.studies.reporting.tables import Table, named

# Text stays text, in the reader's own fonts, and a fixed salt makes the same ids at every run.
_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "qclass", "text.parse_math": False}


def chart(table: Table) -> str:
    """Each row of the table is a series."""
    draw = {"lines": _lines, "bars": _bars, "roc": _roc}[table.settings.chart]
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(8.5, 4.2), layout="constrained")
        axes = figure.subplots()
        draw(axes, table)
        axes.set_axisbelow(True)
        axes.grid(axis="y", alpha=0.3)
        figure.suptitle(table.title)
        figure.legend(title=_label(table.settings.rows), loc="outside right center")
        file = io.StringIO()
        figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return file.getvalue()


def _lines(axes: Axes, table: Table) -> None:
    for (name, values), marker in zip(_series(table).items(), cycle("os^vDPX"), strict=False):
        axes.plot(values, marker=marker, label=name)
    _label_columns(axes, table)


def _bars(axes: Axes, table: Table) -> None:
    series = _series(table)
    width = 0.8 / len(series)
    for number, (name, values) in enumerate(series.items()):
        axes.bar(np.arange(len(values)) - 0.4 + (number + 0.5) * width, values, width, label=name)
    _label_columns(axes, table)


def _roc(axes: Axes, table: Table) -> None:
    """Each cell's first run."""
    for outcome in table.outcomes:
        positive, likelihoods = binary(outcome)
        name = " ".join(outcome.place[axis] for axis in table.settings.rows)
        axes.plot(*roc_curve(positive, likelihoods[0])[:2], label=name)
    axes.plot([0, 1], [0, 1], color="grey", linestyle=":")
    other, sought = sorted(set(table.outcomes[0].truth))
    axes.set_xlabel(f"False positive rate: {other} taken for {sought}")
    axes.set_ylabel(f"True positive rate: {sought} found")


def _series(table: Table) -> dict[str, list[float]]:
    return {
        " ".join(row): [own.get(column, np.nan) for column in table.columns]
        for row, own in table.values.items()
    }


def _label_columns(axes: Axes, table: Table) -> None:
    axes.set_xticks(range(len(table.columns)), ["\n".join(column) for column in table.columns])
    axes.tick_params("x", labelrotation=45 if len(table.columns) > 10 else 0)
    axes.set(xlabel=_label(table.settings.columns), ylabel=f"{table.measure} (%)")


def _label(axes: list[str]) -> str:
    return " and ".join(map(named, axes)).capitalize()
