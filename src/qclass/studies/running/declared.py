"""A study's dvc.yaml cannot follow its grids, so a stage checks that it declares what they read."""

from collections.abc import Iterable
from pathlib import Path

from qclass.features.vectors import BUILT_IN
from qclass.runtime.errors import QclassError
from qclass.runtime.params import entry, read_params
from qclass.studies.running.grids import Cell


def corpus_files(cells: Iterable[Cell]) -> set[Path]:
    corpora = {cell.subject.corpus for cell in cells}
    return {Path("data", kind, corpus) for kind in ("prepared", "features") for corpus in corpora}


def named_files(cells: Iterable[Cell]) -> set[Path]:
    """Stop lists and vector files."""
    names = {name for cell in cells for name in (cell.wording.stop_words, *cell.vectors)}
    return {Path(name) for name in names - {"none", *BUILT_IN}}


def require_declared(study: Path, stage: str, files: Iterable[Path]) -> None:
    pipeline = study / "dvc.yaml"
    deps = entry(read_params(pipeline), "stages", stage, "deps")
    missing = [f for f in files if ".." in f.parts or not any(map(f.is_relative_to, deps))]
    if missing:
        raise QclassError(
            f"The grids read {', '.join(sorted(file.as_posix() for file in missing))}. Add that to "
            f"the deps of {stage} in {pipeline.as_posix()}, so that DVC makes it and notices edits."
        )
