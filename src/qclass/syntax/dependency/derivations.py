"""Training sentences as numbers, with the steps that the oracle takes through them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from qclass.syntax.dependency.transitions import Configurations, Ints
from qclass.syntax.dependency.trees import Parsed, projective
from qclass.syntax.dependency.vocabulary import Vocabulary


class Derivations(NamedTuple):
    """Words and steps are numbered through all the sentences. n words take 2n - 1 steps."""

    lengths: Ints
    ids: Ints
    """(words, 6)"""
    features: Ints
    """(steps, 30)"""
    actions: Ints
    """(steps,)"""


def derive(treebank: Sequence[Parsed], vocabulary: Vocabulary, system: str) -> Derivations:
    """A non-projective tree is derived with its crossing arcs lifted."""
    lengths = np.array([len(tree.heads) for _, tree in treebank], np.int32)
    heads = np.array([head for _, tree in treebank for head in projective(tree.heads)])
    starts = np.repeat(np.cumsum(lengths) - lengths, lengths)
    numbers = {relation: number for number, relation in enumerate(vocabulary.relations)}
    relations = [numbers.get(relation, -1) for _, tree in treebank for relation in tree.relations]
    features, actions = Configurations(system, lengths).follow(
        np.where(heads > 0, starts + heads - 1, -1).astype(np.int32), np.array(relations, np.int32)
    )
    ids = vocabulary.numbered([sentence for sentence, _ in treebank])
    return Derivations(lengths, ids, features, actions)
