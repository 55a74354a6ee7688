"""Layers over padded batches. Padding never reaches a result, so a row's batch cannot matter."""

from typing import Literal

import torch
from torch import Tensor, nn

from qclass.models.networks.settings import NetworkSettings
from qclass.models.networks.vocabulary import START, UNKNOWN
from qclass.models.neural.batches import Indices
from qclass.models.neural.network import Network


class Body(nn.Module):
    """(batch, time, size) vectors, zero where the (batch, time) mask is off, to (batch, width)."""

    width: int


class Recurrence(Body):
    """An LSTM or GRU, in one direction or both.

    The backward direction reads each row reversed within its own length. That gives the result
    of packed sequences, whose CPU kernel is several times slower.
    """

    def __init__(
        self,
        cell: type[nn.LSTM | nn.GRU],
        size: int,
        hidden: int,
        pooling: Literal["max", "last"],
        *,
        both_ways: bool = False,
    ) -> None:
        super().__init__()
        self.forwards = cell(size, hidden, batch_first=True)
        self.backwards = cell(size, hidden, batch_first=True) if both_ways else None
        self.pooling = pooling
        self.width = hidden * (1 + both_ways)

    def forward(self, vectors: Tensor, mask: Tensor) -> Tensor:
        rows = torch.arange(len(mask), device=mask.device)
        last = mask.sum(dim=1) - 1
        states = [self.forwards(vectors)[0]]
        if self.backwards:
            steps = torch.arange(mask.shape[1], device=mask.device)
            mirrored = rows[:, None] * len(steps) + (last[:, None] - steps).clamp(min=0)
            reverse = vectors.flatten(0, 1).index_select(0, mirrored.flatten())
            states.append(self.backwards(reverse.view_as(vectors))[0])
        joined = torch.cat(states, dim=2)
        return joined[rows, last] if self.pooling == "last" else max_over_time(joined, mask)


def max_over_time(states: Tensor, mask: Tensor) -> Tensor:
    return states.masked_fill(~mask[..., None], -torch.inf).max(dim=1).values


class WordNetwork(Network):
    """The sum of word and affix vectors, read by a body."""

    def __init__(
        self,
        words: Tensor,
        affixes: int,
        body: Body,
        levels: list[Indices],
        settings: NetworkSettings,
    ) -> None:
        super().__init__(settings.dense or body.width, levels, settings.dropout)
        self.words = nn.Parameter(words, requires_grad=settings.tune_vectors)
        self.affixes = nn.Parameter(torch.zeros(affixes, words.shape[1]))
        self.input_dropout = nn.Dropout(settings.input_dropout)
        self.body = body
        self.dense = nn.Sequential()
        if settings.dense:
            self.dense.extend([nn.Linear(body.width, settings.dense), nn.ReLU()])
        self.settings = settings

    def features(self, ids: Tensor, lengths: Tensor) -> Tensor:
        """(batch, time, slots) ids to (batch, width)."""
        mask = torch.arange(ids.shape[1], device=ids.device) < lengths[:, None]
        words = ids[..., 0]
        if self.training:
            dropped = torch.rand(words.shape, device=ids.device) < self.settings.word_dropout
            words = words.masked_fill(dropped & (words != START), UNKNOWN)
        vectors = nn.functional.embedding(words, self.words, sparse=True)
        if self.settings.affixes:
            affixes = nn.functional.embedding(ids[..., 1:], self.affixes, sparse=True)
            vectors = vectors + affixes.sum(dim=2)
        return self.dense(self.body(self.input_dropout(vectors) * mask[..., None], mask))

    def optimisers(self) -> list[torch.optim.Optimizer]:
        """A step moves only the vectors of the words in its batch."""
        layers = [*self.body.parameters(), *self.dense.parameters(), *self.head.parameters()]
        return [
            torch.optim.Adam(layers, self.settings.layer_rate, fused=True),
            torch.optim.SparseAdam([self.words, self.affixes], self.settings.vector_rate),
        ]
