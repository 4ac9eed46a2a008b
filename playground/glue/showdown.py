"""Who won a game of Cambio at a real table, from its final hands, and how the match stands."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import TypedDict

import cardrules as cr
from cardrules import cambio, render
from matches import Sheet, sheet

_WINNING = ("core/wins", "core/share-the-win")


class Final(TypedDict):
    """The end of one game."""

    hands: list[list[str]]
    caller: int | None


class Result(TypedDict):
    """One game's score, as the page sets it out."""

    heading: str
    points: tuple[int, ...]
    winners: tuple[int, ...]
    #: Each other step of the explanation, with its clause's id.
    steps: list[tuple[str, str]]
    #: The clause that picked the winner.
    clause: dict[str, object]


def who_won(names: Sequence[str], rules: Mapping[str, object], final: Final) -> Result:
    """Score one game."""
    score = _score(names, _house_rules(rules), final)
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
    names: Sequence[str], rules: Mapping[str, object], limit: int, finals: Sequence[Final]
) -> Sheet:
    """Count games until the match is over, which under a lowered limit may be before the last."""
    house_rules = _house_rules(rules)
    match = cr.Series("cambio", len(names), limit=limit, rules=house_rules)
    for number, final in enumerate(finals, 1):
        if match.winners:
            break
        try:
            match = match.after(_score(names, house_rules, final))
        except cr.InvalidSetup as error:
            fault = f"game {number} of the sheet does not fit these rules: {error}"
            raise cr.InvalidSetup(fault) from None
    return sheet(match.standings, names)


def _house_rules(settings: Mapping[str, object]) -> cambio.Rules:
    return cambio.Rules(**settings)  # type: ignore[arg-type]  # It checks each value itself.


def _score(names: Sequence[str], rules: cambio.Rules, final: Final) -> cr.Score:
    try:
        return cambio.score_hands(final["hands"], caller=final["caller"], rules=rules)
    except cr.InvalidSetup as error:
        raise cr.InvalidSetup(render.message(error, names=names)) from None
