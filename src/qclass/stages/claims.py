"""Judge the parsing paper's claims."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import entry, read_params
from qclass.runtime.storage import read_json
from qclass.studies.parsing_claims import ParsingClaim, judged
from qclass.studies.verdicts import write_findings
from qclass.syntax.conllu import read_file, split_files

STUDY = Path("studies/parsing")


def run(_: dict[str, Any]) -> None:
    report, findings = read_params(STUDY / "report.yaml"), []
    for number, values in enumerate(entry(report, "claims"), 1):
        claim = ParsingClaim.parse(values, f"claims.{number}")
        results = read_json(STUDY / "results" / f"{claim.treebank}.json") if claim.treebank else {}
        words = _words(claim.treebank, claim.split) if "scores" in results else 0
        findings.append(judged(claim, results, words))
    write_findings(STUDY / "results/claims.json", report["title"], report["note"], findings)


def _words(treebank: str, split: str) -> int:
    files = split_files(Path("data/studies/parsing", treebank), split)
    return sum(len(block.words) for file in files for block in read_file(file))
