"""The stored layout of a Cambiazo state, and what must hold of one before it is played on."""

from itertools import chain
from typing import Any

from cardrules.cambiazo.events import Arranged, Declared
from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, Phase, Sabotage, View
from cardrules.contracts.json_node import Node
from cardrules.contracts.storage import (
    TABLE_KEYS,
    StateHeader,
    Storage,
    check_pack,
    check_phase,
    check_progress,
    read_cards,
    read_member,
    read_table,
    require,
    write_cards,
    write_member,
    write_table,
)
from cardrules.core.cards import HIDDEN
from cardrules.core.events import Event
from cardrules.core.rows import is_occupied
from cardrules.core.seats import letter


def check_state(state: State) -> State:
    """Return a state, if it can be played to its end."""
    check_progress(state)
    check_phase(state.phase, is_over=state.ending is not None)
    _check_rows(state)
    _check_sabotage(state)
    _check_finishers(state)
    return state


def _check_rows(state: State) -> None:
    """Refuse sizes that could leave a player no card to discard, or the pile none to draw."""
    for seat, (row, hand) in enumerate(zip(state.tables, state.hands, strict=True)):
        fits = not row if seat in state.finishers else all(row) and PAIR <= len(row) <= QUINTET
        message = f"row {letter(seat)} must have {PAIR} to {QUINTET} cards, or none once finished"
        require(fits, "tables", message)
        fits = len(hand) in _hand_sizes(state, seat)
        require(fits, "hands", f"hand {letter(seat)} is not of the size that its row gives it")


def _hand_sizes(state: State, seat: int) -> tuple[int, ...]:
    size = len(state.tables[seat])
    if seat in state.finishers:
        return (QUINTET + 1,)
    if seat == state.turn and state.ending is Ending.ABANDONED:
        return (size, size + 1)
    has_drawn = seat == state.turn and state.phase in (Phase.DRAWN, Phase.DISCARD)
    return (size + 1,) if has_drawn else (size,)


def _check_sabotage(state: State) -> None:
    if sabotage := state.sabotage:
        picked = sabotage.picked
        require(
            state.phase is Phase.DRAW, "sabotage", "a sabotage is open only before a turn begins"
        )
        require(len(picked) <= len(sabotage.group) <= QUINTET, "sabotage.group", "no such group")
        exist = all(is_occupied(state.tables, place) for place in picked)
        message = "these must be different cards on the table, in table order"
        require(exist and list(picked) == sorted(set(picked)), "sabotage.picked", message)


def _check_finishers(state: State) -> None:
    are_different = len(set(state.finishers)) == len(state.finishers)
    require(are_different, "finishers", "a seat is listed twice")
    if not state.ending:
        order = [(seat - state.first) % state.players for seat in (*state.finishers, state.turn)]
        message = "the turn would come to a seat that has no row"
        require(order == sorted(set(order)), "finishers", message)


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
        finishers=node["finishers"].each(header.seat),
        last_discarder=node["last_discarder"].unless_null(header.seat),
        passed_over=frozenset(header.seats(node["passed_over"])),
        lapsed_saboteurs=frozenset(header.seats(node["lapsed_saboteurs"])),
    )
    check_pack(node, state, held=chain(*state.hands))
    return check_state(state)


def _read_sabotage(node: Node, header: StateHeader) -> Sabotage:
    node.only(("player", "group", "picked"))
    player, group = header.seat(node["player"]), read_cards(node["group"])
    return Sabotage(player=player, group=group, picked=node["picked"].each(Node.place))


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
    seat_fields=("lost_turns", "finishers", "seen_by"),
    per_seat_fields=("tables", "hands", "groups"),
    rows=lambda table: table.tables,
    check_view=lambda view: check_phase(view.phase, is_over=view.score is not None),
    check_event=_check_event,
)
