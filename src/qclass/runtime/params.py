"""Reading params.yaml."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from qclass.runtime.errors import QclassError

OWN_FILES = Path("data/own")


def read_params(path: Path = Path("params.yaml")) -> dict[str, Any]:
    """The file as DVC reads and writes it, in YAML 1.2: `1e-05` is a number and `no` is text."""
    try:
        return YAML(typ="safe").load(path)
    except YAMLError as error:
        raise QclassError(f"{path} is not valid YAML: {error}") from None


def entry(params: Mapping[str, Any], *keys: str) -> Any:
    """The value under `keys`, or an error that lists what is there instead."""
    value: Any = params
    for depth, key in enumerate(keys):
        if not isinstance(value, Mapping) or key not in value:
            found = ", ".join(value) if isinstance(value, Mapping) else repr(value)
            raise QclassError(f"params.yaml has no {'.'.join(keys[: depth + 1])}. It has: {found}.")
        value = value[key]
    return value


def is_own_file(value: str, kind: str) -> bool:
    """Whether `value` is a path in data/own/<kind>, where DVC notices edits to a user's files."""
    path = Path(value)
    return OWN_FILES / kind in path.parents and ".." not in path.parts


def require_own_file(value: str, kind: str) -> None:
    if not is_own_file(value, kind):
        raise QclassError(
            f"params.yaml names {value}. Move it into {(OWN_FILES / kind).as_posix()}/, "
            "where DVC notices edits to it."
        )
