"""Hunch's rules, actions, events, view and state."""

from dataclasses import dataclass
from enum import StrEnum

from cardrules.core import actions, bases, events, options, scores
from cardrules.core.arguments import as_int
from cardrules.core.cards import Card, Colour, Hidden, french_packs
from cardrules.core.drafts import drafter
from cardrules.core.drawing import TableDraft, TableState
from cardrules.core.events import Dealt, Ended, Forfeited


@dataclass(frozen=True, kw_only=True)
class Rules(options.Rules):
    game = "hunch"
    prize: int = options.option(1, options.IntRange(1, 9))

    def cards(self, players=2):
        as_int(players, "players", 2, 2)
        return french_packs(1, 0)


@dataclass(frozen=True)
class Peek(actions.Action):
    pass


@dataclass(frozen=True)
class Guess(actions.Action):
    colour: Colour


@dataclass(frozen=True, kw_only=True)
class Peeked(events.Event):
    clause: str = "hunch.peek"
    player: int
    card: Card | Hidden


@dataclass(frozen=True, kw_only=True)
class Guessed(events.Event):
    clause: str = "hunch.guess"
    player: int
    colour: Colour


Action = Peek | Guess
Event = Dealt | Peeked | Guessed | Forfeited | Ended


class Ending(scores.Ending):
    GUESSED = "guessed"
    ABANDONED = "abandoned"


class Phase(StrEnum):
    CHOOSE = "choose"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class View(bases.View):
    game = "hunch"
    rules: Rules
    legal_actions: tuple[Action, ...]
    events: tuple[Event, ...]
    cards: tuple[Card | Hidden, ...]
    phase: Phase


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(TableState):
    game = "hunch"
    winner: int | None = None


class Draft(TableDraft, State):
    __slots__ = ()


next_step = drafter(Draft)
