"""A move as it was told, which may say less than an action needs, or more."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, NamedTuple

from cardrules.core.actions import AIM, Action, Intervention, Move, parts_of
from cardrules.core.errors import ParseError
from cardrules.core.events import Event
from cardrules.core.messages import Wording
from cardrules.core.places import Place
from cardrules.core.reuse import replace
from cardrules.core.seats import letter
from cardrules.notation.names import REFEREE
from cardrules.notation.partial_cards import PartialCard
from cardrules.notation.patterns import third_person


class Statement(Move):
    """No move, but something that must be true of the last step: that it had this event."""

    event: ClassVar[type[Event]]
    #: If a player does it by hand, the clause and the words that refuse it when it is not true.
    refusal: ClassVar[tuple[str, Wording] | None] = None

    @classmethod
    def is_about(cls, event: Event) -> bool:
        """Tell whether an event is one that this tells of."""
        return isinstance(event, cls.event)


class Spot(NamedTuple):
    """A place, by its owner and by its slot, its card, both or neither."""

    seat: int
    slot: int | None = None
    card: PartialCard | None = None
    #: Whether a replay has settled on this slot.
    is_settled: bool = False

    @property
    def place(self) -> Place | None:
        """The place, if its slot is given."""
        return None if self.slot is None else Place(self.seat, self.slot)


@dataclass(frozen=True)
class Phrase:
    """An action, an intervention or a statement. ``str(phrase)`` is its plainest text."""

    kind: type[Any]
    player: int
    #: Each part of the action, with a spot for a place and a partial card for a card.
    parts: tuple[tuple[str, Any], ...] = ()
    #: Places beyond those that the action has.
    more: tuple[Spot, ...] = ()
    #: The cards that it showed, and those that it took from the draw pile.
    seen: tuple[PartialCard, ...] = ()
    drawn: tuple[PartialCard, ...] = ()
    #: The card that the player had drawn for it.
    held: PartialCard | None = None
    #: The other player that it concerns.
    to: int | None = None
    #: A player who had not finished, and so had given nothing up.
    before: int | None = None
    #: Whether it says that the player had not drawn, so that no draw goes without saying.
    is_undrawn: bool = False
    #: Whether its sentence has the player's name.
    is_named: bool = field(default=True, compare=False)
    #: Another player whom its "he" or "she" may mean.
    rival: int | None = field(default=None, compare=False)

    @staticmethod
    def of(move: Move, drawn: Sequence[PartialCard] = ()) -> "Phrase":
        """Return the phrase that tells a move in full."""
        parts = ((part.name, _told(getattr(move, part.name))) for part in fields(move)[1:])
        return Phrase(type(move), move.player, tuple(parts), drawn=tuple(drawn))

    @property
    def card(self) -> PartialCard | None:
        """The card that it plays from the hand, if it plays one."""
        return next((part for _, part in self.parts if isinstance(part, PartialCard)), None)

    @property
    def spots(self) -> list[Spot]:
        """Every place that it names."""
        return [*_spots_in([part for _, part in self.parts]), *self.more]

    def at(self, spots: Sequence[Spot]) -> "Phrase":
        """Return this phrase with other spots in the place of its own."""
        remaining = iter(spots)

        def moved(part: object) -> object:
            if isinstance(part, Spot):
                return next(remaining)
            return tuple(map(moved, part)) if isinstance(part, tuple) else part

        parts = tuple((name, moved(part)) for name, part in self.parts)
        return replace(self, parts=parts, more=tuple(remaining))

    def move(self) -> Any:
        """Make the move, once each spot has its slot."""
        return self.kind(self.player, **{name: _meant(it) for name, it in self.parts})

    def with_card(self, card: object) -> "Phrase":
        """Return this phrase with a card in the place of the one that it names."""
        parts = ((name, card if isinstance(it, PartialCard) else it) for name, it in self.parts)
        return replace(self, parts=tuple(parts))

    def text(self, name: Callable[[int], str] | None = None) -> str:
        """Write it with seats' letters, or as a sentence about players with these names."""
        verb, *rest = self.kind.verb.split("-")
        said = [name(self.player), third_person(verb), *rest] if name else []
        is_sentence, name = bool(name), name or letter
        if issubclass(self.kind, Intervention):
            said = [REFEREE, self.kind.verb, name(self.player)]
        said = said or [name(self.player), verb, *rest]
        to = None if self.to is None else name(self.to)
        for part, (_, value) in zip(parts_of(self.kind)[1:], self.parts, strict=True):
            if part.type == AIM and value and to:
                said, to = [*said, f"{part.name} {to}'s {value}"], None
            else:
                values = [value] if isinstance(value, Spot) else part.words(value)
                said += [_written(it, name) for it in values]
        said += [f"and {_written(spot, name)}" for spot in self.more]
        drawn = "{}" if is_sentence and verb == "draw" and len(self.drawn) == 1 else "-> {}"
        extras = {"for {}": self.held, "to {}": to, "({})": self.seen, drawn: self.drawn}
        said += [form.format(_written(it, name)) for form, it in extras.items() if it]
        said += ["without drawing"] * self.is_undrawn
        return " ".join(said if self.before is None else [*said, "before", name(self.before)])

    def __str__(self) -> str:
        return self.text()


def one_place_at_a_time(phrase: Phrase) -> tuple[Phrase, Phrase | None]:
    """Part ``peeked at two cards`` into the first move, and a phrase for the rest."""
    if not phrase.more:
        return phrase, None
    first, *rest = phrase.spots
    if phrase.seen or phrase.drawn:
        raise ParseError("this names cards for several moves: tell each in a sentence of its own")
    return replace(phrase, more=()).at([first]), replace(phrase, more=()).at(rest)


def _told(part: Any) -> object:
    if isinstance(part, Place):
        return Spot(part.seat, part.slot)
    return tuple(map(_told, part)) if isinstance(part, tuple) else part


def _meant(part: object) -> object:
    if isinstance(part, Spot):
        return part.place
    return tuple(map(_meant, part)) if isinstance(part, tuple) else part


def _spots_in(parts: Sequence[object]) -> Iterator[Spot]:
    for part in parts:
        if isinstance(part, tuple):
            yield from [part] if isinstance(part, Spot) else _spots_in(part)


def _written(value: object, name: Callable[[int], str]) -> str:
    if not isinstance(value, Spot):
        return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
    if value.place and not value.card:
        return str(value.place)
    whose = (
        f"{name(value.seat)}'s {value.card}" if value.card else f"one of {name(value.seat)}'s cards"
    )
    return f"{whose} at {value.place}" if value.place else whose


def in_short(action: Action) -> str:
    """Write an action as its player would type it.

    >>> import cardrules as cr
    >>> in_short(cr.cambio.Stick(0, cr.Place(0, 2), cr.Rank.FIVE))
    'stick 3'
    """
    parts = (part for part in parts_of(type(action))[1:] if part.type != AIM)
    values = [value for part in parts for value in part.words(getattr(action, part.name))]
    own: dict[object, int] = {
        it: it.slot + 1 for it in values if isinstance(it, Place) and it.seat == action.player
    }
    return " ".join([action.verb, *(str(own.get(value, value)) for value in values)])
