"""A table with its people's names and links: all that must outlive the server."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cardrules as cr
from matches import standings

MAX_NAME = 40
READY_SECONDS = 30


@dataclass(frozen=True)
class Options:
    """What one run of the server asks of its tables. The next run may ask otherwise."""

    clocks: cr.Clocks
    bot_seats: range = range(0)
    level: str = "easy"
    seed: str | None = None
    #: How long the next game waits for the others, once somebody is ready for it.
    ready_seconds: float = READY_SECONDS

    @property
    def bots(self) -> dict[int, str]:
        """The level of each bot, by seat."""
        return dict.fromkeys(self.bot_seats, self.level)

    def table_for(self, state: cr.State) -> cr.Table:
        """Seat the bots at a new game. Its clocks start when it is resumed."""
        return cr.Table(state, now=0, bots=self.bots, stand_in=self.level, seed=self.seed)


@dataclass(repr=False)
class Room:
    """A table with its people's names and links, which stay from one game to the next."""

    table: cr.Table
    names: list[str]
    #: One for each seat, and a last one for spectators.
    tokens: list[str]
    #: The last step that each seat says it has seen.
    seen: list[int]
    #: How many games came before this one.
    games_played: int = 0
    #: The match as it stood before this game, if there is one.
    series: cr.Series | None = None

    def __post_init__(self) -> None:
        if not all(name.strip() and len(name) <= MAX_NAME for name in self.names):
            raise cr.InvalidSetup(f"a name must have 1 to {MAX_NAME} characters")

    @classmethod
    def open(cls, table: cr.Table, names: Sequence[str], series: cr.Series | None = None) -> Self:
        """Seat people at a new table."""
        players = table.state.players
        tokens = [secrets.token_urlsafe(16) for _ in range(players + 1)]
        return cls(table, list(names), tokens, seen=[-1] * players, series=series)

    @property
    def is_finished(self) -> bool:
        """Whether the game is over, and its match too."""
        state = self.table.state
        return bool(standings(self.series, state).winners) if self.series else cr.is_over(state)

    def seat_of(self, token: str) -> int | None:
        """Return a token's seat or ``None`` for a spectator, or raise ``PermissionError``."""
        given = token.encode(errors="replace")
        matches = [secrets.compare_digest(given, known.encode()) for known in self.tokens]
        if not any(matches):
            raise PermissionError("unknown token")
        return None if matches[-1] else matches.index(True)

    def last_seen_by(self, seat: int | None) -> int:
        """Return the step after which a new connection starts. A spectator has missed nothing."""
        return self.table.state.step - 1 if seat is None else self.seen[seat]

    def deal_next_game(self, options: Options) -> None:
        """Replace the game with another. After a match's last game, a like match begins."""
        number = self.games_played + 1
        seed = None if options.seed is None else f"{options.seed}/{number}"
        if self.series:
            series = self.series.after(self.table.state)
            self.series = _rematch(series, seed) if series.winners else series
            state = self.series.next_game()
        else:
            last = self.table.views(None, after=-1)[0]
            first = (last.turn + 1) % last.players
            state = cr.new_game(last.game, last.players, rules=last.rules, first=first, seed=seed)
        self.table, self.games_played = options.table_for(state), number
        self.seen = [-1] * state.players


def _rematch(last: cr.Series, seed: str | None) -> cr.Series:
    ends = {"target": last.target, "limit": last.limit, "games": last.games}
    return cr.Series(last.game, last.players, rules=last.rules, seed=seed, **ends)
