"""A record's verdict, and the table at each of its steps."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypedDict

import cardrules as cr
from cardrules import cambio, camicia, render
from cardrules.formats.records.relabelling import relabelled
from cardrules.formats.records.replay import Replay

# These are not public. Verdict.states() puts a real card where one is forgotten, and a picture
# of that would pass a guess off as a fact. A replay's own states print only what is remembered.
from cardrules.kit.partial_cards import PartialCard, StandIn
from glue.prompts import Prompts, prompts


class Quotation(TypedDict):
    """A clause, in its parts."""

    id: str
    title: str
    published: str | None
    ruling: str | None
    reason: str | None


class Ruling(TypedDict):
    """A verdict, as the page sets it out."""

    outcome: str
    heading: str
    line: int | None
    #: The rest of the verdict: paragraphs of text, and clauses.
    parts: list[str | Quotation]
    #: Every id that the text may mention.
    clause_ids: list[str]
    moments: int
    is_wrong_stick: bool
    #: What the last move did, if the game goes on.
    latest: str
    prompts: Prompts


class Moment(TypedDict):
    """The table after one step, with every remembered card face up."""

    source: str
    narration: str
    clause_ids: list[str]
    svg: str
    caption: str


class _Step(NamedTuple):
    source: str
    state: cr.State


class Hearing:
    """One record before the referee."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._verdict = verdict = cr.adjudicate(text)
        self._steps = list[_Step]()
        if verdict.record and verdict.state:
            replay = Replay(verdict.record)
            deal = replay.dealer.setup.written_deal
            self._has_only_strengths = deal is not None and not deal.names_cards
            self._names = verdict.record.names or None
            self._steps = list(self._walk(replay))

    def ruling(self) -> Ruling:
        """Give the verdict in the library's own words, with its clauses set apart."""
        verdict = self._verdict
        games = ("core", *(game.name for game in cr.games()))
        clauses = {f"{it.title} ({it.id})": it for game in games for it in cr.clauses(game)}
        heading, *paragraphs = str(verdict).split("\n\n")
        parts: list[str | Quotation] = [
            _quoted(clause) if (clause := clauses.get(text.partition("\n")[0])) else text
            for text in paragraphs
        ]
        goes_on = verdict.verdict == cr.Outcome.UNFINISHED and bool(verdict.steps)
        last = self._view(len(self._steps) - 1) if goes_on else None
        is_wrong_stick = bool(last and any(isinstance(it, cambio.Missed) for it in last.events))
        if verdict.score:
            # The clause that decided it goes straight after the explanation.
            parts[1:] = sorted(parts[1:], key=lambda part: isinstance(part, str))
        return Ruling(
            outcome=verdict.verdict,
            heading=heading,
            line=verdict.line,
            parts=parts,
            clause_ids=[clause.id for clause in clauses.values()],
            moments=len(self._steps),
            is_wrong_stick=is_wrong_stick,
            latest=render.narrate(last, names=self._names) if last else "",
            prompts=prompts(self._text, verdict),
        )

    def moment(self, number: int) -> Moment:
        """Draw and narrate one step. Step 0 is the table before the first move."""
        view = pictured = self._view(number)
        caption = "Every card is face up. One that is not fully remembered is grey."
        if not view.to_act and not view.score:
            # A picture of a finished game names its winners.
            pictured = self._view(number - 1)
            caption = "The table just before this last move, since the verdict gives no score."
        return Moment(
            source=self._steps[number].source,
            narration=render.narrate(view, names=self._names),
            clause_ids=list(dict.fromkeys(event.clause for event in view.events)),
            svg=render.svg(pictured, names=self._names),
            caption=caption,
        )

    def _walk(self, replay: Replay) -> Iterator[_Step]:
        yield _Step("The start", replay.state)
        for step in islice(replay.steps(), len(self._verdict.steps)):
            line = replay.entry.line if step.line and replay.entry else None
            written = line and f"Line {line.number}: {line.text.strip()}"
            yield _Step(written or "Supplied, since nobody writes it down", replay.state)
        state = replay.state
        # A deal of Camicia with no moves is settled without any steps.
        while self._verdict.score and not cr.is_over(state):
            state = cr.apply(state, cr.legal_actions(state)[0])
            yield _Step("Follows from the deal", state)

    def _view(self, number: int) -> cr.View:
        view = cr.reveal(self._steps[number].state)
        view = replace(view, score=self._verdict.score if view.score else None)
        if isinstance(view, camicia.View) and self._has_only_strengths:
            rules = view.rules
            return relabelled(view, lambda card: _known_by_strength(card, rules))
        return view


def _known_by_strength(card: cr.Card, rules: camicia.Rules) -> cr.Card:
    """A strength tells an attack card's rank, and nothing of a plain card."""
    return StandIn(card, PartialCard(card.rank if rules.strength(card) else None))


def _quoted(clause: cr.Clause) -> Quotation:
    return Quotation(
        id=clause.id,
        title=clause.title,
        published=clause.published,
        ruling=clause.ruling,
        reason=clause.reason,
    )
