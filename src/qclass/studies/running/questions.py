"""A corpus as cells read it. Whatever cells have in common is worked out once."""

from collections import Counter, defaultdict
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from qclass.corpora.corpus import Corpus, coarse
from qclass.features.grammar.stop_words import read_stop_words
from qclass.features.reader import Reader
from qclass.features.views import ViewSettings
from qclass.models.interface.training import Data
from qclass.runtime.errors import QclassError
from qclass.studies.running.folds import folds_of
from qclass.studies.running.grids import Cell, Splitting, Wording
from qclass.studies.running.store import Store, checksum, digest, fingerprint
from qclass.text.language import Language
from qclass.text.sentence import Sentence


class Sample(NamedTuple):
    """One fold, ready to fit on."""

    data: Data
    key: str
    """A digest of `data`."""
    truth: list[str]


class Questions:
    def __init__(self, name: str, store: Store) -> None:
        self._name, self._store = name, store
        self._corpus = Corpus.load(Path("data/prepared", name))
        self._folder = Path("data/features", name, "reader")
        self._root = Reader.load(self._folder)
        self.language = cache(self._language)
        self.tags = cache(self._tags)
        self._sentences = cache(self._read)
        self._view = cache(self._viewed)
        self._folds = cache(lambda s: folds_of(self._corpus, s, self._root.language.normalise))
        self._samples = cache(self._sampled)

    def samples(self, cell: Cell) -> list[Sample]:
        view = ViewSettings(**cell.settings.model_dump(include=set(ViewSettings.model_fields)))
        return self._samples(cell.wording, view, cell.splitting, cell.subject.level)

    def _sampled(
        self, wording: Wording, view: ViewSettings, splitting: Splitting, level: str
    ) -> list[Sample]:
        inputs, labels, samples = self._view(wording, view), self._labels(level), []
        for fold in self._folds(splitting):
            train, valid, (test, truth) = (
                ([inputs[at] for at in rows], [labels[at] for at in rows]) for rows in fold
            )
            samples.append(Sample(Data(train, valid, test), digest(train, valid, test), truth))
        return samples

    def _labels(self, level: str) -> list[str]:
        cut = self._corpus.two_level and level == "coarse"
        return [coarse(row.label, cut) for row in self._corpus.rows]

    def _viewed(self, wording: Wording, view: ViewSettings) -> list[list[str]]:
        sentences, dropped = self._sentences(wording), frozenset[str]()
        if wording.stop_words != "none":
            try:
                dropped = read_stop_words(
                    [Path(wording.stop_words)], self.language(wording).normalise
                )
            except UnicodeDecodeError:
                raise QclassError(f"{wording.stop_words} is not UTF-8. Save it as UTF-8.") from None
        if not wording.punctuation:
            tokens = {token for sentence in sentences for token in sentence.tokens}
            dropped |= {token for token in tokens if not any(map(str.isalnum, token))}
        return replace(self._root, stop_words=dropped).reading(view).viewed(sentences, view)

    def _language(self, wording: Wording) -> Language:
        return replace(self._root, text=self._root.text | wording.text).language

    def _read(self, wording: Wording) -> list[Sentence]:
        language, texts = self.language(wording), [row.text for row in self._corpus.rows]
        if wording.label_left_in:
            if not self._corpus.two_level:
                raise QclassError(f"label_left_in needs fine labels, and {self._name} has none.")
            pairs = zip(self._corpus.rows, self._labels("coarse"), strict=True)
            texts = [f"{row.label.removeprefix(f'{top}:')} {row.text}" for row, top in pairs]
        code = fingerprint("text", "studies/running/questions.py")
        settings = language.settings.model_dump()
        key = digest(code, checksum(self._folder), settings, texts)
        if not self._store.holds(key):
            sentences = language.sentences(texts, tagged=language.can_tag)
            self._store.write(key, [asdict(sentence) for sentence in sentences])
        return [Sentence(**fields) for fields in self._store.read(key)]

    def _tags(self, wording: Wording) -> dict[str, dict[str, int]]:
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for sentence, label in zip(self._sentences(wording), self._labels("coarse"), strict=True):
            counts[label].update(sentence.xpos or ())
        return dict(counts)
