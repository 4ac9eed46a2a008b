"""Time the Camicia kernel in turns with a tuned C loop: ``python benchmarks/kernel.py``.

Each side deals and plays random traditional games. The kernel's side is the whole of
``sim.survey``, with its histograms. One thread is timed by CPU time. Two threads are timed against
one by the clock on the wall, which needs two idle cores. A ratio is the median over the rounds.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardrules import camicia, sim

TARGET_OVER_C, TARGET_OF_TWO_THREADS = 3.0, 1.7
#: Each average, and a little over its standard deviation in one deal.
SPREADS = {"cards": 170, "tricks": 28, "leader": 0.5}


class Run(NamedTuple):
    """The averages of some deals, and the seconds that they took."""

    cards: float
    tricks: float
    leader: float
    cpu: float
    wall: float


def build(folder: Path) -> Path:
    """Compile the C loop for this machine."""
    compiler = shutil.which(os.environ.get("CC", "gcc"))
    if compiler is None:
        sys.exit("The yardstick needs gcc, or a C compiler named by CC.")
    source, program = Path(__file__).with_name("camicia.c"), folder / "camicia"
    subprocess.run([compiler, "-O3", "-march=native", source, "-o", program], check=True)
    return program


def run_c(program: Path, count: int, seed: int) -> Run:
    """Play some deals in C."""
    start = time.perf_counter()
    output = subprocess.check_output([program, str(count), str(seed)], text=True)
    cards, tricks, wins, cpu = map(float, output.split())
    return Run(cards / count, tricks / count, wins / count, cpu, time.perf_counter() - start)


def run_kernel(threads: int, count: int, seed: int) -> Run:
    """Play some deals with the kernel."""
    cpu, wall = time.process_time(), time.perf_counter()
    result = sim.survey(count, rules=camicia.TRADITIONAL, seed=seed, threads=threads)
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return Run(result.mean_cards, result.mean_tricks, result.leader_wins / count, cpu, wall)


def check_agreement(c: Run, kernel: Run, count: int) -> None:
    """Stop if the averages are more than five standard errors apart: the games then differ."""
    for name, spread in SPREADS.items():
        theirs, ours = getattr(c, name), getattr(kernel, name)
        if abs(theirs - ours) > 5 * spread * (2 / count) ** 0.5:
            sys.exit(f"The averages of {name} disagree: {theirs} in C, {ours} in the kernel.")


def show_rate(name: str, runs: tuple[Run, ...], count: int, clock: str) -> None:
    """Print the median rate of some runs, and their averages."""
    rate = count / median(getattr(run, clock) for run in runs) / 1e6
    cards, tricks, leader, *_ = (sum(values) / len(runs) for values in zip(*runs, strict=True))
    averages = f"{cards:.1f} cards, {tricks:.1f} tricks, leader {leader:.1%}"
    print(f"{name:<22}{rate:5.2f} million deals a second ({clock}); {averages}")


def show_ratio(name: str, ratios: list[float], target: float) -> None:
    """Print the median and the range of some ratios, beside their target."""
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    verdict = "met" if median(ratios) >= target else "MISSED"
    print(f"{name:<22}{median(ratios):5.2f} times ({spread}); target {target} {verdict}")


def main() -> None:
    """Run the rounds, and print the rates and the ratios."""
    parser = argparse.ArgumentParser(description="Time the Camicia kernel against C.")
    parser.add_argument("--deals", type=int, default=2**23, help="in each run (default: 2**23)")
    parser.add_argument("--rounds", type=int, default=7, help="(default: 7)")
    arguments = parser.parse_args()
    count = arguments.deals
    if count < 1 or arguments.rounds < 1:
        parser.error("--deals and --rounds must be at least 1")
    run_kernel(1, 1, 0)  # Compiling is not timed.
    with TemporaryDirectory() as folder:
        program = build(Path(folder))
        rounds = [
            (run_c(program, count, seed), run_kernel(1, count, seed), run_kernel(2, count, seed))
            for seed in range(arguments.rounds)
        ]
    for c, one, _ in rounds:
        check_agreement(c, one, count)
    in_c, on_one, on_two = zip(*rounds, strict=True)
    show_rate("C", in_c, count, "cpu")
    show_rate("kernel, 1 thread", on_one, count, "cpu")
    show_rate("kernel, 2 threads", on_two, count, "wall")
    show_ratio("1 thread over C", [c.cpu / one.cpu for c, one, _ in rounds], TARGET_OVER_C)
    gains = [one.wall / two.wall for _, one, two in rounds]
    show_ratio("2 threads over 1", gains, TARGET_OF_TWO_THREADS)


if __name__ == "__main__":
    main()
