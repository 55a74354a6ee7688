"""A training loop for Stanza's tagger (Qi et al. 2018) that suits a CPU.

Stanza packs its sequences, which sends PyTorch down a slow path, and spells out every token.
Here a batch's sentences have one length and each distinct word is spelt once. The weights and
the function that they compute are Stanza's own.
"""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import torch
from stanza.models.common.vocab import PAD_ID, UNK_ID, CharVocab
from stanza.models.pos.model import Tagger
from stanza.models.pos.tag_columns import UPOS_COLUMN, XPOS_COLUMN, tag_columns_to_config
from stanza.models.pos.vocab import MultiVocab, WordVocab
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, embedding, pad

from qclass.runtime.progress import progress
from qclass.runtime.pytorch import rising_then_falling
from qclass.syntax.tagging.words import TaggedWord
from qclass.text.tagger import LONGEST_WORD, numbered, spelling

_COLUMNS = ("word", "upos", "xpos")
_BATCH_WORDS = 512
_LONGEST_SENTENCE = 40
# Words are spelt in groups up to these lengths, so that short ones are not padded far.
_SPELLING_WIDTHS = (4, 8, 12, LONGEST_WORD)
# A word seen n times is hidden with probability a / (a + n) (Kiperwasser and Goldberg 2016).
_HIDING = 1.0


def new_network(
    sentences: Sequence[list[TaggedWord]], code: str, *, size: int, dropout: float
) -> Tagger:
    """An untrained tagger with one layer of `size` each way, and no morphological features."""
    vocab = MultiVocab(
        {
            "char": CharVocab(sentences, code),
            "word": WordVocab(sentences, code, cutoff=1),
            "upos": WordVocab(sentences, code, idx=1),
            "xpos": WordVocab(sentences, code, idx=2),
        }
    )
    config = {
        "lang": code,
        "shorthand": code,
        "tag_columns": tag_columns_to_config((UPOS_COLUMN, XPOS_COLUMN)),
        "word_emb_dim": 64,
        "char": True,
        "char_emb_dim": 32,
        "char_hidden_dim": size,
        "char_num_layers": 1,
        "transformed_dim": 64,
        "hidden_dim": size,
        "num_layers": 1,
        "deep_biaff_hidden_dim": size,
        "share_hid": True,
        "tag_emb_dim": 0,
        "pretrain": False,
        "dropout": dropout,
        "word_dropout": 0.0,
        "rec_dropout": 0.0,
        "char_rec_dropout": 0.0,
        # Stanza's Trainer builds an optimiser even to load a model.
        "optim": "adam",
        "lr": 0.003,
        "beta2": 0.95,
    }
    network = Tagger(config, vocab, share_hid=True)
    # A rare word gets too few updates to outgrow the usual noise.
    nn.init.normal_(network.word_emb.weight, std=0.05)
    return network


def fit(
    network: Tagger, sentences: Sequence[list[TaggedWord]], *, epochs: int, rate: float, seed: int
) -> None:
    """Adam with a short warm-up and linear decay. The last weights are kept."""
    vocab = network.vocab
    rows = [
        torch.tensor([vocab[name].map([w[i] for w in part]) for i, name in enumerate(_COLUMNS)])
        for sentence in sentences
        for part in _parts(sentence)
    ]
    spellings = numbered(vocab["char"], [spelling(word) for word in vocab["word"]])
    counts = torch.cat([row[0] for row in rows]).bincount(minlength=len(spellings))
    hiding = _HIDING / (_HIDING + counts)

    chance = random.Random(seed)
    steps = epochs * len(_batches(rows, chance))
    batches = (batch for _ in range(epochs) for batch in _batches(rows, chance))

    optimiser = torch.optim.Adam(network.parameters(), rate, betas=(0.9, 0.98), fused=True)
    schedule = rising_then_falling(optimiser, steps, warm_up=0.05)
    network.train()
    for batch in progress(batches, "Training the tagger", total=steps):
        words, upos, xpos = batch.unbind(1)
        shown = words.masked_fill(torch.rand(words.shape) < hiding[words], UNK_ID)
        distinct, places = words.unique(return_inverse=True)
        spelt = embedding(places, spell(network, spellings[distinct]))
        # Sums, so that a word in a small batch counts for no more than one in a full batch.
        upos_loss, xpos_loss = (
            cross_entropy(
                scores.flatten(0, 1), gold.flatten(), reduction="sum", label_smoothing=0.05
            )
            for scores, gold in zip(score(network, shown, spelt), (upos, xpos), strict=True)
        )
        optimiser.zero_grad()
        ((upos_loss + xpos_loss) / _BATCH_WORDS).backward()
        optimiser.step()
        schedule.step()
    network.eval()


def spell(network: Tagger, characters: Tensor) -> Tensor:
    """Vectors (words, size) from padded character ids (words, longest), as in CharacterModel."""
    model = network.charmodel
    lengths, order = (characters != PAD_ID).sum(1).sort(stable=True)
    sizes = torch.bucketize(lengths, torch.tensor(_SPELLING_WIDTHS)).bincount().tolist()
    vectors = []
    for rows, width in zip(order.split(sizes), _SPELLING_WIDTHS, strict=False):
        if len(rows):
            # oneDNN compiles a kernel for each shape, so keep the shapes few.
            ids = pad(characters[rows, :width], (0, 0, 0, -len(rows) % 8))
            start = (model.charlstm_h_init, model.charlstm_c_init)
            states = _recur(model.charlstm.lstm, model.char_emb(ids), start)
            weights = model.char_attn(states).sigmoid() * (ids != PAD_ID).unsqueeze(2)
            vectors.append((states * weights).sum(1)[: len(rows)])
    return network.trans_char(torch.cat(vectors))[order.argsort()]


def score(network: Tagger, words: Tensor, spelt: Tensor) -> tuple[Tensor, Tensor]:
    """UPOS and XPOS scores (sentences, length, tags) for sentences of one length."""

    def drop(values: Tensor) -> Tensor:
        keep = 1 - network.args["dropout"]
        # Several times as fast as nn.Dropout on a CPU.
        return values * (torch.rand_like(values).lt_(keep) / keep) if network.training else values

    layer = network.taggerlstm
    inputs = drop(torch.cat([network.word_emb(words), spelt], 2))
    start = (network.taggerlstm_h_init, network.taggerlstm_c_init)
    highway = layer.gate[0](inputs).sigmoid() * layer.highway[0](inputs).tanh()
    hidden = network.upos_hid(drop(_recur(layer.lstm[0].lstm, inputs, start) + highway)).relu()
    return network.upos_clf(hidden), network.tag_clf["xpos"](hidden)


def checkpoint(network: Tagger) -> dict[str, Any]:
    """What Stanza's Trainer saves."""
    return {
        "model": network.state_dict(),
        "vocab": network.vocab.state_dict(),
        "config": network.args,
    }


def _recur(lstm: nn.LSTM, inputs: Tensor, start: tuple[Tensor, Tensor]) -> Tensor:
    return lstm(inputs, tuple(state.expand(-1, len(inputs), -1).contiguous() for state in start))[0]


def _parts(sentence: list[TaggedWord]) -> list[list[TaggedWord]]:
    """Long sentences are cut evenly, as too few share a length to fill a batch."""
    count = -(-len(sentence) // _LONGEST_SENTENCE)
    size = -(-len(sentence) // count)
    return [sentence[start : start + size] for start in range(0, len(sentence), size)]


def _batches(rows: list[Tensor], chance: random.Random) -> list[Tensor]:
    """An epoch of batches (sentences, columns, length)."""
    by_length = defaultdict(list)
    for row in rows:
        by_length[row.shape[1]].append(row)
    batches: list[Tensor] = []
    for length, group in by_length.items():
        chance.shuffle(group)
        batches += torch.stack(group).tensor_split(-(-len(group) * length // _BATCH_WORDS))
    chance.shuffle(batches)
    return batches
