import numpy as np
import pytest
import torch

from qclass.models.distillation.network import StudentNetwork
from qclass.models.distillation.pieces import MAX_PIECES
from qclass.models.distillation.settings import StudentSettings
from qclass.models.distillation.tables import Tables
from qclass.models.neural import loop
from qclass.models.neural.batches import Encoded
from qclass.runtime.pytorch import repeatable


@pytest.mark.parametrize(("seed", "size", "filters"), [(0, 8, 5), (1, 24, 32), (2, 1, 1)])
def test_tables_compute_what_the_network_does(seed, size, filters):
    rng = np.random.default_rng(seed)
    with repeatable(seed):
        settings = StudentSettings(size=size, filters=filters)
        network = StudentNetwork(rng.normal(size=(99, 12)).astype(np.float32), 7, settings)
        with torch.no_grad():
            for weights in network.parameters():
                weights += 0.15 * torch.randn_like(weights)
        # Every length, and more rows of one length than are scored at once.
        lengths = rng.permutation([*range(1, MAX_PIECES + 1), *[9] * 500])
        encoded = Encoded(rng.integers(100, size=lengths.sum()), lengths)
        expected = loop.apply(network, network.scores, encoded)
    scores = Tables(network.weights()).scores(encoded)
    # The tables are rounded to bytes.
    assert np.abs(scores - expected).mean() < 0.04 * expected.std()
    assert np.abs(scores - expected).max() < 0.25 * expected.std()
