"""The leaderboard, as Markdown that also lines up in a terminal."""

import textwrap
from collections.abc import Mapping
from typing import Any

from tabulate import tabulate

COLUMNS = {
    "valid_accuracy": "Validation",
    "accuracy": "Test accuracy",
    "macro_f1": "Macro F1",
    "fine_accuracy": "Fine accuracy",
}


def leaderboard(corpora: Mapping[str, Mapping[str, Any]]) -> str:
    """A table for each corpus, from its scores and its audit."""
    parts = [
        "# Leaderboard",
        "Percentages, ordered by validation accuracy. In brackets, the 95% interval of each test "
        "score.\nECE is the expected calibration error on test rows, from 0 to 1.",
    ]
    for name, scores in corpora.items():
        ranked = sorted(scores["metrics"].items(), key=lambda item: -item[1]["valid_accuracy"])
        rows = [
            {"Model": model}
            | {COLUMNS[k]: _cell(v, scores["intervals"][model].get(k)) for k, v in metrics.items()}
            | {"ECE": f"{scores['calibration'][model]:.3f}"}
            for model, metrics in ranked
        ]
        parts += [f"## {name}", scores["data"], _table(rows) if rows else "No model is turned on."]
        parts += _audit(scores["notes"], scores["findings"])
    return "\n\n".join(parts) + "\n"


def tagger_table(taggers: Mapping[str, Mapping[str, Any]]) -> str:
    """The development scores of the taggers that were trained here, if any."""
    rows = [
        {"Language": code, "Treebank": tagger["source"]}
        | {tags.upper(): _cell(score) for tags, score in tagger["dev"].items()}
        for code, tagger in taggers.items()
        if tagger["dev"]
    ]
    return f"\n## Taggers, on each treebank's development set\n\n{_table(rows)}\n" if rows else ""


def parser_table(parsers: Mapping[str, Mapping[str, Any]]) -> str:
    """The attachment scores of the dependency parsers that were trained here, if any."""
    rows = [
        {"Language": code, "Split": split, "Tags": tags}
        | {name.upper(): _cell(scores[name]) for name in ("uas", "las")}
        for code, parser in parsers.items()
        for split in ("dev", "test")
        for tags, scores in parser.get(split, {}).items()
    ]
    return f"\n## Dependency parsers, on each treebank's tokens\n\n{_table(rows)}\n" if rows else ""


def _audit(notes: list[str], findings: list[Mapping[str, Any]]) -> list[str]:
    """As an indented block, in which the labels that it quotes stay text."""
    lines = [*(finding["description"] for finding in findings), *notes]
    wrapper = textwrap.TextWrapper(100, initial_indent=" " * 4, subsequent_indent=" " * 6)
    return ["Audit:", "\n".join(map(wrapper.fill, lines))] if lines else ["Audit: no findings."]


def _cell(score: float, interval: list[float] | None = None) -> str:
    bounds = f" ({100 * interval[0]:.1f} to {100 * interval[1]:.1f})" if interval else ""
    return f"{100 * score:.1f}{bounds}"


def _table(rows: list[dict[str, str]]) -> str:
    return tabulate(rows, "keys", "github", disable_numparse=True)
