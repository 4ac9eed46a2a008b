"""Camicia at the terminal's prompt."""

from cardrules.camicia import Flip, Loses, Rules, View
from cardrules.camicia.clauses import CLAUSES
from cardrules.camicia.rules import ATTACKS
from cardrules.core.text import listed
from cardrules.kit.prompts import Prompts, published


def _cards(rules: Rules) -> str:
    attacks = ATTACKS[rules.pack]
    ranks, counts = listed(attacks, "or"), listed(attacks.values(), "or")
    return f"A flipped {ranks} makes the other player pay {counts} cards."


def _help(rules: Rules) -> list[str]:
    play = published(CLAUSES, "attack", "counter", "collect")
    if rules.loses is Loses.EMPTY_HAND:
        return [*play, *published(CLAUSES, "out")]
    return [*play, "You lose when you must flip and cannot, or hold nothing as a pile is taken."]


PROMPTS = Prompts[Rules, View](
    aim="Keep cards for longer than your opponent. There is nothing to decide.",
    typing="Press Enter to flip, or type auto to let the game run to its end.",
    cards=_cards,
    help=_help,
    meaning=lambda *_: "turn your top card onto the pile",
    harmless=(Flip,),
    auto="flip on to the end of the game",
)
