"""What holds of every state, whatever led to it, and the actions that are tried to check it."""

import pickle
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from random import Random
from typing import Any, TypeVar

import cardrules as cr
from cardrules.api import engine_of
from cardrules.core.actions import Part, parts_of
from cardrules.core.draw_pile import TableState
from cardrules.core.seats import MAX_SEATS
from cardrules.registry import package_of

_MOST_APPLIED, _MOST_READ = 48, 24
_OTHER_SEATS, _TRIES_PER_VERB = 2, 16

_T = TypeVar("_T")


def check_state(state: cr.State) -> None:
    """Check every invariant that needs no history.

    :raises AssertionError: naming the first that is broken.

    >>> check_state(cr.new_game("cambio", players=3, seed=7))
    """
    tries = candidates(state)
    values_hash_and_pickle(state)
    cards_are_conserved(state)
    someone_can_act(state)
    only_legal_actions_apply(state, tries)
    actions_read_back(state, tries)
    for event in cr.reveal(state).events:
        _clause_exists(state, event.clause)


def invariant_error(state: cr.State, fault: str) -> AssertionError:
    """Make the error for a broken invariant. Unlike ``assert``, it survives ``python -O``."""
    return AssertionError(f"{state.game}, step {state.step}: {fault}")


def values_hash_and_pickle(state: cr.State) -> None:
    """Check that states, views and scores can be hashed, and come back equal from a pickle."""
    for value in (state, cr.reveal(state), cr.observe(state, state.turn), cr.score(state)):
        name = type(value).__name__
        try:
            copy = pickle.loads(pickle.dumps(value))
            same = hash(copy) == hash(value) and copy == value
        except (TypeError, AttributeError, pickle.PickleError) as error:
            raise invariant_error(
                state, f"a {name} cannot be hashed and pickled: {error}"
            ) from error
        if not same:
            raise invariant_error(state, f"a {name} is not the same after a pickle")


def cards_are_conserved(state: cr.State) -> None:
    """Check that every card of the pack is somewhere, as often as the pack has it."""
    found, pack = Counter(_cards_in_play(state)), Counter(engine_of(state)[0].pack(state))
    if found != pack:
        lost, gained = (list(map(str, cards.elements())) for cards in (pack - found, found - pack))
        raise invariant_error(state, f"the cards are not conserved: lost {lost}, gained {gained}")


def _cards_in_play(state: cr.State) -> list[cr.Card]:
    """List the cards that the referee sees, and those of the draw pile."""
    unseen = state.draw_pile.cards if isinstance(state, TableState) else ()
    return _cards_in((unseen, *vars(cr.reveal(state)).values()))


def _cards_in(value: object) -> list[cr.Card]:
    if isinstance(value, tuple):
        return [card for item in value for card in _cards_in(item)]
    return [value] if isinstance(value, cr.Card) else []


def someone_can_act(state: cr.State) -> None:
    """Check that until the end a seat can act, and that every way of asking who agrees."""
    to_act, waiting, legal = cr.to_act(state), cr.waiting_for(state), cr.legal_actions(state)
    if {bool(to_act), bool(waiting), not cr.score(state).ending} != {not cr.is_over(state)}:
        raise invariant_error(
            state, "to_act, waiting_for and score disagree on whether the game is over"
        )
    if not set(waiting) <= set(to_act):
        raise invariant_error(state, f"waiting_for is {waiting}, but to_act is {to_act}")
    if any(len(set(values)) < len(values) for values in (to_act, waiting, legal)):
        raise invariant_error(state, "to_act, waiting_for or legal_actions has a duplicate")
    if legal != tuple(action for seat in to_act for action in cr.legal_actions(state, seat)):
        raise invariant_error(state, "legal_actions is not in the order of to_act")
    for seat in range(state.players):
        own = cr.legal_actions(state, seat)
        if {action.player for action in own} != {seat} & set(to_act):
            raise invariant_error(state, f"to_act disagrees with the legal actions of seat {seat}")
        if (default := cr.default_action(state, seat)) not in (own or (None,)):
            raise invariant_error(
                state, f"the default action of seat {seat} is not legal: {default}"
            )


def only_legal_actions_apply(state: cr.State, tries: Sequence[cr.Action]) -> None:
    """Check that ``apply`` and ``check`` accept just the legal actions, and change no state."""
    before, listed = pickle.dumps(state), cr.legal_actions(state)
    legal, applied = set(listed), at_most(listed, _MOST_APPLIED, rng_for(state))
    for action in (*listed, *tries):
        if (cr.check(state, action) is None) != (action in legal):
            raise invariant_error(state, f"check and legal_actions disagree on {action}")
    for clause in {_refusal(state, action, cr.ANYONE) for action in (*applied, *tries)} - {None}:
        _clause_exists(state, str(clause))
    for action in applied[:1]:
        _only_its_player_may_send(state, action)
    if pickle.loads(before) != state:
        raise invariant_error(state, "the state was changed in place")


def _refusal(state: cr.State, action: cr.Action, by: int | cr.Anyone | None) -> str | None:
    try:
        cr.apply(state, action, by=by)
        violation = None
    except cr.IllegalAction as error:
        violation = error.violation
    if violation != cr.check(state, action, by=by):
        raise invariant_error(state, f"apply and check disagree on {action}")
    return violation.clause if violation else None


def _only_its_player_may_send(state: cr.State, action: cr.Action) -> None:
    for by in (None, *range(state.players)):
        if _refusal(state, action, by) != (None if by == action.player else "core.wrong-seat"):
            raise invariant_error(state, f"{action} is misjudged when sent with by={by}")


def _clause_exists(state: cr.State, cited: str) -> None:
    if not any(clause.id == cited for clause in (*cr.clauses("core"), *cr.clauses(state.game))):
        raise invariant_error(state, f"{cited} is cited, but is no clause of the game")


def actions_read_back(state: cr.State, tries: Sequence[cr.Action]) -> None:
    """Check that an action's text, legal or not, reads back as that action."""
    rng = rng_for(state)
    for action in (
        *at_most(cr.legal_actions(state), _MOST_READ, rng),
        *at_most(tries, _MOST_READ, rng),
    ):
        try:
            read = cr.parse_action(state, str(action))
        except cr.ParseError as error:
            raise invariant_error(state, f"{action!r} does not read back: {error}") from error
        # Text puts right the order of an illegal action's parts, where only that is wrong.
        is_reordered = type(read) is type(action) and {*vars(read).values()} == {
            *vars(action).values()
        }
        if read != action and not (is_reordered and cr.check(state, action)):
            raise invariant_error(state, f"{action!r} does not read back: it becomes {read!r}")


# Actions to try on a state, made without asking which of them are legal.


def at_most(values: Sequence[_T], most: int, rng: Random) -> Sequence[_T]:
    """Return all of ``values``, or a sample if there are too many."""
    return values if len(values) <= most else rng.sample(values, most)


def rng_for(state: cr.State) -> Random:
    """Return a generator that varies with the state, yet repeats when a failure is replayed."""
    return Random(f"{state.step} {state.turn} {state.players} {state.rules} {state.events}")


def candidates(state: cr.State) -> list[cr.Action]:
    """List tries by the turn seat, by a few others and by a seat that does not exist."""
    view = cr.reveal(state)
    others = [seat for seat in range(state.players) if seat != state.turn]
    seats = (state.turn, *at_most(others, _OTHER_SEATS, rng_for(state)))
    return candidates_by(state, seats) + candidates_by(state, _missing_seat(view))[:1]


def candidates_by(state: cr.State, seats: Sequence[int]) -> list[cr.Action]:
    """List every verb for these seats, with parts that are right, nearly right and missing."""
    rng = rng_for(state)
    verbs: tuple[type[cr.Action], ...] = engine_of(state)[0].actions
    parts = package_of(state.game).testing.values_to_try(cr.reveal(state), rng)
    return [
        verb(seat, *choice)
        for seat in seats
        for verb in verbs
        for choice in _choices(verb, parts, rng)
    ]


def _choices(
    verb: type[cr.Action], parts: Mapping[object, Sequence[object]], rng: Random
) -> Sequence[tuple[Any, ...]]:
    ranges = [at_most(_values(part, parts), _TRIES_PER_VERB, rng) for part in parts_of(verb)[1:]]
    return at_most(list(product(*ranges)), _TRIES_PER_VERB, rng)


def _values(part: Part, parts: Mapping[object, Sequence[object]]) -> Sequence[object]:
    if part.type in parts:
        return parts[part.type]
    return range(-1, 4) if part.type is int else list(part.type)


def _missing_seat(view: cr.View) -> list[int]:
    return [view.players] if view.players < MAX_SEATS else []
