"""Which card has which power, and whose cards each power reaches."""

from cardrules.cambio.view import Phase
from cardrules.core.cards import Card, Colour, Rank

_POWERS = {
    Rank.SEVEN: Phase.PEEK_OWN,
    Rank.EIGHT: Phase.PEEK_OWN,
    Rank.NINE: Phase.PEEK_OTHER,
    Rank.TEN: Phase.PEEK_OTHER,
    Rank.JACK: Phase.BLIND_SWITCH,
    Rank.QUEEN: Phase.BLIND_SWITCH,
}

POWER_CLAUSES = {
    Phase.PEEK_OWN: "cambio.peek-own",
    Phase.PEEK_OTHER: "cambio.peek-other",
    Phase.BLIND_SWITCH: "cambio.blind-switch",
    Phase.BLACK_KING: "cambio.black-king",
    Phase.KING_SWITCH: "cambio.black-king",
}
PEEKING = frozenset({Phase.PEEK_OWN, Phase.PEEK_OTHER, Phase.BLACK_KING})
SWITCHING = frozenset({Phase.BLIND_SWITCH, Phase.BLACK_KING, Phase.KING_SWITCH})


def power_of(card: Card) -> Phase | None:
    """Return the phase that playing ``card`` begins, if it has a power."""
    if card.rank is Rank.KING and card.colour is Colour.BLACK:
        return Phase.BLACK_KING
    return _POWERS.get(card.rank)


def may_peek_at(power: Phase, player: int, owner: int) -> bool:
    """Tell whether this power lets ``player`` see a card of ``owner``."""
    return power in (Phase.BLACK_KING, Phase.PEEK_OWN if owner == player else Phase.PEEK_OTHER)
