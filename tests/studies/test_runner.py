import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from qclass import QclassError
from qclass.corpora.corpus import coarse
from qclass.embeddings.training import EmbeddingSettings
from qclass.embeddings.vectors import Vectors
from qclass.features.vectors import VectorSource
from qclass.models.vectorised.vectoriser import Vectoriser
from qclass.studies.running import fits, runner, store
from qclass.studies.running.folds import folds_of
from qclass.studies.running.grids import Splitting
from qclass.studies.running.wikipedia import tables_folder
from qclass.text.languages import open_language

ENGLISH = open_language("en", {})
BAYES = {"model": "mnb", "features": "counts", "ngrams": 1, "positions": 0, "mnb_smoothing": 1.0}


@pytest.fixture(autouse=True)
def in_this_process(monkeypatch):
    monkeypatch.setattr(runner, "as_finished", lambda jobs: (job() for job in jobs))


@pytest.fixture
def new(capsys):
    """How many fits the last run had to make."""
    return lambda: int(re.findall(r"of which (\d+) are new", capsys.readouterr().err)[-1])


def spy(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or original(*given))
    return calls


def test_cross_validation_agrees_with_scikit_learn_fitted_inside_each_fold(study, toy):
    [found] = study({}, folds=4, **BAYES)
    texts = np.array([row.text for row in toy.rows])
    labels = np.array([coarse(row.label) for row in toy.rows])
    truth, expected = [], []
    for train, _, test in folds_of(toy, Splitting(folds=4), ENGLISH.normalise):
        oracle = make_pipeline(CountVectorizer(analyzer=ENGLISH.words), MultinomialNB())
        expected += oracle.fit(texts[train], labels[train]).predict(texts[test]).tolist()
        truth += labels[test].tolist()
    assert (found.truth, found.runs) == (truth, [expected])


def test_a_cell_does_not_depend_on_the_cells_beside_it(study):
    models = ["svm", "mnb", "vote1", "lone_knn", "bagged_cnn", "cnn", "gru"]
    together = study({"model": models}, min_count=1)
    alone = [study({"model": [model]}, store=model, min_count=1)[0] for model in models]
    assert together == alone


def test_shared_features_are_computed_once_and_from_training_rows(study, toy, monkeypatch):
    vectorisers, vectors = (
        spy(monkeypatch, Vectoriser, "fit"),
        spy(monkeypatch, VectorSource, "get"),
    )
    study({"model": ["mnb", "logreg", "svm"], "balance": [False, True]}, folds=3)
    assert len(vectorisers) == 3
    axes = {"model": ["cnn", "gru"], "level": ["coarse", "fine"]}
    study(axes, vectors="cbow", vectors_from="questions", epochs=1)
    [(_, _, questions)] = vectors
    assert questions == [ENGLISH.words(row.text) for row in toy.rows if row.split == "train"]


def test_widening_a_grid_fits_only_the_new_cells(study, new):
    narrow = study({"model": ["svm"]}, folds=3)
    assert new() == 3
    wide = study({"model": ["svm", "mnb"]}, folds=3, repeats=2)
    assert new() == 9
    assert wide[0].runs[:1] == narrow[0].runs
    assert study({"model": ["svm", "mnb"]}, folds=3, repeats=2, kernel=2) == wide
    assert new() == 0


def test_finished_cells_survive_an_interruption(study, new, monkeypatch):
    def interrupted(jobs):
        yield next(jobs)()
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(runner, "as_finished", interrupted)
        study({"ngrams": [1, 2, 3]}, model="svm")
    resumed = study({"ngrams": [1, 2, 3]}, model="svm")
    assert new() == 2
    assert resumed == study({"ngrams": [1, 2, 3]}, store="other", model="svm")


def test_a_write_that_fails_leaves_nothing(tmp_path):
    kept = store.Store(tmp_path)
    with pytest.raises(OSError, match="full"), kept.writing("key") as path:
        path.write_text("[1, ")
        raise OSError("full")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("split", ["train", "valid", "test"])
def test_changed_data_is_fitted_again(study, new, toy, split):
    study({}, model="svm")
    at = next(at for at, row in enumerate(toy.rows) if row.split == split)
    rows = [*toy.rows[:at], replace(toy.rows[at], text="why so"), *toy.rows[at + 1 :]]
    replace(toy, rows=rows).save(Path("data/prepared/toy"))
    study({}, model="svm")
    assert new() == 1


def test_changed_vectors_or_stop_words_are_fitted_again(study, new):
    for words in (["who", "why"], ["who", "how"]):
        table = Vectors(words, np.eye(2, 16, dtype=np.float32))
        folder = tables_folder(Path("vectors"), ENGLISH, EmbeddingSettings(size=16))
        table.save(folder / "cbow.safetensors")
        Path("stop.txt").write_text("\n".join(words))
        axes = {"vectors": {"features": "vectors", "vectors": "cbow"}}
        study({"reads": axes | {"list": {"stop_words": "stop.txt"}}}, model="svm")
        assert new() == 2


def test_changed_code_or_libraries_change_every_key(study, new, monkeypatch, tmp_path):
    (tmp_path / "code").mkdir()
    monkeypatch.setattr(fits, "CODE", (str(tmp_path / "code"),))
    for code, library, expected in [("a", "1", 1), ("a", "1", 0), ("b", "1", 1), ("b", "2", 1)]:
        (tmp_path / "code/model.py").write_text(code)
        monkeypatch.setattr(store, "version", lambda _, library=library: library)
        store.fingerprint.cache_clear()
        study({}, model="svm")
        assert new() == expected
    store.fingerprint.cache_clear()


def test_wording_reaches_the_model(study, monkeypatch, toy):
    fitted = spy(monkeypatch, Vectoriser, "fit")
    Path("stop.txt").write_text("\ufeffTHE\nwhat\n", encoding="utf-8")
    study({}, model="svm", label_left_in=True, stop_words="stop.txt", punctuation=False)
    [(_, inputs, *_)] = fitted
    fine = [row.label.split(":")[1] for row in toy.rows if row.split == "train"]
    assert [tokens[0] for tokens in inputs] == fine
    assert {"the", "what", ",", "-"}.isdisjoint(token for tokens in inputs for token in tokens)


def test_a_stop_list_in_another_encoding_is_refused(study):
    Path("stop.txt").write_text("什么\n哪里\n谁\n", encoding="gbk")
    with pytest.raises(QclassError, match=r"stop\.txt is not UTF-8"):
        study({}, model="svm", stop_words="stop.txt")
