"""The `head_words` input, from raw text to a saved model."""

import subprocess
import sys
from dataclasses import replace

import pytest

import qclass
from qclass.features.reader import Reader
from qclass.features.views import ViewSettings
from qclass.models.classical import FAMILY, ClassicalSettings
from qclass.runtime.errors import QclassError
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.training import train_parser
from qclass.syntax.dependency.trees import Parsed, Tree
from qclass.text.english import English
from qclass.text.sentence import Sentence
from qclass.text.tagger import MODEL

HEADS = ViewSettings(input="head_words")


@pytest.fixture(autouse=True)
def tags_from_a_table(monkeypatch, tag):
    monkeypatch.setattr(English, "tag", lambda _, rows: [(tag(row), tag(row)) for row in rows])


@pytest.fixture(scope="module")
def reader(nouns, tag, tmp_path_factory):
    folder, (lexicon, taxonomy) = tmp_path_factory.mktemp("parts"), nouns
    (folder / "tagger").mkdir()
    (folder / "tagger" / MODEL).touch()
    taxonomy.save(folder / "taxonomy")
    tokens = ["what", "city", "hosted", "the", "fair"]
    tree = Tree([2, 3, 0, 5, 3], ["det", "nsubj", "root", "det", "obj"])
    treebank = [Parsed(Sentence(tokens, tokens, tag(tokens), tag(tokens)), tree)] * 4
    parser = train_parser(treebank, "en", ParserSettings(classifier="linear", questions=0))
    parser.save(folder / "parser", tagger=folder / "tagger")
    parts = {part: folder / part for part in ("tagger", "taxonomy", "parser")}
    return Reader("en", {}, HEADS, lexicon=lexicon, **parts)


def test_the_features_follow_the_words_and_their_noun_classes(reader):
    texts = ["What city hosted the fair?"]
    [plain], [tokens] = reader.reading(ViewSettings()).read(texts), reader.read(texts)
    assert [token for token in tokens if "\t" not in token] == plain == tokens[: len(plain)]
    assert {"head\tcity", "hypernym\tplace.thing", "governor\tnsubj host"} <= set(tokens)


def test_typed_and_tokenised_questions_get_the_same_features(reader):
    typed, bare, tokenised = reader.read(
        ["what’s the capital of peru", "WHATS THE CAPITAL OF PERU", "What 's the capital of Peru ?"]
    )
    assert typed == bare == tokenised
    assert "head\tcapital" in typed


def test_a_saved_model_knows_unseen_heads_by_their_hypernyms(reader, tmp_path):
    labels = {"city": "place", "lake": "place", "dog": "animal", "sheep": "animal"}
    rows = reader.read([f"what {noun} is famous" for noun in labels]), list(labels.values())
    settings = FAMILY.settings_of("headword_svm", ClassicalSettings(characters=[]))
    fitted = FAMILY.build("headword_svm", settings).fit(*rows, validation=rows)
    qclass.Model("classical", reader.reading(settings), fitted).save(tmp_path / "first")
    model = qclass.load((tmp_path / "first").rename(tmp_path / "moved"))
    texts = ["which river is famous", "which otter is famous", "", "what city " + "of " * 5000]
    assert list(model.predict(texts))[:2] == ["place", "animal"]
    assert model.reader.read(texts) == reader.read(texts)
    assert len(list(tmp_path.rglob(MODEL))) == 1


def test_other_inputs_carry_no_parser(reader, tmp_path):
    reader.reading(ViewSettings(input="pattern")).save(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"reader.json", "tagger", "lexicon"}


def test_training_on_written_views_loads_no_parser_code(reader, tmp_path):
    reader.save(tmp_path / "first")
    code = (
        "import sys, pathlib; from qclass.features.reader import Reader;"
        "folder = pathlib.Path(sys.argv[1]); reader = Reader.load(folder / 'first');"
        "reader.reading(reader.view).save(folder / 'second'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", code, tmp_path], encoding="utf-8")
    assert "qclass.syntax" not in modules.split()
    assert (tmp_path / "second" / "parser").is_dir()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tagger": None}, r"languages\.en\.tagger"),
        ({"parser": None}, r"languages\.en\.parser"),
        ({"lexicon": None, "taxonomy": None}, r"languages\.en\.lexicon"),
        ({"code": "zh"}, "needs English"),
    ],
)
def test_what_is_missing_is_named(reader, change, message):
    lacking = replace(reader, **change)
    assert lacking.lack(HEADS)
    with pytest.raises(QclassError, match=message):
        lacking.reading(HEADS)
