"""Distil the encoder into a tiny network."""

from pathlib import Path
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.models.interface.catalogue import load
from qclass.models.student import FAMILY
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import MANIFEST, read_json
from qclass.stages.shipped import leave_out, train_shipped


def run(params: dict[str, Any], corpus: str) -> None:
    settings, encoder = FAMILY.configure(params, corpus), Path("models", corpus, "encoder")
    if not settings.models:
        return leave_out("student", corpus)
    if not (encoder / MANIFEST).is_file():
        raise QclassError("The student learns from the encoder. Turn both on, or both off.")
    rows = Corpus.load(Path("data/prepared", corpus)).rows
    unlabelled = read_json(Path("data/unlabelled", f"{corpus}.json"))
    return train_shipped(
        FAMILY,
        settings,
        params,
        corpus,
        unlabelled["terms"],
        teacher=load(encoder).classifier,
        unlabelled=unlabelled["texts"],
        withheld=[row.text for row in rows if row.split == "test"],
    )
