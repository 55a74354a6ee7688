import io
import itertools
import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from udtools import udeval

from qclass.syntax.dependency.scoring import attachment_scores, count_attachments, las_difference
from qclass.syntax.dependency.transitions import Configurations, action_count
from qclass.syntax.dependency.trees import Parsed, Tree, is_tree, projective
from qclass.text.sentence import Sentence

SYSTEMS = pytest.mark.parametrize("system", ["arc_standard", "arc_eager"])
QUICK = settings(max_examples=60, deadline=None, derandomize=True)
LENGTHS = st.lists(st.integers(1, 14), min_size=1, max_size=6)


def any_tree(size, chance):
    order = chance.sample(range(1, size + 1), size)
    heads = {word: chance.choice(order[:n]) if n else 0 for n, word in enumerate(order)}
    return [heads[word] for word in range(1, size + 1)]


def projective_tree(start, end, head, chance):
    """The heads of the words in range(start, end), as one subtree under `head`."""
    top = chance.randrange(start, end)
    sides = []
    for first, last in ((start, top), (top + 1, end)):
        cuts = sorted({first, last, *(c for c in range(first, last) if chance.random() < 0.4)})
        spans = itertools.pairwise(cuts)
        sides.append([h for a, b in spans for h in projective_tree(a, b, top, chance)])
    return [*sides[0], head, *sides[1]]


def crosses(heads):
    arcs = [sorted(arc) for arc in enumerate(heads, 1)]
    return any(a < c < b < d for a, b in arcs for c, d in arcs)


def spans(lengths):
    return itertools.pairwise([0, *itertools.accumulate(lengths)])


@SYSTEMS
@QUICK
@given(lengths=LENGTHS, seed=st.integers(0, 10**6))
def test_the_oracles_actions_rebuild_any_projective_tree(system, lengths, seed):
    chance = random.Random(seed)
    heads = [head for a, b in spans(lengths) for head in projective_tree(a, b, -1, chance)]
    relations = [chance.randrange(3) if head >= 0 else -1 for head in heads]
    lengths = np.int32(lengths)
    features, actions = Configurations(system, lengths).follow(np.int32(heads), np.int32(relations))

    state, steps = Configurations(system, lengths), np.cumsum(2 * lengths - 1) - (2 * lengths - 1)
    while len(state.unfinished):
        assert (state.features() == features[steps[state.unfinished]]).all()
        state.advance(np.eye(action_count(3), dtype=np.float32)[actions[steps[state.unfinished]]])
        steps += 1
    assert (state.heads.tolist(), state.relations.tolist()) == (heads, relations)


@SYSTEMS
@QUICK
@given(lengths=LENGTHS, seed=st.integers(0, 10**6), spoilt=st.booleans())
def test_any_scores_give_a_projective_tree_with_one_root(system, lengths, seed, spoilt):
    chance, state = np.random.default_rng(seed), Configurations(system, np.int32(lengths))
    leaning = chance.normal(size=action_count(2)) + (np.nan if spoilt else 0)
    while len(state.unfinished):
        state.advance(np.float32(leaning + chance.normal(size=(len(state.unfinished), 6))))
    for start, end in spans(lengths):
        heads = [head - start + 1 if head >= 0 else 0 for head in state.heads[start:end].tolist()]
        assert is_tree(heads) and not crosses(heads)


@pytest.mark.parametrize("size", range(1, 6))
def test_there_are_as_many_trees_as_cayley_counted(size):
    every = itertools.product(range(size + 1), repeat=size)
    assert sum(is_tree(list(heads)) for heads in every) == size ** (size - 1)


@QUICK
@given(size=st.integers(1, 12), seed=st.integers(0, 10**6))
def test_lifting_leaves_no_crossing_and_changes_nothing_else(size, seed):
    heads = any_tree(size, random.Random(seed))
    lifted = projective(heads)
    assert is_tree(lifted) and not crosses(lifted)
    assert (lifted == heads) == (not crosses(heads))


def test_scores_are_those_of_the_official_evaluation():
    chance, names = random.Random(0), ["obl", "obl:agent", "nmod", "nmod:poss"]
    tags = [chance.choices(["NOUN", "PUNCT"], k=chance.randint(1, 6)) for _ in range(80)]
    gold, guessed = (
        [Tree(any_tree(len(row), chance), chance.choices(names, k=len(row))) for row in tags]
        for _ in range(2)
    )

    def official(trees):
        text = "".join(
            "".join(
                f"{n}\tw\t_\tX\t_\t_\t{head}\t{name}\t_\t_\n"
                for n, (head, name) in enumerate(zip(*tree, strict=True), 1)
            )
            + "\n"
            for tree in trees
        )
        return udeval.load_conllu(io.StringIO(text), "made", {})

    expected = udeval.evaluate(official(gold), official(guessed))
    treebank = [Parsed(Sentence(t, t, t), tree) for t, tree in zip(tags, gold, strict=True)]
    scores = attachment_scores(count_attachments(treebank, guessed))
    assert scores["uas"] == round(expected["UAS"].f1, 4)
    assert scores["las"] == round(expected["LAS"].f1, 4)


def test_punctuation_is_left_out_by_its_gold_tag():
    sentence = Sentence(["go", "home", "!"], [], ["VERB", "ADV", "PUNCT"])
    gold = Parsed(sentence, Tree([0, 1, 1], ["root", "advmod", "punct"]))
    counts = count_attachments([gold], [Tree([0, 1, 2], ["root", "obj", "punct"])])
    assert list(attachment_scores(counts).values()) == [0.6667, 0.3333, 1, 0.5]


def test_a_differences_interval_is_near_the_normal_one():
    counts, other = np.ones((2, 900, 2, 3), np.int64)
    other[:450, 0, 2] = 0
    half = 1.96 * 0.5 / 30
    expected = {"las": 0.5, "low": 0.5 - half, "high": 0.5 + half}
    assert las_difference(counts, other) == pytest.approx(expected, abs=0.004)
