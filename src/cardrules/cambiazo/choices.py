"""Who may act in Cambiazo, and the list of what each may do."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import permutations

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
from cardrules.cambiazo.legality import (
    FEWEST_TO_ARRANGE,
    has_pick_left,
    is_sabotage_under_way,
    may_exchange,
    may_look,
    may_pick_from,
)
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Phase, Sabotage
from cardrules.core.actions import bare_action
from cardrules.core.cards import Card
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.core.rows import at_each_card, at_each_slot


def to_act(state: State) -> tuple[int, ...]:
    """List any saboteur, and then the turn seat unless the sabotage has begun."""
    if not state.sabotage:
        return (state.turn,)
    saboteur = state.sabotage.player
    alone = is_sabotage_under_way(state) or saboteur == state.turn
    return (saboteur,) if alone else (saboteur, state.turn)


def waiting_for(state: State) -> tuple[int, ...]:
    """List the saboteur after a pick, else the turn seat."""
    return to_act(state)[-1:]


def default_action(state: State, player: int) -> Action:
    """Return the most passive thing that a seat in ``to_act`` can do."""
    if state.sabotage and state.sabotage.player == player:
        return Skip(player)
    return Draw(player) if state.phase is Phase.DRAW else Discard(player, state.hands[player][-1])


def legal_actions(state: State, player: int) -> tuple[Action, ...]:
    """List the moves of a sabotage, and then those of the turn."""
    actions = _TURN_ACTIONS[state.phase](state, player) if player == state.turn else ()
    if not state.sabotage:
        return actions
    first = _sabotage_actions(state, state.sabotage) if state.sabotage.player == player else ()
    return first if is_sabotage_under_way(state) else first + actions


def _sabotage_actions(state: State, sabotage: Sabotage) -> tuple[Action, ...]:
    player, picked = sabotage.player, sabotage.picked
    actions: list[Action] = []
    for owner in range(state.players):
        if has_pick_left(sabotage) and may_pick_from(sabotage, owner):
            picks = at_each_card(state.tables, owner, Pick, player)
            actions += (pick for pick in picks if pick.place not in picked)
    if len(picked) >= FEWEST_TO_ARRANGE:
        actions += _arrangements(player, picked)
    return (*actions, bare_action(Skip, player))


@lru_cache(maxsize=256)
def _arrangements(player: int, picked: tuple[Place, ...]) -> tuple[Arrange, ...]:
    return tuple(Arrange(player, order) for order in permutations(picked))


def _openings(state: State, player: int) -> tuple[Action, ...]:
    draw = bare_action(Draw, player)
    return (draw, bare_action(Take, player)) if state.discards else (draw,)


def _after_the_draw(state: State, player: int) -> tuple[Action, ...]:
    width, hand = len(state.tables[player]), dict.fromkeys(state.hands[player])
    actions: list[Action] = []
    if may_look(state):
        actions += at_each_slot(player, width, Look, player)
    if may_exchange(state):
        for card in hand:
            actions += at_each_slot(player, width, _exchange, player, card)
    actions.append(bare_action(Declare, player))
    actions += map(_discard_by(player), hand)
    return tuple(actions)


def _discards(state: State, player: int) -> tuple[Action, ...]:
    return tuple(map(_discard_by(player), dict.fromkeys(state.hands[player])))


@cached
def _discard_by(player: int) -> Callable[[Card], Discard]:
    return cached(partial(Discard, player))


def _exchange(player: int, place: Place, card: Card) -> Exchange:
    return Exchange(player, card, place)


_TURN_ACTIONS = {Phase.DRAW: _openings, Phase.DRAWN: _after_the_draw, Phase.DISCARD: _discards}
