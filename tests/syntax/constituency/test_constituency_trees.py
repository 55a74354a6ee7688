import os
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qclass.runtime.errors import QclassError
from qclass.syntax.constituency.evalb import bracket_counts, score
from qclass.syntax.constituency.penn import read_trees
from qclass.syntax.constituency.sequences import Fault, linearise, rebuild
from qclass.syntax.constituency.treebank import TreebankSettings, fixed_split, read_treebank
from qclass.syntax.constituency.trees import Leaf, Tree

quick = settings(max_examples=60, derandomize=True, deadline=None)


def tree(text, **options):
    (only,) = read_trees(text.encode(), "a.mrg", **options)
    return only


@st.composite
def phrases(draw, leaves, depth=0):
    children, start = [], 0
    while start < len(leaves):
        end = draw(st.integers(start, len(leaves))) if depth < 3 else start
        children.append(draw(phrases(leaves[start:end], depth + 1)) if end > start else leaves[end])
        start = max(end, start + 1)
    return Tree(draw(st.sampled_from(["NP", "ADVP", "PRT"])), tuple(children))


tags = st.lists(st.sampled_from(["NN", "NN", ",", "."]), min_size=1, max_size=6)
leaves = tags.map(lambda tags: [Leaf(tag, f"w{place}") for place, tag in enumerate(tags)])
pairs = leaves.flatmap(lambda leaves: st.tuples(phrases(leaves), phrases(leaves)))


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (
            "\ufeff*x* notice *x*\r\n( (S\r\n (NP-SBJ-1 (NP (-NONE- *)))\r\n (VP=2 (VB Go) )) )",
            "(S (VP (VB Go)))",
        ),
        ("(ROOT (ADVP|PRT (RB up)))", "(ADVP (RB up))"),
        ("( (NP (NN a)) (. .))", "(TOP (NP (NN a)) (. .))"),
        ("(SQ ( )( -LRB-)(VBZ <s )(? ?))", "(SQ (-LRB- -LRB-) (VBZ 's) (. ?))"),
    ],
)
def test_reading_leaves_only_phrases_tags_and_words(text, clean):
    assert str(tree(text, apostrophe="<")) == clean


@pytest.mark.parametrize(
    "line", [b"(S (N a)", b"(S (N a)))", b"(S a (N b))", b"(S (N a b))", b"()", b"(S (N \xe9))"]
)
def test_a_malformed_file_gets_its_line_number(line):
    with pytest.raises(QclassError, match=r"a\.mrg, line 2:"):
        read_trees(b"(S (N a))\n" + line + b"\n(S (N a))", "a.mrg")


@quick
@given(leaves.flatmap(phrases))
def test_text_and_symbols_both_give_the_tree_back(gold):
    assert tree(str(gold)) == gold == rebuild(linearise(gold), gold.leaves())


@pytest.mark.parametrize(
    ("symbols", "fault"),
    [
        ("(S XX XX )S", "unfinished"),
        ("(S XX XX END", "unbalanced"),
        ("(S XX XX )S )S END", "unbalanced"),
        ("(S XX XX )NP END", "mismatched_label"),
        ("(S (NP )NP XX XX )S END", "empty_phrase"),
        ("(S XX )S (S XX )S END", "outside_root"),
        ("(S XX XX XX )S END", "too_many_words"),
        ("(S XX )S END", "too_few_words"),
    ],
)
def test_faults_by_kind(symbols, fault):
    assert rebuild(symbols.split(), [Leaf("N", "a")] * 2) == fault


def listed(node):
    """Each phrase as its label and the very words in it, which are all different."""
    if isinstance(node, Leaf):
        return []
    words = [leaf.word for leaf in node.leaves() if leaf.tag == "NN"]
    own = [(node.label.replace("ADVP", "PRT"), words)] if words else []
    return own + [phrase for child in node.children for phrase in listed(child)]


@quick
@given(pairs)
def test_counts_agree_with_crossing_off_phrases(pair):
    wanted, found = map(listed, pair)
    left = list(wanted)
    for phrase in found:
        if phrase in left:
            left.remove(phrase)
    assert bracket_counts(*pair) == (len(wanted) - len(left), len(found), len(wanted))


def test_a_worked_score_with_a_malformed_output():
    gold = tree("((S (NP (NP (N we))) (VP (V won) (PRT (R out)))) (. .))")
    output = tree("(S (NP (N we)) (VP (V won) (ADVP (R out)) (N .)))")
    scores = score([gold, gold], [output, Fault.UNBALANCED])
    assert [scores["all"][key] for key in ("precision", "recall", "f1")] == [1, 0.4, 0.5714]
    assert scores["well_formed"]["f1"] == 0.8889
    assert scores["malformed"]["unbalanced"] == sum(scores["malformed"].values()) == 1


def test_documents_and_repeated_sentences_stay_together():
    documents = [[tree(f"(S (N a{n}))"), tree(f"(S (N b{n // 2}))")] for n in range(40)]
    parts = [{str(tree) for tree in part} for part in fixed_split(documents)]
    assert [len(part) for part in parts] == [48, 6, 6]
    assert all(any({str(tree) for tree in each} <= part for part in parts) for each in documents)


@pytest.mark.parametrize("split", ["sections", "paths"])
def test_a_given_split_from_an_archive(tmp_path, split):
    with zipfile.ZipFile(tmp_path / "wsj.zip", "w") as archive:
        for section in ("00", "02", "22", "23"):
            archive.writestr(f"{section}/wsj_{section}01.mrg", f"((S (CD {section})))")
    options = {"train": "02", "dev": "22", "test": "23", "split": split}
    parts = read_treebank(TreebankSettings(trees=str(tmp_path / "wsj.zip"), **options))
    assert [[tree.words() for tree in part] for part in parts] == [[["02"]], [["22"]], [["23"]]]


@pytest.mark.corpora
@pytest.mark.skipif("QCLASS_MIRROR" not in os.environ, reason="needs the mirror")
@pytest.mark.parametrize(
    ("source", "files", "count"),
    [("questionbank", "*.txt", 4000), ("ptb-sample/treebank.zip", "*.mrg", 3914)],
)
def test_the_public_treebanks_are_read_whole(source, files, count):
    path = Path(os.environ["QCLASS_MIRROR"], source)
    assert sum(map(len, read_treebank(TreebankSettings(trees=str(path), files=files)))) == count
