"""Whether an action of Cambiazo may be done, and if not, which clause forbids it."""

from collections.abc import Callable
from typing import Any

from cardrules.cambiazo import messages
from cardrules.cambiazo.actions import (
    Action,
    Arrange,
    Declare,
    Discard,
    Draw,
    Exchange,
    Look,
    Pick,
    Skip,
    Take,
)
from cardrules.cambiazo.groups import of_one_colour
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Phase, Sabotage
from cardrules.core.cards import Card
from cardrules.core.errors import Violation
from cardrules.core.places import Place
from cardrules.core.refusals import missing_card, not_own, out_of_turn, refuse

FEWEST_TO_ARRANGE = 2


def is_sabotage_under_way(state: State) -> bool:
    """Tell whether a card has been picked, so that the game waits for the saboteur."""
    return state.sabotage is not None and bool(state.sabotage.picked)


def may_look(state: State) -> bool:
    """Tell whether a turn that has drawn still has its look."""
    return not state.looked and (not state.exchanged or state.rules.look_and_exchange)


def may_exchange(state: State) -> bool:
    """Tell whether a turn that has drawn still has its exchange."""
    return not state.exchanged and (not state.looked or state.rules.look_and_exchange)


def has_pick_left(sabotage: Sabotage) -> bool:
    """Tell whether fewer cards are picked than the group had."""
    return len(sabotage.picked) < len(sabotage.group)


def may_pick_from(sabotage: Sabotage, owner: int) -> bool:
    """Tell whether the next pick may come from the row of ``owner``."""
    one_victim = all(place.seat == owner for place in sabotage.picked)
    return owner != sabotage.player and (one_victim or of_one_colour(sabotage.group))


def check(state: State, action: Action) -> Violation | None:
    """Return why an action is refused, looking at its verb, then its place, then its target."""
    return _CHECKS[type(action)](state, action)


def _off_turn(state: State, player: int) -> Violation:
    if player in state.passed_over:
        return refuse("cambiazo.false-group", messages.TURN_LOST, seat=player)
    return out_of_turn(state.turn)


def _begin_turn(state: State, action: Draw | Take) -> Violation | None:
    if action.player != state.turn:
        return _off_turn(state, action.player)
    if state.sabotage and is_sabotage_under_way(state):
        saboteur = state.sabotage.player
        return refuse("cambiazo.sabotage-lapses", messages.SABOTAGE_FIRST, seat=saboteur)
    if state.phase is Phase.DISCARD:
        return _only_discard()
    if state.phase is Phase.DRAWN:
        return refuse("cambiazo.draw", messages.ALREADY_DRAWN)
    if not state.discards and isinstance(action, Take):
        return refuse("cambiazo.draw", messages.NOTHING_TO_TAKE)
    return None


def _only_discard() -> Violation:
    return refuse("cambiazo.false-group", messages.ONLY_DISCARD)


def _not_drawn(state: State, player: int, clause: str = "cambiazo.draw") -> Violation | None:
    if player != state.turn:
        return _off_turn(state, player)
    if state.phase is Phase.DRAW:
        return refuse(clause, messages.BEGIN_THE_TURN)
    return None


def _not_free_to_act(state: State, player: int, clause: str = "cambiazo.draw") -> Violation | None:
    if player == state.turn and state.phase is Phase.DRAWN:
        return None
    return _not_drawn(state, player, clause) or _only_discard()


def _action_used(state: State) -> Violation:
    if state.rules.look_and_exchange:
        return refuse("cambiazo.rules.look_and_exchange", messages.ONE_OF_EACH)
    return refuse("cambiazo.one-action", messages.ONE_OF_EITHER)


def _not_in_hand(state: State, card: Card, clause: str) -> Violation | None:
    if card not in state.hands[state.turn]:
        return refuse(clause, messages.NOT_IN_HAND, card=card, seat=state.turn)
    return None


def _not_in_row(state: State, place: Place, clause: str) -> Violation | None:
    return missing_card(state.tables, place) or not_own(state.turn, place, clause)


def _look(state: State, action: Look) -> Violation | None:
    return (
        _not_free_to_act(state, action.player)
        or (None if may_look(state) else _action_used(state))
        or _not_in_row(state, action.place, "cambiazo.look")
    )


def _exchange(state: State, action: Exchange) -> Violation | None:
    return (
        _not_free_to_act(state, action.player)
        or (None if may_exchange(state) else _action_used(state))
        or _not_in_row(state, action.place, "cambiazo.exchange")
        or _not_in_hand(state, action.card, "cambiazo.exchange")
    )


def _declare(state: State, action: Declare) -> Violation | None:
    player = action.player
    if player == state.last_discarder and player != state.turn:
        return refuse("cambiazo.declare", messages.TURN_ENDED, seat=player)
    return _not_free_to_act(state, player, "cambiazo.declare")


def _discard(state: State, action: Discard) -> Violation | None:
    return _not_drawn(state, action.player) or _not_in_hand(state, action.card, "cambiazo.discard")


def _no_sabotage(state: State, player: int) -> Violation | None:
    if state.sabotage and state.sabotage.player == player:
        return None
    if player in state.finishers:
        return refuse("cambiazo.rules.finish_round", messages.NO_SABOTAGE_FOR_QUINTET)
    if player in state.lapsed_saboteurs:
        return refuse("cambiazo.sabotage-lapses", messages.SABOTAGE_LAPSED, seat=player)
    return refuse("cambiazo.sabotage", messages.NO_SABOTAGE, seat=player)


def _pick(state: State, action: Pick) -> Violation | None:
    if violation := _no_sabotage(state, action.player):
        return violation
    assert state.sabotage
    sabotage, place = state.sabotage, action.place
    if not has_pick_left(sabotage):
        return refuse("cambiazo.sabotage", messages.NO_PICK_LEFT, count=len(sabotage.group))
    if violation := missing_card(state.tables, place):
        return violation
    if place in sabotage.picked:
        return refuse("cambiazo.sabotage", messages.ALREADY_PICKED, place=place)
    if may_pick_from(sabotage, place.seat):
        return None
    if place.seat == action.player:
        return refuse("cambiazo.one-colour", messages.OWN_ROW_PICKED)
    return refuse("cambiazo.one-colour", messages.ONE_VICTIM)


def _arrange(state: State, action: Arrange) -> Violation | None:
    if violation := _no_sabotage(state, action.player):
        return violation
    assert state.sabotage
    picked = state.sabotage.picked
    if len(picked) < FEWEST_TO_ARRANGE:
        return refuse("cambiazo.sabotage", messages.TOO_FEW_PICKED)
    if violation := missing_card(state.tables, *action.places):
        return violation
    if tuple(sorted(action.places)) != picked:
        return refuse("cambiazo.sabotage", messages.ARRANGE_THE_PICKED, places=picked)
    return None


def _skip(state: State, action: Skip) -> Violation | None:
    return _no_sabotage(state, action.player)


_CHECKS: dict[type[Action], Callable[[State, Any], Violation | None]] = {
    Draw: _begin_turn,
    Take: _begin_turn,
    Look: _look,
    Exchange: _exchange,
    Declare: _declare,
    Discard: _discard,
    Pick: _pick,
    Arrange: _arrange,
    Skip: _skip,
}
