"""A typed deal of Camicia, settled."""

import re
from typing import Any, TypedDict

import cardrules as cr
from cardrules import camicia

_COMMAND_LINE_ADVICE = re.compile(r"use --rules [\w-]+, or any rules with pack=(\w+)")


class Settlement(TypedDict):
    """How a deal comes out."""

    heading: str
    #: The strengths of the leader's hand and of the other's, top card first.
    hands: tuple[tuple[int, ...], ...]
    #: For each stretch of the game: its name, its cards and its tricks.
    lengths: list[tuple[str, int, int]]
    is_endless: bool
    #: The same deal as a record, for the referee.
    record: str


def settle(text: str, rules: dict[str, Any]) -> Settlement:
    """Find the winner, or prove that there is none."""
    house = camicia.Rules(**rules)
    deal = _read(text, house)
    result = camicia.analyse(deal, rules=house)
    headings = {0: "A, the leader, wins.", 1: "B, the second hand, wins.", None: "It never ends."}
    written = " / ".join(" ".join(map(str, hand)) for hand in deal.cards) if deal.cards else deal
    return Settlement(
        heading=headings[result.winner],
        hands=deal.hands,
        lengths=_lengths(result),
        is_endless=result.cycle is not None,
        record=f"game: camicia\nrules: pack={house.pack}, loses={house.loses}\ndeal: {written}\n",
    )


def shuffle(rules: dict[str, Any]) -> str:
    """Deal a whole pack at random."""
    house = camicia.Rules(**rules)
    hands = cr.reveal(camicia.new_game(rules=house)).hands
    return "/".join("".join(str(house.strength(str(card))) for card in hand) for hand in hands)


def _read(text: str, rules: camicia.Rules) -> camicia.Deal:
    try:
        return camicia.parse_deal(text, rules=rules)
    except cr.CardRulesError as error:
        advice = _COMMAND_LINE_ADVICE.sub(lambda it: f"choose {it[1].title()} cards", str(error))
        raise cr.InvalidSetup(advice) from None


def _lengths(result: camicia.Analysis) -> list[tuple[str, int, int]]:
    if not (cycle := result.cycle):
        return [("The whole game", result.cards, result.tricks)]
    return [
        ("Before the cycle", cycle.lead_in_cards, cycle.lead_in_tricks),
        ("One round of the cycle", cycle.cards, cycle.tricks),
        ("Until the first repeat", result.cards, result.tricks),
    ]
