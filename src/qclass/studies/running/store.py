"""Finished work, found by a digest of all that it was made from, so that none is ever stale."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any, Self

from qclass.runtime.storage import read_json, write_json

_LIBRARIES = (
    *("numpy", "scipy", "scikit-learn", "torch", "gensim", "numba", "onnxruntime"),
    *("stanza", "pythainlp", "jieba", "opencc", "snowballstemmer", "simplemma"),
)


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def checksum(path: Path, pattern: str = "*") -> str:
    """Of a file's bytes, or of the names and bytes of a folder's files that match `pattern`."""
    if path.is_dir():
        files = (file for file in path.rglob(pattern) if file.is_file())
        return digest({file.relative_to(path).as_posix(): checksum(file) for file in files})
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@cache
def fingerprint(*code: str) -> str:
    """Of these files and folders of qclass, and the versions of the libraries that compute."""
    package = Path(__file__).parents[2]
    # A build's tag, such as +cpu, would set a cluster's workers apart from a laptop.
    versions = [version(name).partition("+")[0] for name in _LIBRARIES]
    return digest([checksum(package / part, "*.py") for part in code], versions)


@dataclass(frozen=True)
class Store:
    folder: Path

    @classmethod
    def of_project(cls) -> Self:
        """Experiments that run in a copy share it: DVC_ROOT names the real workspace."""
        return cls(Path(os.environ.get("DVC_ROOT", "."), "data/studies/finished"))

    def path(self, key: str) -> Path:
        return self.folder / key

    def holds(self, key: str) -> bool:
        return self.path(key).is_file()

    def read(self, key: str) -> Any:
        return read_json(self.path(key))

    def write(self, key: str, value: object) -> None:
        with self.writing(key) as path:
            write_json(path, value)

    @contextmanager
    def writing(self, key: str) -> Iterator[Path]:
        """Yield a path to write, which is found under `key` only once it is whole and on disk."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=self.folder) as scratch:
            yield (path := Path(scratch, key))
            with path.open("r+b") as file:
                os.fsync(file.fileno())
            path.replace(self.path(key))
