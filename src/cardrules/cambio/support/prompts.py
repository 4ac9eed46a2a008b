"""Cambio at the terminal's prompt."""

from collections.abc import Iterator

from cardrules import cambio
from cardrules.core.cards import HIDDEN, Card
from cardrules.core.events import Event
from cardrules.core.text import listed
from cardrules.kit.prompts import SLOTS, Prompts

_MEANINGS: dict[type, str] = {
    cambio.Draw: "take a card from the draw pile",
    cambio.Take: "take the top discard, to swap it in",
    cambio.Call: "bet that your total is lowest: the others get one last turn",
    cambio.Swap: "put the new card in any slot of yours, and discard the old one",
    cambio.Play: "discard the new card",
    cambio.Give: "fill the emptied slot with any card of yours",
    cambio.Pass: "let this chance go",
    cambio.Skip: "go without",
}
_SWITCHES = {
    cambio.SwitchBetween.OWN_AND_OTHER: "a card of yours with another player's",
    cambio.SwitchBetween.TWO_PLAYERS: "cards of two players",
    cambio.SwitchBetween.ANY_TWO: "any two cards",
}
_POWERS = {
    cambio.Power.PEEK_OWN: "peek at a card of yours",
    cambio.Power.PEEK_OTHER: "peek at another player's card",
    cambio.Power.PEEK_ANY: "peek at any card",
    cambio.Power.BLIND_SWITCH: "switch {}",
    cambio.Power.PEEK_AND_SWITCH: "peek at any card and then switch",
    cambio.Power.PEEK_TWO_AND_SWITCH: "peek at any two cards and then switch",
    cambio.Power.SEEN_SWITCH: "peek at two cards, and then switch those if you like",
}
_POWER_CARDS = {
    **{rank: f"{rank}S" for rank in ("6", "7", "8", "9", "10")},
    **{"jack": "JS", "queen": "QS", "red king": "KH", "black king": "KS"},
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


def _power_in_words(power: cambio.Power, rules: cambio.Rules) -> str:
    return _POWERS[power].format(_SWITCHES[rules.switch_between])


def _help(rules: cambio.Rules) -> Iterator[str]:
    for power in _POWERS:
        if cards := [name for name, card in _POWER_CARDS.items() if rules.power(card) is power]:
            yield f"Play a drawn {listed(cards, 'or')} to {_power_in_words(power, rules)}."
    if rules.swap_power:
        yield "A card that you swap out gives its power too."
    if rules.sticks is not cambio.Sticks.NONE:
        whose = "any of the" if rules.stick_others else "one of your"
        yield f"At any time you may stick {whose} face-down cards on a discard of the same rank."
        yield "A wrong stick shows the card" + (
            ", and costs a penalty." if rules.penalty_cards else "."
        )


def _meaning(move: cambio.Action, view: cambio.View) -> str:
    rules = view.rules
    match move:
        case cambio.Play() if isinstance(view.drawn, Card) and rules.power(view.drawn) in _POWERS:
            return f"discard the new card, to {_power_in_words(rules.power(view.drawn), rules)}"
        case cambio.Peek() if view.power:
            return "peek at one more card" if view.peeked else _power_in_words(view.power, rules)
        case cambio.Switch() if view.power is cambio.Power.SEEN_SWITCH:
            return "trade the two cards that you have seen"
        case cambio.Switch():
            return f"trade {_SWITCHES[rules.switch_between]}"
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
    help=_help,
    meaning=_meaning,
    harmless=(cambio.Pass, cambio.Skip),
    glimpses=(cambio.Peeked,),
    is_routine=_is_routine,
)
