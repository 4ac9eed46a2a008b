"""What must hold between the fields of a view or a score, which no schema can say."""

from collections.abc import Iterator, Sized
from dataclasses import fields, is_dataclass

from cardrules import cambiazo, cambio
from cardrules.api import clauses
from cardrules.cambiazo.groups import PAIR, QUINTET
from cardrules.core.bases import State, View
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.errors import ParseError
from cardrules.core.events import Event
from cardrules.core.node import Node
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.scores import Score
from cardrules.core.text import counted, unknown

# A field's name settles what it holds, in every view, action and event of every game.
_SEATS = frozenset(
    {"player", "turn", "first", "caller", "late_caller", "forfeited"}
    | {"to_act", "waiting_for", "seats", "winners", "lost_turns", "finishers"}
)
_ONE_FOR_EACH_SEAT = frozenset({"tables", "hands", "groups", "points"})
# These events have no sense but the one that their clause gives them.
_CLAUSES_OF: dict[type, tuple[str, ...]] = {
    cambio.Skipped: ("cambio.give", "cambio.decline", "cambio.pile-empty"),
    cambio.ShowdownBegan: ("cambio.call", "cambio.pile-empty", "cambio.rules.max_turns"),
}


def check_players(node: Node, rules: Rules) -> int:
    """Read a number of players that these rules have cards for."""
    with node.blamed():
        rules.cards(node.whole())
    return node.whole()


def check_view(node: Node, view: View) -> None:
    """Refuse a view that names a seat or a place that it lacks, or is at odds with itself."""
    check_players(node["players"], view.rules)
    _check_parts(node.path, view, view.players, getattr(view, "tables", ()))
    _check_sense(node["events"], view)
    _check_phase(node["phase"], view)


def check_score(node: Node, score: Score) -> None:
    """Refuse a score whose winners are not among its seats."""
    _check_parts(node.path, score, len(score.points), ())


def check_events(node: Node, state: State) -> None:
    """Refuse the events of a stored state unless every view of them can be told."""
    for at, event in enumerate(state.events):
        _check_parts(f"{node.path}[{at}]", event, state.players, getattr(state, "tables", ()))
        for path, _, value in _parts(f"{node.path}[{at}]", "", event):
            if value is HIDDEN:
                raise ParseError("a stored state hides nothing", path=path)
    _check_sense(node, state)


def _parts(path: str, name: str, value: object) -> Iterator[tuple[str, str, object]]:
    """Give the path, the field's name and the value of ``value`` and of all that is in it."""
    yield path, name, value
    if isinstance(value, tuple):
        for at, item in enumerate(value):
            yield from _parts(f"{path}[{at}]", name, item)
    elif is_dataclass(value) and not isinstance(value, Place | Rules | Card):
        for part in fields(value):
            yield from _parts(f"{path}.{part.name}", part.name, getattr(value, part.name))


def _check_parts(root: str, whole: object, players: int, tables: tuple[Sized, ...]) -> None:
    parts = list(_parts(root, "", whole))
    for path, name, value in parts:
        if name in _SEATS and isinstance(value, int) and not 0 <= value < players:
            raise ParseError(f"there is no seat {value} among {players} players", path=path)
        is_list = name in _ONE_FOR_EACH_SEAT and path.endswith(name)
        if is_list and isinstance(value, tuple) and len(value) != players:
            raise ParseError(f"expected {counted(players, 'item')}, not {len(value)}", path=path)
    for path, _, value in parts:
        if isinstance(value, Place) and not _exists(value, tables):
            raise ParseError(f"there is no place {value} on this table", path=path)


def _exists(place: Place, tables: tuple[Sized, ...]) -> bool:
    return place.seat < len(tables) and place.slot < len(tables[place.seat])


def _check_phase(node: Node, view: View) -> None:
    is_over = view.score is not None
    node.require((node.text() == "over") == is_over, "a view has a score exactly when it is over")
    if isinstance(view, cambio.View) and not is_over:
        agrees = (view.phase is cambio.Phase.SHOWDOWN) == (view.showdown is not None)
        node.require(agrees, "the phase does not agree with the showdown")


def _check_sense(node: Node, holder: State | View) -> None:
    rulebook = tuple(clause.id for clause in (*clauses("core"), *clauses(holder.game)))
    for event, part in zip(holder.events, node.each(lambda part: part), strict=True):
        allowed = _CLAUSES_OF.get(type(event), rulebook)
        if event.clause not in allowed:
            raise part["clause"].refusal(unknown("clause", event.clause, allowed))
        _check_lengths(part, event)


def _check_lengths(node: Node, event: Event) -> None:
    if isinstance(event, cambiazo.Declared):
        node["cards"].require(PAIR <= len(event.cards) <= QUINTET, "no row has so many cards")
    if isinstance(event, cambiazo.Arranged) and event.sources is not HIDDEN:
        same = sorted(event.sources) == list(event.places)
        node["sources"].require(same, "the sources must be the places, in some order")
