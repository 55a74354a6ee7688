"""What a network practises on: which rows make an epoch, and the loss on a batch of them."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from qclass.models.neural.batches import Encoded, Indices, like_lengths
from qclass.models.neural.network import Network
from qclass.runtime.pytorch import mixed_precision


@dataclass
class Drill:
    """Every row in every epoch, under the sum of each level's cross-entropy."""

    encoded: Encoded
    targets: Indices | NDArray[np.float32]
    """Class indices, or (rows, classes) probabilities."""
    network: Network
    smoothing: float = 0.0

    def batches(self, size: int, rng: np.random.Generator) -> list[Indices]:
        """The next epoch's. There is at least one."""
        return like_lengths(self.encoded.lengths, size, rng)

    def loss(self, rows: Indices) -> Tensor:
        entropy = nn.CrossEntropyLoss(label_smoothing=self.smoothing)
        return torch.stack([entropy(*pair) for pair in self._answers(rows)]).sum()

    def _answers(self, rows: Indices) -> list[tuple[Tensor, Tensor]]:
        """For each level, the network's logits and the probabilities that they should give."""
        network = self.network
        ids, lengths, labels = network.tensors(*self.encoded.padded(rows), self.targets[rows])
        wanted = network.sums.T[labels] if labels.ndim == 1 else labels @ network.sums.T
        with mixed_precision(ids.device):
            logits = network(ids, lengths)
        sizes = [int(level.max()) + 1 for level in network.levels]
        return list(zip(logits.split(sizes, 1), wanted.split(sizes, 1), strict=True))
