"""Fine-tuning that spends its steps on the rows which the network has yet to learn."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from qclass.models.neural.batches import Indices, like_lengths
from qclass.models.neural.drill import Drill

# A row whose probabilities were this far from its label's is sure to be in the next epoch.
UNLEARNT = 0.6


@dataclass
class SelectiveDrill(Drill):
    """Importance sampling (Katharopoulos and Fleuret 2018), at no cost in extra passes.

    A row's chance of being in an epoch follows its error when it was last seen, which is the
    gradient at the logits. Its loss is weighted by the inverse, so the objective stays the same.
    """

    least_chance: float = 1.0

    def __post_init__(self) -> None:
        self._errors = np.full(len(self.targets), UNLEARNT)

    def batches(self, size: int, rng: np.random.Generator) -> list[Indices]:
        chances = np.clip(self._errors / UNLEARNT, self.least_chance, 1)
        draws = rng.random(len(chances)) / chances
        rows = np.flatnonzero(draws <= max(1, draws.min()))
        self._weights = (1 / chances / np.mean(1 / chances[rows])).astype(np.float32)
        return [rows[batch] for batch in like_lengths(self.encoded.lengths[rows], size, rng)]

    def loss(self, rows: Indices) -> Tensor:
        losses, gradients = [], []
        for logits, wanted in self._answers(rows):
            smoothed = wanted * (1 - self.smoothing) + self.smoothing / wanted.shape[1]
            losses.append(nn.functional.cross_entropy(logits, smoothed, reduction="none"))
            gradients.append(logits.detach().softmax(dim=1) - smoothed)
        self._errors[rows] = torch.cat(gradients, dim=1).norm(dim=1).cpu().numpy()
        [weights] = self.network.tensors(self._weights[rows])
        return (torch.stack(losses).sum(dim=0) * weights).mean()
