"""Reading Penn-style bracketed trees, without function tags, traces or the outer bracket."""

import re
from dataclasses import dataclass, field

from qclass.runtime.errors import QclassError
from qclass.syntax.constituency.trees import TOP, Leaf, Tree

_TOKEN = re.compile(r"[()]|[^\s()]+")
_FUNCTION_TAGS = re.compile(r"(?<=\w)[-=|].*")
_OUTER_LABELS = ("", "ROOT", TOP)
# QuestionBank tags some marks as themselves, which would keep EVALB from deleting them.
_PENN_TAGS = {"?": ".", "!": ".", "`": "``", "'": "''"}


@dataclass
class _Bracket:
    line: int
    atoms: list[str] = field(default_factory=list)
    children: list[Tree | Leaf | None] = field(default_factory=list)
    """None stands for a child with no words."""


def read_trees(content: bytes, name: str, *, apostrophe: str = "'") -> list[Tree]:
    """The trees of a UTF-8 file, however they lie over its lines. `name` is for messages.

    `apostrophe` is what the file writes for one inside words.
    """
    trees: list[Tree] = []
    stack: list[_Bracket] = []
    number = 0
    try:
        for number, raw in enumerate(content.splitlines(), 1):
            line = raw.decode("utf-8-sig")
            if line.startswith("*x*") and not stack:  # the LDC's copyright notice
                continue
            for token in _TOKEN.findall(line):
                if token == "(":
                    stack.append(_Bracket(number))
                elif not stack:
                    raise QclassError(f"{token!r} is outside every tree. Check the brackets.")
                elif token != ")":
                    _add_atom(stack[-1], token)
                elif len(stack) == 1:
                    trees.append(_root(_node(stack.pop(), apostrophe)))
                else:
                    node = _node(stack.pop(), apostrophe)
                    if isinstance(node, Tree) and not node.label:
                        raise QclassError(
                            f"a phrase has no label. Add one, or close the tree that starts on "
                            f"line {stack[0].line}."
                        )
                    stack[-1].children.append(node)
    except UnicodeDecodeError:
        raise QclassError(f"{name}, line {number}: not UTF-8. Save the file as UTF-8.") from None
    except QclassError as error:
        raise QclassError(f"{name}, line {number}: {error}") from None
    if stack:
        raise QclassError(
            f"{name}, line {stack[0].line}: the tree that starts here lacks a closing bracket."
        )
    return trees


def _add_atom(bracket: _Bracket, atom: str) -> None:
    if bracket.children or len(bracket.atoms) == 2:
        raise _untagged(atom)
    bracket.atoms.append(atom)


def _untagged(word: str) -> QclassError:
    return QclassError(f"{word!r} has no tag of its own. Write each word as (TAG word).")


def _node(bracket: _Bracket, apostrophe: str) -> Tree | Leaf | None:
    match bracket.atoms, bracket.children:
        case ([], []) | (["-NONE-", _], []):
            return None
        case ["-LRB-" | "-RRB-" as word], []:  # QuestionBank leaves these untagged
            return Leaf(word, word)
        case [tag, word], []:
            return Leaf(_PENN_TAGS.get(tag, tag), word.replace(apostrophe, "'"))
        case ([word], []) | ([_, word], _):
            raise _untagged(word)
    children = tuple(child for child in bracket.children if child)
    label = _FUNCTION_TAGS.sub("", bracket.atoms[0]) if bracket.atoms else ""
    return Tree(label, children) if children else None


def _root(node: Tree | Leaf | None) -> Tree:
    if node is None:
        raise QclassError("the tree has no words. Remove it.")
    if isinstance(node, Leaf):
        return Tree(TOP, (node,))
    if node.label not in _OUTER_LABELS:
        return node
    return _root(node.children[0]) if len(node.children) == 1 else Tree(TOP, node.children)
