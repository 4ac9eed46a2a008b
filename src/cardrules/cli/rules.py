"""``cardrules rules``: print a rulebook or one clause."""

import argparse
from itertools import groupby

import cardrules as cr
from cardrules.cli.common import show
from cardrules.registry import game_names, resolve_game
from cardrules.render.sentences import clause_in_words

SUMMARY = "Print a game's rulebook, or one clause."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "topic",
        metavar="GAME|CLAUSE",
        help="cambio, cambiazo, camicia, a preset, core (what holds in every game), "
        "or a clause's id, such as cambio.stick-once",
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the clauses."""
    topic = arguments.topic.strip().lower()
    if "." in topic or ("-" in topic and topic not in game_names()):
        show(clause_in_words(cr.clause(topic)))
        return 0
    if topic != "core" and (found := resolve_game(topic)).preset:
        show(f"{topic} is {found.game.name} with these house rules: {found.preset}\n")
    sections = [
        "\n\n".join([section.upper(), *map(clause_in_words, clauses)])
        for section, clauses in groupby(cr.clauses(topic), key=lambda clause: clause.section)
    ]
    show("\n\n".join(sections))
    return 0
