import os
from collections import Counter, defaultdict
from functools import cache
from importlib.resources import files

import pytest

from qclass.corpora.corpus import Corpus, Row
from qclass.corpora.preparation import CorpusSettings, read, split
from qclass.runtime.errors import QclassError
from qclass.runtime.storage import read_json


def prepare(settings):
    return split(read(settings), settings)


def from_table(tmp_path, lines, header="question,label", **settings):
    path = tmp_path / "questions.csv"
    path.write_text("\n".join([header, *lines]), encoding="utf-8")
    return prepare(CorpusSettings(language="en", path=str(path), **settings))


def test_an_official_test_set_stays_whole_and_is_not_repeated(tmp_path):
    (tmp_path / "trec").mkdir()
    train = [f"NUM:{n % 2} How many caf\xe9s are on street {n} ?" for n in range(20)]
    train.append("ENTY:other What 's a Zither , then ?")
    test = ["ENTY:other what's a zither then"] * 2
    for name, lines in (("train_5500.label", train), ("TREC_10.label", test)):
        (tmp_path / "trec" / name).write_text("\n".join(lines), encoding="latin-1")
    corpus = prepare(CorpusSettings(language="en", path=str(tmp_path), reader="trec"))
    assert corpus.summary() == {
        "read": 23,
        "splits": {"train": 18, "valid": 2, "test": 2},
        "dropped": {"repeats a test question": 1},
        "two_level": True,
    }
    assert corpus.rows[0].text == "How many cafés are on street 0 ?"


def test_spellings_of_one_question_share_a_split(tmp_path):
    forms = ("Where is gate {}?", "where is gate {}", "WHERE  IS GATE {} !")
    lines = [f"{form.format(n)},{'ab'[n % 2]}" for form in forms for n in range(30)]
    corpus = from_table(tmp_path, [*lines, "???,a"])
    splits = [row.split for row in corpus.rows]
    assert splits[:30] == splits[30:60] == splits[60:]
    assert corpus.dropped == {"no text": 1}


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([f"Where is gate {n}?,place" for n in range(30)], "have the label 'place'.*--label"),
        (["Who is it?,person", "Where is it?,place"], "2 usable rows.*too few"),
    ],
)
def test_too_little_data_is_explained(tmp_path, lines, message):
    with pytest.raises(QclassError, match=message):
        from_table(tmp_path, lines)


def test_twenty_rows_split_and_a_class_of_one_row_is_trained_on(tmp_path):
    lines = [f"Where is gate {n}?,{'abc'[n % 3]}" for n in range(19)]
    corpus = from_table(tmp_path, [*lines, "Who is secret?,rare", "What is secret?,"])
    assert {row.split for row in corpus.rows} == {"train", "valid", "test"}
    assert corpus.rows[-1] == Row("Who is secret?", "rare", "train")
    assert corpus.notes == [
        "Dropped 1 row (line 22): no label.",
        "Classes with a single row, which is trained on and never tested: 'rare'.",
    ]
    corpus.save(tmp_path / "saved")
    assert Corpus.load(tmp_path / "saved") == corpus


def test_a_test_file_is_the_test_split_and_its_unseen_labels_are_named(tmp_path):
    lines = [f"Where is gate {n}?,{'ab'[n % 2]}" for n in range(30)]
    test = tmp_path / "test.txt"
    test.write_text("__label__A where is gate 0\n__label__new who is it\n", encoding="utf-8")
    corpus = from_table(tmp_path, lines, test=str(test))
    assert [row.label for row in corpus.rows if row.split == "test"] == ["a", "new"]
    assert corpus.dropped == {"repeats a test question": 1}
    assert corpus.notes[-1].endswith("count as errors: 'new' (1).")
    with pytest.raises(QclassError, match="leaves none to train on"):
        from_table(tmp_path, lines, test=str(tmp_path / "questions.csv"))


def test_a_group_stays_in_one_split(tmp_path):
    lines = [f"Where is gate {n}?,{'ab'[n % 2]},{n // 4},{n % 2}" for n in range(80)]
    corpus = from_table(tmp_path, lines, "question,label,ticket,shop", group_column="ticket")
    assert len({(row.group, row.split) for row in corpus.rows}) == 20
    with pytest.raises(QclassError, match="in 2 groups of --group-column"):
        from_table(tmp_path, lines, "question,label,ticket,shop", group_column="shop")


def by_ticket(tmp_path, lines, **settings):
    return from_table(tmp_path, lines, "question,label,ticket", group_column="ticket", **settings)


@pytest.mark.parametrize(
    ("repeats", "dropped"),
    [
        ([f"Thanks!,a,{n}" for n in range(50)], 49),
        ([f"Thanks {n}!,a,{n + step}" for n in range(49) for step in (0, 1)], 49),
        (["Thanks!,a,0", "Thanks!,a,1"], 0),
    ],
)
def test_repeats_do_not_chain_groups_into_one_block(tmp_path, repeats, dropped):
    lines = [*(f"Where is gate {n}?,{'ab'[n % 2]},{n // 4}" for n in range(200)), *repeats]
    corpus = by_ticket(tmp_path, lines)
    assert sum(corpus.dropped.values()) == dropped
    assert [note[:25] for note in corpus.notes] == ["Dropped 49 rows (lines 20"] * bool(dropped)
    assert corpus.summary()["splits"]["test"] / len(corpus.rows) == pytest.approx(0.25, abs=0.04)
    assert len({(row.group, row.split) for row in corpus.rows}) == 50
    assert len({(r.text, r.split) for r in corpus.rows}) == len({x.split(",")[0] for x in lines})
    assert set(by_ticket(tmp_path, lines[::-1]).rows) == set(corpus.rows)


def test_a_split_far_below_its_share_is_reported(tmp_path):
    lines = [f"Where is gate {n}?,{'ab'[n % 2]},{max(n // 2, 94)}" for n in range(200)]
    notes = " ".join(by_ticket(tmp_path, lines).notes)
    assert "of about 20 rows" in notes and "of about 50 rows" in notes


def test_the_groups_of_a_test_file_are_not_trained_on(tmp_path):
    lines = [f"Where is gate {n}?,{'ab'[n % 2]},{n // 2}" for n in range(60)]
    test = tmp_path / "test.csv"
    test.write_text("question,label,ticket\nWho?,a,1\nWhy?,b,\n", encoding="utf-8")
    corpus = by_ticket(tmp_path, lines, test=str(test))
    assert [row.split for row in corpus.rows if row.group == "1"] == ["test"]
    assert corpus.notes == ["Dropped 2 rows (lines 4, 5): shares a group with a test row."]
    with pytest.raises(QclassError, match=r"shares its group.*none to train on"):
        by_ticket(tmp_path, lines[2:4], test=str(test))
    test.write_text("question,label\nWho?,a\n", encoding="utf-8")
    assert by_ticket(tmp_path, lines, test=str(test)).dropped == {}


def test_a_wrong_reader_or_folder_is_explained(tmp_path):
    with pytest.raises(QclassError, match=r"corpora\.x\.reader is 'trek'.*table, trec, hit"):
        CorpusSettings.parse({"language": "en", "path": ".", "reader": "trek"}, "corpora.x")
    with pytest.raises(QclassError, match=r"needs .*train_5500\.label.*fetch"):
        prepare(CorpusSettings(language="en", path=str(tmp_path), reader="trec"))


def test_a_corpus_is_saved_whole_and_its_summary_holds_no_text(tmp_path):
    rows = [Row("谁\u2028来\x85了", "007", "train", "g"), Row("secret", "NA", "test", None)]
    corpus = Corpus(rows, False, {"no label": 3})
    corpus.save(tmp_path / "new")
    assert Corpus.load(tmp_path / "new") == corpus
    assert read_json(tmp_path / "new" / "summary.json") == {
        "read": 5,
        "splits": {"train": 1, "valid": 0, "test": 1},
        "dropped": {"no label": 3},
        "two_level": False,
    }


@cache
def public(name):
    if "QCLASS_MIRROR" not in os.environ:
        pytest.skip("QCLASS_MIRROR is not set")
    language = {"hit": "zh", "turkish": "tr", "thai": "th"}.get(name, "en")
    return prepare(CorpusSettings(language=language, path=os.environ["QCLASS_MIRROR"], reader=name))


@pytest.mark.corpora
@pytest.mark.parametrize(
    ("name", "read", "coarse_classes", "test_share"),
    [
        ("trec", 5452 + 500, 6, 0.084),
        ("hit", 4981 + 1315, 6, 0.21),
        ("turkish", 977, 7, 0.25),
        ("thai", 7242, 4, 0.25),
        ("factoid", 17011, 2, 0.25),
    ],
)
def test_public_corpora_account_for_every_row_and_do_not_leak(
    name, read, coarse_classes, test_share
):
    corpus = public(name)
    summary = corpus.summary()
    assert summary["read"] == read
    assert summary["splits"]["test"] / len(corpus.rows) == pytest.approx(test_share, abs=0.005)
    assert len({row.label.split(":")[0] for row in corpus.rows}) == coarse_classes
    splits = defaultdict(set)
    for row in corpus.rows:
        splits["".join(row.text.lower().split()).rstrip("?？.")].add(row.split)
        if row.group:
            splits["group", row.group].add(row.split)
    assert max(map(len, splits.values())) == 1


@pytest.mark.corpora
def test_factoid_has_the_papers_mix():
    counts = Counter(row.label for row in public("factoid").rows)
    assert sorted(counts.values()) == [19, 31, 101, 322, 687]


def test_the_sample_is_balanced_and_has_no_duplicates():
    corpus = prepare(
        CorpusSettings(language="en", path=str(files("qclass") / "project/sample.csv"))
    )
    counts = Counter(row.label for row in corpus.rows)
    assert (len(counts), set(counts.values()), corpus.dropped) == (6, {66, 67}, {})
    assert len({row.text.lower().rstrip("?.") for row in corpus.rows}) == 400
