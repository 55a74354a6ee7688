"""WordNet's tree of noun senses, and its verbs. Only head words need these, so they lie apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from qclass.features.grammar.lexicon import read_table, write_table

FILE = "taxonomy.json.gz"
# The verb rules of WordNet's morphy, as (inflected ending, plain ending).
ENDINGS = (("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", ""))


@dataclass(frozen=True)
class Taxonomy:
    names: Sequence[str]
    """Each synset's first word and lexicographer file: `city.location`."""
    parents: Sequence[Sequence[int]]
    senses: Mapping[str, Sequence[int]]
    """The synsets of each of the lexicon's terms, the most usual first."""
    verbs: Mapping[str, str]
    """The lemma of each plain and irregular form."""

    def hypernyms(self, term: str) -> list[list[str]]:
        """For each sense of a singular term, its name and those of all above it, nearest first."""
        return [self._ancestors(synset) for synset in self.senses.get(term, ())]

    def verb(self, token: str) -> str | None:
        """The verb of which `token` can be a form."""
        stems = (token.removesuffix(end) + plain for end, plain in ENDINGS if token.endswith(end))
        return self.verbs.get(token) or next((stem for stem in stems if stem in self.verbs), None)

    def _ancestors(self, synset: int) -> list[str]:
        queue = [synset]
        for ancestor in queue:
            queue += [parent for parent in self.parents[ancestor] if parent not in queue]
        return [self.names[ancestor] for ancestor in queue]

    def save(self, folder: Path) -> None:
        write_table(folder / FILE, vars(self))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**read_table(folder / FILE))
