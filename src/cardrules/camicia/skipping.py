"""Reaching a later state of a game without building every state on the way."""

from collections import deque

from cardrules.camicia import engine
from cardrules.camicia.actions import Flip
from cardrules.camicia.analysis import settle
from cardrules.camicia.deal import strengths_of
from cardrules.camicia.rules import ATTACKS
from cardrules.camicia.state import State
from cardrules.core.cards import Card
from cardrules.core.copying import replace


def length(state: State) -> int:
    """Count the flips of the whole game."""
    hands = (state.dealt[state.first], state.dealt[1 - state.first])
    leader, follower = strengths_of(hands, state.rules)
    return settle(bytes(leader), bytes(follower), state.rules.loses).cards


def after_flips(dealt: State, flips: int) -> State:
    """Return the state after this many flips, which must be no more than the game's length."""
    state = _skip_tricks(dealt, flips)
    while state.step < flips:
        state = engine.apply(state, Flip(state.turn))
    return state


def _skip_tricks(state: State, flips: int) -> State:
    """Jump from the deal to the start of the trick that holds flip number ``flips``.

    The game is known to last that long, so nobody runs out on the way.
    """
    attacks, hands = ATTACKS[state.rules.pack], [deque(hand) for hand in state.hands]
    pile: list[tuple[int, Card]] = []
    flipped, turn, leader, owed, tricks = [0, 0], state.turn, state.turn, 0, 0
    for _ in range(flips - 1):
        card = hands[turn].popleft()
        pile.append((turn, card))
        flipped[turn] += 1
        if card.rank in attacks or not owed:
            turn, owed = 1 - turn, attacks.get(card.rank, 0)
        elif (owed := owed - 1) == 0:
            turn = leader = 1 - turn
            hands[turn].extend(card for _, card in pile)
            pile, tricks = [], tricks + 1
    for seat, card in reversed(pile):
        hands[seat].appendleft(card)
        flipped[seat] -= 1
    held, counts = tuple(map(tuple, hands)), tuple(flipped)
    return replace(state, hands=held, flips=counts, step=sum(counts), turn=leader, tricks=tricks)
