"""This checkout's speed beside that of a released commit, measured in turns, by CPU time."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from workloads import WORKLOADS

ROOT = Path(__file__).parent.parent
LAST_RELEASE = "64a57a9"
# Where a process happens to lie in memory sways it by a few per cent, so there are several pairs.
PAIRS, ROUNDS_A_PAIR = 9, 9
ROUNDS = PAIRS * ROUNDS_A_PAIR
START = "from the import to the first deal of Cambio"
FIRST_DEAL = "import cardrules; cardrules.new_game('cambio')"
FIRST_BOARD = "import chess; chess.Board()"


@contextmanager
def source_of(commit: str) -> Iterator[Path]:
    """Unpack the source of one of this repository's commits."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit, "src"], cwd=ROOT)
    with TemporaryDirectory() as folder:
        ZipFile(BytesIO(archive)).extractall(folder)
        yield Path(folder, "src")


def worker(source: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, Path(__file__).with_name("workloads.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(source)},
    )


def seconds(process: subprocess.Popen[str], workload: str) -> float:
    print(workload, file=process.stdin, flush=True)
    return float(process.stdout.readline())


def rounds_of(workload: str, old: Path, new: Path) -> Iterator[tuple[float, float]]:
    for _ in range(PAIRS):
        with worker(old) as then, worker(new) as now:
            # The first round only warms the caches.
            _, *rounds = (
                (seconds(then, workload), seconds(now, workload)) for _ in range(ROUNDS_A_PAIR + 1)
            )
        yield from rounds


def seconds_to_start(code: str, source: Path, bytecode: str) -> float:
    timed = f"from time import process_time as now; start = now(); {code}; print(now() - start)"
    settings = {"PYTHONPATH": str(source), "PYTHONPYCACHEPREFIX": bytecode}
    environment = os.environ | settings | {"PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", timed], env=environment))


def report(name: str, rounds: list[tuple[float, float]]) -> None:
    then, now = (median(times) * 1e6 for times in zip(*rounds, strict=True))
    low, ratio, high = quantiles(before / after for before, after in rounds)
    print(
        f"  {name:50}{then:9,.1f} us ->{now:9,.1f} us"
        f"  {ratio:.2f} x as fast (quartiles {low:.2f}, {high:.2f})"
    )


def report_start(old: Path, new: Path) -> None:
    starts = [(FIRST_DEAL, old), (FIRST_DEAL, new), (FIRST_BOARD, new)]
    with TemporaryDirectory() as bytecode:
        # The first round only compiles.
        _, *rounds = (
            [seconds_to_start(*start, bytecode) for start in starts] for _ in range(ROUNDS + 1)
        )
    report(START, [(then, now) for then, now, _ in rounds])
    then, now = (median(times[at] / times[2] for times in rounds) for at in (0, 1))
    print(f"    over python-chess's import and first board: {then:.2f} -> {now:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE)
    parser.add_argument("--only", default="", help="run the workloads whose names hold this text")
    arguments = parser.parse_args()
    print(f"This checkout beside {arguments.commit}, the median of {ROUNDS} rounds:")
    with source_of(arguments.commit) as source:
        for name in (name for name in WORKLOADS if arguments.only in name):
            report(name, [*rounds_of(name, source, ROOT / "src")])
        if arguments.only in START:
            report_start(source, ROOT / "src")


if __name__ == "__main__":
    main()
