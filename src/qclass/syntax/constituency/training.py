"""Training a parser by teacher forcing, with scores on validation trees along the way."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.pytorch import mixed_precision, repeatable, rising_then_falling
from qclass.syntax.constituency.batches import equal_lengths
from qclass.syntax.constituency.evalb import score
from qclass.syntax.constituency.parser import ConstituencyParser
from qclass.syntax.constituency.sequences import linearise
from qclass.syntax.constituency.settings import ParserSettings
from qclass.syntax.constituency.trees import Tree
from qclass.syntax.constituency.vocabulary import END_ID, UNKNOWN, WORD_ID, Vocabulary

PADDING = -100  # which cross_entropy ignores
WARM_UP = 0.05


class Example(NamedTuple):
    forms: Tensor  # (words, forms)
    tags: Tensor  # (words,)
    symbols: Tensor  # (steps,)


def train_parser(
    train: Sequence[Tree], valid: Sequence[Tree], settings: ParserSettings
) -> tuple[ConstituencyParser, list[dict[str, Any]]]:
    """The parser after its last epoch, and each check's `epoch`, `loss` and greedy `assess`."""
    train = [tree for tree in train if len(tree.leaves()) <= settings.max_words]
    if not train or not valid:
        raise QclassError(
            "Training needs validation trees, and training trees of up to max_words "
            f"({settings.max_words}) words."
        )
    curve = []
    with repeatable(settings.seed):
        parser = ConstituencyParser(Vocabulary.of(train), settings)
        for epoch, loss in enumerate(_epochs(parser, train), 1):
            if not np.isfinite(loss):
                raise QclassError("The constituency parser diverged. Lower its rate.")
            if epoch % settings.check_every == 0 or epoch == settings.epochs:
                scores = assess(parser, valid, beam=1)
                curve.append({"epoch": epoch, "loss": round(loss, 4), **scores})
    return parser, curve


def assess(
    parser: ConstituencyParser, gold: Sequence[Tree], *, beam: int | None = None
) -> dict[str, Any]:
    """`evalb.score` of the `free` and of the `constrained` outputs. The parser sees only words."""
    sentences = [tree.words() for tree in gold]
    return {
        name: score(gold, parser.decode(sentences, constrained=name == "constrained", beam=beam))
        for name in ("free", "constrained")
    }


def _epochs(parser: ConstituencyParser, trees: Sequence[Tree]) -> Iterator[float]:
    """Train, and after each epoch yield its loss per sentence."""
    network, settings = parser.network, parser.settings
    examples = [_example(tree, parser.vocabulary) for tree in trees]
    lengths = [len(example.tags) for example in examples]
    steps = settings.epochs * len(equal_lengths(lengths, settings.batch_size, range(len(trees))))
    optimiser = torch.optim.AdamW(network.parameters(), settings.rate, (0.9, 0.98), fused=True)
    rates = rising_then_falling(optimiser, steps, WARM_UP)
    rng = np.random.default_rng(settings.seed)
    for _ in progress(range(settings.epochs), "Training", unit="epoch"):
        network.train()
        batches = equal_lengths(lengths, settings.batch_size, rng.permutation(len(trees)).tolist())
        total = 0.0
        for batch in rng.permutation(len(batches)):
            loss = _loss(parser, [examples[row] for row in batches[batch]])
            # Not the mean, which would give the few sentences of a rare length a full step.
            (loss / settings.batch_size).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
            optimiser.step()
            optimiser.zero_grad()
            rates.step()
            total += loss.item()
        yield total / len(trees)


def _example(tree: Tree, vocabulary: Vocabulary) -> Example:
    return Example(
        torch.tensor(vocabulary.form_ids(tree.words())),
        torch.tensor([vocabulary.tags.index(leaf.tag) for leaf in tree.leaves()]),
        torch.tensor([vocabulary.symbols.index(symbol) for symbol in linearise(tree)]),
    )


def _loss(parser: ConstituencyParser, batch: Sequence[Example]) -> Tensor:
    """The summed cross-entropy of symbols and tags, for sentences of one length."""
    forms = torch.stack([example.forms for example in batch])
    forms[:, :, 0][torch.rand(forms.shape[:2]) < parser.settings.word_dropout] = UNKNOWN
    tags = torch.stack([example.tags for example in batch])
    symbols = pad_sequence([example.symbols for example in batch], True, PADDING)
    # Every row ends in END or padding, so rolling it starts the row with END, as the search does.
    previous = symbols.masked_fill(symbols == PADDING, END_ID).roll(1, 1)
    with mixed_precision():
        memory, tag_logits, state = parser.network.encode(forms)
        logits, _ = parser.network.decode(previous, (previous == WORD_ID).cumsum(1), memory, state)
    symbol_loss = cross_entropy(logits.flatten(0, 1).float(), symbols.flatten(), reduction="sum")
    tag_loss = cross_entropy(tag_logits.flatten(0, 1).float(), tags.flatten(), reduction="sum")
    return symbol_loss + tag_loss
