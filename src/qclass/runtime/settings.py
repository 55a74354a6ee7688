"""Checked settings: a wrong key or value stops with its name and the valid choices."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from qclass.runtime.errors import QclassError


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


# `dvc exp run -S key=5` puts a scalar where the file had a list.
type OneOrMore[T] = Annotated[list[T], BeforeValidator(as_list)]
Fraction = Annotated[float, Field(ge=0, lt=1)]
Seed = Annotated[int, Field(ge=0, lt=2**31)]


class Settings(BaseModel):
    """A section of params.yaml. Sections are flat, so that a corpus can override any key."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, allow_inf_nan=False)

    @classmethod
    def parse(cls, values: object, section: str) -> Self:
        """Check `values`, naming each fault by its full key under `section`."""
        if not isinstance(values, Mapping):
            raise QclassError(f"{section} is {values!r}; it should hold the keys {cls._keys()}.")
        try:
            return cls.model_validate(dict(values))
        except ValidationError as error:
            faults = (cls._explain(fault, section) for fault in error.errors())
            raise QclassError("\n".join(faults)) from None

    @classmethod
    def _keys(cls) -> str:
        return ", ".join(cls.model_fields)

    @classmethod
    def _explain(cls, fault: Mapping[str, Any], section: str) -> str:
        key = ".".join(str(part) for part in (section, *fault["loc"][:1]) if part != "")
        if fault["type"] == "extra_forbidden":
            return f"{key} is not a setting. The choices are: {cls._keys() or 'none'}."
        if fault["type"] == "missing":
            return f"{key} is missing."
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        return f"{key} is {fault['input']!r}: {reason}." if fault["loc"] else f"{key}: {reason}."
