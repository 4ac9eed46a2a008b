"""Events, refusals, scores, clauses and cards in words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardrules.contracts.advice import Advice
from cardrules.contracts.card_words import full_name
from cardrules.contracts.timing import Reply
from cardrules.core.actions import Action
from cardrules.core.bases import View
from cardrules.core.cards import Card
from cardrules.core.clauses import Clause
from cardrules.core.errors import InvalidSetup, Violation
from cardrules.core.events import Event
from cardrules.core.languages import as_language
from cardrules.core.messages import CATALOGUE, Message
from cardrules.core.scores import Reason, Score
from cardrules.core.seats import safe_names
from cardrules.core.text import quoted
from cardrules.core.viewer import Viewer
from cardrules.registry import GAMES, package_of
from cardrules.render.cards import with_cards_worded
from cardrules.render.scene import names_for
from cardrules.render.sheet import match_status, sheet_notes
from cardrules.series import Standings


def narrate(view: View, *, names: Sequence[str] | None = None, lang: str = "en") -> str:
    """Tell what the last step did, as the viewer saw it: a line for each event.

    >>> import cardrules as cr
    >>> state = cr.apply(cr.new_game("cambio", seed=7), cr.cambio.Draw(0))
    >>> narrate(cr.observe(state, 1), names=["Ana", "Ben"])
    'Ana draws a card.'
    """
    lang = as_language(lang)
    names, narrator = names_for(view, names), package_of(view.game).display.narrate
    return "\n".join(narrator(event, view).text(names, lang) for event in view.events)


def message(
    value: Violation | Reason | Reply | Advice[Action] | Standings | InvalidSetup,
    *,
    names: Sequence[str] | None = None,
    lang: str = "en",
) -> str:
    """Give the sentence for a violation, a reason, a reply, advice or an error, from its code.

    For a match's standings it says who has won, or else how the match ends.
    A value whose code is empty, or is not known to this release, gives the English that it holds.

    :param names: the players' names. Control characters in them are spelt out.
    :param lang: ``"en"``, ``"es"`` or ``"it"``. A regional tag, such as ``"es-CL"``, gives its
        language.

    >>> import cardrules as cr
    >>> message(cr.check(cr.new_game("cambio"), cr.cambio.Draw(1)), names=["Ana", "Ben"])
    "It is Ana's turn."
    """
    if isinstance(value, Standings):
        return match_status(value, names_for(value, names), lang)
    if not isinstance(value, Violation | Reason | Reply | Advice | InvalidSetup):
        kinds = "a violation, a reason, a reply, advice, standings or an InvalidSetup"
        raise InvalidSetup(f"value must be {kinds}, not {quoted(value)}")
    lang = as_language(lang)
    names = safe_names(names)
    # Loaded JSON may have any code, and parameters that do not fit it.
    with suppress(LookupError, TypeError, ValueError):
        _load_wording(value.code)
        said = Message(value.code, with_cards_worded(value.params, lang))
        return said.text(names, lang, begins_sentence=not isinstance(value, InvalidSetup))
    return str(value) if isinstance(value, InvalidSetup) else value.message


def explain(
    score: Score | Standings, *, names: Sequence[str] | None = None, lang: str = "en"
) -> str:
    """Give a score's whole explanation, a line for each reason. The rest is as for :func:`message`.

    For a match's standings it gives a line for each of its ``notes``.

    >>> import cardrules as cr
    >>> print(explain(cr.cambio.score_hands(["A", "2"]), names=["Ana", "Ben"]))
    Ana has A (1): 1 point.
    Ben has 2: 2 points.
    Ana has the lowest total.
    Ana wins.
    """
    if isinstance(score, Standings):
        return "\n".join(sheet_notes(score, names_for(score, names), as_language(lang)))
    if not isinstance(score, Score):
        raise InvalidSetup(f"score must be a Score or Standings, not {quoted(score)}")
    lang = as_language(lang)
    names = safe_names(names)
    if not score.reasons:
        return score.explanation
    return "\n".join(message(reason, names=names, lang=lang) for reason in score.reasons)


def card_name(card: Card, *, lang: str = "en") -> str:
    """Name a card in full. In English, an Italian card keeps its Italian name.

    >>> card_name(Card.parse("KH")), card_name(Card.parse("CDe"))
    ('king of hearts', 'cavallo di denari')
    >>> card_name(Card.parse("CDe"), lang="es")
    'caballo de oros'
    """
    if not isinstance(card, Card):
        raise InvalidSetup(f"card must be a Card, not {quoted(card)}")
    return full_name(card).text(lang=lang)


def _load_wording(code: str) -> None:
    """Load the game that declares a code. A value from JSON may be of one not yet loaded."""
    if code not in CATALOGUE:
        _ = GAMES[str(code).partition("/")[0]].engine


@dataclass(frozen=True)
class Line:
    """One event, in words."""

    #: As the viewer saw it. If it differs from :attr:`public`, it is for that viewer alone.
    text: str
    #: As a spectator reads it. It is empty for an event that only the referee is shown.
    public: str


def lines(view: View, *, names: Sequence[str] | None = None, lang: str = "en") -> tuple[Line, ...]:
    """Give the lines of :func:`narrate`, each beside what may be posted to everyone.

    >>> import cardrules as cr
    >>> state = cr.apply(cr.new_game("cambio", seed=7), cr.cambio.Draw(0))
    >>> (line,) = lines(cr.observe(state, 0), names=["Ana", "Ben"])
    >>> line.public, line.text == line.public
    ('Ana draws a card.', False)
    """
    names, lang, package = names_for(view, names), as_language(lang), package_of(view.game)
    spectator = Viewer(None, recall=False, face_up=view.score is not None)

    def told(event: Event) -> str:
        return package.display.narrate(event, view).text(names, lang)

    def public(event: Event) -> str:
        witnessed = package.engine.witnessed.get(type(event))
        return told(witnessed(event, view, spectator)) if witnessed else ""

    return tuple(Line(told(event), public(event)) for event in view.events)


def clause_in_words(clause: Clause) -> str:
    """Set out a clause with the published part and our ruling told apart, a line for each."""
    is_house_rule = ".rules." in clause.id
    parts = {
        "Published:": clause.published,
        "House rule:" if is_house_rule else "Our ruling:": clause.ruling,
        "Why:": clause.reason,
    }
    lines = [f"  {label:12}{text}" for label, text in parts.items() if text]
    return "\n".join([f"{clause.title} ({clause.id})", *lines])
