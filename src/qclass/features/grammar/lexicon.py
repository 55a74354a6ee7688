"""A table of English nouns and noun phrases, and look-ups in it that allow for plurals."""

import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from qclass.features.grammar.domains import NOT_PLURAL, USUALLY_PROPER
from qclass.runtime.errors import QclassError

FILE = "lexicon.json.gz"
# The noun rules of WordNet's morphy, as (plural ending, singular ending).
ENDINGS = (
    *(("s", ""), ("ies", "y"), ("ses", "s"), ("xes", "x"), ("zes", "z")),
    *(("ches", "ch"), ("shes", "sh"), ("oes", "o"), ("men", "man")),
)


class Noun(NamedTuple):
    """The most usual sense of a term."""

    proper: bool
    domain: str | None
    noun_class: str
    """WordNet's lexicographer file: `animal` for noun.animal."""


class Lexicon:
    """Terms are lower-case tokens joined by spaces, and can be both common and proper nouns."""

    def __init__(
        self, common: Mapping[str, Noun], proper: Mapping[str, Noun], irregular: Mapping[str, str]
    ) -> None:
        self.common = common
        self.proper = proper
        self.irregular = irregular
        self._file: bytes | None = None
        """What it was loaded from. Every model saves a copy, and packing one takes a second."""
        self._openings: set[str] = set()
        for term in (*common, *proper, *irregular):
            while (term := term.rpartition(" ")[0]) and term not in self._openings:
                self._openings.add(term)

    def look_up(self, term: str, *, proper: bool = False) -> Noun | None:
        """The term's sense; where it has one of each kind, the proper one only if asked."""
        singular = self.singular(term)
        noun, name = self.common.get(singular or term), self.proper.get(term)
        if proper or term in USUALLY_PROPER:
            noun, name = name, noun
        named = (self.proper[form] for form in self._singulars(term) if form in self.proper)
        return noun or name or next(named, None)

    def singular(self, term: str) -> str | None:
        """The common noun of which `term` is the plural, if there is one."""
        return next((form for form in self._singulars(term) if form in self.common), None)

    def phrase_end(self, tokens: Sequence[str], start: int) -> int:
        """Where the longest known phrase from `start` ends; `start + 1` if there is none."""
        term, end = tokens[start], start + 1
        for position in range(start + 1, len(tokens)):
            if term not in self._openings:
                break
            term += " " + tokens[position]
            if self.look_up(term):
                end = position + 1
        return end

    def _singulars(self, term: str) -> Iterator[str]:
        if term in self.irregular:
            yield self.irregular[term]
        if term in NOT_PLURAL or term.endswith(("ss", "ics")):
            return
        for plural, singular in ENDINGS:
            # "ms" and "omen" are not plurals of "m" and "Oman".
            if term.endswith(plural) and len(term) > len(plural) + 1:
                yield term.removesuffix(plural) + singular

    def save(self, folder: Path) -> None:
        if self._file:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / FILE).write_bytes(self._file)
            return
        terms = defaultdict(list)
        for term, noun in sorted([*self.common.items(), *self.proper.items()]):
            terms[noun].append(term)
        write_table(folder / FILE, {"nouns": list(terms.items()), "irregular": self.irregular})

    @classmethod
    def load(cls, folder: Path) -> Self:
        table = read_table(folder / FILE)
        common: dict[str, Noun] = {}
        proper: dict[str, Noun] = {}
        for fields, terms in table["nouns"]:
            noun = Noun(*fields)
            (proper if noun.proper else common).update(dict.fromkeys(terms, noun))
        lexicon = cls(common, proper, table["irregular"])
        lexicon._file = (folder / FILE).read_bytes()
        return lexicon


def write_table(path: Path, table: Mapping[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(table, sort_keys=True, separators=(",", ":"))
    path.write_bytes(gzip.compress(text.encode("ascii"), mtime=0))


def read_table(path: Path) -> dict[str, Any]:
    try:
        return json.loads(gzip.decompress(path.read_bytes()))
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise QclassError(
            f"{path.parent} holds no readable lexicon ({error}). Run the lexicon stage again."
        ) from None
