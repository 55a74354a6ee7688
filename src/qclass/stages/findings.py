"""Gather every study's verdicts into docs/findings.md."""

from pathlib import Path
from typing import Any

from qclass.runtime.storage import read_json, write_text
from qclass.studies.findings import findings_page


def run(_: dict[str, Any], *papers: str) -> None:
    claims = {paper: read_json(Path("studies", paper, "results/claims.json")) for paper in papers}
    write_text(Path("docs/findings.md"), findings_page(claims))
