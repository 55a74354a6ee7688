"""Find a question's head word, after Huang et al. (2008) and Silva et al. (2011)."""

from typing import Literal, NamedTuple

from qclass.features.grammar.wordlists import COMMANDS
from qclass.features.heads.phrases import Phrase, head_of, noun_phrase, owners_and_owned
from qclass.features.heads.question import AUXILIARIES, WH_WORDS, Question

# "What kind of dog" asks for a dog.
EMPTY_NOUNS = {
    *("name", "kind", "type", "sort", "breed", "species", "variety", "genre", "class", "category"),
    *("example", "brand", "make", "piece", "list", "style", "form", "member"),
}

Role = Literal["asked", "equated", "defined", "subject", "counted", "degree", "none"]


class Head(NamedTuple):
    opening: int | None
    """The question word, or the verb of a command."""
    role: Role = "none"
    """What the head word is to the question. docs/features.md gives an example of each."""
    phrase: Phrase | None = None
    through: int | None = None
    """The empty noun that led to it."""

    @property
    def word(self) -> int | None:
        return self.phrase.head if self.phrase else None


def find_head(question: Question) -> Head:
    opening = _opening(question)
    if opening is None:
        return Head(None)
    word, after = question.tokens[opening], opening + 1
    while question.token(after) in ("exactly", "else", "ever", "me"):
        after += 1
    kind = question.kind(after)
    if word == "how" and kind not in (*AUXILIARIES, "mark"):
        if question.token(after) in ("many", "much"):
            return Head(opening, "counted", noun_phrase(question, after + 1, needs_verb=True))
        return Head(opening, "degree", Phrase(after, after + 1, after))
    if kind == "linking_verb":
        return _after_be(question, opening, after + 1)
    if kind == "auxiliary_verb":
        if question.kind(after + 1) == "linking_verb":
            return _after_be(question, opening, after + 2)
        return Head(opening, "subject", _subject(question, after + 1))
    if word in COMMANDS:
        role: Role = "defined" if word in ("define", "describe", "explain") else "asked"
        start = after + (question.token(after) == "of")
        return _past_empty_nouns(question, Head(opening, role), owners_and_owned(question, start))
    if word not in ("what", "which", "whose") or _is_main_verb(question, after):
        return Head(opening)
    if after == len(question.tokens):
        return _before_be(question, opening)
    phrase = noun_phrase(question, after, needs_verb=question.kind(opening - 1) != "word")
    return _past_empty_nouns(question, Head(opening, "asked"), [phrase])


def main_verb(question: Question, head: Head) -> int | None:
    """The first verb after the head word's phrase, other than an auxiliary."""
    start = head.phrase.end if head.phrase else (head.opening or 0) + 1
    verbs = (
        i
        for i in range(start, len(question.tokens))
        if question.verb(i)
        and (i == start or question.tagged(i, "VB") or not question.can_be_noun(i))
    )
    return next(verbs, None)


def _opening(question: Question) -> int | None:
    found = [i for i, kind in enumerate(question.kinds) if kind in WH_WORDS]
    # "Tell me what ..." is no command of its own.
    if question.token(0) in COMMANDS and not (found and found[0] <= 2):
        return 0
    # "When it rains, what ..." opens with a conjunction.
    if question.token(0) == "when" and question.kind(1) not in AUXILIARIES and found[1:]:
        return found[1]
    return found[0] if found else None


def _is_main_verb(question: Question, index: int) -> bool:
    """As in "what causes tides", and not in "what steps did he take" or "what famed river runs"."""
    token = question.token(index)
    if question.verb(index) in (None, token) or token.endswith("ing"):
        return False
    if question.kind(index + 1) in ("determiner", "pronoun"):
        return True
    end = noun_phrase(question, index, needs_verb=True).end
    if question.kind(end) in AUXILIARIES or question.verb(end):
        return False
    return not question.can_be_noun(index) or not AUXILIARIES & set(question.kinds[end:])


def _subject(question: Question, start: int) -> Phrase:
    """The phrase between an auxiliary and a plain verb: "what do | sea otters | eat"."""
    if question.kind(start) == "pronoun":
        return Phrase(start, start + 1, None)
    phrase = owners_and_owned(question, start)[-1]
    end, last = phrase.end, len(question.tokens) - 1
    votes = {
        i: 2 * (not question.can_be_noun(i))
        + 2 * question.tagged(i, "VB")
        + (question.governor(i) < 0)
        + (i == end - 1)
        + (i == last)
        for i in range(phrase.start + 1, end)
        if question.verb(i) == question.tokens[i] and question.kinds[i - 1] != "determiner"
    }
    end = max(votes, key=votes.__getitem__, default=end)
    return Phrase(phrase.start, end, head_of(question, phrase.start, end))


def _after_be(question: Question, opening: int, start: int) -> Head:
    first = next(
        (i for i in range(start, len(question.tokens)) if not question.is_adverb(i)), start
    )
    if question.is_past(first) and question.kind(first + 1) != "word":
        return Head(opening)  # "What is kept in ..."
    phrases = owners_and_owned(question, start)
    phrase, last = phrases[-1], len(question.tokens) - 1
    if phrase.head is None and question.token(phrase.end) != "of":
        return Head(opening)
    stranded = question.kinds[last] == "preposition" or question.tokens[last] == "like"
    relative = {"that", "which", "who", "to"} & set(question.tokens[phrase.end : last])
    if (
        question.tokens[opening] not in ("what", "which", "who")
        or question.tokens[last] in ("called", "named", "worth")
        or (stranded and not relative)
    ):
        return Head(opening, "subject", phrase)
    if phrase.end > last and len(phrases) == 1 and not _picks_out(question, phrase):
        return Head(opening, "defined", phrase)
    return _past_empty_nouns(question, Head(opening, "equated"), phrases)


def _picks_out(question: Question, phrase: Phrase) -> bool:
    """Whether it describes its answer ("the largest lake"), or else is a term ("a salt lake")."""
    return question.token(phrase.start) in ("some", "his", "her", "its", "their", "your") or any(
        question.tagged(i, "JJS", "RBS") or question.kinds[i].endswith("_number")
        for i in range(phrase.start + 1, phrase.end)
    )


def _before_be(question: Question, opening: int) -> Head:
    """The head of "the largest lake is what"."""
    if question.kind(opening - 1) != "linking_verb":
        return Head(opening)
    return _past_empty_nouns(question, Head(opening, "equated"), owners_and_owned(question, 0))


def _past_empty_nouns(question: Question, head: Head, phrases: list[Phrase]) -> Head:
    """Go from "the name of the river" and "the river 's name" to the river."""
    through = None
    while True:
        phrase = phrases[-1]
        word = phrase.head
        empty = word is None or question.singular(word, word + 1) in EMPTY_NOUNS
        if empty and question.token(phrase.end) == "of":
            if head.role == "asked" and question.kind(head.opening or 0) in WH_WORDS:
                phrases = [noun_phrase(question, phrase.end + 1, needs_verb=True)]
            else:
                phrases = owners_and_owned(question, phrase.end + 1)
        elif empty and len(phrases) > 1:
            phrases = phrases[:-1]
        else:
            return head._replace(phrase=phrase, through=through)
        through = through or word
