"""Finding where one hand of a written deal ends and the other begins."""

import re
from typing import TypeAlias

from cardrules.camicia.symbols import is_one_card
from cardrules.core.errors import ParseError
from cardrules.core.text import quoted, words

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
