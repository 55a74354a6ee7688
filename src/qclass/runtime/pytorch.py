"""How every network trains: on which device, at what precision, and so that a rerun agrees."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch.optim.lr_scheduler import LambdaLR

from qclass.runtime.errors import QclassError

CPU = torch.device("cpu")


def choose_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise QclassError("device is 'cuda', but PyTorch finds no GPU. Set it to auto or cpu.")
    return torch.device("cuda") if name != "cpu" and torch.cuda.is_available() else CPU


def mixed_precision(device: torch.device = CPU) -> torch.autocast:
    # Emulated bfloat16 is slower than float32, and a GPU is not the limit at these sizes.
    native = device == CPU and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast("cpu", torch.bfloat16, enabled=native)


def rising_then_falling(optimiser: torch.optim.Optimizer, steps: int, warm_up: float) -> LambdaLR:
    """A learning rate that rises over the share `warm_up` of the steps, and ends at 0."""
    return LambdaLR(optimiser, lambda step: min((step + 1) / steps / warm_up, 1 - step / steps))


@contextmanager
def repeatable(seed: int, threads: int = 1) -> Iterator[None]:
    """A seed and a number of threads of its own, leaving the caller's as they were."""
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    # Adam's averages for rare words decay into subnormal numbers, which are very slow.
    # A thread that starts while they are flushed would go on flushing them after the fit.
    torch.set_flush_denormal(threads == 1)
    # Asking for a GPU's state would start CUDA, even for a fit on the CPU.
    gpus = range(torch.cuda.device_count()) if torch.cuda.is_initialized() else []
    try:
        with torch.random.fork_rng(gpus), torch.backends.cudnn.flags(True, deterministic=True):
            torch.manual_seed(seed)
            yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(before)
