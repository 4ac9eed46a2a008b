"""What each legal action of Cambiazo does."""

from collections.abc import Callable
from typing import Any

from cardrules.cambiazo import sabotage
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
from cardrules.cambiazo.events import (
    Advanced,
    Declared,
    Discarded,
    Drew,
    Exchanged,
    Finished,
    Looked,
    Took,
)
from cardrules.cambiazo.groups import QUINTET, of_one_rank
from cardrules.cambiazo.state import State
from cardrules.cambiazo.turns import end_game, end_turn
from cardrules.cambiazo.view import Ending, Phase
from cardrules.core.actions import Intervention
from cardrules.core.bases import tell
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.drawing import draw_card
from cardrules.core.events import Forfeited
from cardrules.core.rows import EVERYONE, FaceDown, at, cards_in, put, unseen_row, with_item


def apply(state: State, action: Action) -> State:
    """Return the state after a legal action."""
    return _EFFECTS[type(action)](state, action)


def intervene(state: State, forfeit: Intervention) -> State:
    """Return the state after a forfeit."""
    state = tell(replace(state, forfeited=forfeit.player), Forfeited(player=forfeit.player))
    return end_game(state, Ending.ABANDONED, "core.forfeit")


def _draw(state: State, action: Draw) -> State:
    card, state = draw_card(sabotage.lapse(state))
    return tell(_begin_turn_with(state, card), Drew(player=action.player, card=card))


def _take(state: State, action: Take) -> State:
    card = state.discards[-1]
    state = replace(sabotage.lapse(state), discards=state.discards[:-1])
    return tell(_begin_turn_with(state, card), Took(player=action.player, card=card))


def _begin_turn_with(state: State, card: Card) -> State:
    hands = with_item(state.hands, state.turn, (*state.hands[state.turn], card))
    return replace(state, hands=hands, phase=Phase.DRAWN)


def _look(state: State, action: Look) -> State:
    player, place, slot = action.player, action.place, at(state.tables, action.place)
    state = replace(state, tables=put(state.tables, place, slot.shown_to([player])), looked=True)
    return tell(state, Looked(player=player, place=place, card=slot.card))


def _exchange(state: State, action: Exchange) -> State:
    player, place, card = action.player, action.place, action.card
    hand, received = state.hands[player], at(state.tables, place).card
    state = replace(
        state,
        hands=with_item(state.hands, player, with_item(hand, hand.index(card), received)),
        tables=put(state.tables, place, FaceDown(card, frozenset({player}))),
        exchanged=True,
    )
    return tell(state, Exchanged(player=player, place=place, card=card, received=received))


def _discard(state: State, action: Discard) -> State:
    player, card, hand = action.player, action.card, list(state.hands[action.player])
    hand.remove(card)
    hands = with_item(state.hands, player, tuple(hand))
    state = replace(state, hands=hands, discards=(*state.discards, card))
    return end_turn(tell(state, Discarded(player=player, card=card)), discarder=player)


def _declare(state: State, action: Declare) -> State:
    player, row = action.player, cards_in(state.tables[action.player])
    if not of_one_rank(row):
        return _false_group(state, player, row)
    state = replace(
        state, tables=with_item(state.tables, player, ()), discards=state.discards + row
    )
    state = tell(state, Declared(player=player, cards=row, correct=True, clause="cambiazo.group"))
    return _finish(state, player) if len(row) == QUINTET else _advance(state, player, row)


def _false_group(state: State, player: int, row: tuple[Card, ...]) -> State:
    state = replace(
        state,
        tables=with_item(state.tables, player, tuple(FaceDown(card, EVERYONE) for card in row)),
        lost_turns=state.lost_turns | {player},
        phase=Phase.DISCARD,
    )
    declared = Declared(player=player, cards=row, correct=False, clause="cambiazo.false-group")
    return tell(state, declared)


def _advance(state: State, player: int, group: tuple[Card, ...]) -> State:
    row = []
    for _ in range(len(group) + 1):
        card, state = draw_card(state)
        row.append(card)
    state = replace(state, tables=with_item(state.tables, player, unseen_row(row)))
    state = end_turn(tell(state, Advanced(player=player, cards=tuple(row))), discarder=None)
    return sabotage.offer(state, player, group)


def _finish(state: State, player: int) -> State:
    state = replace(state, finishers=(*state.finishers, player))
    return end_turn(tell(state, Finished(player=player)), discarder=None)


_EFFECTS: dict[type[Action], Callable[[State, Any], State]] = {
    Draw: _draw,
    Take: _take,
    Look: _look,
    Exchange: _exchange,
    Declare: _declare,
    Discard: _discard,
    Pick: sabotage.pick,
    Arrange: sabotage.arrange,
    Skip: sabotage.skip,
}
