"""A match as a score sheet."""

from collections.abc import Sequence

from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.scores import FORFEITED
from cardrules.core.seats import letter
from cardrules.series import NoteKind, SheetNote, Standings, halved_away

_GAME = Wording("render/sheet-game", "Game")
_TOTAL = Wording("render/sheet-total", "Total")
_WINS = Wording("render/sheet-wins", "Wins")
_WINS_THE_MATCH = Wording("render/wins-the-match", "{seat} wins the match.")
_SHARE_THE_MATCH = Wording("render/share-the-match", "{seats} share the match.")
_TO_A_TARGET = Plural(
    "render/match-to-a-target",
    "The match goes to the first with {count} win.",
    "The match goes to the first with {count} wins.",
)
_TO_A_LIMIT = Wording(
    "render/match-to-a-limit", "When a total reaches {count}, the lowest total wins."
)
_PAST_A_LIMIT = Wording(
    "render/match-past-a-limit", "When a total passes {count}, the lowest total wins."
)
_HALVED = Wording(
    "render/sheet-halved",
    "Game {number}: {seat} came to exactly {count}, which halves to {half}.",
)
_KAMIKAZE = Wording("render/sheet-kamikaze", "Game {number}: {seat} won by a kamikaze.")
_GAMES_ON_POINTS = Plural(
    "render/match-on-points",
    "After {count} game, the lowest total wins.",
    "After {count} games, the lowest total wins.",
)
_GAMES_ON_WINS = Plural(
    "render/match-on-wins",
    "After {count} game, the most wins take the match.",
    "After {count} games, the most wins take the match.",
)

_MOST_COLUMNS_OF_GAMES = 10
MARK = "*"


def sheet_cells(standings: Standings, names: Sequence[str], lang: str) -> list[list[str]]:
    """List a row of headings, and a row for each seat. The early games of many share a column."""
    played, seats = standings.played, range(standings.players)
    shown = standings.results
    if played > _MOST_COLUMNS_OF_GAMES:
        shown = shown[1 - _MOST_COLUMNS_OF_GAMES :]
    earlier = played - len(shown)
    columns: list[Sequence[object]] = [[_GAME().text(lang=lang), *(names or map(letter, seats))]]
    if earlier:
        sums = [
            standings.points[seat] + halved_away(standings, seat) - sum(row[seat] for row in shown)
            for seat in seats
        ]
        columns.append([f"1-{earlier}" if earlier > 1 else 1, *sums])
    noted = {(note.number, note.player) for note in standings.notes}
    for number, row in enumerate(shown, earlier + 1):
        marked = (f"{MARK * ((number, seat) in noted)}{points}" for seat, points in enumerate(row))
        columns.append([number, *marked])
    columns.append([_TOTAL().text(lang=lang), *standings.points])
    columns.append([_WINS().text(lang=lang), *standings.wins])
    return [[str(cell) for cell in row] for row in zip(*columns, strict=True)]


def sheet_notes(standings: Standings, names: Sequence[str], lang: str) -> list[str]:
    """Give a line for each halving and each kamikaze."""
    return [_note(note, standings.limit or 0).text(names, lang) for note in standings.notes]


def _note(note: SheetNote, limit: int) -> Message:
    if note.kind is NoteKind.KAMIKAZE:
        return _KAMIKAZE(number=note.number, seat=note.player)
    return _HALVED(number=note.number, seat=note.player, count=limit, half=limit // 2)


def match_status(standings: Standings, names: Sequence[str], lang: str) -> str:
    """Say who has won a match, or else how it ends."""
    forfeit = [] if standings.forfeited is None else [FORFEITED(seat=standings.forfeited)]
    return " ".join(it.text(names, lang) for it in (*forfeit, _result_or_aim(standings)))


def _result_or_aim(standings: Standings) -> Message:
    if len(standings.winners) > 1:
        return _SHARE_THE_MATCH(seats=standings.winners)
    if standings.winners:
        return _WINS_THE_MATCH(seat=standings.winners[0])
    if standings.target:
        return _TO_A_TARGET(count=standings.target)
    if standings.limit:
        return (_TO_A_LIMIT if standings.ends_at == standings.limit else _PAST_A_LIMIT)(
            count=standings.limit
        )
    return (_GAMES_ON_POINTS if standings.on_points else _GAMES_ON_WINS)(count=standings.games)
