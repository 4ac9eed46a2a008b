"""The cards that a record names where they were seen: in a line's brackets, and at the end."""

from collections.abc import Sequence

from cardrules.core.cards import Card
from cardrules.core.errors import ParseError
from cardrules.core.text import counted
from cardrules.notation.card_lists import as_many_as
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard
from cardrules.referee.ledger import Ledger
from cardrules.referee.stops import Origin

Sighting = tuple[Card, PartialCard]


def in_brackets(line: int, number: int, count: int) -> Origin:
    """Say how to write one of the cards that a line shows."""
    which = f"card {number} of the {count} that it shows" if count > 1 else "in (5) or (red K)"
    return Origin(line, f"at the end of line {line}, in brackets, as {which}")


def on_a_line(shown: Sequence[Card], said: Sequence[PartialCard]) -> list[Sighting]:
    """Pair the cards that a line shows with those that it names."""
    said = as_many_as(len(shown), said)
    if said and len(said) != len(shown):
        named = counted(len(said), "card", "cards")
        raise ParseError(f"this line names {named} in brackets, but shows {len(shown) or 'none'}")
    return _paired(shown, said) if said else []


def at_the_end(held: Sequence[Card], said: Sequence[PartialCard]) -> list[Sighting]:
    """Pair the cards that a player is left with, and those of their final hand."""
    said = as_many_as(len(held), said)
    if len(said) != len(held):
        named = counted(len(said), "card", "cards")
        raise ParseError(f"this names {named}, but the record leaves that player {len(held)}")
    return _paired(held, said)


def _paired(cards: Sequence[Card], said: Sequence[PartialCard]) -> list[Sighting]:
    """Go by their order where that fits. Otherwise each known card takes the name that fits it."""
    if all(map(_agree, cards, said)):
        return list(zip(cards, said, strict=True))
    names, pairs = list(said), []
    for card in sorted(cards, key=lambda card: -PartialCard.of(card).detail):
        fitting = [name for name in names if _agree(card, name)] or names
        is_unknown = PartialCard.of(card) == FORGOTTEN
        name = fitting[0] if is_unknown else max(fitting, key=lambda name: name.detail)
        names.remove(name)
        pairs.append((card, name))
    return pairs


def _agree(card: Card, name: PartialCard) -> bool:
    return name.agrees_with(PartialCard.of(card))


def learnt(ledger: Ledger, card: Card, name: PartialCard) -> Card:
    """Return what takes the place of a card that was seen to be this."""
    if ledger.could_be(card, name):
        return ledger.learn(card, name)
    if _agree(card, name):
        raise ParseError(f"{name} cannot be seen here: the pack has none that could lie there")
    raise ParseError(f"this names {name}, but by the rest of the record that card is {card}")
