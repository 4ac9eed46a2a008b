"""Camicia gives a search nothing to do."""

from typing import NoReturn

from cardrules.camicia.view import View
from cardrules.core.errors import InvalidSetup


def sample(view: View, seed: object) -> NoReturn:
    """Refuse, and say why."""
    raise InvalidSetup(f"{view.game} has no choices, so there is nothing to sample for")
