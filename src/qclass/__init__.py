"""Build and compare question classifiers. `qclass.api` lists what this package offers."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qclass.api import *  # noqa: F403
else:
    # Every command and stage passes through this file, so the API loads only once it is used.
    def __getattr__(name: str) -> object:
        if name in ("load", "train", "Model", "QclassError"):
            return getattr(import_module("qclass.api"), name)
        raise AttributeError(f"module 'qclass' has no attribute {name!r}")
