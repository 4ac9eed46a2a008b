"""A match's score sheet. A frontend keeps the series as it stood before the game on its table."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypedDict

import cardrules as cr

_ROWS_COUNT = {"cambio": "Points", "cambiazo": "Groups made", "camicia": "Cards held"}


class Sheet(TypedDict):
    """What ``board-sheet.js`` draws."""

    #: Who has won the match, or else how it ends.
    heading: str
    #: The number of the game and the totals, in one line.
    standing: str
    names: list[str]
    #: What the numbers of a row count.
    unit: str
    #: A row for each finished game.
    rows: list[list[int]]
    #: What decides the match: its name, and each seat's number.
    total_name: str
    totals: list[int]
    #: Empty while the match goes on.
    winners: list[int]


def counted(series: cr.Series, state: cr.State) -> cr.Series:
    """Count the game on the table too, if it is over."""
    return series.after(state) if cr.is_over(state) else series


def require_fit(series: cr.Series, state: cr.State) -> None:
    """Refuse a stored series of which that cannot be the next game."""
    if series.winners or (series.players, series.rules) != (state.players, state.rules):
        raise cr.ParseError("its match does not fit its game")


def sheet(series: cr.Series, names: Sequence[str] | None) -> Sheet:
    """Set out the finished games."""
    names = list(names or ascii_uppercase[: series.players])
    on_points = series.game == "cambio" and series.target is None
    totals = series.points if on_points else series.wins
    scores = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    end = f" of {series.games}" if series.games else f", to {series.limit or series.target}"
    return Sheet(
        heading=_result([names[seat] for seat in series.winners]) or _aim(series, on_points),
        standing=f"Game {series.played + 1}{end}: {scores}",
        names=names,
        unit=_ROWS_COUNT[series.game],
        rows=list(map(list, series.results)),
        total_name="Total" if on_points else "Wins",
        totals=list(totals),
        winners=list(series.winners),
    )


def _result(winners: Sequence[str]) -> str | None:
    if len(winners) > 1:
        return f"{', '.join(winners[:-1])} and {winners[-1]} share the match."
    return f"{winners[0]} wins the match." if winners else None


def _aim(series: cr.Series, on_points: bool) -> str:
    best = "lowest total wins" if on_points else "most wins take the match"
    if series.games:
        return f"After {series.games} games, the {best}."
    if series.limit:
        return f"When a total reaches {series.limit}, the {best}."
    return f"The first to {series.target} wins takes the match."
