"""``cardrules camicia``: settle a deal."""

import argparse
import re
from dataclasses import replace
from textwrap import indent
from typing import cast

import cardrules as cr
from cardrules import camicia
from cardrules.camicia.deal import HOW_TO_CHOOSE, is_whole_pack
from cardrules.camicia.rules import PLAYERS
from cardrules.camicia.written_hands import marked_hands
from cardrules.cli.common import add_rules, add_seed, rules_of, seed_of
from cardrules.core.text import counted, printable

SUMMARY = "Find the winner of a Camicia deal, or prove that it never ends."

_OPTION = re.compile(r"-h|--|--[a-z]{2,}(=.*)?|-[0-9]+", re.DOTALL)
_PRESETS = {camicia.Pack.ITALIAN: "traditional", camicia.Pack.FRENCH: "beggar-my-neighbour"}
_WAYS_OF_LOSING = {
    camicia.Loses.EMPTY_HAND: ("flipping your last card loses", "camicia.out"),
    camicia.Loses.CANNOT_FLIP: ("a last attack card can still save you", "camicia.rules.loses"),
}
#: A game is far longer than another if it has twice the cards, and at least this many more.
_FAR_MORE_CARDS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare this command's arguments."""
    parser.add_argument(
        "deal",
        nargs="*",
        metavar="DEAL",
        help="two hands, the leader's first and each top card first, such as 0030202/0010020, "
        "or as two arguments (default: a random deal)",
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
    text = _as_one_text([word.strip(" ") for word in arguments.deal])
    if arguments.deal:
        deal = _read(text, rules)
        print(f"Deal: {deal}")
    else:
        seed = seed_of(arguments)
        deal = _random_deal(seed, rules)
        print(f"Deal: {deal} (seed {printable(seed)})")
    result = camicia.analyse(deal, rules=rules)
    print(_in_words(result))
    meaning, clause = _WAYS_OF_LOSING[rules.loses]
    print(f"Played with loses={rules.loses}: {meaning} ({clause}).")
    if other := _the_other_way(deal, rules, result):
        print(other)
    if not is_whole_pack(deal, rules):
        print(_not_a_pack(text, deal, rules))
    return 0


def _as_one_text(given: list[str]) -> str:
    """Take two arguments for two hands, unless the shell has only split a deal at a space."""
    text = " ".join(given)
    return "/".join(given) if len(given) == PLAYERS and len(marked_hands(text)) < PLAYERS else text


def _read(text: str, rules: camicia.Rules) -> camicia.Deal:
    try:
        return camicia.parse_deal(text, rules=rules)
    except cr.ParseError as error:
        for pack, advice in HOW_TO_CHOOSE.items():
            if str(error).endswith(advice):
                raise cr.ParseError(f"{error} (add --rules {_PRESETS[pack]})") from None
        raise


def _not_a_pack(text: str, deal: camicia.Deal, rules: camicia.Rules) -> str:
    held, whole = sum(map(len, deal.hands)), len(rules.cards())
    why = f"it has {counted(held, 'card', 'cards')}, not {whole}"
    if held == whole:
        why = f"it has {held} cards, but too many of one kind and too few of another"
    elif held == whole + 1 and text.rstrip(". \n").endswith("-"):
        why += ", since the closing dash is a card"
    return f"This is not a whole {rules.pack.title()} pack: {why}."


def _the_other_way(deal: camicia.Deal, rules: camicia.Rules, result: camicia.Analysis) -> str:
    """Give the result by the other way of losing, if it is far from this one."""
    (loses,) = set(camicia.Loses) - {rules.loses}
    changed = replace(rules, loses=loses)
    is_preset = loses is camicia.Loses.CANNOT_FLIP
    flag = _PRESETS[rules.pack] if is_preset else f"pack={rules.pack},loses={loses}"
    opening = f"With --rules {flag}, where {_WAYS_OF_LOSING[loses][0]}"
    try:
        other = camicia.analyse(deal, rules=changed)
    except cr.InvalidSetup as too_long:
        return f"{opening}, {too_long}."
    shorter, longer = sorted((result.cards, other.cards))
    if other.winner == result.winner and longer - shorter < max(shorter, _FAR_MORE_CARDS):
        return ""
    return f"{opening}:\n{indent(_in_words(other), '  ')}"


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
