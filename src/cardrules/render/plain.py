"""The table as text."""

import unicodedata
from collections.abc import Iterator, Sequence

from cardrules import camicia
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN
from cardrules.core.seats import letter, sentence, who
from cardrules.core.text import counted
from cardrules.render.scene import Pile, Scene, Seat, scene_of

_SPOTS_PER_LINE, _CARDS_PER_LINE = 6, 10


def text(view: View, *, names: Sequence[str] | None = None, glimpse: bool = False) -> str:
    """Write the table as text, where ``??`` is a face-down card and ``-`` an empty slot.

    :param names: the players' names. Control characters in them are spelt out.
    :param glimpse: also turn up the cards that the last step showed this viewer, such as a peek.

    >>> import cardrules as cr
    >>> state = cr.cambio.new_game(deck="AS 2S 3S 4S")
    >>> print(text(cr.observe(state, 0), names=["Ana", "Ben"], glimpse=True))
    Cambio, as Ana sees it
    > A  Ana  A1 ??   A2 ??   A3 3S   A4 4S
      B  Ben  B1 ??   B2 ??   B3 ??   B4 ??
    Draw pile: 46 cards   Discards: none
    Ana is to begin a turn.
    """
    return scene_as_text(scene_of(view, names, glimpse))


def scene_as_text(scene: Scene) -> str:
    """Set out a scene line by line."""
    name_width = max(_width(seat.name) for seat in scene.seats)
    is_unnamed = all(seat.name == sentence(who(seat.number)) for seat in scene.seats)
    lines = [scene.title]
    for seat in scene.seats:
        marker = ">" if seat.number in scene.view.waiting_for else " "
        padding = " " * (name_width - _width(seat.name))
        initial = "" if is_unnamed else f"{letter(seat.number)}  "
        label = f"{marker} {initial}{seat.name}{padding}  "
        first, *rest = list(_cards(scene, seat)) or [""]
        notes = f"({', '.join(seat.notes)})" if seat.notes else ""
        lines += [f"{label}{first}{notes}", *(" " * _width(label) + line for line in rest)]
    lines.append(
        "   ".join(_pile(pile) for pile in scene.piles if pile.size or pile.name != "drawn")
    )
    return "\n".join(line.rstrip() for line in (*lines, *scene.status))


def _cards(scene: Scene, seat: Seat) -> Iterator[str]:
    spots = [f"{spot.place} {spot.face or '-'!s:<5}" for spot in seat.row]
    yield from _in_lines(spots, _SPOTS_PER_LINE)
    is_camicia = isinstance(scene.view, camicia.View)
    if seat.hand and not (is_camicia and set(seat.hand) == {HIDDEN}):
        cards = ["hand: ", *(f"{card} " for card in seat.hand)]
        yield from _in_lines(cards, _CARDS_PER_LINE)


def _in_lines(parts: list[str], count: int) -> Iterator[str]:
    return ("".join(parts[start : start + count]) for start in range(0, len(parts), count))


def _pile(pile: Pile) -> str:
    name, cards = pile.name.capitalize(), " ".join(map(str, pile.showing))
    if not pile.size or pile.name == "draw pile":
        return f"{name}: {counted(pile.size, 'card') if pile.size else 'none'}"
    under = pile.size - len(pile.showing)
    top = " (top)" if pile.size > 1 else ""
    return f"{name}: {f'{under} more, ' if under else ''}{cards}{top}"


def _width(text: str) -> int:
    """Count the columns that a terminal gives this text."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(bool(unicodedata.combining(char)) for char in text)
