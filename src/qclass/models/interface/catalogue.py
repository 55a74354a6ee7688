"""Finding families and saved models by name."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from qclass.models.interface.family import Family
from qclass.models.interface.model import CARD, Model
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import open_saved

FAMILIES = ("classical", "ensembles", "convolutional", "recurrent", "encoder", "student")


def family(name: str) -> Family:
    if name not in FAMILIES:
        raise QclassError(f"{name!r} is not a family. The choices are: {', '.join(FAMILIES)}.")
    return import_module(f"qclass.models.{name}").FAMILY


def family_of(model: str) -> Family:
    """Imports no more families than it must, since some take seconds."""
    choices: list[str] = []
    for owner in map(family, sorted(FAMILIES, key=lambda name: name != model)):
        if model in owner.models:
            return owner
        choices += owner.models
    raise QclassError(f"{model!r} is not a model. The choices are: {', '.join(choices)}.")


def load(folder: str | PathLike[str]) -> Model:
    """Open a saved model. It holds only data, so loading runs none of its code."""
    path = Path(folder).expanduser().resolve()
    manifest = open_saved(path)
    if "family" not in manifest:
        raise QclassError(f"{path} holds no classifier. For a parser, use `qclass parse`.")
    try:
        return _restored(path, manifest)
    except ModuleNotFoundError as error:
        raise QclassError(f"{path} needs the package {error.name}. Install it.") from None
    # Each format's library has errors of its own, with no common class.
    except Exception as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise QclassError(f"{path} is not a model as qclass saves them: {cause}") from error


def _restored(path: Path, manifest: dict[str, Any]) -> Model:
    owner = family(manifest["family"])
    settings = owner.settings.parse(manifest["settings"], "settings")
    options = {key: manifest[key] for key in ("two_level", "seed")}
    classifier = owner.build(manifest["model"], settings, **options).restore(path)
    card = (path / CARD).read_text(encoding="utf-8") if CARD in manifest["files"] else ""
    reader = owner.load_reader(path / "reader")
    facts = {key: manifest[key] for key in ("language", "scores", "columns")}
    return Model(owner.name, reader, classifier, card=card, **facts)
