"""Host a game or a match of Cambio, Cambiazo or Camicia here, and print a link for each seat."""

import argparse
import asyncio
import io
import shlex
import subprocess
import sys
import unicodedata
from contextlib import suppress
from dataclasses import fields
from math import inf
from pathlib import Path
from string import ascii_uppercase

import cardrules as cr
import storage
from host import Host
from room import READY_SECONDS, Options, Room

GAMES = {game.name: game for game in cr.games()}
#: The presets that serve as a game's name, and the game of each.
PRESETS = {**dict.fromkeys(GAMES["cambio"].presets, "cambio"), "beggar-my-neighbour": "camicia"}
LEVELS = ("casual", "easy", "strong")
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
    add("game", choices=[*GAMES, *PRESETS], help="a game, or a preset of its house rules")
    add("--players", type=int, metavar="N", help="default: one for each name, and at least 2")
    add("--names", type=printable, nargs="+", default=[], metavar="NAME", help="in seat order")
    add("--bots", type=int, default=0, metavar="N", help="the last N seats wait for nobody")
    add("--level", choices=LEVELS, default="easy", help="of the bots (default: easy)")
    add("--rules", help="house rules, such as 'lock_caller=true, red_king=-2'")
    end = parser.add_mutually_exclusive_group().add_argument
    end("--to", type=int, metavar="POINTS", help="a match of Cambio, until a total reaches that")
    end("--games", type=int, metavar="N", help="a match of N games")
    add("--seed", help="for a repeatable deal; whoever knows it knows every card")
    add("--port", type=int, default=8765, help="default: 8765; 0 takes any that is free")
    add("--save", type=Path, metavar="FILE", help="default: GAME.table.json")
    add("--new", action="store_true", help="deal again; an unfinished game is moved aside")
    for clock in fields(cr.Clocks):
        about = f"{CLOCKS[clock.name]} (default: {clock.default})"
        add(f"--{clock.name}", type=seconds, default=clock.default, metavar="SECONDS", help=about)
    about = f"for the others, once one player is ready for the next game (default: {READY_SECONDS})"
    add("--ready", type=seconds, default=READY_SECONDS, metavar="SECONDS", help=about)
    return parser


def options_for(args: argparse.Namespace, players: int) -> Options:
    if not 0 <= args.bots <= players:
        raise cr.InvalidSetup(f"--bots must be from 0 to {players}")
    clocks = cr.Clocks(**{name: getattr(args, name) for name in CLOCKS})
    return Options(clocks, range(players - args.bots, players), args.level, args.seed, args.ready)


def require_distinct(names: list[str]) -> None:
    """Refuse names that differ only in case, spacing or the coding of an accent."""
    keys = [unicodedata.normalize("NFKC", name).casefold().split() for name in names]
    for seat, key in enumerate(keys):
        if (first := keys.index(key)) < seat:
            seats = f"{ascii_uppercase[first]} and {ascii_uppercase[seat]}"
            raise cr.InvalidSetup(f"seats {seats} would both be called {names[seat]}")


def rules_for(args: argparse.Namespace) -> cr.Rules:
    if args.game in PRESETS:
        return GAMES[PRESETS[args.game]].parse_rules(f"{args.game} {args.rules or ''}")
    return GAMES[args.game].parse_rules(args.rules or "")


def series_for(args: argparse.Namespace, players: int, rules: cr.Rules) -> cr.Series | None:
    if args.to is None and args.games is None:
        return None
    if args.to is not None and rules.game != "cambio":
        raise cr.InvalidSetup(f"--to is for Cambio: play a match of {args.game} with --games")
    for flag, end in (("--to", args.to), ("--games", args.games)):
        if end is not None and end < 1:
            raise cr.InvalidSetup(f"{flag} must be 1 or more")
    ends = {"limit": args.to, "games": args.games}
    return cr.Series(rules.game, players, seed=args.seed, rules=rules, **ends)


def deal(args: argparse.Namespace, path: Path) -> Host:
    players = max(2, len(args.names)) if args.players is None else args.players
    rules = rules_for(args)
    if series := series_for(args, players, rules):
        state = series.next_game()
    else:
        state = cr.new_game(rules.game, players, seed=args.seed, rules=rules)
    if len(args.names) > players:
        raise cr.InvalidSetup(f"--names has {len(args.names)} names for {players} players")
    options = options_for(args, players)
    names = [*args.names, *ascii_uppercase[len(args.names) : players]]
    room = Room.open(options.table_for(state), names, series)
    require_distinct(names)
    return Host(room, options, path)


def resume(args: argparse.Namespace, path: Path) -> Host:
    room = storage.load(path)
    state, series = room.table.state, room.series
    ends = (series.limit, series.games) if series else (None, None)
    if (
        PRESETS.get(args.game, args.game) != state.game
        or args.players not in (None, state.players)
        or args.names != room.names[: len(args.names)]
        or (args.to, args.games) not in ((None, None), ends)
    ):
        raise cr.InvalidSetup(f"{path} holds another game: add --new, or --save to another file")
    # A file that is named for a preset has that preset as it was at the deal.
    asks_for_rules = args.rules is not None or (args.game in PRESETS and args.save is not None)
    if asks_for_rules and rules_for(args) != state.rules:
        raise cr.InvalidSetup(
            f"{path} holds another game, under other rules: add --new, or to go on with it "
            f"name the game {state.game}, give no --rules, and --save to that file"
        )
    options = options_for(args, state.players)
    room.table = room.table.resume(now=0, bots=options.bots, stand_in=options.level)
    where = "is over" if cr.is_over(state) else f"goes on from step {state.step}"
    game = f"Game {series.played + 1} of the match" if series else "The game"
    afresh = "begin another match" if series else "deal again"
    print(f"{game} in {path} {where}. Add --new to {afresh}.")
    return Host(room, options, path)


def keep_if_unfinished(path: Path, port: int) -> None:
    """Move a save out of a new game's way, unless its game and its match are over."""
    try:
        room = storage.load(path)
    except cr.ParseError:
        print(f"{path} could not be read as a table, and is now {storage.move_aside(path)}.")
        return
    if room.is_finished:
        return
    table, aside = room.table, storage.move_aside(path)
    command = ["python", sys.argv[0], table.state.game, "--save", str(aside), "--port", str(port)]
    if levels := list(table.bots.values()):
        command += ["--bots", str(len(levels)), "--level", levels[0]]
    print(f"The unfinished {'match' if room.series else 'game'} in {path} is now in {aside}.")
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    print(f"To go on with it, stop this server and run: {quoted(command)}")


async def run(args: argparse.Namespace, path: Path) -> None:
    host = resume(args, path) if path.exists() and not args.new else deal(args, path)
    async with host.listen(args.port) as server:
        address, port = server.sockets[0].getsockname()
        try:  # Only now, so that a busy port spoils no saved game.
            if args.new and path.exists():
                keep_if_unfinished(path, port)
            storage.save(host.room, path)
        except OSError as error:
            raise cr.InvalidSetup(f"cannot save {path}: {error.strerror}") from error
        labels = list(map(printable, host.room.names))
        for seat in host.options.bot_seats:
            labels[seat] += " (bot)"
        labels.append("Spectators")
        # A browser sends nothing after the #, so a token is in no request, log or referrer.
        for label, token in zip(labels, host.room.tokens, strict=True):
            print(f"{label:{max(map(len, labels))}}  http://{address}:{port}/#{token}")
        print("Open a link to play. Ctrl-C stops the server, and the game is saved.", flush=True)
        await host.run_clock()


def main() -> None:
    args = parser().parse_args()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # Its encoding may lack a name's letters.
    path = args.save or Path(f"{args.game}.table.json")
    try:
        if not 0 <= args.port < 2**16:
            raise cr.InvalidSetup("--port must be from 0 to 65535")
        with suppress(KeyboardInterrupt), storage.lock(path):
            asyncio.run(run(args, path))
    except (cr.CardRulesError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
