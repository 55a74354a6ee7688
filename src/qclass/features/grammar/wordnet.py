"""Compile Open English WordNet's YAML source to a `Lexicon` and a `Taxonomy`."""

import gc
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from qclass.features.grammar.domains import ROOTS, SUPPLEMENT
from qclass.features.grammar.lexicon import Lexicon, Noun
from qclass.features.grammar.taxonomy import Taxonomy
from qclass.features.grammar.wordlists import ENGLISH
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.workers import side_by_side

TRADE_NAMES = ("trade_name%", "trademark%")
SENSES_KEPT = 6


class Synset(NamedTuple):
    noun_class: str
    hypernyms: list[str]
    named: bool
    """An instance, or a kind that only has capitalised names: "Paris" and "Monday", not "TV"."""
    first_word: str


class Entry(NamedTuple):
    synsets: list[str]
    """Most usual first."""
    plurals: list[str]
    trade_name: bool


class WordNet(NamedTuple):
    synsets: dict[str, Synset]
    """Nouns, by identifier."""
    entries: dict[str, Entry]
    """Nouns, by lemma."""
    verbs: dict[str, list[str]]
    """Each verb's irregular forms."""


def compile_lexicon(wordnet: WordNet, tokenise: Callable[[str], list[str]]) -> Lexicon:
    """Keep each noun's first sense. `tokenise` must be the tokeniser that questions go through."""
    synsets, entries, _ = wordnet
    roots = find_roots(synsets, entries)
    domains = {roots[root]: name for name in ROOTS for root in ROOTS[name].split() if root in roots}
    common: dict[str, Noun] = {}
    proper: dict[str, Noun] = {}
    irregular: dict[str, str] = {}
    # Where spellings fold together the first wins, so "cat" must come before "CAT",
    # an acronym that is then left out.
    for lemma in sorted(entries, key=str.swapcase):
        entry, tokens = entries[lemma], tokenise(lemma)
        if not _is_term(tokens) or (lemma.isupper() and lemma.lower() in common):
            continue
        term, synset = " ".join(tokens), synsets[entry.synsets[0]]
        named = lemma != lemma.lower() and (synset.named or entry.trade_name)
        domain = "brand" if entry.trade_name else _domain(entry.synsets[0], synsets, domains)
        (proper if named else common).setdefault(term, Noun(named, domain, synset.noun_class))
        for plural in entry.plurals:
            irregular.setdefault(" ".join(tokenise(plural)), term)
    for fields, terms in SUPPLEMENT.items():
        noun = Noun(*fields)
        for term in terms.split(","):
            (proper if noun.proper else common)[" ".join(tokenise(term.strip()))] = noun
    return Lexicon(common, proper, irregular)


def compile_taxonomy(wordnet: WordNet, tokenise: Callable[[str], list[str]]) -> Taxonomy:
    """Where spellings fold together, the senses of "turkey" come before those of "Turkey"."""
    synsets, entries, verbs = wordnet
    numbers = {identifier: number for number, identifier in enumerate(synsets)}
    senses: dict[str, list[int]] = {}
    for lemma in sorted(entries, key=str.swapcase):
        if _is_term(tokens := tokenise(lemma)):
            term, own = " ".join(tokens), (numbers[synset] for synset in entries[lemma].synsets)
            senses[term] = list(dict.fromkeys([*senses.get(term, ()), *own]))[:SENSES_KEPT]
    lemmas = [lemma for lemma in verbs if lemma.isalpha() and lemma.islower()]
    return Taxonomy(
        [f"{synset.first_word}.{synset.noun_class}" for synset in synsets.values()],
        [[numbers[parent] for parent in synset.hypernyms] for synset in synsets.values()],
        senses,
        # "found" and "saw" are past tenses far more often than verbs of their own.
        {lemma: lemma for lemma in lemmas} | {f: lemma for lemma in lemmas for f in verbs[lemma]},
    )


def read_wordnet(wordnet: Path) -> WordNet:
    nouns, words = sorted(wordnet.glob("noun.*.yaml")), sorted(wordnet.glob("entries-*.yaml"))
    if not nouns or not words:
        raise QclassError(
            f"{wordnet} lacks WordNet's noun.*.yaml or entries-*.yaml files. Fetch wordnet first."
        )
    classes = {_class_of(path) for path in nouns}
    jobs: list[Callable[[], WordNet]] = [partial(_synsets, path, classes) for path in nouns]
    jobs += [partial(_entries, path) for path in words]
    whole = WordNet({}, {}, {})
    for part in progress(side_by_side(jobs), "WordNet", total=len(jobs)):
        whole.synsets.update(part.synsets)
        whole.entries.update(part.entries)
        whole.verbs.update(part.verbs)
    return whole


def find_roots(synsets: Mapping[str, Synset], entries: Mapping[str, Entry]) -> dict[str, str]:
    """The synset of each of `ROOTS` that this WordNet has."""
    found: dict[str, str] = {}
    for root in " ".join(ROOTS.values()).split():
        lemma, noun_class = root.replace("_", " ").split(".")
        for synset in entries[lemma].synsets if lemma in entries else ():
            if synsets[synset].noun_class == noun_class:
                found.setdefault(root, synset)
    return found


def _domain(synset: str, synsets: Mapping[str, Synset], domains: Mapping[str, str]) -> str | None:
    """The domain of the nearest root above `synset`, breadth first."""
    queue = [synset]
    for ancestor in queue:
        if ancestor in domains:
            return domains[ancestor]
        queue += [parent for parent in synsets[ancestor].hypernyms if parent not in queue]
    # Many people, scientists among them, descend from "causal agent" and not from "person".
    return "celebrity" if synsets[synset].noun_class == "person" else None


def _is_term(tokens: list[str]) -> bool:
    """Leave out phrases that would swallow a question's own words: "the city", "capital of X"."""
    if len(tokens) < 2:
        return bool(tokens)
    first, last = ENGLISH.closed.get(tokens[0]), ENGLISH.closed.get(tokens[-1])
    return (
        first in (None, "cardinal_number", "ordinal_number")
        and last not in ("preposition", "linking_verb", "auxiliary_verb")
        and tokens[:2] != ["capital", "of"]
    )


def _class_of(path: Path) -> str:
    return path.stem.removeprefix("noun.").lower()


def _synsets(path: Path, classes: set[str]) -> WordNet:
    noun_class = _class_of(path)
    # noun.Tops holds the head of every other file; "animal" is more use as an animal.
    heads = classes if noun_class == "tops" else set()
    synsets = {
        identifier: Synset(
            next((member for member in fields["members"] if member in heads), noun_class),
            fields.get("instance_hypernym", []) + fields.get("hypernym", []),
            "instance_hypernym" in fields or not any(map(str.islower, fields["members"])),
            fields["members"][0],
        )
        for identifier, fields in _load(path).items()
    }
    return WordNet(synsets, {}, {})


def _entries(path: Path) -> WordNet:
    entries, verbs = {}, {}
    for lemma, parts in _load(path).items():
        # Homographs are `n-1`, `n-2`.
        if noun := parts.get("n") or parts.get("n-1"):
            usages = noun["sense"][0].get("exemplifies", ())
            entries[lemma] = Entry(
                [sense["synset"] for sense in noun["sense"]],
                noun.get("form", []),
                any(usage.startswith(TRADE_NAMES) for usage in usages),
            )
        if verb := parts.get("v") or parts.get("v-1"):
            verbs[lemma] = verb.get("form", [])
    return WordNet({}, entries, verbs)


def _load(path: Path) -> dict[str, Any]:
    # Collections during a load find nothing to free, and take as long as the parsing.
    gc.disable()
    try:
        # The base loader builds only strings, so lemmas such as `no` and `007` stay words.
        return yaml.load(path.read_bytes(), yaml.CBaseLoader)
    finally:
        gc.enable()
