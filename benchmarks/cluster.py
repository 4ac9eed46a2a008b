"""Simulations and surveys on Dask, beside no cluster and beside a released commit, in turns.

The cluster is worker processes on 127.0.0.1. The times are by the clock on the wall, which needs a
core for each worker, and are medians over the rounds.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median

from release import LAST_RELEASE, ROOT, source_of


def jobs(games: int, deals: int) -> dict[str, partial]:
    """Name each job, and give what runs it on an executor."""
    from cardrules import bots, sim

    def simulation(game: str, bot: bots.Bot) -> partial:
        return partial(sim.simulate, game, [bot, bot], games, seed=1)

    return {
        f"{games:,} short games (cambio, uniform)": simulation("cambio", bots.uniform),
        f"{games:,} longer games (cambio, easy)": simulation("cambio", bots.easy),
        f"{deals:,} deals": partial(sim.survey, deals, seed=1),
    }


def measure(games: int, deals: int, workers: int) -> dict[str, tuple[float, float]]:
    """Give each job's seconds without and with a cluster, for the checkout that is imported."""
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
    seconds = {}
    with cluster, Client(cluster) as client:
        for warm_up in jobs(1, 1).values():  # Importing and compiling are not timed.
            warm_up()
            client.run(warm_up)
        for name, job in jobs(games, deals).items():
            start = time.perf_counter()
            alone = job()
            middle = time.perf_counter()
            shared = job(executor=client.get_executor(pure=False))
            seconds[name] = middle - start, time.perf_counter() - middle
            if shared != alone:
                sys.exit(f"The cluster changed the result of {name}.")
    return seconds


def measure_checkout(src: Path) -> dict[str, list[float]]:
    """Measure in a process of its own, which imports that checkout, as its workers do."""
    command = [sys.executable, __file__, *sys.argv[1:], "--measure"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": str(src)}, stdout=subprocess.PIPE
    )
    if done.returncode:
        sys.exit(f"The checkout at {src} could not be measured.")
    return json.loads(done.stdout)


def main() -> None:
    """Run the rounds, and print the times and the ratios."""
    parser = argparse.ArgumentParser(description="Time simulations and surveys on Dask.")
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE)
    parser.add_argument("--games", type=int, default=2_000, help="in each run (default: 2000)")
    parser.add_argument("--deals", type=int, default=2**23, help="in each run (default: 2**23)")
    parser.add_argument("--workers", type=int, default=2, help="(default: 2)")
    parser.add_argument("--rounds", type=int, default=3, help="(default: 3)")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.deals, arguments.workers, arguments.rounds) < 1:
        parser.error("--games, --deals, --workers and --rounds must be at least 1")
    if arguments.measure:
        print(json.dumps(measure(arguments.games, arguments.deals, arguments.workers)))
        return
    with source_of(arguments.commit) as released:
        checkouts = {"this checkout": ROOT / "src", arguments.commit: released}
        rounds = [
            {name: measure_checkout(src) for name, src in checkouts.items()}
            for _ in range(arguments.rounds)
        ]
    for job in rounds[0]["this checkout"]:
        print(job)
        for name in checkouts:
            pairs = [measured[name][job] for measured in rounds]
            alone, shared = map(median, zip(*pairs, strict=True))
            ratio = median(on_cluster / without for without, on_cluster in pairs)
            print(f"  {name:<14}{alone:6.2f} s alone, {shared:6.2f} s on Dask: {ratio:5.2f} times")


if __name__ == "__main__":
    main()
