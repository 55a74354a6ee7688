"""A claim of report.yaml, measured on the cells that it names."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from qclass.comparison.intervals import share_change
from qclass.evaluation.scores import accuracy_interval
from qclass.runtime.errors import QclassError
from qclass.studies.outcomes import Outcome
from qclass.studies.reporting.selection import Labels, Selection
from qclass.studies.verdicts import Estimate, Finding

RISK = 0.05


class Claim(Selection):
    """Without a `grid`, it is one that cannot be tested."""

    paper: float | dict[str, float] | None = None
    """Its accuracy or gain, or one for each label that fills in the title."""
    against: Labels = {}
    """Laid over `where`, it gives the cells that those are said to beat."""
    best_of: str = ""
    """An axis of `against`. The gain is then over its strongest label, not over their mean."""
    altered: str = ""
    """How the corpus was changed from the paper's account of it."""

    def findings(self, outcomes: Sequence[Outcome], stand_ins: Sequence[str]) -> Iterator[Finding]:
        versions, gain = list(self.versions(outcomes)), bool(self.against)
        if not versions:
            yield Finding(self.title, self._paper({}), gain)
        for labels in versions:
            title, cells = self.title.format_map(labels), self.choose(outcomes, labels)
            others = self.choose(outcomes, labels, self.against)
            if any(cell.truth != cells[0].truth for cell in (*cells, *others)):
                raise QclassError(f"The claim {title!r} spans cells that are scored on other rows.")
            ours = (
                (self._least_gain(cells, others) if gain else _accuracy(cells)) if others else None
            )
            corpus = cells[0].corpus
            data = f"`{corpus}`, but {self.altered}" if self.altered else f"`{corpus}`"
            yield Finding(title, self._paper(labels), gain, ours, data, corpus in stand_ins)

    def _least_gain(self, cells: Sequence[Outcome], others: Sequence[Outcome]) -> Estimate:
        rivals = defaultdict(list)
        for other in others:
            rivals[other.place.get(self.best_of)].append(other)
        return min((_gain(cells, rival) for rival in rivals.values()), key=lambda gain: gain.value)

    def _paper(self, labels: dict[str, str]) -> float | None:
        if isinstance(self.paper, dict):
            return self.paper.get(" ".join(labels.values()))
        return self.paper


def _accuracy(cells: Sequence[Outcome]) -> Estimate:
    accuracy = float(_right(cells).mean())
    return Estimate.of(accuracy, *accuracy_interval(accuracy, len(cells[0].truth)))


def _gain(cells: Sequence[Outcome], others: Sequence[Outcome]) -> Estimate:
    ours, theirs = _right(cells), _right(others)
    return Estimate.of(ours.mean() - theirs.mean(), *share_change(theirs, ours, RISK))


def _right(cells: Sequence[Outcome]) -> NDArray[np.float64]:
    """(seeds, rows): the share of the cells that are right. One with fewer runs repeats them."""
    shape = max(len(cell.runs) for cell in cells), len(cells[0].truth)
    return np.mean([np.resize(cell.right, shape) for cell in cells], axis=0)
