"""A treebank's held-out trees, with the tags under which a parser is scored on them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qclass.syntax.conllu import split_files
from qclass.syntax.dependency.parser import Parser
from qclass.syntax.dependency.scoring import Counts, count_attachments
from qclass.syntax.dependency.training import unclosed
from qclass.syntax.dependency.treebank import read_treebank, retagged
from qclass.syntax.dependency.trees import Parsed
from qclass.text.language import Language
from qclass.text.sentence import Sentence


class Trial(NamedTuple):
    gold: Sequence[Parsed]
    shown: Sequence[Sentence]


def read_trials(treebank: Path, language: Language, *, tagged: bool) -> dict[str, dict[str, Trial]]:
    """For dev, and test if it is there: `gold` tags, and gold `upos` alone.

    With `tagged` there are also the language's `predicted` tags, and `questions`: the sentences
    that end in a question mark, without it and with predicted tags, as a classifier meets them.
    """
    trials = {}
    for split in ("dev", "test") if split_files(treebank, "test") else ("dev",):
        gold = read_treebank(treebank, split, language)
        sentences = [sentence for sentence, _ in gold]
        trials[split] = {
            "gold": Trial(gold, sentences),
            "upos": Trial(gold, [replace(sentence, xpos=None) for sentence in sentences]),
        }
        if tagged:
            trials[split]["predicted"] = Trial(gold, retagged(sentences, language))
            if asked := [unclosed(parsed) for parsed in gold if parsed.sentence.tokens[-1] == "?"]:
                shown = retagged([sentence for sentence, _ in asked], language)
                trials[split]["questions"] = Trial(asked, shown)
    return trials


def count_trials(
    parser: Parser, trials: Mapping[str, Mapping[str, Trial]]
) -> dict[str, dict[str, Counts]]:
    return {
        split: {
            tags: count_attachments(gold, parser.parse(shown))
            for tags, (gold, shown) in by_tags.items()
        }
        for split, by_tags in trials.items()
    }
