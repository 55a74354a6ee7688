"""A treebank's trees, over words spelt as the text path spells them."""

from collections.abc import Sequence
from pathlib import Path

from qclass.runtime.errors import QclassError
from qclass.syntax.conllu import (
    BLANK,
    DEPREL,
    FORM,
    HEAD,
    LEMMA,
    UPOS,
    XPOS,
    Block,
    fault,
    read_file,
    split_files,
)
from qclass.syntax.dependency.trees import Parsed, Tree, is_tree
from qclass.text.language import Language
from qclass.text.sentence import Sentence


def read_treebank(treebank: Path, split: str, language: Language) -> list[Parsed]:
    """The trees of a folder's `*<split>.conllu` files. A sentence's `words` are its lemmas."""
    parsed = [
        Parsed(sentence_of(block, language), _tree(block, path))
        for path in split_files(treebank, split)
        for block in read_file(path)
    ]
    if not parsed:
        raise QclassError(
            f"{treebank} has no sentences in a file named like en-{split}.conllu. "
            "A parser needs the train and dev files of a treebank."
        )
    return parsed


def sentence_of(block: Block, language: Language) -> Sentence:
    """A missing tag stays `_`."""
    tokens = [language.normalise(word[FORM]) or BLANK for word in block.words]
    lemmas = [word[LEMMA].lower() for word in block.words]
    upos, xpos = ([word[column] for word in block.words] for column in (UPOS, XPOS))
    return Sentence(tokens, lemmas, upos, xpos)


def retagged(sentences: Sequence[Sentence], language: Language) -> list[Sentence]:
    """The same tokens with the tagger's tags."""
    tags = language.tag([sentence.tokens for sentence in sentences])
    return [Sentence(s.tokens, s.words, *pair) for s, pair in zip(sentences, tags, strict=True)]


def _tree(block: Block, path: Path) -> Tree:
    count = len(block.words)
    for word, number in zip(block.words, block.numbers, strict=True):
        if not (word[HEAD].isdecimal() and int(word[HEAD][:9]) <= count) or word[DEPREL] == BLANK:
            raise fault(
                path,
                number,
                f"HEAD is {word[HEAD]!r} and DEPREL is {word[DEPREL]!r}. "
                f"Give this word a head from 0 to {count}, and a relation.",
            )
    heads = [int(word[HEAD]) for word in block.words]
    if not is_tree(heads):
        raise fault(
            path,
            block.numbers[0],
            "this sentence is not a tree. Give exactly one word the head 0, and leave no cycle.",
        )
    return Tree(heads, [word[DEPREL] for word in block.words])
