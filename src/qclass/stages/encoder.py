"""Fine-tune a small pretrained transformer, and save it as int8 ONNX."""

from pathlib import Path
from typing import Any

from qclass.models.encoder import FAMILY
from qclass.runtime.params import require_own_file
from qclass.stages.shipped import leave_out, train_shipped


def run(params: dict[str, Any], corpus: str) -> None:
    settings = FAMILY.configure(params, corpus)
    if not settings.models:
        return leave_out("encoder", corpus)
    if Path(settings.pretrained).is_dir():
        require_own_file(settings.pretrained, "encoder")
    return train_shipped(FAMILY, settings, params, corpus, {})
