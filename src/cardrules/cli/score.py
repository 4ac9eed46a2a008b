"""``cardrules score``: say who won at Cambio."""

import argparse
from typing import cast

import cardrules as cr
from cardrules.cli.common import add_rules, rules_of, show
from cardrules.core.seats import letter, safe_names
from cardrules.core.text import listed

SUMMARY = "Say who won a game of Cambio, from the hands at its end."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help='a name if you like, and the cards, such as "Ana: joker A" or "red K, 2". '
        "Only a king needs its colour",
    )
    parser.add_argument("--caller", metavar="PLAYER", help="who called, by name or seat letter")
    add_rules(parser, "red_king=-2,packs=2")


def run(arguments: argparse.Namespace) -> int:
    """Print each hand's points, and why the winner won."""
    from cardrules import cambio, render
    from cardrules.notation.names import Roster, checked_names

    if len(arguments.hands) < 2:
        raise cr.InvalidSetup('give two or more hands, each in quotes: "Ana: joker A" "Ben: 2"')
    parts = [hand.rpartition(":") for hand in arguments.hands]
    names = checked_names([name.strip() or letter(seat) for seat, (name, _, _) in enumerate(parts)])
    printed = safe_names(names)
    rules = cast("cambio.Rules", rules_of("cambio", arguments))
    caller = None if arguments.caller is None else Roster(names).seat(arguments.caller.strip())
    if caller is not None and caller >= len(names):
        raise cr.InvalidSetup(f"the caller must be one of the players: {listed(printed, 'or')}")
    try:
        score = cambio.score_hands([cards for _, _, cards in parts], caller=caller, rules=rules)
    except cr.InvalidSetup as error:
        raise cr.InvalidSetup(render.message(error, names=names)) from None
    show(render.explain(score, names=names))
    return 0
