"""Beam search for many sentences in step."""

import numpy as np
import torch
from torch import Tensor

from qclass.syntax.constituency.constraints import Prefixes, most_phrases
from qclass.syntax.constituency.network import Network, State
from qclass.syntax.constituency.vocabulary import END_ID, FIRST_OPENING


def beam_search(
    network: Network, memory: Tensor, state: State, *, beam: int, constrained: bool
) -> list[list[int]]:
    """Each sentence's likeliest symbols, up to END or else to the limit on length."""
    words, symbols = memory.shape[1] - 1, network.output.out_features
    prefixes = Prefixes.empty(len(memory), words, (symbols - FIRST_OPENING) // 2)
    sentences = torch.arange(len(memory))
    scores = torch.zeros(len(memory), 1)  # (sentences, hypotheses), best first
    written = torch.zeros(len(memory), 0, dtype=torch.long)  # (rows, steps)
    after_end = torch.where(torch.arange(symbols) == END_ID, 0.0, -torch.inf)
    outputs: dict[int, list[int]] = {}
    for steps_left in reversed(range(words + 2 * most_phrases(words) + 1)):
        last, read = (torch.from_numpy(part)[:, None] for part in (prefixes.last, prefixes.read))
        logits, state = network.decode(last, read, memory, state)
        gains = logits[:, 0].log_softmax(1)
        if constrained:
            gains[torch.from_numpy(np.logical_not(prefixes.allowed()))] = -torch.inf
        gains[(written[:, -1:] == END_ID).any(1)] = after_end

        totals = (scores.view(-1, 1) + gains).view(len(scores), -1)
        firsts = torch.arange(len(scores))[:, None] * scores.shape[1]
        scores, best = totals.topk(min(beam, totals.shape[1]))
        rows, chosen = firsts + best // symbols, best % symbols
        written = torch.cat([written[rows], chosen[:, :, None]], 2)

        # Scores only fall, so nothing can overtake a leader that has ended.
        going = (chosen[:, 0] != END_ID) & bool(steps_left)
        if not going.all():
            outputs.update(
                zip(sentences[~going].tolist(), written[~going, 0].tolist(), strict=True)
            )
            if not going.any():
                break
            sentences, memory, scores, written, rows, chosen = (
                part[going] for part in (sentences, memory, scores, written, rows, chosen)
            )
        written, state = written.flatten(0, 1), state.take(rows.flatten())
        prefixes = prefixes.extended(rows.flatten().numpy(), chosen.flatten().numpy())
    ordered = (output for _, output in sorted(outputs.items()))
    return [ids[: ids.index(END_ID) + 1] if END_ID in ids else ids for ids in ordered]
