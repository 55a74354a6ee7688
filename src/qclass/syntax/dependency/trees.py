"""Dependency trees, and the projective ones that a transition system can build."""

from typing import NamedTuple

from qclass.text.sentence import Sentence

ROOT = "root"


class Tree(NamedTuple):
    """One entry per word. Words count from 1 and head 0 is the root, as in CoNLL-U."""

    heads: list[int]
    relations: list[str]


class Parsed(NamedTuple):
    """A sentence of a treebank."""

    sentence: Sentence
    tree: Tree


def is_tree(heads: list[int]) -> bool:
    """Whether there is one root, and every word leads to it."""
    rooted = {0}
    for word in range(1, len(heads) + 1):
        path = set()
        while word not in rooted:
            if word in path:
                return False
            path.add(word)
            word = heads[word - 1]
        rooted |= path
    return heads.count(0) == 1


def projective(heads: list[int]) -> list[int]:
    """Lift the shortest non-projective arc until none is left (Nivre and Nilsson 2005)."""
    heads = list(heads)
    while True:
        # Bit w of a word's yield is set if word w descends from it.
        yields = [0] * (len(heads) + 1)
        for word in range(1, len(heads) + 1):
            ancestor = word
            while ancestor:
                yields[ancestor] |= 1 << word
                ancestor = heads[ancestor - 1]
        broken = [
            (abs(head - word), word)
            for word, head in enumerate(heads, 1)
            if head and abs((1 << head) - (1 << word)) & ~yields[head]
        ]
        if not broken:
            return heads
        _, word = min(broken)
        heads[word - 1] = heads[heads[word - 1] - 1]
