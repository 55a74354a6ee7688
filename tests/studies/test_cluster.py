"""A real Dask scheduler and workers on loopback, each worker in an empty folder of its own."""

import os
import subprocess
import sys
from functools import partial

import pytest
from distributed import LocalCluster

from qclass import QclassError
from qclass.studies.running import fits, runner
from qclass.studies.running.dispatch import as_finished

pytestmark = pytest.mark.xdist_group("cluster")

AXES = {"model": ["svm", "vote1", "random_forest", "cnn", "bagged_cnn", "gru"], "seed": [0, 1]}


@pytest.fixture
def cluster(workspace, tmp_path_factory):
    """Starts workers, and returns the scheduler's address and their processes."""
    workers = []
    options = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://"}
    scheduler = {"allowed_failures": 1, "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, scheduler_kwargs=scheduler, **options) as local:

        def cluster(count, threads=1):
            command = [sys.executable, "-m", "dask", "worker", local.scheduler_address]
            command += ["--host", "127.0.0.1", "--nthreads", str(threads), "--no-nanny"]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            for _ in range(count):
                folder = tmp_path_factory.mktemp("worker")
                workers.append(subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL))
            local.wait_for_workers(count, timeout=120)
            return local.scheduler_address, workers

        yield cluster
        for worker in workers:
            worker.kill()
            worker.wait()


def test_results_equal_the_local_ones_also_when_a_worker_is_killed(study, cluster, monkeypatch):
    settings = {"folds": 3, "vectors": "cbow", "vectors_from": "questions"}
    local = study(AXES, store="local", **settings)
    address, workers = cluster(2, threads=2)
    monkeypatch.setenv("QCLASS_DASK", address)
    assert study(AXES, store="both", **settings) == local

    def killing(jobs):
        for number, finished in enumerate(as_finished(jobs)):
            if number == 1:
                workers[0].kill()
            yield finished

    monkeypatch.setattr(runner, "as_finished", killing)
    assert study(AXES, store="killed", **settings) == local
    assert workers[0].wait(10) != 0


def test_a_lone_worker_gets_the_jobs_and_refuses_other_code(study, cluster, monkeypatch):
    address, [worker] = cluster(1)
    monkeypatch.setenv("QCLASS_DASK", address)
    assert list(as_finished([os.getpid, os.getpid])) == [worker.pid] * 2
    monkeypatch.setattr(fits, "CODE", ("text",))
    with pytest.raises(QclassError, match="other code"):
        study({}, model="svm")


def test_a_job_that_kills_its_workers_is_an_error_and_no_hang(cluster, monkeypatch):
    monkeypatch.setenv("QCLASS_DASK", cluster(2)[0])
    with pytest.raises(QclassError, match="gave up on a job"):
        list(as_finished([partial(os._exit, 1)]))


def test_an_address_that_is_none_is_named(monkeypatch):
    monkeypatch.setenv("QCLASS_DASK", "nonsense://127.0.0.1:9")
    with pytest.raises(QclassError, match="QCLASS_DASK is nonsense"):
        list(as_finished([os.getpid]))
