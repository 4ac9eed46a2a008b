"""``cardrules simulate``: play many games between bots."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

import cardrules as cr
from cardrules.cli.common import add_game, add_rules, add_seed, find_game, rules_of, seed_of
from cardrules.core.arguments import as_int
from cardrules.core.text import counted, listed, printable, words
from cardrules.registry import package_of

if TYPE_CHECKING:
    from cardrules.sim import Simulation

SUMMARY = "Play many games between bots, and count the wins."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_game(parser)
    parser.add_argument(
        "--bots",
        default="strong,easy",
        help="a bot for each seat: uniform, casual, easy or strong (default: strong,easy)",
    )
    parser.add_argument(
        "--players", type=int, help="how many seats; the bots are repeated to fill them"
    )
    parser.add_argument(
        "--count", "--games", type=int, default=100, help="how many games (default: 100)"
    )
    parser.add_argument(
        "--max-turns", type=int, default=1_000, help="where a game is cut short (default: 1000)"
    )
    add_rules(parser, "lock_caller=true or packs=2")
    add_seed(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    """Play the games, and print their sum. After Ctrl-C, print that of the finished ones."""
    from cardrules.bots.levels import LEVELS
    from cardrules.cli.common import checked_level
    from cardrules.sim.simulation import prepare_simulation, summarise

    game = find_game(arguments.game)
    names = _bot_per_seat(words(arguments.bots.lower()), arguments.players, game)
    count = as_int(arguments.count, "--count", 1)
    setup = prepare_simulation(
        game,
        [LEVELS[checked_level(name)] for name in names],
        seed=seed_of(arguments),
        rules=rules_of(arguments.game, arguments),
        max_turns=as_int(arguments.max_turns, "--max-turns", 1),
    )
    games = []
    try:
        for number in range(count):
            games.append(setup.play(number))
    finally:
        if len(games) < count:
            print(f"Stopped after {len(games):,} of {count:,} games.", file=sys.stderr)
        if games:
            result = summarise(setup, games)
            print(_as_json(result, names) if arguments.json else _in_words(result, names))
    return 0


def _bot_per_seat(names: list[str], players: int | None, game: cr.Game) -> list[str]:
    if not names:
        raise cr.InvalidSetup("--bots must name a bot, as in --bots strong,easy")
    if players is None:
        players = max(len(names), game.min_players)
    else:
        as_int(players, "--players", game.min_players, game.max_players)
    if len(names) > players:
        raise cr.InvalidSetup(f"--bots names {len(names)} bots, but --players is {players}")
    return (names * players)[:players]


def _as_json(result: "Simulation", names: list[str]) -> str:
    plain = {"rules": vars(result.rules), "endings": dict(result.endings), "bots": names}
    return json.dumps(vars(result) | plain)


def _in_words(result: "Simulation", names: list[str]) -> str:
    from statistics import median_low

    lines = [
        f"{counted(result.count, 'game', 'games')} of {result.game}, seed {printable(result.seed)}"
    ]
    for name, wins, shared in zip(names, result.wins, result.shared_wins, strict=True):
        also = f"  and {shared:,} shared" if shared else ""
        tally = f"{wins:,}".rjust(len(f"{result.count:,}"))
        lines.append(f"  {name:<7}  {tally} won  {wins / result.count:6.1%}{also}")
    if result.no_winner:
        lines.append(f"Nobody won {counted(result.no_winner, 'game', 'games')}.")
    endings = [f"{games:,} {ending}" for ending, games in result.endings.items()]
    lines.append(f"Endings: {listed([*endings, f'{result.cut_short:,} cut short'])}.")
    unit, lengths = package_of(result.game).engine.turns_name, result.lengths
    lines.append(f"{unit}: {min(lengths):,} to {max(lengths):,}, median {median_low(lengths):,}.")
    return "\n".join(lines)
