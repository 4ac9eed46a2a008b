"""The stored layout of a Camicia state: the deal, from which the game is played again."""

from collections import Counter
from itertools import chain
from typing import Any, cast

from cardrules.camicia import engine
from cardrules.camicia.deal import deal_of
from cardrules.camicia.rules import PLAYERS, Rules
from cardrules.camicia.setup import start
from cardrules.camicia.state import State
from cardrules.camicia.support.fast_forward import after_flips, length
from cardrules.camicia.view import View
from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import StateHeader, Storage, check_phase, read_cards, write_cards
from cardrules.core.actions import Forfeit


def _write(state: State) -> dict[str, Any]:
    return {
        "dealt": [write_cards(hand) for hand in state.dealt],
        "whole_pack": _is_whole_pack(state),
        "first": state.first,
        "forfeited": state.forfeited,
    }


def _is_whole_pack(state: State) -> bool:
    """Tell whether the deal is the whole pack. Any cards can be a deal, so this shows a loss."""
    return Counter(chain(*state.dealt)) == Counter(state.rules.cards())


def _read(node: Node, header: StateHeader) -> State:
    state = _read_deal(node, header)
    forfeited = node["forfeited"].unless_null(header.seat)
    # A forfeit is a step, and comes before the last flip: either way, no game has more steps.
    forfeits = 0 if forfeited is None else 1
    flips = node["step"].integer(forfeits, length(state)) - forfeits
    state = after_flips(state, flips)
    return state if forfeited is None else engine.intervene(state, Forfeit(forfeited))


def _read_deal(node: Node, header: StateHeader) -> State:
    rules, first = cast("Rules", header.rules), header.seat(node["first"])
    hands = node["dealt"].each(read_cards, PLAYERS)
    with node["dealt"].errors_at_this_path():
        deal_of(hands, rules)
        state = start(hands, first, rules)
    as_saved = _is_whole_pack(state) == node["whole_pack"].boolean()
    node["dealt"].require(as_saved, "these are not the cards that were saved")
    return state


STORAGE = Storage[State, View](
    keys=("dealt", "whole_pack", "first", "forfeited"),
    write=_write,
    read=_read,
    per_seat_fields=("hands",),
    check_view=lambda view: check_phase(view.phase, is_over=view.score is not None),
)
