"""Download the treebanks of the parsing study."""

from pathlib import Path
from typing import Any

from qclass.runtime.params import entry, read_params
from qclass.stages.fetch import fetch_all, names


def run(_: dict[str, Any]) -> None:
    study = read_params(Path("studies/parsing/params.yaml"))
    fetch_all(names(entry(study, "treebanks")), Path("data/studies/parsing"))
