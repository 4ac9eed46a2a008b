"""What each power allows: how many peeks, at whose cards, and which switch."""

from enum import Enum, auto
from typing import NamedTuple

from cardrules.cambio.settings import Power, SwitchBetween
from cardrules.cambio.state import State
from cardrules.cambio.turns import is_locked
from cardrules.cambio.view import Phase
from cardrules.core.places import Place
from cardrules.core.rows import is_occupied


class Switching(Enum):
    """Which switch ends a power."""

    ANY = auto()
    #: Only that of the two places peeked at.
    SEEN = auto()


class PowerUse(NamedTuple):
    """What the turn seat may do in one phase of a power."""

    power: Power
    clause: str
    peeks: int = 0
    at_own: bool = True
    at_others: bool = True
    switch: Switching | None = None
    #: The phase that follows a peek, if the power has two.
    then: Phase | None = None


POWER_USES = {
    Phase.PEEK_OWN: PowerUse(Power.PEEK_OWN, "cambio.peek-own", peeks=1, at_others=False),
    Phase.PEEK_OTHER: PowerUse(Power.PEEK_OTHER, "cambio.peek-other", peeks=1, at_own=False),
    Phase.PEEK_ANY: PowerUse(Power.PEEK_ANY, "cambio.peek-any", peeks=1),
    Phase.BLIND_SWITCH: PowerUse(Power.BLIND_SWITCH, "cambio.blind-switch", switch=Switching.ANY),
    Phase.BLACK_KING: PowerUse(
        Power.PEEK_AND_SWITCH, "cambio.black-king", 1, switch=Switching.ANY, then=Phase.KING_SWITCH
    ),
    Phase.KING_SWITCH: PowerUse(Power.PEEK_AND_SWITCH, "cambio.black-king", switch=Switching.ANY),
    Phase.PEEK_TWO_AND_SWITCH: PowerUse(
        Power.PEEK_TWO_AND_SWITCH, "cambio.peek-two", peeks=2, switch=Switching.ANY
    ),
    Phase.SEEN_SWITCH: PowerUse(
        Power.SEEN_SWITCH, "cambio.seen-switch", peeks=2, switch=Switching.SEEN
    ),
}
FIRST_PHASES = {use.power: phase for phase, use in reversed(POWER_USES.items())}


def has_peek_left(state: State) -> bool:
    """Tell whether the running power still gives a peek."""
    return len(state.peeked) < POWER_USES[state.phase].peeks


def may_peek_at(state: State, owner: int) -> bool:
    """Tell whether the running power lets the turn seat see a card of ``owner``."""
    use = POWER_USES[state.phase]
    if owner == state.caller and not state.rules.peek_at_caller:
        return False
    return use.at_own if owner == state.turn else use.at_others


def leads_to_a_switch(state: State, place: Place) -> bool:
    """Tell whether a card and those peeked at belong to a switch that is legal now."""
    others = state.peeked or [
        Place(seat, slot) for seat, row in enumerate(state.tables) for slot in range(len(row))
    ]
    return any(
        other != place
        and is_occupied(state.tables, other)
        and may_peek_at(state, other.seat)
        and may_trade(state, place.seat, other.seat)
        for other in others
    )


def rule_lets_trade(state: State, one: int, other: int) -> bool:
    """Tell whether ``switch_between`` lets the turn seat switch cards of these two owners."""
    rule = state.rules.switch_between
    if rule is SwitchBetween.OWN_AND_OTHER:
        return (one == state.turn) != (other == state.turn)
    return one != other or rule is SwitchBetween.ANY_TWO


def may_trade(state: State, one: int, other: int) -> bool:
    """Tell whether the turn seat may switch cards of these two owners."""
    is_protected = is_locked(state, one) or is_locked(state, other)
    return rule_lets_trade(state, one, other) and not is_protected


def in_order(player: int, *places: Place) -> list[Place]:
    """Put a switch's places as it names them: the player's own first, and else in table order."""
    return sorted(places, key=lambda place: (place.seat != player, place))
