import json
import random
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest
import torch
from safetensors.torch import load_file

from qclass.models.encoder import FAMILY
from qclass.models.neural import loop
from qclass.models.neural.batches import Encoded
from qclass.models.neural.drill import Drill
from qclass.models.neural.schedule import Schedule
from qclass.models.transformer.export import export
from qclass.models.transformer.inference import Exported
from qclass.models.transformer.network import TransformerNetwork
from qclass.models.transformer.pieces import as_typed
from qclass.models.transformer.pretrained import Pretrained
from qclass.models.transformer.settings import EncoderSettings
from qclass.runtime.errors import QclassError
from qclass.runtime.pytorch import repeatable

from .tiny_transformer import tiny_transformer

ODD = ["", " ", "?", "\ud800", "a\x00b", "🙂 谁", "<pad>", "which town " + "old " * 100_000]


@pytest.fixture(scope="module")
def tiny(rows, tmp_path_factory):
    words = {word for text in rows(200, 0)[0] for word in text.split()}
    return tiny_transformer(tmp_path_factory.mktemp("pretrained"), words)


@pytest.fixture(scope="module")
def fit(rows, tiny):
    def fit(**changes):
        encoder = FAMILY.build("encoder", EncoderSettings(**tiny | changes), two_level=True)
        return encoder.fit(*rows(200, 0), validation=rows(50, 1))

    return fit


@pytest.fixture(scope="module")
def encoder(fit):
    return fit()


@pytest.fixture(scope="module")
def saved(encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    encoder.save(folder)
    return folder


@pytest.fixture(scope="module")
def texts(rows):
    return rows(300, 2)[0] + ODD


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_it_learns_both_levels(encoder, rows):
    assert encoder.score(*rows(100, 3)) >= 0.95


def test_a_second_fit_saves_the_same_bytes(fit, saved, tmp_path):
    fit().save(tmp_path)
    assert contents(tmp_path) == contents(saved)


def test_the_restored_model_is_the_fitted_one(encoder, saved, texts, tmp_path):
    restored = FAMILY.build("encoder", EncoderSettings(), two_level=True).restore(saved)
    assert np.array_equal(restored.predict_proba(texts), encoder.predict_proba(texts))
    restored.save(tmp_path)
    assert contents(tmp_path) == contents(saved)


def test_a_question_gets_the_same_answer_alone_in_a_batch_and_on_any_thread(encoder, texts):
    with ThreadPoolExecutor(4) as pool:
        alone = np.vstack(list(pool.map(encoder.predict_proba, ([text] for text in texts))))
        batches = list(pool.map(encoder.predict_proba, [texts] * 4))
    assert np.allclose(alone.sum(axis=1), 1)
    assert all(np.allclose(batch, alone, atol=1e-6) for batch in batches)


def test_prediction_imports_no_training_library(encoder, saved, run):
    script = f"""
import sys, pathlib
from qclass.models.encoder import FAMILY
encoder = FAMILY.build("encoder", FAMILY.settings()).restore(pathlib.Path({str(saved)!r}))
print(*encoder.predict(["which town"]), *sys.modules)
"""
    label, *modules = run(sys.executable, "-c", script).stdout.split()
    assert label == "PLACE:city"
    assert not {"torch", "transformers", "sklearn", "scipy", "onnx", "huggingface_hub"} & {*modules}


@pytest.mark.parametrize("architecture", ["bert", "roberta", "distilbert", "mpnet"])
def test_the_export_agrees_with_pytorch_on_padded_batches(architecture, tmp_path):
    settings = EncoderSettings(**tiny_transformer(tmp_path, [], architecture))
    pretrained, rng = Pretrained.open(*settings.source()), np.random.default_rng(0)
    with repeatable(0):
        network = TransformerNetwork(pretrained, [np.arange(4), np.array([0, 0, 1, 1])], settings)
    lengths = np.array([1, pretrained.max_tokens, *rng.integers(2, 12, 60)])
    ids = [rng.integers(5, 100, length).tolist() for length in lengths]
    encoded = Encoded(np.concatenate(ids), lengths)
    expected = loop.apply(network, network.scores, encoded)
    found = Exported(export(network, encoded)).scores(ids)
    assert np.abs(found - expected).max() < 0.1 * expected.std(axis=0).mean()


def test_weights_are_integers_that_cannot_saturate_without_vnni(saved):
    graph = onnx.load(saved / "encoder.onnx").graph
    arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = [arrays[n.input[1]] for n in graph.node if n.op_type == "MatMulIntegerToFloat"]
    assert len(weights) == 2 * 6
    assert all(2 * 255 * np.abs(w.astype(int)).max() < 2**15 for w in weights)
    assert max(arrays.values(), key=np.size).dtype == np.int8


@pytest.mark.parametrize(
    ("tokenised", "typed"),
    [
        ("What 's a Quasar ?", "what's a quasar"),
        ("Why do n't owls blink , and why ca n't I ?", "why don't owls blink, and why can't i"),
        ("Why don 't we ask O 'Neil ?", "why don't we ask o'neil"),
        ("Who sang `` Is it Spring ? ''", 'who sang "is it spring"'),
        ("Is ` tor ' older than ` hill ' ?", "is 'tor' older than 'hill'"),
        ("Are the bees ' hives ( all 1 , 200 ) sold ?", "are the bees' hives (all 1,200) sold"),
        ("Is $ 5 just 2 % of a .com fee ?", "is $5 just 2% of a .com fee"),
        ("月亮有多远？", "月亮有多远"),
    ],
)
def test_tokenised_and_typed_questions_get_the_same_ids(encoder, tokenised, typed):
    assert as_typed(tokenised, "en") == typed
    first, second, third = encoder.pieces_.ids([tokenised, typed, typed.replace("'", "’") + "?"])
    assert first == second == third


def test_case_spacing_and_closing_marks_never_change_a_question(sample):
    rng = random.Random(0)
    for text in sample[0]:
        spaced = "".join(word + " " * rng.randint(1, 3) for word in text.rstrip("?.").split())
        assert as_typed(f" {spaced.upper()}{rng.choice(['', '?', '??'])}", "en") == as_typed(
            text, "en"
        )


def test_turkish_has_its_own_capitals():
    assert as_typed("ILIK İklim", "tr") == "ılık iklim"


def test_long_text_is_cut_to_what_the_model_has_positions_for(encoder):
    ids = encoder.pieces_.ids([" " * 10_000 + "which town " + "old " * 1000])[0]
    tokens = [encoder.pieces_.tokenizer.id_to_token(i) for i in ids]
    assert tokens == ["<s>", "which", "town", *["old"] * 34, "</s>"]


def test_a_small_corpus_gets_more_epochs():
    settings = EncoderSettings(epochs=4, patience=2, min_steps=300, batch_size=10)
    schedules = [settings.schedule(rows) for rows in (5, 95, 400, 5000)]
    assert [(s.epochs, s.patience) for s in schedules] == [(40, 20), (30, 15), (8, 4), (4, 2)]


def test_each_language_has_a_pinned_default():
    sources = [EncoderSettings(language=code).source() for code in ("en", "tr", "zh", "th")]
    assert all(len(bytes.fromhex(revision)) == 20 for _, revision in sources)
    assert all("multilingual" in name for name, _ in sources[1:])
    assert EncoderSettings(pretrained="some/name").source() == ("some/name", "main")
    assert EncoderSettings(revision="v2").source() == (sources[0][0], "v2")


def test_the_commit_behind_a_name_is_saved(fit, tiny, tmp_path, monkeypatch):
    commit, repository = "ab" * 20, tmp_path / "models--some--name"
    shutil.copytree(tiny["pretrained"], repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs/main").write_text(commit, encoding="utf-8")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    fit(pretrained="some/name", epochs=1).save(tmp_path / "saved")
    source = json.loads((tmp_path / "saved/pretrained.json").read_bytes())
    assert source == {"pretrained": "some/name", "revision": commit}


@pytest.fixture
def folder(tiny, tmp_path):
    return shutil.copytree(tiny["pretrained"], tmp_path / "copy")


def test_pickled_weights_are_refused(fit, folder):
    torch.save(load_file(folder / "model.safetensors"), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()
    with pytest.raises(QclassError, match=r"cause: .*model\.safetensors"):
        fit(pretrained=str(folder))


def test_a_model_that_needs_its_own_code_is_refused(fit, folder):
    config = {"model_type": "own", "auto_map": {"AutoConfig": "own.Config", "AutoModel": "own.Own"}}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    with pytest.raises(QclassError, match="custom code"):
        fit(pretrained=str(folder))


def test_a_folder_without_a_tokenizer_is_refused(fit, folder):
    for path in folder.glob("tokenizer*"):
        path.unlink()
    with pytest.raises(QclassError, match="no vocabulary"):
        fit(pretrained=str(folder))


@pytest.mark.parametrize(
    ("layers", "learning"), [(1, ["layer.1"]), (2, ["layer.0", "layer.1", "position_embeddings"])]
)
def test_only_the_top_layers_of_a_deeper_model_learn(tiny, layers, learning):
    settings = EncoderSettings(**tiny, trained_layers=layers)
    network = TransformerNetwork(Pretrained.open(*settings.source()), [np.arange(2)], settings)
    names = " ".join(name for name, w in network.named_parameters() if w.requires_grad)
    parts = ["layer.0", "layer.1", "position_embeddings", "word_embeddings"]
    assert [part for part in parts if part in names] == learning


def test_long_batches_train_in_portions_to_the_same_result(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)
    settings, rng = EncoderSettings(**tiny_transformer(tmp_path, [])), np.random.default_rng(0)
    lengths, targets = rng.integers(1, 38, 35), rng.integers(3, size=35)
    encoded = Encoded(rng.integers(5, 100, lengths.sum()), lengths)

    def train(portion_tokens):
        monkeypatch.setattr("qclass.models.transformer.network.PORTION_TOKENS", portion_tokens)
        with repeatable(0):
            pretrained, sizes = Pretrained.open(*settings.source()), []
            network = TransformerNetwork(pretrained, [np.arange(3)], settings)
        network.head.register_forward_pre_hook(lambda _, inputs: sizes.append(len(inputs[0])))
        # Adam would hide a gradient of the wrong scale.
        network.optimisers = lambda: [torch.optim.SGD(network.parameters(), 0.1)]
        drill, schedule = Drill(encoded, targets, network), Schedule(epochs=2, batch_size=12)
        curve = loop.train(network, drill, (encoded, targets), schedule, np.random.default_rng(0))
        return max(sizes), curve[-1]["train_loss"], loop.apply(network, network.scores, encoded)

    most, loss, scores = train(64)
    assert most == 35
    for portion_tokens in (8, 1):
        fewer, same_loss, same_scores = train(portion_tokens)
        assert fewer <= portion_tokens
        assert same_loss == pytest.approx(loss, abs=1e-5)
        assert np.allclose(same_scores, scores, atol=1e-4)
