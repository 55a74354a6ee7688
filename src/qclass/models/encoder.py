"""A small pretrained transformer, fine-tuned and then saved as int8 ONNX."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np

from qclass.models.interface.calibration import Scores
from qclass.models.interface.classifier import Classifier, Inputs, Terms
from qclass.models.interface.family import Family
from qclass.models.interface.labels import Examples
from qclass.models.neural.batches import Encoded
from qclass.models.transformer.inference import Exported
from qclass.models.transformer.pieces import Pieces
from qclass.models.transformer.reader import RawText
from qclass.models.transformer.settings import EncoderSection, EncoderSettings
from qclass.runtime.storage import read_json, write_json

# How many training rows set the scales of the exported model's 8-bit activations.
SAMPLE_ROWS = 128


class Encoder(Classifier[EncoderSettings]):
    """Takes raw strings. It trains on `device`, and every score is that of the exported model."""

    def terms(self) -> Terms:
        name, revision = self.source_["pretrained"], self.source_["revision"]
        origin = f"Hugging Face, at {revision}" if revision else "a local folder"
        return {str(name): {"credit": origin, "licence": "see its own model card"}}

    def _learn(self, train: Examples, valid: Examples) -> None:
        from qclass.models.neural import loop
        from qclass.models.transformer.drill import SelectiveDrill
        from qclass.models.transformer.export import export
        from qclass.models.transformer.network import TransformerNetwork
        from qclass.models.transformer.pretrained import Pretrained
        from qclass.runtime.pytorch import choose_device, repeatable

        settings, rng = self.settings, np.random.default_rng(self.seed)
        device = choose_device(self.device)
        name, revision = settings.source()
        with repeatable(self.seed, settings.threads):
            pretrained = Pretrained.open(name, revision)
            max_tokens = min(settings.max_tokens, pretrained.max_tokens)
            self.source_ = {"pretrained": name, "revision": pretrained.commit}
            self.pieces_ = Pieces(pretrained.tokenizer, settings.language, max_tokens)
            network = TransformerNetwork(pretrained, self.levels_, settings).to(device)
            training, validation = ((self._encode(e.inputs), e.targets) for e in (train, valid))
            schedule = settings.schedule(len(train.targets))
            chance = settings.least_chance(len(train.targets))
            drill = SelectiveDrill(*training, network, settings.label_smoothing, chance)
            self.curve_ = loop.train(network, drill, validation, schedule, rng)
            rows = rng.permutation(len(train.inputs))[:SAMPLE_ROWS]
            sample = self._encode([train.inputs[row] for row in rows])
            self.exported_ = Exported(export(network, sample))

    def _scores(self, inputs: Inputs) -> Scores:
        return self.exported_.scores(self._ids(inputs))

    def _write(self, folder: Path) -> None:
        write_json(folder / "pretrained.json", self.source_)
        self.pieces_.save(folder / "tokenizer.json")
        (folder / "encoder.onnx").write_bytes(self.exported_.onnx)

    def _read(self, folder: Path) -> None:
        self.source_ = read_json(folder / "pretrained.json")
        self.pieces_ = Pieces.load(folder / "tokenizer.json", self.settings.language)
        self.exported_ = Exported((folder / "encoder.onnx").read_bytes())

    def _ids(self, inputs: Inputs) -> list[list[int]]:
        return self.pieces_.ids(cast(Sequence[str], inputs))

    def _encode(self, inputs: Inputs) -> Encoded:
        ids = self._ids(inputs)
        return Encoded(np.concatenate(ids), np.array([len(row) for row in ids]))


FAMILY = Family(
    "encoder", {"encoder": Encoder}, EncoderSettings, {"encoder": EncoderSection}, RawText.load
)
