"""The table at which most tests of Cambio sit, and short ways to read it."""

from collections import Counter

import cardrules as cr
from cardrules import cambio
from support import text

#: Worth 11, 24 and 14 points. Each seat has a 5: at A4, B2 and C2.
TABLES = ("AS 2S 3S 5S", "4H 5H 6H 9H", "2D 5D 8D KD")
FIVE = cr.Rank.FIVE


def scene(deck=None, *, tables=TABLES, discards=(), turn=0, caller=None, race=False, **rules):
    """Set out a position, with any further keywords as house rules."""
    return cambio.position(
        tables,
        discards=discards,
        turn=turn,
        caller=caller,
        race=race,
        rules=cambio.Rules(**rules),
        deck=deck,
        seed=1,
    )


def race_on_five(deck=None, **options):
    """Begin seat A's turn just after seat C has swapped out the 5 of clubs."""
    return scene(deck, discards="5C", race=True, **options)


def drained(discards="", *, pile="", **options):
    """Leave only ``pile`` to draw, by putting every other spare card in seat C's row."""
    named = " ".join([*TABLES, discards, pile]).split()
    spare = Counter(map(str, cambio.Rules().cards())) - Counter(named)
    tables = (*TABLES[:2], " ".join([TABLES[2], *spare.elements()]))
    return scene(tables=tables, discards=discards, **options)


def rows(state):
    """Return every row as it really is."""
    return [text(row) for row in cr.reveal(state).tables]


def remembered(state, player):
    """Return every row as a seat, or a spectator, remembers it."""
    return [text(row) for row in cr.observe(state, player, recall=True).tables]


def public(state):
    """Return a spectator's view."""
    return cr.observe(state, None)


def events(state, player=None):
    """Return what a seat, or a spectator, saw of the last step."""
    return list(cr.observe(state, player).events)


def card(name):
    return cr.Card.parse(name)


def place(name):
    return cr.Place(ord(name[0]) - ord("A"), int(name[1:]) - 1)
