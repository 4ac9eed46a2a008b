"""The games in the shapes that other libraries ask for. Each adapter needs its own extra."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardrules.adapters import openspiel as openspiel
    from cardrules.adapters import pettingzoo as pettingzoo
else:

    def __getattr__(name):
        if name not in ("openspiel", "pettingzoo"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return import_module(f"{__name__}.{name}")
