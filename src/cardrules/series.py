"""Matches of several games."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Generic, Literal, Self, TypeVar, cast, overload

from cardrules.api import CambioName, CamiciaName, engine_named, new_game, score
from cardrules.core.arguments import as_int, as_tuple
from cardrules.core.bases import State
from cardrules.core.chance import Chance, Seed
from cardrules.core.errors import InvalidSetup
from cardrules.core.game import Game, MatchRules
from cardrules.core.hooks import GenericHasJson, HasJson, Seal, Secrets
from cardrules.core.options import Rules
from cardrules.core.reuse import replace
from cardrules.core.scores import Score, forfeiter
from cardrules.core.seats import MAX_SEATS, as_seat
from cardrules.core.text import counted, quoted

if TYPE_CHECKING:
    import typing_extensions

    from cardrules import cambiazo, cambio, camicia

    # The default lets a bare ``Series`` mean any game's. Python itself has defaults from 3.13.
    _S_co = typing_extensions.TypeVar("_S_co", bound=State, covariant=True, default=State)
else:
    _S_co = TypeVar("_S_co", bound=State, covariant=True)


MOST_POINTS_IN_A_GAME = 1_000_000


class NoteKind(StrEnum):
    """What a note on a score sheet tells."""

    #: The player's total came to exactly the limit, and was halved.
    HALVED = "halved"
    #: The player won by a kamikaze.
    KAMIKAZE = "kamikaze"


@dataclass(frozen=True, kw_only=True)
class SheetNote:
    """Something that a score sheet tells beside a game's points."""

    #: Which game it is, counted from 1.
    number: int
    #: Whom it is about.
    player: int
    #: What happened.
    kind: NoteKind


@dataclass(frozen=True, kw_only=True)
class Standings(HasJson):
    """How a match stands. It holds no secret, and is safe to send to anyone."""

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
    #: The lowest total that ends it: the limit, or one more if exactly the limit may be halved.
    ends_at: int | None
    #: Whether the match goes to the lowest total of points. If not, it goes to the most wins.
    on_points: bool
    #: How many games are finished.
    played: int
    #: Each finished game's points. A match that was stored without them lacks its first rows.
    results: tuple[tuple[int, ...], ...]
    #: Each seat's points, added up over the finished games, less what was halved away.
    points: tuple[int, ...]
    #: Each seat's wins. A shared win counts for everyone who shares it.
    wins: tuple[int, ...]
    #: The seats that have won the match; empty while it goes on.
    winners: tuple[int, ...]
    #: The seat whose forfeit ended the match, or ``None``.
    forfeited: int | None
    #: Each halving and each kamikaze, in the order of the games.
    notes: tuple[SheetNote, ...]


@dataclass(frozen=True, init=False)
class Series(GenericHasJson, Generic[_S_co]):
    """A match of several games. It never changes. Give exactly one of these:

    - ``target``: it goes to the first player with that many wins.
    - ``limit``, in Cambio only: it ends when a total reaches that, and goes to the lowest total.
    - ``games``: it ends after that many, and goes to the lowest total in Cambio, and to the most
      wins in the other games.

    Equal players share the match. Chance picks the seat that leads the first game, and the lead
    then goes round. Cambio's ``next_leader`` changes that, and its ``exact_limit`` the limit.
    A series holds the key to every deal, so send players only its
    :attr:`standings`.

    >>> import cardrules as cr
    >>> series = cr.Series("camicia", target=1, seed=7)
    >>> state = cr.intervene(series.next_game(), cr.Forfeit(0))
    >>> series.after(state).winners
    (1,)
    """

    _secrets = Secrets("the key to every deal of the match", send="series.standings")
    _seal: Seal = field(default=Seal(), init=False, compare=False, repr=False)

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
    #: Each seat's points, added up over the finished games, less what was halved away.
    points: tuple[int, ...]
    #: Each finished game's points. A series that was stored without them lacks its first rows.
    results: tuple[tuple[int, ...], ...]
    #: The seat whose forfeit ended the match, or ``None``.
    forfeited: int | None
    #: Each halving and each kamikaze, in the order of the games.
    notes: tuple[SheetNote, ...]
    _key: bytes = field(repr=False)
    # How many seats the next leader is past the one that a lead which only goes round would give.
    _lead_shift: int = field(repr=False)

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
        first_state = new_game(game, players, seed=0, rules=rules)
        vars(self).update(
            _ends(first_state.game, target=target, limit=limit, games=games),
            game=first_state.game,
            players=first_state.players,
            rules=first_state.rules,
            played=0,
            wins=(0,) * first_state.players,
            points=(0,) * first_state.players,
            results=(),
            forfeited=None,
            notes=(),
            _lead_shift=0,
            _key=Chance.seeded("series", seed).key,
        )

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won the match; empty while it goes on."""
        at_target = self.target is not None and max(self.wins) >= self.target
        at_limit = self._ends_at is not None and max(self.points) >= self._ends_at
        if not (at_target or at_limit or self.played == self.games or self.forfeited is not None):
            return ()
        merits = [-total for total in self.points] if self._on_points else self.wins
        standing = {seat: merit for seat, merit in enumerate(merits) if seat != self.forfeited}
        return tuple(seat for seat, merit in standing.items() if merit == max(standing.values()))

    @property
    def standings(self) -> Standings:
        """All of the match that players may see."""
        return Standings(
            game=self.game,
            players=self.players,
            target=self.target,
            limit=self.limit,
            games=self.games,
            ends_at=self._ends_at,
            on_points=self._on_points,
            played=self.played,
            results=self.results,
            points=self.points,
            wins=self.wins,
            winners=self.winners,
            forfeited=self.forfeited,
            notes=self.notes,
        )

    def next_game(self) -> _S_co:
        """Deal the next game. Asking twice gives the same deal."""
        self._require_unfinished()
        state = new_game(
            self.game,
            self.players,
            seed=self._seed_of(self.played),
            rules=self.rules,
            first=self._leader,
        )
        return cast("_S_co", state)

    def after(self, finished_state: State | Score) -> Self:
        """Return the series with a game counted.

        A game that this series dealt counts once, however often it is given. Any other state, and
        the score of a game with real cards, counts each time.

        Under ``limit`` and ``games`` a forfeited game ends the match, and that seat cannot win.
        In Cambio its points are all 0, and under ``target`` it is a win for each other seat.

        :param finished_state: a state whose game is over, or its :class:`Score`.
        :raises InvalidSetup: if the game does not fit the match, or was counted with other points.
        """
        result = self._score_of(finished_state)
        points, winners, forfeited = result.points, result.winners, forfeiter(result)
        if forfeited is not None and engine_named(self.game).lowest_wins:
            # Cards that nobody played out say nothing of who was ahead.
            others = tuple(seat for seat in range(self.players) if seat != forfeited)
            points, winners = (0,) * self.players, others if self.target else ()
        if (earlier := self._row_of(finished_state)) is not None:
            if earlier not in (points, result.points):
                raise InvalidSetup("that game of the series is counted already, with other points")
            return self
        self._require_unfinished()
        totals = tuple(map(sum, zip(self.points, points, strict=True)))
        halved = [seat for seat, total in enumerate(totals) if self._is_halved(seat, total)]
        number, rules = self.played + 1, self._match_rules
        notes = [
            SheetNote(number=number, player=it, kind=NoteKind.KAMIKAZE)
            for it in rules.kamikazes(result)
        ]
        notes += [SheetNote(number=number, player=it, kind=NoteKind.HALVED) for it in halved]
        leader = rules.next_leader(self.rules, self._leader, winners, self.players)
        return replace(
            self,
            played=number,
            wins=tuple(wins + (seat in winners) for seat, wins in enumerate(self.wins)),
            points=tuple(it // 2 if seat in halved else it for seat, it in enumerate(totals)),
            results=(*self.results, points),
            forfeited=None if self.target else forfeited,
            notes=(*self.notes, *notes),
            _lead_shift=(self._lead_shift + leader - self._leader - 1) % self.players,
        )

    def forfeit(self, seat: int) -> Self:
        """End the match between games. That seat cannot win, and the others rank as they stand."""
        seat = as_seat(seat, self.players, "seat")
        if seat != self.forfeited:
            self._require_unfinished()
        return replace(self, forfeited=seat)

    @property
    def _on_points(self) -> bool:
        return self.target is None and engine_named(self.game).lowest_wins

    @property
    def _match_rules(self) -> MatchRules:
        return engine_named(self.game).match_rules

    @property
    def _ends_at(self) -> int | None:
        return self.limit and self._match_rules.ends_at(self.rules, self.limit)

    @property
    def _leader(self) -> int:
        first_lead, _ = Chance(self._key).below(self.players)
        return (first_lead + self.played + self._lead_shift) % self.players

    def _is_halved(self, seat: int, total: int) -> bool:
        return total == self.limit and self._match_rules.halves_at_limit(
            self.rules, _halvings(self, seat)
        )

    def _seed_of(self, number: int) -> str:
        _, rest = Chance(self._key).below(self.players)
        return rest.block(rest.used + number).hex()

    def _row_of(self, game: State | Score) -> tuple[int, ...] | None:
        """Return the points of a game that this series dealt and has counted."""
        is_dealt_from = engine_named(self.game).is_dealt_from
        if isinstance(game, Score) or is_dealt_from(game, self._seed_of(self.played)):
            return None
        latest_first = zip(reversed(range(self.played)), reversed(self.results), strict=False)
        return next(
            (row for at, row in latest_first if is_dealt_from(game, self._seed_of(at))), None
        )

    def _score_of(self, game: State | Score) -> Score:
        if not isinstance(game, State | Score):
            raise InvalidSetup(f"a series counts a state or a score, not {quoted(game)}")
        for name in ("game", "players", "rules") if isinstance(game, State) else ("game",):
            if getattr(game, name) != getattr(self, name):
                raise InvalidSetup(f"that game and this series differ in their {name}")
        result = score(game) if isinstance(game, State) else _checked(game, self.players)
        if result.ending is None:
            raise InvalidSetup("that game is not over")
        return result

    def _require_unfinished(self) -> None:
        if self.winners:
            raise InvalidSetup("the series is over")


def _halvings(match: Series | Standings, seat: int) -> int:
    return sum((note.player, note.kind) == (seat, NoteKind.HALVED) for note in match.notes)


def halved_away(match: Series | Standings, seat: int) -> int:
    """Return the points that halvings have taken off a seat's total."""
    limit = match.limit or 0
    return _halvings(match, seat) * (limit - limit // 2)


def _ends(game: str, **ends: int | None) -> dict[str, int | None]:
    given = {name: as_int(end, name, 1) for name, end in ends.items() if end is not None}
    if len(given) != 1:
        raise InvalidSetup("a series takes exactly one of target (wins), limit (points) and games")
    if "limit" in given and not engine_named(game).lowest_wins:
        raise InvalidSetup(f"{game} is not played to a limit of points: count wins, or games")
    return ends | given


def _checked(result: Score, players: int) -> Score:
    """Return a score, which anyone may have made, if it fits a table of this size."""
    most, points = MOST_POINTS_IN_A_GAME, as_tuple(result.points, "points", MAX_SEATS)
    if len(points) != players:
        seats = counted(len(points), "seat", "seats")
        raise InvalidSetup(f"that score is of {seats}, and this series has {players}")
    if (seat := forfeiter(result)) is not None:
        as_seat(seat, players, "whoever forfeited")
    winners = as_tuple(result.winners, "winners", MAX_SEATS)
    return replace(
        result,
        points=tuple(as_int(it, "each of points", -most, most) for it in points),
        winners=tuple(as_seat(it, players, "each of winners") for it in winners),
    )
