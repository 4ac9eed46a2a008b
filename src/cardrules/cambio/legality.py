"""Whether an action of Cambio may be done, and if not, which clause forbids it."""

from collections.abc import Callable
from typing import Any

from cardrules.cambio import messages
from cardrules.cambio.actions import (
    Action,
    Call,
    Draw,
    Give,
    Pass,
    Peek,
    Play,
    Skip,
    Stick,
    Swap,
    Switch,
    Take,
    TwoHands,
)
from cardrules.cambio.powers import PEEKING, POWER_CLAUSES, SWITCHING, may_peek_at, power_of
from cardrules.cambio.rules import LateCall
from cardrules.cambio.state import DRAW, DRAWN, TAKEN, State
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.turns import is_locked
from cardrules.cambio.view import Phase
from cardrules.core.actions import Intervention
from cardrules.core.drawing import can_draw
from cardrules.core.errors import Violation
from cardrules.core.refusals import missing_card, not_own, out_of_turn, refuse

_WHAT_THE_PHASE_ALLOWS = {
    Phase.DRAW: messages.BEGIN_THE_TURN,
    Phase.DRAWN: messages.SWAP_OR_PLAY,
    Phase.TAKEN: messages.SWAP_THE_TAKEN_CARD,
    Phase.PEEK_OWN: messages.ONLY_PEEK_OWN,
    Phase.PEEK_OTHER: messages.ONLY_PEEK_OTHER,
    Phase.BLIND_SWITCH: messages.ONLY_SWITCH,
    Phase.BLACK_KING: messages.ONLY_PEEK_AND_SWITCH,
    Phase.KING_SWITCH: messages.PEEK_USED,
    Phase.SHOWDOWN: messages.ONLY_THE_RACE,
}
_PHASE_CLAUSES = POWER_CLAUSES | {
    Phase.DRAW: "cambio.turn",
    Phase.DRAWN: "cambio.turn",
    Phase.TAKEN: "cambio.rules.draw_from_discard",
    Phase.SHOWDOWN: "cambio.showdown",
}


def may_take(state: State) -> bool:
    """Tell whether the turn may begin with the top discard."""
    return state.rules.draw_from_discard and bool(state.discards) and any(state.tables[state.turn])


def may_pass(state: State, seat: int) -> bool:
    """Tell whether a seat has something to give up. The turn seat keeps its try while it moves."""
    if seat == state.turn and not state.showdown:
        return False
    return seat in state.tries or seat == state.late_caller


def may_stick_card_of(state: State, player: int, owner: int) -> bool:
    """Tell whether the house rules let ``player`` stick a card of ``owner``."""
    return (owner == player or state.rules.stick_others) and not is_locked(state, owner)


def may_switch_with(state: State, player: int, owner: int) -> bool:
    """Tell whether ``player`` may switch a card with one of ``owner``."""
    return owner != player and not is_locked(state, owner)


def check(state: State, action: Action) -> Violation | None:
    """Look at the verb, then at the place, then at the target."""
    gift = state.gift
    if gift and not (action.player == gift.player and isinstance(action, Give | Skip)):
        if isinstance(action, Stick):
            return _no_try(state, action.player)  # The race is lost whatever the giver chooses.
        return _waits_for_gift("cambio.give", gift.player)
    return _CHECKS[type(action)](state, action)


def check_intervention(state: State, intervention: Intervention) -> Violation | None:
    """Keep a penalty card out of the slot that a pending gift would fill."""
    if state.gift and isinstance(intervention, TwoHands):
        return _waits_for_gift("cambio.two-hands", state.gift.player)
    return None


def _waits_for_gift(clause: str, giver: int) -> Violation:
    return refuse(clause, messages.GIFT_FIRST, seat=giver)


def _wrong_phase(state: State) -> Violation:
    return refuse(_PHASE_CLAUSES[state.phase], _WHAT_THE_PHASE_ALLOWS[state.phase])


def _not_now(state: State, player: int, *phases: Phase) -> Violation | None:
    """Refuse a move of the turn unless it is this player's turn, in one of these phases."""
    if state.showdown:
        return _wrong_phase(state)
    if player == state.caller:
        return refuse("cambio.call", messages.CALLER_HAS_NO_TURN, seat=player)
    if player != state.turn:
        return out_of_turn(state.turn)
    return None if state.phase in phases else _wrong_phase(state)


def _draw(state: State, action: Draw) -> Violation | None:
    if violation := _not_now(state, action.player, DRAW):
        return violation
    if not can_draw(state):
        return refuse("cambio.pile-empty", messages.NOTHING_TO_DRAW)
    return None


def _take(state: State, action: Take) -> Violation | None:
    if violation := _not_now(state, action.player, DRAW):
        return violation
    if may_take(state):
        return None
    if not state.rules.draw_from_discard:
        return refuse("cambio.turn", messages.NO_TAKING)
    lacking = messages.NOTHING_TO_SWAP_FOR if state.discards else messages.NOTHING_TO_TAKE
    return refuse("cambio.rules.draw_from_discard", lacking)


def _call(state: State, action: Call) -> Violation | None:
    player = action.player
    if player == state.late_caller:
        return None
    if state.caller is not None:
        return refuse("cambio.call", messages.ALREADY_CALLED, seat=state.caller)
    if state.showdown:
        return _wrong_phase(state)
    if not _has_just_drawn(state, player):
        return _not_now(state, player, DRAW)
    if player == state.turn or state.rules.late_call is LateCall.NEVER:
        return refuse("cambio.call", messages.CALL_AFTER_DRAW)
    return refuse("cambio.rules.late_call", messages.NO_LATE_CALL, seat=player)


def _has_just_drawn(state: State, player: int) -> bool:
    """Tell whether this player's turn has begun, or was the last one to end."""
    if player == state.turn:
        return state.phase is not DRAW
    if state.phase is TAKEN:
        return state.turn == (player + 1) % state.players
    return state.last_discard is not None and state.last_discard.player == player


def _swap(state: State, action: Swap) -> Violation | None:
    return (
        _not_now(state, action.player, DRAWN, TAKEN)
        or missing_card(state.tables, action.place)
        or not_own(action.player, action.place, "cambio.swap")
    )


def _play(state: State, action: Play) -> Violation | None:
    return _not_now(state, action.player, DRAWN)


def _power_not_open(state: State, player: int, powers: frozenset[Phase]) -> Violation | None:
    """Refuse a peek or a switch, unless this player has just played one of these powers."""
    if player != state.turn or state.phase is DRAW or state.showdown:
        return _powerless_discard(state, player) or _not_now(state, player, *powers)
    if state.phase is DRAWN:
        return refuse("cambio.play", messages.NOT_PLAYED_YET)
    return _not_now(state, player, *powers)


def _powerless_discard(state: State, player: int) -> Violation | None:
    """Answer a player who claims the power of a card that they have just put on the pile."""
    last = state.last_discard
    if last and last.stuck_by == player:
        return refuse("cambio.stick-once", messages.STUCK_CARD_POWERLESS)
    if not last or last.player != player:
        return None
    if last.swapped:
        return refuse("cambio.swap", messages.SWAPPED_CARD_POWERLESS)
    if last.stuck_by is None and not power_of(state.discards[-1]):
        return refuse("cambio.play", messages.PLAYED_CARD_POWERLESS, seat=player)
    return None


def _peek(state: State, action: Peek) -> Violation | None:
    player, place = action.player, action.place
    if violation := _power_not_open(state, player, PEEKING) or missing_card(state.tables, place):
        return violation
    return None if may_peek_at(state.phase, player, place.seat) else _wrong_phase(state)


def _switch(state: State, action: Switch) -> Violation | None:
    player, own, other = action.player, action.own, action.other
    violation = _power_not_open(state, player, SWITCHING) or missing_card(state.tables, own, other)
    if violation:
        return violation
    if own.seat != player or other.seat == player:
        return refuse(POWER_CLAUSES[state.phase], messages.SWITCH_OWN_AND_OTHER, seat=player)
    if not may_switch_with(state, player, other.seat):
        return refuse("cambio.rules.lock_caller", messages.NO_SWITCH_WITH_CALLER)
    return None


def _no_try(state: State, player: int) -> Violation:
    last = state.last_discard
    if not last:
        return refuse("cambio.stick-window", messages.NO_RACE)
    if last.stuck_by is not None:
        return refuse("cambio.stick-once", messages.RACE_WON, seat=last.stuck_by)
    if is_locked(state, player):
        return refuse("cambio.rules.lock_caller", messages.CALLER_HAS_NO_TRY)
    if last.player == player and not state.rules.stick_own_discard:
        return refuse("cambio.rules.stick_own_discard", messages.DISCARDER_HAS_NO_TRY)
    return refuse("cambio.one-try", messages.TRY_GONE, seat=player)


def _stick(state: State, action: Stick) -> Violation | None:
    player, owner = action.player, action.place.seat
    if player not in state.tries:
        return _no_try(state, player)
    if action.on is not top_rank(state):
        return refuse("cambio.stick-late", messages.ANOTHER_DISCARD, card=state.discards[-1])
    if violation := missing_card(state.tables, action.place):
        return violation
    if may_stick_card_of(state, player, owner):
        return None
    if not state.rules.stick_others:
        return refuse("cambio.rules.stick_others", messages.STICK_ONLY_OWN)
    return refuse("cambio.rules.lock_caller", messages.NO_STICK_OF_CALLER)


def _give(state: State, action: Give) -> Violation | None:
    if not state.gift:
        return refuse("cambio.give", messages.NO_GIFT)
    return missing_card(state.tables, action.place) or not_own(
        action.player, action.place, "cambio.give"
    )


def _pass(state: State, action: Pass) -> Violation | None:
    player = action.player
    if may_pass(state, player):
        return None
    if player not in state.tries:
        return _no_try(state, player)
    return refuse("cambio.one-try", messages.KEEPS_THE_TRY, seat=player)


def _skip(state: State, action: Skip) -> Violation | None:
    if state.gift:
        return None
    nothing_to_draw = () if can_draw(state) else (DRAW,)
    return _not_now(state, action.player, *POWER_CLAUSES, *nothing_to_draw)


_CHECKS: dict[type[Action], Callable[[State, Any], Violation | None]] = {
    Draw: _draw,
    Take: _take,
    Call: _call,
    Swap: _swap,
    Play: _play,
    Peek: _peek,
    Switch: _switch,
    Stick: _stick,
    Give: _give,
    Pass: _pass,
    Skip: _skip,
}
