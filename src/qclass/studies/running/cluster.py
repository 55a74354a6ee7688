"""joblib's Dask back end, made to send every job away and never to hang on a lost one."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

import dask
from distributed import Client, KilledWorker
from joblib._dask import DaskDistributedBackend

from qclass.runtime.errors import QclassError
from qclass.runtime.progress import say

# joblib sends twice as many jobs as it sees workers at the start, and with one it sends none.
_FEWEST_WORKERS = 8


class _Backend(DaskDistributedBackend):
    def effective_n_jobs(self, n_jobs: int) -> int:
        return max(sum(self.client.nthreads().values()), _FEWEST_WORKERS)

    def submit(self, func: Any, callback: Any = None) -> Future[Any]:
        """Left to itself it calls back only on success, and joblib then waits for ever."""
        future = super().submit(func, lambda _: None)
        future.add_done_callback(callback)
        return future

    def retrieve_result_callback(self, out: Future[Any]) -> Any:
        if isinstance(result := out.result(), BaseException):
            raise result
        return super().retrieve_result_callback(result)


@contextmanager
def connected(address: str) -> Iterator[_Backend]:
    """Jobs carry their data. Data that is scattered instead is lost with the worker that has it."""
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise QclassError(
            f"QCLASS_DASK is {address}, where no scheduler answers: {error}"
        ) from None
    with client, dask.config.set({"distributed.admin.large-graph-warning-threshold": "10GB"}):
        _require_qclass(client)
        if not client.nthreads():
            say(f"Waiting for a worker to join {address}")
        try:
            yield _Backend(client=client)
        except (KilledWorker, CancelledError) as error:
            raise QclassError(
                f"The cluster gave up on a job: {error}\nFinished cells are kept. Check the "
                "scheduler and the workers' memory, and run the study again."
            ) from None


def _require_qclass(client: Client) -> None:
    """The scheduler opens each job too. A function of the standard library needs no qclass."""
    found = {"The scheduler": client.run_on_scheduler(find_spec, "qclass")}
    if lacking := [
        name for name, spec in (found | client.run(find_spec, "qclass")).items() if not spec
    ]:
        raise QclassError(f"{lacking[0]} has no qclass. Install this checkout there.")
