"""`qclass parse`: plain text or CoNLL-U in, CoNLL-U out, a batch at a time."""

import re
import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from qclass.corpora.tables.plain_lines import read_lines
from qclass.runtime.errors import QclassError
from qclass.syntax.conllu import BLANK, DEPREL, HEAD, UPOS, XPOS, Block, read_blocks
from qclass.syntax.dependency.parser import TAGGER, Parser
from qclass.syntax.dependency.plain_text import tokenised
from qclass.syntax.dependency.treebank import sentence_of
from qclass.text.language import Language
from qclass.text.languages import open_language
from qclass.text.sentence import Sentence

Item = tuple[Block, list[str]]
"""A sentence's rows, and its words as the text path spells them."""

_BATCH = 1000
# An ID and a tab, or a row whose tabs an editor has turned into spaces.
_ROW = re.compile(r"\s*\d+([-.]\d+)?( *\t|(?=.* _ )( +\S+){9} *$)")
_CONLLU_COMMENT = re.compile(r"# *(sent_id|text) *=")


def print_parses(folder: Path, file: Path | None, encoding: str | None) -> None:
    parser = Parser.load(folder)
    language = open_language(parser.language, {}, folder / TAGGER)
    from_keyboard = file is None and sys.stdin.isatty()
    if from_keyboard:
        print("Type a sentence and press Enter. End with Ctrl-D.", file=sys.stderr)
    items = _read(file, encoding, language)
    while batch := list(islice(items, 1 if from_keyboard else _BATCH)):
        _tag(batch, language, folder)
        sentences = [
            Sentence(tokens, tokens, [w[UPOS] for w in block.words], [w[XPOS] for w in block.words])
            for block, tokens in batch
        ]
        for (block, _), tree in zip(batch, parser.parse(sentences), strict=True):
            for word, head, relation in zip(block.words, *tree, strict=True):
                word[HEAD], word[DEPREL] = str(head), relation
        sys.stdout.buffer.write("".join(str(block) for block, _ in batch).encode())
        sys.stdout.buffer.flush()


def _read(file: Path | None, encoding: str | None, language: Language) -> Iterator[Item]:
    """The input is CoNLL-U if its name, its opening comments or its first row says so."""
    lines, opening = read_lines(file, language.code, encoding), []
    for line in lines:
        opening.append(line)
        if line.strip() and not line.startswith("#"):
            break
    named = file is not None and file.suffix.lower() == ".conllu"
    if named or any(_ROW.match(line) or _CONLLU_COMMENT.match(line) for line in opening):
        for block in read_blocks(chain(opening, lines), file or "Standard input"):
            yield block, sentence_of(block, language).tokens
    else:
        items = (tokenised(line, n, language) for n, line in enumerate(chain(opening, lines), 1))
        yield from (item for item in items if item[1])


def _tag(batch: list[Item], language: Language, folder: Path) -> None:
    """Fill in the tags of words that have no universal tag."""
    untagged = [item for item in batch if any(word[UPOS] == BLANK for word in item[0].words)]
    if not untagged:
        return
    if not language.can_tag:
        raise QclassError(
            f"{folder} has no tagger, and the input has words without a UPOS tag. Give tagged "
            f"CoNLL-U, or set languages.{language.code}.tagger and train the parser again."
        )
    predicted = language.tag([tokens for _, tokens in untagged])
    for (block, _), tags in zip(untagged, predicted, strict=True):
        for word, upos, xpos in zip(block.words, *tags, strict=True):
            if word[UPOS] == BLANK:
                word[UPOS], word[XPOS] = upos, xpos if word[XPOS] == BLANK else word[XPOS]
