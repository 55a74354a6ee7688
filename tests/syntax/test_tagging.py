import itertools
import os
import shutil
from pathlib import Path

import huggingface_hub
import pytest
import torch
from stanza.models.common.char_model import CharacterLanguageModel
from stanza.models.common.doc import Document
from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab
from stanza.models.pos.data import Dataset
from stanza.models.pos.model import Tagger
from stanza.models.pos.trainer import Trainer

from qclass.runtime.errors import QclassError
from qclass.syntax.tagging.fitting import score, spell
from qclass.syntax.tagging.sources import TaggerSettings, copy_tagger, download_tagger, train_tagger
from qclass.syntax.tagging.words import read_tagged
from qclass.text.languages import open_language
from qclass.text.tagger import numbered

ENGLISH = open_language("en", {})
SMALL = TaggerSettings(epochs=30, size=16, rate=0.03)
TEXTS = ["Who saw the saw?", "the grasshoppers fed what", "zebras", "who fed the cat 😀 twice"]


def conllu(*sentences):
    """Each word is `id form upos xpos`."""
    return "".join(
        "".join("{}\t{}\t_\t{}\t{}\t_\t_\t_\t_\t_\n".format(*word.split()) for word in words) + "\n"
        for words in sentences
    )


@pytest.fixture(scope="module")
def treebank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("treebank")
    sentences = [
        [f"1 {w} PRON WP", f"2 {v} VERB VBD", "3 the DET DT", f"4 {n} NOUN NN", "5 ? PUNCT ."]
        for w, v, n in itertools.product(["Who", "What"], ["saw", "fed", "hid"], ["saw", "cat"])
    ]
    (folder / "toy-train.conllu").write_text(conllu(*sentences[1:]), encoding="utf-8")
    (folder / "toy-dev.conllu").write_text(conllu(sentences[0]), encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def trained(treebank, tmp_path_factory):
    out = tmp_path_factory.mktemp("tagger")
    assert train_tagger(treebank, ENGLISH, SMALL, out) == {"upos": 1, "xpos": 1}
    return out


@pytest.fixture(scope="module")
def resources(trained, tmp_path_factory):
    """An untrained model laid out like Stanza's own, with word vectors and character models."""
    folder = tmp_path_factory.mktemp("en")
    small = Trainer(model_file=str(trained / "pos.pt"))
    torch.manual_seed(0)
    for name in ("pos", "pretrain"):
        (folder / name).mkdir()
    words = PretrainedWordVocab(["who", "the", "cat"], lower=True)
    vectors = torch.randn(len(words), 4)
    torch.save({"vocab": words.state_dict(), "emb": vectors}, folder / "pretrain/conll17.pt")
    sizes = {"char_emb_dim": 4, "char_hidden_dim": 4, "char_num_layers": 1}
    sizes |= {"char_dropout": 0, "char_rec_dropout": 0}
    config = small.args | {"pretrain": True, "charlm": True, "share_hid": False, "tag_emb_dim": 4}
    for way in ("forward", "backward"):
        path = config[f"charlm_{way}_file"] = str(folder / f"{way}_charlm/1billion.pt")
        CharacterLanguageModel(sizes, small.vocab, is_forward_lm=way == "forward").save(path)
    small.args, small.model = config, Tagger(config, small.vocab, vectors)
    for weights in [*small.model.upos_clf.parameters(), *small.model.tag_clf.parameters()]:
        torch.nn.init.normal_(weights)
    small.save(str(folder / "pos/combined_charlm.pt"))
    return folder


def tags(folder, texts=TEXTS):
    sentences = open_language("en", {}, folder).sentences(texts, tagged=True)
    return [list(zip(sentence.upos, sentence.xpos, strict=True)) for sentence in sentences]


def tags_by_stanza(model, pretrain=None):
    trainer = Trainer(model_file=str(model), pretrain=pretrain)
    document = Document([[{"text": token} for token in ENGLISH.tokenise(text)] for text in TEXTS])
    data = Dataset(document, trainer.args, pretrain, vocab=trainer.vocab, evaluation=True)
    [batch] = data.to_loader(batch_size=len(TEXTS))
    return [[tuple(word) for word in sentence] for sentence in trainer.predict(batch)]


def test_context_decides_a_tag(trained):
    assert [xpos for _, xpos in tags(trained)[0]] == ["WP", "VBD", "DT", "NN"]


def test_stanza_loads_the_model_and_tags_alike(trained):
    assert tags(trained) == tags_by_stanza(trained / "pos.pt")


def test_the_training_loop_computes_stanzas_function(trained):
    network = Trainer(model_file=str(trained / "pos.pt")).model.eval()
    tokens = ["grasshoppers", "whatever", "fed", "a"]
    words, characters = (
        numbered(network.vocab["word"], [tokens]),
        numbered(network.vocab["char"], tokens),
    )
    ours = score(network, words, spell(network, characters)[None])
    theirs = []
    for head in (network.upos_clf, network.tag_clf["xpos"]):
        head.register_forward_hook(lambda _module, _inputs, scores: theirs.append(scores))
    network(words, None, characters, None, None, None, [0, 1, 2, 3], [4], [12, 8, 3, 1], [tokens])
    torch.testing.assert_close([scores[0] for scores in ours], theirs, atol=1e-4, rtol=1e-4)


def test_tags_do_not_depend_on_the_batch(trained):
    texts = [*TEXTS, "", "who saw the cat " * 120 + "x" * 5000]
    together = tags(trained, texts)
    assert together == [tags(trained, [text])[0] for text in texts]
    assert [len(row) for row in together[-2:]] == [0, 481]


def test_training_repeats_to_the_byte_and_leaves_torch_as_it_was(treebank, trained, tmp_path):
    state, threads = torch.get_rng_state(), torch.get_num_threads()
    train_tagger(treebank, ENGLISH, SMALL, tmp_path)
    assert (tmp_path / "pos.pt").read_bytes() == (trained / "pos.pt").read_bytes()
    assert torch.equal(state, torch.get_rng_state())
    assert threads == torch.get_num_threads()


def test_treebank_words_are_split_as_the_text_path_splits(tmp_path):
    english = [
        "1-2 Don't _ _",
        "1 Do AUX VBP",
        "2 n't PART RB",
        "2.1 go VERB VB",
        "3 Mr. PROPN NNP",
    ]
    turkish = ["1 Iğdır'ın PROPN Prop", "2-3 güzeldi _ _", "2 güzel ADJ Adj", "3 di AUX Zero"]
    (tmp_path / "en-train.conllu").write_text(conllu(english), encoding="utf-8")
    (tmp_path / "tr-dev.conllu").write_text(conllu(turkish), encoding="utf-8")
    assert read_tagged(tmp_path, "train", ENGLISH) == [
        [("do", "AUX", "VBP"), ("n't", "PART", "RB"), ("mr", "PROPN", "NNP")]
    ]
    assert read_tagged(tmp_path, "dev", open_language("tr", {})) == [
        [("ığdır", "PROPN", "PROPN"), ("'ın", "PART", "PART"), ("güzeldi", "ADJ", "ADJ")]
    ]


def test_a_copy_replaces_the_last_and_can_move(resources, trained, tmp_path):
    copy_tagger(resources, ENGLISH, tmp_path / "out")
    moved = (tmp_path / "out").rename(tmp_path / "moved")
    pretrain = Pretrain(str(resources / "pretrain/conll17.pt"))
    assert tags(moved) == tags_by_stanza(resources / "pos/combined_charlm.pt", pretrain)
    copy_tagger(trained, ENGLISH, moved)
    assert [path.name for path in moved.iterdir()] == ["pos.pt"]
    assert tags(moved) == tags(trained)


def test_download_asks_for_pinned_files(resources, tmp_path, monkeypatch):
    asked = set()

    def download(repository, name, revision):
        asked.add((repository, revision))
        return resources / name.removeprefix("models/")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    download_tagger(ENGLISH, tmp_path)
    assert asked == {("stanfordnlp/stanza-en", "v1.15.0")}
    assert len(list(tmp_path.iterdir())) == 4
    assert len(tags(tmp_path)[0]) == 4


def test_a_failed_download_says_what_to_do(tmp_path, monkeypatch):
    def download(*_, **__):
        raise ConnectionError("no route")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    with pytest.raises(QclassError, match=r"(?s)stanza-tr.*no route.*train the tagger"):
        download_tagger(open_language("tr", {}), tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_wrong_folders_are_refused(trained, resources, tmp_path):
    out = tmp_path / "out"
    with pytest.raises(QclassError, match="holds no tagger"):
        copy_tagger(tmp_path, ENGLISH, out)
    with pytest.raises(QclassError, match=r"\*-train\.conllu"):
        train_tagger(tmp_path, ENGLISH, SMALL, out)
    with pytest.raises(QclassError, match="tags 'en'"):
        copy_tagger(trained, open_language("tr", {}), out)
    with pytest.raises(QclassError, match="is for en and tr"):
        download_tagger(open_language("de", {}), out)
    with pytest.raises(QclassError, match="holds no tagger"):
        copy_tagger(tmp_path, open_language("de", {}), out)
    (tmp_path / "pretrain.conllu").write_text(conllu(["1 a DET DT"]))
    (tmp_path / "train.conllu").write_text(conllu(["1 a DET _"]))
    with pytest.raises(QclassError, match="no XPOS tags"):
        train_tagger(tmp_path, ENGLISH, SMALL, out)
    with pytest.raises(QclassError, match="built in"):
        copy_tagger(trained, open_language("zh", {}), out)
    shutil.copytree(resources / "pos", tmp_path / "bare" / "pos")
    with pytest.raises(QclassError, match=r"pretrain\.pt does not exist"):
        copy_tagger(tmp_path / "bare", ENGLISH, out)
    assert list(out.iterdir()) == []


def test_wrong_models_are_refused(trained, tmp_path):
    good = torch.load(trained / "pos.pt", weights_only=True)
    for saved, message in [
        (good | {"extra": Path("an object")}, "plain weights"),
        (good | {"model": {}}, "whole Stanza tagger"),
        ([1, 2], "whole Stanza tagger"),
        (good | {"config": good["config"] | {"bert_model": "electra"}}, "transformer electra"),
    ]:
        torch.save(saved, tmp_path / "pos.pt")
        with pytest.raises(QclassError, match=message):
            copy_tagger(tmp_path, ENGLISH, tmp_path / "out")


@pytest.mark.corpora
@pytest.mark.skipif("QCLASS_MIRROR" not in os.environ, reason="needs the mirror")
def test_english_reaches_93_on_ewt(tmp_path):
    treebank = Path(os.environ["QCLASS_MIRROR"], "ud-en-ewt")
    assert train_tagger(treebank, ENGLISH, TaggerSettings(), tmp_path)["upos"] >= 0.93
