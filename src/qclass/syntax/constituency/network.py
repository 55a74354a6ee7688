"""An LSTM encoder and decoder, with attention to nothing, to the input, or to both sequences.

Attention reads the decoder's states and does not feed them (Luong et al. 2015, without input
feeding), so training runs every step of a batch in one call.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention as attend

from qclass.syntax.constituency.settings import ParserSettings
from qclass.syntax.constituency.vocabulary import Vocabulary


class State(NamedTuple):
    """A decoder between steps. Its rows are sentences, or each sentence's beam in turn."""

    hidden: Tensor  # (rows, size)
    cell: Tensor  # (rows, size)
    history: Tensor  # (rows, steps so far, size) under dual attention, else (rows, 0, size)

    def take(self, rows: Tensor) -> State:
        return State(*(part.index_select(0, rows) for part in self))


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, settings: ParserSettings) -> None:
        super().__init__()
        embedding, size = settings.embedding, settings.size
        self.forms = nn.Embedding(len(vocabulary.forms) + 1, embedding)
        self.symbols = nn.Embedding(len(vocabulary.symbols), embedding)
        nn.init.normal_(self.forms.weight, std=0.2)
        self.full_stop = nn.Parameter(torch.randn(embedding))
        self.encoder = nn.ModuleList(
            nn.LSTM(size if layer else embedding, size // 2, batch_first=True, bidirectional=True)
            for layer in range(settings.layers)
        )
        self.tagger = nn.Linear(size, len(vocabulary.tags))
        self.bridge = nn.Linear(size, 2 * size)
        self.decoder = nn.LSTM(embedding, size, batch_first=True)
        self.guide = nn.Linear(size, embedding) if settings.guided else None
        self.input_query = nn.Linear(size, size) if settings.attention != "none" else None
        self.output_query = nn.Linear(size, size) if settings.attention == "dual" else None
        views = 1 + sum(map(bool, (self.guide, self.input_query, self.output_query)))
        self.mix = nn.Linear(views * size, size)
        self.output = nn.Linear(size, len(vocabulary.symbols))
        self.dropout = nn.Dropout(settings.dropout)

    def encode(self, forms: Tensor) -> tuple[Tensor, Tensor, State]:
        """Read (sentences, words, forms) ids.

        Returns the memory (sentences, words + 1, size), whose last place marks the end; tag
        logits (sentences, words, tags); and the decoder's first state.
        """
        end = self.full_stop.expand(len(forms), 1, -1)
        memory = self.dropout(torch.cat([self.forms(forms).sum(2), end], 1))
        for layer in self.encoder:
            memory, (last, _) = layer(memory)
            memory = self.dropout(memory)
        hidden, cell = self.bridge(torch.cat(list(last), 1)).chunk(2, 1)
        return memory, self.tagger(memory[:, :-1]), State(hidden.tanh(), cell, memory[:, :0])

    def decode(
        self, previous: Tensor, read: Tensor, memory: Tensor, state: State
    ) -> tuple[Tensor, State]:
        """Logits (rows, steps, symbols) for what follows each `previous` symbol (rows, steps).

        `read` (rows, steps) counts the words written so far. The steps are either a whole
        sequence from the first state, or a single step.
        """
        rows, steps = previous.shape
        sentences, places, size = memory.shape
        inputs, views = self.symbols(previous), []
        if self.guide:
            place = read.clamp(max=places - 1).view(sentences, -1, 1).expand(-1, -1, size)
            views.append(memory.gather(1, place).view(rows, steps, size))
            inputs = inputs + self.guide(views[0])
        states, (hidden, cell) = self.decoder(inputs, (state.hidden[None], state.cell[None]))
        history = state.history
        if self.input_query:
            # A sentence's hypotheses share one copy of its memory.
            query = self.input_query(states).reshape(sentences, -1, size)
            views.append(attend(query, memory, memory).view(rows, steps, size))
        if self.output_query:
            history = torch.cat([history, states], 1)
            views.append(attend(self.output_query(states), history, history, is_causal=steps > 1))
        mixed = self.mix(torch.cat([states, *views], 2)).relu()
        return self.output(self.dropout(mixed)), State(hidden[0], cell[0], history)
