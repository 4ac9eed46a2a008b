"""The cards of a table, a refusal or a score, in a language.

In English they keep the text that is typed, such as ``KH``. Its letters are English initials, so
every other language has ``K♥`` and ``caballo de oros``.
"""

from cardrules.contracts.card_words import card_in_sentence, card_label
from cardrules.core.cards import Card, Hidden
from cardrules.core.errors import Params
from cardrules.core.languages import ENGLISH
from cardrules.core.messages import kind_of
from cardrules.notation.cards import read_slots


def card_text(card: Card | Hidden, language: str) -> str:
    """Write a card as it lies on the table."""
    worded = str(card) if language == ENGLISH else card_label(card)
    return worded if isinstance(worded, str) else worded.text(lang=language)


def with_cards_worded(params: Params, language: str) -> Params:
    """Return a message's parameters, with its cards as this language has them."""
    if language == ENGLISH:
        return params
    return tuple((name, _worded(value, kind_of(name))) for name, value in params)


def _worded(value: object, kind: str) -> object:
    match kind, value:
        case "card", Card() as card:
            return card_in_sentence(card)
        case "cards", tuple() as cards:
            return tuple(_worded(card, kind) for card in cards)
        case "cards", Card() as card:
            return card_label(card)
        case "card" | "cards", str() as text:
            # A card that is remembered in part loads from JSON as text.
            (known,) = filter(None, read_slots(text))
            return card_label(known)
    return value
