"""The training loop, and the rows that it is given in each epoch."""

import numpy as np
import pytest
import torch
from scipy.special import softmax
from sklearn.metrics import log_loss

from qclass.models.neural import loop
from qclass.models.neural.batches import Encoded
from qclass.models.neural.drill import Drill
from qclass.models.neural.network import Network
from qclass.models.neural.schedule import Schedule
from qclass.models.transformer.drill import SelectiveDrill
from qclass.models.transformer.settings import EncoderSettings

COARSE = np.array([0, 0, 1, 1])


class Table(Network):
    """Each row is one token, whose logits are looked up."""

    def __init__(self, logits):
        super().__init__(6, [np.arange(4), COARSE], dropout=0)
        self.logits = torch.nn.Parameter(torch.tensor(logits, dtype=torch.float32))
        self.optimiser = torch.optim.SGD([self.logits], lr=2)

    def forward(self, ids, lengths):
        return self.features(ids, lengths)

    def features(self, ids, lengths):
        return self.logits[ids[:, 0]]

    def optimisers(self):
        return [self.optimiser]


def table(rows, learnt, seed=0):
    """Rows, their classes, and a network that is sure of only the first `learnt`."""
    rng = np.random.default_rng(seed)
    targets, logits = rng.integers(4, size=rows), 0.1 * rng.normal(size=(rows, 6))
    logits[range(learnt), targets[:learnt]] = 9
    logits[range(learnt), 4 + COARSE[targets[:learnt]]] = 9
    return Encoded(np.arange(rows), np.ones(rows, np.int64)), targets, Table(logits)


def epoch(drill, rng):
    """The rows shown, and their mean loss."""
    rows = np.concatenate(drill.batches(16, rng))
    return rows, drill.loss(rows).item()


def test_the_loss_is_the_sum_of_each_levels_cross_entropy():
    encoded, targets, network = table(50, 10)
    fine, coarse = (softmax(part, 1) for part in np.split(network.logits.detach().numpy(), [4], 1))
    expected = log_loss(targets, fine) + log_loss(COARSE[targets], coarse)
    found = Drill(encoded, targets, network, 0).loss(np.arange(50))
    assert found.item() == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize("smoothing", [0, 0.2])
def test_a_share_of_one_shows_every_row_under_the_plain_loss(smoothing):
    given, rng = (*table(50, 30), smoothing), np.random.default_rng(0)
    drill, plain = SelectiveDrill(*given, 1), Drill(*given).loss(np.arange(50)).item()
    for _ in range(3):
        rows, loss = epoch(drill, rng)
        assert sorted(rows) == list(range(50))
        assert loss == pytest.approx(plain, rel=1e-5)


def test_learnt_rows_are_mostly_skipped_and_the_objective_stays_the_same():
    given, rng = (*table(2000, 1500), 0), np.random.default_rng(0)
    drill = SelectiveDrill(*given, 0.1)
    (first, plain), *later = (epoch(drill, rng) for _ in range(100))
    shown = np.bincount(np.concatenate([rows for rows, _ in later])) / len(later)
    assert len(first) == 2000
    assert shown[1500:].min() == 1
    assert shown[:1500].mean() == pytest.approx(0.1, abs=0.005)
    assert np.mean([loss for _, loss in later]) == pytest.approx(plain, rel=0.03)


def test_a_row_that_was_forgotten_comes_back_in_every_epoch():
    encoded, targets, network = table(20, 20)
    drill, rng = SelectiveDrill(encoded, targets, network, 0, 0.2), np.random.default_rng(0)
    epoch(drill, rng)
    network.logits.data[7] *= -1
    shown = [7 in epoch(drill, rng)[0] for _ in range(50)]
    assert all(shown[shown.index(True) :])


def test_no_epoch_is_empty():
    drill, rng = SelectiveDrill(*table(3, 3), 0, 1e-6), np.random.default_rng(0)
    assert [len(epoch(drill, rng)[0]) for _ in range(4)] == [3, 1, 1, 1]


def test_skipping_never_takes_a_corpus_under_min_steps():
    settings = EncoderSettings()
    for rows in np.random.default_rng(0).integers(2, 20_000, 300).tolist():
        steps, epochs = -(-rows // 32), settings.schedule(rows).epochs
        fewest = steps + (epochs - 1) * steps * settings.least_chance(rows)
        assert round(fewest) >= min(200, steps * epochs)
    assert [settings.least_chance(rows) for rows in (100, 10_000)] == [1, 0.1]


def test_epochs_of_any_length_take_equal_shares_of_the_schedule():
    encoded, targets, network = table(8, 0)
    counts, rates = iter([8, 2, 1, 4]), []

    class Uneven(Drill):
        def batches(self, size, rng):
            return np.array_split(np.arange(8), next(counts))

    network.optimiser.register_step_pre_hook(lambda o, *_: rates.append(o.param_groups[0]["lr"]))
    drill, schedule = Uneven(encoded, targets, network, 0), Schedule(epochs=4, warm_up=0.25)
    loop.train(network, drill, (encoded, targets), schedule, np.random.default_rng(0))
    epochs_done = [*np.arange(8) / 8, 1, 1.5, 2, 3, 3.25, 3.5, 3.75]
    assert rates == pytest.approx(np.interp(epochs_done, [0, 1, 4], [0, 2, 0]))
