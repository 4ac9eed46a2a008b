"""What a game supplies so that its states can be stored, and the parts that the games share.

A layout is written out key by key, and never derived from a state's fields: those may change,
but what was stored must always open.

A state that is loaded or sampled is checked for what would crash a game or lose a card, and no
more. If a check restated a rule, a new house rule could turn it against a valid save.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from hashlib import sha256
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from cardrules.contracts.json_node import CARDS, Node
from cardrules.core.bases import State, View
from cardrules.core.cards import Card
from cardrules.core.chance import Chance
from cardrules.core.draw_pile import DrawPile, TableState
from cardrules.core.errors import InvalidSetup
from cardrules.core.events import Ended, Event
from cardrules.core.options import Rules
from cardrules.core.places import place_at
from cardrules.core.rows import (
    EVERYONE,
    FaceDown,
    Tables,
    Witnesses,
    at,
    cards_in,
    face_down,
    in_seat_order,
    is_occupied,
    put,
)
from cardrules.core.seats import MAX_SEATS
from cardrules.core.text import counted, quoted

_S = TypeVar("_S", bound=State)
_V = TypeVar("_V", bound=View)
_E = TypeVar("_E", bound=StrEnum)


class InvalidState(Exception):
    """A state or view that cannot be played on. The caller turns it into a public error."""

    def __init__(self, key: str, cause: str) -> None:
        #: Where the stored layout has what is at fault, such as ``sabotage.picked``.
        self.key = key
        self.cause = cause


def require(holds: object, key: str, cause: str) -> None:
    """Refuse the state unless something holds of it."""
    if not holds:
        raise InvalidState(key, cause)


def check_phase(phase: StrEnum, *, is_over: bool) -> None:
    """Refuse a state or a view whose phase is ``over`` unless the game is, and the reverse."""
    require((phase == "over") == is_over, "phase", "the phase does not agree with the ending")


def check_progress(state: TableState) -> None:
    """Refuse a state whose turns, steps, forfeit, events and ending do not agree."""
    require(state.turns_played <= state.step, "turns_played", "there are more turns than steps")
    agrees = (state.forfeited is not None) == (state.ending == "abandoned")
    require(agrees, "forfeited", "a seat has forfeited exactly when the game is abandoned")
    told = {event.ending for event in state.events if isinstance(event, Ended)}
    require(told <= {state.ending}, "events", "the events tell of another ending")


#: The keys that :func:`write_table` fills, and ``events``, which is in the public format.
TABLE_KEYS = (
    *("turn", "turns_played", "ending", "forfeited"),
    *("tables", "seen_at", "discards", "draw_pile", "events"),
)

_TEXTS = {card: text for text, card in CARDS.items()}


class StateHeader(NamedTuple):
    """The parts of a stored state that are in a public format, and so have been read already."""

    players: int
    rules: Rules
    step: int
    events: tuple[Event, ...]

    def seat(self, node: Node) -> int:
        """Read a seat at this table."""
        return node.integer(0, self.players - 1)

    def seats(self, node: Node) -> tuple[int, ...]:
        """Read a list of different seats."""
        seats = node.each(self.seat)
        node.require(len(set(seats)) == len(seats), "a seat is listed twice")
        return seats


@dataclass(frozen=True, kw_only=True)
class Storage(Generic[_S, _V]):
    """How one game's states are stored, and what its views must hold to be loaded.

    ``read`` and ``check_view`` may also refuse with :func:`require`.
    """

    #: The keys beside the version, game, players, rules and step.
    keys: tuple[str, ...]
    write: Callable[[_S], dict[str, Any]]
    #: Refuses a state that could not be played to its end.
    read: Callable[[Node, StateHeader], _S]
    #: The fields of its views and events that hold seats, beside those that every game has.
    seat_fields: tuple[str, ...] = ()
    #: The fields of its view that have an item for each seat.
    per_seat_fields: tuple[str, ...] = ()
    #: The rows that the places in a state's events, or in a view, refer to.
    rows: Callable[[_S | _V], Sequence[Sized]] = lambda _: ()
    #: Refuses a view that could not be shown.
    check_view: Callable[[_V], None] = lambda _: None
    #: Refuses an event that could not be narrated.
    check_event: Callable[[Node, Event], None] = lambda *_: None


def card_text(card: object) -> str:
    """Write a card."""
    if type(card) is not Card:
        raise InvalidSetup(f"{quoted(card)} cannot be written as JSON where a card belongs")
    return _TEXTS[card]


def write_cards(cards: Iterable[Card]) -> list[str]:
    """Write cards in their order."""
    return [card_text(card) for card in cards]


def read_cards(node: Node) -> tuple[Card, ...]:
    """Read a list of cards."""
    return node.each(Node.card)


def write_member(member: StrEnum | None) -> str | None:
    """Write a phase or an ending."""
    return None if member is None else member.value


def read_member(node: Node, kind: type[_E]) -> _E:
    """Read a phase or an ending."""
    return node.choice(kind.__name__.lower(), {member.value: member for member in kind})


def read_key(node: Node) -> bytes:
    """Read the key of a stream of chance."""
    return bytes.fromhex(node.matching("[0-9a-f]{64}", "64 hexadecimal digits"))


def write_table(state: TableState) -> dict[str, Any]:
    """Write what every game of rows and piles has."""
    return {
        "turn": state.turn,
        "turns_played": state.turns_played,
        "ending": write_member(state.ending),
        "forfeited": state.forfeited,
        "tables": [[slot and _write_slot(slot) for slot in row] for row in state.tables],
        "seen_at": _write_seen_at(state.tables),
        "discards": write_cards(state.discards),
        "draw_pile": _write_pile(state.draw_pile),
    }


def read_table(node: Node, header: StateHeader, endings: type[StrEnum]) -> dict[str, Any]:
    """Read what every game of rows and piles has, as arguments for its state."""

    def read_row(row: Node) -> tuple[FaceDown | None, ...]:
        return row.each(partial(_read_slot, header))

    return {
        **header._asdict(),
        "turn": header.seat(node["turn"]),
        "turns_played": node["turns_played"].integer(),
        "ending": node["ending"].unless_null(lambda ending: read_member(ending, endings)),
        "forfeited": node["forfeited"].unless_null(header.seat),
        "tables": _with_seen_at(node["tables"].each(read_row, header.players), node["seen_at"]),
        "discards": read_cards(node["discards"]),
        "draw_pile": _read_pile(node["draw_pile"]),
    }


def check_pack(node: Node, state: TableState, held: Iterable[Card]) -> None:
    """Refuse a table that lacks its whole pack."""
    on_the_table = chain.from_iterable(map(cards_in, state.tables))
    found = Counter((*state.draw_pile.cards, *state.discards, *on_the_table, *held))
    pack = Counter(state.rules.cards(state.players))
    if found.items() != pack.items():
        card = next(iter((found - pack) + (pack - found)))
        times = counted(found[card], "time", "times")
        raise node.refusal(f"{card} is in this game {times}, but its pack has {pack[card]}")


def _write_slot(slot: FaceDown) -> dict[str, Any]:
    seats = list(in_seat_order(slot.known_to, MAX_SEATS))
    known_to = "everyone" if slot.known_to == EVERYONE else seats
    return {"card": card_text(slot.card), "known_to": known_to}


def _read_slot(header: StateHeader, node: Node) -> FaceDown | None:
    if node.value is None:
        return None
    node.only(("card", "known_to"))
    card, known_to = node["card"].card(), _read_witnesses(node["known_to"], header)
    return face_down(card, known_to, (0,) * len(in_seat_order(known_to, header.players)))


def _read_witnesses(node: Node, header: StateHeader) -> Witnesses:
    if isinstance(node.value, str):
        return node.choice("witnesses", {"everyone": EVERYONE})
    return frozenset(node.each(lambda witness: witness.unless_null(header.seat)))


def _write_seen_at(tables: Tables) -> list[dict[str, Any]]:
    """List the cards that were seen after the first turn, with a turn for each witness."""
    return [
        {"place": str(place_at(seat, slot)), "turns": list(lying.seen_at)}
        for seat, row in enumerate(tables)
        for slot, lying in enumerate(row)
        if lying and any(lying.seen_at)
    ]


def _with_seen_at(tables: Tables, node: Node) -> Tables:
    for entry in node.each(lambda entry: entry):
        entry.only(("place", "turns"))
        place = entry["place"].place()
        entry["place"].require(is_occupied(tables, place), "no card lies there")
        card, known_to, at_the_deal = at(tables, place)
        turns = entry["turns"].each(Node.integer, len(at_the_deal))
        tables = put(tables, place, FaceDown(card, known_to, turns))
    return tables


def _write_pile(pile: DrawPile) -> dict[str, Any]:
    return {
        "cards": write_cards(pile.cards),
        "key": pile.chance.key.hex(),
        "key_used": pile.chance.used,
        "script": write_cards(pile.script),
        "script_used": pile.script_used,
        "script_check": _script_check(pile),
    }


def _read_pile(node: Node) -> DrawPile:
    node.only(("cards", "key", "key_used", "script", "script_used", "script_check"))
    chance = Chance(read_key(node["key"]), node["key_used"].integer())
    script = read_cards(node["script"])
    used = node["script_used"].integer(0, len(script))
    pile = DrawPile(read_cards(node["cards"]), chance, script, used)
    as_saved = _script_check(pile) == node["script_check"].text()
    node["script"].require(as_saved, "the script is not as it was saved")
    return pile


def _script_check(pile: DrawPile) -> str:
    """Return a checksum of the script and of how much of it is used.

    A real game's script may fail after a reshuffle, and that game must still open. So nothing in
    the rules can tell a damaged script from a sound one.
    """
    text = " ".join([str(pile.script_used), *write_cards(pile.script)])
    return sha256(text.encode()).hexdigest()[:8]
