"""A few nouns and verbs, and questions tagged from a table."""

import pytest

from qclass.features.grammar.lexicon import Lexicon, Noun
from qclass.features.grammar.taxonomy import Taxonomy
from qclass.features.heads.question import Question

# Each noun with its hypernym, which comes earlier.
NOUNS = """entity:, place:entity, city:place, capital:city, lake:place, river:place, peru:place,
    animal:entity, dog:animal, otter:animal, food:entity, hot dog:food, salt:food, height:entity,
    tallness:height, film:entity, feature:entity, spy:entity, name:entity, kind:entity, sea:place,
    fair:entity, cause:entity, rust:entity, tower:entity, poet:entity, step:entity, tv:entity,
    show:entity, tv show:show, language:entity, sheep:animal, herd:entity, marsupial:animal"""
VERBS = "host feature cause eat name show herd take call step speak film"
TAGS = {
    "WDT": "what which",
    "DT": "the a",
    "VBZ": "is 's",
    "VBD": "hosted did",
    "VBN": "spoken called",
    "VB": "eat take",
    "JJS": "largest",
    "JJ": "tall famous marsupial",
    "NNS": "features spies otters steps herds causes dogs",
    "NNP": "peru ilsa varn",
}


@pytest.fixture(scope="session")
def nouns():
    pairs = dict(entry.strip().split(":") for entry in NOUNS.split(","))
    terms = list(pairs)
    common = {term: Noun(False, None, "thing") for term in terms if term != "peru"}
    taxonomy = Taxonomy(
        [f"{term}.thing" for term in terms],
        [[terms.index(parent)] if parent else [] for parent in pairs.values()],
        {term: [number] for number, term in enumerate(terms)},
        {verb: verb for verb in VERBS.split()} | {"spoken": "speak"},
    )
    return Lexicon(common, {"peru": Noun(True, None, "location")}, {}), taxonomy


@pytest.fixture(scope="session")
def tag():
    table = {word: tag for tag, words in TAGS.items() for word in words.split()}
    return lambda tokens: [table.get(token, "NN") for token in tokens]


@pytest.fixture(scope="session")
def question(nouns, tag):
    """Unless told otherwise, each word depends on the next."""

    def question(text, heads=None, relations=None):
        tokens = text.split()
        heads = heads or [*range(2, len(tokens) + 1), 0][: len(tokens)]
        relations = relations.split() if relations else ["dep"] * len(tokens)
        return Question(tokens, tag(tokens), heads, relations, *nouns)

    return question
