"""What each legal action of Cambio does."""

from collections.abc import Callable
from typing import Any

from cardrules.cambio import sticking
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
from cardrules.cambio.events import (
    Called,
    Drew,
    Peeked,
    Played,
    Skipped,
    Swapped,
    Switched,
    Took,
    UsedTwoHands,
)
from cardrules.cambio.powers import POWER_CLAUSES, power_of
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.turns import end_game, end_if_settled, end_turn, is_locked
from cardrules.cambio.view import Ending, Phase
from cardrules.core.actions import Intervention
from cardrules.core.bases import tell
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.drawing import draw_card
from cardrules.core.events import Forfeited
from cardrules.core.rows import EVERYONE, FaceDown, at, put


def apply(state: State, action: Action) -> State:
    """Return the state after a legal action."""
    return end_if_settled(_EFFECTS[type(action)](state, action))


def intervene(state: State, intervention: Intervention) -> State:
    """Return the state after a referee's ruling."""
    player = intervention.player
    if isinstance(intervention, TwoHands):
        return sticking.penalise(tell(state, UsedTwoHands(player=player)), player)
    state = tell(replace(state, forfeited=player), Forfeited(player=player))
    return end_game(state, Ending.ABANDONED, "core.forfeit")


def _draw(state: State, action: Draw) -> State:
    card, state = draw_card(state)
    state = replace(state, drawn=card, phase=Phase.DRAWN, late_caller=None)
    return tell(state, Drew(player=action.player, card=card))


def _take(state: State, action: Take) -> State:
    card = state.discards[-1]
    state = replace(state, drawn=card, phase=Phase.TAKEN, late_caller=None)
    state = replace(state, discards=state.discards[:-1], last_discard=None, tries=frozenset())
    return tell(state, Took(player=action.player, card=card))


def _call(state: State, action: Call) -> State:
    caller = action.player
    state = replace(state, caller=caller, late_caller=None)
    if is_locked(state, caller):
        state = replace(state, tries=state.tries - {caller})
    if caller != state.turn:
        return tell(state, Called(player=caller, clause="cambio.rules.late_call"))
    return end_turn(tell(state, Called(player=caller)))


def _swap(state: State, action: Swap) -> State:
    assert state.drawn
    player, place, old = action.player, action.place, at(state.tables, action.place).card
    witnesses = EVERYONE if state.phase is Phase.TAKEN else frozenset({player})
    state = replace(state, tables=put(state.tables, place, FaceDown(state.drawn, witnesses)))
    state = _discard(tell(state, Swapped(player=player, place=place, card=old)), old, swapped=True)
    return end_turn(state, swapped=True)


def _play(state: State, action: Play) -> State:
    assert state.drawn
    card = state.drawn
    state = _discard(tell(state, Played(player=action.player, card=card)), card, swapped=False)
    power = power_of(card)
    return replace(state, phase=power) if power else end_turn(state)


def _discard(state: State, card: Card, *, swapped: bool) -> State:
    state = replace(state, drawn=None, discards=(*state.discards, card))
    return sticking.open_race(state, LastDiscard(state.turn, swapped))


def _peek(state: State, action: Peek) -> State:
    player, place, slot = action.player, action.place, at(state.tables, action.place)
    peeked = Peeked(player=player, place=place, card=slot.card, clause=POWER_CLAUSES[state.phase])
    state = tell(replace(state, tables=put(state.tables, place, slot.shown_to([player]))), peeked)
    if state.phase is Phase.BLACK_KING:
        return replace(state, phase=Phase.KING_SWITCH)
    return end_turn(state)


def _switch(state: State, action: Switch) -> State:
    own, other, clause = action.own, action.other, POWER_CLAUSES[state.phase]
    tables = put(put(state.tables, own, at(state.tables, other)), other, at(state.tables, own))
    switched = Switched(player=action.player, own=own, other=other, clause=clause)
    return end_turn(tell(replace(state, tables=tables), switched))


def _skip(state: State, action: Skip) -> State:
    player = action.player
    if state.gift:
        return tell(replace(state, gift=None), Skipped(player=player, clause="cambio.give"))
    if state.phase is Phase.DRAW:
        state = tell(state, Skipped(player=player, clause="cambio.pile-empty"))
        return end_turn(state, pile_empty=True)
    return end_turn(tell(state, Skipped(player=player, clause="cambio.decline")))


_EFFECTS: dict[type[Action], Callable[[State, Any], State]] = {
    Draw: _draw,
    Take: _take,
    Call: _call,
    Swap: _swap,
    Play: _play,
    Peek: _peek,
    Switch: _switch,
    Stick: sticking.stick,
    Give: sticking.give,
    Pass: sticking.pass_up,
    Skip: _skip,
}
