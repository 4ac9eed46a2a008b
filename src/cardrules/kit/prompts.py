"""What the terminal tells a newcomer to a game. The command line is in English alone."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import View
from cardrules.core.clauses import Clause
from cardrules.core.events import Event
from cardrules.core.options import Rules

_R = TypeVar("_R", bound=Rules)
_V = TypeVar("_V", bound=View)

SLOTS = "A bare number is a slot of yours, and B2 is the second slot of seat B."


@dataclass(frozen=True, kw_only=True)
class Prompts(Generic[_R, _V]):
    """How one game is played at a prompt."""

    aim: str
    #: How to type a move.
    typing: str
    #: What the cards are worth, or do.
    cards: Callable[[_R], str]
    #: The few rules that ``help`` gives.
    help: Callable[[_R], Iterable[str]]
    #: What a legal action does.
    meaning: Callable[[Any, _V], str]
    #: The actions that an empty line may make.
    harmless: tuple[type[Action], ...] = ()
    #: The actions whose first legal form moves nothing, which makes the last a better example.
    shown_last: tuple[type[Action], ...] = ()
    #: The events in which a player alone sees a card, and must remember it.
    glimpses: tuple[type[Event], ...] = ()
    #: Whether an event would only bury the news.
    is_routine: Callable[[Event, _V], bool] = lambda *_: False
    #: What ``auto`` does, in a game that has no choices.
    auto: str | None = None


def published(clauses: Iterable[Clause], *names: str) -> list[str]:
    """Return what is published of some clauses, each named by the end of its id."""
    return [it.published for it in clauses if it.published and it.id.partition(".")[2] in names]
