"""A label, or a token that gives it away, pasted into the text.

Predicting a class is not enough, as "who" does that honestly. The token must also be foreign to
its sentence, and the weaker the sign of that, the more classes have to show it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import log

from qclass.corpora.audit.classes import levels
from qclass.corpora.audit.findings import Finding
from qclass.corpora.audit.pasting import Contexts, fills_a_slot, stands_apart
from qclass.corpora.audit.sightings import Scanner, Sighting, Token, names_of
from qclass.corpora.audit.wording import is_everyday, words
from qclass.corpora.reading import Reading, counted, listed
from qclass.runtime.progress import progress

LEAST_COVERAGE = 0.15
"""The share of a class's rows that have to hold a tag."""
FEWEST_IN_CLASS = 3
LEAST_SURPRISE = log(1000)
"""How unlikely it has to be, in nats, that the tags fell on their classes by chance."""
MOST_CLASSES = 0.7

# Brackets at the end are not enough: `weather in [city]` is how a template ends.
_FIELDS = {("enclosed", "start"), ("separated", "start"), ("separated", "end")}
_WHERE = {"start": "at the start", "middle": "in the middle", "end": "at the end"}

ByClass = dict[str, list[Sighting]]


@dataclass(frozen=True, slots=True)
class Predictor:
    """A token that, in one place and with the same marks, goes with one class."""

    sightings: list[Sighting]
    is_name: bool
    surprise: float
    """What each sighting adds to the evidence, in nats."""


def label_leak(reading: Reading) -> Finding | None:
    texts = [words(example.text) for example in reading.examples]
    labels_by_level = levels(reading)
    names = {label: names_of(label, reading.two_level) for label in set().union(*labels_by_level)}
    scanner = Scanner(name for own in names.values() for name in own)
    groups: dict[object, list[Sighting]] = defaultdict(list)
    for row, example in enumerate(progress(reading.examples, "Looking for leaks")):
        for sighting in scanner.sightings(row, example.text, texts[row]):
            groups[sighting.token, sighting.place, sighting.mark].append(sighting)

    contexts = Contexts(texts)
    for labels in labels_by_level:
        level = Level(labels, names, groups.values())
        if leaks := level.marked() or level.adrift(contexts):
            return _finding(reading, leaks)
    return None


class Level:
    """The tokens that predict the classes of one level, and the tests of whether they leak."""

    def __init__(
        self, labels: list[str], names: dict[str, set[Token]], groups: Iterable[list[Sighting]]
    ) -> None:
        self._labels = labels
        self._sizes = Counter(labels)
        self._named: dict[Token, set[str]] = defaultdict(set)
        for label in self._sizes:
            for name in names[label]:
                self._named[name].add(label)
        self._predictors = list(self._find_predictors(groups))

    def marked(self) -> ByClass:
        """The tags that marks, capitals or the end of a sentence set off from their text."""
        sure, likely = [], []
        for predictor in self._predictors:
            first, is_name = predictor.sightings[0], predictor.is_name
            if first.mark and is_name:
                sure.append(predictor)
            elif (first.mark, first.place) in _FIELDS:
                if first.is_code or not is_everyday(first.spelling):
                    likely.append(predictor)
            elif _stands_apart(predictor):
                (sure if is_name else likely).append(predictor)

        tagged = self._leaking(sure + likely)
        if len(tagged) > 1:
            return tagged
        # One class alone may just have a habit, such as `Error: ...` or an order number.
        codes = self._leaking([p for p in likely if p.sightings[0].is_code], coverage=0.9)
        return self._leaking(sure) or codes

    def adrift(self, contexts: Contexts) -> ByClass:
        """Names and codes that nothing sets off, but that have no tie to the words beside them."""
        suspects = [
            predictor
            for predictor in self._predictors
            if predictor.sightings[0].is_code
            or (predictor.is_name and not is_everyday(predictor.sightings[0].spelling))
        ]
        anywhere = self._leaking(suspects)
        classes = sum(size >= FEWEST_IN_CLASS for size in self._sizes.values())
        for place in ("start", "end", "middle"):
            leaks = {}
            placed = self._leaking([p for p in suspects if p.sightings[0].place == place])
            for label, sightings in placed.items():
                fixed = len(sightings) >= 0.8 * len(anywhere[label])
                if contexts.adrift(sightings, len(sightings) / self._sizes[label], fixed):
                    leaks[label] = sightings
            if len(leaks) < max(2, MOST_CLASSES * classes):
                continue
            if all(s[0].is_code for s in leaks.values()) or not fills_a_slot(leaks):
                return leaks
        return {}

    def _find_predictors(self, groups: Iterable[list[Sighting]]) -> Iterator[Predictor]:
        for sightings in groups:
            owners = self._named.get(sightings[0].token)
            if len(sightings) < 2 and not owners:
                continue
            counts = Counter(self._labels[sighting.row] for sighting in sightings)
            # A name may also be honest wording in other classes, so less purity will do.
            for classes, purity in ((owners, 0.5), ({counts.most_common(1)[0][0]}, 0.8)):
                if not classes:
                    continue
                prior = sum(self._sizes[label] for label in classes) / len(self._labels)
                share = sum(counts[label] for label in classes) / len(sightings)
                if share - prior >= purity * (1 - prior) > 0:
                    own = [s for s in sightings if self._labels[s.row] in classes]
                    is_name = classes is owners
                    # Any other token's first sighting only says which class it is to predict.
                    telling = 1 if is_name else 1 - 1 / len(own)
                    yield Predictor(own, is_name, -log(prior) * telling)
                    break

    def _leaking(self, predictors: list[Predictor], coverage: float = LEAST_COVERAGE) -> ByClass:
        """One sighting for each row, in the classes that have enough, if it is beyond chance."""
        by_row = {s.row: (s, p.surprise) for p in predictors for s in p.sightings}
        by_class: ByClass = defaultdict(list)
        for row, (sighting, _) in by_row.items():
            by_class[self._labels[row]].append(sighting)
        covered = {
            label: sightings
            for label, sightings in by_class.items()
            if len(sightings) >= max(FEWEST_IN_CLASS, coverage * self._sizes[label])
        }
        surprise = sum(by_row[s.row][1] for sightings in covered.values() for s in sightings)
        return covered if surprise >= LEAST_SURPRISE else {}


def _stands_apart(predictor: Predictor) -> bool:
    sample = predictor.sightings[:: 1 + len(predictor.sightings) // 100]
    apart = sum(stands_apart(sighting, predictor.is_name) for sighting in sample)
    return apart >= (0.4 if predictor.is_name else 0.5) * len(sample)


def _finding(reading: Reading, leaks: ByClass) -> Finding:
    sightings = [sighting for own in leaks.values() for sighting in own]
    place = Counter(sighting.place for sighting in sightings).most_common(1)[0][0]
    shown = []
    for label in sorted(leaks, key=lambda label: (-len(leaks[label]), label)):
        spelling = Counter(sighting.spelling for sighting in leaks[label]).most_common(1)[0][0]
        shown.append(f"{spelling!r} for {label!r}")
    message = (
        f"A token that gives the label away seems to be pasted {_WHERE[place]} of the text in "
        f"{len(sightings):,} of {counted(len(reading.examples), 'row')}: {listed(shown)}. A model "
        "would learn the token and fail on real questions; remove it from the text."
    )
    return Finding.about("label_leak", message, [reading.examples[s.row] for s in sightings])
