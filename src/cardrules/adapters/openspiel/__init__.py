"""The three games as OpenSpiel games. It needs the ``[openspiel]`` extra."""

from cardrules.core.errors import needs_extra

with needs_extra("openspiel"):
    from cardrules.adapters.openspiel.game import State, register

__all__ = ["State", "register"]
