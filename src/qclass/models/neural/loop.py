"""The training loop of every classification network."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from qclass.models.interface.calibration import calibrate
from qclass.models.neural.batches import Encoded, Indices
from qclass.models.neural.drill import Drill
from qclass.models.neural.network import Network
from qclass.models.neural.schedule import Schedule
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress

# With fewer validation rows the best epoch would be chance, so the last is kept.
ROWS_TO_STOP_BY = 30
_BAR = "{l_bar}{bar}| [{elapsed}<{remaining}]"


def train(
    network: Network,
    drill: Drill,
    validation: tuple[Encoded, Indices],
    schedule: Schedule,
    rng: np.random.Generator,
) -> list[dict[str, float]]:
    """Leave `network` as it was after its best epoch, and return the learning curve.

    The best epoch has the lowest validation loss after calibration: accuracy on a few hundred rows
    is too noisy to stop by, and the raw loss rises as soon as a network grows overconfident.
    """
    optimisers = network.optimisers()
    peaks = [(group, group["lr"]) for optimiser in optimisers for group in optimiser.param_groups]
    curve: list[dict[str, float]] = []
    best, best_state = 0, {}
    with progress(None, "Training", total=1, bar_format=_BAR) as bar:
        for epoch in range(schedule.epochs):
            network.train()
            batches, losses = drill.batches(schedule.batch_size, rng), []
            for step, rows in enumerate(batches, epoch * len(batches)):
                # Epochs may differ in length, and each takes the same share of the schedule.
                done = step / (schedule.epochs * len(batches))
                for group, peak in peaks:
                    group["lr"] = peak * schedule.rate(done)
                losses.append(_backward(network, drill, rows))
                for optimiser in optimisers:
                    optimiser.step()
                    optimiser.zero_grad()
                bar.update(done - bar.n)
            train_loss = torch.stack(losses).mean().item()
            if not np.isfinite(train_loss):
                raise QclassError("Training diverged. Lower the learning rate.")
            scores = _validate(network, *validation)
            curve.append({"epoch": epoch + 1, "train_loss": train_loss, **scores})
            too_few = len(validation[1]) < ROWS_TO_STOP_BY
            if too_few or scores["valid_loss"] <= curve[best]["valid_loss"]:
                best, best_state = epoch, _trained_weights(network)
            elif epoch - best >= schedule.patience:
                break
    network.load_state_dict(best_state, strict=False)
    return curve


def _backward(network: Network, drill: Drill, rows: Indices) -> Tensor:
    """Add up the gradient of a batch's loss, a portion at a time, and return the loss."""
    losses = []
    for portion in network.portions(rows, drill.encoded.lengths[rows]):
        loss = drill.loss(portion) * (len(portion) / len(rows))
        loss.backward()
        losses.append(loss.detach())
    return torch.stack(losses).sum()


def _trained_weights(network: Network) -> dict[str, Tensor]:
    """A copy without the frozen ones, which are most of a multilingual encoder."""
    return {name: w.detach().clone() for name, w in network.named_parameters() if w.requires_grad}


def _validate(network: Network, encoded: Encoded, targets: Indices) -> dict[str, float]:
    scores, coarse = apply(network, network.scores, encoded), network.levels[-1]
    return {
        "valid_loss": calibrate(scores, targets)[1],
        "valid_accuracy": float(np.mean(coarse[scores.argmax(axis=1)] == coarse[targets])),
    }


def apply(
    network: Network, function: Callable[[Tensor, Tensor], Tensor], encoded: Encoded
) -> NDArray[np.float32]:
    """`function` of every row, in full precision and without dropout."""
    network.eval()
    order = np.argsort(encoded.lengths, kind="stable")
    with torch.inference_mode():
        batches = np.array_split(order, -(-len(order) // 128))
        portions = (p for rows in batches for p in network.portions(rows, encoded.lengths[rows]))
        parts = [function(*network.tensors(*encoded.padded(rows))) for rows in portions]
        return torch.cat(parts).cpu().numpy()[np.argsort(order)]
