"""Independent jobs side by side, with results that do not depend on the number of cores."""

from collections.abc import Callable, Iterator, Sequence

from joblib import Parallel, cpu_count, delayed, parallel_config
from threadpoolctl import threadpool_limits


def side_by_side[T](jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
    """Run each job on one thread, a process per core, and yield the results in order.

    LOKY_MAX_CPU_COUNT limits the number of processes.
    """
    workers = max(1, min(len(jobs), cpu_count()))
    with parallel_config("loky", inner_max_num_threads=1):
        parallel = Parallel(workers, return_as="generator", batch_size=1, max_nbytes=None)
        yield from parallel(delayed(on_one_thread)(job) for job in jobs)


def on_one_thread[T](job: Callable[[], T]) -> T:
    # With a single worker joblib runs jobs in this process, where it sets no limit.
    with threadpool_limits(1):
        return job()
