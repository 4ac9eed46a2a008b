"""How a game ended, who won, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from cardrules.core.errors import InvalidSetup, Params
from cardrules.core.hooks import HasJson
from cardrules.core.messages import Message, Wording

NOT_OVER = Wording("core/not-over", "The game is not over.")
FORFEITED = Wording("core/forfeited", "{seat} forfeited, and cannot win.")
_NOBODY_WINS = Wording("core/nobody-wins", "Nobody wins.")
_WINS = Wording("core/wins", "{seat} wins.")
_SHARE_THE_WIN = Wording("core/share-the-win", "{seats} share the win.")


class Ending(StrEnum):
    """The base of each game's ways to end."""


@dataclass(frozen=True, kw_only=True)
class Reason(HasJson):
    """One step of a score's explanation."""

    #: The id of the clause that decides it.
    clause: str
    #: The step in English. Its wording may change.
    message: str = field(compare=False)
    #: Which step it is, such as ``cambio/caller-loses-tie``. Codes are stable.
    code: str
    #: The seats, cards and numbers in it, each paired with its name.
    params: Params


@dataclass(frozen=True, kw_only=True)
class Score(HasJson):
    """The points of a game and, once it is over, its result."""

    #: The name of the game.
    game: str
    #: Each seat's points.
    points: tuple[int, ...]
    #: The seats that won, in seat order. Empty before the end, and if nobody won.
    winners: tuple[int, ...]
    #: How the game ended; ``None`` until it has.
    ending: Ending | None
    #: The result in English, a line for each fact. Its wording may change.
    explanation: str
    #: The same lines as data. They play no part in equality.
    reasons: tuple[Reason, ...] = field(default=(), compare=False, repr=False)


def because(clause: str, message: Message) -> Reason:
    """Make a step of an explanation."""
    return Reason(clause=clause, message=message.text(), code=message.code, params=message.params)


def wins(winners: Sequence[int]) -> Message:
    """Say who won."""
    if len(winners) > 1:
        return _SHARE_THE_WIN(seats=tuple(winners))
    return _WINS(seat=winners[0]) if winners else _NOBODY_WINS()


def forfeiter(score: Score) -> int | None:
    """Return the seat whose forfeit ended a game, if one did."""
    if score.ending != "abandoned":
        return None
    seats = (dict(it.params).get("seat") for it in score.reasons if it.code == FORFEITED.code)
    if (seat := next(seats, None)) is None:
        raise InvalidSetup("that score does not say who forfeited: give the game's last state")
    return int(seat)


def explained_score(
    game: str,
    points: Iterable[int],
    winners: Iterable[int],
    ending: Ending | None,
    reasons: Sequence[Reason],
) -> Score:
    """Make a score whose explanation is its reasons."""
    return Score(
        game=game,
        points=tuple(points),
        winners=tuple(winners),
        ending=ending,
        explanation="\n".join(reason.message for reason in reasons),
        reasons=tuple(reasons),
    )
