"""Which clause and which words tell a player of Cambio why a move is refused.

Nothing here decides whether it is. ``legality`` calls each of these once it has.
"""

from cardrules.cambio import messages
from cardrules.cambio.powers import POWER_USES
from cardrules.cambio.rules import power_of
from cardrules.cambio.settings import Giving, LateCall, Power, Sticks, SwitchBetween
from cardrules.cambio.state import State
from cardrules.cambio.turns import is_locked, must_call
from cardrules.cambio.view import Phase
from cardrules.core.errors import Violation
from cardrules.core.refusals import out_of_turn, refuse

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
_PHASE_CLAUSES = {phase: use.clause for phase, use in POWER_USES.items()} | {
    Phase.DRAW: "cambio.turn",
    Phase.DRAWN: "cambio.turn",
    Phase.TAKEN: "cambio.rules.draw_from_discard",
    Phase.SHOWDOWN: "cambio.showdown",
}


def wrong_phase(state: State) -> Violation:
    """Say what the turn seat may do now."""
    if state.phase is Phase.DRAW and must_call(state):
        return refuse("cambio.rules.empty_hand", messages.MUST_CALL, seat=state.turn)
    if state.picked:
        return refuse("cambio.rules.swap_sets", messages.FINISH_THE_SET)
    return refuse(_PHASE_CLAUSES[state.phase], _WHAT_THE_PHASE_ALLOWS[state.phase])


def not_now(state: State, player: int) -> Violation:
    """Refuse a move of the turn that is made by another seat, or in another phase."""
    if not state.showdown and player == state.caller:
        return refuse("cambio.call", messages.CALLER_HAS_NO_TURN, seat=player)
    if not state.showdown and player != state.turn:
        return out_of_turn(state.turn)
    return wrong_phase(state)


def gift_first(state: State, clause: str, giver: int) -> Violation:
    """Refuse whatever comes before a pending gift."""
    is_required = state.rules.giving is Giving.REQUIRED
    wording = messages.REQUIRED_GIFT_FIRST if is_required else messages.GIFT_FIRST
    return refuse(clause, wording, seat=giver)


def nothing_to_draw(state: State) -> Violation:
    """Refuse a draw from an empty pile."""
    empty = messages.NOTHING_TO_DRAW if state.rules.reshuffle else messages.PILE_STAYS_EMPTY
    return refuse("cambio.pile-empty", empty)


def no_take(state: State) -> Violation:
    """Refuse to begin a turn with the top discard."""
    if not state.rules.draw_from_discard:
        return refuse("cambio.turn", messages.NO_TAKING)
    lacking = messages.NOTHING_TO_SWAP_FOR if state.discards else messages.NOTHING_TO_TAKE
    return refuse("cambio.rules.draw_from_discard", lacking)


def no_call(state: State, player: int) -> Violation:
    """Refuse a call."""
    if state.caller is not None:
        return refuse("cambio.call", messages.ALREADY_CALLED, seat=state.caller)
    if state.showdown or not _has_just_drawn(state, player):
        return not_now(state, player)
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


def no_power(state: State, player: int) -> Violation:
    """Refuse a peek or a switch to a player who is using no power."""
    if player != state.turn or state.phase is Phase.DRAW or state.showdown:
        return _powerless_discard(state, player) or not_now(state, player)
    if state.phase is Phase.DRAWN and not state.picked:
        return refuse("cambio.play", messages.NOT_PLAYED_YET)
    return wrong_phase(state)


def _powerless_discard(state: State, player: int) -> Violation | None:
    """Refuse a player who claims the power of a card that they have just put on the pile."""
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


def no_peek_left(state: State) -> Violation:
    """Refuse a peek under a power that gives none, or no more."""
    if state.peeked:
        return refuse(POWER_USES[state.phase].clause, messages.PEEK_USED)
    return wrong_phase(state)


def card_out_of_sight(state: State, owner: int) -> Violation:
    """Refuse a peek at a card of ``owner``."""
    if owner == state.caller and POWER_USES[state.phase].at_others:
        return refuse("cambio.rules.peek_at_caller", messages.NO_PEEK_AT_CALLER)
    return wrong_phase(state)


def wrong_owners(state: State) -> Violation:
    """Refuse a switch between owners that ``switch_between`` keeps apart."""
    if state.rules.switch_between is SwitchBetween.OWN_AND_OTHER:
        return refuse(
            POWER_USES[state.phase].clause, messages.SWITCH_OWN_AND_OTHER, seat=state.turn
        )
    return refuse("cambio.rules.switch_between", messages.SWITCH_TWO_PLAYERS)


def no_try(state: State, player: int) -> Violation:
    """Say why a player has no try at the top discard."""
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


def card_out_of_reach(state: State) -> Violation:
    """Refuse a stick of another player's card."""
    if not state.rules.stick_others:
        return refuse("cambio.rules.stick_others", messages.STICK_ONLY_OWN)
    return refuse("cambio.rules.lock_caller", messages.NO_STICK_OF_CALLER)


def no_gift(state: State) -> Violation:
    """Refuse a gift when none is due."""
    if state.rules.giving is Giving.NONE:
        return refuse("cambio.rules.giving", messages.NO_GIVING)
    return refuse("cambio.give", messages.NO_GIFT)


def no_pass(state: State, player: int) -> Violation:
    """Refuse a pass."""
    if player not in state.tries:
        return no_try(state, player)
    return refuse("cambio.one-try", messages.KEEPS_THE_TRY, seat=player)
