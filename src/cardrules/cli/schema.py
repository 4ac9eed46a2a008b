"""``cardrules schema``: print a JSON Schema."""

import argparse
import json

from cardrules import InvalidSetup
from cardrules.cli.common import find_game

SUMMARY = "Print the JSON Schema of what a game's clients read and send."
_KINDS = "view, action, intervention, event, rules, score, standings, violation or reply"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "game",
        metavar="GAME",
        help="cambio, cambiazo or camicia; or all, for every kind of every game in one schema",
    )
    parser.add_argument("kind", metavar="KIND", nargs="?", help=f"after a game: {_KINDS}")


def run(arguments: argparse.Namespace) -> int:
    """Print the schema."""
    from cardrules.json.schemas import schema_by_name, schema_of_all

    if arguments.game.lower() == "all":
        if arguments.kind is not None:
            raise InvalidSetup("all takes no KIND, since it holds every kind")
        schema = schema_of_all()
    else:
        game = find_game(arguments.game).name
        if arguments.kind is None:
            raise InvalidSetup(f"a KIND must follow the game: {_KINDS}")
        schema = schema_by_name(game, arguments.kind.lower())
    print(json.dumps(schema, indent=2))
    return 0
