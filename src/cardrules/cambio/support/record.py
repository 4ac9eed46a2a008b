"""How Cambio is written down: its headers, what goes unsaid, and which cards matter when."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import cast

from cardrules.cambio import legality, setup
from cardrules.cambio.actions import (
    Action,
    Call,
    Draw,
    Give,
    Pass,
    Peek,
    Pick,
    Play,
    Skip,
    Stick,
    Swap,
    Switch,
    Take,
)
from cardrules.cambio.events import UsedTwoHands
from cardrules.cambio.powers import POWER_USES, in_order
from cardrules.cambio.rules import Rules
from cardrules.cambio.scoring import what_counts
from cardrules.cambio.sets import likeness
from cardrules.cambio.settings import EmptyHand, Sticks
from cardrules.cambio.state import State, next_step
from cardrules.cambio.sticking import top_rank
from cardrules.cambio.support.words import WORDS, Miss
from cardrules.cambio.turns import end_game
from cardrules.cambio.view import Ending
from cardrules.contracts.record import CARD_AT, MissingDetail, RecordFormat, missing_details
from cardrules.contracts.record_headers import (
    DISCARDS,
    FINAL,
    TABLE,
    TURN,
    Context,
    HeaderFormat,
    Setup,
)
from cardrules.core.actions import Intervention, Move
from cardrules.core.cards import Card, Rank
from cardrules.core.drafts import frozen
from cardrules.core.errors import ParseError, Violation
from cardrules.core.messages import Wording
from cardrules.core.options import as_rules
from cardrules.core.places import Place
from cardrules.core.reuse import replace
from cardrules.core.rows import at, cards_in, occupied_places
from cardrules.core.seats import letter, seats_after
from cardrules.core.text import quoted
from cardrules.notation.numbers import numbers_of
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard
from cardrules.notation.phrases import Phrase, one_place_at_a_time

_RANK = attrgetter("rank")
_PLAYED_CARD = Wording("cambio/played-card", "the card that is played")
_TOP_DISCARD = Wording("cambio/top-discard", "the top discard")

_IS_OPEN = {"open": True, "yes": True, "true": True, "closed": False, "no": False, "false": False}


def _read_caller(text: str, context: Context) -> int | None:
    is_nobody = text.lower() in ("", "-", "none", "nobody") and not context.is_seat(text)
    return None if is_nobody else context.seat(text)


def _read_race(text: str, context: Context) -> bool:
    if text.lower() not in _IS_OPEN:
        raise ParseError(f"race must be open or closed, not {quoted(text)}")
    return _IS_OPEN[text.lower()]


_CALLER = HeaderFormat("caller", _read_caller, letter)
_RACE = HeaderFormat("race", _read_race, lambda is_open: "open" if is_open else "closed")


def _complete(state: State, phrase: Phrase) -> Action:
    action: Action = phrase.move()
    if isinstance(action, Stick) and action.on is None:
        return replace(action, on=top_rank(state))
    if phrase.more:
        action = Switch(action.player, *(cast(Place, spot.place) for spot in phrase.spots))
    if isinstance(action, Switch):
        return Switch(action.player, *in_order(action.player, action.own, action.other))
    return action


def _may_be_a_switch(swap: Phrase) -> bool:
    """Tell whether a swap names just two places, which nothing marks as a set."""
    first, *rest = swap.spots
    return len(rest) == 1 and not swap.held and not (first.card and rest == [first])


def _next_move(state: State, phrase: Phrase) -> tuple[Phrase, Phrase | None]:
    """Part a set into picks and a swap."""
    if phrase.kind is not Swap or not phrase.more:
        return one_place_at_a_time(phrase)
    if _may_be_a_switch(phrase) and not (state.drawn and state.turn == phrase.player):
        return phrase, None
    first, *rest = phrase.spots
    if not first.place and any(spot.place for spot in rest):
        raise ParseError("give the slot of every card of a set, or of none")
    pick = replace(phrase, kind=Pick, more=(), seen=(), drawn=())
    # Once a card is picked, the two that are left are no switch.
    return pick, replace(phrase, held=phrase.held or FORGOTTEN).at(rest)


def _unsaid_draw(phrase: Phrase) -> Phrase | None:
    """Return the draw of a sentence that names the drawn card, or swaps a card without its slot."""
    if phrase.is_undrawn:
        return None
    if phrase.kind is Play and phrase.seen:
        return Phrase(Draw, phrase.player, drawn=phrase.seen[-1:])
    is_swap = phrase.kind is Pick or (phrase.kind is Swap and not _may_be_a_switch(phrase))
    if is_swap and (phrase.held or not phrase.spots[0].place):
        return Phrase(Draw, phrase.player, drawn=(phrase.held or FORGOTTEN,))
    return None


def _others(state: State, action: Action) -> Collection[int | None]:
    if isinstance(action, Stick) and state.last_discard:
        return state.last_discard.player, state.last_discard.stuck_by
    return [state.gift.to.seat] if state.gift else []


def _start(given: Setup[Card], phrases: Sequence[Phrase]) -> State:
    rules, seed, deck = as_rules(Rules, given.rules), given.seed, given.deck
    if not given.rows(TABLE):
        return setup.new_game(given.players, first=given.first, rules=rules, seed=seed, deck=deck)
    discards, caller, race = given.pile(DISCARDS), given.fact(_CALLER), given.fact(_RACE)
    could_race = bool(discards) and rules.sticks is not Sticks.NONE
    return setup.position(
        given.rows(TABLE),
        discards=discards,
        turn=given.turn_given(phrases, Draw, Take, Call, never=caller),
        caller=caller,
        race=could_race and _sticks_before_any_discard(phrases) if race is None else race,
        rules=rules,
        seed=seed,
        deck=deck,
    )


def _showdown(given: Setup[Card]) -> State:
    rules = as_rules(Rules, given.rules)
    # A position refuses an empty hand that would have ended the game, as it now has.
    going_on = replace(given, rules=replace(rules, empty_hand=EmptyHand.PLAYS_ON))
    game = next_step(replace(_start(going_on, ()), rules=rules))
    by_empty_hand = rules.empty_hand is EmptyHand.ENDS_GAME and not all(map(any, game.tables))
    end_game(game, Ending.EMPTY_HAND if by_empty_hand else Ending.CALLED, "cambio.showdown")
    return frozen(game, State)


def _sticks_before_any_discard(phrases: Sequence[Phrase]) -> bool:
    return next((each.kind for each in phrases if each.kind in (Stick, Swap, Play)), None) is Stick


def _setup_of(state: State) -> Setup[Card]:
    was_dealt = bool(state.events)
    if was_dealt:
        deck = tuple(card for row in state.tables for card in cards_in(row))
        return Setup(
            players=state.players, rules=state.rules, first=state.turn, deck=deck + state.discards
        )
    return Setup[Card](players=state.players, rules=state.rules).giving(
        (TABLE, [tuple(slot and slot.card for slot in row) for row in state.tables]),
        (DISCARDS, state.discards),
        (TURN, state.turn),
        (_CALLER, state.caller),
        (_RACE, state.last_discard is not None),
    )


def _shows(state: State, action: Action) -> Sequence[Card]:
    if isinstance(action, Swap):
        return [at(state.tables, place).card for place in (*state.picked, action.place)]
    if isinstance(action, Pick | Peek | Stick):
        return [at(state.tables, action.place).card]
    if isinstance(action, Play) and state.drawn:
        return [state.drawn]
    return state.discards[-1:] if isinstance(action, Take) else ()


def _missing_for_action(
    state: State, action: Action, violation: Violation | None
) -> Iterator[MissingDetail]:
    rules = state.rules
    if isinstance(action, Swap) and not violation:
        yield from _missing_for_swap(state, action)
    if isinstance(action, Play) and state.drawn and not violation:
        yield from missing_details(state.drawn, _PLAYED_CARD(), rules.power, rules)
    if isinstance(action, Stick):
        yield from _missing_for_stick(state, action, violation)


def _missing_for_swap(state: State, swap: Swap) -> Iterator[MissingDetail]:
    rules, like = state.rules, partial(likeness, state.rules)
    cards = {place: at(state.tables, place).card for place in (*state.picked, swap.place)}
    if state.picked:
        # Two cards that are known to differ spoil a set, whatever the others are.
        faces = (filter(PartialCard.of(card).covers, rules.cards()) for card in cards.values())
        shared = set.intersection(*(set(map(like, each)) for each in faces))
        for place, card in cards.items():
            yield from missing_details(
                card, CARD_AT(place=place), lambda it: like(it) in shared and like(it), rules
            )
    if rules.swap_power and len(set(map(like, cards.values()))) == 1:
        yield from missing_details(cards[swap.place], CARD_AT(place=swap.place), rules.power, rules)


def _missing_for_stick(
    state: State, stick: Stick, violation: Violation | None
) -> Iterator[MissingDetail]:
    if stick.on and stick.player in state.tries:
        yield from missing_details(state.discards[-1], _TOP_DISCARD(), _is_a(stick.on), state.rules)
    if not violation:
        top, card = state.discards[-1], at(state.tables, stick.place).card
        yield from missing_details(top, _TOP_DISCARD(), _RANK, state.rules)
        yield from missing_details(card, CARD_AT(place=stick.place), _is_a(top.rank), state.rules)


def _is_a(rank: Rank) -> Callable[[Card], bool]:
    return lambda card: card.rank is rank


def _missing_for_score(state: State) -> Iterator[MissingDetail]:
    for seat in range(state.players):
        counts = what_counts(cards_in(state.tables[seat]), state.rules)
        for place in occupied_places(state.tables, seat):
            card = at(state.tables, place).card
            yield from missing_details(card, CARD_AT(place=place), counts, state.rules)


def _unsaid_skip(state: State) -> Action | None:
    skip = Skip(state.gift.player if state.gift else state.turn)
    return None if legality.check(state, skip) else skip


def _unsaid_pass(state: State) -> Action | None:
    if not state.showdown or state.gift:
        return None
    order = (*seats_after(state.turn, state.players), state.turn)
    return next((Pass(seat) for seat in order if seat in state.tries), None)


def _waits(state: State, kind: type[Move]) -> bool:
    # A power leaves the race open, and a gift holds up only a race that goes on.
    if state.gift:
        return kind is not Stick or bool(state.tries)
    return not issubclass(kind, Stick | Pass | Give | Intervention)


RECORD = RecordFormat[State, Action](
    words=WORDS,
    numbers=numbers_of,
    shows=_shows,
    is_mistake=lambda event: isinstance(event, UsedTwoHands) or Miss.is_about(event),
    showdown=_showdown,
    complete=_complete,
    next_move=_next_move,
    preparations=(Pick,),
    picked=lambda state: state.picked,
    unsaid_draw=_unsaid_draw,
    is_idle=lambda state, action: isinstance(action, Peek) and POWER_USES[state.phase].peeks == 1,
    others=_others,
    hand=lambda state, _: (state.drawn,) if state.drawn else (),
    headers=(TABLE, DISCARDS, TURN, _CALLER, _RACE, FINAL),
    start=_start,
    setup_of=_setup_of,
    missing_for_action=_missing_for_action,
    missing_for_score=_missing_for_score,
    unsaid_skip=_unsaid_skip,
    unsaid_pass=_unsaid_pass,
    waits=_waits,
    takes_up=lambda state, kind: state.gift is not None and kind is Give,
)
