"""Rearranging the opponents' rows after a correct group."""

from cardrules.cambiazo.actions import Arrange, Pick, Skip
from cardrules.cambiazo.events import Arranged, Picked, SabotageLapsed, SabotageOffered, Skipped
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Sabotage
from cardrules.core.bases import tell
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.rows import FaceDown, at, put


def offer(state: State, player: int, group: tuple[Card, ...]) -> State:
    """Offer a sabotage, unless that group came on the game's last turn."""
    if state.ending:
        return state
    lapsed = state.lapsed_saboteurs - {player}
    state = replace(state, sabotage=Sabotage(player=player, group=group), lapsed_saboteurs=lapsed)
    return tell(state, SabotageOffered(player=player))


def lapse(state: State) -> State:
    """Withdraw any offer, as the next turn begins."""
    if state.turn in state.lapsed_saboteurs:
        state = replace(state, lapsed_saboteurs=state.lapsed_saboteurs - {state.turn})
    if not state.sabotage:
        return state
    player = state.sabotage.player
    state = replace(state, sabotage=None, lapsed_saboteurs=state.lapsed_saboteurs | {player})
    return tell(state, SabotageLapsed(player=player))


def pick(state: State, action: Pick) -> State:
    """Name one more card to move."""
    assert state.sabotage
    picked = tuple(sorted((*state.sabotage.picked, action.place)))
    state = replace(state, sabotage=replace(state.sabotage, picked=picked))
    return tell(state, Picked(player=action.player, place=action.place))


def arrange(state: State, action: Arrange) -> State:
    """Put the named cards on the picked places, in table order."""
    assert state.sabotage
    player, places, is_open = action.player, state.sabotage.picked, state.rules.open_sabotage
    tables = state.tables
    for place, source in zip(places, action.places, strict=True):
        card, known_to = at(state.tables, source)
        tables = put(tables, place, FaceDown(card, known_to if is_open else known_to & {player}))
    clause = "cambiazo.rules.open_sabotage" if is_open else "cambiazo.sabotage-secret"
    arranged = Arranged(player=player, places=places, sources=action.places, clause=clause)
    return tell(replace(state, tables=tables, sabotage=None), arranged)


def skip(state: State, action: Skip) -> State:
    """Give the sabotage up, and move nothing."""
    return tell(replace(state, sabotage=None), Skipped(player=action.player))
