"""The labels that may stand before the hands of a written deal."""

import re

from cardrules.core.errors import ParseError
from cardrules.core.text import quoted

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
