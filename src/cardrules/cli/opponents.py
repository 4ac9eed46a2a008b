"""The bots that ``--bots`` can name."""

from cardrules import InvalidSetup
from cardrules.bots.levels import LEVELS
from cardrules.core.text import unknown_name


def level_named(name: str) -> str:
    """Return ``name`` if it is a bundled bot's."""
    if name not in LEVELS:
        raise InvalidSetup(
            unknown_name("bot", name, LEVELS, {"random": "uniform", "hard": "strong"})
        )
    return name
