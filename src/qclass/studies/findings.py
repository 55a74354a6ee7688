"""The page of findings, from each study's claims.json."""

from collections.abc import Mapping
from typing import Any

from tabulate import tabulate

_HEADERS = ("Claim", "Paper", "Ours", "Data", "Verdict")
_METHOD = """\
# Findings

Each paper's claims beside what [its study](studies.md) measures. `dvc repro studies/dvc.yaml`
writes this page. Scores are accuracy in percent unless a row names another, gains are in points,
and our intervals are at 95%.

- A **score** holds if our interval reaches it, and does not hold if our interval lies below it. On
  data that stands in for the paper's, we cannot tell.
- A **gain** does not hold if our interval lies below 0, or below the paper's figure where it gives
  one. Otherwise it holds if our interval lies above 0, and if not, we cannot tell. On a stand-in,
  the verdict speaks of the stand-in.

Where a claim leaves a setting open, ours is the mean over the study's values of it, so that no test
score picks one. An accuracy has Wilson's interval over rows. A gain's interval is paired by row,
and covers the choice of seed where a study made several runs. Each row stands alone, with no
correction for the number of rows."""


def findings_page(studies: Mapping[str, Mapping[str, Any]]) -> str:
    """`studies` holds the claims.json of each, by its folder's name."""
    blocks = [_METHOD]
    for name, study in studies.items():
        blocks += [
            f"## `{name}`",
            f"{study['title']}: [all tables](../studies/{name}/results). {study['note']}",
            tabulate(map(_row, study["claims"]), _HEADERS, "github", disable_numparse=True),
        ]
    return "\n\n".join(blocks) + "\n"


def _row(claim: Mapping[str, Any]) -> list[str]:
    sign = "+" if claim["gain"] else ""
    unmeasured = "a gain" if claim["gain"] else ""
    paper = unmeasured if claim["paper"] is None else f"{claim['paper']:{sign}g}"
    if claim["ours"] is None:
        return [claim["claim"], paper, "not tested", "", claim["verdict"]]
    value, low, high = (f"{figure:{sign}.1f}" for figure in claim["ours"].values())
    data = f"{'stand-in' if claim['stand_in'] else 'same'}: {claim['data']}"
    return [claim["claim"], paper, f"{value} ({low} to {high})", data, claim["verdict"]]
