"""The pull-request comment: warnings and real changes first, and the noise folded away."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from qclass.comparison.answers import Answers
from qclass.comparison.changes import (
    BETTER,
    NOISE,
    RISK,
    UNPAIRED,
    WORSE,
    Change,
    changed_params,
    missing_from,
)
from qclass.comparison.layout import folded, names, table
from qclass.comparison.staleness import LOCK
from qclass.evaluation.markdown import code
from qclass.evaluation.scores import SCORES

# GitHub takes 65,536 characters. The rest is left for `dvc metrics diff`.
ROOM = 45_000
SPLIT_NAMES = {"test": "test", "valid": "validation"}
COLUMNS = ("Corpus", "Model", "Score", "Before", "After", "Change", "Interval", "Verdict")


@dataclass(frozen=True)
class Side:
    name: str
    params: dict[str, Any]
    corpora: list[str]
    """Those that params.yaml names. Files of a removed corpus stay on disk, and mean nothing."""
    answers: dict[str, Answers]
    stale: list[str]


def comment(before: Side, after: Side, changes: Sequence[Change]) -> str:
    parts = [f"## {code(before.name)} → {code(after.name)}", _headline(changes)]
    parts += [f"> {notice}" for notice in _notices(before, after)]

    def add(title: str, columns: Sequence[str], rows: list[list[str]], fold: bool = False) -> None:
        left = ROOM - sum(len(part.encode()) + 2 for part in parts) - 1000
        # Each table leaves room for those after it. The noise comes last.
        body = table(columns, rows, left if title == "Within noise" else left // 2)
        if rows:
            parts.append(
                folded(f"{title} ({len(rows)})", body) if fold else f"### {title}\n\n{body}"
            )

    def scores(verdict: str) -> list[list[str]]:
        chosen = (change for change in changes if change.verdict == verdict)
        return [_row(c) for c in sorted(chosen, key=lambda c: -round(abs(c.after - c.before), 4))]

    params = [
        [code(key), *("not set" if value is None else code(value) for value in values)]
        for key, *values in changed_params(before.params, after.params)
    ]
    add("Parameters", ("Parameter", "Before", "After"), params, fold=len(params) > 15)
    add("Real changes", COLUMNS, scores(WORSE) + scores(BETTER))
    for title, side, other in (("Added", after, before), ("Removed", before, after)):
        # A corpus that the other side names but has not evaluated gets a notice instead.
        models = [
            [code(corpus), code(model), *(_percent(values.get(s.name)) for s in SCORES)]
            for corpus, model, values in missing_from(other.answers, side.answers)
            if corpus in other.answers or corpus not in other.corpora
        ]
        columns = ("Corpus", "Model", *(score.name for score in SCORES))
        add(f"{title} models", columns, models, fold=len(models) > 5)
    add("Scored on different rows", COLUMNS[:-2], [r[:-2] for r in scores(UNPAIRED)], fold=True)
    add("Within noise", COLUMNS, scores(NOISE), fold=True)
    return "\n\n".join(parts) + "\n"


def _headline(changes: Sequence[Change]) -> str:
    counts = Counter(change.verdict for change in changes)
    comparisons = len(changes) - counts[UNPAIRED]
    if not comparisons:
        return "**No score can be compared row by row.**" if changes else "**No score changed.**"
    return (
        f"**{counts[WORSE]} worse, {counts[BETTER]} better, {counts[NOISE]} within noise.** "
        f"Scores are percentages. The paired intervals hold with {1 - RISK:.0%} confidence"
        + (f" for all {comparisons} together." if comparisons > 1 else ".")
    )


def _notices(before: Side, after: Side) -> Iterator[str]:
    for side in (before, after):
        if side.stale:
            fault = f"it does not match {names(side.stale)}"
            if side.stale == [LOCK]:
                fault = "it is missing or cannot be read"
            yield (
                f"**`dvc.lock` is stale in {code(side.name)}:** {fault}. "
                "The scores there may be out of date. Run `dvc repro`."
            )
        if missing := [corpus for corpus in side.corpora if corpus not in side.answers]:
            yield f"**No results in {code(side.name)}** for {names(missing)}. Run `dvc repro`."
    shared = [corpus for corpus in after.answers if corpus in before.answers]
    for split, name in SPLIT_NAMES.items():
        if differ := [
            c for c in shared if not before.answers[c].same_rows(after.answers[c], split)
        ]:
            yield f"**The {name} rows differ** in {names(differ)}, so their scores get no verdict."
    for title, side, other in (("Added", after, before), ("Removed", before, after)):
        if corpora := [corpus for corpus in side.corpora if corpus not in other.corpora]:
            yield f"**{title} corpora:** {names(corpora)}."


def _row(change: Change) -> list[str]:
    interval = " to ".join(map(_points, change.interval or ()))
    verdict = f"**{change.verdict}**" if change.verdict in (BETTER, WORSE) else change.verdict
    cells = [code(change.corpus), code(change.model), change.score]
    values = [_percent(change.before), _percent(change.after)]
    return [*cells, *values, _points(change.after - change.before), interval, verdict]


def _percent(score: float | None) -> str:
    return "" if score is None else f"{100 * score:.2f}"


def _points(change: float) -> str:
    return f"{100 * change:+.2f}" if change else "0.00"
