"""Saved folders: a manifest, a format version, and writes that are whole or not at all."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qclass.runtime.errors import QclassError

FORMAT = 1
MANIFEST = "manifest.json"
# A file manager leaves these in any folder that it shows.
_LITTER = (".DS_Store", "Thumbs.db")


def write_text(path: Path, text: str) -> None:
    """Write the same bytes on every system, making the folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def write_json(path: Path, value: object, *, indent: int | None = None) -> None:
    write_text(path, json.dumps(value, ensure_ascii=False, indent=indent, allow_nan=False) + "\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


@contextmanager
def saving(folder: Path, description: Mapping[str, Any]) -> Iterator[Path]:
    """Yield an empty folder to fill, which then takes the place of `folder` with its manifest.

    An earlier model there is replaced only once the new one is whole. Other files never are.
    """
    folder = folder.resolve()
    refuse_other_files(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new
        checksums = {name: _checksum(new / name) for name in _files(new)}
        write_json(new / MANIFEST, {"format": FORMAT, **description, "files": checksums}, indent=2)
        try:
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            if old.exists() and not folder.exists():
                shutil.move(old, folder)


def open_saved(folder: Path) -> dict[str, Any]:
    """The manifest of a saved model, once its format and every file's checksum are found good."""
    manifest = _manifest(folder)
    if manifest["format"] > FORMAT:
        raise QclassError(
            f"{folder} is in format {manifest['format']}, and this qclass reads up to format "
            f"{FORMAT}. Upgrade qclass."
        )
    present = _files(folder)
    for name, checksum in manifest["files"].items():
        if name not in present or _checksum(folder / name) != checksum:
            fault = "was changed or cut short" if name in present else "is missing"
            raise QclassError(f"{folder} is damaged: {name} {fault}. Copy or train it again.")
    return manifest


def _manifest(folder: Path) -> dict[str, Any]:
    if not (folder / MANIFEST).is_file():
        inside = sorted(str(path.parent) for path in folder.glob(f"*/{MANIFEST}"))
        hint = f" Did you mean one of these? {', '.join(inside)}" if inside else ""
        fault = f"it has no {MANIFEST}" if folder.is_dir() else "there is no such folder"
        raise QclassError(f"{folder} is not a saved model: {fault}.{hint}")
    try:
        manifest = read_json(folder / MANIFEST)
    except ValueError as error:
        raise QclassError(f"{folder} is damaged: {MANIFEST} is not JSON ({error}).") from None
    match manifest:
        case {"format": int(version)} if version > FORMAT:
            return manifest
        case {"format": int(), "files": dict()}:
            return manifest
    raise QclassError(f"{folder} is not a saved model: qclass did not write its {MANIFEST}.")


def refuse_other_files(folder: Path) -> None:
    """Stop unless a model can be saved to `folder` with nothing lost but an earlier model."""
    folder = folder.resolve()
    nearest = next(path for path in (folder, *folder.parents) if path.exists())
    if nearest.is_file():
        raise QclassError(f"{nearest} is a file. Save the model to a new or empty folder.")
    if not os.access(folder.parent if nearest == folder else nearest, os.W_OK):
        raise QclassError(f"You may not write in {folder.parent}. Save the model elsewhere.")
    if folder == Path.cwd() or folder in Path.cwd().parents:
        raise QclassError("Saving would replace the working folder. Name a folder inside it.")
    others = set(_files(folder))
    if MANIFEST in others:
        others -= {MANIFEST, *_manifest(folder).get("files", ())}
    if others:
        raise QclassError(
            f"{folder} holds {min(others)}, which is not part of a saved model. "
            "Save the model to a new or empty folder."
        )


def _files(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name not in _LITTER)
    return sorted(path.relative_to(folder).as_posix() for path in paths)


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
