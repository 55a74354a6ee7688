"""The noun phrases of a question, and their heads.

A tagger and a parser that have seen few questions often take a noun for the verb, or the reverse.
So function words bound each phrase, and inside the bounds the parse is weighed with WordNet.
"""

from typing import NamedTuple

from qclass.features.heads.question import AUXILIARIES, WH_WORDS, Question

BOUNDS = {*WH_WORDS, *AUXILIARIES}
BOUNDS |= {"preposition", "pronoun", "conjunction", "possessive", "quote", "mark"}


class Phrase(NamedTuple):
    start: int
    end: int
    head: int | None


def noun_phrase(question: Question, start: int, *, needs_verb: bool = False) -> Phrase:
    """The phrase from `start` to its noun or a possessive.

    With `needs_verb` it opens a clause, whose verb is among its words unless an auxiliary follows.
    """
    end = _bound(question, start)
    inside = [i for i in range(start + 1, end) if _can_end_phrase(question, start, i)]
    verb = None
    if needs_verb and question.kind(end) not in AUXILIARIES:
        verb = _finite_verb(question, inside, start, end)
    end = verb or next((i for i in inside if _is_participle(question, i)), end)
    return Phrase(start, end, head_of(question, start, end))


def owners_and_owned(question: Question, start: int) -> list[Phrase]:
    """The phrases of "peru 's capital", in order. Without a possessive there is one."""
    phrases = [noun_phrase(question, start)]
    while question.kind(phrases[-1].end) == "possessive":
        phrases.append(noun_phrase(question, phrases[-1].end + 1))
    return phrases


def _bound(question: Question, start: int) -> int:
    """The first token that no run of modifiers and nouns from `start` can hold."""
    end, opened = start, False
    while end < len(question.tokens):
        kind, token = question.kinds[end], question.tokens[end]
        after_noun = opened and question.can_be_noun(end - 1) and question.tagged(end - 1, "NN")
        if kind == "quote" and not after_noun and '"' in question.tokens[end + 1 :]:
            end, opened = question.tokens.index('"', end + 1), True
        elif opened and token in ("and", "or", "&", "/", ","):
            listed = token != "," or question.tagged(end - 1, "JJ", "VB")
            if not listed or question.kind(end + 1) not in ("word", "adverb"):
                break
        elif kind in BOUNDS or (opened and kind == "determiner"):
            break
        opened = opened or kind == "word"
        end += 1
    return end


def _can_end_phrase(question: Question, start: int, index: int) -> bool:
    """Whether it can be a verb after a noun, and is no part of a term such as "tv show"."""
    return (
        question.verb(index) is not None
        and not question.is_hyphenated(index)
        and question.seems_noun(_before_adverbs(question, start, index))
        and not question.lexicon.look_up(" ".join(question.tokens[index - 1 : index + 1]))
    )


def _before_adverbs(question: Question, start: int, index: int) -> int:
    return next((i for i in range(index - 1, start, -1) if not question.is_adverb(i)), start)


def _finite_verb(question: Question, candidates: list[int], start: int, end: int) -> int | None:
    """The likeliest verb of "what film features spies"."""
    votes = {}
    for i in candidates:
        token, subject = question.tokens[i], _before_adverbs(question, start, i)
        agrees = question.is_past(i) or token.endswith("s") != question.is_plural(subject)
        if not token.endswith("ing"):
            votes[i] = (
                2 * (not question.can_be_noun(i))
                + question.is_past(i)
                + question.tagged(i, "VB")
                + (question.governor(subject) == i and question.relations[subject] == "nsubj")
                + (i == end - 1 and question.kind(end) == "determiner")
                - question.tagged(subject, "JJ")
                - 2 * (not agrees)
            )
    # A verb farther on, as in "what toy stores in ohio are", lifts the need for one here.
    if AUXILIARIES & set(question.kinds[end : end + 6]):
        needed = 1
    else:
        needed = 0 if any(question.tagged(i, "VB") for i in range(end, len(question.tags))) else -1
    best = max(votes, key=votes.__getitem__, default=None)
    return best if best is not None and votes[best] >= needed else None


def _is_participle(question: Question, index: int) -> bool:
    """As in "the language spoken in", and not in "the oscar winning actor"."""
    return (
        (question.is_past(index) or question.tokens[index].endswith("ing"))
        and (question.tagged(index, "VB") or not question.can_be_noun(index))
        and (question.kind(index + 1) != "word" or question.verb(index) in ("call", "name"))
    )


def head_of(question: Question, start: int, end: int) -> int | None:
    """The noun on which the phrase's other words depend: "the producer joseph levine".

    A closing common noun is the head whatever the parse says, as compounds are its weak spot.
    """
    words = [
        i
        for i in range(start, end)
        if question.kinds[i] == "word" and question.tokens[i][0].isalpha()
    ]
    nouns = [i for i in words if question.seems_noun(i) and not question.is_adverb(i)] or words
    nouns = [i for i in nouns if not question.tokens[start:i].count('"') % 2] or nouns
    heads = [
        i
        for i in nouns
        if not start <= question.governor(i) < end
        and question.tags[i] in ("NN", "NNS")
        and _is_common(question, i)
        and not question.is_hyphenated(i)
    ]
    if heads and (question.tagged(nouns[-1], "VB") or not _is_common(question, nouns[-1])):
        return heads[-1]
    return max(nouns, default=None)


def _is_common(question: Question, index: int) -> bool:
    return question.singular(index, index + 1) in question.lexicon.common
