"""Cards are read by their names in each language, and beside their pictures."""

import unicodedata

import pytest

import cardrules as cr
from cardrules import render
from cardrules.core.card_lists import as_cards
from cardrules.core.cards import EVERY_CARD, NAME_LINKS, find_card, find_rank

ACE_OF_SPADES, KING_OF_HEARTS = "\U0001f0a1", "\U0001f0be"


@pytest.mark.parametrize("lang", ["en", "es", "it"])
def test_every_name_reads_back_as_its_card(lang):
    names = [render.card_name(card, lang=lang) for card in EVERY_CARD]
    assert as_cards(" ".join(names), "a hand") == EVERY_CARD
    assert {name.split()[1] for name in names if " " in name} <= set(NAME_LINKS)
    for card, name in zip(EVERY_CARD, names, strict=True):
        decomposed = unicodedata.normalize("NFD", name)
        unaccented = decomposed.encode("ascii", "ignore").decode()
        for typed in (name, name.upper(), name.title(), decomposed, unaccented):
            assert find_card(typed) is cr.Card.parse(typed) is card


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("as", "AS"),
        ("as de espadas", "ASp"),
        ("asso di spade", "ASp"),
        ("ace of spade", "AS"),
        ("7 di cuori", "7H"),
        ("Joker🃏", "JK"),
        ("🃏jolly", "JK"),
        (f"AS{ACE_OF_SPADES}", "AS"),
        (f"king{KING_OF_HEARTS}", "KH"),
        (f"re di cuori{KING_OF_HEARTS}", "KH"),
    ],
)
def test_names_and_pictures(typed, card):
    assert str(find_card(typed)) == card


@pytest.mark.parametrize(
    "typed",
    ["🃏🃏", "AS🃏", f"KS{KING_OF_HEARTS}", "otto di denari", "cavallo di cuori", "de oros", "ás"],
)
def test_what_is_not_one_card(typed):
    assert find_card(typed) is None


@pytest.mark.parametrize("word", ["as", "Otto", "Donna", "Rey"])
def test_a_card_or_a_person_is_no_rank(word):
    assert find_rank(word) is None
