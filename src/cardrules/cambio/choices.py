"""Who may act in Cambio, and the list of what each may do."""

from collections.abc import Callable

from cardrules.cambio import legality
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
)
from cardrules.cambio.legality import may_pass, may_skip_gift, may_stick_card_of, may_take
from cardrules.cambio.powers import (
    POWER_USES,
    Switching,
    has_peek_left,
    in_order,
    leads_to_a_switch,
    may_peek_at,
    may_trade,
)
from cardrules.cambio.sets import has_pick_left
from cardrules.cambio.settings import SwapSets
from cardrules.cambio.state import State
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.turns import can_draw, must_call
from cardrules.cambio.view import Phase
from cardrules.core.actions import bare_action
from cardrules.core.places import Place
from cardrules.core.rows import at_each_card, occupied_places
from cardrules.core.seats import seats_after

_DEFAULTS = (Skip, Pass, Draw, Play, Swap, Give, Call)


def to_act(state: State) -> tuple[int, ...]:
    """List the other seats that have a try or a late call, and then the turn seat."""
    if state.gift:
        return (state.gift.player,)
    seats: tuple[int, ...] = ()
    for seat in seats_after(state.turn, state.players):
        if may_pass(state, seat):
            seats += (seat,)
    return seats if state.showdown and state.turn not in state.tries else (*seats, state.turn)


def waiting_for(state: State) -> tuple[int, ...]:
    """List the giver, else the turn seat, and at the showdown every seat with a try."""
    return to_act(state) if state.gift or state.showdown else (state.turn,)


def default_action(state: State, player: int) -> Action:
    """Return the most passive thing that a seat in ``to_act`` can do."""
    legal = legal_actions(state, player)
    return next(action for verb in _DEFAULTS for action in legal if isinstance(action, verb))


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """List the moves of the turn, then a late call, the sticks and the pass."""
    if state.gift:
        gifts = at_each_card(state.tables, player, Give, player)
        skips = [bare_action(Skip, player)] if may_skip_gift(state) else []
        return (*gifts, *skips) if player == state.gift.player else ()
    actions = _TURN_ACTIONS[state.phase](state, player) if player == state.turn else []
    if player == state.late_caller:
        actions.append(bare_action(Call, player))
    if player in state.tries:
        rank = top_rank(state)
        for owner in range(state.players):
            if may_stick_card_of(state, player, owner):
                actions += at_each_card(state.tables, owner, Stick, player, rank)
    if may_pass(state, player):
        actions.append(bare_action(Pass, player))
    return tuple(actions)


def _openings(state: State, player: int) -> list[Action]:
    if must_call(state):
        return [bare_action(Call, player)]
    actions: list[Action] = [
        bare_action(Draw, player) if can_draw(state) else bare_action(Skip, player)
    ]
    if may_take(state):
        actions.append(bare_action(Take, player))
    if state.caller is None:
        actions.append(bare_action(Call, player))
    return actions


def _uses_of_card(state: State, player: int) -> list[Action]:
    """List the swaps, then the play of a drawn card, and then the picks."""
    if state.picked:
        swaps = at_each_card(state.tables, player, Swap, player)
        return [*(it for it in swaps if it.place not in state.picked), *_picks(state, player)]
    actions: list[Action] = [*at_each_card(state.tables, player, Swap, player)]
    if state.phase is Phase.DRAWN:
        actions.append(bare_action(Play, player))
    if state.rules.swap_sets is not SwapSets.NONE:
        actions += _picks(state, player)
    return actions


def _picks(state: State, player: int) -> list[Pick]:
    picks = at_each_card(state.tables, player, Pick, player) if has_pick_left(state) else ()
    return [pick for pick in picks if pick.place not in state.picked]


def _uses_of_power(state: State, player: int) -> list[Action]:
    switch = POWER_USES[state.phase].switch
    actions: list[Action] = [*_peeks(state, player)] if has_peek_left(state) else []
    if switch is Switching.ANY:
        actions += _switches(state, player)
    elif switch and len(state.peeked) == 2:
        seen = Switch(player, *in_order(player, *state.peeked))
        actions += [] if legality.check(state, seen) else [seen]
    return [*actions, bare_action(Skip, player)]


def _peeks(state: State, player: int) -> list[Peek]:
    peeks: list[Peek] = []
    for owner in range(state.players):
        if may_peek_at(state, owner):
            peeks += at_each_card(state.tables, owner, Peek, player)
    if state.peeked:
        peeks = [peek for peek in peeks if peek.place not in state.peeked]
    if POWER_USES[state.phase].switch is Switching.SEEN:
        peeks = [peek for peek in peeks if leads_to_a_switch(state, peek.place)]
    return peeks


def _switches(state: State, player: int) -> list[Switch]:
    """List each pair once, as ``in_order`` has it."""
    owners = [player, *range(player), *range(player + 1, state.players)]
    switches: list[Switch] = []
    for at, one in enumerate(owners):
        partners = [other for other in owners[at:] if may_trade(state, one, other)]
        for first in occupied_places(state.tables, one) if partners else ():
            for other in partners:
                pairs = at_each_card(state.tables, other, _switch, player, first)
                switches += pairs if other != one else [it for it in pairs if it.other > first]
    return switches


def _switch(player: int, other: Place, first: Place) -> Switch:
    return Switch(player, first, other)


_TURN_ACTIONS: dict[Phase, Callable[[State, int], list[Action]]] = {
    Phase.DRAW: _openings,
    Phase.DRAWN: _uses_of_card,
    Phase.TAKEN: _uses_of_card,
    **dict.fromkeys(POWER_USES, _uses_of_power),
    Phase.SHOWDOWN: lambda *_: [],
}
