"""How far a seat's samples flatter it, in Cambio for two, and how far weights mend that."""

from argparse import ArgumentParser
from collections import defaultdict
from math import prod
from random import Random
from statistics import fmean

from calls import next_state

import cardrules as cr
from cardrules import bots, cambio

TURNS_BEFORE, SAMPLES = 6, 200


def weight(view: cambio.View, world: cambio.State) -> float:
    """Weigh a sample, as the manual's example does."""
    points = cr.score(world).points
    rivals = (seat for seat in range(view.players) if seat != view.player)
    return prod((0.65 if seat == view.caller else 0.85) ** points[seat] for seat in rivals)


def is_level_or_ahead(state: cambio.State, seat: int) -> bool:
    points = cr.score(state).points
    return points[seat] == min(points)


def shares(state: cambio.State, rng: Random) -> tuple[float, float, float]:
    """Tell whether the turn seat is level or ahead: in truth, by samples, and by weighed ones."""
    view = cr.observe(state, state.turn, recall=True)
    worlds = [cr.sample(view, rng.getrandbits(64)) for _ in range(SAMPLES)]
    found = [is_level_or_ahead(world, view.turn) for world in worlds]
    weighed = fmean(found, [weight(view, world) for world in worlds])
    return is_level_or_ahead(state, view.turn), fmean(found), weighed


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=500, help="games for each level")
    parser.add_argument("--seed", default="samples")
    options = parser.parse_args()
    print("How often the turn seat is level or ahead.")
    print(f"level   {'when':22}  truth  samples  weighed")
    for bot in (bots.easy, bots.strong):
        rng, found = Random(options.seed), defaultdict(list)
        for _ in range(options.count):
            state, is_early = cambio.new_game(seed=rng.getrandbits(64)), True
            while (view := cr.observe(state, None)).caller is None:
                if is_early and view.turns_played == TURNS_BEFORE:
                    found[f"after {TURNS_BEFORE} turns"].append(shares(state, rng))
                    is_early = False
                state = next_state(state, bot, rng)
            found["after the rival's call"].append(shares(state, rng))
        for when, rows in sorted(found.items()):
            truth, even, weighed = map(fmean, zip(*rows, strict=True))
            print(f"{bot.__name__:7} {when:22} {truth:6.0%} {even:8.0%} {weighed:8.0%}", flush=True)


if __name__ == "__main__":
    main()
