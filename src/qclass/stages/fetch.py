"""Download a corpus's sources."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qclass.corpora.fetch import fetch, terms
from qclass.runtime.params import entry
from qclass.runtime.settings import as_list
from qclass.runtime.storage import write_json

CATALOGUE = Path("data/sources.yaml")


def run(params: dict[str, Any], corpus: str) -> None:
    fetch_all(names(entry(params, "sources", corpus)), Path("data/raw", corpus))


def names(value: object) -> list[str]:
    return [str(name) for name in as_list(value)]


def fetch_all(sources: Sequence[str], out: Path) -> None:
    """A folder for each source, and their terms in sources.json."""
    credits = {source: terms(source, CATALOGUE) for source in sources}
    for source in sources:
        fetch(source, CATALOGUE, out / source)
    write_json(out / "sources.json", credits, indent=2)
