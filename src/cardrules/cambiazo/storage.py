"""The stored layout of a Cambiazo state, and what must hold of one before it is played on."""

from itertools import chain
from typing import Any

from cardrules.cambiazo.groups import PAIR, QUINTET, of_one_rank
from cardrules.cambiazo.legality import may_pick_from
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Ending, Phase, Sabotage
from cardrules.core.node import Node
from cardrules.core.rows import is_occupied
from cardrules.core.seats import who
from cardrules.core.storage import (
    TABLE_KEYS,
    Heading,
    Storage,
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


def _read(node: Node, heading: Heading) -> State:
    state = State(
        **read_table(node, heading, Ending),
        hands=node["hands"].each(read_cards, heading.players),
        first=heading.seat(node["first"]),
        phase=read_member(node["phase"], Phase),
        looked=node["looked"].flag(),
        exchanged=node["exchanged"].flag(),
        sabotage=node["sabotage"].unless_null(lambda open: _read_sabotage(open, heading)),
        lost_turns=frozenset(heading.seats(node["lost_turns"])),
        finishers=heading.seats(node["finishers"]),
        last_discarder=node["last_discarder"].unless_null(heading.seat),
        passed_over=frozenset(heading.seats(node["passed_over"])),
        lapsed_saboteurs=frozenset(heading.seats(node["lapsed_saboteurs"])),
    )
    check_table(node, state, held=chain(*state.hands))
    for check in (_check_rows, _check_turn, _check_sabotage, _check_finishers, _check_end):
        check(node, state)
    return state


def _read_sabotage(node: Node, heading: Heading) -> Sabotage:
    node.only(("player", "group", "picked"))
    player, group = heading.seat(node["player"]), read_cards(node["group"])
    return Sabotage(player=player, group=group, picked=node["picked"].each(Node.place))


def _check_rows(node: Node, state: State) -> None:
    for seat, (row, hand) in enumerate(zip(state.tables, state.hands, strict=True)):
        fits = not row if seat in state.finishers else all(row) and PAIR <= len(row) <= QUINTET
        message = f"{who(seat)}'s row must have {PAIR} to {QUINTET} cards, or none once finished"
        node["tables"].require(fits, message)
        fits = len(hand) in _hand_sizes(state, seat)
        node["hands"].require(fits, f"{who(seat)}'s hand is not of the size that its row gives it")


def _hand_sizes(state: State, seat: int) -> tuple[int, ...]:
    size = len(state.tables[seat])
    if seat in state.finishers:
        return (QUINTET + 1,)
    if seat == state.turn and state.ending is Ending.ABANDONED:
        return (size, size + 1)
    has_drawn = seat == state.turn and state.phase in (Phase.DRAWN, Phase.DISCARD)
    return (size + 1,) if has_drawn else (size,)


def _check_turn(node: Node, state: State) -> None:
    most = 0 if state.phase is Phase.DRAW else 2 if state.rules.look_and_exchange else 1
    message = "this turn cannot have had so many looks and exchanges"
    node["looked" if state.looked else "exchanged"].require(
        state.looked + state.exchanged <= most, message
    )
    if not state.ending:
        node["lost_turns"].require(
            (state.turn in state.lost_turns) == (state.phase is Phase.DISCARD),
            "the turn seat is to lose a turn exactly when it has just declared wrongly",
        )


def _check_sabotage(node: Node, state: State) -> None:
    sabotage = state.sabotage
    if not sabotage:
        return
    node, group, picked = node["sabotage"], sabotage.group, sabotage.picked
    node.require(state.phase is Phase.DRAW, "a sabotage is open only before a turn begins")
    grew_by_one = PAIR <= len(group) == len(state.tables[sabotage.player]) - 1
    earned = grew_by_one and of_one_rank(group) and {*group} <= {*state.rules.cards(state.players)}
    node["group"].require(earned, "this is not a group that the saboteur can just have made")
    in_reach = all(
        is_occupied(state.tables, place) and may_pick_from(sabotage, place.seat) for place in picked
    )
    in_order = list(picked) == sorted(set(picked))
    message = "these are not cards that the group lets the saboteur pick, in table order"
    node["picked"].require(in_reach and in_order and len(picked) <= len(group), message)


def _check_finishers(node: Node, state: State) -> None:
    if state.finishers and not state.ending:
        order = [(seat - state.first) % state.players for seat in (*state.finishers, state.turn)]
        in_last_round = state.rules.finish_round and order == sorted(set(order))
        message = "play goes on after a quintet only under finish_round, to the end of that round"
        node["finishers"].require(in_last_round, message)


def _check_end(node: Node, state: State) -> None:
    is_over = state.phase is Phase.OVER
    node["phase"].require(is_over == bool(state.ending), "the phase does not agree with the ending")
    limit, played = state.rules.max_turns, state.turns_played
    if state.ending is Ending.QUINTET:
        node["ending"].require(state.finishers, "nobody has completed the quintet")
    elif state.ending is Ending.TURN_LIMIT:
        message = "the turn limit ends a game at max_turns, if there is no quintet"
        node["ending"].require(played == limit and not state.finishers, message)
    else:
        node["turns_played"].require(limit is None or played < limit, "the game ends at max_turns")


STORAGE = Storage[State](keys=(*TABLE_KEYS, *_KEYS), write=_write, read=_read)
