"""The exact rules of Cambio, Cambiazo and Camicia, as immutable values and pure functions."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardrules.api import (
    apply,
    check,
    clause,
    clauses,
    default_action,
    games,
    intervene,
    is_over,
    legal_actions,
    new_game,
    observe,
    parse_action,
    parse_move,
    reveal,
    sample,
    score,
    to_act,
    waiting_for,
)
from cardrules.core.actions import Action, Forfeit, Intervention
from cardrules.core.bases import State, View
from cardrules.core.cards import HIDDEN, Card, Colour, Hidden, Rank, Suit
from cardrules.core.clauses import Clause
from cardrules.core.errors import CardRulesError, IllegalAction, InvalidSetup, ParseError, Violation
from cardrules.core.events import Event
from cardrules.core.game import Game
from cardrules.core.hooks import HOOKS as _HOOKS
from cardrules.core.options import Rules
from cardrules.core.places import Place
from cardrules.core.scores import Ending, Reason, Score
from cardrules.core.seats import ANYONE, Anyone
from cardrules.registry import GAMES as _GAMES

if TYPE_CHECKING:
    from cardrules import cambiazo, cambio, camicia
    from cardrules.contracts.timing import Clocks, Reply
    from cardrules.hosting.history import TableMove
    from cardrules.hosting.table import Table
    from cardrules.json.schemas import schema
    from cardrules.json.values import action_from_json, from_json, to_dict, to_json
    from cardrules.referee.record import Record
    from cardrules.referee.replay import Step
    from cardrules.referee.verdict import Outcome, Verdict, adjudicate, replay
    from cardrules.referee.wording import Reading
    from cardrules.series import NoteKind, Series, SheetNote, Standings
else:
    # An app that only plays should not wait for these, so each is imported when it is first used.
    _LATER = {
        "Clocks": "contracts.timing",
        "Reply": "contracts.timing",
        "Series": "series",
        "NoteKind": "series",
        "SheetNote": "series",
        "Standings": "series",
        "Table": "hosting.table",
        "TableMove": "hosting.history",
        "schema": "json.schemas",
        "Record": "referee.record",
        "Step": "referee.replay",
        "Reading": "referee.wording",
        **dict.fromkeys(["Outcome", "Verdict", "adjudicate", "replay"], "referee.verdict"),
        **dict.fromkeys(["action_from_json", "from_json", "to_dict", "to_json"], "json.values"),
    }

    _MODULES = ("adapters", "bots", "render", "sim", "testing")

    def __getattr__(name):
        if name in _GAMES:
            return import_module(_GAMES[name].module)
        if name in _MODULES:
            return import_module(f"cardrules.{name}")
        if name not in _LATER:
            raise AttributeError(f"module 'cardrules' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"cardrules.{_LATER[name]}"), name)
        return globals()[name]

    def __dir__():
        return __all__


_HOOKS["svg"] = lambda view: import_module("cardrules.render").svg(view)
_HOOKS["pydantic"] = lambda: import_module("cardrules.json.pydantic_hooks")
__version__ = "0.3.0"

__all__ = [
    "ANYONE",
    "HIDDEN",
    "Action",
    "Anyone",
    "Card",
    "CardRulesError",
    "Clause",
    "Clocks",
    "Colour",
    "Ending",
    "Event",
    "Forfeit",
    "Game",
    "Hidden",
    "IllegalAction",
    "Intervention",
    "InvalidSetup",
    "NoteKind",
    "Outcome",
    "ParseError",
    "Place",
    "Rank",
    "Reading",
    "Reason",
    "Record",
    "Reply",
    "Rules",
    "Score",
    "Series",
    "SheetNote",
    "Standings",
    "State",
    "Step",
    "Suit",
    "Table",
    "TableMove",
    "Verdict",
    "View",
    "Violation",
    "action_from_json",
    "adjudicate",
    "apply",
    "cambiazo",
    "cambio",
    "camicia",
    "check",
    "clause",
    "clauses",
    "default_action",
    "from_json",
    "games",
    "intervene",
    "is_over",
    "legal_actions",
    "new_game",
    "observe",
    "parse_action",
    "parse_move",
    "replay",
    "reveal",
    "sample",
    "schema",
    "score",
    "to_act",
    "to_dict",
    "to_json",
    "waiting_for",
]
