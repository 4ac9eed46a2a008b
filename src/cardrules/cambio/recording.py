"""How Cambio is written down: its headers, what goes unsaid, and which cards matter when."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from cardrules.cambio import legality, setup
from cardrules.cambio.actions import Action, Call, Draw, Give, Pass, Play, Skip, Stick, Swap, Take
from cardrules.cambio.powers import power_of
from cardrules.cambio.rules import Rules
from cardrules.cambio.state import State
from cardrules.core.actions import Intervention, Move
from cardrules.core.cards import Card, Rank
from cardrules.core.errors import Violation
from cardrules.core.notation import Phrase
from cardrules.core.options import as_rules
from cardrules.core.recording import Doubt, Recording, Setup, doubts
from cardrules.core.rows import at, cards_in, occupied_places
from cardrules.core.seats import seats_after

_RANK = attrgetter("rank")


def _start(given: Setup[Card], phrases: Sequence[Phrase[Action]]) -> State:
    rules, seed, deck = as_rules(Rules, given.rules), given.seed, given.deck
    if not given.tables:
        return setup.new_game(given.players, first=given.first, rules=rules, seed=seed, deck=deck)
    implied_race = bool(given.discards) and _sticks_before_any_discard(phrases)
    return setup.position(
        given.tables,
        discards=given.discards,
        turn=given.turn_given(phrases, Draw, Take, Call),
        caller=given.caller,
        race=implied_race if given.race is None else given.race,
        rules=rules,
        seed=seed,
        deck=deck,
    )


def _sticks_before_any_discard(phrases: Sequence[Phrase[Action]]) -> bool:
    return next((each.kind for each in phrases if each.kind in (Stick, Swap, Play)), None) is Stick


def _setup_of(state: State) -> Setup[Card]:
    was_dealt = bool(state.events)
    if was_dealt:
        deck = tuple(card for row in state.tables for card in cards_in(row))
        return Setup(players=state.players, rules=state.rules, first=state.turn, deck=deck)
    return Setup(
        players=state.players,
        rules=state.rules,
        tables=tuple(tuple(slot and slot.card for slot in row) for row in state.tables),
        discards=state.discards,
        turn=state.turn,
        caller=state.caller,
        race=state.last_discard is not None,
    )


def _action_doubts(state: State, action: Action, violation: Violation | None) -> Iterator[Doubt]:
    if isinstance(action, Play) and state.drawn and not violation:
        yield from doubts(state.drawn, "the card that is played", power_of, state.rules)
    if isinstance(action, Stick):
        yield from _stick_doubts(state, action, violation)


def _stick_doubts(state: State, stick: Stick, violation: Violation | None) -> Iterator[Doubt]:
    if stick.on and stick.player in state.tries:
        yield from doubts(state.discards[-1], "the top discard", _is_a(stick.on), state.rules)
    if not violation:
        top, card = state.discards[-1], at(state.tables, stick.place).card
        yield from doubts(top, "the top discard", _RANK, state.rules)
        yield from doubts(card, f"the card at {stick.place}", _is_a(top.rank), state.rules)


def _is_a(rank: Rank) -> Callable[[Card], bool]:
    return lambda card: card.rank is rank


def _score_doubts(state: State) -> Iterator[Doubt]:
    for seat in range(state.players):
        for place in occupied_places(state.tables, seat):
            card = at(state.tables, place).card
            yield from doubts(card, f"the card at {place}", state.rules.points, state.rules)


def _unsaid_skip(state: State) -> Action | None:
    skip = Skip(state.gift.player if state.gift else state.turn)
    return None if legality.check(state, skip) else skip


def _unsaid_pass(state: State) -> Action | None:
    order = (*seats_after(state.turn, state.players), state.turn) if state.showdown else ()
    return next((Pass(seat) for seat in order if seat in state.tries), None)


def _waits(state: State, kind: type[Move]) -> bool:
    # A stick never waits: a power leaves the race open, and a gift means that it is lost.
    if state.gift:
        return kind is not Stick
    return not issubclass(kind, Stick | Pass | Give | Intervention)


RECORDING = Recording[State, Action](
    headers=("table", "discards", "turn", "caller", "race"),
    start=_start,
    setup_of=_setup_of,
    action_doubts=_action_doubts,
    score_doubts=_score_doubts,
    unsaid_skip=_unsaid_skip,
    unsaid_pass=_unsaid_pass,
    waits=_waits,
    takes_up=lambda state, kind: state.gift is not None and kind is Give,
)
