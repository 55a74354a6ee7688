"""`qclass diff`: read two revisions, compare them, and print the comment."""

import sys
from pathlib import Path

from qclass.comparison.answers import read_answers
from qclass.comparison.changes import WORSE, changed_scores
from qclass.comparison.comment import Side, comment
from qclass.comparison.snapshots import Snapshot, project_root, snapshot
from qclass.comparison.staleness import out_of_date
from qclass.runtime.errors import QclassError


def print_diff(before: str, after: str | None, fail_on_regression: bool) -> None:
    """Compare two revisions or experiments. An `after` of None is the working tree."""
    root = project_root(Path.cwd())
    old, new = map(_side, [snapshot(root, before), snapshot(root, after)])
    changes = changed_scores(old.answers, new.answers)
    # GitHub reads UTF-8, whatever encoding the system would give a pipe.
    sys.stdout.buffer.write(comment(old, new, changes).encode("utf-8"))
    sys.stdout.flush()
    if fail_on_regression and any(change.verdict == WORSE for change in changes):
        sys.exit("At least one score is worse.")


def _side(files: Snapshot) -> Side:
    params = files.yaml("params.yaml")
    corpora = list(map(str, params["corpora"])) if isinstance(params.get("corpora"), dict) else []
    if not (answers := read_answers(files, corpora)):
        advice = "Run `dvc repro`" + (" there, and commit what it writes" if files.commit else "")
        raise QclassError(
            f"{files.name} has no results: predictions/ holds no corpus of params.yaml. {advice}."
        )
    return Side(files.name, params, corpora, answers, out_of_date(files, params))
