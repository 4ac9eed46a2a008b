"""Camicia's events as sentences."""

from typing import assert_never

from cardrules import camicia
from cardrules.core.messages import Message, Plural, Wording
from cardrules.kit.narration import face, narrate_shared, with_result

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


def narrate(event: camicia.Event, view: camicia.View) -> Message:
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
