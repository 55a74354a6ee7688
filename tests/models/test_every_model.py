"""What every model must do."""

import inspect
import random

import numpy as np
import pytest
from sklearn.base import clone, is_classifier
from sklearn.model_selection import cross_val_score

import qclass
from qclass.features.reader import Reader
from qclass.models.interface.catalogue import FAMILIES, family
from qclass.models.transformer.reader import RawText

OWNERS = {model: name for name in FAMILIES for model in family(name).models}
ODD = ["", "?", "city", "zzz qqq", "🙂 谁", "which town " + "old " * 400]


def reader(name):
    return RawText() if name in ("encoder", "student") else Reader("en", {})


@pytest.fixture(scope="module")
def read(rows):
    """Labelled questions, as the named model's classifier takes them."""

    def read(name, count, seed):
        texts, labels = rows(count, seed)
        return reader(name).read(texts), labels

    return read


@pytest.fixture(scope="module", params=OWNERS)
def model(request, build, read):
    name, classifier = request.param, build(request.param)
    if name == "student":
        teacher = build("encoder").fit(*read(name, 200, 0), validation=read(name, 50, 1))
        classifier.set_params(teacher=teacher)
    classifier.fit(*read(name, 200, 0), validation=read(name, 50, 1))
    return qclass.Model(OWNERS[name], reader(name), classifier, card="# A card\n")


@pytest.fixture(scope="module")
def texts(rows):
    return rows(40, 2)[0] + ODD


def test_it_learns_both_levels(model, read):
    assert model.classifier.score(*read(model.family, 100, 3)) >= 0.85


def test_a_second_fit_is_the_same(model, read, texts):
    again = clone(model.classifier)
    if model.family == "student":
        again.set_params(teacher=model.classifier.teacher)
    again.fit(*read(model.family, 200, 0), validation=read(model.family, 50, 1))
    inputs = model.reader.read(texts)
    assert np.array_equal(again.predict_proba(inputs), model.classifier.predict_proba(inputs))


def test_it_reloads_from_anywhere_and_saves_the_same_bytes(model, texts, tmp_path):
    model.save(tmp_path / "first")
    loaded = qclass.load((tmp_path / "first").rename(tmp_path / "moved"))
    assert np.array_equal(loaded.predict_proba(texts), model.predict_proba(texts))
    loaded.save(tmp_path / "second")
    manifests = [(tmp_path / name / "manifest.json").read_bytes() for name in ("moved", "second")]
    assert manifests[0] == manifests[1]
    assert {path.suffix for path in tmp_path.rglob("*.*")} <= {
        ".json",
        ".safetensors",
        ".onnx",
        ".md",
    }


def test_probabilities_agree_with_labels(model, texts):
    probabilities = model.predict_proba(texts)
    assert probabilities.shape == (len(texts), 5)
    assert probabilities.min() >= 0
    assert np.allclose(probabilities.sum(axis=1), 1)
    assert list(model.predict(texts)) == list(model.classes_[probabilities.argmax(axis=1)])


def test_a_question_gets_the_same_answer_in_any_batch(model, texts):
    alone = np.vstack([model.predict_proba([text]) for text in texts])
    rng = random.Random(0)
    for size in (2, 7, len(texts)):
        rows = rng.sample(range(len(texts)), size)
        batch = model.predict_proba([texts[row] for row in rows])
        assert np.allclose(batch, alone[rows], atol=1e-4)
        assert np.array_equal(batch.argmax(axis=1), alone[rows].argmax(axis=1))


def test_typed_and_tokenised_questions_get_the_same_answer(model):
    typed, tokenised = model.predict_proba(["what’s the old town", "What 's the old Town ?"])
    assert np.allclose(typed, tokenised, atol=1e-6)


def test_no_questions_give_no_answers(model):
    assert model.predict_proba([]).shape == (0, 5)
    assert len(model.predict([])) == 0


@pytest.mark.parametrize("name", [name for name in OWNERS if name != "student"])
def test_two_flat_classes_under_scikit_learns_cross_validation(name, build, read):
    inputs, labels = read(name, 400, 0)
    flat = ["Billing: refund" if label.startswith("PLACE") else "Billing: 007" for label in labels]
    classifier = build(name, two_level=False)
    assert is_classifier(classifier)
    assert cross_val_score(classifier, inputs, flat, cv=2, error_score="raise").mean() >= 0.85


@pytest.mark.parametrize(("texts", "message"), [("one", "Pass \\[text\\]"), ([None], "Question 0")])
def test_anything_but_a_list_of_strings_is_refused(model, texts, message):
    with pytest.raises(qclass.QclassError, match=message):
        model.predict(texts)


def test_help_can_show_its_parameters(model):
    parameters = inspect.signature(type(model.classifier)).parameters
    assert parameters.keys() == model.classifier.get_params().keys()
