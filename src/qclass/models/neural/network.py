"""What the training loop asks of a network."""

from abc import ABC, abstractmethod

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from qclass.models.neural.batches import Indices


class Network(nn.Module, ABC):
    """Features of a subclass's making, under a linear head for each level of labels."""

    def __init__(self, width: int, levels: list[Indices], dropout: float) -> None:
        super().__init__()
        self.levels = levels
        # (the classes of every level, the finest classes): which logits add up to each score.
        sums = torch.cat([nn.functional.one_hot(torch.tensor(level)).T for level in levels])
        self.sums: Tensor
        self.register_buffer("sums", sums.float(), persistent=False)
        self.dropout = nn.Dropout(dropout)
        self.head = nn.Linear(width, len(sums))

    @abstractmethod
    def features(self, ids: Tensor, lengths: Tensor) -> Tensor:
        """A padded batch to (batch, width). Padding must not reach the result."""

    @abstractmethod
    def optimisers(self) -> list[torch.optim.Optimizer]:
        """At their highest learning rates. The loop adds the schedule."""

    def portions(self, rows: Indices, lengths: Indices) -> list[Indices]:
        """A batch, whose rows have `lengths`, in parts that each fit in memory."""
        return [rows]

    def forward(self, ids: Tensor, lengths: Tensor) -> Tensor:
        """The logits of every level, side by side."""
        return self.head(self.dropout(self.features(ids, lengths))).float()

    def scores(self, ids: Tensor, lengths: Tensor) -> Tensor:
        """(batch, classes): for each class, the sum of its logits at every level."""
        return self(ids, lengths) @ self.sums

    def tensors(self, *arrays: NDArray[np.generic]) -> list[Tensor]:
        """On the network's device."""
        return [torch.from_numpy(array).to(self.sums.device) for array in arrays]
