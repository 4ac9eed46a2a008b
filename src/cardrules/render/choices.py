"""A view's legal actions as a tree for buttons."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import View, as_view
from cardrules.core.languages import as_language
from cardrules.core.messages import Message, Wording
from cardrules.core.places import Place
from cardrules.core.seats import letter
from cardrules.registry import package_of
from cardrules.render.scene import names_for

if TYPE_CHECKING:
    import typing_extensions

    # The default lets a bare ``Choice`` mean any game's.
    _A_co = typing_extensions.TypeVar("_A_co", bound=Action, covariant=True, default=Action)
else:
    _A_co = TypeVar("_A_co", bound=Action, covariant=True)

_MOST_BUTTONS = 25

_SEAT = Wording("render/menu-seat", "{seat}")
# The letter parts two players of one name, and is the one that their places have.
_NAMED_SEAT = Wording("render/menu-named-seat", "{seat} ({letter})")
_PLAYER = Wording("render/menu-player", "As {who}")
_PLACE = Wording("render/menu-place", "{place}")
_RANGE = Wording("render/menu-range", "{first} \u2013 {last}")


@dataclass(frozen=True)
class Choice(Generic[_A_co]):
    """One button of a :func:`menu`. It has an action or further choices, and never both."""

    #: Plain text, which no other choice beside it has. Its wording may change.
    label: str
    #: What pressing it plays; ``None`` if there is more to choose.
    action: _A_co | None = None
    #: What pressing it offers; empty if it is an action.
    choices: tuple["Choice[_A_co]", ...] = ()


class _ViewWith(Protocol[_A_co]):
    @property
    def legal_actions(self) -> tuple[_A_co, ...]: ...


class _Button(NamedTuple):
    label: Message
    #: A seat that is the only one on offer goes without asking.
    is_seat: bool = False


class _Route(NamedTuple):
    buttons: tuple[_Button, ...]
    action: Action


def menu(
    view: _ViewWith[_A_co], *, names: Sequence[str] | None = None, lang: str = "en"
) -> tuple[Choice[_A_co], ...]:
    """Give the view's legal actions, each once, as a tree with at most 25 choices at any level.

    The verb comes first, then the seat if there is a choice of seats, and then the card. A longer
    level is split into ranges. A viewer who may not act gets no choices. The referee, who acts for
    every seat, is asked after the verb for which.

    :param names: the players' names. Control characters in them are spelt out.
    :param lang: the language of the labels.

    >>> import cardrules as cr
    >>> state = cr.apply(cr.new_game("cambio", seed=7), cr.cambio.Draw(0))
    >>> swap, play = menu(cr.observe(state, 0))
    >>> swap.label, [choice.label for choice in swap.choices]
    ('Swap the card in', ['A1', 'A2', 'A3', 'A4'])
    >>> play.action
    Play(player=0)
    """
    seen = as_view(view)
    names, lang = names_for(seen, names), as_language(lang)
    routes = (_Route(tuple(_buttons(it, seen, bool(names))), it) for it in seen.legal_actions)
    return _choices(routes, lambda label: label.text(names, lang))


def _buttons(action: Action, view: View, has_names: bool) -> Iterator[_Button]:
    def seat(number: int) -> Message:
        return _NAMED_SEAT(seat=number, letter=letter(number)) if has_names else _SEAT(seat=number)

    for at, part in enumerate(package_of(view.game).display.buttons_of(action, view)):
        if isinstance(part, Place):
            yield _Button(seat(part.seat), is_seat=True)
            yield _Button(_PLACE(place=part))
        else:
            yield _Button(part)
        if at == 0 and view.player is None:
            yield _Button(_PLAYER(who=seat(action.player)))


def _choices(routes: Iterable[_Route], write: Callable[[Message], str]) -> tuple[Choice[Any], ...]:
    behind: dict[_Button, list[_Route]] = {}
    for buttons, action in routes:
        behind.setdefault(buttons[0], []).append(_Route(buttons[1:], action))
    choices = []
    for button, rest in behind.items():
        if button.is_seat and len(behind) == 1:
            return _choices(rest, write)
        if rest[0].buttons:
            choices.append(Choice(write(button.label), choices=_choices(rest, write)))
        else:
            choices.append(Choice(write(button.label), action=rest[0].action))
    return _in_ranges(choices, write)


def _in_ranges(choices: Sequence[Choice], write: Callable[[Message], str]) -> tuple[Choice, ...]:
    """Split a long level into ranges of about one length."""
    if len(choices) <= _MOST_BUTTONS:
        return tuple(choices)
    count = min(_MOST_BUTTONS, ceil(len(choices) / _MOST_BUTTONS))
    ends = (len(choices) * at // count for at in range(count + 1))
    return tuple(
        Choice(
            write(_RANGE(first=choices[start].label, last=choices[end - 1].label)),
            choices=_in_ranges(choices[start:end], write),
        )
        for start, end in pairwise(ends)
    )
