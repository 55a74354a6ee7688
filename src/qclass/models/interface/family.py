"""A family: the models that one stage trains, found by name, and the settings that they share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import Field

from qclass.models.interface.classifier import Classifier
from qclass.models.interface.model import Reads
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import OneOrMore, Settings


class FamilySettings(Settings):
    models: OneOrMore[str] = Field(default_factory=list)


@dataclass(frozen=True)
class Family:
    name: str
    models: Mapping[str, type[Classifier[Any]]]
    settings: type[Settings]
    sections: Mapping[str, type[Settings]]
    """The sections of params.yaml whose keys make up `settings`."""
    load_reader: Callable[[Path], Reads]
    builds_on: Mapping[str, str] = field(default_factory=dict)
    """Models that can start from another of the family, once it is fitted."""
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Settings that a model fixes for itself."""

    def configure(self, params: Mapping[str, Any], corpus: str | None = None) -> Any:
        """The family's checked settings, with the language and overrides of `corpus` on top."""
        overrides = params["corpora"][corpus] if corpus else {}
        values = {key: value for key, value in overrides.items() if key == "language"}
        for name, section in self.sections.items():
            values |= section.parse(params.get(name, {}), name).model_dump()
            if name in overrides:
                own = section.parse(overrides[name], f"corpora.{corpus}.{name}")
                values |= own.model_dump(exclude_unset=True)
        # A section may hold keys that only another family reads.
        wanted = {key: value for key, value in values.items() if key in self.settings.model_fields}
        for model in values["models"]:
            self._check(model)
        return self.settings.parse(wanted, self.name)

    def settings_of(self, model: str, settings: Settings) -> Any:
        """The family's `settings`, with the presets of `model` on top."""
        return settings.model_copy(update=self.presets.get(model, {}))

    def build(self, model: str, settings: Settings, **options: Any) -> Classifier[Any]:
        """An unfitted classifier. `options` are the remaining fields of `Classifier`."""
        self._check(model)
        return self.models[model](model, settings, **options)

    def chain(self, leader: str, models: Sequence[str]) -> list[str]:
        """`leader`, then those of `models` that build on it. Empty if it builds on one of them."""
        if self.builds_on.get(leader) in models:
            return []
        return [leader, *(m for m in dict.fromkeys(models) if self.builds_on.get(m) == leader)]

    def _check(self, model: str) -> None:
        if model not in self.models:
            choices = ", ".join(self.models)
            raise QclassError(f"{self.name}.models has {model!r}. The choices are: {choices}.")
