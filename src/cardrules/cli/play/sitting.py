"""One sitting: from the arguments to a table, and from the table to its record."""

import argparse
from dataclasses import replace
from random import Random

import cardrules as cr
from cardrules import bots
from cardrules.cli.common import check_writable, game_named, rules_of, write_atomically
from cardrules.cli.opponents import bot_named
from cardrules.cli.play.person import Person
from cardrules.cli.play.screen import Screen
from cardrules.cli.play.table import Table
from cardrules.cli.play.watcher import Watcher
from cardrules.core.seats import letter
from cardrules.core.text import counted, printable, words

#: Bots can stall, so a game that has nobody to quit it gets this turn limit.
WATCHED_TURNS = 1_000


def play(arguments: argparse.Namespace) -> None:
    """Refuse what is wrong, then play, and save the game however it stops."""
    table = _table_of(arguments)
    if arguments.save is not None:
        check_writable(arguments.save)
    screen = Screen()
    try:
        table.play(_viewer_of(table, screen, arguments))
    except EOFError:
        screen.say("\nYou leave the game unfinished.")
    except KeyboardInterrupt:
        screen.say("\nThe game is interrupted.")
        raise
    finally:
        if arguments.save is not None:
            write_atomically(arguments.save, str(table.record()).encode())
            screen.say(f"The record is saved in {printable(arguments.save)}")


def _viewer_of(table: Table, screen: Screen, arguments: argparse.Namespace) -> Watcher:
    kind = Watcher if arguments.watch else Person
    return kind(screen, table.names, recall=arguments.recall)


def _table_of(arguments: argparse.Namespace) -> Table:
    people = [] if arguments.watch else [arguments.name]
    levels = _levels_of(arguments.bots)
    players = arguments.players
    if players is None:
        players = max(2, len(people) + len(levels))
    game = game_named(arguments.game)
    # Without --seed the engine takes 128 secret bits: a short seed could be found from the cards.
    state = cr.new_game(game, players, seed=arguments.seed, rules=_rules_of(game, arguments))
    seats = range(len(people), players)
    if len(levels) not in (1, len(seats)):
        raise cr.InvalidSetup(
            f"--bots names {len(levels)} bots, but the table has "
            f"{counted(len(seats), 'seat', 'seats')} for bots"
        )
    return Table(
        state,
        names=[*people, *(f"Bot {letter(seat)}" for seat in seats)],
        bots=dict(zip(seats, levels * len(seats), strict=False)),
        rng=Random(None if arguments.seed is None else f"bots/{arguments.seed}"),
    )


def _levels_of(text: str) -> list[bots.Bot]:
    return [bot_named(name) for name in words(text.lower()) or [""]]


def _rules_of(game: cr.Game, arguments: argparse.Namespace) -> cr.Rules:
    rules = rules_of(game.name, arguments)
    if arguments.watch and getattr(rules, "max_turns", 0) is None:
        return replace(rules, **{"max_turns": WATCHED_TURNS})
    return rules
