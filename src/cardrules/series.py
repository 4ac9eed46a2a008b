"""Matches of several games."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, Self, TypeVar, cast, overload

from cardrules.api import engine_named, new_game, score
from cardrules.core.arguments import as_int
from cardrules.core.bases import State
from cardrules.core.chance import Chance, Seed
from cardrules.core.errors import InvalidSetup
from cardrules.core.game import Game
from cardrules.core.options import Rules, as_rules
from cardrules.core.reuse import replace

if TYPE_CHECKING:
    import typing_extensions

    from cardrules import cambiazo, cambio, camicia

    # The default lets a bare ``Series`` mean any game's. Python itself has defaults from 3.13.
    _S_co = typing_extensions.TypeVar("_S_co", bound=State, covariant=True, default=State)
else:
    _S_co = TypeVar("_S_co", bound=State, covariant=True)


@dataclass(frozen=True, init=False)
class Series(Generic[_S_co]):
    """A match that goes to the first player with ``target`` wins. It never changes.

    Chance picks the seat that leads the first game, and the lead then goes round the table.

    >>> import cardrules as cr
    >>> series = cr.Series("camicia", target=1, seed=7)
    >>> state = cr.intervene(series.next_game(), cr.Forfeit(0))
    >>> series.after(state).winners
    (1,)
    """

    #: The name of the game.
    game: str
    #: How many seats there are.
    players: int
    #: The wins that take the match.
    target: int
    #: The house rules of every game.
    rules: Rules
    #: How many games are finished.
    played: int
    #: Each seat's wins. A shared win counts for everyone who shares it.
    wins: tuple[int, ...]
    #: Each seat's points, added up over the finished games.
    points: tuple[int, ...]
    _key: bytes = field(repr=False)

    # fmt: off
    @overload
    def __init__(self: Series[cambio.State], game: Literal["cambio"], players: int = 2, *,
                 target: int, seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[cambiazo.State], game: Literal["cambiazo"], players: int = 2, *,
                 target: int, seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[camicia.State], game: Literal["camicia"], players: int = 2, *,
                 target: int, seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[State], game: str | Game, players: int = 2, *,
                 target: int, seed: Seed = None, rules: Rules | None = None) -> None: ...
    # fmt: on
    def __init__(
        self,
        game: str | Game,
        players: int = 2,
        *,
        target: int,
        seed: Seed = None,
        rules: Rules | None = None,
    ) -> None:
        about = engine_named(game).game
        rules = as_rules(about.rules, rules)
        players = new_game(about, players, seed=0, rules=rules).players
        vars(self).update(
            game=about.name,
            players=players,
            target=as_int(target, "target", 1),
            rules=rules,
            played=0,
            wins=(0,) * players,
            points=(0,) * players,
            _key=Chance.seeded("series", seed).key,
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have reached the target; empty while the match goes on."""
        return tuple(seat for seat, wins in enumerate(self.wins) if wins >= self.target)

    def next_game(self) -> _S_co:
        """Deal the next game. Asking twice gives the same deal."""
        self._require_unfinished()
        first_lead, rest = Chance(self._key).below(self.players)
        state = new_game(
            self.game,
            self.players,
            seed=rest.block(rest.used + self.played).hex(),
            rules=self.rules,
            first=(first_lead + self.played) % self.players,
        )
        return cast("_S_co", state)

    def after(self, finished_state: State) -> Self:
        """Return the series with one more game counted."""
        self._require_unfinished()
        result = score(finished_state)
        for name in ("game", "players", "rules"):
            if getattr(finished_state, name) != getattr(self, name):
                raise InvalidSetup(f"that game and this series differ in their {name}")
        if result.ending is None:
            raise InvalidSetup("that game is not over")
        return replace(
            self,
            played=self.played + 1,
            wins=tuple(wins + (seat in result.winners) for seat, wins in enumerate(self.wins)),
            points=tuple(map(sum, zip(self.points, result.points, strict=True))),
        )

    def _require_unfinished(self) -> None:
        if self.winners:
            raise InvalidSetup("the series is over")
