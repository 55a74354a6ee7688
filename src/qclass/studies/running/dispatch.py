"""Where jobs run: on this machine's cores, or on the Dask cluster that QCLASS_DASK names."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import Any

from joblib import Parallel, delayed, parallel_config

from qclass.runtime.errors import QclassError


def as_finished[T](jobs: Iterable[Callable[[], T]]) -> Iterator[T]:
    """Jobs are drawn only as workers come free, so that few are in memory at once."""
    with _backend() as backend:
        options = {"return_as": "generator_unordered", "batch_size": 1, "max_nbytes": None}
        yield from Parallel(-1, backend, **options)(delayed(partial(_whole, j))() for j in jobs)


def _whole[T](job: Callable[[], T]) -> T:
    """Under Dask a forest would send its trees back to the cluster, whose workers are all taken."""
    with parallel_config("sequential"):
        return job()


def _backend() -> AbstractContextManager[Any]:
    if not (address := os.environ.get("QCLASS_DASK")):
        return nullcontext("loky")
    try:
        from qclass.studies.running.cluster import connected
    except ModuleNotFoundError:
        raise QclassError(
            'QCLASS_DASK needs Dask. In the checkout: pip install ".[dask]"'
        ) from None
    return connected(address)
