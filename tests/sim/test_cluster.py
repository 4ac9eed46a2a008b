"""A real Dask cluster: a scheduler and two worker processes, on loopback."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from distributed import Client, LocalCluster

from cardrules import bots, sim
from cardrules.sim.results import CHUNK
from cardrules.sim.surveys import empty_survey, partial_surveys
from support import command

WORKER = """
import asyncio, sys
from distributed import Worker

async def serve():
    loopback = dict(host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0")
    async with Worker(sys.argv[1], name=sys.argv[2], nthreads=1, **loopback) as worker:
        await worker.finished()

asyncio.run(serve())
"""


def empty_cluster():
    no_dashboard = dict(dashboard=False, dashboard_address="127.0.0.1:0")
    return LocalCluster(
        n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs=no_dashboard
    )


@pytest.fixture(scope="module")
def cluster():
    sim.survey(1)  # The workers then find the kernel compiled.
    with empty_cluster() as scheduler, Client(scheduler, set_as_default=False) as client:
        start = [sys.executable, "-c", WORKER, scheduler.scheduler_address]
        workers = {
            name: subprocess.Popen([*start, name], stderr=subprocess.DEVNULL) for name in "ab"
        }
        try:
            client.wait_for_workers(2, timeout=120)
            yield client, workers
        finally:
            for worker in workers.values():
                worker.kill()
                worker.wait()


def test_a_lost_worker_changes_nothing(cluster):
    client, workers = cluster
    names = {at: info["name"] for at, info in client.scheduler_info(2)["workers"].items()}
    count = 24 * CHUNK
    executor = client.get_executor(pure=False)
    busy = None
    while busy is None:  # On a loaded machine, a survey may be over before it is looked at.
        start = empty_survey(None, 7)
        growing = partial_surveys(count, start=start, threads=None, executor=executor)
        next(growing)
        busy = next((address for address, tasks in client.processing().items() if tasks), None)
        count *= 1 if busy else 2
    workers[names[busy]].kill()
    *_, result = growing
    assert result == sim.survey(count, seed=7)
    assert busy not in client.nthreads()


def test_the_command_plays_on_a_cluster(cluster, capsys):
    client, _ = cluster
    survey = "survey", "100,000", "--seed", 7, "--json"
    before = tasks_run(client)
    on_cluster = command(capsys, *survey, "--scheduler", client.scheduler.address)
    assert tasks_run(client) == before + 2
    assert on_cluster[:2] == (0, command(capsys, *survey)[1])


def tasks_run(client):
    return client.run_on_scheduler(lambda dask_scheduler: dask_scheduler.n_tasks)


def test_a_cluster_goes_on_from_a_checkpoint_of_threads(cluster, capsys, tmp_path):
    client, _ = cluster
    file = shutil.copy(Path(__file__).parent / "fixtures/v1/checkpoint.json", tmp_path)
    survey, before = ("survey", "200,000", "--rules", "traditional", "--json"), tasks_run(client)
    went_on = command(
        capsys, *survey, "--checkpoint", file, "--scheduler", client.scheduler.address
    )
    assert tasks_run(client) == before + 3
    assert went_on[:2] == command(capsys, *survey, "--seed", 7)[:2]


def test_a_simulation_goes_to_a_cluster_in_batches(cluster):
    client, _ = cluster
    games, before = ("cambio", [bots.uniform] * 2, 200), tasks_run(client)
    result = sim.simulate(*games, seed=7, executor=client.get_executor(pure=False))
    assert tasks_run(client) == before + 50
    assert result == sim.simulate(*games, seed=7)


@pytest.mark.deep
def test_a_lost_scheduler_gets_one_line():
    with empty_cluster() as scheduler:
        words = ["-m", "cardrules", "survey", "1", "--scheduler", scheduler.scheduler_address]
        child = subprocess.Popen([sys.executable, *words], stderr=subprocess.PIPE, text=True)
        assert "no workers yet" in child.stderr.readline()
    errors = child.communicate(timeout=120)[1]
    assert child.returncode == 2
    assert errors.strip().startswith("cardrules: ")
    assert len(errors.strip().splitlines()) == 1
