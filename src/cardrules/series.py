"""Matches of several games."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, Literal, Self, TypeVar, cast, overload

from cardrules.api import CambioName, CamiciaName, engine_named, new_game, score
from cardrules.core.arguments import as_int
from cardrules.core.bases import State
from cardrules.core.chance import Chance, Seed
from cardrules.core.errors import InvalidSetup
from cardrules.core.game import Game
from cardrules.core.hooks import GenericHasJson
from cardrules.core.options import Rules
from cardrules.core.reuse import replace

if TYPE_CHECKING:
    import typing_extensions

    from cardrules import cambiazo, cambio, camicia

    # The default lets a bare ``Series`` mean any game's. Python itself has defaults from 3.13.
    _S_co = typing_extensions.TypeVar("_S_co", bound=State, covariant=True, default=State)
else:
    _S_co = TypeVar("_S_co", bound=State, covariant=True)


@dataclass(frozen=True, init=False)
class Series(GenericHasJson, Generic[_S_co]):
    """A match of several games. It never changes. Give exactly one of these:

    - ``target``: it goes to the first player with that many wins.
    - ``limit``, in Cambio only: it ends when a total reaches that, and goes to the lowest total.
    - ``games``: it ends after that many, and goes to the lowest total in Cambio, and to the most
      wins in the other games.

    Equal players share the match. Under ``limit`` and ``games`` a forfeit ends it, and that seat
    cannot win. Chance picks the seat that leads the first game, and the lead then goes round.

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
    #: The wins that take the match, or ``None``.
    target: int | None
    #: The total that ends the match, or ``None``.
    limit: int | None
    #: How many games the match has, or ``None``.
    games: int | None
    #: The house rules of every game.
    rules: Rules
    #: How many games are finished.
    played: int
    #: Each seat's wins. A shared win counts for everyone who shares it.
    wins: tuple[int, ...]
    #: Each seat's points, added up over the finished games.
    points: tuple[int, ...]
    #: Each finished game's points. A series that 0.1.0 stored lacks those of its earlier games.
    results: tuple[tuple[int, ...], ...]
    #: The seat whose forfeit ended the match, or ``None``.
    forfeited: int | None
    _key: bytes = field(repr=False)

    # fmt: off
    @overload
    def __init__(self: Series[cambio.State], game: CambioName, players: int = 2, *,
                 target: int | None = None, limit: int | None = None, games: int | None = None,
                 seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[cambiazo.State], game: Literal["cambiazo"], players: int = 2, *,
                 target: int | None = None, limit: int | None = None, games: int | None = None,
                 seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[camicia.State], game: CamiciaName, players: int = 2, *,
                 target: int | None = None, limit: int | None = None, games: int | None = None,
                 seed: Seed = None, rules: Rules | None = None) -> None: ...
    @overload
    def __init__(self: Series[State], game: str | Game, players: int = 2, *,
                 target: int | None = None, limit: int | None = None, games: int | None = None,
                 seed: Seed = None, rules: Rules | None = None) -> None: ...
    # fmt: on
    def __init__(
        self,
        game: str | Game,
        players: int = 2,
        *,
        target: int | None = None,
        limit: int | None = None,
        games: int | None = None,
        seed: Seed = None,
        rules: Rules | None = None,
    ) -> None:
        trial = new_game(game, players, seed=0, rules=rules)
        vars(self).update(
            _ends(trial.game, target=target, limit=limit, games=games),
            game=trial.game,
            players=trial.players,
            rules=trial.rules,
            played=0,
            wins=(0,) * trial.players,
            points=(0,) * trial.players,
            results=(),
            forfeited=None,
            _key=Chance.seeded("series", seed).key,
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match; empty while it goes on."""
        if self.target is not None:
            return tuple(seat for seat, wins in enumerate(self.wins) if wins >= self.target)
        at_limit = self.limit is not None and max(self.points) >= self.limit
        if not (at_limit or self.played == self.games or self.forfeited is not None):
            return ()
        on_points = engine_named(self.game).lowest_wins
        merits = [-total for total in self.points] if on_points else self.wins
        standing = {seat: merit for seat, merit in enumerate(merits) if seat != self.forfeited}
        return tuple(seat for seat, merit in standing.items() if merit == max(standing.values()))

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
            results=(*self.results, result.points),
            forfeited=finished_state.forfeited if self.target is None else None,
        )

    def _require_unfinished(self) -> None:
        if self.winners:
            raise InvalidSetup("the series is over")


def _ends(game: str, **ends: int | None) -> dict[str, int | None]:
    given = {name: as_int(end, name, 1) for name, end in ends.items() if end is not None}
    if len(given) != 1:
        raise InvalidSetup("a series takes exactly one of target (wins), limit (points) and games")
    if "limit" in given and not engine_named(game).lowest_wins:
        raise InvalidSetup(f"{game} is not played to a limit of points: count wins, or games")
    return ends | given
