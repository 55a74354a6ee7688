import json
import os
import subprocess

import pytest

from qclass.corpora.corpus import Corpus, Row
from qclass.evaluation.results import Results
from qclass.reporting.record import write_record

LABELS = ("A:x", "A:y", "B:x", "C:x")
ROWS = [Row(f"{s} question {i}", LABELS[i % 4], s) for s in ("valid", "test") for i in range(200)]


class Project:
    """A git repository with results, in which a model is given by how many rows it gets wrong."""

    rows = ROWS

    def __init__(self, root):
        self.root = root

    def git(self, *arguments):
        command = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost", *arguments]
        return subprocess.check_output(command, cwd=self.root, encoding="utf-8").strip()

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content)
        (self.root / path).write_text(text, encoding="utf-8")

    def evaluate(self, corpora, rows=ROWS, two_level=True, **params):
        def answers(split, errors):
            wrong = {f"{split} question {i}" for i in range(errors)}
            return [
                ("B:x" if row.label == "C:x" else "C:x") if row.text in wrong else row.label
                for row in rows
                if row.split == split
            ]

        self.write("params.yaml", {"corpora": {name: {} for name in corpora}, **params})
        for name, models in corpora.items():
            runs = {m: [{s: answers(s, n) for s in ("valid", "test")}] for m, n in models.items()}
            results = Results(Corpus(rows, two_level, {}), runs)
            write_record(self.root / f"predictions/{name}.json", results)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", "Change")
        return self.git("rev-parse", "HEAD")


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Its DVC project lies in a subfolder of the repository."""
    root = tmp_path / "repository/my project"
    (root / ".dvc").mkdir(parents=True)
    monkeypatch.chdir(root)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    project = Project(root)
    project.git("init", "--quiet", "--initial-branch", "main", "..")
    project.write(".dvc/config", "[core]\nanalytics = false\ncheck_update = false\n")
    project.write(".dvc/.gitignore", "/tmp\n/cache\n")
    return project
