"""Token sequences as rows of numbers: counts, TF-IDF, selected terms or averaged vectors."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import AfterValidator, NonNegativeInt, PositiveInt
from safetensors.numpy import load_file, save_file
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from qclass.embeddings.vectors import Vectors
from qclass.features.vectors import VectorSettings, joined
from qclass.features.views import FEATURE
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import OneOrMore
from qclass.runtime.storage import read_json, write_json

Tokens = Sequence[str]

# Chinese and Thai are written without spaces, so character n-grams run across their words.
_SPACE_IN_UNSPACED_SCRIPT = re.compile("(?<=[\u0e00-\u0e7f\u3400-\u9fff]) (?!$)")


def _span(sizes: list[int]) -> list[int]:
    if len(sizes) > 2 or sizes != sorted(sizes):
        raise ValueError("it should be one size, the smallest and the largest, or [] for none")
    return sizes


Span = Annotated[OneOrMore[PositiveInt], AfterValidator(_span)]


class VectoriserSettings(VectorSettings):
    features: Literal["tfidf", "counts", "mutual_information", "vectors"] = "tfidf"
    ngrams: Span = [1, 2]
    characters: Span = [1, 4]
    positions: NonNegativeInt = 3
    min_count: PositiveInt = 1
    keep: PositiveInt = 3000


def word_ngrams(tokens: Tokens, *, span: list[int], positions: int) -> list[str]:
    """N-grams, and each of the first `positions` tokens together with its place."""
    tokens = _running_text(tokens)
    grams = [" ".join(tokens[i : i + n]) for n in _sizes(span) for i in range(len(tokens) - n + 1)]
    return grams + [f"{i}\t{token}" for i, token in enumerate(tokens[:positions])]


def character_ngrams(tokens: Tokens, *, span: list[int]) -> list[str]:
    text = _SPACE_IN_UNSPACED_SCRIPT.sub("", f" {' '.join(_running_text(tokens))} ")
    return [text[i : i + n] for n in _sizes(span) for i in range(len(text) - n + 1)]


def whole_features(tokens: Tokens) -> list[str]:
    return [token for token in tokens if FEATURE in token]


def mutual_information(counts: Any, targets: NDArray[np.int64]) -> NDArray[np.float64]:
    """Between the class and each column's being present, in nats.

    scikit-learn's takes a millisecond a column, and there are a hundred thousand columns.
    """
    members = sparse.csr_array((np.ones(len(targets)), (targets, np.arange(len(targets)))))
    sizes = members.sum(axis=1)[:, None]
    present = (members @ (counts > 0)).toarray()  # (classes, columns)
    total = np.zeros(counts.shape[1])
    for joint in (present, sizes - present):
        independent = sizes * joint.sum(axis=0) / len(targets)
        ratio = np.divide(joint, independent, out=np.ones_like(joint), where=joint > 0)
        total += (joint * np.log(ratio)).sum(axis=0) / len(targets)
    return total


@dataclass(frozen=True)
class Vectoriser:
    settings: VectoriserSettings
    terms: dict[str, list[str]]
    """The columns of each kind of term, in order."""
    weights: dict[str, NDArray[np.float32]]
    """For each kind, every term's IDF or vector where the features use one."""

    @classmethod
    def fit(
        cls,
        settings: VectoriserSettings,
        inputs: Sequence[Tokens],
        targets: NDArray[np.int64],
        vectors: Callable[[], list[Vectors]],
    ) -> tuple[Self, Any]:
        """The vectoriser, and what its `transform` makes of `inputs`."""
        if settings.features == "vectors":
            table = joined(vectors(), inputs, np.random.default_rng(0))
            fitted = cls(settings, {"words": table.words}, {"words": table.matrix})
            return fitted, fitted.transform(inputs)
        terms, weights, blocks = {}, {}, {}
        for kind, analyser in _analysers(settings).items():
            counter = CountVectorizer(analyzer=analyser, min_df=settings.min_count)
            try:
                counts = counter.fit_transform(inputs)
            except ValueError:  # It found no terms of this kind.
                continue
            names = counter.get_feature_names_out()
            if settings.features == "mutual_information":
                ranks = np.argsort(-mutual_information(counts, targets), kind="stable")
                kept = np.sort(ranks[: settings.keep])
                names, counts = names[kept], counts[:, kept]
            elif settings.features == "tfidf":
                idf = 1 + np.log((1 + len(inputs)) / (1 + counts.getnnz(axis=0)))
                weights[kind] = idf.astype(np.float32)
            terms[kind], blocks[kind] = names.tolist(), counts.astype(np.float32).sorted_indices()
        if not terms:
            raise QclassError("The questions give no n-grams. Check ngrams and min_count.")
        fitted = cls(settings, terms, weights)
        return fitted, fitted._weighted(blocks)

    @cached_property
    def _counters(self) -> dict[str, CountVectorizer]:
        analysers = _analysers(self.settings)
        return {
            kind: CountVectorizer(analyzer=analysers[kind], vocabulary=terms, dtype=np.float32)
            for kind, terms in self.terms.items()
        }

    def transform(self, inputs: Sequence[Tokens]) -> Any:
        """(inputs, features), sparse. Except as counts, each kind of term has length 1."""
        return self._weighted({kind: c.transform(inputs) for kind, c in self._counters.items()})

    def _weighted(self, counts: dict[str, Any]) -> Any:
        blocks = []
        for kind, block in counts.items():
            if self.settings.features == "vectors":
                block = sparse.csr_matrix(normalize(block @ self.weights[kind]))
            elif self.settings.features == "tfidf":
                block.data = (1 + np.log(block.data)) * self.weights[kind][block.indices]
                block = normalize(block)
            blocks.append(block)
        return sparse.hstack(blocks, format="csr")

    def save(self, folder: Path) -> None:
        write_json(folder / "terms.json", self.terms)
        save_file(self.weights, folder / "terms.safetensors")

    @classmethod
    def load(cls, folder: Path, settings: VectoriserSettings) -> Self:
        weights = load_file(folder / "terms.safetensors")
        return cls(settings, read_json(folder / "terms.json"), weights)


def _analysers(settings: VectoriserSettings) -> dict[str, Callable[[Tokens], list[str]]]:
    if settings.features == "vectors":
        return {"words": list}
    return {
        "words": partial(word_ngrams, span=settings.ngrams, positions=settings.positions),
        "characters": partial(character_ngrams, span=settings.characters),
        "features": whole_features,
    }


def _running_text(tokens: Tokens) -> Tokens:
    return [token for token in tokens if FEATURE not in token]


def _sizes(span: list[int]) -> range:
    return range(span[0], span[-1] + 1) if span else range(0)
