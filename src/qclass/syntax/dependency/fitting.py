"""A training loop for the parser's network that suits a CPU.

A batch's sentences have one length, and so one number of steps. Nothing is padded or masked.
"""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from qclass.runtime.progress import progress
from qclass.runtime.pytorch import mixed_precision, repeatable, rising_then_falling
from qclass.syntax.dependency.derivations import Derivations
from qclass.syntax.dependency.layers import Network
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.transitions import FEATURES, SLOTS, Floats, Ints
from qclass.syntax.dependency.vocabulary import ENDING, UPOS, WORD, XPOS, Vocabulary

_WARM_UP = 0.05
_SMOOTHING = 0.03
_RARE = 20


def fit_network(
    derivations: Derivations, vocabulary: Vocabulary, settings: ParserSettings
) -> dict[str, Floats]:
    """The last weights, trained on one thread so that they repeat."""
    with repeatable(settings.seed):
        network = Network(vocabulary, settings)
        _fit(network, derivations, settings, settings.epochs)
        if settings.history:
            network.add_history(settings.history)
            _fit(network, derivations, settings, settings.history_epochs)
    return network.arrays()


def _fit(network: Network, derivations: Derivations, settings: ParserSettings, epochs: int) -> None:
    """Adam with a short warm-up and linear decay."""
    chance = np.random.default_rng(settings.seed)
    steps = epochs * len(_groups(derivations.lengths, settings.batch_words, chance))
    batches = (batch for _ in range(epochs) for batch in _batches(derivations, settings, chance))
    trained = [weights for weights in network.parameters() if weights.requires_grad]
    optimiser = torch.optim.Adam(
        trained, settings.rate, betas=(0.9, 0.98), weight_decay=settings.l2, fused=True
    )
    schedule = rising_then_falling(optimiser, steps, _WARM_UP)
    for ids, features, actions in progress(batches, "Training the parser", total=steps):
        with mixed_precision():
            scores = network(torch.from_numpy(ids), features)
        gold = torch.from_numpy(actions).long()
        # A sum, so that a step in a small batch counts for no more than one in a full batch.
        loss = cross_entropy(scores, gold, reduction="sum", label_smoothing=_SMOOTHING)
        optimiser.zero_grad()
        (loss / (2 * settings.batch_words)).backward()
        optimiser.step()
        schedule.step()


def _groups(lengths: Ints, batch_words: int, chance: np.random.Generator) -> list[Ints]:
    """The sentences of each batch. oneDNN compiles a kernel per shape, so a length has one."""
    groups: list[Ints] = []
    for length in np.unique(lengths):
        sentences = chance.permutation(np.flatnonzero(lengths == length))
        count = min(-(-len(sentences) * length // batch_words), len(sentences))
        groups += list(np.resize(sentences, (count, round(len(sentences) / count))))
    return [groups[index] for index in chance.permutation(len(groups))]


def _batches(
    derivations: Derivations, settings: ParserSettings, chance: np.random.Generator
) -> Iterator[tuple[Ints, Ints, Ints]]:
    """An epoch of ids (sentences, length, 6), features (steps, 30) and actions (steps,)."""
    lengths, ids = derivations.lengths, _disturbed(derivations, settings, chance)
    starts = np.cumsum(lengths) - lengths
    for group in _groups(lengths, settings.batch_words, chance):
        length = lengths[group[0]]
        steps = (2 * starts[group] - group)[:, None] + np.arange(2 * length - 1)
        features = derivations.features[steps]
        # Words are numbered anew, through the batch.
        moved = (length * np.arange(len(group)) - starts[group])[:, None, None]
        features[..., :SLOTS] += np.where(features[..., :SLOTS] >= 0, moved, 0)
        words = ids[starts[group, None] + np.arange(length)]
        yield words, features.reshape(-1, FEATURES), derivations.actions[steps].ravel()


def _disturbed(
    derivations: Derivations, settings: ParserSettings, chance: np.random.Generator
) -> Ints:
    """The words as the parser may meet them: unknown, wrongly tagged, or without XPOS."""
    ids, words = derivations.ids.copy(), derivations.ids[:, WORD]
    counts = np.bincount(words)[words]
    # A tagger confuses the tags that a word has elsewhere, or a rare word's ending has.
    kinds = np.where((counts > _RARE) & (words > 0), words, ids[:, ENDING])
    others = np.empty(len(ids), np.intp)
    others[np.argsort(kinds, kind="stable")] = np.lexsort((chance.random(len(ids)), kinds))
    noisy = chance.random(len(ids)) < settings.tag_noise
    ids[noisy, UPOS:] = derivations.ids[others[noisy], UPOS:]
    hiding = settings.word_dropout / (settings.word_dropout + counts)
    ids[chance.random(len(ids)) < hiding, WORD] = 0
    bare = chance.random(len(derivations.lengths)) < settings.xpos_dropout
    ids[np.repeat(bare, derivations.lengths), XPOS] = 0
    return ids
