"""Finding the two hands in the text of a deal, and the words of each."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from cardrules.camicia.rules import ATTACKS, Pack
from cardrules.core.cards import (
    FRENCH_PACK,
    ITALIAN_PACK,
    JOKER,
    Card,
    Rank,
    find_card,
    find_rank,
    joined_names,
)
from cardrules.core.errors import ParseError
from cardrules.core.text import quoted, words

STRENGTHS = {"-": 0, "C": 0, "0": 0, "1": 1, "2": 2, "3": 3, "4": 4}
#: The strength of each way to write a card without its suit.
RANKS = {
    Pack.FRENCH: {"-": 0, "T": 0}
    | {card.rank.value: ATTACKS[Pack.FRENCH].get(card.rank, 0) for card in FRENCH_PACK},
    Pack.ITALIAN: {"1": 1}
    | {card.rank.value: ATTACKS[Pack.ITALIAN].get(card.rank, 0) for card in ITALIAN_PACK},
}


def is_strengths(word: str) -> bool:
    """Tell whether a word could be a run of strengths."""
    return set(word.upper()) <= STRENGTHS.keys()


def ranks_in(word: str) -> list[str]:
    """Split a run of cards without suits. A rank's name, such as ``king``, is one card."""
    rank = find_rank(word)
    return re.findall("10|.", word) if rank in (None, Rank.JOKER) else [str(rank)]


def suited_card(word: str) -> Card | None:
    """Return the card that a word names with its suit, last or first."""
    # Neither pack has a joker, so JK is a jack and a king.
    if card := find_card(word):
        return None if card is JOKER else card
    for suit, rank in ((word[:1], word[1:]), (word[:2], word[2:])):
        if (card := find_card(rank + suit)) and card.suit and card.rank is find_rank(rank):
            return card
    return None


def is_one_card(word: str) -> bool:
    """Tell whether a word in quotes is an item of a list of cards, and not a whole hand."""
    return word.upper() in RANKS[Pack.FRENCH] or suited_card(word) is not None


_SHORT = r"[^\W\d_]{0,30}[ _]?[^\W_]"
_NUMBERED = r"(?:player|hand|seat|deck|p)?[ _]?([ab0-9])"
_LABELS = (
    re.compile(rf'"?({_SHORT})"? ?:'),
    re.compile(rf"({_NUMBERED})[.)]", re.IGNORECASE),
    # Every apostrophe has become a quote by now.
    re.compile(r'"?((?=[^:]{0,60}[^\W\d_]{2})\w[-\w ."()#]{0,60}?)"? ?:'),
)
_ORDINALS = {
    **dict.fromkeys(("1", "a", "one", "first", "1st", "uno", "primo", "prima"), "1"),
    **dict.fromkeys(("2", "b", "two", "second", "2nd", "due", "secondo", "seconda"), "2"),
}


def take_label(text: str) -> tuple[str | None, str]:
    """Return a hand's label, if it has one, and the rest of it."""
    for pattern in _LABELS:
        if found := pattern.match(text):
            return found[1].lower().replace('"', "'"), text[found.end() :].strip()
    return None, text


def check_labels(first: str | None, second: str | None) -> None:
    """Refuse labels that leave a doubt about who leads."""
    if first is None and second is None:
        return
    if first is None or second is None:
        raise ParseError("only one hand has a label: label both, or neither")
    if first == second:
        raise ParseError(f"both hands are labelled {quoted(first)}")
    one, two = _number_in(first), _number_in(second)
    if one and two and one > two:
        raise ParseError(
            f"{quoted(first)} is written before {quoted(second)}, so either could lead: "
            "put the leader's hand first, and the labels in order"
        )


def _number_in(label: str) -> str | None:
    if numbered := re.fullmatch(_NUMBERED, label):
        return numbered[1]
    # Any other short label is a name.
    words = [] if re.fullmatch(_SHORT, label) else re.findall(r"[^\W_]+", label)
    return next((_ORDINALS[word] for word in words if word in _ORDINALS), None)


#: A hand's text, and its line if the deal has several.
Half: TypeAlias = tuple[str, int | None]

LONG_DASH = re.compile("[\u2013\u2014]")

_LINE_END = re.compile(r"\r\n?|\n")
_BETWEEN_HANDS = re.compile(r"[/|]")
_QUOTES = str.maketrans(dict.fromkeys("'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb", '"'))
_FULL_STOP = re.compile(r"(?<!\.)\.(?=\s*\Z)")
_ALL_IN_QUOTES = re.compile(r'\s*"([^"]*)"\s*')
_ENCLOSED = r'(\[[^][]*]|\([^()]*\)|"[^"]*")'
_TWO_ENCLOSED = re.compile(
    rf"\s*(?P<outer>[\[(]\s*)?{_ENCLOSED}[\s,;]*+(?:[-/|\u2013\u2014]|vs\.?)?\s*{_ENCLOSED}"
    r"(?(outer)\s*[])])\s*"
)
# A whole pack may do without a slash, because it is known to be 20 or 26 cards each.
_HALF_A_PACK_EACH = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"([0-9C]{20})(?: ?- ?)?([0-9C]{20})",
        r"([-0-9CAFR]{20}) (?:- )?([-0-9CAFR]{20})",
        r"((?:[0-9CAFR] ){20})((?:[0-9CAFR] ){19}[0-9CAFR])",
        r"([0-9C]{26}) ?- ?([0-9C]{26})",
        r"([-0-9CTJQKA]{26}) (?:- )?([-0-9CTJQKA]{26})",
    )
)


def halves(text: str) -> list[Half]:
    """Return the text of each hand, with plain quotes and no closing full stop."""
    text = _FULL_STOP.sub("", text.translate(_QUOTES).lstrip("\ufeff"))
    if found := _ALL_IN_QUOTES.fullmatch(text):
        text = found[1]
    parts = _parts(text)
    pair = _TWO_ENCLOSED.fullmatch(text)
    if pair and (pair["outer"] or len(parts) != 2) and not _is_one_list(pair[2], pair[3]):
        return [(pair[2], None), (pair[3], None)]
    parts = [(_FULL_STOP.sub("", part), line) for part, line in parts]
    if len(parts) == 1:
        return [(half, parts[0][1]) for half in _by_length(parts[0][0])]
    if len(parts) != 2:
        raise ParseError(f"a deal needs two hands, but this has {len(parts):,}")
    return parts


def _is_one_list(*items: str) -> bool:
    inner = [item.strip('"') for item in items]
    return all(len(word) == 1 or is_one_card(word) for word in inner)


def _parts(text: str) -> list[Half]:
    """Split at slashes, bars and line ends. A slash beside a line end parts the hands only once."""
    lines = _LINE_END.split(text)
    parts = [
        (part, number if len(lines) > 1 else None)
        for number, line in enumerate(lines, 1)
        if words(line)
        for part in _BETWEEN_HANDS.split(line)
    ]
    inner = [(part, line) for part, line in parts[1:-1] if words(part)]
    spans_lines = parts and parts[0][1] != parts[-1][1]
    return [parts[0], *inner, parts[-1]] if spans_lines else parts


def _by_length(text: str) -> tuple[str, ...]:
    tidy = " ".join(words(text))
    for pattern in _HALF_A_PACK_EACH:
        if found := pattern.fullmatch(tidy):
            between = tidy[found.end(1) : found.start(2)]
            if len(LONG_DASH.findall(text)) <= between.count("-"):
                return found.groups()
    raise ParseError(
        f"cannot tell where the first hand ends in {quoted(tidy)}: put / between the two hands"
    )


_IN_QUOTES = re.compile(r'"[^"]+"')


@dataclass(frozen=True)
class WrittenHand:
    """One hand as it was typed, before its words have a meaning."""

    #: What a refusal calls it.
    name: str
    #: Its line, if the deal has several.
    line: int | None
    words: tuple[str, ...]
    #: Whether it is a quoted list, in which each word is one card.
    quoted: bool

    def refusal(self, cause: str) -> ParseError:
        """Return the error for a fault in this hand."""
        return ParseError(f"in {self.name}, {cause}", self.line)


def written_hands(text: str) -> tuple[WrittenHand, WrittenHand]:
    """Return the leader's hand and the other."""
    parts = halves(text)
    labels, texts = zip(*(take_label(" ".join(words(part))) for part, _ in parts), strict=True)
    if all(map(_IN_QUOTES.fullmatch, texts)) and not all(is_one_card(it[1:-1]) for it in texts):
        texts = tuple(it[1:-1].strip() for it in texts)
    first = _hand("the first hand", texts[0], parts[0])
    second = _hand("the second hand", texts[1], parts[1])
    check_labels(*labels)
    return first, second


def _hand(name: str, text: str, half: Half) -> WrittenHand:
    as_typed, line = half
    if text[:1] + text[-1:] in ("[]", "()"):
        text = text[1:-1]
    is_quoted = '"' in text
    typed = re.findall(r'"[^"]+"(?!\S)|\S+', text)
    cards = _items(typed) if is_quoted else tuple(joined_names(typed))
    hand = WrittenHand(name, line, cards, is_quoted)
    if not typed:
        raise ParseError(f"{name} is empty: each hand needs at least one card", line)
    for word in typed if is_quoted else ():
        if not _IN_QUOTES.fullmatch(word) or len(_items([word])) != 1:
            raise hand.refusal(f'{quoted(word)} is not one card in quotes, as in ["K", "10"]')
    if LONG_DASH.search(as_typed) and not _is_card_by_card(hand):
        raise hand.refusal("a long dash could stand for one plain card or several: type - for each")
    return hand


def _items(typed: list[str]) -> tuple[str, ...]:
    return tuple(word for item in typed for word in joined_names(item.strip('"').split()))


def _is_card_by_card(hand: WrittenHand) -> bool:
    """Tell whether the dashes stand apart, so that no word processor has run two together."""
    return len(hand.words) > 1 and all(len(word) == 1 or word == "10" for word in hand.words)
