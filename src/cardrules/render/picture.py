"""The table as an SVG picture."""

from collections.abc import Sequence
from textwrap import wrap
from typing import NamedTuple

from cardrules.contracts.display import Pile, PileKind
from cardrules.core.bases import View
from cardrules.core.cards import HIDDEN, Card, Hidden
from cardrules.core.messages import Wording
from cardrules.core.seats import letter
from cardrules.render import faces
from cardrules.render.as_text import scene_as_text
from cardrules.render.faces import GOLD, HEIGHT, WIDTH
from cardrules.render.markup import Markup, element, label, moved
from cardrules.render.scene import HAND, Scene, Seat, Spot, scene_of

_CHALK, _FELT, _WOOD = "#eef6ee", "#1d6b45", "#5b3a1e"
_COLUMN, _LINE = WIDTH + 8, HEIGHT + 20
_MARGIN, _GAP, _NARROWEST = 28, 20, 400
_PLATE, _LETTER_WIDTH, _LONGEST_NAME = 40, 8, 14

_YOU = Wording("render/you", "you")
_FACE_UP = Wording("render/face-up", "face up")
_PILE_AND_SIZE = Wording("render/pile-and-size", "{label}: {size}")


class _Block(NamedTuple):
    """A drawing that knows its size."""

    width: float
    height: float
    parts: Sequence[Markup]


def svg(
    view: View, *, names: Sequence[str] | None = None, glimpse: bool = False, lang: str = "en"
) -> str:
    """Draw the table, with the viewer's seat at the bottom. It is safe to put in any page.

    The arguments are as for :func:`text`. For a page to act on, each slot has a ``data-place``
    attribute (``B3``), each card shown in a hand has ``data-card`` (``KH``), each seat has
    ``data-seat`` (``B``) and each pile has ``data-pile``: ``draw pile``, ``discards``, ``drawn``,
    or in Camicia ``pile`` and ``hand``. A card that lies face up for everyone is tagged so, and its
    slot has ``data-face-up``.
    """
    scene = scene_of(view, names, glimpse, lang)
    far, near = _sides(scene)
    piles = _row([_pile(pile, scene.language) for pile in scene.piles])
    table = _column([far, piles, _status(scene), near], _GAP * 0.6)
    width, height = max(_NARROWEST, table.width + 2 * _MARGIN), table.height + 2 * _MARGIN
    felt = {"width": width - 10, "height": height - 10, "rx": 48, "fill": _FELT}
    return str(
        element(
            "svg",
            element("title", f"{scene.title}. {' '.join(scene.status)}"),
            element("desc", scene_as_text(scene)),
            element("rect", x=5, y=5, **felt, stroke=_WOOD, stroke_width=10),
            moved((width - table.width) / 2, _MARGIN, *table.parts),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width:g} {height:g}",
            width=width,
            role="img",
            font_family="system-ui, sans-serif",
            text_anchor="middle",
            style="max-width: 100%; height: auto",
        )
    )


def _row(blocks: Sequence[_Block], gap: float = _GAP) -> _Block:
    x, parts = 0.0, []
    for block in blocks:
        parts.append(moved(x, 0, *block.parts))
        x += block.width + gap
    return _Block(max(0, x - gap), max((block.height for block in blocks), default=0), parts)


def _column(blocks: Sequence[_Block], gap: float) -> _Block:
    width, y, parts = max(block.width for block in blocks), 0.0, []
    for block in blocks:
        parts.append(moved((width - block.width) / 2, y, *block.parts))
        y += block.height + gap
    return _Block(width, y - gap, parts)


def _sides(scene: Scene) -> tuple[_Block, _Block]:
    """Draw the seats of the far side and of the near one, in clockwise order."""
    players, near_count = scene.view.players, scene.view.players // 2
    start = (scene.view.player or 0) - near_count // 2
    seats = [_seat(scene, scene.seats[(start + n) % players]) for n in range(players)]
    return _row(seats[near_count:]), _row(seats[:near_count][::-1])


def _seat(scene: Scene, seat: Seat) -> _Block:
    blocks = [_name_plate(scene.view, seat, scene.language)]
    if seat.row:
        blocks.append(_spots(scene, seat.row))
    if scene.display.hands_are_stacks:
        stack = Pile("hand", HAND(), PileKind.FANNED, len(seat.hand), seat.hand[:1])
        blocks.append(_pile(stack, scene.language))
    elif seat.hand:
        blocks.append(_hand(seat.hand, scene.language))
    column = _column(blocks, 6)
    return column._replace(parts=[element("g", *column.parts, data_seat=letter(seat.number))])


def _name_plate(view: View, seat: Seat, lang: str) -> _Block:
    name = seat.name if len(seat.name) <= _LONGEST_NAME else f"{seat.name[: _LONGEST_NAME - 1]}…"
    notes = " · ".join([_YOU().text(lang=lang)] * (seat.number == view.player) + list(seat.notes))
    width = max(
        2 * _COLUMN, _LETTER_WIDTH * 1.1 * len(name) + 16, _LETTER_WIDTH * 0.8 * len(notes) + 16
    )
    is_lit = seat.number in (view.score.winners if view.score else view.waiting_for)
    paper, ink = (GOLD, "#2a2104") if is_lit else ("#0f4029", _CHALK)
    parts = [
        element("rect", width=width, height=_PLATE - 4, rx=12, fill=paper),
        label(width / 2, 16 if notes else 23, name, 14, ink, font_weight="bold"),
        *([label(width / 2, 30, notes, 11, ink)] if notes else []),
    ]
    return _Block(width, _PLATE - 4, parts)


def _spots(scene: Scene, row: Sequence[Spot]) -> _Block:
    view, lang = scene.view, scene.language
    has_recall = view.recall and not view.score
    cells = [scene.display.cell(view, slot) for slot in range(len(row))]
    parts = [
        moved(
            column * _COLUMN + 4,
            line * _LINE + 3,
            *faces.card(spot.face, lang, remembered=has_recall and not spot.face_up),
            *([faces.tag(_FACE_UP().text(lang=lang))] if spot.face_up else []),
            *([faces.highlight()] if spot.marked else []),
            label(WIDTH / 2, HEIGHT + 15, str(spot.place), 12, _CHALK),
            data_place=spot.place,
            data_face_up="" if spot.face_up else None,
        )
        for spot, (column, line) in zip(row, cells, strict=True)
    ]
    columns, lines = (max(axis) + 1 for axis in zip(*cells, strict=True))
    return _Block(columns * _COLUMN, lines * _LINE, parts)


def _hand(cards: Sequence[Card | Hidden], lang: str) -> _Block:
    is_shown = HIDDEN not in cards
    step, scale = (WIDTH + 4, 1.0) if is_shown else (20, 0.6)
    drawn = [
        moved(n * step, 0, *faces.card(card, lang), data_card=card if is_shown else None)
        for n, card in enumerate(cards)
    ]
    width, height = ((len(cards) - 1) * step + WIDTH) * scale, HEIGHT * scale
    parts = [
        element("g", *drawn, transform=f"scale({scale:g})"),
        label(width / 2, height + 14, HAND().text(lang=lang), 12, _CHALK),
    ]
    return _Block(width, height + 16, parts)


def _pile(pile: Pile, lang: str) -> _Block:
    step, showing = 26, pile.showing or (None,)
    fan = (len(showing) - 1) * step + WIDTH
    width = max(fan, pile.width)
    caption = (
        pile.label
        if pile.kind is PileKind.SINGLE
        else _PILE_AND_SIZE(label=pile.label, size=pile.size)
    )
    cards = [
        moved((width - fan) / 2 + n * step, 0, *faces.card(face, lang))
        for n, face in enumerate(showing)
    ]
    caption_below = label(width / 2, HEIGHT + 15, caption.text(lang=lang), 12, _CHALK)
    return _Block(width, HEIGHT + 18, [element("g", *cards, caption_below, data_pile=pile.key)])


def _status(scene: Scene) -> _Block:
    """Draw the status. It keeps room for two lines, so that the cards do not jump about."""
    lines = [part for line in scene.status for part in wrap(line, 46)]
    parts = [label(172, 13 + 17 * n, line, 13, GOLD) for n, line in enumerate(lines)]
    return _Block(344, 17 * max(2, len(lines)), parts)
