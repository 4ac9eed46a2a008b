"""How people are shown Camicia: its table, narration, buttons and help at the terminal."""

from typing import assert_never

from cardrules import camicia
from cardrules.camicia import Flip, Loses, Rules, View
from cardrules.camicia.clauses import CLAUSES
from cardrules.camicia.rules import ATTACKS
from cardrules.contracts.display import (
    CARDS,
    Display,
    Pile,
    PileKind,
    Prompts,
    face,
    narrate_shared,
    published,
    with_result,
)
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.text import listed

_TO_FLIP = Wording("camicia/to-flip", "{seat} is to flip.")
_OWES = Plural("camicia/owes", "{seat} owes {count} card.", "{seat} owes {count} cards.")
_PILE = Wording("camicia/pile", "pile")
_SHOWING = 7


def _piles(view: View) -> list[Pile]:
    return [Pile("pile", _PILE(), PileKind.FANNED, len(view.pile), view.pile[-_SHOWING:])]


def _status(view: View) -> list[Message]:
    return [_OWES(seat=view.turn, count=view.owed) if view.owed else _TO_FLIP(seat=view.turn)]


_FLIPS = Wording("camicia/flips-plain", "{seat} flips {card}.")
_ATTACKS = Plural(
    "camicia/attacks",
    "{seat} flips {card} and attacks for {count} card.",
    "{seat} flips {card} and attacks for {count} cards.",
)
_COUNTERS = Plural(
    "camicia/counters",
    "{seat} flips {card} and counters for {count} card.",
    "{seat} flips {card} and counters for {count} cards.",
)
_COLLECTS = Plural(
    "camicia/collects", "{seat} collects {count} card.", "{seat} collects {count} cards."
)
_IS_OUT = Wording("camicia/is-out", "{seat} is out of cards.")
_REPEATS = Wording("camicia/repeats", "A position has come round again.")


def _narrate(event: camicia.Event, view: camicia.View) -> Message:
    """Tell one event."""
    match event:
        case camicia.Ended(ending=camicia.Ending.ENDLESS):
            return with_result(_REPEATS(), view)
        case camicia.Dealt() | camicia.Forfeited() | camicia.Ended():
            return narrate_shared(event, view)
        case camicia.Flipped(strength=0):
            return _FLIPS(seat=event.player, card=face(event.card))
        case camicia.Flipped():
            attacks = _COUNTERS if event.clause == "camicia.counter" else _ATTACKS
            return attacks(seat=event.player, card=face(event.card), count=event.strength)
        case camicia.Collected():
            return _COLLECTS(seat=event.player, count=len(event.cards))
        case camicia.RanOut():
            return _IS_OUT(seat=event.player)
        case _:
            assert_never(event)


def _cards(rules: Rules) -> str:
    attacks = ATTACKS[rules.pack]
    ranks, counts = listed(attacks, "or"), listed(attacks.values(), "or")
    return f"A flipped {ranks} makes the other player pay {counts} cards."


def _help(rules: Rules) -> list[str]:
    play = published(CLAUSES, "attack", "counter", "collect")
    if rules.loses is Loses.EMPTY_HAND:
        return [*play, *published(CLAUSES, "out")]
    return [*play, "You lose when you must flip and cannot, or hold nothing as a pile is taken."]


_PROMPTS = Prompts[Rules, View](
    aim="Keep cards for longer than your opponent. There is nothing to decide.",
    typing="Press Enter to flip, or type auto to let the game run to its end.",
    cards=_cards,
    help=_help,
    meaning=lambda *_: "turn your top card onto the pile",
    harmless=(Flip,),
    auto="flip on to the end of the game",
)

DISPLAY = Display[View](
    narrate=_narrate,
    piles=_piles,
    status=_status,
    notes=lambda view, seat: [CARDS(count=len(view.hands[seat]))],
    hand=lambda view, seat: view.hands[seat],
    hands_are_stacks=True,
    verbs={Flip: Wording("camicia/menu-flip", "Flip a card")},
    prompts=_PROMPTS,
)
