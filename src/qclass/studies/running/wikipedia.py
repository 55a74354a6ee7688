"""The Wikipedia vectors that a study's cells ask for: any method, size and options of the text."""

import shutil
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from qclass.embeddings.training import EmbeddingSettings, train_vectors
from qclass.features.vectors import METHODS
from qclass.runtime.workers import side_by_side
from qclass.studies.running.grids import Cell
from qclass.studies.running.store import Store, checksum, digest, fingerprint
from qclass.text.language import Language


@dataclass(frozen=True)
class Table:
    path: Path
    language: Language = field(compare=False)
    settings: EmbeddingSettings = field(compare=False)

    @property
    def tokens(self) -> Path:
        """The text to train on, which a language's tables with the same options share."""
        return self.path.parents[1] / "tokens.txt"


def tables_folder(vectors: Path, language: Language, settings: EmbeddingSettings) -> Path:
    options = (str(value).lower() for value in language.settings.model_dump().values())
    name = f"{settings.size}-{digest(settings.model_dump())[:8]}"
    return vectors / "-".join([language.code, *options]) / name


def tables_of(cell: Cell, language: Language, vectors: Path) -> list[Table]:
    if cell.settings.vectors_from == "questions":
        return []
    folder = tables_folder(vectors, language, cell.embedding)
    files = (folder / f"{name}.safetensors" for name in cell.vectors if name in METHODS)
    return [Table(file, language, cell.embedding) for file in files]


def train_tables(tables: Collection[Table], store: Store) -> None:
    """Write each to its path, and train only those that `store` lacks, the slowest first."""
    code = fingerprint("embeddings", "runtime/compiled.py", "studies/running/wikipedia.py")
    keys = {
        t: digest(code, checksum(t.tokens), t.path.stem, t.settings.model_dump()) for t in tables
    }
    by_cost = sorted(tables, key=lambda t: (t.tokens.stat().st_size * t.settings.size, t.path))
    missing = {keys[t]: t for t in reversed(by_cost) if not store.holds(keys[t])}
    jobs = [
        partial(_train, t.path.stem, t.tokens, t.settings, store, k) for k, t in missing.items()
    ]
    list(side_by_side(jobs))
    for table, key in keys.items():
        table.path.parent.mkdir(exist_ok=True)
        shutil.copyfile(store.path(key), table.path)


def _train(method: str, tokens: Path, settings: EmbeddingSettings, store: Store, key: str) -> None:
    vectors = train_vectors(method, tokens, settings)
    with store.writing(key) as path:
        vectors.save(path)
