"""A fine-tuned transformer as an ONNX model with 8-bit weights."""

import ctypes
import io
import platform
import warnings
from collections import defaultdict
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from qclass.models.neural import loop
from qclass.models.neural.batches import Encoded
from qclass.models.transformer.network import TransformerNetwork

# Without VNNI, x86 adds pairs of products in 16 bits, and 2 * 255 * 64 is the most that fits.
LARGEST_WEIGHT = 64


def export(network: TransformerNetwork, sample: Encoded) -> bytes:
    """A model from `ids` (rows, tokens), with no padding, to `scores` and pooled `features`.

    `sample` shows what range each layer's input has. Exporting spoils `network`.
    """
    body = network.cpu().eval().requires_grad_(False).body
    for name, extremes in _input_ranges(network, sample).items():
        body.set_submodule(name, _Int8Linear(body.get_submodule(name), extremes))
    body.set_input_embeddings(_Int8Embedding(body.get_input_embeddings()))
    file = io.BytesIO()
    # The tracer is deprecated, but it takes a second, and needs no package beyond onnx.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            _Unpadded(network).eval(),
            (torch.zeros((2, 3), dtype=torch.int64),),
            file,  # type: ignore[arg-type]
            input_names=["ids"],
            output_names=["scores", "features"],
            dynamic_axes={
                "ids": {0: "rows", 1: "tokens"},
                "scores": {0: "rows"},
                "features": {0: "rows"},
            },
            opset_version=20,
            custom_opsets={"com.microsoft": 1},
            dynamo=False,
        )
    return file.getvalue()


def _input_ranges(network: TransformerNetwork, sample: Encoded) -> dict[str, Tensor]:
    """For each linear layer, (any, channels) values that hold each channel's lowest and highest."""
    seen: dict[str, list[Tensor]] = defaultdict(list)

    def record(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        seen[name].extend(inputs[0].flatten(0, -2).aminmax(dim=0))

    _release_freed_memory()
    with ExitStack() as hooks:
        for name, module in network.body.named_modules():
            if isinstance(module, nn.Linear):
                hooks.enter_context(module.register_forward_pre_hook(partial(record, name)))
        loop.apply(network, network.features, sample)
    _release_freed_memory()
    return {name: torch.stack(extremes) for name, extremes in seen.items()}


def _release_freed_memory() -> None:
    """Batches of many shapes leave gigabytes of holes in glibc's heap, too small to export in."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


class _Unpadded(nn.Module):
    def __init__(self, network: TransformerNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        features = self.network.body(input_ids=ids).last_hidden_state.mean(1)
        return self.network.head(features) @ self.network.sums, features


def _quantised(weights: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """Integers from `-largest` to `largest`, and the (rows, 1) scales that restore `weights`.

    It works in place, since a multilingual embedding table takes 400 MB.
    """
    low, high = weights.aminmax(dim=1, keepdim=True)
    scales = torch.maximum(-low, high).clamp(min=1e-12) / largest
    return weights.div_(scales).round_().to(torch.int8), scales


class _Int8Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.table, self.scales = map(nn.Buffer, _quantised(embedding.weight, 127))

    def forward(self, ids: Tensor) -> Tensor:
        return self.table[ids].float() * self.scales[ids]


class _Int8Linear(nn.Module):
    """Rounds its input on a fixed scale.

    ONNX Runtime's dynamic quantisation takes the scale from the batch, so that a question's answer
    depends on its neighbours. A few channels are far larger than the rest, and half of that spread
    is moved into the weights, after SmoothQuant (Xiao et al. 2023).
    """

    def __init__(self, linear: nn.Linear, extremes: Tensor) -> None:
        super().__init__()
        # The floor leaves room in channels that happened to be quiet in the sample.
        spread = extremes.abs().amax(0).clamp(min=1).sqrt()
        low, high = (extremes / spread).aminmax()
        low, high = low.clamp(max=0), high.clamp(min=1e-6)
        step = (high - low) / 255
        integers, scales = _quantised(linear.weight * spread * step, LARGEST_WEIGHT)
        self.gains = nn.Buffer(1 / (spread * step))
        self.zero = nn.Buffer((-low / step).round().to(torch.uint8))
        self.integers, self.scales = nn.Buffer(integers.T.contiguous()), nn.Buffer(scales[:, 0])
        self.bias = nn.Buffer(torch.zeros(len(scales)) if linear.bias is None else linear.bias.data)

    def forward(self, vectors: Tensor) -> Tensor:
        scaled = vectors * self.gains
        return _IntegerProduct.apply(scaled, self.zero, self.integers, self.scales, self.bias)


class _IntegerProduct(torch.autograd.Function):
    """What the ONNX operators do, for the tracer, and the operators themselves."""

    @staticmethod
    def forward(_: Any, *inputs: Tensor) -> Tensor:
        vectors, zero, integers, scales, bias = inputs
        return ((vectors.round() + zero).clamp(0, 255) - zero) @ (integers * scales) + bias

    @staticmethod
    def symbolic(graph: Any, *inputs: Any) -> Any:
        vectors, zero, integers, scales, bias = inputs
        one = graph.op("Constant", value_t=torch.tensor(1.0))
        centre = graph.op("Constant", value_t=torch.tensor(0, dtype=torch.int8))
        rounded = graph.op("QuantizeLinear", vectors, one, zero)
        operands = rounded, integers, one, scales, zero, centre, bias
        product = graph.op("com.microsoft::MatMulIntegerToFloat", *operands)
        sizes = [*vectors.type().varyingSizes()[:-1], *scales.type().sizes()]
        return product.setType(vectors.type().with_sizes(sizes))
