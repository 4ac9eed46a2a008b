"""How Cambiazo is written down: its headers, what goes unsaid, and which cards matter when."""

from collections.abc import Iterator, Sequence

from cardrules.cambiazo import setup
from cardrules.cambiazo.actions import (
    Action,
    Arrange,
    Declare,
    Draw,
    Exchange,
    Look,
    Pick,
    Skip,
    Take,
)
from cardrules.cambiazo.groups import PAIR, of_one_colour, of_one_rank
from cardrules.cambiazo.legality import is_sabotage_under_way
from cardrules.cambiazo.rules import Rules
from cardrules.cambiazo.state import State
from cardrules.cambiazo.support import words
from cardrules.cambiazo.view import Sabotage
from cardrules.contracts.record import CARD_AT, COLOUR_OF, RANK_OF, MissingDetail, RecordFormat
from cardrules.contracts.record_headers import DISCARDS, TABLE, TURN, Setup, row_header
from cardrules.core.cards import Card, Rank
from cardrules.core.errors import ParseError, Violation
from cardrules.core.messages import Wording
from cardrules.core.options import as_rules
from cardrules.core.places import Place
from cardrules.core.reuse import replace
from cardrules.core.rows import at, cards_in, with_item
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.phrases import Phrase, Spot, one_place_at_a_time

_HAND = row_header("hand")
_IN_GROUP = Wording("cambiazo/card-in-group", "one {card} in {seat}'s group")


def _start(given: Setup[Card], phrases: Sequence[Phrase]) -> State:
    rules, seed, deck = as_rules(Rules, given.rules), given.seed, given.deck
    if not given.rows(TABLE):
        return setup.new_game(given.players, first=given.first, rules=rules, seed=seed, deck=deck)
    return setup.position(
        given.rows(TABLE),
        given.rows(_HAND),
        discards=given.pile(DISCARDS),
        turn=given.turn_given(phrases, Draw, Take),
        first=given.first,
        rules=rules,
        seed=seed,
        deck=deck,
    )


def _setup_of(state: State) -> Setup[Card]:
    rows, was_dealt = tuple(map(cards_in, state.tables)), bool(state.events)
    if was_dealt:
        deck = tuple(card for seat, row in enumerate(rows) for card in state.hands[seat] + row)
        return Setup(players=state.players, rules=state.rules, first=state.first, deck=deck)
    return Setup[Card](players=state.players, rules=state.rules, first=state.first).giving(
        (TABLE, rows), (_HAND, state.hands), (DISCARDS, state.discards), (TURN, state.turn)
    )


def _shows(state: State, action: Action) -> Sequence[Card]:
    if isinstance(action, Look | Exchange):
        return [at(state.tables, action.place).card]
    if isinstance(action, Declare):
        return cards_in(state.tables[action.player])
    return state.discards[-1:] if isinstance(action, Take) else ()


def _missing_for_action(
    state: State, action: Action, violation: Violation | None
) -> Iterator[MissingDetail]:
    if isinstance(action, Declare) and not violation:
        yield from _missing_for_group(cards_in(state.tables[action.player]), action.player)
    passes_all_else = not violation or violation.clause == "cambiazo.one-colour"
    if isinstance(action, Pick) and state.sabotage and passes_all_else:
        yield from _missing_for_colour(state.sabotage, action.place.seat)


def _missing_for_group(row: tuple[Card, ...], owner: int) -> Iterator[MissingDetail]:
    known = [card for card in row if PartialCard.of(card).rank]
    if len(known) < PAIR or of_one_rank(known):
        for slot, card in enumerate(row):
            if card not in known:
                yield MissingDetail(card, RANK_OF(which=CARD_AT(place=Place(owner, slot))))


def _missing_for_colour(sabotage: Sabotage, victim: int) -> Iterator[MissingDetail]:
    another_victim = victim != sabotage.player and any(p.seat != victim for p in sabotage.picked)
    suited = [card for card in sabotage.group if card.rank is not Rank.JOKER]
    known = [card for card in suited if PartialCard.of(card).colour]
    if another_victim and len(suited) > 1 and (not known or of_one_colour(known)):
        for card in suited:
            if card not in known:
                needed = COLOUR_OF(which=_IN_GROUP(card=card, seat=sabotage.player))
                yield MissingDetail(card, needed, of_legality=True)


def _next_move(state: State, phrase: Phrase) -> tuple[Phrase, Phrase | None]:
    if phrase.kind is not words.Sabotage:
        return one_place_at_a_time(phrase)
    if phrase.more:
        return Phrase(Pick, phrase.player, (("place", phrase.more[0]),)), replace(
            phrase, more=phrase.more[1:]
        )
    picked = state.sabotage.picked if state.sabotage else ()
    if len(picked) > PAIR:
        raise ParseError(
            "more than two cards are picked: give their new order, as in arrange B2 B3 B1"
        )
    spots = tuple(Spot(it.seat, it.slot, is_settled=True) for it in reversed(picked))
    return Phrase(Arrange, phrase.player, (("places", spots),)), None


def _unsaid_skip(state: State) -> Action | None:
    return Skip(state.sabotage.player) if state.sabotage and is_sabotage_under_way(state) else None


RECORD = RecordFormat[State, Action](
    words=words.WORDS,
    next_move=_next_move,
    shows=_shows,
    is_idle=lambda _, action: isinstance(action, Look),
    headers=(TABLE, _HAND, DISCARDS, TURN),
    start=_start,
    setup_of=_setup_of,
    missing_for_action=_missing_for_action,
    unsaid_skip=_unsaid_skip,
    waits=lambda _, kind: kind not in (Pick, Arrange, Skip),
    takes_up=lambda _, kind: kind in (Pick, Arrange, words.Sabotage),
    hand=lambda state, seat: state.hands[seat],
    with_hand=lambda state, seat, hand: replace(state, hands=with_item(state.hands, seat, hand)),
)
