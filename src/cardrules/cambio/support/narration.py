"""Cambio's events as sentences."""

from typing import assert_never

from cardrules import cambio
from cardrules.core.messages import Message, Wording
from cardrules.kit.card_words import on_its_own
from cardrules.kit.narration import DRAWS, TAKES, face, is_known, narrate_shared

_TURNED_UP = Wording("cambio/turned-up", "The discards begin with {card}.")
_CALLS = Wording("cambio/calls", "{seat} calls, and everyone else has one more turn.")
_SWAPS = Wording("cambio/swaps", "{seat} swaps the card into {place} and discards {card}.")
_PLAYS = Wording("cambio/plays", "{seat} plays {card}.")
_PEEKS = Wording("cambio/peeks", "{seat} peeks at {place}.")
_PEEKS_AND_SEES = Wording("cambio/peeks-and-sees", "{seat} peeks at {place} and sees {card}.")
_SWITCHES = Wording("cambio/switches", "{seat} switches {place} with {other_place}.")
_STICKS = Wording("cambio/sticks", "{seat} sticks {card} from {place} and wins the race.")
_STICKS_ONE_OF_MANY = Wording("cambio/sticks-one-of-many", "{seat} sticks {card} from {place}.")
_MISSES = Wording(
    "cambio/misses", "{seat} sticks {place}, but it is of another rank: a wrong stick."
)
_MISSES_WITH = Wording(
    "cambio/misses-with", "{seat} sticks {place}, but it is {card}: a wrong stick."
)
_GIVES = Wording("cambio/gives", "{seat} gives {place} to {other_seat}, into {other_place}.")
_PASSES = Wording("cambio/passes", "{seat} passes.")
_USES_TWO_HANDS = Wording("cambio/uses-two-hands", "{seat} is caught playing with two hands.")
_IS_PENALISED = Wording("cambio/is-penalised", "{seat} gets a penalty card at {place}.")
_IS_PENALISED_WITH = Wording(
    "cambio/is-penalised-with", "{seat} gets a penalty card ({card}) at {place}."
)
_SPARED_BY_PILE = Wording(
    "cambio/spared-by-pile", "{seat} is spared a penalty card, since none can be drawn."
)
_SPARED_BY_LIMIT = Wording(
    "cambio/spared-by-limit", "{seat} is spared a penalty card, since the hand is full."
)
SKIPS = {
    "cambio.give": Wording("cambio/skips-gift", "{seat} skips, and gives no card."),
    "cambio.decline": Wording("cambio/skips-power", "{seat} skips, and does not use the power."),
    "cambio.pile-empty": Wording("cambio/skips-turn", "{seat} skips, and has no card to draw."),
}
SHOWDOWNS = {
    "cambio.call": Wording(
        "cambio/showdown-after-call", "The last turn is over, and the showdown begins."
    ),
    "cambio.pile-empty": Wording(
        "cambio/showdown-without-cards", "No card is left to draw, and the showdown begins."
    ),
    "cambio.rules.max_turns": Wording(
        "cambio/showdown-at-limit", "The turn limit is reached, and the showdown begins."
    ),
}


def narrate(event: cambio.Event, view: cambio.View) -> Message:
    """Tell one event."""
    match event:
        case cambio.Dealt() | cambio.Reshuffled() | cambio.Forfeited() | cambio.Ended():
            return narrate_shared(event, view)
        case cambio.ShowdownBegan():
            return SHOWDOWNS[event.clause]()
        case cambio.TurnedUp():
            return _TURNED_UP(card=face(event.card))
        case cambio.Drew():
            return DRAWS(seat=event.player, card=face(event.card))
        case cambio.Took():
            return TAKES(seat=event.player, card=face(event.card))
        case cambio.Called():
            return _CALLS(seat=event.player)
        case cambio.Swapped():
            return _SWAPS(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Played():
            return _PLAYS(seat=event.player, card=face(event.card))
        case cambio.Peeked():
            peeks = _PEEKS_AND_SEES if is_known(event.card) else _PEEKS
            return peeks(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Switched():
            return _SWITCHES(seat=event.player, place=event.own, other_place=event.other)
        case cambio.Stuck():
            sticks = _STICKS if view.rules.sticks is cambio.Sticks.FIRST else _STICKS_ONE_OF_MANY
            return sticks(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Missed():
            misses = _MISSES_WITH if is_known(event.card) else _MISSES
            return misses(seat=event.player, place=event.place, card=face(event.card))
        case cambio.Gave(to=to):
            return _GIVES(seat=event.player, place=event.place, other_seat=to.seat, other_place=to)
        case cambio.Passed():
            return _PASSES(seat=event.player)
        case cambio.Skipped():
            return SKIPS[event.clause](seat=event.player)
        case cambio.UsedTwoHands():
            return _USES_TWO_HANDS(seat=event.player)
        case cambio.Penalised():
            penalised = _IS_PENALISED_WITH if is_known(event.card) else _IS_PENALISED
            return penalised(seat=event.player, place=event.place, card=on_its_own(event.card))
        case cambio.Spared():
            spared = _SPARED_BY_PILE if event.clause == "cambio.penalty" else _SPARED_BY_LIMIT
            return spared(seat=event.player)
        case _:
            assert_never(event)
