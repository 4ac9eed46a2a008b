"""The engine's speed beside its peers, measured in turns, in one process, by CPU time."""

import os
import platform
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time

import pyspiel
from rlcard.games.uno.game import UnoGame

import cardrules as cr
from cardrules import apply, cambiazo, cambio, camicia, legal_actions, to_act

ROUNDS, DECISIONS, KEPT_STATES = 21, 10_000, 5_000
STEPS_WITHOUT_A_CALL = 40
WORK = {
    "Cambio": partial(cambio.new_game, rules=cambio.Rules(hand_limit=8)),
    "Cambiazo": partial(cambiazo.new_game, rules=cambiazo.Rules(max_turns=100)),
    "Camicia": camicia.new_game,
}

# Each of these plays whole games at random for ever, and gives the position after each decision.


def uno(rng: Random) -> Iterator[object]:
    game = UnoGame()
    game.np_random.seed(rng.getrandbits(32))
    while True:
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.get_legal_actions()))
            yield game


def crazy_eights(rng: Random) -> Iterator[object]:
    game = pyspiel.load_game("crazy_eights", {"players": 2})
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            is_decision = not state.is_chance_node()
            state = state.child(rng.choice(state.legal_actions()))
            if is_decision:
                yield state


def ours(new_game: Callable[..., cr.State], rng: Random) -> Iterator[cr.State]:
    call = cambio.Call
    for seed in count():
        state = new_game(seed=seed)
        while seats := to_act(state):
            actions = legal_actions(state, seats[0])
            action = rng.choice(actions)
            while type(action) is call and state.step < STEPS_WITHOUT_A_CALL:
                action = rng.choice(actions)
            state = apply(state, action)
            yield state


def seconds_each(work: Iterator[object], times: int) -> float:
    start = process_time()
    for _ in islice(work, times):
        pass
    return (process_time() - start) / times


def report_decisions() -> None:
    players = {"RLCard Uno": uno, "OpenSpiel Crazy Eights": crazy_eights}
    players |= {name: partial(ours, new_game) for name, new_game in WORK.items()}
    games = {name: play(Random(1)) for name, play in players.items()}
    rounds = [
        {name: 1 / seconds_each(game, DECISIONS) for name, game in games.items()}
        for _ in range(ROUNDS)
    ]
    print(f"\nRandom play, the median of {ROUNDS} rounds:")
    for name in games:
        rate = median(each[name] for each in rounds)
        ratio = median(each[name] / each["RLCard Uno"] for each in rounds)
        print(f"  {name:24}{rate:9,.0f} decisions a second  {ratio:5.2f} x Uno")


def report_costs() -> None:
    print(f"\nOver {KEPT_STATES:,} states of those games:")
    for name, new_game in WORK.items():
        tracemalloc.start()
        states = list(islice(ours(new_game, Random(1)), KEPT_STATES))
        memory = tracemalloc.get_traced_memory()[0] / len(states)
        tracemalloc.stop()
        observe = seconds_each((cr.observe(state, 0) for state in states), len(states))
        views = [cr.observe(state, 0) for state in states]
        write = seconds_each(map(cr.to_json, views), len(views))
        print(
            f"  {name:10}observe {observe * 1e6:4.0f} us   a view's JSON {write * 1e6:4.0f} us"
            f"   a kept state {memory:5.0f} bytes"
        )


def import_seconds(module: str, bytecode: str) -> float:
    code = f"from time import process_time as t; s = t(); import {module}; print(t() - s)"
    cached = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], env=os.environ | cached))


def report_import() -> None:
    with tempfile.TemporaryDirectory() as bytecode:
        modules = ("cardrules.cambio.definition", "chess")
        rounds = [[import_seconds(name, bytecode) for name in modules] for _ in range(ROUNDS + 1)]
    own, peer = (median(times) for times in zip(*rounds[1:], strict=True))
    print("\nImport, with Cambio's rules, from bytecode:")
    print(f"  cardrules {own * 1e3:.0f} ms   python-chess {peer * 1e3:.0f} ms   {own / peer:.2f} x")


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}")
    report_decisions()
    report_costs()
    report_import()
