"""Whether the chance that ``advise`` gives a call is how often such calls win.

``strong`` plays every seat. At turns picked by chance, a copy of the game goes on with a call.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, product
from pathlib import Path
from random import Random
from statistics import fmean

import cardrules as cr
from cardrules import bots, cambio
from cardrules.cambio.presets import PRESETS
from cardrules.cambio.support.timing import TIMING

RULES = {"cambio": cambio.Rules(), **PRESETS}
SEATS = (2, 4)
#: The share of turns at which a call is tried. Calls from one game tend to end alike.
SHARE_TRIED = 0.4
#: In every other game nobody may call for up to so many turns, which reaches later positions.
MOST_TURNS_HELD = 24
INK = "#767c85"


def never_calls(view: cambio.View, rng: Random) -> cambio.Action:
    action = bots.strong(view, rng)
    if not isinstance(action, cambio.Call):
        return action
    others = (it.action for it in bots.advise(view) if it.action != action)
    return next(others, action)


def next_state(state: cambio.State, bot: bots.Bot, rng: Random) -> cambio.State:
    """Ask every seat that may act, and settle a race by chance, as ``simulate`` does."""
    answers = [bot(cr.observe(state, seat, recall=True), rng) for seat in cr.to_act(state)]
    passes = [action for action in answers if isinstance(action, cambio.Pass)]
    for action in filter(None, [*passes, TIMING.first_mover(answers, rng)]):
        state = cr.apply(state, action)
    return state


def winners(state: cambio.State, bot: bots.Bot, rng: Random) -> tuple[int, ...]:
    while not cr.is_over(state):
        state = next_state(state, bot, rng)
    return cr.score(state).winners


def positions(name: str, seats: int, bot: bots.Bot, rng: Random) -> Iterator[cambio.State]:
    """Play games for ever, and give some of the states in which the turn seat may call."""
    for game in count():
        state = cambio.new_game(seats, seed=rng.getrandbits(64), rules=RULES[name])
        held, last = game % 2 * rng.randint(1, MOST_TURNS_HELD), None
        while (view := cr.observe(state, state.turn)).caller is None and not view.score:
            if view.turns_played != last and cambio.Call(view.turn) in view.legal_actions:
                last = view.turns_played
                if rng.random() < SHARE_TRIED:
                    yield state
            is_held = view.turns_played < held and bot is bots.strong
            state = next_state(state, never_calls if is_held else bot, rng)


def tenths(name: str, seats: int, level: str, calls: int, seed: str) -> list[tuple[float, float]]:
    """Return the mean chance and the share won of each tenth of the calls, by their chance."""
    rng, bot, tried = Random(f"{seed}/{name}/{seats}"), getattr(bots, level), []
    for state in islice(positions(name, seats, bot, rng), calls):
        advice = bots.advise(cr.observe(state, state.turn, recall=True))
        call = next(it for it in advice if isinstance(it.action, cambio.Call))
        tried.append((call.chance, state.turn in winners(cr.apply(state, call.action), bot, rng)))
    tried.sort(key=lambda call: call[0])
    parts = (tried[at * calls // 10 : (at + 1) * calls // 10] for at in range(10))
    return [(fmean(it for it, _ in part), fmean(won for _, won in part)) for part in parts]


def plot(results: dict[tuple[str, int], list[tuple[float, float]]], path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(6, 3.6), layout="constrained")
    for axes, seats in zip(figure.subplots(1, 2, sharey=True), SEATS, strict=True):
        axes.fill_between([0, 1], [-0.08, 0.92], [0.08, 1.08], color=INK, alpha=0.2, linewidth=0)
        for name in RULES:
            axes.plot(*zip(*results[name, seats], strict=True), ".-", linewidth=0.8, label=name)
        axes.set(xlim=(0, 1), ylim=(0, 1), aspect="equal")
        axes.set_title(f"{seats} players", color=INK, fontsize="medium")
        axes.set_xlabel("chance given", color=INK)
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.tick_params(colors=INK)
        axes.spines[["left", "bottom"]].set_color(INK)
        axes.spines[["top", "right"]].set_visible(False)
    figure.axes[0].set_ylabel("calls won", color=INK)
    lines, names = axes.get_legend_handles_labels()
    figure.legend(lines, names, loc="outside lower center", ncols=4, frameon=False, labelcolor=INK)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": ""}):
        figure.savefig(path, transparent=True, metadata={"Date": None, "Creator": None})


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=10_000, help="for each rules and table size")
    parser.add_argument(
        "--level", choices=("easy", "strong"), default="strong", help="of the seats"
    )
    parser.add_argument("--seed", default="unseen")
    parser.add_argument("--plot", type=Path, help="the SVG file to draw")
    options, tables = parser.parse_args(), [*product(RULES, SEATS)]
    print("rules     seats  worst  the share won less the chance given, in each tenth")
    with ProcessPoolExecutor() as pool:
        rest = options.level, options.calls, options.seed
        futures = {table: pool.submit(tenths, *table, *rest) for table in tables}
        for (name, seats), future in futures.items():
            misses = [100 * (won - chance) for chance, won in future.result()]
            each = " ".join(f"{it:+5.1f}" for it in misses)
            print(f"{name:9} {seats:5} {max(map(abs, misses)):6.1f}  {each}", flush=True)
    if options.plot:
        plot({table: future.result() for table, future in futures.items()}, options.plot)


if __name__ == "__main__":
    main()
