"""Cambio at the terminal's prompt."""

from cardrules import cambio
from cardrules.cambio.powers import power_of
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.events import Event
from cardrules.kit.prompts import SLOTS, Prompts

_MEANINGS: dict[type, str] = {
    cambio.Draw: "take a card from the draw pile",
    cambio.Take: "take the top discard, to swap it in",
    cambio.Call: "bet that your total is lowest: the others get one last turn",
    cambio.Swap: "put the new card in any slot of yours, and discard the old one",
    cambio.Play: "discard the new card",
    cambio.Switch: "trade any card of yours for another player's, unseen",
    cambio.Give: "fill the emptied slot with any card of yours",
    cambio.Pass: "let this chance go",
    cambio.Skip: "go without",
}
_POWERS = {
    cambio.Phase.PEEK_OWN: "peek at a card of yours",
    cambio.Phase.PEEK_OTHER: "peek at another player's card",
    cambio.Phase.BLIND_SWITCH: "switch a card of yours with another player's",
    cambio.Phase.BLACK_KING: "peek at any card and then switch",
}
_SCORED_CARDS = {
    "joker": "JK",
    "ace": "AS",
    "jack": "JS",
    "queen": "QS",
    "red king": "KH",
    "black king": "KS",
}


def _cards(rules: cambio.Rules) -> str:
    points = ", ".join(f"{name} {rules.points(card)}" for name, card in _SCORED_CARDS.items())
    return f"Points: {points}; the rest count their number. JK is a joker, KH a red king."


def _meaning(move: cambio.Action, view: cambio.View) -> str:
    match move:
        case cambio.Play() if isinstance(view.drawn, Card) and (power := power_of(view.drawn)):
            return f"discard the new card, to {_POWERS[power]}"
        case cambio.Peek():
            return _POWERS[view.phase]
        case cambio.Stick():
            return f"throw on the discard a face-down card that you know has rank {move.on}"
    return _MEANINGS[type(move)]


def _is_routine(event: Event, view: cambio.View) -> bool:
    is_blind_peek = isinstance(event, cambio.Peeked) and event.card is HIDDEN
    return isinstance(event, cambio.Passed) or (is_blind_peek and view.step == 0)


PROMPTS = Prompts[cambio.Rules, cambio.View](
    aim="End with the lowest total in your face-down cards. Swap low cards in, remember where they "
    "lie, and call when you think that you are lowest.",
    typing=f"Type moves such as draw, swap 2 or switch 1 B2. {SLOTS}",
    cards=_cards,
    key_clauses=("peek-own", "peek-other", "blind-switch", "black-king", "stick", "stick-wrong"),
    meaning=_meaning,
    harmless=(cambio.Pass, cambio.Skip),
    glimpses=(cambio.Peeked,),
    is_routine=_is_routine,
)
