"""The files of a source in data/sources.yaml, from their pinned URLs or a local mirror."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress

RETRIES = 2
TIMEOUT_SECONDS = 30.0
MIRROR = "QCLASS_MIRROR"


@dataclass(frozen=True)
class PinnedFile:
    name: str
    sha256: str
    urls: list[str]


def fetch(source: str, catalogue: Path, out: Path) -> None:
    """Put the source's files in `out`. A file appears there only once its checksum is found good.

    With QCLASS_MIRROR=DIR they come from DIR/<source>/<file>, and the network is not used.
    """
    mirror = os.environ.get(MIRROR)
    for file in progress(pinned_files(source, catalogue), f"Fetching {source}", unit="file"):
        causes = []
        for origin in [str(Path(mirror, source, file.name))] if mirror else file.urls:
            cause = _retrieve(file, origin, out, local=bool(mirror))
            if cause is None:
                break
            causes.append(f"  {origin}: {cause}\n")
        else:
            remedy = (
                f"Put the right file there, or unset {MIRROR} to download it."
                if mirror
                else f"Check the connection and run again, add a URL to {catalogue}, or set "
                f"{MIRROR} to a folder that holds {source}/{file.name}."
            )
            raise QclassError(
                f"Could not fetch {file.name} of {source}:\n{''.join(causes)}{remedy}"
            )


def terms(source: str, catalogue: Path) -> dict[str, str]:
    """The source's `credit` and `licence`."""
    entry = _entry(source, catalogue)
    return {"credit": entry["credit"], "licence": entry["licence"]}


def pinned_files(source: str, catalogue: Path) -> list[PinnedFile]:
    entry = _entry(source, catalogue)
    files = []
    for name, pin in entry["files"].items():
        match pin if isinstance(pin, dict) else {"sha256": pin, "urls": entry.get("urls")}:
            case {"sha256": str(sha256), "urls": [_, *_] as urls}:
                files.append(PinnedFile(name, sha256, [u.replace("{file}", name) for u in urls]))
            case _:
                raise QclassError(
                    f"{catalogue}: {source}/{name} needs a sha256 and a list of urls."
                )
    return files


def read_catalogue(catalogue: Path) -> dict[str, Any]:
    try:
        return yaml.load(catalogue.read_bytes(), yaml.CSafeLoader) or {}
    except yaml.YAMLError as error:
        raise QclassError(f"{catalogue} is not valid YAML: {error}") from None


def _entry(source: str, catalogue: Path) -> dict[str, Any]:
    sources = read_catalogue(catalogue)
    if source not in sources:
        raise QclassError(
            f"{catalogue} has no source {source!r}. The choices are: {', '.join(sources)}."
        )
    match entry := sources[source]:
        case {"credit": str(), "licence": str(), "files": dict()}:
            return entry
    raise QclassError(f"{catalogue}: {source} needs the keys credit, licence and files.")


def _retrieve(file: PinnedFile, origin: str, out: Path, *, local: bool) -> str | None:
    """Try one origin, and return why it failed. Faults of the disk written to are raised."""
    import pooch
    import requests

    if local and not Path(origin).is_file():
        return "there is no such file"
    pooch.get_logger().setLevel("WARNING")
    store = pooch.Pooch(
        out,
        base_url="",
        registry={file.name: f"sha256:{file.sha256}"},
        urls={file.name: origin},
        retry_if_failed=0 if local else RETRIES,
    )
    try:
        with progress(None, file.name, total=1, unit="B", unit_scale=True) as bar:
            download = pooch.HTTPDownloader(bar, chunk_size=2**16, timeout=TIMEOUT_SECONDS)
            store.fetch(file.name, downloader=_copy if local else download)
    except requests.RequestException as error:
        return str(error)
    except ValueError:
        return f"wrong bytes: their SHA-256 is not {file.sha256}"
    return None


def _copy(origin: str, destination: str, _store: object) -> None:
    # Not copy2: a read-only mirror must give the same writable files as a download.
    shutil.copyfile(origin, destination)
