"""The settings that every stage which trains classifiers reads."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import PositiveInt

from qclass.models.interface.family import FamilySettings
from qclass.runtime.params import entry
from qclass.runtime.settings import Seed, Settings


class RunSettings(Settings):
    seed: Seed = 0
    repeats: PositiveInt = 1
    device: Literal["auto", "cpu", "cuda"] = "auto"


def run_settings(params: Mapping[str, Any]) -> RunSettings:
    return RunSettings.parse({key: entry(params, key) for key in RunSettings.model_fields}, "")


def listed_models(params: Mapping[str, Any], family: str, corpus: str) -> list[str]:
    """The names that are turned on, found without importing the family."""
    override = entry(params, "corpora", corpus).get(family, {})
    models = override.get("models", entry(params, family, "models"))
    section = f"corpora.{corpus}.{family}" if "models" in override else family
    return FamilySettings.parse({"models": models}, section).models
