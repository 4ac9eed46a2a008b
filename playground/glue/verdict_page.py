"""A record's verdict, and the table at each of its steps."""

from dataclasses import asdict
from typing import TypedDict

import cardrules as cr
from cardrules import cambio, render
from glue.builder_options import BuilderOptions, builder_options


class QuotedClause(TypedDict):
    """A clause, in its parts."""

    id: str
    title: str
    published: str | None
    ruling: str | None
    reason: str | None


class VerdictSummary(TypedDict):
    """A verdict, as the page sets it out."""

    outcome: str
    #: The record's game and house rules, if it could be read.
    game: str | None
    rules: dict[str, object] | None
    heading: str
    line: int | None
    #: Whole lines that can be read in place of that one.
    advice: tuple[str, ...]
    #: The rest of the verdict: paragraphs of text, and clauses.
    parts: list[str | QuotedClause]
    #: Every id that the text may mention.
    clause_ids: list[str]
    step_count: int
    is_wrong_stick: bool
    #: What the last move did, if the game goes on.
    latest: str
    builder_options: BuilderOptions


class StepPicture(TypedDict):
    """The table after one step, with every remembered card face up."""

    source: str
    narration: str
    clause_ids: list[str]
    svg: str
    caption: str


class VerdictPage:
    """What the referee's page shows of one record: its verdict, and a picture of each step."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._verdict = verdict = cr.adjudicate(text)
        self._views = list(verdict.views())
        self._names = verdict.record.names or None if verdict.record else None

    def summary(self) -> VerdictSummary:
        """Give the verdict in the library's own words, with its clauses set apart."""
        verdict = self._verdict
        games = ("core", *(game.name for game in cr.games()))
        clauses = {f"{it.title} ({it.id})": it for game in games for it in cr.clauses(game)}
        heading, *paragraphs = str(verdict).split("\n\n")
        if verdict.advice:
            heading = heading.partition(': write "')[0]  # The page has a button for each line.
        parts: list[str | QuotedClause] = [
            _quoted(clause) if (clause := clauses.get(text.partition("\n")[0])) else text
            for text in paragraphs
        ]
        is_unfinished = verdict.verdict == cr.Outcome.UNFINISHED and bool(verdict.steps)
        last = self._views[-1] if is_unfinished else None
        is_wrong_stick = bool(last and any(isinstance(it, cambio.Missed) for it in last.events))
        if verdict.score:
            # The clause that decided it goes straight after the explanation.
            parts[1:] = sorted(parts[1:], key=lambda part: isinstance(part, str))
        return VerdictSummary(
            outcome=verdict.verdict,
            game=verdict.record.game if verdict.record else None,
            rules=asdict(verdict.record.rules) if verdict.record else None,
            heading=heading,
            line=verdict.line,
            advice=verdict.advice,
            parts=parts,
            clause_ids=[clause.id for clause in clauses.values()],
            step_count=len(self._views),
            is_wrong_stick=is_wrong_stick,
            latest=render.narrate(last, names=self._names) if last else "",
            builder_options=builder_options(self._text, verdict),
        )

    def step_picture(self, number: int) -> StepPicture:
        """Draw and narrate one step. Step 0 is the table before the first move."""
        view = pictured = self._views[number]
        caption = "Every card is face up. One that is not fully remembered is grey."
        if not view.to_act and not view.score:
            # A picture of a finished game names its winners.
            pictured = self._views[max(0, number - 1)]
            caption = "The table just before this last move, since the verdict gives no score."
        return StepPicture(
            source=self._source(number),
            narration=render.narrate(view, names=self._names),
            clause_ids=list(dict.fromkeys(event.clause for event in view.events)),
            svg=render.svg(pictured, names=self._names),
            caption=caption,
        )

    def _source(self, number: int) -> str:
        steps = self._verdict.steps
        if not 0 < number <= len(steps):
            return "Follows from the deal" if number else "The start"
        step = steps[number - 1]
        return (
            f"Line {step.line}: {step.text}"
            if step.line
            else "Supplied, since nobody writes it down"
        )


def _quoted(clause: cr.Clause) -> QuotedClause:
    return QuotedClause(
        id=clause.id,
        title=clause.title,
        published=clause.published,
        ruling=clause.ruling,
        reason=clause.reason,
    )
