import json
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from qclass.models import encoder
from qclass.models.distillation.lessons import Lessons, piece_vectors
from qclass.models.distillation.settings import StudentSettings
from qclass.models.student import FAMILY
from qclass.runtime.errors import QclassError

from .tiny_transformer import tiny_transformer

SMALL = {
    "min_steps": 0,
    "per_question": 8,
    "size": 16,
    "filters": 16,
    "epochs": 3,
    "batch_size": 64,
    "threads": 1,
}
ODD = ["", " ", "?", "\ud800", "a\x00b", "🙂 谁", "which town " + "old " * 100_000]


@pytest.fixture(scope="module")
def teacher(rows, tmp_path_factory):
    words = {word for text in rows(200, 0)[0] for word in text.split()}
    settings = tiny_transformer(tmp_path_factory.mktemp("pretrained"), words)
    built = encoder.FAMILY.build("encoder", encoder.FAMILY.settings(**settings), two_level=True)
    return built.fit(*rows(200, 0), validation=rows(50, 1))


def build(seed=0, **options):
    return FAMILY.build("student", StudentSettings(**SMALL), seed=seed, two_level=True, **options)


@pytest.fixture(scope="module")
def fit(rows, teacher):
    def fit(**options):
        student = build(teacher=teacher, **options)
        return student.fit(*rows(200, 0), validation=rows(50, 1))

    return fit


@pytest.fixture(scope="module")
def student(fit):
    return fit()


def saved_bytes(student, folder):
    student.save(folder)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_learns_what_the_teacher_knows(student, rows):
    assert student.score(*rows(100, 2)) > 0.9


def test_an_answer_depends_on_neither_the_batch_nor_other_threads(student, rows):
    texts = [*ODD, *rows(60, 2)[0]]
    together = student.predict_proba(texts)
    with ThreadPoolExecutor(4) as pool:
        alone = np.concatenate(list(pool.map(student.predict_proba, ([text] for text in texts))))
    np.testing.assert_allclose(together, alone, atol=1e-5)
    np.testing.assert_allclose(together.sum(axis=1), 1)


def test_a_seed_fixes_every_byte(student, fit, tmp_path):
    first = saved_bytes(student, tmp_path / "first")
    assert saved_bytes(fit(), tmp_path / "again") == first
    assert saved_bytes(fit(seed=1), tmp_path / "other") != first


def test_the_saved_model_scores_alike_without_heavy_libraries(student, rows, run, tmp_path):
    student.save(tmp_path)
    script = """
import json, pathlib, sys
from qclass.models.student import FAMILY
student = FAMILY.build("student", FAMILY.settings()).restore(pathlib.Path(sys.argv[1]))
print(json.dumps([student.predict_proba(sys.argv[2:]).tolist(), list(sys.modules)]))
"""
    texts = rows(10, 2)[0]
    scores, loaded = json.loads(run(sys.executable, "-c", script, tmp_path, *texts).stdout)
    assert scores == student.predict_proba(texts).tolist()
    heavy = {"torch", "sklearn", "scipy", "transformers", "tokenizers", "onnx", "onnxruntime"}
    assert not heavy & set(loaded)


def test_never_distils_on_validation_or_withheld_questions(fit, rows, monkeypatch):
    taught, original = [], Lessons.of

    def watched(*arguments, settings, **options):
        clean = settings.model_copy(update={"typos": 0.0})
        taught.append(original(*arguments, settings=clean, **options))
        return taught[-1]

    monkeypatch.setattr(Lessons, "of", watched)
    validation, test = rows(50, 1)[0], rows(300, 2)[0]
    respelt = [f"{text.upper()} ?" for text in validation + test]
    fit(unlabelled=[*respelt, "which big lake"], withheld=test)
    extra = set(taught[0].texts) - set(rows(200, 0)[0])
    assert len(extra) > 500
    assert "which big lake" in extra
    assert not extra & {*validation, *test, *respelt}


def test_lessons_pair_each_text_with_the_teachers_answer(teacher, rows):
    examples = teacher._examples(*rows(40, 0))
    clean, mistyped = (
        Lessons.of(teacher, examples, unlabelled=["a town"], withheld=[], settings=chosen, seed=0)
        for chosen in (StudentSettings(**SMALL, typos=typos) for typos in (0.0, 0.5))
    )
    np.testing.assert_allclose(clean.targets, teacher.predict_proba(clean.texts), atol=1e-4)
    np.testing.assert_array_equal(mistyped.targets, clean.targets)
    assert 0.35 < np.mean(np.array(clean.texts) != np.array(mistyped.texts)) < 0.6


def test_the_teachers_reading_brings_pieces_of_one_class_together(teacher, rows):
    pieces = ["city", "town", "poet", "painter", "year", "century"]
    unrelated = np.eye(len(pieces), dtype=np.float32)
    vectors = piece_vectors(teacher, pieces, unrelated, teacher._examples(*rows(40, 0)))
    likeness = vectors @ vectors.T - 9 * unrelated
    assert list(likeness.argmax(axis=1)) == [1, 0, 3, 2, 5, 4]


def test_needs_an_encoder_with_the_same_labels(teacher, rows):
    texts, labels = rows(50, 0)
    with pytest.raises(QclassError, match="needs a teacher"):
        build().fit(texts, labels)
    with pytest.raises(QclassError, match="has the label 'NEW:label'"):
        build(teacher=teacher).fit(texts, ["NEW:label", *labels[1:]])


def test_a_teacher_that_calibration_made_flat_still_teaches(teacher, rows, monkeypatch):
    monkeypatch.setattr(teacher, "temperature_", 1000.0)
    student = build(teacher=teacher).fit(*rows(200, 0), validation=rows(50, 1))
    assert student.score(*rows(100, 2)) >= 0.85
