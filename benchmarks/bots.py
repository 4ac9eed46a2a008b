"""Every level of bot against itself at every table size: how long games last, and how they end.

Name games or presets of Cambio to measure only those, as in ``bots.py cabo dutch --seats 4 6``.
"""

from argparse import ArgumentParser
from dataclasses import replace
from math import ceil
from random import Random
from statistics import fmean, median
from time import thread_time

import cardrules as cr
from cardrules import cambiazo, cambio, sim
from cardrules.bots.levels import LEVELS
from cardrules.cambio.presets import PRESETS
from cardrules.cambio.rules import PLAYERS_PER_PACK

SEED = 2
RULES = {"cambio": cambio.Rules(), "cambiazo": cambiazo.Rules(), **PRESETS}
#: Every seat of Cambio is asked in every race, so a game costs about the square of its seats.
FEWEST_GAMES, MOST_GAMES, GAMES_BY_SEATS_SQUARED = 10, 100, 3_600
#: A move of more milliseconds than this is timed twice.
SLOW = 5
HEADING = "game      level    seats  games  median  longest  one winner  cut short  mean ms  max ms"


def rules_for(name: str, seats: int) -> cr.Rules:
    rules = RULES[name]
    if isinstance(rules, cambio.Rules):
        return replace(rules, packs=ceil(seats / PLAYERS_PER_PACK))
    return rules


def move(level: str, view: cr.View, rng: Random) -> tuple[cr.Action, float]:
    start = thread_time()
    return LEVELS[level](view, rng), (thread_time() - start) * 1e3


def row(name: str, level: str, seats: int, count: int) -> str:
    milliseconds = []

    def timed(view: cr.View, rng: Random) -> cr.Action:
        action, taken = move(level, view, rng)
        # The garbage collector or the machine may have paused it.
        milliseconds.append(min(taken, move(level, view, Random(0))[1]) if taken > SLOW else taken)
        return action

    rules = rules_for(name, seats)
    result = sim.simulate(rules.game, [timed] * seats, count, seed=SEED, rules=rules)
    rounds = [turns / seats for turns in result.lengths]
    return (
        f"{name:9} {level:8} {seats:5} {count:6} {median(rounds):7.1f} {max(rounds):8.1f} "
        f"{sum(result.wins) / count:11.0%} {result.cut_short / count:10.0%} "
        f"{fmean(milliseconds):8.2f} {max(milliseconds):7.0f}"
    )


def games_at(seats: int) -> int:
    return max(FEWEST_GAMES, min(MOST_GAMES, GAMES_BY_SEATS_SQUARED // seats**2))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["cambio", "cambiazo"])
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seats", nargs="+", type=int, help="by default, every table size")
    parser.add_argument("--count", type=int, help="games a row; by default, fewer at large tables")
    options = parser.parse_args()
    if unknown := [name for name in options.games if name not in RULES]:
        parser.error(f"choose games from {', '.join(RULES)}, not {unknown[0]}")
    sizes = {game.name: range(game.min_players, game.max_players + 1) for game in cr.games()}
    print(f"Lengths are in rounds, and the times of a move are CPU time.\n{HEADING}")
    for name in options.games:
        for level in options.levels:
            for seats in options.seats or sizes[RULES[name].game]:
                print(row(name, level, seats, options.count or games_at(seats)), flush=True)
