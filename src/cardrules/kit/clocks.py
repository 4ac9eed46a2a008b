"""How long things take at a live table."""

from contextlib import suppress
from dataclasses import dataclass, fields
from math import isfinite
from numbers import Real

from cardrules.core.errors import InvalidSetup
from cardrules.core.hooks import HasJson
from cardrules.core.text import quoted


@dataclass(frozen=True)
class Clocks(HasJson):
    """A :class:`Table`'s times, in seconds. ``None`` waits for people without limit."""

    #: For each decision. Then its default action is played.
    turn: float | None = 60
    #: For people to stick or call late, before any bot moves.
    stick: float | None = 4
    #: To begin a sabotage. The next player's draw is held until it is over.
    sabotage: float | None = 20
    #: Before a bot takes a seat whose person is away.
    absent: float | None = 45
    #: Between a step and a bot's move. It cannot be ``None``.
    pace: float = 1

    def __post_init__(self) -> None:
        for name in (clock.name for clock in fields(self)):
            given = getattr(self, name)
            if given is not None or name == "pace":
                if (seconds := as_seconds(given, name)) < 0:
                    raise InvalidSetup(f"{name} must be at least 0, not {quoted(given)}")
                object.__setattr__(self, name, seconds)


def as_seconds(value: object, what: str) -> float:
    """Return a finite number as a ``float``."""
    if type(value) in (float, int) or (isinstance(value, Real) and not isinstance(value, bool)):
        with suppress(OverflowError):
            if isfinite(seconds := float(value)):  # type: ignore[arg-type]
                return seconds
    raise InvalidSetup(f"{what} must be a finite number of seconds, not {quoted(value)}")


def as_clocks(value: object) -> Clocks:
    """Return ``value`` if it is a table's clocks; ``None`` stands for the defaults."""
    if value is not None and type(value) is not Clocks:
        raise InvalidSetup(f"clocks must be a Clocks, not {quoted(value)}")
    return value or Clocks()
