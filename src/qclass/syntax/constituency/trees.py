"""Phrase-structure trees."""

from dataclasses import dataclass

# The root of a sentence that is not a single phrase. It is never scored.
TOP = "TOP"
PUNCTUATION = frozenset({",", ":", "``", "''", "."})


@dataclass(frozen=True)
class Leaf:
    """A word with its part-of-speech tag: a preterminal."""

    tag: str
    word: str

    def __str__(self) -> str:
        return f"({self.tag} {escaped(self.word)})"


@dataclass(frozen=True)
class Tree:
    """A phrase of at least one word. `str` gives it in Penn brackets, on one line."""

    label: str
    children: tuple[Tree | Leaf, ...]

    def __str__(self) -> str:
        return f"({self.label} {' '.join(map(str, self.children))})"

    def leaves(self) -> list[Leaf]:
        found = []
        for child in self.children:
            found += [child] if isinstance(child, Leaf) else child.leaves()
        return found

    def words(self) -> list[str]:
        return [leaf.word for leaf in self.leaves()]


def escaped(word: str) -> str:
    """The word as the Penn Treebank spells it, where round brackets belong to the tree."""
    return word.replace("(", "-LRB-").replace(")", "-RRB-")
