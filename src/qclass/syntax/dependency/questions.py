"""English questions with their trees, made from a treebank's statements.

Treebanks have few questions, and hardly any like "what city hosted the games". A statement's main
clause becomes one when a phrase is swapped for a wh-phrase and moved to the front. The result
need not make sense. It has a question's word order, and the Universal Dependencies tree for it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from qclass.syntax.dependency.trees import ROOT, Parsed, Tree, projective
from qclass.text.sentence import Sentence

_LONGEST = 18
_ASIDES = {"punct", "cc", "discourse", "parataxis", "vocative", "conj", "advcl", "mark", "list"}
_DETERMINERS = {"det", "det:predet", "nmod:poss"}
_DO = {"VBD": "did", "VBZ": "does", "VBP": "do"}
_ADVERBS = ("when", "where", "why", "how")


@dataclass(frozen=True, eq=False)
class _Phrase:
    token: str
    upos: str
    xpos: str
    relation: str
    lemma: str = ""
    before: list[_Phrase] = field(default_factory=list)
    after: list[_Phrase] = field(default_factory=list)

    def flat(self) -> Iterator[tuple[_Phrase, _Phrase | None]]:
        """Each word in order, with its head."""
        for part in [*self.before, self, *self.after]:
            if part is self:
                yield self, None
            else:
                yield from ((word, head or self) for word, head in part.flat())


def made_questions(treebank: Sequence[Parsed], count: int, chance: Random) -> list[Parsed]:
    """Up to `count` questions, without closing marks. A sentence's `words` must be its lemmas."""
    questions = []
    for sentence, tree in treebank:
        if "?" not in sentence.tokens and projective(tree.heads) == tree.heads:
            clause = _phrase(sentence, tree, tree.heads.index(0))
            asked = [_parsed(question) for question in _questions(clause, chance)]
            questions += [parsed for parsed in asked if len(parsed.tree.heads) <= _LONGEST]
    return chance.sample(questions, min(count, len(questions)))


def _questions(clause: _Phrase, chance: Random) -> Iterator[_Phrase]:
    before = [part for part in clause.before if part.relation not in _ASIDES]
    after = [part for part in clause.after if part.relation not in _ASIDES]
    subject = next((part for part in before if part.relation.startswith("nsubj")), None)
    if subject is None or subject.xpos.startswith("W"):
        return
    middle = before[before.index(subject) + 1 :]
    verbs = [part for part in middle if part.relation.startswith(("aux", "cop"))]
    clause = replace(clause, before=middle, after=after)
    named = subject.upos in ("NOUN", "PROPN")

    if subject.upos == "NOUN":
        yield replace(clause, before=[_which(subject, chance), *middle])
    elif chance.random() < (0.5 if named else 0.05):
        who = _Phrase(chance.choice(("who", "what")), "PRON", "WP", subject.relation)
        yield replace(clause, before=[who, *middle])

    if verbs and verbs[0].relation == "cop" and clause.upos in ("NOUN", "PROPN"):
        # In "what is the capital of Peru", the wh-word is the predicate.
        rest = [part for part in middle if part not in verbs and part.relation != "advmod"]
        if all(part.relation != "case" for part in rest):
            asked = replace(clause, relation="nsubj", before=rest)
            wh = chance.choice(("what", "what", "who"))
            yield _Phrase(wh, "PRON", "WP", ROOT, after=[verbs[0], asked])

    if verbs:
        inverted = [verbs[0], subject, *(part for part in middle if part is not verbs[0])]
    elif clause.xpos in _DO and clause.lemma not in ("be", "_"):
        inverted = [_Phrase(_DO[clause.xpos], "AUX", clause.xpos, "aux"), subject, *middle]
        clause = replace(clause, token=clause.lemma, xpos="VB")
    else:
        return
    if not named and chance.random() < 0.9:
        return
    if clause.xpos == "JJ" and len(inverted) == 2:
        how = _Phrase("how", "ADV", "WRB", "advmod")
        yield replace(clause, before=[how], after=inverted)
    if clause.upos != "VERB":
        return
    adverb = _Phrase(chance.choice(_ADVERBS), "ADV", "WRB", "advmod")
    options = [replace(clause, before=[adverb, *inverted])]
    for part in after:
        if part.upos == "NOUN" and part.relation in ("obj", "obl"):
            others = [other for other in after if other is not part]
            options.append(replace(clause, before=[_which(part, chance), *inverted], after=others))
            if part.relation == "obj" and chance.random() < 0.5:
                what = _Phrase("what", "PRON", "WP", "obj")
                options.append(replace(clause, before=[what, *inverted], after=others))
    yield from chance.sample(options, min(2, len(options)))


def _which(noun: _Phrase, chance: Random) -> _Phrase:
    """A noun phrase with "what", "which" or "how many" for its determiner."""
    wh = _Phrase(chance.choice(("what", "what", "which")), "DET", "WDT", "det")
    counted = any(part.relation == "nummod" for part in noun.before)
    if noun.xpos == "NNS" and not counted and chance.random() < 0.5:
        wh = _Phrase("many", "ADJ", "JJ", "amod", before=[_Phrase("how", "ADV", "WRB", "advmod")])
    cases = [part for part in noun.before if part.relation == "case"]
    dropped = {"case", "advmod", *_DETERMINERS, *_ASIDES}
    rest = [part for part in noun.before if part.relation not in dropped]
    after = [part for part in noun.after if part.relation == "nmod"]
    return replace(noun, before=[*cases, wh, *rest], after=after)


def _phrase(sentence: Sentence, tree: Tree, index: int) -> _Phrase:
    assert sentence.upos and sentence.xpos
    dependents = [word for word, head in enumerate(tree.heads) if head == index + 1]
    return _Phrase(
        sentence.tokens[index],
        sentence.upos[index],
        sentence.xpos[index],
        tree.relations[index],
        sentence.words[index],
        [_phrase(sentence, tree, word) for word in dependents if word < index],
        [_phrase(sentence, tree, word) for word in dependents if word > index],
    )


def _parsed(clause: _Phrase) -> Parsed:
    arcs = list(clause.flat())
    words = [word for word, _ in arcs]
    tokens = [word.token for word in words]
    return Parsed(
        Sentence(tokens, tokens, [word.upos for word in words], [word.xpos for word in words]),
        Tree(
            [words.index(head) + 1 if head else 0 for _, head in arcs], [w.relation for w in words]
        ),
    )
