"""The student as PyTorch trains it. `tables` computes the same function without PyTorch."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from qclass.models.distillation.pieces import MAX_PIECES
from qclass.models.distillation.settings import StudentSettings
from qclass.models.distillation.tables import FOCI, Weights
from qclass.models.neural.network import Network

FOCUS_SIZE = 32
WEIGHT_DECAY = 0.3
# For plain gradient descent, under which a piece moves only as far as there is evidence for.
OFFSET_RATE = 3.0
# A position is one input against a piece's many, and would otherwise be learnt too slowly.
POSITION_GAIN = 3
_NEVER = -1e4


class StudentNetwork(Network):
    """A convolution of width 3 under max pooling, beside attention to the question's focus.

    Pooling cannot tell the first noun after the question word from a later one. So each piece also
    claims the focus and blocks the claims after it, much as in stick-breaking attention.

    A piece's vector is a projection of the teacher's, which carries what is learnt over to pieces
    that no text held, plus an offset of its own.
    """

    def __init__(
        self, vectors: NDArray[np.float32], classes: int, settings: StudentSettings
    ) -> None:
        """`vectors` are the teacher's, for the pieces from 1 on."""
        # The teacher's probabilities already hold the coarse level.
        super().__init__(settings.filters + FOCI * FOCUS_SIZE, [np.arange(classes)], dropout=0)
        self.settings = settings
        width, channels = vectors.shape[1], settings.filters + 2 * FOCI
        unit = nn.functional.normalize(torch.from_numpy(vectors - vectors.mean(axis=0)))
        padded = nn.functional.pad(unit * width**0.5, (0, 0, 1, 0))
        self.teacher = nn.Buffer(padded, persistent=False)
        self.projection = nn.Linear(width, settings.size)
        self.offsets = nn.Parameter(torch.zeros(len(padded), settings.size))
        self.convolution = nn.Linear(3 * settings.size, channels)
        with torch.no_grad():
            self.convolution.bias[-FOCI:] = -2  # at first, little is blocked
        self.from_start = nn.Parameter(torch.zeros(MAX_PIECES, channels))
        self.from_end = nn.Parameter(torch.zeros(MAX_PIECES, channels))
        self.value = nn.Linear(settings.size, FOCUS_SIZE)

    def features(self, ids: Tensor, lengths: Tensor) -> Tensor:
        time = ids.shape[1]
        places = torch.arange(time, device=ids.device).expand_as(ids)
        left = lengths[:, None] - 1 - places
        padding = (left < 0)[..., None]
        distinct, found = ids.unique(return_inverse=True)
        vectors = nn.functional.embedding(found, self._vectors(distinct)) * ~padding
        vectors = nn.functional.dropout1d(vectors, self.settings.token_dropout, self.training)

        # Positions join the windows' one product, which is quicker than adding them.
        padded = nn.functional.pad(vectors, (0, 0, 1, 1))
        marks = torch.eye(time, device=ids.device) * POSITION_GAIN
        windows = [padded[:, i : i + time] for i in range(3)]
        inputs = torch.cat([*windows, marks[places], marks[left.relu()]], dim=2)
        weights = [self.convolution.weight, self.from_start[:time].T, self.from_end[:time].T]
        channels = nn.functional.linear(inputs, torch.cat(weights, dim=1), self.convolution.bias)
        channels = channels + (_NEVER * padding).to(channels.dtype)
        maps, claims, blocks = channels.split([self.settings.filters, FOCI, FOCI], dim=2)

        blocks = nn.functional.softplus(blocks.float())
        attention = (claims - (blocks.cumsum(dim=1) - blocks)).softmax(dim=1)
        foci = self.value(attention.transpose(1, 2) @ vectors)
        return torch.cat([maps.max(dim=1).values.relu(), foci.flatten(1)], dim=1)

    def optimisers(self) -> list[torch.optim.Optimizer]:
        dense = [weights for weights in self.parameters() if weights is not self.offsets]
        rate = self.settings.learning_rate
        return [
            torch.optim.AdamW(dense, rate, (0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True),
            torch.optim.SGD([self.offsets], OFFSET_RATE),
        ]

    @torch.no_grad()
    def weights(self) -> Weights:
        """What prediction needs, in half precision."""
        tensors = {
            "vectors": self._vectors(torch.arange(len(self.teacher), device=self.teacher.device)),
            "filters": self.convolution.weight.T.unflatten(0, (3, -1)),
            "from_start": POSITION_GAIN * self.from_start + self.convolution.bias,
            "from_end": POSITION_GAIN * self.from_end,
            "value": self.value.weight.T,
            "value_bias": self.value.bias,
            "head": self.head.weight.T,
            "head_bias": self.head.bias,
        }
        return {name: tensor.cpu().half().contiguous().numpy() for name, tensor in tensors.items()}

    def _vectors(self, ids: Tensor) -> Tensor:
        offsets = nn.functional.embedding(ids, self.offsets, sparse=True)
        return self.projection(self.teacher[ids]) + offsets
