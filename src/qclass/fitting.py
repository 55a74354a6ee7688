"""From a corpus to scored, whole models. The stages and `qclass train` both come through here."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from qclass.corpora.corpus import Corpus
from qclass.evaluation.card import model_card
from qclass.evaluation.results import Results
from qclass.models.interface.classifier import Inputs, Terms
from qclass.models.interface.family import Family
from qclass.models.interface.model import Model, Reads
from qclass.models.interface.training import Data, Run, fit_in_turn


@dataclass(frozen=True)
class Material:
    """A corpus as one kind of model reads it."""

    name: str
    language: str
    corpus: Corpus
    reader: Reads
    inputs: Inputs
    """What `reader` makes of each row."""
    terms: Terms | None = None
    """Of every source that went into it. Without them a model gets no card."""


def fit_models(
    family: Family, chain: Sequence[str], settings: Any, material: Material, **options: Any
) -> Iterator[tuple[Model, Results]]:
    """Fit a `family.chain`. `options` are the remaining fields of each classifier."""
    corpus, data = material.corpus, Data.of(material.corpus, material.inputs)
    unfitted = [family.build(m, settings, two_level=corpus.two_level, **options) for m in chain]
    for classifier in fit_in_turn(unfitted, data):
        name, card = classifier.name, ""
        results = Results(corpus, {name: [asdict(Run.of(classifier, data))]})
        if material.terms is not None:
            shown = settings.model_dump(exclude={"models"}) | {"seed": classifier.seed}
            shown |= {"epochs": len(classifier.curve_)} if classifier.curve_ else {}
            terms = {**material.terms, **classifier.terms()}
            card = model_card(name, material.name, results, shown, terms)
        facts = material.language, results.metrics[name], corpus.columns, card
        yield Model(family.name, material.reader, classifier, *facts), results
