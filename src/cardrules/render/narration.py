"""A view's events as sentences."""

from collections.abc import Callable, Sequence
from typing import Any, assert_never

from cardrules import cambiazo, cambio, camicia
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.events import Dealt, Ended, Forfeited, Reshuffled
from cardrules.core.recollection import StandIn
from cardrules.core.scores import wins
from cardrules.core.seats import sentence, who, with_names
from cardrules.core.text import counted, listed
from cardrules.render.names import names_for

_GIVEN_UP = {
    "cambio.give": "gives no card",
    "cambio.decline": "does not use the power",
    "cambio.pile-empty": "has no card to draw",
}
_SHOWDOWNS = {
    "cambio.call": "The last turn is over",
    "cambio.pile-empty": "No card is left to draw",
    "cambio.rules.max_turns": "The turn limit is reached",
}
_GROUPS = {2: "pair", 3: "trio", 4: "quartet", 5: "quintet"}


def narrate(view: View, *, names: Sequence[str] | None = None) -> str:
    """Tell what the last step did, as the viewer saw it: a line for each event.

    >>> import cardrules as cr
    >>> state = cr.apply(cambio.new_game(seed=7), cambio.Draw(0))
    >>> narrate(cr.observe(state, 1), names=["Ana", "Ben"])
    'Ana draws a card.'
    """
    names = names_for(view, names)
    return with_names(
        "\n".join(sentence(_TELLERS[view.game](event, view)) for event in view.events), names
    )


def _any_game(event: Dealt | Reshuffled | Forfeited | Ended, view: View) -> str:
    match event:
        case Dealt():
            return f"The cards are dealt, and {who(event.first)} starts."
        case Reshuffled():
            return f"The discards are shuffled into a new pile of {counted(event.size, 'card')}."
        case Forfeited():
            return f"{who(event.player)} forfeits."
    over = "A position has come round again" if event.ending == "endless" else "The game is over"
    return f"{over}. {sentence(wins(view.score.winners))}" if view.score else f"{over}."


def _is_known(card: Card | Hidden) -> bool:
    return str(card) != str(HIDDEN)


def _face(card: Card | Hidden) -> str:
    """Name a card, or as much of it as a record remembers."""
    if not _is_known(card):
        return "a card"
    article = "an" if str(card) in ("8", "A") else "a"
    return f"{article} {card}" if isinstance(card, StandIn) else str(card)


def _and_sees(card: Card | Hidden) -> str:
    return f" and sees {_face(card)}" if _is_known(card) else ""


def _cambio(event: cambio.Event, view: View) -> str:
    match event:
        case Dealt() | Reshuffled() | Forfeited() | Ended():
            return _any_game(event, view)
        case cambio.ShowdownBegan():
            return f"{_SHOWDOWNS[event.clause]}, and the showdown begins."
        case cambio.Drew():
            deed = f"draws {_face(event.card)}"
        case cambio.Took():
            deed = f"takes {_face(event.card)} from the discards"
        case cambio.Called():
            deed = "calls, and everyone else has one more turn"
        case cambio.Swapped():
            deed = f"swaps the card into {event.place} and discards {_face(event.card)}"
        case cambio.Played():
            deed = f"plays {_face(event.card)}"
        case cambio.Peeked():
            deed = f"peeks at {event.place}{_and_sees(event.card)}"
        case cambio.Switched():
            deed = f"switches {event.own} with {event.other}"
        case cambio.Stuck():
            deed = f"sticks {_face(event.card)} from {event.place} and wins the race"
        case cambio.Missed():
            face = _face(event.card) if _is_known(event.card) else "of another rank"
            deed = f"sticks {event.place}, but it is {face}: a wrong stick"
        case cambio.Gave():
            deed = f"gives {event.place} to {who(event.to.seat)}, into {event.to}"
        case cambio.Passed():
            deed = "passes"
        case cambio.Skipped():
            deed = f"skips, and {_GIVEN_UP[event.clause]}"
        case cambio.UsedTwoHands():
            deed = "is caught playing with two hands"
        case cambio.Penalised():
            face = f" ({event.card})" if _is_known(event.card) else ""
            deed = f"gets a penalty card{face} at {event.place}"
        case cambio.Spared():
            why = "none can be drawn" if event.clause == "cambio.penalty" else "the hand is full"
            deed = f"is spared a penalty card, since {why}"
        case _:
            assert_never(event)
    return f"{who(event.player)} {deed}."


def _cambiazo(event: cambiazo.Event, view: View) -> str:
    match event:
        case Dealt() | Reshuffled() | Forfeited() | Ended():
            return _any_game(event, view)
        case cambiazo.Drew():
            deed = f"draws {_face(event.card)}"
        case cambiazo.Took():
            deed = f"takes {_face(event.card)} from the discards"
        case cambiazo.Looked():
            deed = f"looks at {event.place}{_and_sees(event.card)}"
        case cambiazo.Exchanged():
            deed = f"puts {_face(event.card)} at {event.place} and picks up {_face(event.received)}"
        case cambiazo.Discarded():
            deed = f"discards {_face(event.card)}"
        case cambiazo.Declared():
            result = f"a {_GROUPS[len(event.cards)]}" if event.correct else "no group"
            cost = "" if event.correct else ", which costs the next turn"
            deed = f"declares {listed(event.cards)}: {result}{cost}"
        case cambiazo.Advanced():
            deed = f"is dealt a new row of {len(event.cards)}"
        case cambiazo.Finished():
            deed = "has completed all four groups"
        case cambiazo.LostTurn():
            deed = "loses a turn"
        case cambiazo.SabotageOffered():
            deed = "may sabotage"
        case cambiazo.Picked():
            deed = f"picks {event.place}"
        case cambiazo.Arranged():
            deed = _arrangement(event)
        case cambiazo.Skipped():
            deed = "skips, and gives up the sabotage"
        case cambiazo.SabotageLapsed():
            deed = "loses the chance to sabotage"
        case _:
            assert_never(event)
    return f"{who(event.player)} {deed}."


def _arrangement(event: cambiazo.Arranged) -> str:
    if event.sources is HIDDEN:
        return f"puts {listed(event.places)} back in a secret order"
    pairs = zip(event.sources, event.places, strict=True)
    moves = listed(f"{source} to {place}" for source, place in pairs if source != place)
    return f"moves {moves}" if moves else f"puts {listed(event.places)} back as they were"


def _camicia(event: camicia.Event, view: View) -> str:
    match event:
        case Dealt() | Forfeited() | Ended():
            return _any_game(event, view)
        case camicia.Flipped():
            kind = "counters" if event.clause == "camicia.counter" else "attacks"
            attack = f" and {kind} for {counted(event.strength, 'card')}" if event.strength else ""
            deed = f"flips {_face(event.card)}{attack}"
        case camicia.Collected():
            deed = f"collects {counted(len(event.cards), 'card')}"
        case camicia.RanOut():
            deed = "is out of cards"
        case _:
            assert_never(event)
    return f"{who(event.player)} {deed}."


_TELLERS: dict[str, Callable[[Any, View], str]] = {
    "cambio": _cambio,
    "cambiazo": _cambiazo,
    "camicia": _camicia,
}
