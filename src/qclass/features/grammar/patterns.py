"""A question's grammar pattern, after Mohasseb and Kanavos (2022, section 3.2).

The question is cut into terms, each a word or a phrase, and each term is given a category.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from qclass.features.grammar.categories import Depth, category
from qclass.features.grammar.lexicon import Lexicon
from qclass.features.grammar.wordlists import (
    COMMANDS,
    DO_AND_HAVE,
    NOUN_AFTER,
    UNIVERSAL,
    WORD_LISTS,
    WordLists,
)
from qclass.runtime.errors import QclassError
from qclass.text.sentence import Sentence

if TYPE_CHECKING:
    from qclass.text.language import Language

NUMBER = re.compile(r"(?P<cardinal_number>\d+([.,]\d+)*)|(?P<ordinal_number>\d+(st|nd|rd|th))")
NOUNS = ("proper_noun", "common_noun", "singular_common_noun", "plural_common_noun")


class Term(NamedTuple):
    subclass: str
    domain: str | None = None
    in_name: bool = False
    """Whether it joins the proper nouns next to it."""


def pattern(
    sentence: Sentence, depth: Depth, language: Language, lexicon: Lexicon | None
) -> list[str]:
    """One category per term, in order. Punctuation is no term."""
    terms = _join_names(list(_terms(sentence, language.code, lexicon)))
    return [category(term.subclass, term.domain, depth) for term in terms if term]


def _terms(sentence: Sentence, code: str, lexicon: Lexicon | None) -> Iterator[Term | None]:
    """Terms in order, with None for punctuation, which keeps the names in a list apart."""
    tokens, upos, xpos = sentence.tokens, sentence.upos, sentence.xpos
    if upos is None or xpos is None:
        raise QclassError("Grammar patterns need POS tags. Give this language a tagger.")
    lists = WORD_LISTS.get(code, WordLists())
    start = 0
    while start < len(tokens):
        end = lexicon.phrase_end(tokens, start) if lexicon else start + 1
        token, pair = tokens[start], tokens[start : start + 2]
        tagged = lists.xpos.get(xpos[end - 1]) or UNIVERSAL.get(upos[end - 1], "other")
        listed = _listed(token, lists)
        if code == "en":
            listed, tagged = _in_english_context(tokens, start, listed, tagged)
        if end > start + 1:
            yield _noun(" ".join(tokens[start:end]), tagged, lexicon)
        elif len(pair) == 2 and (subclass := lists.closed.get(lists.space.join(pair))):
            end += 1
            yield Term(subclass)
        elif listed:
            yield Term(listed)
        elif not any(map(str.isalnum, token)):
            yield None
        elif tagged in NOUNS or tagged == "other" or _mistagged_place(token, tagged, lexicon):
            yield _noun(token, tagged, lexicon)
        else:
            yield Term(tagged)
        start = end


def _listed(token: str, lists: WordLists) -> str | None:
    """The subclass that a token's spelling settles."""
    if token in lists.closed:
        return lists.closed[token]
    if number := NUMBER.fullmatch(token):
        return number.lastgroup
    return next((name for start, name in lists.prefixes.items() if token.startswith(start)), None)


def _in_english_context(
    tokens: list[str], index: int, listed: str | None, tagged: str
) -> tuple[str | None, str]:
    """Correct the listed and tagged subclasses of the few words that their neighbours decide."""
    token, closed = tokens[index], WORD_LISTS["en"].closed
    if index == 0:
        return "action_verb" if token in COMMANDS else listed, tagged
    before = tokens[index - 1]
    if before in NOUN_AFTER.get(token, ()):
        return None, "proper_noun" if token in ("us", "may") else "singular_common_noun"
    if token == "'s" and before not in closed:
        return "determiner", tagged
    if token in DO_AND_HAVE and "auxiliary_verb" in map(closed.get, tokens[:index]):
        return "action_verb", tagged
    return listed, tagged


def _mistagged_place(token: str, tagged: str, lexicon: Lexicon | None) -> bool:
    """Taggers take "beijing" for a verb. People get no such benefit: Born and Begin are two."""
    if lexicon is None or tagged != "action_verb" or token not in lexicon.proper:
        return False
    return lexicon.proper[token].domain == "geography" and token not in lexicon.common


def _noun(text: str, tagged: str, lexicon: Lexicon | None) -> Term:
    """The lexicon says whether a noun is proper. The tagger decides only if it is both or new."""
    tagged_proper = tagged == "proper_noun"
    if lexicon is None:
        return Term(tagged, None, tagged_proper)
    if (noun := lexicon.look_up(text, proper=tagged_proper)) is None:
        # Next to a name, a noun that WordNet lacks is most often the rest of that name.
        return Term(tagged, None, tagged in NOUNS)
    if noun.proper:
        return Term("proper_noun", noun.domain, True)
    plural = lexicon.singular(text) is not None or tagged == "plural_common_noun"
    subclass = "plural_common_noun" if plural else "singular_common_noun"
    return Term(subclass, noun.domain, tagged_proper)


def _join_names(terms: list[Term | None]) -> list[Term | None]:
    """Make one term of a name that the lexicon lacks, in the domain of its last known word."""
    joined: list[Term | None] = []
    for term in terms:
        last = joined[-1] if joined else None
        if term and last and term.in_name and last.in_name:
            joined[-1] = Term("proper_noun", term.domain or last.domain, True)
        else:
            joined.append(term)
    return joined
