"""The stored layout of a Camicia state: the deal, from which the game is played again."""

from collections import Counter, deque
from itertools import chain
from typing import Any, cast

from cardrules.camicia import engine
from cardrules.camicia.actions import Flip
from cardrules.camicia.analysis import settle
from cardrules.camicia.deal import deal_of, strengths_of
from cardrules.camicia.rules import ATTACKS, PLAYERS, Rules
from cardrules.camicia.setup import start
from cardrules.camicia.state import State
from cardrules.core.actions import Forfeit
from cardrules.core.cards import Card
from cardrules.core.copying import replace
from cardrules.core.node import Node
from cardrules.core.storage import Heading, Storage, read_cards, write_cards


def _write(state: State) -> dict[str, Any]:
    return {
        "dealt": [write_cards(hand) for hand in state.dealt],
        "whole_pack": _is_whole_pack(state),
        "first": state.first,
        "forfeited": state.forfeited,
    }


def _is_whole_pack(state: State) -> bool:
    """Any cards can be a deal, so only this shows that a game dealt from the pack has lost one."""
    return Counter(chain(*state.dealt)) == Counter(state.rules.cards())


def _read(node: Node, heading: Heading) -> State:
    state = _read_deal(node, heading)
    forfeited = node["forfeited"].unless_null(heading.seat)
    # A forfeit is a step, and comes before the last flip: either way, no game has more steps.
    forfeits = 0 if forfeited is None else 1
    flips = node["step"].whole(forfeits, _length(state)) - forfeits
    state = _skip_tricks(state, flips)
    while state.step < flips:
        state = engine.apply(state, Flip(state.turn))
    return state if forfeited is None else engine.intervene(state, Forfeit(forfeited))


def _read_deal(node: Node, heading: Heading) -> State:
    rules, first = cast("Rules", heading.rules), heading.seat(node["first"])
    hands = node["dealt"].each(read_cards, PLAYERS)
    with node["dealt"].blamed():
        deal_of(hands, rules)
        state = start(hands, first, rules)
    as_saved = _is_whole_pack(state) == node["whole_pack"].flag()
    node["dealt"].require(as_saved, "these are not the cards that were saved")
    return state


def _length(state: State) -> int:
    hands = (state.dealt[state.first], state.dealt[1 - state.first])
    leader, follower = strengths_of(hands, state.rules)
    return settle(bytes(leader), bytes(follower), state.rules.loses).cards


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


STORAGE = Storage[State](
    keys=("dealt", "whole_pack", "first", "forfeited"), write=_write, read=_read
)
