"""A study's results as a Markdown table and as the rows of a plot."""

from collections.abc import Mapping
from typing import Any

from tabulate import tabulate

from qclass.syntax.constituency.sequences import Fault

_MODES = {"free": "off", "constrained": "on"}


def markdown(treebank: str, results: Mapping[str, Any]) -> str:
    """`results` has the number of `trees` in each part, and each of the `parsers`' scores."""
    blocks = [
        f"# Constituency parsers on `{treebank}`",
        f"{results['trees']['train']:,} training trees. Labelled bracket scores are percentages, "
        "from words alone, with 95% bootstrap intervals. A malformed output predicts no bracket; "
        "well-formed F1 leaves its sentence out.",
    ]
    for part, title in (("test", "Test"), ("valid", "Validation")):
        scores, faults = [], []
        for name, parser in results["parsers"].items():
            for mode, switch in _MODES.items():
                found = parser[part][mode]
                scores.append(
                    {
                        "Parser": f"`{name}`",
                        "Constraints": switch,
                        "Precision": f"{100 * found['all']['precision']:.1f}",
                        "Recall": f"{100 * found['all']['recall']:.1f}",
                        "F1": _f1(found["all"]),
                        "Well-formed F1": _f1(found["well_formed"]),
                        "Malformed": sum(found["malformed"].values()),
                    }
                )
            counts = parser[part]["free"]["malformed"]
            kinds = {fault.replace("_", " ").capitalize(): counts[fault] for fault in Fault}
            faults.append({"Parser": f"`{name}`", **kinds})
        blocks += [
            f"## {title}: {results['trees'][part]:,} trees",
            tabulate(scores, "keys", "github", disable_numparse=True),
            "Malformed outputs without constraints, by their first fault:",
            tabulate(faults, "keys", "github", disable_numparse=True),
        ]
    return "\n\n".join(blocks) + "\n"


def _f1(scores: Mapping[str, Any]) -> str:
    if not scores["sentences"]:
        return "none"
    low, high = scores["f1_interval"]
    return f"{100 * scores['f1']:.1f} ({100 * low:.1f} to {100 * high:.1f})"


def curve_row(parser: str, check: Mapping[str, Any]) -> dict[str, Any]:
    """One of `train_parser`'s checks, flat."""
    free = check["free"]
    return {
        "parser": parser,
        "epoch": check["epoch"],
        "loss": check["loss"],
        **{measure: free["all"][measure] for measure in ("precision", "recall", "f1")},
        "well_formed_f1": free["well_formed"]["f1"],
        "constrained_f1": check["constrained"]["all"]["f1"],
        "malformed": sum(free["malformed"].values()),
        **free["malformed"],
    }
