"""Reaching a later state of a game without building every state on the way."""

from cardrules.camicia import engine
from cardrules.camicia.actions import Flip
from cardrules.camicia.analysis import play_trick, settle
from cardrules.camicia.deal import strengths_of
from cardrules.camicia.state import State
from cardrules.core.reuse import replace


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


def _skip_tricks(dealt: State, flips: int) -> State:
    """Jump from the deal to the start of the trick that holds flip number ``flips``."""
    strength = {card: dealt.rules.strength(card) for hand in dealt.hands for card in hand}
    leader, hands, flipped, tricks = dealt.turn, [*dealt.hands], [0, 0], 0
    while True:
        # The game is known to last that long, so the way of losing does not matter.
        cards, outcome = play_trick((leader, hands[leader], hands[1 - leader]), 0, strength)
        if isinstance(outcome, int) or sum(flipped) + cards >= flips:
            break
        leader, collected, left = outcome
        paid = len(hands[1 - leader]) - len(left)
        hands[leader], hands[1 - leader] = collected, left
        flipped[leader] += cards - paid
        flipped[1 - leader] += paid
        tricks += 1
    held, counts = tuple(hands), tuple(flipped)
    return replace(dealt, hands=held, flips=counts, step=sum(counts), turn=leader, tricks=tricks)
