"""How Camicia is written down: its header, and which cards matter when."""

from collections.abc import Iterator, Sequence

from cardrules.camicia import setup
from cardrules.camicia.actions import Action
from cardrules.camicia.notation import parse_deal
from cardrules.camicia.rules import Rules
from cardrules.camicia.skipping import after_flips, length
from cardrules.camicia.state import State
from cardrules.camicia.view import Ending
from cardrules.core import options
from cardrules.core.cards import Card
from cardrules.core.errors import Violation
from cardrules.core.notation import Phrase
from cardrules.core.options import as_rules
from cardrules.core.recording import Doubt, Recording, Setup, WrittenDeal, doubts
from cardrules.core.seats import who


def _start(given: Setup[Card], _: Sequence[Phrase[Action]]) -> State:
    return setup.new_game(
        given.players,
        first=given.first,
        rules=as_rules(Rules, given.rules),
        seed=given.seed,
        deck=given.deck or None,
        deal=given.deal.text if given.deal else None,
    )


def _read_deal(text: str, rules: options.Rules) -> WrittenDeal:
    deal = parse_deal(text, rules=as_rules(Rules, rules))
    return WrittenDeal(" ".join(text.split()), names_cards=deal.cards is not None)


def _setup_of(state: State) -> Setup[Card]:
    rules, first, (one, other) = state.rules, state.first, state.hands
    if len(one) == len(other) and sorted(map(str, one + other)) == sorted(map(str, rules.cards())):
        return Setup(players=state.players, rules=rules, first=first, deck=one + other)
    deal = " / ".join(_quoted(state.hands[seat]) for seat in (first, 1 - first))
    return Setup(players=state.players, rules=rules, first=first, deal=WrittenDeal(deal))


def _quoted(hand: tuple[Card, ...]) -> str:
    """Write a hand so that it can only be cards: bare, ``2C`` could also be two strengths."""
    return "[" + ", ".join(f'"{card}"' for card in hand) + "]"


def _action_doubts(state: State, action: Action, violation: Violation | None) -> Iterator[Doubt]:
    if not violation:
        top, name = state.hands[action.player][0], f"{who(action.player)}'s top card"
        yield from doubts(top, name, state.rules.strength, state.rules)


def _score_doubts(state: State) -> Iterator[Doubt]:
    for seat, hand in enumerate(state.hands if state.ending is Ending.ENDLESS else ()):
        for card in hand:
            yield from doubts(card, f"a card of {who(seat)}'s", state.rules.strength, state.rules)


RECORDING = Recording[State, Action](
    headers=("deal",),
    start=_start,
    setup_of=_setup_of,
    action_doubts=_action_doubts,
    score_doubts=_score_doubts,
    read_deal=_read_deal,
    played_out=lambda state: after_flips(state, length(state)),
)
