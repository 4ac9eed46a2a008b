"""How Cambio's ``strong`` fares against that of a released commit, in games and in matches."""

import sys
from argparse import ArgumentParser
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

from calls import next_state
from release import LAST_RELEASE, source_of

import cardrules as cr
from cardrules import bots, cambio, sim

MATCH_RULES = replace(cambio.CABO, failed_call_penalty=10)
MATCH_SEATS, MATCH_LIMIT = 4, 100


def released_strong(source: Path) -> bots.Bot:
    """Import a release under another name, and give its bot, which is handed each view as JSON."""
    for path in source.rglob("*.py"):
        path.write_text(path.read_text("utf-8").replace("cardrules", "released"), "utf-8")
    (source / "cardrules").rename(source / "released")
    sys.path.insert(0, str(source))
    released, strong = import_module("released"), import_module("released.bots").strong

    def bot(view: cambio.View, rng: Random) -> cr.Action:
        action = strong(released.from_json(cr.to_json(view), released.View), rng)
        return cr.from_json(released.to_json(action), cambio.Action)

    return bot


def wins_match(rival: bots.Bot, seat: int, rng: Random) -> bool:
    def bot(view: cambio.View, rng: Random) -> cr.Action:
        return (bots.strong if view.player == seat else rival)(view, rng)

    seed = rng.getrandbits(64)
    series = cr.Series("cambio", MATCH_SEATS, limit=MATCH_LIMIT, seed=seed, rules=MATCH_RULES)
    while not series.winners:
        state = series.next_game()
        while not cr.is_over(state):
            state = next_state(state, bot, rng)
        series = series.after(state)
    return series.winners == (seat,)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE)
    parser.add_argument("--games", type=int, default=2_000)
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--seed", default="strength")
    options = parser.parse_args()
    with source_of(options.commit) as source:
        rival, rng = released_strong(source), Random(options.seed)
        print(
            f"Against the strong of {options.commit}, with the seats taken in turn, it wins alone:"
        )
        result = sim.simulate("cambio", [bots.strong, rival], options.games, seed=options.seed)
        print(
            f"  {result.wins[0] / result.count:.1%} of {result.count:,} games for two", flush=True
        )
        won = sum(wins_match(rival, at % MATCH_SEATS, rng) for at in range(options.matches))
        print(f"  {won / options.matches:.1%} of {options.matches:,} matches, as one of four")


if __name__ == "__main__":
    main()
