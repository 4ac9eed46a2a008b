"""The one door between the pages and Python: a request comes in as JSON, and so goes its answer."""

import json
from collections.abc import Callable
from typing import Any

import cardrules as cr
from glue import deals
from glue.hearing import Hearing
from glue.sitting import Sitting


class Desk:
    """Keeps a page's game, or its record, from one request to the next."""

    sitting: Sitting
    hearing: Hearing

    def answer(self, request: str, arguments: str) -> str:
        """Give ``{"result": ...}``, or ``{"refusal": "..."}`` if what was typed will not do."""
        handlers: dict[str, Callable[..., object]] = {
            "deal": self._deal,
            "act": lambda action: self.sitting.act(action),
            "advance": lambda: self.sitting.advance(),
            "finish": lambda: self.sitting.finish(),
            "record": lambda: str(self.sitting.record()),
            "rule": self._rule,
            "moment": lambda number: self.hearing.moment(number),
            "settle": deals.settle,
            "shuffle": deals.shuffle,
        }
        try:
            return json.dumps({"result": handlers[request](**json.loads(arguments))})
        except cr.CardRulesError as error:
            return json.dumps({"refusal": str(error)})

    def _deal(self, **form: Any) -> object:
        self.sitting = Sitting(**form)
        return self.sitting.news([self.sitting.state])

    def _rule(self, text: str) -> object:
        self.hearing = Hearing(text)
        return self.hearing.ruling()
