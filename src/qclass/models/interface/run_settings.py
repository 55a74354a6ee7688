"""The settings that every stage which trains classifiers reads."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import PositiveInt

from qclass.runtime.params import entry
from qclass.runtime.settings import Seed, Settings


class RunSettings(Settings):
    seed: Seed = 0
    repeats: PositiveInt = 1
    device: Literal["auto", "cpu", "cuda"] = "auto"


def run_settings(params: Mapping[str, Any]) -> RunSettings:
    return RunSettings.parse({key: entry(params, key) for key in RunSettings.model_fields}, "")


def turned_off(params: Mapping[str, Any], family: str, corpus: str) -> bool:
    override = entry(params, "corpora", corpus).get(family, {})
    return override.get("models", entry(params, family, "models")) == []
