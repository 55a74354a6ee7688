"""A paper's claim beside our measurement, and the rules that turn the two into a verdict."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal, Self

from qclass.runtime.storage import write_json

Verdict = Literal["holds", "does not hold", "cannot tell"]


@dataclass(frozen=True)
class Estimate:
    """In percent, or percentage points, with a 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, *fractions: float) -> Self:
        return cls(*(round(100 * float(fraction), 4) for fraction in fractions))


@dataclass(frozen=True)
class Finding:
    claim: str
    paper: float | None
    """Its score, or the size of its gain where it gives one."""
    gain: bool = False
    """Whether the claim is that one thing beats another, and not that a score is reached."""
    ours: Estimate | None = None
    """None for a claim that was not tested."""
    data: str = ""
    """In Markdown, what it was measured on."""
    stand_in: bool = True

    @property
    def verdict(self) -> Verdict:
        if self.ours is None or (not self.gain and (self.stand_in or self.paper is None)):
            return "cannot tell"
        if self.ours.high < (self.paper or 0):
            return "does not hold"
        return "cannot tell" if self.gain and self.ours.low <= 0 else "holds"


def write_findings(path: Path, title: str, note: str, findings: Iterable[Finding]) -> None:
    rows = [asdict(finding) | {"verdict": finding.verdict} for finding in findings]
    write_json(path, {"title": title, "note": note, "claims": rows}, indent=1)
