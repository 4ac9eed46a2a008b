"""``cardrules rules``: print a rulebook or one clause."""

import argparse
from itertools import groupby

import cardrules as cr
from cardrules.cli.common import wrapped

SUMMARY = "Print a game's rulebook, or one clause."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "topic",
        metavar="GAME|CLAUSE",
        help="cambio, cambiazo, camicia, core (what holds in every game), "
        "or a clause's id, such as cambio.stick-once",
    )


def run(arguments: argparse.Namespace) -> int:
    """Print the clauses."""
    topic = arguments.topic.strip().lower()
    if "." in topic or "-" in topic:
        print(clause_in_words(cr.clause(topic)))
        return 0
    sections = [
        "\n\n".join([section.upper(), *map(clause_in_words, clauses)])
        for section, clauses in groupby(cr.clauses(topic), key=lambda clause: clause.section)
    ]
    print("\n\n".join(sections))
    return 0


def clause_in_words(clause: cr.Clause) -> str:
    """Set out a clause with the published part and our ruling told apart."""
    is_house_rule = ".rules." in clause.id
    parts = {
        "Published:": clause.published,
        "House rule:" if is_house_rule else "Our ruling:": clause.ruling,
        "Why:": clause.reason,
    }
    lines = [wrapped(text, f"  {label:12}", " " * 14) for label, text in parts.items() if text]
    return "\n".join([f"{clause.title} ({clause.id})", *lines])
