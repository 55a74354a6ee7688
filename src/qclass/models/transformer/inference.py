"""Running an exported transformer, which needs no PyTorch."""

import os
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnxruntime

from qclass.models.interface.calibration import Scores

# Small enough for a layer's activations to stay in a core's cache.
BATCH_TOKENS = 256


class Exported:
    """Spreads whole batches over the cores, which scales better than splitting each product."""

    def __init__(self, onnx: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.onnx = onnx
        self._session = onnxruntime.InferenceSession(onnx, options, ["CPUExecutionProvider"])

    def scores(self, ids: Sequence[list[int]]) -> Scores:
        """(rows, classes)"""
        return self._output("scores", ids)

    def features(self, ids: Sequence[list[int]]) -> Scores:
        """(rows, width): what the head reads."""
        return self._output("features", ids)

    def _output(self, name: str, ids: Sequence[list[int]]) -> Scores:
        """Only rows of one length share a batch, so nothing is padded."""
        by_length = defaultdict(list)
        for row, own in enumerate(ids):
            by_length[len(own)].append(row)
        batches: list[list[int]] = []
        for length, rows in by_length.items():
            size = -(-BATCH_TOKENS // length)
            batches += (rows[start : start + size] for start in range(0, len(rows), size))

        def run(rows: list[int]) -> Scores:
            return self._session.run([name], {"ids": np.array([ids[r] for r in rows], np.int64)})[0]

        if len(batches) == 1:
            return run(batches[0])
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            parts = list(pool.map(run, batches))
        return np.concatenate(parts)[np.argsort(np.concatenate(batches))]
