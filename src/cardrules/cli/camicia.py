"""``cardrules camicia``: settle a deal."""

import argparse
import re
from typing import cast

import cardrules as cr
from cardrules import camicia
from cardrules.cli.common import add_rules, add_seed, rules_of, seed_of
from cardrules.core.text import counted, printable

SUMMARY = "Find the winner of a Camicia deal, or prove that it never ends."

_OPTION = re.compile(r"-h|--|--[a-z]{2,}(=.*)?|-[0-9]+", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "deal",
        nargs="*",
        metavar="DEAL",
        help="two hands, the leader's first and each top card first, such as 0030202/0010020 "
        "(default: a random deal)",
    )
    add_rules(parser, "traditional, beggar-my-neighbour or pack=french")
    add_seed(parser)


def shield_deal(argv: list[str]) -> list[str]:
    """Put a space before a deal such as ``---K/--J-``, so that it is not read as an option."""
    return [
        f" {word}" if word[:1] == "-" and not _OPTION.fullmatch(word) else word for word in argv
    ]


def run(arguments: argparse.Namespace) -> int:
    """Print how the deal comes out."""
    rules = cast("camicia.Rules", rules_of("camicia", arguments))
    if arguments.deal and arguments.seed is not None:
        raise cr.InvalidSetup("give a deal or --seed, not both")
    if arguments.deal:
        deal = camicia.parse_deal(" ".join(word.strip(" ") for word in arguments.deal), rules=rules)
        print(f"Deal: {deal}")
    else:
        seed = seed_of(arguments)
        deal = _random_deal(seed, rules)
        print(f"Deal: {deal} (seed {printable(seed)})")
    print(_in_words(camicia.analyse(deal, rules=rules)))
    return 0


def _random_deal(seed: str, rules: camicia.Rules) -> camicia.Deal:
    hands = cr.reveal(camicia.new_game(seed=seed, rules=rules)).hands
    return camicia.Deal(tuple(tuple(rules.strength(str(card)) for card in hand) for hand in hands))


def _length(cards: int, tricks: int) -> str:
    return f"{counted(cards, 'card', 'cards')} and {counted(tricks, 'trick', 'tricks')}"


def _in_words(result: camicia.Analysis) -> str:
    cycle = result.cycle
    if cycle is None:
        winner = "B (the second hand)" if result.winner else "A (the leader)"
        return f"{winner} wins after {_length(result.cards, result.tricks)}."
    lead_in = _length(cycle.lead_in_cards, cycle.lead_in_tricks)
    start = f"after {lead_in}" if cycle.lead_in_tricks else "at the deal itself"
    return (
        f"Endless: a cycle of {_length(cycle.cards, cycle.tricks)} begins {start}.\n"
        f"The position first repeats after {_length(result.cards, result.tricks)}."
    )
