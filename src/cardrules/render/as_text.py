"""The table as text."""

import unicodedata
from collections.abc import Iterator, Sequence

from cardrules.contracts.display import CARDS, Pile, PileKind
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, ITALIAN_PACK, Card, Hidden
from cardrules.core.languages import ENGLISH
from cardrules.core.messages import Joined, Message, Plural, Wording
from cardrules.core.seats import letter
from cardrules.render.cards import card_text
from cardrules.render.scene import HAND, Scene, Seat, names_for, scene_of
from cardrules.render.sheet import MARK, match_status, sheet_cells, sheet_notes
from cardrules.series import Standings

_PILE = Wording("render/pile", "{label}: {contents}")
_FACE_UP = Wording("render/face-up-places", "Face up: {places}")
_NONE = Wording("render/no-cards", "none")
_UP_TO_TOP = Wording("render/up-to-top", "{cards} (top)")
_MORE_UP_TO_TOP = Plural(
    "render/more-up-to-top", "{count} more, {cards} (top)", "{count} more, {cards} (top)"
)

_SPOTS_PER_LINE, _CARDS_PER_LINE, _NAMES_PER_LINE = 6, 10, 4


def text(
    view: View | Standings,
    *,
    names: Sequence[str] | None = None,
    glimpse: bool = False,
    lang: str = "en",
) -> str:
    """Write the table as text, where ``??`` is a face-down card and ``-`` an empty slot.

    Given the :class:`~cardrules.Standings` of a match, it writes a score sheet.

    :param names: the players' names. Control characters in them are spelt out.
    :param glimpse: also turn up the cards that the last step showed this viewer, such as a peek.
    :param lang: the language, as for :func:`message`.

    >>> import cardrules as cr
    >>> state = cr.cambio.new_game(deck="AS 2S 3S 4S")
    >>> print(text(cr.observe(state, 0), names=["Ana", "Ben"], glimpse=True))
    Cambio, as Ana sees it
    > A  Ana  A1 ??   A2 ??   A3 3S   A4 4S
      B  Ben  B1 ??   B2 ??   B3 ??   B4 ??
    Draw pile: 46 cards   Discards: none
    Ana is to begin a turn.
    """
    if isinstance(view, Standings):
        return _score_sheet(view, names_for(view, names), lang)
    return scene_as_text(scene_of(view, names, glimpse, lang))


def _score_sheet(standings: Standings, names: Sequence[str], lang: str) -> str:
    rows = sheet_cells(standings, names, lang)
    label_width, *widths = (max(map(columns, cells)) for cells in zip(*rows, strict=True))
    lines = [
        label
        + " " * (label_width - columns(label))
        + "".join(cell.rjust(width + 2) for cell, width in zip(cells, widths, strict=True))
        for label, *cells in rows
    ]
    notes = (f"{MARK} {note}" for note in sheet_notes(standings, names, lang))
    return "\n".join([*lines, *notes, match_status(standings, names, lang)])


def scene_as_text(scene: Scene) -> str:
    """Set out a scene line by line."""
    name_width = max(columns(seat.name) for seat in scene.seats)
    lines = [scene.title]
    for seat in scene.seats:
        marker = ">" if seat.number in scene.view.waiting_for else " "
        padding = " " * (name_width - columns(seat.name))
        initial = f"{letter(seat.number)}  " if scene.has_names else ""
        label = f"{marker} {initial}{seat.name}{padding}  "
        first, *rest = list(_cards(scene, seat)) or [""]
        notes = f"({', '.join(seat.notes)})" if seat.notes else ""
        lines += [f"{label}{first}{notes}", *(" " * columns(label) + line for line in rest)]
    if face_up := tuple(spot.place for seat in scene.seats for spot in seat.row if spot.face_up):
        lines.append(_FACE_UP(places=face_up).text(lang=scene.language))
    piles = (pile for pile in scene.piles if pile.size or pile.kind is not PileKind.SINGLE)
    lines.append("   ".join(_pile(pile, scene.language) for pile in piles))
    return "\n".join(line.rstrip() for line in (*lines, *scene.status))


def _cards(scene: Scene, seat: Seat) -> Iterator[str]:
    lang = scene.language
    spots = [
        f"{spot.place} {card_text(spot.face, lang) if spot.face else '-':<4} " for spot in seat.row
    ]
    yield from _in_lines(spots, _SPOTS_PER_LINE)
    if seat.hand and not (scene.display.hands_are_stacks and set(seat.hand) == {HIDDEN}):
        *others, last = (card_text(card, lang) for card in seat.hand)
        mark, count = (
            (", ", _NAMES_PER_LINE) if _are_named(seat.hand, lang) else (" ", _CARDS_PER_LINE)
        )
        cards = [f"{HAND().text(lang=lang)}: ", *(card + mark for card in others), f"{last} "]
        yield from _in_lines(cards, count)


def _in_lines(parts: list[str], count: int) -> Iterator[str]:
    return ("".join(parts[start : start + count]) for start in range(0, len(parts), count))


def _pile(pile: Pile, lang: str) -> str:
    return _PILE(
        label=pile.label.text(lang=lang).capitalize(), contents=_contents(pile, lang)
    ).text(lang=lang)


def _contents(pile: Pile, lang: str) -> Message | Joined:
    if not pile.size:
        return _NONE()
    if pile.kind is PileKind.FACE_DOWN:
        return CARDS(count=pile.size)
    mark = ", " if _are_named(pile.showing, lang) else " "
    cards = Joined([card_text(card, lang) for card in pile.showing], mark)
    if under := pile.size - len(pile.showing):
        return _MORE_UP_TO_TOP(count=under, cards=cards)
    return _UP_TO_TOP(cards=cards) if pile.size > 1 else cards


def _are_named(cards: Sequence[Card | Hidden], lang: str) -> bool:
    """Tell whether cards go by names of several words, which need commas and more room."""
    return lang != ENGLISH and any(card in ITALIAN_PACK for card in cards)


def columns(text: str) -> int:
    """Count the columns that a terminal gives this text."""
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(bool(unicodedata.combining(char)) for char in text)
