"""Drawings of single cards. Suits are paths, so that they look the same without any font."""

from cardrules.contracts.card_words import rank_name
from cardrules.core.cards import HIDDEN, Card, Hidden, Rank, Suit
from cardrules.notation.partial_cards import StandIn
from cardrules.render.cards import card_text
from cardrules.render.markup import Markup, element, label

WIDTH, HEIGHT = 48, 68
GOLD = "#ffd45e"

_INK, _RED = "#1c1c22", "#c1121f"
_TAG, _LONGEST_TAG = "#0f4029", 8
_FRENCH_PAPER, _ITALIAN_PAPER, _REMEMBERED_PAPER = "#ffffff", "#fdf3d7", "#d3e0f5"

# Each suit is a colour for its index, and shapes in a square from -10 to 10. The spaces in
# the paths keep a search for a leaked card, such as 10C, from finding one here.
_SPADE = "M0-10 C4-5 9-2 9 2 C9 7 3 8 1 4 L3 10 H-3 L-1 4 C-3 8-9 7-9 2 C-9-2-4-5 0-10Z"
_HEART = "M0 10 C-4 4-10 1-10-4 C-10-10-2-11 0-5 C2-11 10-10 10-4 C10 1 4 4 0 10Z"
_DIAMOND = "M0-10 Q3-4 8 0 Q3 4 0 10 Q-3 4-8 0 Q-3-4 0-10Z"
_CLUB = "M-3-2 A4.6 4.6 0 1 1 3-2 A4.6 4.6 0 1 1 1 4 L3 10 H-3 L-1 4 A4.6 4.6 0 1 1-3-2Z"
_COIN = "M0-10 A10 10 0 1 0 0 10 A10 10 0 1 0 0-10Z"
_COIN_FACE = "M0-8 A8 8 0 1 0 0 8 A8 8 0 1 0 0-8Z"
_COIN_STAR = "M0-6 L1-2.5 4-4 2.5-1 6 0 2.5 1 4 4 1 2.5 0 6-1 2.5-4 4-2.5 1-6 0-2.5-1-4-4-1-2.5Z"
_CUP = "M-8-9 H8 C8-2 5 1 1.5 2 V6 L6 9 V10 H-6 V9 L-1.5 6 V2 C-5 1-8-2-8-9Z"
_CUP_BAND = "M-7.8-7 H7.8 L7.2-4.5 H-7.2Z"
_BLADE = "M10-10 L9-5.5-2 5-5 2 5.5-9Z"
_HILT = "M-7.5-2 L2 7.5 0 9-3.5 5.5-8 10-10 8-5.5 3.5-9 0Z"
_BATON = "M-10 8 L1-7 C5-13 13-5 7-1 L-8 10Z"
_LEAVES = "M-2-2 Q-8-3-7-9 Q-2-8-2-2ZM1 3 Q7 2 9 7 Q3 9 1 3Z"
_STAR = "M0-10 L2.6-3.4 9.5-3 4.2 1.4 6 8.5 0 4.6-6 8.5-4.2 1.4-9.5-3-2.6-3.4Z"
_SUITS: dict[Suit | None, tuple[str, list[tuple[str, str]]]] = {
    Suit.SPADES: (_INK, [(_SPADE, _INK)]),
    Suit.HEARTS: (_RED, [(_HEART, _RED)]),
    Suit.DIAMONDS: (_RED, [(_DIAMOND, _RED)]),
    Suit.CLUBS: (_INK, [(_CLUB, _INK)]),
    Suit.COINS: ("#8a5a00", [(_COIN, "#9a6500"), (_COIN_FACE, "#f2b91f"), (_COIN_STAR, _RED)]),
    Suit.CUPS: (_RED, [(_CUP, _RED), (_CUP_BAND, "#f2b91f")]),
    Suit.SWORDS: ("#1d4f91", [(_BLADE, "#3f7cc4"), (_HILT, "#9a6500")]),
    Suit.BATONS: ("#25682c", [(_LEAVES, "#2f8a38"), (_BATON, "#7a4a1e")]),
    None: ("#6a2c91", [(_STAR, "#6a2c91")]),
}
_ITALIAN_SUITS = (Suit.COINS, Suit.CUPS, Suit.SWORDS, Suit.BATONS)
_NAMED_RANKS = (Rank.JOKER, Rank.FANTE, Rank.CAVALLO, Rank.RE)


def card(face: Card | Hidden | None, lang: str, *, remembered: bool = False) -> list[Markup]:
    """Draw a card, its back or an empty slot. A remembered face lies face down, and is tinted."""
    if face is None:
        return [_outline(fill="#ffffff10", stroke="#ffffff70", stroke_dasharray="4 4")]
    if face is HIDDEN:
        return _back()
    if isinstance(face, StandIn):
        remembered_part = label(WIDTH / 2, 39, card_text(face, lang), 12, _INK)
        return [_outline(fill="#e4e4e4", stroke="#555"), remembered_part]
    paper = _ITALIAN_PAPER if face.suit in _ITALIAN_SUITS else _FRENCH_PAPER
    outline = _outline(fill=_REMEMBERED_PAPER if remembered else paper, stroke="#555")
    return [outline, *_rank_and_suit(face, lang)]


def highlight() -> Markup:
    """Draw the ring that marks a card."""
    size = {"width": WIDTH + 6, "height": HEIGHT + 6}
    return element("rect", x=-3, y=-3, **size, rx=8, fill="none", stroke=GOLD, stroke_width=2.5)


def tag(words: str) -> Markup:
    """Draw a word or two across the foot of a card."""
    band = element("rect", x=1, y=HEIGHT - 12, width=WIDTH - 2, height=11, rx=4, fill=_TAG)
    size = 9 if len(words) <= _LONGEST_TAG else 7
    return element("g", band, label(WIDTH / 2, HEIGHT - 3.5, words, size, _FRENCH_PAPER))


def _outline(**paint: object) -> Markup:
    return element("rect", width=WIDTH, height=HEIGHT, rx=5, **paint)


def _back() -> list[Markup]:
    return [
        _outline(fill="#f4f1e8", stroke="#555"),
        element("rect", x=3, y=3, width=WIDTH - 6, height=HEIGHT - 6, rx=3, fill="#27468c"),
        element(
            "path",
            d="M24 12 L39 34 24 56 9 34ZM24 24 L31 34 24 44 17 34Z",
            fill="none",
            stroke="#9db4e6",
        ),
    ]


def _rank_and_suit(face: Card, lang: str) -> list[Markup]:
    ink, shapes = _SUITS[face.suit]
    suit = [element("path", d=path, fill=fill) for path, fill in shapes]
    word = rank_name(face).text(lang=lang) if face.rank in _NAMED_RANKS else None
    return [
        label(4, 19, face.rank, 18, ink, text_anchor="start", font_weight="bold"),
        element(
            "g",
            *suit,
            transform=f"translate(24 {39 if word else 43}) scale({1.4 if word else 1.6})",
        ),
        *([label(WIDTH / 2, 63, word, 10, ink)] if word else []),
    ]
