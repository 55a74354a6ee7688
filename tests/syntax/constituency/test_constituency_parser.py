import json
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from qclass.runtime.errors import QclassError
from qclass.stages import constituency
from qclass.syntax.constituency.parser import ConstituencyParser
from qclass.syntax.constituency.settings import ParserSettings
from qclass.syntax.constituency.vocabulary import WORD_ID, Vocabulary

KINDS = st.sampled_from(["none", "input", "dual"])
quick = settings(max_examples=25, derandomize=True, deadline=None)


def untrained(seed, attention, guided):
    torch.manual_seed(seed)
    options = ParserSettings(attention=attention, guided=guided, size=8, embedding=4)
    parser = ConstituencyParser(Vocabulary(["word a"], ["NN"], ["NP", "S"]), options)
    for weights in parser.network.parameters():
        torch.nn.init.normal_(weights)
    return parser


@quick
@given(st.integers(0, 999), KINDS, st.booleans(), st.sampled_from([1, 12]))
def test_constraints_give_a_tree_from_random_weights(seed, attention, guided, beam):
    parser, sentences = untrained(seed, attention, guided), [[*"abc"], ["a"], [*"cab"]]
    trees = parser.decode(sentences, constrained=True, beam=beam)
    assert [tree.words() for tree in trees] == sentences
    assert parser.decode(sentences[2:], constrained=True, beam=beam) == trees[2:]


@quick
@given(st.integers(0, 999), KINDS, st.booleans())
def test_single_steps_agree_with_the_whole_sequence(seed, attention, guided):
    network = untrained(seed, attention, guided).network.double().eval()
    memory, _, state = network.encode(torch.randint(2, (2, 3, 6)))
    previous = torch.randint(6, (2, 5))
    read = (previous == WORD_ID).cumsum(1)
    whole, _ = network.decode(previous, read, memory, state)
    for step in range(5):
        logits, state = network.decode(previous[:, [step]], read[:, [step]], memory, state)
        torch.testing.assert_close(logits[:, 0], whole[:, step])


@pytest.mark.parametrize("sentence", ["Who won", [], ["Who won"]])
def test_a_sentence_must_be_a_list_of_words(sentence):
    with pytest.raises(QclassError, match="Sentence 1"):
        untrained(0, "none", False).parse([sentence])


def test_the_stage_learns_a_small_grammar_and_saves_its_parser(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shapes = ["(S (NP (CD {})) (VP (VBD won)))", "(S (VP (VB Pick) (NP (CD {}))))"]
    trees = [shape.format(number) for number in range(20) for shape in shapes]
    Path("data/own/parser").mkdir(parents=True)
    Path("data/own/parser/toy.mrg").write_text("\n".join(trees), encoding="utf-8")
    training = {"size": 32, "embedding": 16, "layers": 1, "rate": 0.03, "check_every": 30}
    toy = {"trees": "data/own/parser/toy.mrg", "training": {"epochs": 60}}
    constituency.STUDY.mkdir(parents=True)
    params = json.dumps({"constituency": {"training": training, "treebanks": {"toy": toy}}})
    (constituency.STUDY / "params.yaml").write_text(params, encoding="utf-8")
    constituency.run({}, "toy")

    results = constituency.STUDY / "results"
    assert "100.0 (100.0 to 100.0)" in (results / "toy.md").read_text(encoding="utf-8")
    curve = json.loads((results / "toy-training.json").read_bytes())
    assert [row["epoch"] for row in curve] == [30, 60]
    parser = ConstituencyParser.load(constituency.MODELS / "toy/dual_guided")
    assert str(parser.parse([["Pick", "77"]])[0]) == shapes[1].format(77)
