"""``cardrules play``: a game against bots, in the terminal."""

import argparse

from cardrules.cli.common import add_rules, add_seed

SUMMARY = "Play a game against bots, or watch them play."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("game", metavar="GAME", help="cambio, cambiazo or camicia")
    parser.add_argument(
        "--players", type=int, metavar="N", help="how many seats, with yours (default: 2)"
    )
    parser.add_argument(
        "--bots",
        default="easy",
        help="uniform, easy or strong; or one for each bot, such as easy,strong (default: easy)",
    )
    add_rules(parser, "packs=2,jokers=1")
    add_seed(parser)
    parser.add_argument("--name", default="Player", help="your name at the table")
    parser.add_argument("--recall", action="store_true", help="keep showing the cards you saw")
    parser.add_argument("--watch", action="store_true", help="seat bots only, and watch them")
    parser.add_argument("--save", metavar="FILE", help="write the game's record, finished or not")


def run(arguments: argparse.Namespace) -> int:
    """Play one game."""
    from cardrules.cli.play.sitting import play

    play(arguments)
    return 0
