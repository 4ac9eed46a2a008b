"""What a game supplies for bots and for searches, and the helpers that those are written with."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat
from random import Random
from typing import Any, NamedTuple, NoReturn, TypeAlias, TypeVar

from cardrules.contracts.advice import Advice, advice
from cardrules.contracts.storage import InvalidState
from cardrules.core.actions import Action
from cardrules.core.bases import State, View
from cardrules.core.card_lists import without
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.chance import Chance
from cardrules.core.draw_pile import DrawPile
from cardrules.core.errors import InvalidSetup
from cardrules.core.messages import Wording
from cardrules.core.rows import (
    EVERYONE,
    NOBODY,
    FaceDown,
    SeenAt,
    SeenBy,
    Tables,
    Witnesses,
    in_seat_order,
)
from cardrules.core.scores import Ending

_A = TypeVar("_A", bound=Action)
_T = TypeVar("_T")
_M = TypeVar("_M", float, tuple[float, ...])
_S = TypeVar("_S", bound=State)
#: Any callable that takes a seat's ``recall=True`` view and a :class:`random.Random`, and returns
#: one of the view's legal actions. It may be written for one game's view, or for all.
Bot: TypeAlias = Callable[[Any, Random], Action]
#: The witnesses of one card, each with the turn at which it last saw it.
Sightings: TypeAlias = dict[int | None, int]

ONLY_MOVE = Wording("core/only-move", "There is no other move.")


def _advise_only_move(view: View) -> list[Advice[Action]]:
    if len(view.legal_actions) > 1:
        _refuse(view, None)
    return [advice(view.legal_actions[0], 0, ONLY_MOVE())]


class Bots(NamedTuple):
    """One game's players, its advice, and the states that they can search."""

    easy: Callable[[Any, Random], Action]
    strong: Callable[[Any, Random], Action]
    #: Given a view and a seed, a state that could have given the view.
    sample: Callable[[Any, object], State]
    #: Given a view, advice on each of its legal actions. The first is what ``strong`` plays.
    advise: Callable[[Any], Sequence[Advice[Action]]] = _advise_only_move
    need_recall: bool = True


def _only_move(view: View, rng: Random) -> Action:
    return view.legal_actions[0] if len(view.legal_actions) == 1 else _refuse(view, rng)


def _refuse(view: View, _: object) -> NoReturn:
    raise InvalidSetup(
        f"{view.game} has no bots of its own and no samples, which a game with no choices can do "
        "without"
    )


#: For a game with no choices.
DEFAULT = Bots(easy=_only_move, strong=_only_move, sample=_refuse, need_recall=False)


def seat_of(view: View) -> int:
    """Return the seat that a bot is playing."""
    assert view.player is not None
    return view.player


def offered(view: View, verb: type[_A]) -> list[_A]:
    """Return the legal actions of one kind."""
    return [action for action in view.legal_actions if type(action) is verb]


def best(options: Iterable[_T], merit: Callable[[_T], _M], rng: Random) -> _T:
    """Return the option of most merit. Chance breaks a tie, so two bots cannot deadlock."""
    most: _M | None = None
    tied: list[_T] = []
    for option in options:
        rating = merit(option)
        if most is None or rating > most:
            most, tied = rating, [option]
        elif rating == most:
            tied.append(option)
    return rng.choice(tied)


def unseen(view: View, *in_sight: Iterable[object]) -> list[Card]:
    """List the cards of the pack that are not among these."""
    cards = list(view.rules.cards(view.players))
    for card in chain(*in_sight):
        if isinstance(card, Card):
            cards.remove(card)
    return cards


def sightings(seen_by: SeenBy, seen_at: SeenAt) -> dict[tuple[int, int], Sightings]:
    """Pair a view's witnesses with their turns, by seat and slot.

    A view that was stored without ``seen_at`` has every card seen at the deal.
    """
    turns = {(seat, slot): it for seat, row in enumerate(seen_at) for slot, it in enumerate(row)}
    return {
        (seat, slot): dict(
            zip(viewers, chain(turns.get((seat, slot), ()), repeat(0)), strict=False)
        )
        for seat, row in enumerate(seen_by)
        for slot, viewers in enumerate(row)
    }


def impossible(cause: object) -> InvalidSetup:
    """Make the error for a view that no game could give."""
    return InvalidSetup(f"no game gives this view: {cause}")


def shared_fields(view: View, endings: type[Ending]) -> dict[str, Any]:
    """Return what every game's state has in common with its view, as arguments for a sample."""
    return {
        "players": view.players,
        "rules": view.rules,
        "step": view.step,
        "turn": view.turn,
        "ending": endings(view.score.ending) if view.score and view.score.ending else None,
        "forfeited": view.forfeited,
    }


def checked_sample(state: _S, check_state: Callable[[_S], _S]) -> _S:
    """Return a sample, or refuse the view that it came of."""
    try:
        return check_state(state)
    except InvalidState as fault:
        raise impossible(fault.cause) from None


class UnseenCards:
    """The cards that a view does not show, handed out evenly to the places that hide one."""

    def __init__(
        self, view: View, in_play: Iterable[Card | Hidden | None], pile_size: int, seed: object
    ) -> None:
        faces, pack = [it for it in in_play if it is not None], view.rules.cards(view.players)
        try:
            rest = without(pack, (face for face in faces if face is not HIDDEN))
        except InvalidSetup as error:
            raise impossible(error) from None
        if len(rest) != faces.count(HIDDEN) + pile_size:
            raise impossible("its cards do not add up to its pack")
        self.pile = DrawPile(rest, Chance.seeded("sample", seed))
        self._view = view

    def card(self, face: Card | Hidden) -> Card:
        """Return the card that is shown, or one that could be hidden there."""
        if face is HIDDEN:
            face, self.pile = self.pile.draw()
        return face

    def tables(
        self, rows: Iterable[Sequence[Card | Hidden | None]], seen_by: SeenBy, seen_at: SeenAt
    ) -> Tables:
        """Return the rows, with each card known to those who have seen its place."""
        listed = sightings(seen_by, seen_at)
        return tuple(
            tuple(self._slot(face, listed.get((seat, slot))) for slot, face in enumerate(row))
            for seat, row in enumerate(rows)
        )

    def _slot(self, face: Card | Hidden | None, listed: Sightings | None) -> FaceDown | None:
        if face is None:
            return None
        known_to = self._witnesses(face, None if listed is None else frozenset(listed))
        viewers, turns = in_seat_order(known_to, self._view.players), listed or {}
        return FaceDown(self.card(face), known_to, tuple([turns.get(it, 0) for it in viewers]))

    def _witnesses(self, face: Card | Hidden, listed: Witnesses | None) -> Witnesses:
        """Return who knows a sampled card.

        The viewer knows just what its view shows, even if a search has changed the faces.
        """
        viewer = self._view.player
        if face is HIDDEN:
            return (listed or NOBODY) - {viewer, None}
        if listed is None:
            return frozenset({viewer})
        if None in listed:
            return EVERYONE
        # The referee is shown cards that nobody has seen, and so is everyone at the end.
        return listed if viewer is None or self._view.score else listed | {viewer}
