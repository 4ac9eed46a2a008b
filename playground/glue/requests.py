"""The one door between the pages and Python: a request comes in as JSON, and so goes its answer."""

import json
from collections.abc import Callable

import cardrules as cr
from cardrules.referee.decoding import decode
from glue import deals, scribe, showdown
from glue.hearing import Hearing
from glue.sitting import BadFieldError, Setup, Sitting


class Desk:
    """Keeps a page's game, or its record, from one request to the next."""

    sitting: Sitting
    hearing: Hearing

    def answer(self, request: str, arguments: str) -> str:
        """Give ``{"result": ...}``, or ``{"refusal": "..."}`` if what was typed will not do."""
        handlers: dict[str, Callable[..., object]] = {
            "deal": self._deal,
            "next_game": self._next_game,
            "go_on": self._go_on,
            "act": lambda action, seen: self.sitting.act(action, seen),
            "advance": lambda stand_in: self.sitting.advance(stand_in=stand_in),
            "finish": lambda: self.sitting.finish(),
            "record": lambda: str(self.sitting.record()),
            "decode": lambda data: decode(bytes(data)),
            "rule": self._rule,
            "write": lambda edit, given: scribe.EDITS[edit](**given),
            "moment": lambda number: self.hearing.moment(number),
            "settle": deals.settle,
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
        self.sitting = Sitting.deal(setup)
        return self.sitting.catch_up(-1)

    def _next_game(self) -> object:
        self.sitting = self.sitting.next_game()
        return self.sitting.catch_up(-1)

    def _go_on(self, setup: Setup, saved: str, seen: int, series: str | None = None) -> object:
        match = None if series is None else cr.from_json(series, cr.Series)
        self.sitting = Sitting(cr.from_json(saved, cr.Table), setup, match)
        return self.sitting.catch_up(seen)

    def _rule(self, text: str) -> object:
        self.hearing = Hearing(text)
        return self.hearing.ruling()
