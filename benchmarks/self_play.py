"""The bots' games a second, in turns with a released commit and RLCard's Uno, by CPU time."""

import argparse
import platform
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles

import numpy as np
import rlcard
from release import LAST_RELEASE, ROOT, seconds, source_of, worker
from rlcard.models.uno_rule_models import UNORuleAgentV1
from workloads import GAMES_A_ROUND, SELF_PLAY, seconds_each

PAIRS, ROUNDS_A_PAIR = 5, 5


def uno() -> Iterator[object]:
    """Play RLCard's rule-based agent against itself for ever, and give an item for each game."""
    np.random.seed(1)
    env = rlcard.make("uno", config={"seed": 1})
    env.set_agents([UNORuleAgentV1() for _ in range(env.num_players)])
    while True:
        yield env.run()


def rounds_of(workload: str, old: Path, new: Path) -> Iterator[tuple[float, float, float]]:
    """Give each round's seconds for a game: of the old source, of the new, and of Uno."""
    peer = uno()
    for _ in range(PAIRS):
        with worker(old) as then, worker(new) as now:
            # The first round only warms the caches.
            _, *rounds = (
                (seconds(then, workload), seconds(now, workload), seconds_each(peer, GAMES_A_ROUND))
                for _ in range(ROUNDS_A_PAIR + 1)
            )
        yield from rounds


def report(name: str, rounds: list[tuple[float, float, float]]) -> None:
    then, now, peer = (1 / median(times) for times in zip(*rounds, strict=True))
    low, ratio, high = quantiles(before / after for before, after, _ in rounds)
    against_uno = median(theirs / ours for _, ours, theirs in rounds)
    print(
        f"  {name:20}{then:7,.1f} ->{now:7,.1f}  {ratio:.2f} x as many (quartiles {low:.2f},"
        f" {high:.2f})  {against_uno:.2f} x Uno's {peer:,.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE)
    parser.add_argument("--only", default="", help="run the workloads whose names hold this text")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.machine()}")
    rounds = PAIRS * ROUNDS_A_PAIR
    print(
        f"Games a second, of {arguments.commit} and this checkout, the median of {rounds} rounds:"
    )
    with source_of(arguments.commit) as source:
        for name in (name for name in SELF_PLAY if arguments.only in name):
            report(name, [*rounds_of(name, source, ROOT / "src")])


if __name__ == "__main__":
    main()
