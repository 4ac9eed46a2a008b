"""How Cambiazo is written down: its headers, what goes unsaid, and which cards matter when."""

from collections.abc import Iterator, Sequence
from typing import cast

from cardrules.cambiazo import setup
from cardrules.cambiazo.actions import Action, Arrange, Declare, Draw, Pick, Skip, Take
from cardrules.cambiazo.groups import PAIR, of_one_colour, of_one_rank
from cardrules.cambiazo.legality import is_sabotage_under_way
from cardrules.cambiazo.rules import Rules
from cardrules.cambiazo.state import State
from cardrules.cambiazo.view import Sabotage
from cardrules.core.card_lists import Cards
from cardrules.core.cards import Card, Rank
from cardrules.core.copying import replace
from cardrules.core.errors import Violation
from cardrules.core.notation import Phrase
from cardrules.core.options import as_rules
from cardrules.core.places import Place
from cardrules.core.recollection import Recollection
from cardrules.core.recording import Doubt, Recording, Setup
from cardrules.core.rows import cards_in, with_item
from cardrules.core.seats import who


def _start(given: Setup[Card], phrases: Sequence[Phrase[Action]]) -> State:
    rules, seed, deck = as_rules(Rules, given.rules), given.seed, given.deck
    if not given.tables:
        return setup.new_game(given.players, first=given.first, rules=rules, seed=seed, deck=deck)
    # Cambiazo has no empty slots, and its position refuses them.
    tables, hands = cast("tuple[list[Cards], list[Cards]]", (given.tables, given.hands))
    return setup.position(
        tables,
        hands,
        discards=given.discards,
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
    return Setup(
        players=state.players,
        rules=state.rules,
        first=state.first,
        tables=rows,
        hands=state.hands,
        discards=state.discards,
        turn=state.turn,
    )


def _action_doubts(state: State, action: Action, violation: Violation | None) -> Iterator[Doubt]:
    if isinstance(action, Declare) and not violation:
        yield from _group_doubts(cards_in(state.tables[action.player]), action.player)
    passes_all_else = not violation or violation.clause == "cambiazo.one-colour"
    if isinstance(action, Pick) and state.sabotage and passes_all_else:
        yield from _colour_doubts(state.sabotage, action.place.seat)


def _group_doubts(row: tuple[Card, ...], owner: int) -> Iterator[Doubt]:
    known = [card for card in row if Recollection.of(card).rank]
    if len(known) < PAIR or of_one_rank(known):
        for slot, card in enumerate(row):
            if card not in known:
                yield Doubt(card, f"the rank of the card at {Place(owner, slot)}")


def _colour_doubts(sabotage: Sabotage, victim: int) -> Iterator[Doubt]:
    another_victim = victim != sabotage.player and any(p.seat != victim for p in sabotage.picked)
    suited = [card for card in sabotage.group if card.rank is not Rank.JOKER]
    known = [card for card in suited if Recollection.of(card).colour]
    if another_victim and len(suited) > 1 and (not known or of_one_colour(known)):
        for card in suited:
            if card not in known:
                needed = f"the colour of one {card} in {who(sabotage.player)}'s group"
                yield Doubt(card, needed, of_legality=True)


def _unsaid_skip(state: State) -> Action | None:
    return Skip(state.sabotage.player) if state.sabotage and is_sabotage_under_way(state) else None


RECORDING = Recording[State, Action](
    headers=("table", "hand", "discards", "turn"),
    start=_start,
    setup_of=_setup_of,
    action_doubts=_action_doubts,
    unsaid_skip=_unsaid_skip,
    waits=lambda _, kind: kind not in (Pick, Arrange, Skip),
    takes_up=lambda _, kind: kind in (Pick, Arrange),
    hand=lambda state, seat: state.hands[seat],
    with_hand=lambda state, seat, hand: replace(state, hands=with_item(state.hands, seat, hand)),
)
