"""A study's report.yaml, and the folder of results that it describes."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from qclass.runtime.settings import OneOrMore, Settings
from qclass.runtime.storage import write_text
from qclass.studies.outcomes import Outcome
from qclass.studies.reporting.charts import chart
from qclass.studies.reporting.claims import Claim
from qclass.studies.reporting.scores import Score, figures
from qclass.studies.reporting.tables import Table, TableSettings
from qclass.studies.verdicts import write_findings

_LISTED: tuple[Score, ...] = ("accuracy", "macro_f1")


class Report(Settings):
    title: str
    note: str
    """How the study's data and settings differ from the paper's."""
    stand_ins: OneOrMore[str] = []
    """The corpora that are not the paper's own."""
    tables: list[Any]
    claims: list[Any]

    def write(self, outcomes: Sequence[Outcome], out: Path) -> None:
        """An entry whose cells the grids lack is left out, or for a claim, marked as not tested."""
        blocks = [f"# {self.title}", self.note]
        (out / "figures").mkdir(parents=True, exist_ok=True)
        for table in self._tables(outcomes):
            blocks += [f"## {table.title}", table.markdown()]
            if table.settings.chart != "none":
                figure = "figures/{}.svg".format("-".join(re.findall(r"\w+", table.title.lower())))
                write_text(out / figure, chart(table))
                blocks.append(f"![{table.title}]({figure})")
        write_text(out / "README.md", "\n\n".join(blocks) + "\n")
        write_text(out / "scores.json", "[\n{}\n]\n".format(",\n".join(map(_line, outcomes))))
        claims = [Claim.parse(entry, f"claims.{n}") for n, entry in enumerate(self.claims, 1)]
        findings = [found for claim in claims for found in claim.findings(outcomes, self.stand_ins)]
        write_findings(out / "claims.json", self.title, self.note, findings)

    def _tables(self, outcomes: Sequence[Outcome]) -> Iterator[Table]:
        for number, entry in enumerate(self.tables, 1):
            settings = TableSettings.parse(entry, f"tables.{number}")
            for labels in settings.versions(outcomes):
                title = settings.title.format_map(labels)
                yield Table.of(settings, title, settings.choose(outcomes, labels))


def _line(outcome: Outcome) -> str:
    """A cell and each run's scores, on one line for short diffs."""
    scores = {s: runs.round(4).tolist() for s in _LISTED for _, runs in figures(outcome, s)}
    return json.dumps({"grid": outcome.grid, "cell": outcome.place, **scores}, ensure_ascii=False)
