import json
import shutil

import pytest

from qclass.project.creation import COPIED
from qclass.runtime.params import read_params

SCORE_SAVED_MODELS = """
import json, sys, qclass
from pathlib import Path
corpus, scores = sys.argv[1], {}
rows = map(json.loads, Path(f"data/prepared/{corpus}/questions.jsonl").read_bytes().splitlines())
texts, labels = zip(*[(row["text"], row["label"]) for row in rows if row["split"] == "test"])
for classes in Path("models", corpus).rglob("classes.json"):
    pairs = list(zip(qclass.load(classes.parent).predict(texts), labels))
    scores[classes.parent.name] = [
        round(sum(a.split(":")[0] == b.split(":")[0] for a, b in pairs) / len(pairs), 4),
        round(sum(a == b for a, b in pairs) / len(pairs), 4),
    ]
print(json.dumps(scores))
"""


@pytest.fixture(scope="session")
def checkout(root, run):
    """Copies this repository's pipeline and code, with `change` applied to its parameters."""

    def checkout(folder, change):
        shutil.copytree(root / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
        for source in (p for name in (*COPIED, "dvc.yaml", ".gitignore") for p in root.glob(name)):
            (folder / source.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / source.relative_to(root))
        params = read_params(root / "params.yaml")
        change(params)
        (folder / "params.yaml").write_text(json.dumps(params, indent=1))
        run("git", "init", cwd=folder)
        run("git", "config", "user.name", "test", cwd=folder)
        run("git", "config", "user.email", "test@localhost", cwd=folder)

    return checkout


@pytest.fixture(scope="session")
def saved_and_reported(run):
    """Each saved model's scores on raw test questions in a new process, and those in metrics/."""

    def saved_and_reported(folder, corpus):
        saved = json.loads(run("python", "-c", SCORE_SAVED_MODELS, corpus, cwd=folder).stdout)
        metrics = json.loads((folder / f"metrics/{corpus}.json").read_text())
        return saved, {
            model: [scores["accuracy"], scores.get("fine_accuracy", scores["accuracy"])]
            for model, scores in metrics.items()
        }

    return saved_and_reported
