"""Short ways to script a game in a test."""

import re

import pytest

import cardrules as cr
from cardrules.cli import main

_SPOKEN_CARD = re.compile(
    r"\b(?:(?:10|[2-9AJQK])[♠♥♦♣]|joker\b(?![\"'=])"
    r"|[a-z]+ (?:di (?:denari|coppe|spade|bastoni)|of (?:spades|hearts|diamonds|clubs)))"
)


def play(state, *lines):
    """Apply actions given as text."""
    for line in lines:
        state = cr.apply(state, cr.parse_action(state, line))
    return state


def refused(state, line):
    """Return the clause that refuses an action, having seen that every way of asking agrees."""
    action = cr.parse_action(state, line)
    with pytest.raises(cr.IllegalAction) as caught:
        cr.apply(state, action)
    violation = caught.value.violation
    assert violation == cr.check(state, action)
    assert action not in cr.legal_actions(state)
    return cr.clause(violation.clause).id


def legal(state, player=cr.ANYONE):
    """Return the legal actions as text."""
    return [str(action) for action in cr.legal_actions(state, player)]


def text(cards):
    """Write a row, a hand or a pile, with ``-`` for an empty slot and ``??`` for a hidden card."""
    return " ".join("-" if card is None else str(card) for card in cards)


def as_typed(prose):
    """Write the cards of narration as they are typed, so that a search for ``KH`` finds ``K♥``."""
    return _SPOKEN_CARD.sub(lambda card: str(cr.Card.parse(card[0])), prose)


def command(capsys, *argv):
    """Run the command line in this process, and return its status, output and errors."""
    try:
        status = main([str(word) for word in argv])
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()
