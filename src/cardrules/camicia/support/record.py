"""How Camicia is written down: its header, and which cards matter when."""

from collections.abc import Iterator, Sequence

from cardrules.camicia import setup
from cardrules.camicia.actions import Action, Flip
from cardrules.camicia.events import Collected
from cardrules.camicia.notation import parse_deal
from cardrules.camicia.rules import Rules
from cardrules.camicia.state import State
from cardrules.camicia.support.fast_forward import after_flips, length
from cardrules.camicia.view import Ending
from cardrules.contracts.record import MissingDetail, RecordFormat, missing_details
from cardrules.contracts.record_headers import Context, HeaderFormat, Setup, WrittenDeal
from cardrules.core.cards import Card
from cardrules.core.errors import Violation
from cardrules.core.messages import Wording
from cardrules.core.options import as_rules
from cardrules.notation.forms import GET, HIS, TO_PILE, Form, Remark, Words, after
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.phrases import Phrase, Statement

_TOP_CARD = Wording("camicia/top-card", "{seat}'s top card")
_ANY_CARD = Wording("camicia/any-card", "a card of {seat}'s")


class Collect(Statement):
    """``Gino took the pile``."""

    event = Collected
    refusal = "camicia.collect", Wording("camicia/not-won", "{seat} has not won the pile.")


_FLIP = "(flip* | turn* | play* | pay* with | draw* | put* | lay* | lead* [with] | answer* with)"
_ANY = f"(it | [a | one | another | the | {HIS}] [top | next] card)"
_CARD = f"([(one | a) card ,] <seen:card> | {_ANY})"
_WORDS = Words(
    forms=[
        Form(Flip, f"{_FLIP} [up | over | down] [{_CARD}] [up | over | down] [{TO_PILE}]"),
        # A card needs its article here, since "paid 2" may be a count.
        Form(Flip, f"pay* [[(one | a) card ,] (a | an | the) <seen:face> | {_ANY}] [{TO_PILE}]"),
        Form(Flip, "<seen:card>", after(Flip), has_subject=False),
        Form(Flip, "(a | an) <seen:face>", lambda _, story: bool(story.last)),
        Form(Remark, "stop* [there | paying]"),
        Form(Collect, f"({GET} | collect* | scoop* [up] | win*) the (pile | trick | cards | lot)"),
    ],
    tails={
        Flip: """first | (for | on | to start) the (new | next) (pile | one | trick)
            | [,] which (was | is) <was:card>"""
    },
)


def _read_deal(text: str, context: Context) -> WrittenDeal:
    deal = parse_deal(text, rules=as_rules(Rules, context.rules))
    return WrittenDeal(" ".join(text.split()), names_cards=deal.cards is not None)


_DEAL = HeaderFormat("deal", _read_deal, lambda deal: deal.text, in_position=False, value_mark="/")


def _start(given: Setup[Card], _: Sequence[Phrase]) -> State:
    return setup.new_game(
        given.players,
        first=given.first,
        rules=as_rules(Rules, given.rules),
        seed=given.seed,
        deck=given.deck or None,
        deal=given.written_deal.text if given.written_deal else None,
    )


def _setup_of(state: State) -> Setup[Card]:
    rules, first, (one, other) = state.rules, state.first, state.hands
    if len(one) == len(other) and sorted(map(str, one + other)) == sorted(map(str, rules.cards())):
        return Setup(players=state.players, rules=rules, first=first, deck=one + other)
    deal = " / ".join(_quoted(state.hands[seat]) for seat in (first, 1 - first))
    return Setup[Card](players=state.players, rules=rules, first=first).giving(
        (_DEAL, WrittenDeal(deal))
    )


def _quoted(hand: tuple[Card, ...]) -> str:
    """Write a hand so that it can only be cards: bare, ``2C`` could also be two strengths."""
    return "[" + ", ".join(f'"{card}"' for card in hand) + "]"


def _missing_for_action(
    state: State, action: Action, violation: Violation | None
) -> Iterator[MissingDetail]:
    if not violation:
        top, name = state.hands[action.player][0], _TOP_CARD(seat=action.player)
        yield from missing_details(top, name, state.rules.strength, state.rules)


def _missing_for_score(state: State) -> Iterator[MissingDetail]:
    for seat, hand in enumerate(state.hands if state.ending is Ending.ENDLESS else ()):
        for card in hand:
            yield from missing_details(
                card, _ANY_CARD(seat=seat), state.rules.strength, state.rules
            )


RECORD = RecordFormat[State, Action](
    words=_WORDS,
    shows=lambda state, flip: state.hands[flip.player][:1],
    headers=(_DEAL,),
    start=_start,
    setup_of=_setup_of,
    missing_for_action=_missing_for_action,
    missing_for_score=_missing_for_score,
    known_of=lambda state, card: PartialCard(card.rank if state.rules.strength(card) else None),
    played_out=lambda state: after_flips(state, length(state)),
)
