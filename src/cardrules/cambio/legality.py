"""Whether an action of Cambio may be done, and if not, which clause forbids it."""

from collections.abc import Callable
from typing import Any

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
from cardrules.core.seats import who

_WHAT_THE_PHASE_ALLOWS = {
    Phase.DRAW: "A turn begins with a draw or a call.",
    Phase.DRAWN: "The drawn card must now be swapped in or played.",
    Phase.TAKEN: "A card taken from the discards must be swapped in.",
    Phase.PEEK_OWN: "A 7 or 8 gives a peek at one of the player's own cards.",
    Phase.PEEK_OTHER: "A 9 or 10 gives a peek at one card of another player.",
    Phase.BLIND_SWITCH: "A jack or queen gives a switch, with both cards unseen.",
    Phase.BLACK_KING: "A black king gives one peek and then a switch.",
    Phase.KING_SWITCH: "The black king's one peek is used, and only its switch remains.",
    Phase.SHOWDOWN: "The last turn is over, and only the open race remains to be settled.",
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
    return refuse(clause, f"Nothing else happens until {who(giver)} gives a card or skips.")


def _wrong_phase(state: State) -> Violation:
    return refuse(_PHASE_CLAUSES[state.phase], _WHAT_THE_PHASE_ALLOWS[state.phase])


def _not_now(state: State, player: int, *phases: Phase) -> Violation | None:
    """Refuse a move of the turn unless it is this player's turn, in one of these phases."""
    if state.showdown:
        return _wrong_phase(state)
    if player == state.caller:
        return refuse("cambio.call", f"{who(player)} has called, and plays no further turn.")
    if player != state.turn:
        return out_of_turn(state.turn)
    return None if state.phase in phases else _wrong_phase(state)


def _draw(state: State, action: Draw) -> Violation | None:
    if violation := _not_now(state, action.player, DRAW):
        return violation
    if not can_draw(state):
        return refuse("cambio.pile-empty", "There is no card to draw, even after a reshuffle.")
    return None


def _take(state: State, action: Take) -> Violation | None:
    if violation := _not_now(state, action.player, DRAW):
        return violation
    if may_take(state):
        return None
    if not state.rules.draw_from_discard:
        return refuse("cambio.turn", "Cards are drawn from the draw pile, not from the discards.")
    lacking = "card to swap it for" if state.discards else "discard"
    return refuse("cambio.rules.draw_from_discard", f"Nothing can be taken: there is no {lacking}.")


def _call(state: State, action: Call) -> Violation | None:
    player = action.player
    if player == state.late_caller:
        return None
    if state.caller is not None:
        return refuse("cambio.call", f"{who(state.caller)} has called, and only one call counts.")
    if state.showdown:
        return _wrong_phase(state)
    if not _has_just_drawn(state, player):
        return _not_now(state, player, DRAW)
    if player == state.turn or state.rules.late_call is LateCall.NEVER:
        return refuse("cambio.call", "A call takes the place of the draw, and cannot follow it.")
    return refuse("cambio.rules.late_call", f"{who(player)} has no late call open.")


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


def _no_such_power(state: State, player: int, powers: frozenset[Phase]) -> Violation | None:
    is_moving = player == state.turn and state.phase not in (DRAW, Phase.SHOWDOWN)
    if is_moving and state.phase is DRAWN:
        return refuse("cambio.play", "A drawn card gives its power only once it is played.")
    return (None if is_moving else _powerless_discard(state, player)) or _not_now(
        state, player, *powers
    )


def _powerless_discard(state: State, player: int) -> Violation | None:
    """Answer a player who claims the power of a card that they have just put on the pile."""
    last = state.last_discard
    if last and last.stuck_by == player:
        return refuse("cambio.stick-once", "A stuck card has no power.")
    if not last or last.player != player:
        return None
    if last.swapped:
        return refuse("cambio.swap", "A card that is swapped out has no power.")
    if last.stuck_by is None and not power_of(state.discards[-1]):
        return refuse("cambio.play", f"The card that {who(player)} played has no power.")
    return None


def _peek(state: State, action: Peek) -> Violation | None:
    player, place = action.player, action.place
    if violation := _no_such_power(state, player, PEEKING) or missing_card(state.tables, place):
        return violation
    return None if may_peek_at(state.phase, player, place.seat) else _wrong_phase(state)


def _switch(state: State, action: Switch) -> Violation | None:
    player, own, other = action.player, action.own, action.other
    violation = _no_such_power(state, player, SWITCHING) or missing_card(state.tables, own, other)
    if violation:
        return violation
    if own.seat != player or other.seat == player:
        message = f"A switch names one of {who(player)}'s own cards, and then another player's."
        return refuse(POWER_CLAUSES[state.phase], message)
    if not may_switch_with(state, player, other.seat):
        return refuse("cambio.rules.lock_caller", "The caller's cards cannot be switched.")
    return None


def _no_try(state: State, player: int) -> Violation:
    last = state.last_discard
    if not last:
        return refuse("cambio.stick-window", "No race is open: one opens with a swap or a play.")
    if last.stuck_by is not None:
        message = f"{who(last.stuck_by)} has already won the race for this discard."
        return refuse("cambio.stick-once", message)
    if is_locked(state, player):
        return refuse("cambio.rules.lock_caller", "The caller has no try.")
    if last.player == player and not state.rules.stick_own_discard:
        return refuse("cambio.rules.stick_own_discard", "The discarder has no try.")
    return refuse("cambio.one-try", f"{who(player)}'s one try at this discard is gone.")


def _stick(state: State, action: Stick) -> Violation | None:
    player, owner = action.player, action.place.seat
    if player not in state.tries:
        return _no_try(state, player)
    if action.on is not top_rank(state):
        message = f"The top discard is {state.discards[-1]}, which is not what this stick aims at."
        return refuse("cambio.stick-late", message)
    if violation := missing_card(state.tables, action.place):
        return violation
    if may_stick_card_of(state, player, owner):
        return None
    if not state.rules.stick_others:
        return refuse("cambio.rules.stick_others", "A player may stick only their own cards.")
    return refuse("cambio.rules.lock_caller", "The caller's cards cannot be stuck.")


def _give(state: State, action: Give) -> Violation | None:
    if not state.gift:
        return refuse("cambio.give", "A card is given only just after sticking another player's.")
    return missing_card(state.tables, action.place) or not_own(
        action.player, action.place, "cambio.give"
    )


def _pass(state: State, action: Pass) -> Violation | None:
    player = action.player
    if may_pass(state, player):
        return None
    if player not in state.tries:
        return _no_try(state, player)
    return refuse("cambio.one-try", f"{who(player)} is on turn, and keeps the try while moving.")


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
