"""Whether an action of Cambio may be done. ``refusals`` picks the clause and the words."""

from collections.abc import Callable
from typing import Any

from cardrules.cambio import messages, refusals
from cardrules.cambio.actions import (
    Action,
    Call,
    Draw,
    Give,
    Pass,
    Peek,
    Pick,
    Play,
    Skip,
    Stick,
    Swap,
    Switch,
    Take,
    TwoHands,
)
from cardrules.cambio.powers import (
    POWER_USES,
    Switching,
    has_peek_left,
    in_order,
    leads_to_a_switch,
    may_peek_at,
    may_trade,
    rule_lets_trade,
)
from cardrules.cambio.sets import has_pick_left
from cardrules.cambio.settings import Giving, SwapSets
from cardrules.cambio.state import State
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.turns import can_draw, is_locked, must_call
from cardrules.cambio.view import Phase, View
from cardrules.core.actions import Intervention
from cardrules.core.errors import Violation
from cardrules.core.refusals import missing_card, not_own, refuse

_WITH_CARD_IN_HAND = (Phase.DRAWN, Phase.TAKEN)


def has_turn(state: State, player: int, *phases: Phase) -> bool:
    """Tell whether it is this player's turn, in one of these phases."""
    return player == state.turn and state.phase in phases


def may_begin_turn(state: State, player: int) -> bool:
    """Tell whether a player may begin a turn with anything but a call."""
    return player == state.turn and state.phase is Phase.DRAW and not must_call(state)


def may_call(state: State, player: int) -> bool:
    """Tell whether a player may call: once in a game, in place of a turn or, if allowed, late."""
    in_place_of_a_turn = has_turn(state, player, Phase.DRAW) and state.caller is None
    return in_place_of_a_turn or player == state.late_caller


def may_take(state: State) -> bool:
    """Tell whether the turn may begin with the top discard."""
    return state.rules.draw_from_discard and bool(state.discards) and any(state.tables[state.turn])


def may_pass(state: State, seat: int) -> bool:
    """Tell whether a seat has something to give up. The turn seat keeps its try while it moves."""
    if seat == state.turn and not state.showdown:
        return False
    return seat in state.tries or seat == state.late_caller


def may_stick_card_of(state: State | View, player: int, owner: int) -> bool:
    """Tell whether the house rules let ``player`` stick a card of ``owner``."""
    return (owner == player or state.rules.stick_others) and not is_locked(state, owner)


def may_skip_gift(state: State) -> bool:
    """Tell whether the giver may keep their cards."""
    return state.rules.giving is not Giving.REQUIRED


def check(state: State, action: Action) -> Violation | None:
    """Return why an action is refused, looking at its verb, then its place, then its target."""
    gift = state.gift
    if gift and not (action.player == gift.player and isinstance(action, Give | Skip)):
        if isinstance(action, Stick) and action.player not in state.tries:
            return refusals.no_try(state, action.player)  # It is lost whatever the giver chooses.
        return refusals.gift_first(state, "cambio.give", gift.player)
    return _CHECKS[type(action)](state, action)


def check_intervention(state: State, intervention: Intervention) -> Violation | None:
    """Refuse a penalty during a gift, since its card could take the slot that the gift fills."""
    if state.gift and isinstance(intervention, TwoHands):
        return refusals.gift_first(state, "cambio.two-hands", state.gift.player)
    return None


def _draw(state: State, action: Draw) -> Violation | None:
    if not may_begin_turn(state, action.player):
        return refusals.not_now(state, action.player)
    return None if can_draw(state) else refusals.nothing_to_draw(state)


def _take(state: State, action: Take) -> Violation | None:
    if not may_begin_turn(state, action.player):
        return refusals.not_now(state, action.player)
    return None if may_take(state) else refusals.no_take(state)


def _call(state: State, action: Call) -> Violation | None:
    return None if may_call(state, action.player) else refusals.no_call(state, action.player)


def _swap(state: State, action: Swap | Pick) -> Violation | None:
    player, place = action.player, action.place
    if not has_turn(state, player, *_WITH_CARD_IN_HAND):
        return refusals.not_now(state, player)
    if place in state.picked:
        return refuse("cambio.rules.swap_sets", messages.ALREADY_PICKED, place=place)
    return missing_card(state.tables, place) or not_own(player, place, "cambio.swap")


def _pick(state: State, action: Pick) -> Violation | None:
    if state.rules.swap_sets is SwapSets.NONE:
        return refuse("cambio.rules.swap_sets", messages.NO_SETS)
    if violation := _swap(state, action):
        return violation
    return None if has_pick_left(state) else refuse("cambio.rules.swap_sets", messages.NO_PICK_LEFT)


def _play(state: State, action: Play) -> Violation | None:
    if has_turn(state, action.player, Phase.DRAWN) and not state.picked:
        return None
    return refusals.not_now(state, action.player)


def _peek(state: State, action: Peek) -> Violation | None:
    if not has_turn(state, action.player, *POWER_USES):
        return refusals.no_power(state, action.player)
    use, place = POWER_USES[state.phase], action.place
    if not has_peek_left(state):
        return refusals.no_peek_left(state)
    if violation := missing_card(state.tables, place):
        return violation
    if not may_peek_at(state, place.seat):
        return refusals.card_out_of_sight(state, place.seat)
    if place in state.peeked:
        return refuse(use.clause, messages.ALREADY_PEEKED, place=place)
    if use.switch is Switching.SEEN and not leads_to_a_switch(state, place):
        return refuse(use.clause, messages.LEADS_TO_NO_SWITCH, place=place)
    return None


def _switch(state: State, action: Switch) -> Violation | None:
    if not has_turn(state, action.player, *POWER_USES):
        return refusals.no_power(state, action.player)
    use, one, other = POWER_USES[state.phase], action.own, action.other
    if not use.switch:
        return refusals.wrong_phase(state)
    if violation := missing_card(state.tables, one, other):
        return violation
    if not rule_lets_trade(state, one.seat, other.seat):
        return refusals.wrong_owners(state)
    if one == other:
        return refuse("cambio.rules.switch_between", messages.SWITCH_TWO_CARDS)
    if in_order(action.player, one, other)[0] != one:
        return refuse(use.clause, messages.SWITCH_OUT_OF_ORDER, place=other, other_place=one)
    if not may_trade(state, one.seat, other.seat):
        return refuse("cambio.rules.lock_caller", messages.NO_SWITCH_WITH_CALLER)
    if use.switch is Switching.SEEN and {one, other} != {*state.peeked}:
        return refuse(use.clause, messages.SWITCH_THE_SEEN)
    return None


def _stick(state: State, action: Stick) -> Violation | None:
    player, owner = action.player, action.place.seat
    if player not in state.tries:
        return refusals.no_try(state, player)
    if action.on is not top_rank(state):
        return refuse("cambio.stick-late", messages.ANOTHER_DISCARD, card=state.discards[-1])
    if violation := missing_card(state.tables, action.place):
        return violation
    return None if may_stick_card_of(state, player, owner) else refusals.card_out_of_reach(state)


def _give(state: State, action: Give) -> Violation | None:
    player, place = action.player, action.place
    if not state.gift:
        return refusals.no_gift(state)
    return missing_card(state.tables, place) or not_own(player, place, "cambio.give")


def _pass(state: State, action: Pass) -> Violation | None:
    return None if may_pass(state, action.player) else refusals.no_pass(state, action.player)


def _skip(state: State, action: Skip) -> Violation | None:
    player = action.player
    if state.gift:
        return None if may_skip_gift(state) else refuse("cambio.rules.giving", messages.MUST_GIVE)
    cannot_draw = may_begin_turn(state, player) and not can_draw(state)
    if cannot_draw or has_turn(state, player, *POWER_USES):
        return None
    return refusals.not_now(state, player)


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
    Pick: _pick,
}
