"""A constituency parser: from words to trees, and to and from a saved folder."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Self, cast

import torch
from safetensors.torch import load_file, save

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.storage import open_saved, read_json, saving, write_json
from qclass.syntax.constituency.batches import equal_lengths
from qclass.syntax.constituency.network import Network
from qclass.syntax.constituency.search import beam_search
from qclass.syntax.constituency.sequences import Fault, rebuild
from qclass.syntax.constituency.settings import ParserSettings
from qclass.syntax.constituency.trees import Leaf, Tree
from qclass.syntax.constituency.vocabulary import Vocabulary

KIND = "constituency parser"
WEIGHTS, VOCABULARY = "weights.safetensors", "vocabulary.json"
SENTENCES_PER_SEARCH = 64


class ConstituencyParser:
    def __init__(self, vocabulary: Vocabulary, settings: ParserSettings) -> None:
        self.vocabulary, self.settings = vocabulary, settings
        self.network = Network(vocabulary, settings)

    def parse(self, sentences: Sequence[Sequence[str]]) -> list[Tree]:
        """A tree with predicted tags for each list of words."""
        return cast(list[Tree], self.decode(sentences, constrained=True))

    def decode(
        self, sentences: Sequence[Sequence[str]], *, constrained: bool, beam: int | None = None
    ) -> list[Tree | Fault]:
        """Like `parse`, but without constraints a malformed output gives its fault."""
        _check(sentences)
        beam = self.settings.beam if beam is None else beam
        if beam < 1:
            raise QclassError(f"beam is {beam}: it should be at least 1.")
        vocabulary, lengths = self.vocabulary, [len(words) for words in sentences]
        batches = equal_lengths(lengths, SENTENCES_PER_SEARCH, range(len(sentences)))
        outputs = {}
        self.network.eval()
        for rows in progress(batches, "Parsing", unit="batch"):
            forms = torch.tensor([vocabulary.form_ids(sentences[row]) for row in rows])
            with torch.inference_mode():
                memory, logits, state = self.network.encode(forms)
                found = beam_search(self.network, memory, state, beam=beam, constrained=constrained)
            for row, symbols, tags in zip(rows, found, logits.argmax(2).tolist(), strict=True):
                pairs = zip(tags, sentences[row], strict=True)
                leaves = [Leaf(vocabulary.tags[tag], word) for tag, word in pairs]
                outputs[row] = rebuild([vocabulary.symbols[symbol] for symbol in symbols], leaves)
        return [outputs[row] for row in range(len(sentences))]

    def save(self, folder: Path | str) -> None:
        with saving(Path(folder), {"kind": KIND, "settings": self.settings.model_dump()}) as new:
            write_json(new / VOCABULARY, asdict(self.vocabulary))
            (new / WEIGHTS).write_bytes(save(self.network.state_dict()))

    @classmethod
    def load(cls, folder: Path | str) -> Self:
        folder = Path(folder)
        manifest = open_saved(folder)
        if manifest.get("kind") != KIND:
            raise QclassError(f"{folder} holds another kind of model. Name a {KIND}'s folder.")
        settings = ParserSettings.parse(manifest.get("settings"), f"{folder}: settings")
        parser = cls(Vocabulary(**read_json(folder / VOCABULARY)), settings)
        parser.network.load_state_dict(load_file(folder / WEIGHTS))
        return parser


def _check(sentences: Sequence[Sequence[str]]) -> None:
    for number, words in enumerate(sentences, 1):
        listed = len(words) > 0 and not isinstance(words, str)
        if not listed or not all(
            isinstance(word, str) and word.split() == [word] for word in words
        ):
            raise QclassError(
                f"Sentence {number} is {words!r}. Give each sentence as a list of words without "
                "spaces, such as [['Who', 'won', '?']]."
            )
