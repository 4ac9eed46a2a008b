"""``cardrules play``: a game against bots, in the terminal."""

import argparse

from cardrules.cli.common import add_game, add_rules, add_seed

SUMMARY = "Play a game against bots, or watch them play."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    add_game(parser)
    parser.add_argument(
        "--players", type=int, metavar="N", help="how many seats, with yours (default: 2)"
    )
    parser.add_argument(
        "--bots",
        default="easy",
        help="uniform, casual, easy or strong; or one for each bot, such as casual,strong "
        "(default: easy)",
    )
    add_rules(parser, "packs=2,jokers=1")
    add_seed(parser)
    match = parser.add_mutually_exclusive_group().add_argument
    match("--to", type=int, metavar="POINTS", help="a match of Cambio, until a total reaches this")
    match("--target", type=int, metavar="WINS", help="a match, until someone has this many wins")
    match("--games", type=int, metavar="N", help="a match of this many games")
    parser.add_argument("--name", default="Player", help="your name at the table")
    parser.add_argument("--recall", action="store_true", help="keep showing the cards you saw")
    parser.add_argument("--watch", action="store_true", help="seat bots only, and watch them")
    parser.add_argument(
        "--save",
        metavar="FILE",
        help="write the game's record, finished or not. A match numbers its files",
    )


def run(arguments: argparse.Namespace) -> int:
    """Play a game or a match."""
    from cardrules.cli.play.runner import MatchRunner

    MatchRunner(arguments).play()
    return 0
