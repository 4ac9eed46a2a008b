"""Who won a game of Cambio at a real table, from its final hands, and how the match stands."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TypedDict, final

import cardrules as cr
from cardrules import cambio, render
from matches import Sheet, sheet

_WINNING = ("core/wins", "core/share-the-win")


@final
class Final(TypedDict):
    """The end of one game."""

    hands: list[list[str]]
    caller: int | None


@final
class Points(TypedDict):
    """A game that its players have counted themselves."""

    points: list[int]


class CountedSheet(Sheet):
    """A score sheet, which may have fewer rows than there are games."""

    #: Why the later games are not counted, if some are not.
    stop: str


class Result(TypedDict):
    """One game's score, as the page sets it out."""

    heading: str
    points: tuple[int, ...]
    winners: tuple[int, ...]
    #: Each other step of the explanation, with its clause's id.
    steps: list[tuple[str, str]]
    #: The clause that picked the winner.
    clause: dict[str, object]


def who_won(names: Sequence[str], rules: Mapping[str, object], game: Final) -> Result:
    """Score one game."""
    score = _score(names, _house_rules(rules), game)
    lines = render.explain(score, names=names).split("\n")
    told = dict(zip(score.reasons, lines, strict=True))
    deciding = next(reason for reason in score.reasons if reason.code in _WINNING)
    return Result(
        heading=told.pop(deciding),
        points=score.points,
        winners=score.winners,
        steps=[(line, reason.clause) for reason, line in told.items()],
        clause=asdict(cr.clause(deciding.clause)),
    )


def score_sheet(
    names: Sequence[str],
    rules: Mapping[str, object],
    match: Mapping[str, int],
    games: Sequence[Final | Points],
) -> CountedSheet:
    """Count games until the match is over, or one does not fit the rules.

    :param match: how it ends, as ``Series`` takes it: ``limit`` or ``games``.
    """
    house_rules, stop = _house_rules(rules), ""
    series = cr.Series(
        "cambio", len(names), limit=match.get("limit"), games=match.get("games"), rules=house_rules
    )
    for number, game in enumerate(games, 1):
        if series.winners:
            stop = f"The match ended with game {number - 1}. Make it longer to count what followed."
            break
        try:
            series = series.after(_score(names, house_rules, game))
        except cr.InvalidSetup as error:
            stop = f"Game {number} does not fit these rules: {error}. Correct it, or the rules."
            break
    return CountedSheet(**sheet(series.standings, names), stop=stop)


def _house_rules(settings: Mapping[str, object]) -> cambio.Rules:
    return cambio.Rules(**settings)  # type: ignore[arg-type]  # It checks each value itself.


def _score(names: Sequence[str], rules: cambio.Rules, game: Final | Points) -> cr.Score:
    if "points" in game:
        points = tuple(game["points"])
        lowest = tuple(seat for seat, it in enumerate(points) if it == min(points))
        ending = cambio.Ending.CALLED
        return cr.Score(game="cambio", points=points, winners=lowest, ending=ending, explanation="")
    try:
        return cambio.score_hands(game["hands"], caller=game["caller"], rules=rules)
    except cr.InvalidSetup as error:
        raise cr.InvalidSetup(render.message(error, names=names)) from None
