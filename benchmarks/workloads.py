"""The work that is timed. It uses only public names, so that a released commit can do it too.

As a program, it reads the name of a workload from each line, and answers with its CPU time.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle, islice
from random import Random
from time import process_time

import cardrules as cr
from cardrules import apply, bots, cambiazo, cambio, camicia, legal_actions, sim, to_act

STEPS_WITHOUT_A_CALL = 40
GAMES_A_ROUND = 20
GAMES = {
    "Cambio": partial(cambio.new_game, rules=cambio.Rules(hand_limit=8)),
    "Cambiazo": partial(cambiazo.new_game, rules=cambiazo.Rules(max_turns=100)),
    "Camicia": camicia.new_game,
}
FOUR_SEATS = partial(GAMES["Cambio"], 4)


def random_play(new_game: Callable[..., cr.State]) -> Iterator[cr.State]:
    """Play whole games at random for ever, and give the state after each decision."""
    rng, call = Random(1), cambio.Call
    for seed in count():
        state = new_game(seed=seed)
        while seats := to_act(state):
            actions = legal_actions(state, seats[0])
            action = rng.choice(actions)
            while type(action) is call and state.step < STEPS_WITHOUT_A_CALL:
                action = rng.choice(actions)
            state = apply(state, action)
            yield state


def views_as_json() -> Iterator[object]:
    states = [*islice(random_play(FOUR_SEATS), 5_000)]
    return ([cr.to_json(cr.observe(state, seat)) for seat in range(4)] for state in cycle(states))


def loaded_states() -> Iterator[object]:
    texts = [*map(cr.to_json, islice(random_play(FOUR_SEATS), 2_000))]
    return (cr.from_json(text, cambio.State) for text in cycle(texts))


def self_play(game: str, level: str) -> Iterator[object]:
    """Play a level against itself for ever, and give an item for each game."""
    for seed in count():
        yield from sim.simulate(game, [getattr(bots, level)] * 2, GAMES_A_ROUND, seed=seed).lengths


def seconds_each(work: Iterator[object], times: int) -> float:
    start = process_time()
    for _ in islice(work, times):
        pass
    return (process_time() - start) / times


#: What makes each workload, and how many of its items make a round.
WORKLOADS = {
    "observe and to_json for four seats of Cambio": (views_as_json, 250),
    "from_json of a state of that game": (loaded_states, 100),
    "a random decision of Cambio, by the default rules": (
        partial(random_play, cambio.new_game),
        5_000,
    ),
    **{
        f"a random decision of {name}": (partial(random_play, new_game), 5_000)
        for name, new_game in GAMES.items()
    },
}
SELF_PLAY = {
    f"{game} by {level}": (partial(self_play, game.lower(), level), GAMES_A_ROUND)
    for level in ("easy", "strong")
    for game in ("Cambio", "Cambiazo")
}

if __name__ == "__main__":
    begun = {}
    for name in map(str.strip, sys.stdin):
        begin, times = (WORKLOADS | SELF_PLAY)[name]
        if name not in begun:
            begun[name] = begin()
        print(seconds_each(begun[name], times), flush=True)
