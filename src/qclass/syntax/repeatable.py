"""Training a tagger or parser so that a rerun writes the same bytes."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def repeatable(seed: int) -> Iterator[None]:
    """One thread and a seed of its own, leaving the caller's as they were."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    # Adam's averages for rare words decay into denormal numbers, which are very slow.
    torch.set_flush_denormal(True)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(seed)
            yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(threads)
