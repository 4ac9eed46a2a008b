"""The stored layout of a Cambiazo state, and what must hold of one before it is played on."""

from itertools import chain
from typing import Any

from cardrules.cambiazo.events import Arranged, Declared
from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, Phase, Sabotage, View
from cardrules.core.cards import HIDDEN
from cardrules.core.events import Event
from cardrules.core.rows import is_occupied
from cardrules.core.seats import letter
from cardrules.kit.node import Node
from cardrules.kit.storage import (
    TABLE_KEYS,
    StateHeader,
    Storage,
    check_phase,
    check_table,
    read_cards,
    read_member,
    read_table,
    write_cards,
    write_member,
    write_table,
)

_KEYS = (
    *("hands", "first", "phase", "looked", "exchanged", "sabotage", "lost_turns", "finishers"),
    *("last_discarder", "passed_over", "lapsed_saboteurs"),
)


def _write(state: State) -> dict[str, Any]:
    return {
        **write_table(state),
        "hands": [write_cards(hand) for hand in state.hands],
        "first": state.first,
        "phase": write_member(state.phase),
        "looked": state.looked,
        "exchanged": state.exchanged,
        "sabotage": state.sabotage and _write_sabotage(state.sabotage),
        "lost_turns": sorted(state.lost_turns),
        "finishers": list(state.finishers),
        "last_discarder": state.last_discarder,
        "passed_over": sorted(state.passed_over),
        "lapsed_saboteurs": sorted(state.lapsed_saboteurs),
    }


def _write_sabotage(sabotage: Sabotage) -> dict[str, Any]:
    picked = [str(place) for place in sabotage.picked]
    return {"player": sabotage.player, "group": write_cards(sabotage.group), "picked": picked}


def _read(node: Node, header: StateHeader) -> State:
    state = State(
        **read_table(node, header, Ending),
        hands=node["hands"].each(read_cards, header.players),
        first=header.seat(node["first"]),
        phase=read_member(node["phase"], Phase),
        looked=node["looked"].boolean(),
        exchanged=node["exchanged"].boolean(),
        sabotage=node["sabotage"].unless_null(lambda open: _read_sabotage(open, header)),
        lost_turns=frozenset(header.seats(node["lost_turns"])),
        finishers=header.seats(node["finishers"]),
        last_discarder=node["last_discarder"].unless_null(header.seat),
        passed_over=frozenset(header.seats(node["passed_over"])),
        lapsed_saboteurs=frozenset(header.seats(node["lapsed_saboteurs"])),
    )
    check_table(node, state, held=chain(*state.hands))
    check_phase(node, state.phase, is_over=state.ending is not None)
    for check in (_check_rows, _check_sabotage, _check_finishers):
        check(node, state)
    return state


def _read_sabotage(node: Node, header: StateHeader) -> Sabotage:
    node.only(("player", "group", "picked"))
    player, group = header.seat(node["player"]), read_cards(node["group"])
    return Sabotage(player=player, group=group, picked=node["picked"].each(Node.place))


def _check_rows(node: Node, state: State) -> None:
    """These sizes leave every player a card to discard, and the pile a card to draw."""
    for seat, (row, hand) in enumerate(zip(state.tables, state.hands, strict=True)):
        fits = not row if seat in state.finishers else all(row) and PAIR <= len(row) <= QUINTET
        message = f"row {letter(seat)} must have {PAIR} to {QUINTET} cards, or none once finished"
        node["tables"].require(fits, message)
        fits = len(hand) in _hand_sizes(state, seat)
        node["hands"].require(fits, f"hand {letter(seat)} is not of the size that its row gives it")


def _hand_sizes(state: State, seat: int) -> tuple[int, ...]:
    size = len(state.tables[seat])
    if seat in state.finishers:
        return (QUINTET + 1,)
    if seat == state.turn and state.ending is Ending.ABANDONED:
        return (size, size + 1)
    has_drawn = seat == state.turn and state.phase in (Phase.DRAWN, Phase.DISCARD)
    return (size + 1,) if has_drawn else (size,)


def _check_sabotage(node: Node, state: State) -> None:
    if sabotage := state.sabotage:
        node, picked = node["sabotage"], sabotage.picked
        node.require(state.phase is Phase.DRAW, "a sabotage is open only before a turn begins")
        node["group"].require(len(picked) <= len(sabotage.group) <= QUINTET, "no such group")
        exist = all(is_occupied(state.tables, place) for place in picked)
        message = "these must be different cards on the table, in table order"
        node["picked"].require(exist and list(picked) == sorted(set(picked)), message)


def _check_finishers(node: Node, state: State) -> None:
    if not state.ending:
        order = [(seat - state.first) % state.players for seat in (*state.finishers, state.turn)]
        message = "the turn would come to a seat that has no row"
        node["finishers"].require(order == sorted(set(order)), message)


def _check_event(node: Node, event: Event) -> None:
    if isinstance(event, Declared):
        node["cards"].require(PAIR <= len(event.cards) <= QUINTET, "no row has so many cards")
    if isinstance(event, Arranged) and event.sources is not HIDDEN:
        same = sorted(event.sources) == list(event.places)
        node["sources"].require(same, "the sources must be the places, in some order")


STORAGE = Storage[State, View](
    keys=(*TABLE_KEYS, *_KEYS),
    write=_write,
    read=_read,
    seat_fields=("lost_turns", "finishers"),
    per_seat_fields=("tables", "hands", "groups"),
    rows=lambda table: table.tables,
    check_view=lambda node, view: check_phase(node, view.phase, is_over=view.score is not None),
    check_event=_check_event,
)
