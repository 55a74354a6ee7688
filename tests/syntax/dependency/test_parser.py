import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest
import torch

from qclass.runtime.errors import QclassError
from qclass.runtime.params import read_params
from qclass.runtime.storage import read_json, write_json
from qclass.stages import dependency as study_stage
from qclass.stages import parser as parser_stage
from qclass.syntax.dependency.derivations import derive
from qclass.syntax.dependency.layers import Network
from qclass.syntax.dependency.parser import Parser
from qclass.syntax.dependency.plain_text import tokenised
from qclass.syntax.dependency.questions import made_questions
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.study import Study
from qclass.syntax.dependency.training import train_parser, without_history
from qclass.syntax.dependency.transitions import Configurations
from qclass.syntax.dependency.treebank import read_treebank
from qclass.syntax.dependency.trees import Tree, is_tree
from qclass.syntax.dependency.vocabulary import Vocabulary
from qclass.text.languages import open_language
from qclass.text.sentence import Sentence

ENGLISH = open_language("en", {})
SMALL = {"hidden": 32, "context_size": 16, "epochs": 12, "batch_words": 60, "rate": 0.02}
FEED_FORWARD = {"context_layers": 0, "slots": 18}
KINDS = {
    "linear": {"classifier": "linear", "system": "arc_eager"},
    "cube": FEED_FORWARD | {"activation": "cube", "affixes": 0},
    "lstm": FEED_FORWARD | {"activation": "tanh", "history": 8, "system": "arc_eager"},
    "bilstm": {"context_layers": 2},
}


def settings(kind):
    return ParserSettings(**SMALL | KINDS[kind], questions=0)


@pytest.fixture(scope="module")
def train(toy_treebank):
    return read_treebank(toy_treebank, "train", ENGLISH)


@pytest.fixture(scope="module", params=KINDS)
def parser(request, train):
    return train_parser(train, "en", settings(request.param))


def odd_sentences(*lengths):
    chance = Random(0)
    rows = [chance.choices(["the", "fox", "fed", "😀", "?"], k=length) for length in lengths]
    return [Sentence(row, row, chance.choices(["DET", "NOUN", "NEW"], k=len(row))) for row in rows]


def test_a_saved_parser_parses_held_out_sentences(parser, toy_treebank, tmp_path):
    sentences, trees = zip(*read_treebank(toy_treebank, "dev", ENGLISH), strict=True)
    parser.save(tmp_path / "parser")
    loaded = Parser.load(tmp_path / "parser")
    assert loaded.parse(sentences) == list(trees)
    assert loaded.parse([replace(sentence, xpos=None) for sentence in sentences]) == list(trees)


def test_weights_of_another_shape_are_refused(parser, tmp_path):
    for name, weights in parser.weights.items():
        replace(parser, weights={**parser.weights, name: weights[:1]}).save(tmp_path)
        with pytest.raises(QclassError, match="do not fit"):
            Parser.load(tmp_path)


def test_no_word_of_plain_text_holds_a_space():
    block, _ = tokenised("On May 12, 300 men \u200b left.", 1, ENGLISH)
    assert " ".join(row[1] for row in block.rows) == "On May 12 , 300 men left ."


def test_random_weights_give_trees_of_any_length(parser):
    chance = np.random.default_rng(0)
    weights = {k: chance.standard_normal(w.shape, np.float32) for k, w in parser.weights.items()}
    lengths = [0, 1, 2, 1500, 0, 9]
    trees = replace(parser, weights=weights).parse(odd_sentences(*lengths))
    assert [len(tree.heads) for tree in trees] == lengths
    for heads, relations in filter(lambda tree: tree.heads, trees):
        assert is_tree(heads)
        assert [relation == "root" for relation in relations] == [head == 0 for head in heads]
    assert parser.parse([]) == [] and trees[0] == Tree([], [])


def test_not_even_rounding_depends_on_the_batch(parser):
    sentences = odd_sentences(*range(40, 0, -1))

    def first_scores(batch):
        state = Configurations(parser.settings.system, np.int32([len(s.tokens) for s in batch]))
        return parser.scorer(batch)(state.features(), state.unfinished)

    assert (first_scores(sentences) == [first_scores([s])[0] for s in sentences]).all()
    assert parser.parse(sentences[::3]) == [parser.parse([s])[0] for s in sentences[::3]]


@pytest.mark.parametrize("kind", ["cube", "lstm", "bilstm"])
def test_numpy_gives_the_scores_of_pytorch(kind, train):
    torch.manual_seed(0)
    vocabulary, chosen = Vocabulary.of(train, 3), settings(kind)
    network = Network(vocabulary, chosen).eval()
    if chosen.history:
        network.add_history(chosen.history)
        torch.nn.init.normal_(network.history_output.weight)
    _, ids, features, _ = derive(train[:1], vocabulary, chosen.system)
    expected = network(torch.from_numpy(ids)[None], features).detach().numpy()
    score = Parser("en", chosen, vocabulary, network.arrays()).scorer([train[0].sentence])
    found = [score(step[None], np.int32([0]))[0] for step in features]
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_beneath_an_lstm_parser_is_exactly_the_one_trained_without(train):
    with_history = settings("lstm").model_copy(update={"epochs": 2})
    beneath = without_history(train_parser(train, "en", with_history))
    np.testing.assert_equal(beneath.weights, train_parser(train, "en", beneath.settings).weights)


def test_statements_become_questions(train):
    made = {
        " ".join(sentence.tokens): tree for sentence, tree in made_questions(train, 999, Random(0))
    }
    shapes = {(*tree.heads, *tree.relations) for tree in made.values()}
    assert all(text.split()[0] in "who what which when where why how" for text in made)
    assert (2, 3, 0, 5, 3, "det", "nsubj", "root", "det", "obj") in shapes
    assert (2, 6, 6, 5, 6, 0, "det", "obj", "aux", "det", "nsubj", "root") in shapes
    assert all(("did" in text) == ("see" in text or "feed" in text) for text in made)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3\tnsubj", "1\tnsubj", "line 8: this sentence is not a tree"),
        ("3\tobj", "9\tobj", "line 12: HEAD is '9'"),
        ("5\tdet", "_\t_", "line 3: HEAD is '_'"),
    ],
)
def test_a_fault_in_a_treebank_has_its_line(toy_treebank, tmp_path, old, new, message):
    text = (toy_treebank / "toy-train.conllu").read_text(encoding="utf-8")
    (tmp_path / "train.conllu").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(QclassError, match=message):
        read_treebank(tmp_path, "train", ENGLISH)


def test_the_stage_trains_on_a_users_treebank_or_on_none(root, toy_treebank, tmp_path, monkeypatch):
    params = read_params(root / "params.yaml") | {"parser": SMALL}
    monkeypatch.chdir(tmp_path)
    shutil.copytree(toy_treebank, "data/own/parser/toy")
    out = tmp_path / "models/parser/en"
    params["languages"]["en"]["parser"] = "data/own/parser/toy"
    parser_stage.run(params, "en")
    assert read_json(out / "scores.json")["dev"]["gold"]["las"] == 1
    params["languages"]["en"]["parser"] = "none"
    shutil.rmtree(out)
    parser_stage.run(params, "en")
    assert read_json(out / "scores.json") == {"source": "none"}
    with pytest.raises(QclassError, match="is not a saved model"):
        Parser.load(out)


def test_the_study_compares_its_parsers(root, toy_treebank, tmp_path, monkeypatch):
    params = read_params(root / "studies/parsing/params.yaml")
    tiny = {"epochs": 1, "history_epochs": 1, "hidden": 8, "context_size": 8}
    toy = {"language": "en", "predicted_tags": False, "parser": tiny}
    params["dependency"]["treebanks"] = {"toy": toy}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(study_stage, "side_by_side", lambda jobs: (job() for job in jobs))
    shutil.copytree(toy_treebank, "data/studies/parsing/toy")
    write_json(tmp_path / "studies/parsing/params.yaml", params)
    study_stage.run({}, "toy")

    found = read_json(tmp_path / "studies/parsing/results/toy.json")
    las = {name: scores["dev"]["gold"]["las"] for name, scores in found["scores"].items()}
    assert las.keys() == params["dependency"]["parsers"].keys()
    for pair in found["differences"]:
        gain = las[pair["parser"]] - las[pair["against"]]
        assert pair["dev"]["las"] == pytest.approx(gain, abs=2e-4)
    page = (tmp_path / "studies/parsing/results/toy.md").read_text(encoding="utf-8")
    assert all(f"`{name}`" in page for name in las) and "heron" not in page

    params["dependency"]["comparisons"] = {"lstm": "malt"}
    with pytest.raises(QclassError, match="names 'malt'"):
        Study.read(params, "toy")
