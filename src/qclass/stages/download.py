"""Download a source that only a study needs."""

from pathlib import Path
from typing import Any

from qclass.stages.fetch import fetch_all


def run(_: dict[str, Any], paper: str, source: str) -> None:
    fetch_all([source], Path("data/studies", paper, "sources"))
