"""The network in PyTorch, for training.

It is Chen and Manning 2014's feed-forward network, with two options: a BiLSTM over the words
beneath it (Kiperwasser and Goldberg 2016), and an LSTM over the configurations above it
(Zhou 2022).
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from qclass.syntax.dependency.network import spread, summed
from qclass.syntax.dependency.settings import ParserSettings
from qclass.syntax.dependency.transitions import DEPENDENTS, SLOTS, Floats, Ints, action_count
from qclass.syntax.dependency.vocabulary import UPOS, Vocabulary

_ACTIVATIONS = {"relu": torch.relu, "tanh": torch.tanh, "cube": lambda values: values**3}


class _Summed(torch.autograd.Function):
    """Like embedding_bag, whose backward pass sorts its indices and is slow on a CPU."""

    @staticmethod
    def forward(context: Any, table: Tensor, features: Ints, first: int) -> Tensor:
        context.arguments = table.shape, features, first
        return torch.from_numpy(summed(table.detach().contiguous().numpy(), features, first))

    @staticmethod
    def backward(context: Any, gradients: Tensor) -> tuple[Tensor, None, None]:
        shape, features, first = context.arguments
        table = torch.zeros(shape)
        spread(gradients.contiguous().numpy(), features, first, table.numpy())
        return table, None, None


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, settings: ParserSettings) -> None:
        super().__init__()
        self.settings = settings
        tags, relations = len(vocabulary.upos) + len(vocabulary.xpos), len(vocabulary.relations)
        self.spellings = _vectors(len(vocabulary.spellings), settings.word_size, 0.05)
        self.tags = _vectors(tags, settings.tag_size, 0.3)
        width = settings.word_size + settings.tag_size
        self.context = nn.ModuleList()
        for _ in range(settings.context_layers):
            size = settings.context_size
            self.context.append(nn.LSTM(width, size, batch_first=True, bidirectional=True))
            width = 2 * size
        self.slots = nn.Linear(width, settings.slots * settings.hidden)
        self.relations = nn.Parameter(0.3 * torch.randn(relations, settings.relation_size))
        self.dependents = nn.Linear(settings.relation_size, DEPENDENTS * settings.hidden)
        # The hidden layer adds up all the slots, so each starts small.
        with torch.no_grad():
            for weights in self.slots.parameters():
                weights.div_(settings.slots**0.5)
            for weights in self.dependents.parameters():
                weights.div_(DEPENDENTS)
        self.bias = nn.Parameter(torch.zeros(settings.hidden))
        self.output = nn.Linear(settings.hidden, action_count(relations))
        self.history: nn.LSTM | None = None

    def add_history(self, size: int) -> None:
        """Freeze what is trained, as the extractor of features for an LSTM that adds to scores."""
        self.requires_grad_(False)
        self.history = nn.LSTM(self.settings.hidden, size, batch_first=True)
        self.history_output = nn.Linear(size, self.output.out_features)
        nn.init.zeros_(self.history_output.weight)

    def forward(self, ids: Tensor, features: Ints) -> Tensor:
        """Scores (steps, actions) from ids (sentences, length, 6) and features (steps, 30)."""
        spelt, tagged = self.spellings(ids[..., :UPOS]), self.tags(ids[..., UPOS:])
        words = self._drop(torch.cat([spelt.sum(2), tagged.sum(2)], 2))
        for layer in self.context:
            words = self._drop(layer(words)[0])
        table = self.slots(words).float().view(-1, self.settings.slots, self.settings.hidden)
        total = _Summed.apply(table, features, 0) + self.bias
        total = total + _Summed.apply(self._relation_table(), features, SLOTS)
        hidden = self._drop(_ACTIVATIONS[self.settings.activation](total))
        scores = self.output(hidden).float()
        if self.history is not None:
            states = self.history(hidden.view(len(ids), -1, self.settings.hidden))[0]
            scores = scores + self.history_output(self._drop(states.flatten(0, 1)))
        return scores

    @torch.no_grad()
    def arrays(self) -> dict[str, Floats]:
        """The weights as `NetworkScorer` reads them."""
        weights = {
            "spellings": self.spellings.weight,
            "tags": self.tags.weight,
            "relations": self._relation_table(),
            "bias": self.bias,
        }
        for name, layer in self.named_children():
            if isinstance(layer, nn.Linear) and layer is not self.dependents:
                weights |= {f"{name}.weight": layer.weight.T, f"{name}.bias": layer.bias}
        for number, lstm in enumerate(self.context):
            for way in ("", "_reverse"):
                weights |= _lstm_weights(f"context{number}", way, lstm)
        if self.history is not None:
            weights |= _lstm_weights("history", "", self.history)
        return {name: np.array(w.detach().numpy(), order="C") for name, w in weights.items()}

    def _relation_table(self) -> Tensor:
        return self.dependents(self.relations).float().view(-1, DEPENDENTS, self.settings.hidden)

    def _drop(self, values: Tensor) -> Tensor:
        keep = 1 - self.settings.dropout
        if not self.training or keep == 1:
            return values
        return values * torch.rand(values.shape).lt_(keep).div_(keep).to(values.dtype)


def _vectors(count: int, size: int, deviation: float) -> nn.Embedding:
    """Row 0 stays zero, so what is unknown or hidden adds nothing."""
    weights = deviation * torch.randn(count + 1, size)
    weights[0] = 0
    return nn.Embedding.from_pretrained(weights, freeze=False, padding_idx=0)


def _lstm_weights(name: str, way: str, lstm: nn.Module) -> dict[str, Tensor]:
    inputs, recurrent, bias, other_bias = (
        lstm.get_parameter(f"{part}_l0{way}")
        for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
    )
    scale = torch.tensor([0.5, 0.5, 1, 0.5]).repeat_interleave(len(bias) // 4)
    return {
        f"{name}{way}.weight": inputs.T * scale,
        f"{name}{way}.recurrent": recurrent.T * scale,
        f"{name}{way}.bias": (bias + other_bias) * scale,
    }
