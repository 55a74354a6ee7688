"""A project's dvc.yaml and params.yaml, derived from the ones that qclass itself runs."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from qclass.runtime.params import read_params

FINGERPRINT = "data/qclass.json"


def template_folder() -> Path:
    """The pipeline's files: inside an installed wheel, or at the root of a checkout."""
    packaged = Path(__file__).with_name("pipeline")
    return packaged if packaged.is_dir() else Path(__file__).parents[3]


def write_pipeline(out: Path) -> None:
    """A project has no src/, so its stages depend on a fingerprint of the installed package."""
    yaml = _yaml()
    yaml.indent(sequence=4, offset=2)
    pipeline = yaml.load(template_folder() / "dvc.yaml")
    for stage in pipeline["stages"].values():
        deps = stage.get("do", stage)["deps"]
        deps[:] = [*(dep for dep in deps if not dep.startswith("src/")), FINGERPRINT]
    fingerprint = {
        "cmd": "python stage.py fingerprint",
        "always_changed": True,
        "outs": [FINGERPRINT],
    }
    pipeline["stages"].insert(len(pipeline["stages"]), "fingerprint", fingerprint)
    yaml.dump(pipeline, out)


def write_params(out: Path, corpus: str, entry: dict[str, Any], unlabelled: str | None) -> None:
    yaml = _yaml()
    params = _with_one_corpus(yaml.load(template_folder() / "params.yaml"), corpus, entry)
    params["languages"][entry["language"]]["unlabelled"] = unlabelled or "none"
    yaml.dump(params, out)


def project_params(corpus: str, entry: dict[str, Any]) -> dict[str, Any]:
    """What `write_params` writes, as plain values."""
    return _with_one_corpus(read_params(template_folder() / "params.yaml"), corpus, entry)


def _with_one_corpus(params: Any, corpus: str, entry: dict[str, Any]) -> Any:
    """One corpus, the four models most worth having, and no outside data."""
    code, languages = entry["language"], params["languages"]
    text = languages[code]["text"] if code in languages else {}
    # The first language carries the comments that explain the keys.
    language = next(iter(languages.values()))
    language.update(dict.fromkeys(language, "none"), text=text)
    params["languages"] = {code: language}
    params["corpora"] = {corpus: entry}
    params["sources"] = {}
    params["classical"]["models"] = ["svm"]
    params["ensembles"]["models"] = []
    params["convolutional"]["models"] = ["cnn"]
    params["recurrent"]["models"] = []
    for section in ("classical", "ensembles", "model"):
        params[section]["vectors_from"] = "questions"
    return params


def _yaml() -> Any:
    yaml = YAML()
    yaml.preserve_quotes = True
    yaml.width = 4096
    return yaml
