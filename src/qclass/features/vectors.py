"""Where a model's word vectors come from."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, Field, PositiveInt

from qclass.embeddings.files import read_vectors
from qclass.embeddings.training import EmbeddingSettings, train_vectors
from qclass.embeddings.vectors import Vectors
from qclass.runtime.errors import QclassError
from qclass.runtime.settings import OneOrMore, Settings
from qclass.text.language import Language

METHODS = ("cbow", "skipgram", "glove")
BUILT_IN = ("random", *METHODS)


def _known(name: str) -> str:
    if name in BUILT_IN or name != Path(name).stem:
        return name
    raise ValueError(f"it should be {', '.join(BUILT_IN)}, or the path of a word2vec or GloVe file")


class VectorSettings(Settings):
    vectors: Annotated[OneOrMore[Annotated[str, AfterValidator(_known)]], Field(min_length=1)] = [
        "skipgram"
    ]
    vectors_from: Literal["wikipedia", "questions", "both"] = "wikipedia"
    vocabulary: PositiveInt = 30_000


@dataclass(frozen=True)
class VectorSource:
    language: Language
    settings: EmbeddingSettings
    wikipedia: Path | None = None
    """The folder that the embeddings stage wrote."""

    def get(self, wanted: VectorSettings, questions: Sequence[Sequence[str]]) -> list[Vectors]:
        """A table for each of `wanted.vectors`. `questions` must be training rows only.

        Each keeps its commonest words, and those of `questions`. `random` is a table of no words.
        """
        sentences = [list(question) for question in questions]
        used = {word for sentence in sentences for word in sentence}
        tables = []
        for name in wanted.vectors:
            table = self._table(name, wanted, sentences)
            rows = [i for i, w in enumerate(table.words) if i < wanted.vocabulary or w in used]
            tables.append(Vectors([table.words[i] for i in rows], table.matrix[rows]))
        return tables

    def _table(self, name: str, wanted: VectorSettings, sentences: list[list[str]]) -> Vectors:
        if name == "random":
            return Vectors([], np.empty((0, self.settings.size), dtype=np.float32))
        if name not in METHODS:
            # Rare words of the questions lie far down a large file.
            return read_vectors(Path(name), self.language.words, max(wanted.vocabulary, 400_000))
        start = None if wanted.vectors_from == "questions" else self._from_wikipedia(name)
        if start and wanted.vectors_from == "wikipedia":
            return start
        return train_vectors(name, sentences, self.settings, start=start)

    def _from_wikipedia(self, method: str) -> Vectors:
        path = self.wikipedia / f"{method}.safetensors" if self.wikipedia else None
        if path is None or not path.is_file():
            raise QclassError(
                f"There are no {method} vectors from Wikipedia. Set "
                f"languages.{self.language.code}.wikipedia and list {method} in "
                "embeddings.methods, or set vectors_from to questions."
            )
        return Vectors.load(path)


def word_vectors(
    source: VectorSource | None, wanted: VectorSettings, questions: Sequence[Sequence[str]]
) -> list[Vectors]:
    if source is None:
        raise QclassError("This model needs word vectors. Build it with a VectorSource.")
    return source.get(wanted, questions)


def joined(
    tables: Sequence[Vectors], questions: Sequence[Sequence[str]], rng: np.random.Generator
) -> Vectors:
    """The tables side by side, each centred and scaled to unit variance.

    The words of `questions` come first. Where a table lacks a word, its vector is random.
    """
    used = [word for question in questions for word in question]
    words = list(dict.fromkeys([*used, *(word for table in tables for word in table.words)]))
    index = {word: i for i, word in enumerate(words)}
    blocks = []
    for table in tables:
        block = rng.standard_normal((len(words), table.matrix.shape[1]), dtype=np.float32)
        if table.words:
            centred = table.matrix - table.matrix.mean(axis=0)
            # Faint beside the known words' vectors, so that it adds little noise.
            block *= 0.1
            block[[index[word] for word in table.words]] = centred / max(centred.std(), 1e-9)
        blocks.append(block)
    return Vectors(words, np.hstack(blocks))
