"""Trees as sequences of symbols, after Vinyals et al. 2015: `(S (NP XX )NP (VP XX )VP )S END`."""

from collections.abc import Sequence
from enum import StrEnum, auto

from qclass.syntax.constituency.trees import Leaf, Tree

WORD = "XX"
END = "END"


class Fault(StrEnum):
    """Why a sequence is not a tree over its sentence."""

    UNFINISHED = auto()
    UNBALANCED = auto()
    MISMATCHED_LABEL = auto()
    EMPTY_PHRASE = auto()
    OUTSIDE_ROOT = auto()
    TOO_MANY_WORDS = auto()
    TOO_FEW_WORDS = auto()


def linearise(tree: Tree) -> list[str]:
    return [*_symbols(tree), END]


def _symbols(node: Tree | Leaf) -> list[str]:
    if isinstance(node, Leaf):
        return [WORD]
    inside = [symbol for child in node.children for symbol in _symbols(child)]
    return [f"({node.label}", *inside, f"){node.label}"]


def rebuild(symbols: Sequence[str], leaves: Sequence[Leaf]) -> Tree | Fault:
    """The tree that `symbols` build over `leaves`, or else their first fault from the left."""
    if END not in symbols:
        return Fault.UNFINISHED
    stack: list[tuple[str, list[Tree | Leaf]]] = []
    root, read = None, 0
    for symbol in symbols[: symbols.index(END)]:
        if symbol.startswith(")"):
            if not stack:
                return Fault.UNBALANCED
            label, children = stack.pop()
            if label != symbol[1:]:
                return Fault.MISMATCHED_LABEL
            if not children:
                return Fault.EMPTY_PHRASE
            if stack:
                stack[-1][1].append(Tree(label, tuple(children)))
            else:
                root = Tree(label, tuple(children))
        elif root or (symbol == WORD and not stack):
            return Fault.OUTSIDE_ROOT
        elif symbol != WORD:
            stack.append((symbol[1:], []))
        elif read == len(leaves):
            return Fault.TOO_MANY_WORDS
        else:
            stack[-1][1].append(leaves[read])
            read += 1
    if stack:
        return Fault.UNBALANCED
    return root if root and read == len(leaves) else Fault.TOO_FEW_WORDS
