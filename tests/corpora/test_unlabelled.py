import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from qclass.corpora.corpus import Corpus, Row
from qclass.corpora.preparation import CorpusSettings, read, split
from qclass.corpora.splits import duplicate_key
from qclass.corpora.unlabelled import unlabelled_for, unlabelled_questions, without_held_out
from qclass.runtime.errors import QclassError
from qclass.text.languages import open_language


def write(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def series(number, question):
    asked = f'<qa><q type="FACTOID">\n{question}\n</q></qa><qa><q type="OTHER">Other</q></qa>'
    return f'<trecqa><target id="{number}">{asked}</target></trecqa>'


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "nfcats/train.csv", 'category,question\nA,"Why, then,  rain?"\nB,Is it wet?\n')
    write(
        tmp_path / "cmu-qa/S08_question_answer_pairs.txt",
        b"Title\tQuestion\tAnswer\nRain\tIs it wet?\tyes\nOwl\tWhat do owls eat?\tmice\n"
        b"Owl\tNULL\tNULL\nOwl\tWho is Ren\xe9?\tan owl\ncut short\n",
    )
    write(tmp_path / "trec-qa/TREC-2006.xml", series(1, "Who built it?"))
    write(tmp_path / "trec-qa/QA2007_testset.xml", series(2, "When did it sink?"))
    turkish = {"data": [{"paragraphs": [{"qas": [{"question": "Kim geldi ?"}, {"question": ""}]}]}]}
    write(tmp_path / "tquad/train-v0.1.json", json.dumps(turkish))
    return tmp_path


def test_reads_each_question_of_every_source_once(folder):
    assert unlabelled_questions(folder) == [
        "Is it wet?",
        "What do owls eat?",
        "Why, then, rain?",
        "Kim geldi ?",
        "Who built it?",
        "When did it sink?",
    ]


def test_refuses_a_source_that_is_not_meant_for_distillation(folder):
    write(folder / "questionbank/4000qs.txt", "")
    with pytest.raises(QclassError, match=r"questionbank.*The choices are"):
        unlabelled_questions(folder)


def test_leaves_out_held_out_questions_and_their_groups(folder):
    rows = [
        Row("WHY then rain", "a", "valid"),
        Row("Where do owls live?", "a", "test", "cmu-qa/Owl"),
        Row("How long was it?", "b", "valid", "trec-qa/2"),
        Row("Who built it?", "b", "train", "trec-qa/1"),
    ]
    kept = unlabelled_for(Corpus(rows, False, {}), "en", folder)
    assert kept == ["Is it wet?", "Kim geldi ?", "Who built it?"]


@pytest.mark.parametrize(
    ("language", "held", "respelt"),
    [
        ("en", "What 's the U.S. flag ?", "what’s the US flag"),
        ("tr", "IRMAK nerede?", "ırmak nerede"),
        ("zh", "這是什麼？", "这是什么"),
    ],
)
def test_a_repeat_is_found_however_it_is_spelt(language, held, respelt):
    corpus = Corpus([Row(held, "a", "test")], False, {})
    assert without_held_out([respelt, "another"], corpus, language) == ["another"]


def test_thai_gives_the_sentences_of_articles_that_are_not_held_out(tmp_path):
    contexts = {"แมว": "แมวชอบกินปลา[1]\nแมวนอนทั้งวัน", "นก": "นกบินไปทางใต้"}
    (tmp_path / "iapp").mkdir()
    with zipfile.ZipFile(tmp_path / "iapp/data.zip", "w") as archive:
        for name, title in [("train", "แมว"), ("valid", "แมว"), ("test", "นก")]:
            record = {"title": title, "context": contexts[title], "question": "ใคร"}
            archive.writestr(f"data/{name}.jsonl", json.dumps(record))
    corpus = Corpus([Row("นกมีปีก", "who", "test", "นก")], False, {})
    assert unlabelled_for(corpus, "th", tmp_path) == ["แมวชอบกินปลา", "แมวนอนทั้งวัน"]


@pytest.mark.corpora
@pytest.mark.parametrize("name", ["trec", "factoid"])
def test_no_english_question_repeats_a_held_out_row(name, tmp_path):
    if not (mirror := os.environ.get("QCLASS_MIRROR")):
        pytest.skip("QCLASS_MIRROR is not set")
    for source in ("nfcats", "cmu-qa", "trec-qa"):
        shutil.copytree(Path(mirror, source), tmp_path / source)
    settings = CorpusSettings(language="en", path=mirror, reader=name)
    corpus = split(read(settings), settings)
    tokenise = open_language("en", {}).tokenise
    held = {
        duplicate_key("".join(tokenise(row.text))) for row in corpus.rows if row.split != "train"
    }
    texts = unlabelled_for(corpus, "en", tmp_path)
    assert len(texts) > 14_000
    assert not held & {duplicate_key("".join(tokenise(text))) for text in texts}
