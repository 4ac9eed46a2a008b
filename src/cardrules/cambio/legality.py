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
from cardrules.cambio.powers import (
    USES,
    Switching,
    has_peek_left,
    in_order,
    leads_to_a_switch,
    may_trade,
    reaches,
    rule_lets_trade,
)
from cardrules.cambio.rules import power_of
from cardrules.cambio.settings import Giving, LateCall, Power, Sticks, SwitchBetween
from cardrules.cambio.state import State
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.turns import can_draw, is_locked, must_call
from cardrules.cambio.view import Phase
from cardrules.core.actions import Intervention
from cardrules.core.errors import Violation
from cardrules.core.places import Place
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
    Phase.PEEK_ANY: messages.ONLY_PEEK_ANY,
    Phase.PEEK_TWO_AND_SWITCH: messages.ONLY_PEEK_TWO_AND_SWITCH,
    Phase.SEEN_SWITCH: messages.ONLY_SEEN_SWITCH,
    Phase.SHOWDOWN: messages.ONLY_THE_RACE,
}
_PHASE_CLAUSES = {phase: use.clause for phase, use in USES.items()} | {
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


def may_skip_gift(state: State) -> bool:
    """Tell whether the giver may keep their cards."""
    return state.rules.giving is not Giving.REQUIRED


def check(state: State, action: Action) -> Violation | None:
    """Look at the verb, then at the place, then at the target."""
    gift = state.gift
    if gift and not (action.player == gift.player and isinstance(action, Give | Skip)):
        if isinstance(action, Stick) and action.player not in state.tries:
            return _no_try(state, action.player)  # The race is lost whatever the giver chooses.
        return _waits_for_gift(state, "cambio.give", gift.player)
    return _CHECKS[type(action)](state, action)


def check_intervention(state: State, intervention: Intervention) -> Violation | None:
    """Keep a penalty card out of the slot that a pending gift would fill."""
    if state.gift and isinstance(intervention, TwoHands):
        return _waits_for_gift(state, "cambio.two-hands", state.gift.player)
    return None


def _waits_for_gift(state: State, clause: str, giver: int) -> Violation:
    wording = messages.GIFT_FIRST if may_skip_gift(state) else messages.REQUIRED_GIFT_FIRST
    return refuse(clause, wording, seat=giver)


def _wrong_phase(state: State) -> Violation:
    if state.phase is Phase.DRAW and must_call(state):
        return refuse("cambio.rules.empty_hand", messages.MUST_CALL, seat=state.turn)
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


def _only_a_call(state: State) -> Violation | None:
    return _wrong_phase(state) if must_call(state) else None


def _draw(state: State, action: Draw) -> Violation | None:
    if violation := _not_now(state, action.player, Phase.DRAW) or _only_a_call(state):
        return violation
    if not can_draw(state):
        empty = messages.NOTHING_TO_DRAW if state.rules.reshuffle else messages.PILE_STAYS_EMPTY
        return refuse("cambio.pile-empty", empty)
    return None


def _take(state: State, action: Take) -> Violation | None:
    if violation := _not_now(state, action.player, Phase.DRAW) or _only_a_call(state):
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
        return _not_now(state, player, Phase.DRAW)
    if player == state.turn or state.rules.late_call is LateCall.NEVER:
        return refuse("cambio.call", messages.CALL_AFTER_DRAW)
    return refuse("cambio.rules.late_call", messages.NO_LATE_CALL, seat=player)


def _has_just_drawn(state: State, player: int) -> bool:
    """Tell whether this player's turn has begun, or was the last one to end."""
    if player == state.turn:
        return state.phase is not Phase.DRAW
    if state.phase is Phase.TAKEN:
        return state.turn == (player + 1) % state.players
    return state.last_discard is not None and state.last_discard.player == player


def _swap(state: State, action: Swap) -> Violation | None:
    return (
        _not_now(state, action.player, Phase.DRAWN, Phase.TAKEN)
        or missing_card(state.tables, action.place)
        or not_own(action.player, action.place, "cambio.swap")
    )


def _play(state: State, action: Play) -> Violation | None:
    return _not_now(state, action.player, Phase.DRAWN)


def _power_not_open(state: State, player: int) -> Violation | None:
    """Refuse a peek or a switch, unless this player is using a power."""
    if player != state.turn or state.phase is Phase.DRAW or state.showdown:
        return _powerless_discard(state, player) or _not_now(state, player)
    if state.phase is Phase.DRAWN:
        return refuse("cambio.play", messages.NOT_PLAYED_YET)
    return None if state.phase in USES else _wrong_phase(state)


def _powerless_discard(state: State, player: int) -> Violation | None:
    """Answer a player who claims the power of a card that they have just put on the pile."""
    last = state.last_discard
    if last and last.stuck_by == player:
        return refuse("cambio.stick-once", messages.STUCK_CARD_POWERLESS)
    if not last or last.player != player:
        return None
    if last.swapped and not state.rules.swap_power:
        return refuse("cambio.swap", messages.SWAPPED_CARD_POWERLESS)
    if last.stuck_by is None and power_of(state.rules, state.discards[-1]) is Power.NONE:
        return refuse("cambio.play", messages.PLAYED_CARD_POWERLESS, seat=player)
    return None


def _peek(state: State, action: Peek) -> Violation | None:
    if violation := _power_not_open(state, action.player):
        return violation
    use, place = USES[state.phase], action.place
    if not has_peek_left(state):
        return refuse(use.clause, messages.PEEK_USED) if state.peeked else _wrong_phase(state)
    if violation := missing_card(state.tables, place):
        return violation
    if not reaches(state, place.seat):
        return _wrong_phase(state)
    if place in state.peeked:
        return refuse(use.clause, messages.ALREADY_PEEKED, place=place)
    if use.switch is Switching.SEEN and not leads_to_a_switch(state, place):
        return refuse(use.clause, messages.LEADS_TO_NO_SWITCH, place=place)
    return None


def _switch(state: State, action: Switch) -> Violation | None:
    if violation := _power_not_open(state, action.player):
        return violation
    use, pair = USES[state.phase], [action.own, action.other]
    if not use.switch:
        return _wrong_phase(state)
    if violation := missing_card(state.tables, *pair) or _wrong_pair(state, *pair):
        return violation
    if use.switch is Switching.SEEN and {*pair} != {*state.peeked}:
        return refuse(use.clause, messages.SWITCH_THE_SEEN)
    return None


def _wrong_pair(state: State, one: Place, other: Place) -> Violation | None:
    player, clause = state.turn, USES[state.phase].clause
    if not rule_lets_trade(state, one.seat, other.seat):
        if state.rules.switch_between is SwitchBetween.OWN_AND_OTHER:
            return refuse(clause, messages.SWITCH_OWN_AND_OTHER, seat=player)
        return refuse("cambio.rules.switch_between", messages.SWITCH_TWO_PLAYERS)
    if one == other:
        return refuse("cambio.rules.switch_between", messages.SWITCH_TWO_CARDS)
    if in_order(player, one, other)[0] != one:
        return refuse(clause, messages.SWITCH_OUT_OF_ORDER, place=other, other_place=one)
    if not may_trade(state, one.seat, other.seat):
        return refuse("cambio.rules.lock_caller", messages.NO_SWITCH_WITH_CALLER)
    return None


def _no_try(state: State, player: int) -> Violation:
    last, sticks = state.last_discard, state.rules.sticks
    if sticks is Sticks.NONE:
        return refuse("cambio.rules.sticks", messages.NO_STICKING)
    if not last:
        return refuse("cambio.stick-window", messages.NO_RACE)
    if last.stuck_by is not None and sticks is Sticks.FIRST:
        return refuse("cambio.stick-once", messages.RACE_WON, seat=last.stuck_by)
    if last.stuck_by not in (None, player) and sticks is Sticks.WINNER:
        return refuse("cambio.rules.sticks", messages.RACE_WON, seat=last.stuck_by)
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
    if state.rules.giving is Giving.NONE:
        return refuse("cambio.rules.giving", messages.NO_GIVING)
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
        return None if may_skip_gift(state) else refuse("cambio.rules.giving", messages.MUST_GIVE)
    if state.phase is Phase.DRAW and not can_draw(state):
        return _not_now(state, action.player, Phase.DRAW) or _only_a_call(state)
    return _not_now(state, action.player, *USES)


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
