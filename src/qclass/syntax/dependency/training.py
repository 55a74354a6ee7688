"""From a treebank's trees to a parser."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from qclass.runtime.errors import QclassError
from qclass.syntax.dependency.derivations import derive
from qclass.syntax.dependency.linear import fit_linear
from qclass.syntax.dependency.parser import Parser
from qclass.syntax.dependency.questions import made_questions
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.transitions import action_count
from qclass.syntax.dependency.trees import Parsed, Tree, projective
from qclass.syntax.dependency.vocabulary import Vocabulary
from qclass.text.normalising import without_closing_marks
from qclass.text.sentence import Sentence


def train_parser(treebank: Sequence[Parsed], language: str, settings: ParserSettings) -> Parser:
    """`language` is the code of the text path that spelt the words."""
    chance = Random(settings.seed)
    kept = [parsed for parsed in treebank if len(parsed.tree.heads) <= settings.longest]
    questions = []
    if language == "en" and settings.questions:
        questions = made_questions(kept, settings.questions, chance)
    kept = [unclosed(parsed) if chance.random() < settings.unclosed else parsed for parsed in kept]
    kept = [parsed for parsed in kept + questions if len(parsed.tree.heads) > 1]
    if not kept:
        raise QclassError(
            f"The treebank has no training sentence of 2 to {settings.longest} words. "
            "Add some, or raise `longest`."
        )
    vocabulary = Vocabulary.of(kept, settings.affixes)
    derivations = derive(kept, vocabulary, settings.system)
    if settings.classifier == "linear":
        _, ids, features, gold = derivations
        actions = action_count(len(vocabulary.relations))
        weights = fit_linear(
            ids, features, gold, actions=actions, epochs=settings.epochs, seed=settings.seed
        )
    else:
        from qclass.syntax.dependency.fitting import fit_network

        weights = fit_network(derivations, vocabulary, settings)
    return Parser(language, settings, vocabulary, weights)


def without_history(parser: Parser) -> Parser:
    """The parser beneath an LSTM parser, which is the one that `history: 0` trains."""
    weights = {name: w for name, w in parser.weights.items() if not name.startswith("history")}
    settings = parser.settings.model_copy(update={"history": 0})
    return replace(parser, settings=settings, weights=weights)


def unclosed(parsed: Parsed) -> Parsed:
    """Without its last word, if that is a closing mark on which nothing depends."""
    sentence, (heads, relations) = parsed
    if without_closing_marks(sentence.tokens[-1]) or len(heads) in heads or len(heads) == 1:
        return parsed
    upos, xpos = (tags and tags[:-1] for tags in (sentence.upos, sentence.xpos))
    return Parsed(
        Sentence(sentence.tokens[:-1], sentence.words[:-1], upos, xpos),
        Tree(heads[:-1], relations[:-1]),
    )


def treebank_counts(treebank: Sequence[Parsed], longest: int) -> dict[str, int]:
    """How many training sentences there are, and how many are left out or have arcs lifted."""
    kept = [tree.heads for _, tree in treebank if len(tree.heads) <= longest]
    return {
        "sentences": len(treebank),
        "too_long": len(treebank) - len(kept),
        "non_projective": sum(projective(heads) != heads for heads in kept),
    }
