"""The score sheet of a match."""

from collections.abc import Sequence

import cardrules as cr
from cardrules.core.text import counted, listed
from cardrules.render.as_text import columns

_LATEST = 10


def score_sheet(match: cr.Series, names: Sequence[str]) -> str:
    """Set out a line for each player with the latest games, and say how the match stands."""
    first = max(0, match.played - _LATEST)
    labels = ["Game", *names]
    table: list[list[object]] = [[*range(first + 1, match.played + 1), "Total", "Wins"]]
    for seat in range(match.players):
        latest = (points[seat] for points in match.results[first:])
        table.append([*latest, match.points[seat], match.wins[seat]])
    widths = [max(len(str(cell)) for cell in column) + 2 for column in zip(*table, strict=True)]
    lines = [
        label
        + " " * (max(map(columns, labels)) - columns(label))
        + "".join(str(cell).rjust(width) for cell, width in zip(row, widths, strict=True))
        for label, row in zip(labels, table, strict=True)
    ]
    return "\n".join([*lines, _standing(match, names)])


def _standing(match: cr.Series, names: Sequence[str]) -> str:
    if match.winners:
        verb = "wins" if len(match.winners) == 1 else "share"
        return f"{listed(names[seat] for seat in match.winners)} {verb} the match."
    if match.target:
        return f"The match goes to the first with {counted(match.target, 'win', 'wins')}."
    if match.games:
        return f"The match has {counted(match.games - match.played, 'game', 'games')} to go."
    return f"The match ends when a total reaches {match.limit:,}, and the lowest wins."
