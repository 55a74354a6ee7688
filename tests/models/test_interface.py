import numpy as np
import pytest
from scipy.special import softmax

from qclass.models.interface.calibration import calibrate
from qclass.models.interface.catalogue import FAMILIES, family
from qclass.models.interface.labels import levels
from qclass.runtime.errors import QclassError
from qclass.runtime.params import read_params


@pytest.mark.parametrize("temperature", [0.2, 1.0, 5.0])
def test_calibration_finds_the_temperature_that_made_the_labels(temperature):
    rng = np.random.default_rng(0)
    logits = 2 * rng.standard_normal((5000, 4))
    targets = np.array([rng.choice(4, p=p) for p in softmax(logits, axis=1)])
    assert calibrate(logits * temperature, targets)[0] == pytest.approx(temperature, rel=0.06)


def test_a_few_right_answers_do_not_make_a_model_certain():
    scores = np.eye(2)[[0, 1, 0, 1]]
    assert softmax(scores / calibrate(scores, np.array([0, 1, 0, 1]))[0], axis=1).max() < 0.95


def test_a_colon_makes_a_level_only_when_asked():
    classes = ["A:other", "A:x", "B:other"]
    assert [list(level) for level in levels(classes, True)] == [[0, 1, 2], [0, 0, 1]]
    assert [list(level) for level in levels(classes, False)] == [[0, 1, 2]]


def test_one_class_is_refused_and_an_unseen_validation_label_is_passed_over(build, questions):
    with pytest.raises(QclassError, match="two classes"):
        build("svm").fit([["a"], ["b"]], ["x", "x"])
    inputs, labels = questions(20, 1)
    fitted = build("svm").fit(*questions(50, 0), validation=(inputs, ["NEW:x", *labels[1:]]))
    assert "NEW:x" not in fitted.classes_


def test_a_corpus_overrides_only_the_keys_it_names():
    params = {
        "model": {"epochs": 3, "kernel": 5},
        "convolutional": {"models": "cnn"},
        "corpora": {"a": {"model": {"epochs": 7}}, "b": {}},
    }
    a, b = (family("convolutional").configure(params, corpus) for corpus in "ab")
    assert (a.epochs, b.epochs, a.kernel, a.models) == (7, 3, [5], ["cnn"])


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"model": {"kernal": 5}}, r"model\.kernal is not a setting\. The choices are: .*kernel"),
        ({"model": {"kernel": 0}}, r"model\.kernel is 0: it should be greater than 0"),
        ({"model": {"kernel": []}}, r"model\.kernel is \[\]"),
        ({"model": {"epochs": True}}, r"model\.epochs is True"),
        ({"model": {"input": "tags"}}, r"model\.input is 'tags'.*'all_tags'"),
        ({"model": {"vectors": "w2v"}}, r"model\.vectors is 'w2v'.*cbow, skipgram, glove"),
        ({"convolutional": {"models": ["lstm"]}}, r"convolutional\.models has 'lstm'.*cnn_lstm"),
        ({"corpora": {"a": {"model": {"dropout": 2}}}}, r"corpora\.a\.model\.dropout is 2"),
    ],
)
def test_a_wrong_key_or_value_is_named_with_the_choices(params, message):
    with pytest.raises(QclassError, match=message):
        family("convolutional").configure({"corpora": {"a": {}}} | params, "a")


@pytest.mark.parametrize("name", FAMILIES)
def test_params_yaml_shows_every_setting_and_is_valid_for_every_corpus(root, name):
    params = read_params(root / "params.yaml")
    for section, settings in family(name).sections.items():
        assert params[section].keys() == settings.model_fields.keys()
    for corpus in params["corpora"]:
        assert set(family(name).configure(params, corpus).models) <= family(name).models.keys()
