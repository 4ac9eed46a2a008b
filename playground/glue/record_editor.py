"""Writing into a record's text what was tapped. Every other line stays as it was typed."""

import re
from collections.abc import Sequence

import cardrules as cr

_FINAL = re.compile(r"\s*final\b[^#]*:", re.IGNORECASE)
_ELLIPSES = ("...", "\u2026")
_CARD = r"(?:(?:red|black)\s+)?[^\s()]+"
_TOP_DISCARD = re.compile(rf"^\s*discards\s*:.*?(?P<card>{_CARD})$", re.IGNORECASE)
_FROM_HAND = re.compile(rf" (?:discards|exchanges) (?P<card>{_CARD})")
_BRACKETS = re.compile(r"\((?P<card>[^()]*)\)(?=\.?\s*(?:$|->|\u2013>|\u2192))")


def add_move(text: str, move: str) -> str:
    """Put a move after the others, and before any lines that close the record."""
    lines = text.removesuffix("\n").split("\n")
    closing = (
        at
        for at, line in enumerate(lines)
        if _FINAL.match(line) or _without_comment(line) in _ELLIPSES
    )
    lines.insert(next(closing, len(lines)), move)
    return _joined(lines)


def undo(text: str) -> str:
    """Take out the last line that says something. The final hands go together."""
    lines = text.removesuffix("\n").split("\n")
    content = [
        at for at, line in enumerate(lines) if _without_comment(line) not in ("", *_ELLIPSES)
    ]
    gone = [at for at in content if _FINAL.match(lines[at])] or content[-1:]
    return _joined([line for at, line in enumerate(lines) if at not in gone])


def last_line(text: str) -> str:
    """Give the last line that says something, without its comment."""
    content = (_without_comment(line) for line in reversed(text.split("\n")))
    return next((line for line in content if line not in ("", *_ELLIPSES)), "")


def cards_in(sentence: str) -> str:
    """Return what a sentence or a header says so far of the cards that it turned up."""
    found = _find_cards(sentence)
    return found["card"] if found else ""


def write_cards(text: str, number: int, cards: Sequence[str]) -> str:
    """Name the cards that a line's verdict asks for, in place of what it said of them."""
    line, verdict = text.split("\n")[number - 1], cr.adjudicate(text)
    said = line.partition("#")[0].rstrip()
    begins, ends = 0, 0 if verdict.card_reading else len(said)
    for reading in verdict.readings if verdict.card_reading else ():
        if reading.line == number and reading.text:
            begins = max(ends, line.find(reading.text, ends))
            said, ends = reading.text, begins + len(reading.text)
        if reading is verdict.card_reading:
            # Only the plain words are sure to have a place for a card of the hand.
            said = reading.move if reading.move and _FROM_HAND.search(reading.move) else said
            break
    written = " ".join(cards)
    if found := _find_cards(said):
        start, end = found.span("card")
    else:
        start = end = len(re.split("->|\u2013>|\u2192", said)[0].rstrip(" ."))
        written = f" ({written})"
    return write_line(
        text, number, line[:begins] + said[:start] + written + said[end:] + line[ends:]
    )


def write_line(text: str, number: int, line: str) -> str:
    """Put a line in the place of another."""
    lines = text.split("\n")
    lines[number - 1] = line
    return "\n".join(lines)


def write_hands(text: str, names: Sequence[str], hands: Sequence[Sequence[str]]) -> str:
    """Give the hands at the showdown, in place of any that the record had."""
    lines = [line for line in text.removesuffix("\n").split("\n") if not _FINAL.match(line)]
    for name, hand in zip(names, hands, strict=True):
        lines.append(f"final {name}: {' '.join(hand) or 'none'}")
    return _joined(lines)


def _find_cards(content: str) -> re.Match[str] | None:
    return next(
        filter(
            None, (pattern.search(content) for pattern in (_BRACKETS, _TOP_DISCARD, _FROM_HAND))
        ),
        None,
    )


def _without_comment(line: str) -> str:
    return line.partition("#")[0].strip()


def _joined(lines: Sequence[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
