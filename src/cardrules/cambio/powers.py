"""Which card has which power, and whose cards each power reaches."""

from cardrules.cambio.rules import Power, Rules
from cardrules.cambio.view import Phase
from cardrules.core.cards import Card

_FIRST_PHASES = {
    Power.PEEK_OWN: Phase.PEEK_OWN,
    Power.PEEK_OTHER: Phase.PEEK_OTHER,
    Power.BLIND_SWITCH: Phase.BLIND_SWITCH,
    Power.PEEK_AND_SWITCH: Phase.BLACK_KING,
}
_RULES = Rules()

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
    return _FIRST_PHASES.get(_RULES.power(card))


def may_peek_at(power: Phase, player: int, owner: int) -> bool:
    """Tell whether this power lets ``player`` see a card of ``owner``."""
    return power in (Phase.BLACK_KING, Phase.PEEK_OWN if owner == player else Phase.PEEK_OTHER)
