"""Host a game of Cambio, Cambiazo or Camicia on this machine, and print a link for each seat."""

import argparse
import asyncio
import sys
from contextlib import suppress
from dataclasses import fields
from math import inf
from pathlib import Path
from string import ascii_uppercase

import cardrules as cr
from cardrules import bots
from host import Host
from steward import Clocks, Steward
from storage import load, save
from table import Table

GAMES = {game.name: game for game in cr.games()}
LEVELS: dict[str, bots.Bot] = {"easy": bots.easy, "strong": bots.strong}
CLOCKS = {
    "turn": "for a decision, before its default is played",
    "stick": "for people to stick, before a bot moves",
    "sabotage": "to begin a sabotage",
    "absent": "before a bot takes a seat that nobody is connected to",
    "pace": "between a bot's moves",
}


def seconds(text: str) -> float:
    if not 0 <= float(text) < inf:
        raise ValueError(text)
    return float(text)


def printable(name: str) -> str:
    """Spell out what a terminal would obey. Joiners stay, since some scripts need them."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else ascii(c)[1:-1] for c in name)


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--players", type=int, metavar="N", help="default: one for each name, and at least 2")
    add("--names", type=printable, nargs="+", default=[], metavar="NAME", help="in seat order")
    add("--bots", type=int, default=0, metavar="N", help="the last N seats wait for nobody")
    add("--level", choices=LEVELS, default="easy", help="of the bots (default: easy)")
    add("--rules", help="house rules, such as 'lock_caller=true, red_king=-2'")
    add("--seed", help="for a repeatable deal; whoever knows it knows every card")
    add("--port", type=int, default=8765, help="default: 8765; 0 takes any that is free")
    add("--save", type=Path, metavar="FILE", help="default: GAME.table.json")
    add("--new", action="store_true", help="deal again, in place of the saved game")
    for clock in fields(Clocks):
        about = f"{CLOCKS[clock.name]} (default: {clock.default})"
        add(f"--{clock.name}", type=seconds, default=clock.default, metavar="SECONDS", help=about)
    return parser


def deal(args: argparse.Namespace) -> Table:
    players = max(2, len(args.names)) if args.players is None else args.players
    rules = GAMES[args.game].parse_rules(args.rules or "")
    state = cr.new_game(args.game, players, seed=args.seed, rules=rules)
    if len(args.names) > players:
        raise cr.InvalidSetup(f"--names has {len(args.names)} names for {players} players")
    return Table.deal(state, [*args.names, *ascii_uppercase[len(args.names) : players]])


def resume(args: argparse.Namespace, path: Path) -> Table:
    table = load(path)
    state = table.state
    if (
        args.game != state.game
        or args.players not in (None, state.players)
        or args.names != table.names[: len(args.names)]
        or (args.rules is not None and GAMES[args.game].parse_rules(args.rules) != state.rules)
    ):
        raise cr.InvalidSetup(f"{path} holds another game: add --new, or --save to another file")
    where = "is over" if cr.is_over(state) else f"goes on from step {state.step}"
    print(f"The game in {path} {where}. Add --new to deal again.")
    return table


def set_up(args: argparse.Namespace) -> Host:
    path = args.save or Path(f"{args.game}.table.json")
    table = resume(args, path) if path.exists() and not args.new else deal(args)
    players = table.state.players
    if not 0 <= args.bots <= players:
        raise cr.InvalidSetup(f"--bots must be from 0 to {players}")
    if not 0 <= args.port < 2**16:
        raise cr.InvalidSetup("--port must be from 0 to 65535")
    clocks = Clocks(**{name: getattr(args, name) for name in CLOCKS})
    return Host(
        Steward(table, clocks, LEVELS[args.level], range(players - args.bots, players)), path
    )


async def run(host: Host, port: int) -> None:
    async with host.listen(port) as server:
        try:
            save(host.table, host.path)  # Only now, so that a busy port spoils no saved game.
        except OSError as error:
            raise cr.InvalidSetup(f"cannot save {host.path}: {error.strerror}") from error
        address, port = server.sockets[0].getsockname()
        labels = list(map(printable, host.table.names))
        for seat in host.steward.bot_seats:
            labels[seat] += " (bot)"
        labels.append("Spectators")
        # A browser sends nothing after the #, so a token is in no request, log or referrer.
        for label, token in zip(labels, host.table.tokens, strict=True):
            print(f"{label:{max(map(len, labels))}}  http://{address}:{port}/#{token}")
        print("Open a link to play. Ctrl-C stops the server, and the game is saved.", flush=True)
        await host.keep_time()


def main() -> None:
    args = parser().parse_args()
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(set_up(args), args.port))
    except (cr.CardRulesError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
