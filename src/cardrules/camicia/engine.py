"""What a flip does in Camicia."""

from cardrules.camicia.actions import Action
from cardrules.camicia.events import Collected, Flipped, RanOut
from cardrules.camicia.rules import ATTACKS, Loses
from cardrules.camicia.state import State
from cardrules.camicia.view import Ending
from cardrules.core.actions import Intervention
from cardrules.core.bases import tell
from cardrules.core.copying import replace
from cardrules.core.events import Ended, Forfeited
from cardrules.core.rows import with_item


def apply(state: State, action: Action) -> State:
    """Return the state after the turn seat flips."""
    player, other = action.player, 1 - action.player
    last_payment = state.owed == 1
    state = _flip(state, player)
    if not state.hands[player] and state.rules.loses is Loses.EMPTY_HAND:
        return _run_out(state, player, "camicia.out")
    if last_payment and not state.owed:
        return _collect(state, attacker=other)
    if not state.hands[state.turn]:
        return _run_out(state, state.turn, "camicia.rules.loses")
    return state


def intervene(state: State, forfeit: Intervention) -> State:
    """Return the state after a forfeit."""
    player = forfeit.player
    state = tell(replace(state, forfeited=player, loser=player), Forfeited(player=player))
    return _end_game(state, Ending.ABANDONED, "core.forfeit")


def _flip(state: State, player: int) -> State:
    hand = state.hands[player]
    card, strength = hand[0], ATTACKS[state.rules.pack].get(hand[0].rank, 0)
    if strength:
        turn, owed = 1 - player, strength
        clause = "camicia.counter" if state.owed else "camicia.attack"
    elif state.owed:
        turn, owed, clause = player, state.owed - 1, "camicia.attack"
    else:
        turn, owed, clause = 1 - player, 0, "camicia.flip"
    state = replace(
        state,
        hands=with_item(state.hands, player, hand[1:]),
        flips=with_item(state.flips, player, state.flips[player] + 1),
        pile=(*state.pile, card),
        turn=turn,
        owed=owed,
    )
    return tell(state, Flipped(player=player, card=card, strength=strength, clause=clause))


def _collect(state: State, attacker: int) -> State:
    pile, other = state.pile, 1 - attacker
    hands = with_item(state.hands, attacker, state.hands[attacker] + pile)
    state = replace(state, hands=hands, pile=(), turn=attacker, tricks=state.tricks + 1)
    state = tell(state, Collected(player=attacker, cards=pile))
    if not state.hands[other]:
        return _run_out(state, other, "camicia.rules.loses")
    if state.tricks == state.repeats_after:
        return _end_game(state, Ending.ENDLESS, "camicia.endless")
    return state


def _run_out(state: State, player: int, clause: str) -> State:
    left_on_the_table = 1 if state.pile else 0
    state = replace(state, loser=player, tricks=state.tricks + left_on_the_table)
    state = tell(state, RanOut(player=player, clause=clause))
    return _end_game(state, Ending.OUT_OF_CARDS, "camicia.out")


def _end_game(state: State, ending: Ending, clause: str) -> State:
    return tell(replace(state, ending=ending, owed=0), Ended(ending=ending, clause=clause))
