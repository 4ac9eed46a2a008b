"""How a game ended, and who won."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from cardrules.core.seats import sentence, who


class Ending(StrEnum):
    """The base of each game's ways to end."""


@dataclass(frozen=True, kw_only=True)
class Score:
    """The points of a game and, once it is over, its result."""

    #: The name of the game.
    game: str
    #: Each seat's points.
    points: tuple[int, ...]
    #: The seats that won, in seat order. Empty before the end, and if nobody won.
    winners: tuple[int, ...]
    #: How the game ended; ``None`` until it has.
    ending: Ending | None
    #: The result in words, a line for each fact. Its wording may change.
    explanation: str


def wins(winners: Sequence[int]) -> str:
    """Say who won."""
    if not winners:
        return "Nobody wins."
    return f"{who(*winners)} {'wins' if len(winners) == 1 else 'share the win'}."


def explanation(lines: Iterable[str]) -> str:
    """Make a score's explanation of its sentences."""
    return "\n".join(map(sentence, lines))
