"""A match's score sheet. A frontend keeps the series as it stood before the game on its table."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypedDict

import cardrules as cr
from cardrules import render

_ROWS_COUNT = {"cambio": "Points", "cambiazo": "Groups made", "camicia": "Cards held"}


class Note(TypedDict):
    """A halving or a kamikaze."""

    #: The number of its game.
    number: int
    seat: int
    text: str


class Sheet(TypedDict):
    """What ``board-sheet.js`` draws."""

    #: Who has won the match, or else how it ends.
    heading: str
    #: The number of the game and the totals, in one line.
    standing: str
    names: list[str]
    #: What the numbers of a row count.
    unit: str
    #: A row for each finished game, with that game's own points.
    rows: list[list[int]]
    #: The number of the first row's game. A match that was stored without its rows lacks some.
    first_number: int
    notes: list[Note]
    #: What decides the match: its name, and each seat's number.
    total_name: str
    totals: list[int]
    #: Empty while the match goes on.
    winners: list[int]


def standings(series: cr.Series, state: cr.State) -> cr.Standings:
    """Say how the match stands, with the game on the table if that is over."""
    return (series.after(state) if cr.is_over(state) else series).standings


def check_series_fits(series: cr.Series, state: cr.State) -> None:
    """Refuse a stored series whose next game cannot be this one."""
    if series.winners or (series.players, series.rules) != (state.players, state.rules):
        raise cr.ParseError("its match does not fit its game")


def sheet(match: cr.Standings, names: Sequence[str] | None) -> Sheet:
    """Set out the finished games."""
    names = list(names or ascii_uppercase[: match.players])
    totals = match.points if match.on_points else match.wins
    scores = ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True))
    to = "to" if match.ends_at == match.limit else "to over"
    end = f" of {match.games}" if match.games else f", {to} {match.limit or match.target}"
    told = zip(match.notes, render.explain(match, names=names).split("\n"), strict=False)
    return Sheet(
        heading=render.message(match, names=names),
        standing=f"Game {match.played + 1}{end}: {scores}",
        names=names,
        unit=_ROWS_COUNT[match.game],
        rows=list(map(list, match.results)),
        first_number=match.played - len(match.results) + 1,
        notes=[Note(number=note.number, seat=note.player, text=text) for note, text in told],
        total_name="Total" if match.on_points else "Wins",
        totals=list(totals),
        winners=list(match.winners),
    )
