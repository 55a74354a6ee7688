"""Train the Wikipedia vectors that a study's grids ask for."""

import shutil
from pathlib import Path
from typing import Any

from qclass.runtime.errors import QclassError
from qclass.runtime.params import read_params
from qclass.runtime.storage import write_json
from qclass.stages.languages import language_settings
from qclass.stages.wikipedia import tokenise
from qclass.studies.running.declared import corpus_files, require_declared
from qclass.studies.running.grids import cells_of
from qclass.studies.running.questions import Questions
from qclass.studies.running.store import Store
from qclass.studies.running.wikipedia import tables_of, train_tables
from qclass.text.language import Language
from qclass.text.languages import open_language


def run(params: dict[str, Any], paper: str) -> None:
    study, out = Path("studies", paper), Path("data/studies", paper, "vectors")
    cells, store = cells_of(read_params(study / "params.yaml")), Store.of_project()
    require_declared(study, "vectors", corpus_files(cells))
    corpora = {name: Questions(name, store) for name in {cell.subject.corpus for cell in cells}}
    tables = {
        table
        for cell in cells
        for table in tables_of(cell, corpora[cell.subject.corpus].language(cell.wording), out)
    }
    require_declared(study, "vectors", {Path("data/wikipedia", t.language.code) for t in tables})
    texts = {table.tokens: table.language for table in tables}
    for tokens, language in texts.items():
        _write_tokens(params, language, tokens.parent)
    train_tables(tables, store)
    for tokens in texts:
        tokens.unlink()
    write_json(out / "tables.json", sorted(table.path.as_posix() for table in tables))


def _write_tokens(params: dict[str, Any], language: Language, folder: Path) -> None:
    code, root = language.code, language_settings(params, language.code)
    if root.wikipedia == "none":
        raise QclassError(f"The study needs word vectors. Set languages.{code}.wikipedia.")
    if language.settings == open_language(code, root.text).settings:
        shutil.copytree(Path("data/wikipedia", code), folder, dirs_exist_ok=True)
    else:
        tokenise(params, code, language.settings.model_dump(), folder)
