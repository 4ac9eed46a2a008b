"""The race to stick on a discard, and the gifts and penalties that come of it."""

from cardrules.cambio.actions import Give, Pass, Stick
from cardrules.cambio.events import Gave, Missed, Passed, Penalised, Spared, Stuck
from cardrules.cambio.state import LastDiscard, State
from cardrules.cambio.turns import is_locked
from cardrules.cambio.view import Gift
from cardrules.core.bases import tell
from cardrules.core.cards import Rank
from cardrules.core.copying import replace
from cardrules.core.drawing import can_draw, draw_card
from cardrules.core.places import Place
from cardrules.core.rows import EVERYONE, FaceDown, at, cards_in, put


def top_rank(state: State) -> Rank | None:
    """Return the rank of the top discard, if there is one."""
    return state.discards[-1].rank if state.discards else None


def open_race(state: State, discard: LastDiscard) -> State:
    """Give every seat one try at the top discard, whatever the hidden cards are."""
    tries = frozenset(range(state.players))
    if not state.rules.stick_own_discard:
        tries -= {discard.player}
    if state.caller is not None and is_locked(state, state.caller):
        tries -= {state.caller}
    return replace(state, last_discard=discard, tries=tries)


def stick(state: State, action: Stick) -> State:
    """Turn the card up, and win the race or pay for trying."""
    if at(state.tables, action.place).card.rank is not action.on:
        return _miss(state, action)
    return _win_race(state, action)


def _win_race(state: State, action: Stick) -> State:
    assert state.last_discard
    player, place, card = action.player, action.place, at(state.tables, action.place).card
    may_give = place.seat != player and any(state.tables[player])
    state = replace(
        state,
        tables=put(state.tables, place, None),
        discards=(*state.discards, card),
        last_discard=state.last_discard._replace(stuck_by=player),
        tries=frozenset(),
        gift=Gift(player=player, to=place) if may_give else None,
    )
    return tell(state, Stuck(player=player, place=place, card=card))


def _miss(state: State, action: Stick) -> State:
    player, place, card = action.player, action.place, at(state.tables, action.place).card
    shown = put(state.tables, place, FaceDown(card, EVERYONE))
    state = replace(state, tables=shown, tries=state.tries - {player})
    return penalise(tell(state, Missed(player=player, place=place, card=card)), player)


def penalise(state: State, player: int) -> State:
    """Deal ``player`` one penalty, or as much of it as can be dealt."""
    for _ in range(state.rules.penalty_cards):
        row, limit = state.tables[player], state.rules.hand_limit
        if limit is not None and len(cards_in(row)) >= limit:
            return tell(state, Spared(player=player, clause="cambio.rules.hand_limit"))
        if not can_draw(state):
            return tell(state, Spared(player=player, clause="cambio.penalty"))
        card, state = draw_card(state)
        lowest_free = Place(player, (*row, None).index(None))
        state = replace(state, tables=put(state.tables, lowest_free, FaceDown(card)))
        state = tell(state, Penalised(player=player, place=lowest_free, card=card))
    return state


def give(state: State, action: Give) -> State:
    """Move one of the sticker's cards into the emptied slot."""
    assert state.gift
    to = state.gift.to
    tables = put(put(state.tables, to, at(state.tables, action.place)), action.place, None)
    state = replace(state, tables=tables, gift=None)
    return tell(state, Gave(player=action.player, place=action.place, to=to))


def pass_up(state: State, action: Pass) -> State:
    """Give up a try, and a late call with it."""
    late_caller = None if state.late_caller == action.player else state.late_caller
    state = replace(state, tries=state.tries - {action.player}, late_caller=late_caller)
    return tell(state, Passed(player=action.player))
