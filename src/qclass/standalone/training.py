"""One model, as a new project on the same rows would train it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from qclass.corpora.corpus import OWN_TERMS, Corpus
from qclass.corpora.unlabelled import without_held_out
from qclass.evaluation.results import Results
from qclass.fitting import Material, fit_models
from qclass.models.interface import catalogue
from qclass.models.interface.family import Family
from qclass.models.interface.model import Model, Reads
from qclass.models.interface.run_settings import run_settings
from qclass.models.transformer.reader import RawText
from qclass.project.template import project_params
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say
from qclass.runtime.workers import side_by_side
from qclass.standalone.overrides import NEEDS_PROJECT, override

CORPUS = "questions"


@dataclass(frozen=True)
class Recipe:
    """A model and its checked settings, so that a mistake shows before the audit."""

    family: Family
    model: str
    language: str
    settings: Any
    reader: Reads
    options: dict[str, Any]
    teacher: Recipe | None = None

    @classmethod
    def of(cls, model: str, language: str, values: Mapping[str, Any]) -> Self:
        family = catalogue.family_of(model)
        params = project_params(CORPUS, {"language": language})
        also = {"encoder": [], "student": ["encoder"]}.get(model, ["embeddings", "languages"])
        override(params, values, [*family.sections, *also])
        return cls._configured(family, model, language, params)

    @classmethod
    def _configured(cls, family: Family, model: str, language: str, params: dict[str, Any]) -> Self:
        settings = family.settings_of(model, family.configure(params, CORPUS))
        options = run_settings(params).model_dump(include={"seed", "device"})
        reader: Reads = RawText()
        teacher = None
        if model == "student":
            teacher = cls._configured(catalogue.family("encoder"), "encoder", language, params)
        elif model != "encoder":
            reader, options["vectors"] = _token_path(model, settings, language, params)
        return cls(family, model, language, settings, reader, options, teacher)

    def train(self, corpus: Corpus, unlabelled: Sequence[str] = ()) -> tuple[Model, Results]:
        options = dict(self.options)
        if self.teacher:
            options |= {
                "teacher": self.teacher.train(corpus)[0].classifier,
                "unlabelled": without_held_out(unlabelled, corpus, self.language),
                "withheld": [row.text for row in corpus.rows if row.split == "test"],
            }
        elif len(unlabelled):
            raise QclassError("Only the student learns from unlabelled questions. Choose it.")
        say(f"Training {self.model}")
        inputs = self.reader.read([row.text for row in corpus.rows])
        material = Material(CORPUS, self.language, corpus, self.reader, inputs, {CORPUS: OWN_TERMS})
        fits = fit_models(self.family, [self.model], self.settings, material, **options)
        # A family's stage gives each fit one thread, and the same count gives the same result.
        return next(fits if isinstance(self.reader, RawText) else side_by_side([fits.__next__]))


def _token_path(model: str, settings: Any, code: str, params: dict[str, Any]) -> tuple[Reads, Any]:
    """The reader and the source of word vectors, for a model that does not read raw text."""
    from qclass.embeddings.training import EmbeddingSettings
    from qclass.features.reader import Reader
    from qclass.features.vectors import VectorSource

    reader = Reader(code, params["languages"][code]["text"])
    if reader.lack(settings):
        raise QclassError(f"{model} on {settings.input} needs a tagger. {NEEDS_PROJECT}")
    if settings.vectors_from != "questions":
        raise QclassError(f"Vectors from Wikipedia need the pipeline. {NEEDS_PROJECT}")
    embeddings = EmbeddingSettings.parse(params["embeddings"], "embeddings")
    return reader.reading(settings), VectorSource(reader.language, embeddings)
