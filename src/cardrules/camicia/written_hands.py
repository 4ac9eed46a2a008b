"""Finding the two hands in a deal's text, and the words of each."""

import re
from dataclasses import dataclass

from cardrules.core.errors import ParseError
from cardrules.core.text import quoted, words

_LINE_END = re.compile(r"\r\n?|\n")
_BETWEEN_HANDS = re.compile(r"[/|]")
_QUOTES = str.maketrans(dict.fromkeys("'\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb", '"'))
_LABEL = re.compile(r'"?([^\W\d_]{0,30}[ _]?[^\W_])"? ?:')
_NUMBERED_LABEL = re.compile(r"(?:player|hand|seat|deck|p)?[ _]?([ab0-9])")
_LONG_DASH = re.compile("[\u2013\u2014]")
# An Italian deal may do without a slash, because it is known to be twenty cards each.
_TWENTY_EACH = (
    re.compile(r"([0-9C]{20})(?: ?- ?)?([0-9C]{20})", re.IGNORECASE),
    re.compile(r"([-0-9C]{20}) ([-0-9C]{20})", re.IGNORECASE),
    re.compile(r"((?:[0-9C] ){20})((?:[0-9C] ){19}[0-9C])", re.IGNORECASE),
)


@dataclass(frozen=True)
class WrittenHand:
    """One hand as it was typed, before its words have a meaning."""

    #: What a refusal calls it.
    name: str
    #: Its line, if the deal has several.
    line: int | None
    label: str | None
    words: tuple[str, ...]
    #: Whether it is a quoted list, in which each word is one card.
    quoted: bool

    def refusal(self, cause: str) -> ParseError:
        """Return the error for a fault in this hand."""
        return ParseError(f"in {self.name}, {cause}", self.line)


def written_hands(text: str) -> tuple[WrittenHand, WrittenHand]:
    """Return the leader's hand and the other."""
    parts = _parts(text)
    if len(parts) == 1:
        parts = [(half, parts[0][1]) for half in _halves(parts[0][0])]
    if len(parts) != 2:
        raise ParseError(f"a deal needs two hands, but this has {len(parts):,}")
    first, second = _hand("the first hand", *parts[0]), _hand("the second hand", *parts[1])
    _check_labels(first.label, second.label)
    return first, second


def _parts(text: str) -> list[tuple[str, int | None]]:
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


def _halves(text: str) -> tuple[str, ...]:
    tidy = " ".join(words(text))
    for pattern in _TWENTY_EACH:
        if found := pattern.fullmatch(tidy):
            between = tidy[found.end(1) : found.start(2)]
            if len(_LONG_DASH.findall(text)) <= between.count("-"):
                return found.groups()
    raise ParseError(
        f"cannot tell where the first hand ends in {quoted(tidy)}: put / between the two hands"
    )


def _hand(name: str, text: str, line: int | None) -> WrittenHand:
    label, rest = _take_label(" ".join(words(text.translate(_QUOTES))))
    if rest[:1] + rest[-1:] in ("[]", "()"):
        rest = rest[1:-1]
    typed = rest.split()
    hand = WrittenHand(name, line, label, tuple(word.strip('"') for word in typed), '"' in rest)
    if not typed:
        raise ParseError(f"{name} is empty: each hand needs at least one card", line)
    for word in typed:
        if hand.quoted and not re.fullmatch('"[^"]+"', word):
            raise hand.refusal(f'{quoted(word)} is not one card in quotes, as in ["K", "10"]')
    if _LONG_DASH.search(text) and not _is_card_by_card(hand):
        raise hand.refusal("a long dash could stand for one plain card or several: type - for each")
    return hand


def _take_label(text: str) -> tuple[str | None, str]:
    found = _LABEL.match(text)
    return (found[1].lower(), text[found.end() :].strip()) if found else (None, text)


def _is_card_by_card(hand: WrittenHand) -> bool:
    """Tell whether the dashes stand apart, so that no word processor has run two together."""
    return len(hand.words) > 1 and all(len(word) == 1 or word == "10" for word in hand.words)


def _check_labels(first: str | None, second: str | None) -> None:
    if first is None and second is None:
        return
    if first is None or second is None:
        raise ParseError("only one hand has a label: label both, or neither")
    if first == second:
        raise ParseError(f"both hands are labelled {quoted(first)}")
    one, two = _NUMBERED_LABEL.fullmatch(first), _NUMBERED_LABEL.fullmatch(second)
    if one and two and one[1] > two[1]:
        raise ParseError(
            f"{quoted(first)} is written before {quoted(second)}, so either could lead: "
            "put the leader's hand first, and the labels in order"
        )
