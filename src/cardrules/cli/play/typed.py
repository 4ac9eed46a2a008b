"""The short way to type a move, in which your own seat goes without saying."""

import re
from itertools import chain, repeat

import cardrules as cr
from cardrules.api import engine_of
from cardrules.core.cards import find_rank
from cardrules.core.parts import AIM, PLACES, parts_of
from cardrules.core.seats import letter
from cardrules.core.text import listed, short_text, words
from cardrules.kit.notation import spellings
from cardrules.registry import folder_of


def read_move(state: cr.State, seat: int, line: str) -> cr.Action:
    """Read ``swap 2`` or ``A swap A2``, legal or not.

    >>> str(read_move(cr.new_game("cambio"), 0, "switch 1 b2"))
    'A switch A1 B2'
    """
    typed = words(short_text(line, "a move").replace(":", " "))
    names_a_seat = len(typed) > 1 and re.fullmatch("[A-Za-z]", typed[0])
    actor, *said = typed if names_a_seat else (letter(seat), *(typed or [line]))
    kinds = engine_of(state)[0].actions

    def read(said: list[str]) -> cr.Action:
        verb, *parts = said
        meant = (kind for kind in kinds if verb.lower() in spellings(kind))
        types = [part.type for kind in meant for part in parts_of(kind)[1:]]
        # The last part may take several words.
        in_full = [
            _in_full(word, kind, state, seat)
            for word, kind in zip(
                parts, chain(types, repeat(types[-1] if types else None)), strict=False
            )
        ]
        return cr.parse_action(state, " ".join([actor, verb, *in_full]))

    return folder_of(state.game).recording.speech.understood(said, kinds, read)


def in_short(move: cr.Action) -> str:
    """Write a move as :func:`read_move` would take it.

    >>> in_short(cr.cambio.Stick(0, cr.Place(0, 2), cr.Rank.FIVE))
    'stick 3'
    """
    parts = (part for part in parts_of(type(move))[1:] if part.type != AIM)
    values = [value for part in parts for value in part.words(getattr(move, part.name))]
    own: dict[object, int] = {
        it: it.slot + 1 for it in values if isinstance(it, cr.Place) and it.seat == move.player
    }
    return " ".join([move.verb, *(str(own.get(value, value)) for value in values)])


def _in_full(word: str, kind: object, state: cr.State, seat: int) -> str:
    if kind in (cr.Place, PLACES) and re.fullmatch("[1-9][0-9]*", word):
        return f"{letter(seat)}{word}"
    return _card(word, state, seat) if kind is cr.Card else word


def _card(word: str, state: cr.State, seat: int) -> str:
    """Let a rank stand for the one card of that rank in the hand."""
    hand, rank = folder_of(state.game).recording.hand(state, seat), find_rank(word)
    held = list(dict.fromkeys(it for it in hand if it.rank is rank))
    if len(held) > 1:
        raise cr.ParseError(f"you hold {listed(held)}: say which")
    return str(held[0]) if held else word
