"""The parameters of a new project, with the user's `--set` values on top."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say

NEEDS_PROJECT = "Make a project with `qclass init DIR --data FILE`, and set it in params.yaml."
# What only the stages of a project act on.
_PIPELINE = ("repeats", "corpora", "sources", "languages", "wikipedia", "tagger", "parser")


def parse_pairs(pairs: Iterable[str]) -> dict[str, Any]:
    """`KEY=VALUE`, with each value read as in params.yaml."""
    values = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise QclassError(f"--set has {pair!r}. It should read like encoder.epochs=6.")
        try:
            values[key.strip()] = YAML(typ="safe").load(value)
        except YAMLError:
            raise QclassError(f"--set {key} has {value!r}, which is no YAML value.") from None
    return values


def override(params: dict[str, Any], values: Mapping[str, Any], sections: Iterable[str]) -> None:
    """Put `values` into `params`. `sections` are those that the model to be trained reads."""
    places, read = dict(_places(params)), {"seed", "device", *sections}
    for key, value in values.items():
        section, *inner = key.split(".")
        if section in _PIPELINE and inner[1:2] != ["text"]:
            raise QclassError(f"{key} is a setting of the pipeline. {NEEDS_PROJECT}")
        if inner == ["models"]:
            raise QclassError(f"{key} lists a project's models. Choose one here with --model.")
        if key not in places:
            usable = [known for known in places if known.partition(".")[0] in read]
            near = [k for k in usable if k.startswith(f"{section}.") or k.endswith(f".{key}")]
            raise QclassError(f"{key} is not a setting. Try one of: {', '.join(near or usable)}.")
        if section not in read:
            say(f"{key} has no effect on this model.")
        places[key][key.rpartition(".")[2]] = value


def _places(section: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    """Each dotted key, and the mapping that holds its value."""
    for name, value in section.items():
        if isinstance(value, dict):
            yield from _places(value, f"{prefix}{name}.")
        elif name != "models":
            yield f"{prefix}{name}", section
