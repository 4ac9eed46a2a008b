"""The bots that ``--bots`` can name."""

from cardrules import InvalidSetup, bots
from cardrules.core.text import unknown_name

_BOTS: dict[str, bots.Bot] = {"uniform": bots.uniform, "easy": bots.easy, "strong": bots.strong}


def bot_named(name: str) -> bots.Bot:
    """Return a bundled bot."""
    if name not in _BOTS:
        raise InvalidSetup(
            unknown_name("bot", name, _BOTS, {"random": "uniform", "hard": "strong"})
        )
    return _BOTS[name]
