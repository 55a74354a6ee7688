"""A study's params.yaml: grids, and the cells that they stand for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from qclass.embeddings.training import EmbeddingSettings
from qclass.models.interface import catalogue
from qclass.models.interface.family import Family
from qclass.models.interface.run_settings import RunSettings
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import Settings, as_list

FAMILIES = ("classical", "ensembles", "convolutional", "recurrent")

Share = Annotated[float, Field(gt=0, le=1)]


class Subject(Settings):
    corpus: str
    model: str
    level: Literal["coarse", "fine"] = "coarse"
    size: PositiveInt = 100
    embeddings: dict[str, int] = {}


class Wording(Settings):
    """How questions become sentences."""

    text: dict[str, str | bool] = {}
    stop_words: str = "none"
    punctuation: bool = True
    label_left_in: bool = False

    def __hash__(self) -> int:
        return hash(self.model_dump_json())


class Splitting(Settings):
    folds: NonNegativeInt = 0
    train_share: Share = 1.0
    test_share: Share = 1.0

    @field_validator("folds")
    @classmethod
    def _none_or_several(cls, folds: int) -> int:
        if folds == 1:
            raise ValueError("it should be 0, for the corpus's own split, or 2 or more")
        return folds


_PARTS: tuple[type[Settings], ...] = (Subject, Wording, Splitting, RunSettings)


@dataclass(frozen=True)
class Cell:
    grid: str
    place: dict[str, str]
    subject: Subject
    wording: Wording
    splitting: Splitting
    run: RunSettings
    embedding: EmbeddingSettings
    family: Family
    settings: Any
    """The family's."""

    @classmethod
    def of(cls, grid: str, place: dict[str, str], values: Mapping[str, Any]) -> Self:
        """`values` may hold keys that only another family reads."""

        def taken(part: type[Settings]) -> Any:
            own = {key: value for key, value in values.items() if key in part.model_fields}
            return part.parse(own, f"grids.{grid}")

        families = [catalogue.family(name) for name in FAMILIES]
        parts = [*_PARTS, *(family.settings for family in families)]
        keys = sorted({key for part in parts for key in part.model_fields} - {"models"})
        if unknown := [key for key in values if key not in keys]:
            raise QclassError(
                f"grids.{grid} has {unknown[0]}, which is not a setting. "
                f"The choices are: {', '.join(keys)}."
            )
        subject, wording, splitting, run = map(taken, _PARTS)
        owners = {model: family for family in families for model in family.models}
        if not (family := owners.get(subject.model)):
            raise QclassError(
                f"grids.{grid}.model is {subject.model!r}. The choices are: {', '.join(owners)}."
            )
        settings = family.settings_of(subject.model, taken(family.settings))
        sized = subject.embeddings | {"size": subject.size}
        embedding = EmbeddingSettings.parse(sized, f"grids.{grid}.embeddings")
        return cls(grid, place, subject, wording, splitting, run, embedding, family, settings)

    @property
    def seeds(self) -> range:
        return range(self.run.seed, self.run.seed + self.run.repeats)

    @property
    def vectors(self) -> list[str]:
        """The word vectors that the model reads. Of the vectorised ones, most read none."""
        reads = getattr(self.settings, "features", "vectors") == "vectors"
        return self.settings.vectors if reads else []


class _Study(Settings):
    shared: dict[str, Any] = {}
    grids: dict[str, Any]


class _Grid(Settings):
    fixed: dict[str, Any] = {}
    axes: dict[str, Any] = {}


def cells_of(params: object) -> list[Cell]:
    """Every combination of each grid's axes, over its `fixed` settings, over the `shared` ones."""
    study = _Study.parse(params, "")
    return [cell for name in study.grids for cell in _cells(name, study)]


def _cells(name: str, study: _Study) -> Iterator[Cell]:
    grid = _Grid.parse(study.grids[name], f"grids.{name}")
    axes = [_points(name, axis, values).items() for axis, values in grid.axes.items()]
    for points in product(*axes):
        place = {axis: label for axis, (label, _) in zip(grid.axes, points, strict=True)}
        varied = {key: value for _, settings in points for key, value in settings.items()}
        yield Cell.of(name, place, study.shared | grid.fixed | varied)


def _points(grid: str, axis: str, values: object) -> dict[str, Mapping[str, Any]]:
    """An axis lists values of the setting that it is named for, or names sets of settings."""
    if not isinstance(values, Mapping):
        return {"-".join(map(str, as_list(value))): {axis: value} for value in as_list(values)}
    if odd := [label for label, settings in values.items() if not isinstance(settings, Mapping)]:
        raise QclassError(f"grids.{grid}.axes.{axis}.{odd[0]} should hold settings and values.")
    return {str(label): settings for label, settings in values.items()}
