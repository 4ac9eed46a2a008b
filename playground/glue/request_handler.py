"""Answers the pages' requests to Python. Each comes in as JSON, and its answer goes out so."""

import json
from collections.abc import Callable

import cardrules as cr
from cardrules.referee.decoding import decode
from glue import deals, record_editor, record_headers, showdown
from glue.game_session import BadFieldError, GameSession, Setup
from glue.verdict_page import VerdictPage

_EDITS: dict[str, Callable[..., str]] = {
    "begin": record_headers.begin,
    "add_headers": record_headers.add_headers,
    "write_rules": record_headers.write_rules,
    "add_move": record_editor.add_move,
    "undo": record_editor.undo,
    "write_cards": record_editor.write_cards,
    "write_line": record_editor.write_line,
    "write_hands": record_editor.write_hands,
}


class RequestHandler:
    """Keeps a page's game, or its record, from one request to the next."""

    session: GameSession
    verdict_page: VerdictPage

    def handle(self, request: str, arguments: str) -> str:
        """Give ``{"result": ...}``, or ``{"refusal": "..."}`` if what was typed will not do."""
        handlers: dict[str, Callable[..., object]] = {
            "deal": self._deal,
            "next_game": self._next_game,
            "resume": self._resume,
            "act": lambda action, seen: self.session.act(action, seen),
            "hint": lambda seen: self.session.hint(seen),
            "advance": lambda stand_in: self.session.advance(stand_in=stand_in),
            "finish": lambda: self.session.finish(),
            "record": lambda: str(self.session.record()),
            "decode": lambda data: decode(bytes(data)),
            "adjudicate": self._adjudicate,
            "write": lambda edit, given: _EDITS[edit](**given),
            "step_picture": lambda number: self.verdict_page.step_picture(number),
            "analyse_deal": deals.analyse_deal,
            "shuffle": deals.shuffle,
            "who_won": showdown.who_won,
            "score_sheet": showdown.score_sheet,
        }
        try:
            return json.dumps({"result": handlers[request](**json.loads(arguments))})
        except BadFieldError as error:
            return json.dumps({"refusal": str(error), "field": error.field})
        except cr.CardRulesError as error:
            return json.dumps({"refusal": str(error)})

    def _deal(self, setup: Setup) -> object:
        self.session = GameSession.deal(setup)
        return self.session.catch_up(-1)

    def _next_game(self) -> object:
        self.session = self.session.next_game()
        return self.session.catch_up(-1)

    def _resume(self, setup: Setup, saved: str, seen: int, series: str | None = None) -> object:
        match = None if series is None else cr.from_json(series, cr.Series)
        self.session = GameSession(cr.from_json(saved, cr.Table), setup, match)
        return self.session.catch_up(seen)

    def _adjudicate(self, text: str) -> object:
        self.verdict_page = VerdictPage(text)
        return self.verdict_page.summary()
