"""What a game supplies to a live table, and the clocks and replies that the table works with."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from math import isfinite
from numbers import Real
from random import Random
from typing import Any, Generic, Literal, TypeVar

from cardrules.core.actions import Action
from cardrules.core.bases import State
from cardrules.core.errors import InvalidSetup, Params, Violation
from cardrules.core.hooks import HasJson
from cardrules.core.messages import Message, Wording
from cardrules.core.text import quoted

_S = TypeVar("_S", bound=State)


@dataclass(frozen=True, kw_only=True)
class Timing(Generic[_S]):
    """Which of a game's actions are late, held or in a race.

    These read only what every seat can see, so they tell no secret.
    """

    #: Whether the game takes no further turn, though it is not over.
    are_turns_over: Callable[[_S], bool] = lambda _: False

    #: What identifies the choice before a seat. Each has one clock, and an action that was meant
    #: for an earlier one is late.
    decision: Callable[[_S, int], object] = lambda state, _: state.step
    #: Why an event makes an action late that was chosen before it, given the present state.
    why_late: Callable[[Any, Any, _S], Message | None] = lambda *_: None
    #: The seat that is given time for a chance which the rules would let the next move cut short.
    grace_seat: Callable[[_S], int | None] = lambda _: None
    #: Why an action is held until later, if it is.
    why_held: Callable[[_S, Any], Message | None] = lambda *_: None

    #: The actions that race one another. They are meant for a race, and not for a decision.
    tries: tuple[type[Action], ...] = ()
    #: The actions that give up a race.
    passes: tuple[type[Action], ...] = ()
    #: The seats that may still race.
    racers: Callable[[_S], Sequence[int]] = lambda _: ()
    #: Whether people's time to race begins again with the step from one state to the next.
    restarts_race_window: Callable[[_S, _S], bool] = lambda *_: False

    def is_racing(self, action: Action) -> bool:
        """Tell whether an action answers a race."""
        return isinstance(action, self.tries + self.passes)

    def first_mover(self, answers: Sequence[Action], luck: Random) -> Action | None:
        """Return which of several seats' answers is played first. It is never a pass.

        A try, picked by chance, goes before all else. The answers are in the order of ``to_act``,
        so the turn seat moves last.
        """
        if tries := [action for action in answers if isinstance(action, self.tries)]:
            return luck.choice(tries)
        for action in answers:
            if not isinstance(action, self.passes):
                return action
        return None


#: For a game in which one seat acts at a time.
DEFAULT = Timing[State]()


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


PLAYED = Wording("core/played", "The move is made.")
DECISION_OVER = Wording(
    "core/decision-over", "Too late: that decision is over. It cost you nothing."
)
CARD_MOVED = Wording(
    "core/card-moved", "Too late: the card at {place} has changed. It cost you nothing."
)
NO_SUCH_STEP = Wording("core/no-such-step", "The game has had no such step: it is at step {step}.")


@dataclass(frozen=True, kw_only=True)
class Reply(HasJson):
    """What became of an action at a :class:`Table`. It is safe to send to whoever sent that."""

    #: ``"played"``; ``"late"``, at no cost; ``"held"``, to be played as soon as it may be; or
    #: ``"refused"``.
    status: Literal["played", "late", "held", "refused"]
    #: Why it was refused, if it was.
    violation: Violation | None
    #: A sentence for the player, in English. Its wording may change.
    message: str
    #: Which sentence it is, such as ``cambio/race-over``. Codes are stable.
    code: str = field(compare=False, repr=False)
    #: The seats, places and cards in the sentence, each paired with its name.
    params: Params = field(compare=False, repr=False)


def reply(status: Literal["played", "late", "held"], said: Message) -> Reply:
    """Make the reply to an action that broke no rule."""
    return Reply(
        status=status, violation=None, message=said.text(), code=said.code, params=said.params
    )


def refusal(violation: Violation) -> Reply:
    """Make the reply to an action that the rules refuse."""
    message, code, params = violation.message, violation.code, violation.params
    return Reply(status="refused", violation=violation, message=message, code=code, params=params)
