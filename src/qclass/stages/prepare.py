"""Audit a corpus, and split it into training, validation and test rows."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import create_model

from qclass.corpora.intake import take_in
from qclass.corpora.preparation import CorpusSettings, read
from qclass.runtime.errors import QclassError
from qclass.runtime.params import entry, require_own_file
from qclass.runtime.storage import write_json

# The sections that a corpus may override. Their own stages check the keys inside.
OVERRIDES = ("classical", "ensembles", "model", "convolutional", "recurrent", "encoder", "student")
# These share a folder with the corpora's models, metrics or plots.
RESERVED = ("embeddings", "tagger", "parser", "templates", "studies")


def run(params: dict[str, Any], name: str) -> None:
    if name in RESERVED or not re.fullmatch(r"[\w-]+", name):
        raise QclassError(
            f"corpora.{name} needs another name: letters, digits, - and _, "
            f"and none of {', '.join(RESERVED)}."
        )
    overrides: dict[str, Any] = dict.fromkeys(OVERRIDES, (dict[str, Any], {}))
    checked = create_model("CorpusEntry", __base__=CorpusSettings, **overrides)
    settings = checked.parse(entry(params, "corpora", name), f"corpora.{name}")
    if settings.test:
        require_own_file(settings.test, "test")
    elif settings.test_share == 0:
        raise QclassError(f"corpora.{name}.test_share is 0, and the pipeline needs test rows.")
    corpus, findings = take_in(read(settings), settings)
    corpus.save(Path("data/prepared", name))
    described = [asdict(finding) | {"description": finding.describe()} for finding in findings]
    audit = {"notes": corpus.notes, "findings": described}
    write_json(Path("data/audit", f"{name}.json"), audit, indent=2)
