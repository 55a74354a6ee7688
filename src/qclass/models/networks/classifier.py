"""A network as a classifier."""

from abc import abstractmethod
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file

from qclass.features.vectors import joined, word_vectors
from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Classifier, Inputs
from qclass.models.interface.labels import Examples
from qclass.models.networks.layers import Body, WordNetwork
from qclass.models.networks.settings import NetworkSettings
from qclass.models.networks.vocabulary import RESERVED, Vocabulary, shared_affixes
from qclass.models.neural import loop
from qclass.models.neural.batches import Encoded
from qclass.models.neural.drill import Drill
from qclass.runtime.errors import QclassError
from qclass.runtime.pytorch import choose_device, repeatable
from qclass.runtime.storage import read_json, write_json

# The standard deviation that word vectors start with.
VECTOR_SCALE = 0.3


class NetworkClassifier[S: NetworkSettings](Classifier[S]):
    """Trains on `device`, and always predicts on the CPU, as the saved model will."""

    @abstractmethod
    def _body(self, size: int) -> Body:
        """The layers between vectors of `size` and the head."""

    def _learn(self, train: Examples, valid: Examples) -> None:
        settings, rng = self.settings, np.random.default_rng(self.seed)
        device = choose_device(self.device)
        table = joined(word_vectors(self.vectors, settings, train.inputs), train.inputs, rng)
        affixes = shared_affixes(train.inputs, settings.affixes)
        self.vocabulary_ = Vocabulary(table.words, affixes, settings.affixes)
        rows = np.pad(table.matrix * VECTOR_SCALE, [(RESERVED, 0), (0, 0)])
        batch_size = min(settings.batch_size, -(-len(train.targets) // settings.min_steps))
        schedule = settings.model_copy(update={"batch_size": batch_size})
        with repeatable(self.seed):
            network = self._network(torch.from_numpy(rows)).to(device)
            training, validation = ((self._encode(e.inputs), e.targets) for e in (train, valid))
            drill = Drill(*training, network, settings.label_smoothing)
            self.curve_ = loop.train(network, drill, validation, schedule, rng)
        # Weights are saved in half precision. Rounding now makes this model the saved one.
        self.network_ = network.cpu().half().float()
        if not all(weights.isfinite().all() for weights in self.network_.parameters()):
            raise QclassError("Training diverged. Lower model.learning_rate or model.vector_rate.")

    def _scores(self, inputs: Inputs) -> Scores:
        return loop.apply(self.network_, self.network_.scores, self._encode(inputs))

    def _write(self, folder: Path) -> None:
        write_json(folder / "vocabulary.json", asdict(self.vocabulary_))
        weights = {name: tensor.half() for name, tensor in self.network_.state_dict().items()}
        save_file(weights, folder / "network.safetensors")

    def _read(self, folder: Path) -> None:
        self.vocabulary_ = Vocabulary(**read_json(folder / "vocabulary.json"))
        weights = load_file(folder / "network.safetensors")
        with torch.random.fork_rng(devices=[]):
            self.network_ = self._network(weights["words"].float())
        self.network_.load_state_dict(weights)

    def _network(self, words: torch.Tensor) -> WordNetwork:
        affixes = RESERVED + len(self.vocabulary_.affixes)
        return WordNetwork(words, affixes, self._body(words.shape[1]), self.levels_, self.settings)

    def _encode(self, inputs: Inputs) -> Encoded:
        return self.vocabulary_.encode(inputs, self.settings.max_tokens)
