"""``cardrules schema``: print a JSON Schema."""

import argparse
import json

from cardrules.cli.common import game_named

SUMMARY = "Print the JSON Schema of what a game's clients read and send."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument("game", metavar="GAME", help="cambio, cambiazo or camicia")
    parser.add_argument(
        "kind", metavar="KIND", help="view, action, rules, score, violation or reply"
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the schema."""
    from cardrules.formats.json.schemas import schema_by_name

    print(
        json.dumps(
            schema_by_name(game_named(arguments.game).name, arguments.kind.lower()), indent=2
        )
    )
    return 0
