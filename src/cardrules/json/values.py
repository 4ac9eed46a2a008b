"""Any value to JSON and back."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar, cast, overload

from cardrules.api import _Offers, engine_of
from cardrules.core.actions import Action
from cardrules.json.derivation import tagged_shape
from cardrules.json.document import open_document
from cardrules.json.kinds import read, write, writer_of
from cardrules.series import Series

if TYPE_CHECKING:
    from typing_extensions import TypeForm

_T = TypeVar("_T")
_A = TypeVar("_A", bound=Action)
_T_co = TypeVar("_T_co", covariant=True)


class _ForAnyGame(Protocol[_T_co]):
    """Stands for ``Table`` in an overload, since this layer cannot import it."""

    def _of_any_game(self) -> _T_co: ...


@overload
def to_dict(value: Sequence[object]) -> list[dict[str, Any]]: ...  # type: ignore[overload-overlap]
@overload
def to_dict(value: object) -> dict[str, Any]: ...
def to_dict(value: object) -> dict[str, Any] | list[dict[str, Any]]:
    """Return a value as plain data: dicts, lists, strings, integers, booleans and ``None``.

    It takes a state, view, action, intervention, event, rules, score, violation, series, standings,
    table, clocks or reply, or a sequence of them, which gives a list. A state, a series or a table
    holds every secret, and is for the host's storage.

    >>> from cardrules import Place, cambio
    >>> to_dict(cambio.Swap(0, Place.parse("A2")))
    {'type': 'swap', 'player': 0, 'place': 'A2'}
    >>> to_dict([cambio.Draw(0), cambio.Call(0)])
    [{'type': 'draw', 'player': 0}, {'type': 'call', 'player': 0}]
    """
    data: dict[str, Any] | list[dict[str, Any]] = json.loads(to_json(value))
    return data


def to_json(value: object) -> str:
    """Return what :func:`to_dict` does as compact ASCII text. Equal states give equal text.

    >>> from cardrules import Forfeit
    >>> to_json(Forfeit(1))
    '{"type":"forfeit","player":1}'
    """
    if writer := writer_of(type(value)):
        return writer(value)
    if isinstance(value, Sequence) and not isinstance(value, str | bytes | bytearray):
        return f"[{','.join(map(write, value))}]"
    return write(value)


@overload
def from_json(data: object, kind: type[Series]) -> Series: ...
@overload
def from_json(data: object, kind: _ForAnyGame[_T]) -> _T: ...
@overload
def from_json(data: object, kind: type[_T]) -> _T: ...
@overload
def from_json(data: object, kind: "TypeForm[_T]") -> _T: ...
def from_json(data: object, kind: object) -> object:
    """Read a value from text, bytes or plain data.

    ``kind`` is its class, such as ``cambio.State``; a base, such as ``cr.State``; or a union, such
    as ``cambio.Action``. Rules that are read as one game's need no ``version`` or ``game``.

    :raises ParseError: with the path of the fault, if ``data`` is not a valid value of that kind.
    :raises InvalidSetup: if ``kind`` has no JSON. Nor has a bare ``cr.Action`` or ``cr.Event``,
        since an action or an event does not name its game.

    >>> from cardrules import cambio
    >>> from_json('{"packs": 2}', cambio.Rules).packs
    2
    """
    return read(data, kind)


def action_from_json(state: _Offers[_A], data: object) -> _A:
    """Read an action of this state's game, legal or not, from text, bytes or plain data.

    :raises ParseError: with the path of the fault, if ``data`` is no such action.

    >>> from cardrules import new_game
    >>> action_from_json(new_game("cambio"), '{"type": "draw", "player": 1}')
    Draw(player=1)
    """
    engine, game = engine_of(state)
    return cast("_A", tagged_shape(engine.actions, game.game).read(open_document(data)))
