"""The parsing paper's claims, judged on the results that its study writes."""

from collections.abc import Mapping
from math import hypot
from typing import Any, Literal, Self

from pydantic import model_validator

from qclass.evaluation.scores import accuracy_interval
from qclass.runtime.settings import Settings
from qclass.studies.verdicts import Estimate, Finding


class ParsingClaim(Settings):
    title: str
    paper: float | None = None
    treebank: str = ""
    """Empty for a claim that cannot be tested."""
    parser: str = ""
    against: str = ""
    split: Literal["dev", "test"] = "test"
    score: Literal["uas", "las", "well_formed_f1", "well_formed_share"] = "las"

    @model_validator(mode="after")
    def _is_measured(self) -> Self:
        scores = ("las", "well_formed_share") if self.against else ("uas", "las", "well_formed_f1")
        if self.score not in scores:
            raise ValueError(f"its score should be one of {', '.join(scores)}")
        return self


def judged(claim: ParsingClaim, results: Mapping[str, Any], words: int) -> Finding:
    """`results` are those of the claim's treebank. A dependency split has so many `words`."""
    dependency = claim.score in ("uas", "las")
    try:
        ours = _dependency(claim, results, words) if dependency else _constituency(claim, results)
    except LookupError:  # The study has no such parser or comparison.
        ours = None
    return Finding(claim.title, claim.paper, bool(claim.against), ours, f"`{claim.treebank}`")


def _dependency(claim: ParsingClaim, results: Mapping[str, Any], words: int) -> Estimate:
    if claim.against:
        pairs = {(pair["parser"], pair["against"]): pair for pair in results["differences"]}
        return Estimate.of(*pairs[claim.parser, claim.against][claim.split].values())
    score = results["scores"][claim.parser][claim.split]["gold"][claim.score]
    return Estimate.of(score, *accuracy_interval(score, words))


def _constituency(claim: ParsingClaim, results: Mapping[str, Any]) -> Estimate:
    def well_formed(parser: str) -> Any:
        return results["parsers"][parser][claim.split]["free"]["well_formed"]

    if claim.score == "well_formed_f1":
        return Estimate.of(
            well_formed(claim.parser)["f1"], *well_formed(claim.parser)["f1_interval"]
        )
    trees = results["trees"][claim.split]
    ours, other = (well_formed(name)["sentences"] / trees for name in (claim.parser, claim.against))
    # Newcombe's interval for a difference of two shares, from the Wilson interval of each.
    (low, high), (other_low, other_high) = (accuracy_interval(s, trees) for s in (ours, other))
    below, above = hypot(ours - low, other_high - other), hypot(high - ours, other - other_low)
    return Estimate.of(ours - other, ours - other - below, ours - other + above)
