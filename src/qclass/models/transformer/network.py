"""A pretrained transformer under the shared classification head."""

import re
from collections import defaultdict

import numpy as np
import torch
from torch import Tensor, nn

from qclass.models.neural.batches import Indices
from qclass.models.neural.network import Network
from qclass.models.transformer.pretrained import Pretrained
from qclass.models.transformer.settings import EncoderSettings

# A batch has one portion for each so many tokens of its longest row, which bounds its activations.
PORTION_TOKENS = 64


class TransformerNetwork(Network):
    """The mean of the last layer's vectors. Word embeddings stay as they were pretrained."""

    def __init__(
        self, pretrained: Pretrained, levels: list[Indices], settings: EncoderSettings
    ) -> None:
        super().__init__(pretrained.body.config.hidden_size, levels, dropout=0)
        self.body, self.settings = pretrained.body, settings
        self.body.get_input_embeddings().requires_grad_(False)
        layers = self._layers()
        if max(layers) > settings.trained_layers:
            for depth in layers.keys() - range(settings.trained_layers):
                for parameter in layers[depth]:
                    parameter.requires_grad_(False)
        for module in self.body.modules():
            if isinstance(module, nn.Dropout):
                module.p = settings.dropout

    def features(self, ids: Tensor, lengths: Tensor) -> Tensor:
        real = torch.arange(ids.shape[1], device=ids.device) < lengths[:, None]
        vectors = self.body(input_ids=ids, attention_mask=real).last_hidden_state
        return (vectors * real[..., None]).sum(1) / lengths[:, None]

    def portions(self, rows: Indices, lengths: Indices) -> list[Indices]:
        return np.array_split(rows, min(len(rows), -(-int(lengths.max()) // PORTION_TOKENS)))

    def optimisers(self) -> list[torch.optim.Optimizer]:
        """Each layer learns more slowly than the one above it (Howard and Ruder 2018)."""
        settings = self.settings
        groups = [
            {"params": own, "lr": settings.learning_rate * settings.layer_decay**depth}
            for depth, own in self._layers().items()
        ]
        head = {"params": self.head.parameters(), "lr": settings.head_learning_rate}
        return [torch.optim.AdamW([*groups, head], fused=True)]

    def _layers(self) -> dict[int, list[nn.Parameter]]:
        """By depth under the top layer. What is in no numbered layer lies under them all."""
        layers = defaultdict(list)
        for name, parameter in self.body.named_parameters():
            number = re.search(r"\.(\d+)\.", name)
            layers[int(number[1]) if number else -1].append(parameter)
        return {max(layers) - number: own for number, own in layers.items()}
