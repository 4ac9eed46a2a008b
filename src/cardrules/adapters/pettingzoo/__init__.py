"""The three games as PettingZoo AEC environments. It needs the ``[pettingzoo]`` extra."""

from cardrules.core.errors import needs_extra

with needs_extra("pettingzoo"):
    from cardrules.adapters.pettingzoo.environment import Environment, env

__all__ = ["Environment", "env"]
