"""`qclass init`: a git and DVC project that is ready for `dvc repro` and `dvc exp run`."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from qclass.corpora.intake import take_in
from qclass.corpora.preparation import CorpusSettings, read
from qclass.corpora.tables.questions import questions
from qclass.project.template import template_folder, write_params, write_pipeline
from qclass.runtime.errors import QclassError
from qclass.runtime.params import OWN_FILES
from qclass.runtime.storage import write_text

SAMPLE = Path(__file__).with_name("sample.csv")
COPIED = (
    *("stage.py", ".dvc/config", ".dvc/.gitignore", ".dvcignore", ".gitattributes"),
    *("data/sources.yaml", "data/own/*/README.md", "plots/templates/*.json"),
)
IGNORED = "__pycache__/\n.venv/\n/dvc_plots/\n/models/\n/data/*\n!/data/sources.yaml\n!/data/own/\n"


def create_project(folder: Path, data: CorpusSettings, unlabelled: Path | None = None) -> str:
    """Make the project, whole or not at all, and return where in it the questions are."""
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise QclassError(f"{folder} already holds something. Name a new or empty folder.")
    if not shutil.which("git"):
        raise QclassError("A project needs git, which was not found. Install it.")
    # A leak can be mended in the project's copy, and its pipeline stops until then.
    take_in(read(data), data.model_copy(update={"allow_leak": True}))
    if unlabelled:
        questions(unlabelled, data.language, data.text_column, data.encoding)
    corpus = "sample" if Path(data.path) == SAMPLE else "questions"
    folder.resolve().parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".qclass-", dir=folder.resolve().parent) as scratch:
        new = Path(scratch)
        _copy_template(new)
        entry: dict[str, Any] = {"language": data.language}
        for key, value in data.model_dump(exclude_defaults=True).items():
            # DVC would take `${` for a template, and spaces in a column's name do not matter.
            entry[key] = value.replace("${", "$ {") if isinstance(value, str) else value
        entry |= {"path": _copy(Path(data.path), new, corpus), "allow_leak": data.allow_leak}
        if data.test:
            entry["test"] = _copy(Path(data.test), new, f"test/{corpus}")
        if corpus == "sample":
            _copy(SAMPLE.with_suffix(".md"), new, corpus)
        raw = _copy(unlabelled, new, f"unlabelled/{corpus}") if unlabelled else None
        write_pipeline(new / "dvc.yaml")
        write_params(new / "params.yaml", corpus, entry, raw)
        _commit(new)
        folder.mkdir(exist_ok=True)
        for made in list(new.iterdir()):
            shutil.move(made, folder)
    return entry["path"]


def _copy(source: Path, project: Path, name: str) -> str:
    """Under a name of our own: DVC and the shell would read some as templates or options."""
    path = f"{OWN_FILES.as_posix()}/{name}{re.sub('[^.a-z]', '', source.suffix.lower())}"
    shutil.copyfile(source, project / path)
    return path


def _copy_template(folder: Path) -> None:
    template = template_folder()
    for source in (path for pattern in COPIED for path in template.glob(pattern)):
        target = folder / source.relative_to(template)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    write_text(folder / ".gitignore", IGNORED)


def _commit(folder: Path) -> None:
    """Experiments need a first commit, and an author to make their own."""

    def git(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)

    def must(*arguments: str) -> None:
        if (done := git(*arguments)).returncode:
            raise QclassError(f"git {arguments[0]} failed: {done.stderr.strip()}")

    must("init")
    for key, value in (("user.name", "qclass"), ("user.email", "qclass@localhost")):
        if git("config", key).returncode:
            must("config", key, value)
    must("add", "--all", "--force")
    must("commit", "--message", "Start a qclass project")
