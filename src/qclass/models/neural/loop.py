"""The training loop of every classification network."""

from collections.abc import Callable, Iterator

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from qclass.models.interface.calibration import calibrate
from qclass.models.neural.batches import Encoded, Indices, like_lengths
from qclass.models.neural.network import Network
from qclass.models.neural.schedule import Schedule
from qclass.runtime.errors import QclassError
from qclass.runtime.progress import progress
from qclass.runtime.pytorch import mixed_precision

# With fewer validation rows the best epoch would be chance, so the last is kept.
ROWS_TO_STOP_BY = 30


def train(
    network: Network,
    training: tuple[Encoded, Indices | NDArray[np.float32]],
    validation: tuple[Encoded, Indices],
    schedule: Schedule,
    rng: np.random.Generator,
) -> list[dict[str, float]]:
    """Leave `network` as it was after its best epoch, and return the learning curve.

    Training targets are class indices, or (rows, classes) probabilities. The best epoch has the
    lowest validation loss after calibration: accuracy on a few hundred rows is too noisy to stop
    by, and the raw loss rises as soon as a network grows overconfident.
    """
    optimisers = network.optimisers()
    steps = schedule.epochs * -(-len(training[1]) // schedule.batch_size)
    rates = [
        torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: schedule.rate(step / steps))
        for optimiser in optimisers
    ]
    curve: list[dict[str, float]] = []
    best, best_state = 0, {}
    with progress(None, "Training", total=steps, unit="step") as bar:
        for epoch in range(schedule.epochs):
            losses = []
            for loss in _losses(network, *training, schedule, rng):
                loss.backward()
                losses.append(loss.detach())
                for optimiser, rate in zip(optimisers, rates, strict=True):
                    optimiser.step()
                    optimiser.zero_grad()
                    rate.step()
                bar.update()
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


def _trained_weights(network: Network) -> dict[str, Tensor]:
    """A copy without the frozen ones, which are most of a multilingual encoder."""
    return {name: w.detach().clone() for name, w in network.named_parameters() if w.requires_grad}


def _losses(
    network: Network,
    encoded: Encoded,
    targets: Indices | NDArray[np.float32],
    schedule: Schedule,
    rng: np.random.Generator,
) -> Iterator[Tensor]:
    """For each batch of an epoch, the sum of every level's cross-entropy."""
    network.train()
    sizes = [int(level.max()) + 1 for level in network.levels]
    device = network.sums.device
    for rows in like_lengths(encoded.lengths, schedule.batch_size, rng):
        ids, lengths, labels = _on(device, *encoded.padded(rows), targets[rows])
        wanted = network.sums.T[labels] if targets.ndim == 1 else labels @ network.sums.T
        with mixed_precision(device):
            logits = network(ids, lengths)
        pairs = zip(logits.split(sizes, 1), wanted.split(sizes, 1), strict=True)
        smoothing = schedule.label_smoothing
        parts = [nn.functional.cross_entropy(*pair, label_smoothing=smoothing) for pair in pairs]
        yield torch.stack(parts).sum()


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
        parts = [function(*_on(network.sums.device, *encoded.padded(rows))) for rows in batches]
        return torch.cat(parts).cpu().numpy()[np.argsort(order)]


def _on(device: torch.device, *arrays: NDArray[np.generic]) -> list[Tensor]:
    return [torch.from_numpy(array).to(device) for array in arrays]
