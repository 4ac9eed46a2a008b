"""The bases of every game's state and view."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Self

from cardrules.core.actions import Action
from cardrules.core.errors import InvalidSetup
from cardrules.core.events import Event
from cardrules.core.hooks import HOOKS, HasJson, Seal, Secrets
from cardrules.core.options import Rules
from cardrules.core.scores import Ending, Score
from cardrules.core.text import quoted


@dataclass(frozen=True, kw_only=True)
class View(HasJson):
    """What one viewer sees of a game. It is safe to send to that viewer, whole."""

    #: The name of the game.
    game: ClassVar[str]
    #: How many seats there are.
    players: int
    #: The house rules.
    rules: Rules
    #: How many actions and interventions there have been.
    step: int
    #: The viewer's seat; ``None`` for a spectator or the referee.
    player: int | None
    #: Whether it shows the face-down cards that the viewer has kept track of.
    recall: bool
    #: The seat whose turn it is, or would be next.
    turn: int
    #: The seats that may act now.
    to_act: tuple[int, ...]
    #: The seats without which play cannot go on.
    waiting_for: tuple[int, ...]
    #: What the viewer may do now.
    legal_actions: tuple[Action, ...]
    #: What the last step did, as the viewer saw it.
    events: tuple[Event, ...]
    #: The seat that forfeited, if one did.
    forfeited: int | None
    #: The result; ``None`` until the end.
    score: Score | None

    def _repr_svg_(self) -> str:
        """Show the table in a notebook."""
        return str(HOOKS["svg"](self))


def as_view(value: object) -> View:
    """Return ``value`` if it is a view."""
    if not isinstance(value, View):
        given = "a state: pass observe(state, seat)" if isinstance(value, State) else quoted(value)
        raise InvalidSetup(f"view must be a view, not {given}")
    return value


@dataclass(frozen=True, kw_only=True, repr=False, slots=True)
class State(HasJson):
    """A game at one moment, with all of its secrets. It never changes.

    The fields listed here are public. The rest are the engine's own and may change in any
    release: a host reads the table through :func:`~cardrules.reveal`.
    """

    _secrets = Secrets("every hidden card", send="observe(state, seat)")
    _seal: Seal = field(default=Seal(), compare=False, repr=False)

    #: The name of the game.
    game: ClassVar[str]
    #: How many seats there are.
    players: int
    #: The house rules.
    rules: Rules
    #: How many actions and interventions there have been.
    step: int = 0

    turn: int
    events: tuple[Event, ...] = ()
    ending: Ending | None = None
    forfeited: int | None = None

    if TYPE_CHECKING:
        # Each game narrows these, and so a function written once has each game's exact types.
        def _after(self, action: Action) -> Self: ...
        def _action(self) -> Action: ...
        def _view(self) -> View: ...

    def __repr__(self) -> str:
        return f"<{self.game}.State: {self.players} players, step {self.step}>"
