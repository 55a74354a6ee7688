import numpy as np
import pytest
import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from qclass.embeddings.vectors import Vectors
from qclass.models.convolutional import Convolution, ConvolutionalSettings
from qclass.models.interface.training import Data, fit_in_turn
from qclass.models.networks.layers import Recurrence
from qclass.models.neural.batches import like_lengths
from qclass.runtime.errors import QclassError
from qclass.runtime.pytorch import choose_device

LENGTHS = torch.tensor([6, 1, 3, 4])


@pytest.fixture
def batch():
    mask = torch.arange(6) < LENGTHS[:, None]
    return torch.randn(4, 6, 5, generator=torch.Generator().manual_seed(0)) * mask[..., None], mask


@pytest.fixture
def wikipedia(tmp_path):
    """Vectors in which `metropolis`, which no training question has, lies on `city`."""
    words = ["city", "town", "river", "valley", "year", "century", "poet", "painter", "metropolis"]
    for seed, method in enumerate(["cbow", "glove"]):
        matrix = np.random.default_rng(seed).standard_normal((len(words), 16), np.float32)
        matrix[-1] = matrix[0]
        Vectors(words, matrix).save(tmp_path / f"{method}.safetensors")
    return tmp_path


def test_convolution_matches_conv1d(batch):
    vectors, mask = batch
    ours = Convolution(5, ConvolutionalSettings(kernel=[2, 7], filters=3))
    expected = [
        nn.functional.conv1d(
            nn.functional.pad(vectors.mT, (0, width - 1)),
            bank.weight.unflatten(1, (width, 5)).mT,
            bank.bias,
        )
        for bank, width in zip(ours.banks, [2, 7], strict=True)
    ]
    assert torch.allclose(
        ours(vectors, mask)[mask], torch.cat(expected, 1).mT.relu()[mask], atol=1e-6
    )


@pytest.mark.parametrize("pooling", ["max", "last"])
def test_both_directions_match_a_packed_bilstm(batch, pooling):
    vectors, mask = batch
    ours = Recurrence(nn.LSTM, 5, 3, pooling, both_ways=True)
    oracle = nn.LSTM(5, 3, batch_first=True, bidirectional=True)
    reverse = {f"{name}_reverse": w for name, w in ours.backwards.state_dict().items()}
    oracle.load_state_dict(ours.forwards.state_dict() | reverse)
    states, (last, _) = oracle(pack_padded_sequence(vectors, LENGTHS, True, False))
    highest = pad_packed_sequence(states, True, -torch.inf)[0].amax(dim=1)
    expected = highest if pooling == "max" else torch.cat([*last], dim=1)
    assert torch.allclose(ours(vectors, mask), expected, atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_an_epoch_holds_every_row_once(seed):
    rng = np.random.default_rng(seed)
    lengths = rng.integers(1, 40, rng.integers(1, 500))
    batches = like_lengths(lengths, 32, rng)
    assert sorted(np.concatenate(batches)) == list(range(len(lengths)))
    assert max(map(len, batches)) <= 32


def test_training_stops_early_and_keeps_the_best_epoch(build, questions):
    inputs, labels = questions(100, 0)
    noise = list(np.random.default_rng(0).permutation(labels))
    fitted = build("cnn", epochs=40, patience=2).fit(inputs, labels, validation=(inputs, noise))
    best = min(fitted.curve_, key=lambda epoch: epoch["valid_loss"])
    assert len(fitted.curve_) == best["epoch"] + 2 < 40
    predicted = fitted.predict(inputs)
    right = [p.split(":")[0] == n.split(":")[0] for p, n in zip(predicted, noise, strict=True)]
    assert np.mean(right) == pytest.approx(best["valid_accuracy"], abs=0.011)


def test_frozen_vectors_stay_and_carry_over_to_unseen_words(build, questions, wikipedia):
    for tune in (True, False):
        options = {"vectors": ["cbow", "glove"], "tune_vectors": tune, "affixes": 0}
        fitted = build("cnn", wikipedia=wikipedia, **options).fit(*questions(200, 0))
        city, metropolis = fitted.predict_proba([["which", "city"], ["which", "metropolis"]])
        assert fitted.network_.words.shape[1] == 32
        assert np.allclose(city, metropolis, atol=1e-7, rtol=0) != tune
        assert fitted.classes_[metropolis.argmax()] == "PLACE:city"


@pytest.mark.parametrize("origin", ["questions", "both"])
def test_vectors_learn_from_training_questions_only(build, questions, wikipedia, origin):
    inputs, labels = questions(50, 1)
    fitted = build("cnn", wikipedia=wikipedia, vectors="cbow", vectors_from=origin, epochs=1)
    fitted.fit(*questions(100, 0), validation=([[*x, "secret"] for x in inputs], labels))
    assert "secret" not in fitted.vocabulary_.words
    assert ("metropolis" in fitted.vocabulary_.words) == (origin == "both")


def test_a_users_vector_file_is_read(build, questions, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data/own/vectors").mkdir(parents=True)
    (tmp_path / "data/own/vectors/mine.txt").write_text("City 1 0 0\nharbour 0 1 0\n")
    fitted = build("gru", vectors="data/own/vectors/mine.txt", epochs=1).fit(*questions(50, 0))
    assert fitted.network_.words.shape[1] == 3
    assert "harbour" in fitted.vocabulary_.words


def test_missing_wikipedia_vectors_name_the_settings(build, questions):
    with pytest.raises(QclassError, match=r"languages\.en\.wikipedia.*vectors_from"):
        build("cnn", vectors="glove").fit(*questions(50, 0))


def test_the_bagged_cnn_reuses_the_cnn_and_equals_one_fitted_alone(build, questions):
    data = Data(questions(100, 0), questions(30, 1), questions(30, 2)[0])
    cnn, bagged = fit_in_turn([build("cnn"), build("bagged_cnn")], data)
    (alone,) = fit_in_turn([build("bagged_cnn")], data)
    assert bagged.network_ is cnn.network_
    assert np.array_equal(bagged.predict_proba(data.test), alone.predict_proba(data.test))


def test_the_seed_matters_and_the_callers_random_state_does_not_move(build, questions):
    before = torch.get_rng_state()
    first, second = (build("lstm", seed=s, epochs=1).fit(*questions(50, 0)) for s in (0, 1))
    assert not torch.equal(first.network_.head.weight, second.network_.head.weight)
    assert torch.equal(before, torch.get_rng_state())


def test_auto_takes_a_gpu_only_where_there_is_one(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert [choose_device(name).type for name in ("auto", "cpu")] == ["cuda", "cpu"]
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    assert choose_device("auto").type == "cpu"
    with pytest.raises(QclassError, match="no GPU"):
        choose_device("cuda")


def test_a_handful_of_validation_rows_never_stops_training(build, questions):
    inputs, labels = questions(5, 1)
    fitted = build("cnn", patience=1).fit(*questions(100, 0), validation=(inputs, labels[::-1]))
    assert len(fitted.curve_) == fitted.settings.epochs


def test_without_decay_the_rate_stays_at_its_highest():
    for warm_up, expected in [(0.0, [1, 1, 1, 1]), (0.2, [0, 0.5, 1, 1])]:
        settings = ConvolutionalSettings(decay=False, warm_up=warm_up)
        assert [settings.rate(done) for done in (0, 0.1, 0.2, 0.9)] == expected


@pytest.mark.parametrize("name", ["cnn", "bagged_cnn", "bilstm"])
def test_a_dense_layer_learns_and_is_saved(build, questions, tmp_path, name):
    fitted, (inputs, labels) = build(name, dense=24).fit(*questions(200, 0)), questions(50, 1)
    assert fitted.network_.head.in_features == 24 and fitted.score(inputs, labels) >= 0.85
    fitted.save(tmp_path)
    restored = build(name, dense=24).restore(tmp_path)
    assert np.array_equal(restored.predict_proba(inputs), fitted.predict_proba(inputs))
