"""A trained dependency parser, which predicts with NumPy and numba."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np
from safetensors import SafetensorError
from safetensors import numpy as safetensors

from qclass.runtime.errors import QclassError
from qclass.runtime.storage import open_saved, read_json, saving, write_json
from qclass.syntax.dependency.linear import LinearScorer
from qclass.syntax.dependency.network import NetworkScorer, weight_shapes
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.transitions import Configurations, Floats, Ints, action_count
from qclass.syntax.dependency.trees import ROOT, Tree
from qclass.syntax.dependency.vocabulary import Vocabulary
from qclass.text.sentence import Sentence

TAGGER = "tagger"
SCORES = "scores.json"
_DESCRIPTION = "parser.json"
_WEIGHTS = "weights.safetensors"
_BATCH_WORDS = 4096


@dataclass(frozen=True, eq=False)
class Parser:
    language: str
    settings: ParserSettings
    vocabulary: Vocabulary
    weights: Mapping[str, Floats]

    def parse(self, sentences: Sequence[Sentence]) -> list[Tree]:
        """A projective tree with one root for each sentence, from its tokens and any tags."""
        trees = [Tree([], []) for _ in sentences]
        for rows in _batches([len(sentence.tokens) for sentence in sentences]):
            for row, tree in zip(rows, self._parse([sentences[r] for r in rows]), strict=True):
                trees[row] = tree
        return trees

    def scorer(self, sentences: Sequence[Sentence]) -> Callable[[Ints, Ints], Floats]:
        """From one step's features and unfinished sentences to scores. The longest comes first."""
        ids = self.vocabulary.numbered(sentences)
        if self.settings.classifier == "linear":
            return LinearScorer(self.weights, ids, action_count(len(self.vocabulary.relations)))
        return NetworkScorer(self.weights, self.settings, ids, _lengths(sentences))

    def _parse(self, sentences: Sequence[Sentence]) -> list[Tree]:
        lengths, score = _lengths(sentences), self.scorer(sentences)
        state = Configurations(self.settings.system, lengths)
        while len(state.unfinished):
            state.advance(score(state.features(), state.unfinished))
        ends = np.cumsum(lengths)
        heads = np.where(state.heads < 0, 0, state.heads + 1 - np.repeat(ends - lengths, lengths))
        # The root's relation is -1.
        relations = np.array([*self.vocabulary.relations, ROOT], object)[state.relations]
        return [
            Tree(heads[start:end].tolist(), relations[start:end].tolist())
            for start, end in zip((ends - lengths).tolist(), ends.tolist(), strict=True)
        ]

    def save(self, folder: Path, *, tagger: Path | None = None, scores: object = None) -> None:
        """With a copy of a tagger's folder, `qclass parse` can read plain text."""
        description = {
            "language": self.language,
            "settings": self.settings.model_dump(),
            "vocabulary": asdict(self.vocabulary),
        }
        with saving(folder, {"kind": "parser"}) as new:
            write_json(new / _DESCRIPTION, description)
            (new / _WEIGHTS).write_bytes(safetensors.save(dict(self.weights)))
            if tagger is not None:
                shutil.copytree(tagger, new / TAGGER)
            if scores is not None:
                write_json(new / SCORES, scores, indent=2)

    @classmethod
    def load(cls, folder: Path) -> Self:
        if _DESCRIPTION not in open_saved(folder)["files"]:
            raise QclassError(
                f"{folder} holds no dependency parser. Name a folder like models/parser/en, "
                "for a language whose `parser` in params.yaml names a treebank."
            )
        try:
            saved = read_json(folder / _DESCRIPTION)
            settings = ParserSettings.parse(saved["settings"], "parser")
            weights = safetensors.load_file(folder / _WEIGHTS)
            parser = cls(saved["language"], settings, Vocabulary(**saved["vocabulary"]), weights)
        except (ValueError, KeyError, TypeError, SafetensorError) as error:
            raise QclassError(f"{folder} is not a parser as qclass saves them: {error}") from None
        if not parser._weights_fit():
            raise QclassError(f"{folder} is damaged: its weights do not fit its settings.")
        return parser

    def _weights_fit(self) -> bool:
        shapes = {name: w.shape for name, w in self.weights.items() if w.dtype == np.float32}
        if self.settings.classifier == "network":
            return shapes == weight_shapes(self.settings, self.vocabulary)
        hashed = shapes.get("hashed", ())
        return len(hashed) == 1 and hashed[0] > action_count(len(self.vocabulary.relations))


def _lengths(sentences: Sequence[Sentence]) -> Ints:
    return np.array([len(sentence.tokens) for sentence in sentences], np.int32)


def _batches(lengths: list[int]) -> Iterator[list[int]]:
    """The rows of the sentences that have words, longest first."""
    rows, words = [], 0
    for row in sorted(filter(lengths.__getitem__, range(len(lengths))), key=lambda r: -lengths[r]):
        rows.append(row)
        words += lengths[row]
        if words >= _BATCH_WORDS:
            yield rows
            rows, words = [], 0
    if rows:
        yield rows
