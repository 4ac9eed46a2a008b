"""How ``casual`` fares against another level, for two, and how often it trusts a wrong memory.

With ``--keeps``, it measures ``forgetful(easy)`` at each of those chances instead.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import median

import cardrules as cr
from cardrules import bots, cambiazo, cambio, sim
from cardrules.bots.levels import LEVELS

SEED = 2
GAMES = {"cambio": 2_000, "cambiazo": 300}
HEADING = "game      bot     rival    games     won  claims   wrong  median  longest  cut short"


def is_wrong(view: cambio.View | cambiazo.View, claim: cr.Action) -> bool:
    """Judge a stick or a declaration by the view of perfect recall, as these bots never guess."""
    if isinstance(claim, cambio.Stick):
        return view.tables[claim.place.seat][claim.place.slot].rank is not claim.on
    return not cambiazo.is_group(view.tables[claim.player])


def row(game: str, name: str, bot: bots.Bot, rival: str, count: int, seed: str) -> str:
    claims = Counter()

    def watched(view: cr.View, rng: Random) -> cr.Action:
        action = bot(view, rng)
        if isinstance(action, cambio.Stick | cambiazo.Declare):
            claims[is_wrong(view, action)] += 1
        return action

    other = bot if rival == "itself" else LEVELS[rival]
    result = sim.simulate(game, [watched, other], count, seed=seed)
    rounds = [turns / 2 for turns in result.lengths]
    return (
        f"{game:9} {name:7} {rival:8} {count:5} {result.wins[0] / count:7.1%} {claims.total():7} "
        f"{claims[True] / max(1, claims.total()):7.1%} {median(rounds):7.1f} {max(rounds):8.1f} "
        f"{result.cut_short:10}"
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument(
        "--rivals", nargs="+", choices=[*LEVELS, "itself"], default=["easy", "uniform", "itself"]
    )
    parser.add_argument("--keeps", nargs="+", type=float, default=[])
    parser.add_argument("--count", type=int, help="games a row; by default, fewer of Cambiazo")
    parser.add_argument("--seed", default=SEED)
    options = parser.parse_args()
    measured = {str(keeps): bots.forgetful(bots.easy, keeps=keeps) for keeps in options.keeps}
    print("A claim is a stick or a declaration that the bot chose. Lengths are in rounds.")
    print(HEADING)
    for game in options.games:
        for name, bot in (measured or {"casual": bots.casual}).items():
            for rival in options.rivals:
                count = options.count or GAMES[game]
                print(row(game, name, bot, rival, count, options.seed), flush=True)
