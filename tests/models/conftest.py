import random

import pytest

from qclass.embeddings.training import EmbeddingSettings
from qclass.features.vectors import VectorSource
from qclass.models.interface.catalogue import FAMILIES, family
from qclass.text.languages import open_language

from .tiny_transformer import tiny_transformer

CUES = {
    "PLACE:city": ["city", "town"],
    "PLACE:other": ["river", "valley"],
    "TIME:year": ["year", "century"],
    "TIME:other": ["hour", "weekday"],
    "PERSON:other": ["poet", "painter"],
}
FILLER = [
    "the",
    "a",
    "old",
    "new",
    "big",
    "red",
    "first",
    "last",
    "known",
    "near",
    "from",
    "with",
    "did",
    "was",
    "is",
    "saw",
    "made",
]
SMALL = {
    "vectors": "random",
    "epochs": 10,
    "batch_size": 16,
    "learning_rate": 0.01,
    "filters": 16,
    "hidden": 24,
    "forest_trees": 15,
    "bagged_trees": 5,
    "boosted_trees": 5,
    "features": "tfidf",
}


@pytest.fixture(scope="session")
def questions():
    """Makes questions whose class one word gives away, among words that say nothing."""

    def questions(count, seed):
        rng = random.Random(seed)
        labels = [list(CUES)[i % len(CUES)] for i in range(count)]
        inputs = [
            ["which", rng.choice(CUES[label]), *rng.choices(FILLER, k=rng.randrange(5))]
            for label in labels
        ]
        return inputs, labels

    return questions


@pytest.fixture(scope="session")
def rows(questions):
    """The same, as raw text."""

    def rows(count, seed):
        inputs, labels = questions(count, seed)
        return [" ".join(tokens) for tokens in inputs], labels

    return rows


@pytest.fixture(scope="session")
def build(questions, tmp_path_factory):
    """Makes a small, unfitted classifier by name."""

    words = {word for question in questions(200, 0)[0] for word in question}
    special = {
        "encoder": tiny_transformer(tmp_path_factory.mktemp("pretrained"), words),
        "student": {
            "min_steps": 0,
            "per_question": 8,
            "size": 16,
            "epochs": 3,
            "batch_size": 64,
            "threads": 1,
        },
    }

    def build(name, *, seed=0, two_level=True, wikipedia=None, **changes):
        owner = next(f for f in map(family, FAMILIES) if name in f.models)
        small = {key: value for key, value in SMALL.items() if key in owner.settings.model_fields}
        vectors = VectorSource(open_language("en", {}), EmbeddingSettings(size=16), wikipedia)
        settings = owner.settings.parse(small | special.get(name, {}) | changes, owner.name)
        return owner.build(name, settings, seed=seed, two_level=two_level, vectors=vectors)

    return build
