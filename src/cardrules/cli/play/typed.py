"""The short way to type a move, in which your own seat goes without saying."""

import re

import cardrules as cr
from cardrules import cambiazo
from cardrules.core.cards import find_rank
from cardrules.core.seats import letter
from cardrules.core.text import listed, short_text, words

_BEFORE_A_RANK = re.compile("discards?|exchanges?|on", re.IGNORECASE)


def read_move(state: cr.State, seat: int, line: str) -> cr.Action:
    """Read ``swap 2`` or ``A swap A2``, legal or not.

    >>> str(read_move(cr.new_game("cambio"), 0, "switch 1 b2"))
    'A switch A1 B2'
    """
    typed = words(short_text(line, "a move").replace(":", " "))
    names_a_seat = len(typed) > 1 and re.fullmatch("[A-Za-z]", typed[0])
    actor, verb, *parts = typed if names_a_seat else (letter(seat), *(typed or [line]))
    in_full = [
        _card(word, state, seat) if _BEFORE_A_RANK.fullmatch(before) else _place(word, seat)
        for before, word in zip([verb, *parts], parts, strict=False)
    ]
    return cr.parse_action(state, " ".join([actor, verb, *in_full]))


def in_short(move: cr.Action) -> str:
    """Write a move as :func:`read_move` would take it.

    >>> in_short(cr.cambio.Stick(0, cr.Place(0, 2), cr.Rank.FIVE))
    'stick 3'
    """
    seat, _, rest = str(move).partition(" on ")[0].partition(" ")
    return re.sub(rf"\b{seat}(?=[0-9])", "", rest)


def _place(word: str, seat: int) -> str:
    return f"{letter(seat)}{word}" if re.fullmatch("[1-9][0-9]*", word) else word


def _card(word: str, state: cr.State, seat: int) -> str:
    """Let a rank stand for the one card of that rank in the hand."""
    view, rank = cr.observe(state, seat), find_rank(word)
    hand = view.hands[seat] if isinstance(view, cambiazo.View) else ()
    held = list(dict.fromkeys(it for it in hand if isinstance(it, cr.Card) and it.rank is rank))
    if len(held) > 1:
        raise cr.ParseError(f"you hold {listed(held)}: say which")
    return str(held[0]) if held else word
