"""predictions/<corpus>.json: every model's answers as label ids, small enough to keep in git."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from qclass.corpora.corpus import Split
from qclass.evaluation.results import Results
from qclass.runtime.storage import write_text

FORMAT = 1
SCORED: tuple[Split, ...] = ("valid", "test")


def write_record(path: Path, results: Results) -> None:
    """A line for each model and seed, and no question's text.

    Rows are sorted by text and label, so two files with the same fingerprint pair up row by row,
    in whatever order the corpus had them.
    """
    labels = sorted({row.label for row in results.corpus.rows})
    ids = {label: i for i, label in enumerate(labels)}
    order, fingerprints, truth = {}, {}, {}
    for split in SCORED:
        rows = [(row.text, row.label) for row in results.corpus.rows if row.split == split]
        order[split] = sorted(range(len(rows)), key=rows.__getitem__)
        fingerprints[split] = hashlib.sha256(_compact(sorted(rows)).encode()).hexdigest()
        truth[split] = [ids[label] for _, label in sorted(rows)]
    header = {
        "format": FORMAT,
        "labels": labels,
        "two_level": results.corpus.two_level,
        "fingerprints": fingerprints,
        "truth": truth,
    }
    models = []
    for model, runs in sorted(results.runs.items()):
        seeds = ({s: [ids[run[s][row]] for row in order[s]] for s in SCORED} for run in runs)
        models.append(f"{_compact(model)}:[{_lines(map(_compact, seeds))}]")
    fields = [f'"{key}":{_compact(value)}' for key, value in header.items()]
    fields.append(f'"models":{{{_lines(models)}}}')
    write_text(path, f"{{{_lines(fields)}}}\n")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _lines(items: Iterable[str]) -> str:
    return "\n" + ",\n".join(items) + "\n"
