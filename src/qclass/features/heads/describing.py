"""What a classifier is told of a question's head word: itself, its hypernyms and its context."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from qclass.features.grammar.lexicon import Lexicon
from qclass.features.grammar.taxonomy import Taxonomy
from qclass.features.heads.finding import Head, find_head, main_verb
from qclass.features.heads.phrases import Phrase
from qclass.features.heads.question import Question
from qclass.features.views import FEATURE
from qclass.text.sentence import Sentence

if TYPE_CHECKING:
    from qclass.syntax.dependency.parser import Parser

# Bounds the time that a pasted page can take.
LONGEST = 100
CONTENT = {"word", "cardinal_number", "ordinal_number", "adverb", "quote"}
PLAIN = {"does": "do", "did": "do", "an": "a", "which": "what"}

Feature = tuple[str, str]
"""A name and a value."""


def head_features(
    sentences: Sequence[Sentence], parser: Parser, lexicon: Lexicon, taxonomy: Taxonomy
) -> list[list[str]]:
    """For each tagged sentence, tokens that join a feature's name and value with `FEATURE`."""
    short = [
        Sentence(*(part[:LONGEST] for part in (s.tokens, s.words, s.upos or [], s.xpos or [])))
        for s in sentences
    ]
    questions = (
        Question(s.tokens, s.xpos or [], tree.heads, tree.relations, lexicon, taxonomy)
        for s, tree in zip(short, parser.parse(short), strict=True)
    )
    return [[FEATURE.join(pair) for pair in dict.fromkeys(describe(q))] for q in questions]


def describe(question: Question) -> Iterator[Feature]:
    head = find_head(question)
    opening = "none" if head.opening is None else question.tokens[head.opening]
    opening = PLAIN.get(opening, opening)
    frame, verb = f"{opening} {head.role}", main_verb(question, head)
    yield "role", head.role
    yield "role", frame
    yield from _outline(question, head, opening, verb)
    if verb is not None:
        lemma = question.verb(verb)
        yield "verb", f"{opening} {lemma}"
        yield "verb", f"{frame} {lemma}"
        yield "verb", f"{opening} {lemma} {_function_word(question, verb + 1)}"
    if head.phrase is None or head.word is None:
        return
    yield from (
        ("shape", f"{frame} {shape}") for shape in _shapes(question, head.phrase, head.word)
    )
    # Elsewhere the head would mislead: "what is a river" and "how many rivers" ask for no river.
    if head.role in ("asked", "equated", "degree") and opening not in ("who", "whose"):
        yield from _meaning(question, head, head.word)
        yield from _context(question, head, head.phrase, head.word)


def _meaning(question: Question, head: Head, word: int) -> Iterator[Feature]:
    noun = question.singular(word, word + 1)
    if head.role == "degree":
        noun = f"{question.tokens[word]}ness"  # WordNet has tallness as a height.
    spans = ((word - 2, word + 1), (word, word + 3), (word - 1, word + 1), (word, word + 2))
    phrases = (question.singular(*s) for s in spans if s[0] >= 0 and s[1] <= len(question.tokens))
    terms = [*[phrase for phrase in phrases if phrase in question.taxonomy.senses][:1], noun]
    yield "head", f"{head.role} {noun}"
    for term in terms:
        yield "head", term
        for rank, names in enumerate(question.taxonomy.hypernyms(term)):
            for name in (*names, names[0].rpartition(".")[2]):
                yield "any_sense", name
                if rank == 0:
                    yield "hypernym", name


def _context(question: Question, head: Head, phrase: Phrase, word: int) -> Iterator[Feature]:
    noun = question.singular(word, word + 1)
    yield "followed", f"{noun} {_function_word(question, phrase.end)}"
    if head.through is not None:
        yield "through", question.singular(head.through, head.through + 1)
    modifiers = [
        question.tokens[i] for i in range(phrase.start, word) if question.kinds[i] == "word"
    ]
    yield from (("modifier", modifier) for modifier in modifiers)
    yield from (("modifier", f"{modifier} {noun}") for modifier in modifiers[-1:])
    governor = question.governor(word)
    above = question.verb(governor) or question.token(governor)
    yield "governor", f"{question.relations[word]} {above}".strip()
    for i, relation in enumerate(question.relations):
        if question.governor(i) == word and question.kinds[i] == "word":
            yield "dependent", f"{relation} {question.tokens[i]}"


def _shapes(question: Question, phrase: Phrase, word: int) -> Iterator[str]:
    """What tells a term to be defined, or an acronym, from a description of the answer."""
    determined = question.kinds[phrase.start] == "determiner"
    determiner = question.tokens[phrase.start] if determined else "bare"
    length = question.kinds[phrase.start : phrase.end].count("word")
    spelling = _spelling(question, word)
    yield spelling
    yield f"{determiner} {min(length, 3)}"
    yield f"{determiner} {min(length, 2)} {spelling}"
    yield f"then {_function_word(question, phrase.end)}"
    if question.singular(phrase.start + determined, phrase.end) in question.taxonomy.senses:
        yield "term"
    if any(question.tagged(i, "JJS", "RBS") for i in range(phrase.start, phrase.end)):
        yield "superlative"


def _spelling(question: Question, word: int) -> str:
    """Capitals would say more, but people leave them out."""
    token = question.tokens[word]
    if "." in token or set(token).isdisjoint("aeiouy"):
        return "initials"
    if (noun := question.lexicon.look_up(token)) is None:
        return "short unknown" if len(token) <= 4 else "unknown"
    return ("short " if len(token) <= 3 else "") + ("name" if noun.proper else "noun")


def _outline(question: Question, head: Head, opening: str, verb: int | None) -> Iterator[Feature]:
    """Both ends of the question, with only function words and the verb: "what do _ stand for"."""
    words = (
        question.verb(i) if i == verb else _function_word(question, i)
        for i in range(head.opening or 0, len(question.tokens) + 1)
    )
    outline = [str(word) for word, _ in groupby(words)]
    for size in range(2, 8):
        yield "opens", " ".join(outline[:size])
    for size in (2, 3):
        yield "closes", " ".join([opening, *outline[-size:]])


def _function_word(question: Question, index: int) -> str:
    """`_` for a content word, and `?` past the end."""
    kind, token = question.kind(index), question.token(index) or "?"
    return "_" if kind in CONTENT else "be" if kind == "linking_verb" else PLAIN.get(token, token)
