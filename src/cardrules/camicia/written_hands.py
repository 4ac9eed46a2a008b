"""Finding the two hands in the text of a deal, and the words of each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from cardrules.camicia.deal import not_two_hands
from cardrules.camicia.rules import ATTACKS, PLAYERS, Pack
from cardrules.core.cards import (
    FRENCH_PACK,
    ITALIAN_PACK,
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
        return None if word.upper() == "JK" else card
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
_ALL_IN_BRACKETS = re.compile(r"\s*(?:\[([^][()]*)]|\(([^][()]*)\))\s*")
_ENCLOSED = r'\[[^][]*]|\([^()]*\)|"[^"]*"'
_EACH_ENCLOSED = re.compile(
    rf"\s*(?P<outer>[\[(]\s*)?(?P<hands>(?:{_ENCLOSED})"
    rf"(?:[\s,;]*+(?:[-/|\u2013\u2014]|vs\.?)?\s*+(?:{_ENCLOSED}))++)(?(outer)\s*[])])\s*"
)
_HOLDER = "(?:player|hand|seat|deck|giocatore|mano)"
_HEADING = re.compile(rf'{_HOLDER} ?(?:\d|[^\W\d_]+)|\w+(?:"s)? {_HOLDER}', re.IGNORECASE)
_CLOSING_DASH = re.compile(r"[-\u2010-\u2014\u2212]\.?\s*\Z")
# A whole pack may do without a slash, because it is known to be 20 or 26 cards each.
_PACK_SIZES = (len(ITALIAN_PACK), len(FRENCH_PACK))
_HALF_A_PACK_EACH = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"([0-9C]{20}) ?- ?([0-9C]{20})",
        r"([-0-9CAFR]{20}) (?:- )?([-0-9CAFR]{20})",
        r"([0-9C]{26}) ?- ?([0-9C]{26})",
        r"([-0-9CTJQKA]{26}) (?:- )?([-0-9CTJQKA]{26})",
    )
)


def halves(text: str) -> list[Half]:
    """Return the text of each hand, with plain quotes and no closing full stop."""
    parts = marked_hands(text)
    if len(parts) == 1:
        whole, line = parts[0]
        parts = [(half, line) for half in _two_runs(whole) or _one_list(whole)]
        if not parts:
            raise ParseError(
                f"cannot tell where the first hand ends in {quoted(_tidy(whole))}: "
                "put / between the two hands"
            )
    if len(parts) != PLAYERS:
        raise ParseError(not_two_hands(len(parts)))
    return parts


def marked_hands(text: str) -> list[Half]:
    """Part a deal wherever it says so itself: by slashes, lines, labels, brackets or quotes."""
    text = _FULL_STOP.sub("", text.translate(_QUOTES).lstrip("\ufeff"))
    if found := _ALL_IN_QUOTES.fullmatch(text):
        text = found[1]
    if found := _ALL_IN_BRACKETS.fullmatch(text):
        # A long list is wrapped, so its line ends part no hands.
        text = _LINE_END.sub(" ", found[1] or found[2] or "")
    parts = _under_headings(_parts(text))
    enclosed = _EACH_ENCLOSED.fullmatch(text)
    if enclosed and (enclosed["outer"] or len(parts) != PLAYERS):
        items = re.findall(_ENCLOSED, enclosed["hands"])
        if not _is_one_list(items):
            return [(item, None) for item in items]
    parts = [(_FULL_STOP.sub("", part), line) for part, line in parts]
    return [(it, parts[0][1]) for it in _at_labels(parts[0][0])] if len(parts) == 1 else parts


def without_stray_dash(text: str) -> str:
    """Take off a closing dash, if it stands where no card can be written as one."""
    before = _CLOSING_DASH.sub("", text)
    if before == text:
        return text
    parts = marked_hands(text)
    if len(parts) == 1:
        (whole, _), *others = marked_hands(before) or [("", None)]
        # In one list that has dashes for cards, the spare one may as well be between the hands.
        is_a_pack = _two_runs(whole) or ("-" not in _tidy(whole) and _one_list(whole))
        return before if others or is_a_pack else text
    hands = [take_label(_tidy(_CLOSING_DASH.sub("", part)))[1] for part, _ in parts]
    typed = joined_names(" ".join(hands).split())
    is_stray = (
        (len(hands) > PLAYERS and not hands[-1])
        or hands[-1].endswith(("]", ")", '"'))
        or any(map(_rules_out_dashes, typed))
        or bool(LONG_DASH.match(text, len(before)) and _is_runs_of_a_pack(typed))
    )
    return before if is_stray else text


def _rules_out_dashes(word: str) -> bool:
    """Tell whether a word is a whole card, or a rank that only the Italian pack has."""
    if is_strengths(word):
        return False
    ranks = set(map(str.upper, ranks_in(word)))
    return bool(suited_card(word) or (ranks <= RANKS[Pack.ITALIAN].keys() and ranks & {"F", "R"}))


def _is_runs_of_a_pack(typed: list[str]) -> bool:
    return len("".join(typed)) in _PACK_SIZES and not _is_card_by_card(typed)


def _tidy(text: str) -> str:
    return " ".join(words(text))


def _is_one_list(items: list[str]) -> bool:
    are_cards = [len(word) == 1 or is_one_card(word) for word in (it.strip('"') for it in items)]
    return all(are_cards) if len(items) == PLAYERS else any(are_cards)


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


def _under_headings(parts: list[Half]) -> list[Half]:
    """Make a labelled hand of each line such as ``Hand A`` and the lines below it."""
    labels = [_heading(_tidy(part)) for part, _ in parts]
    starts = [at for at, label in enumerate(labels) if label]
    is_a_line_each = len({line for _, line in parts}) == len(parts)
    if len(starts) < PLAYERS or starts[0] or not is_a_line_each:
        return parts
    hands: list[Half] = []
    for start, end in pairwise([*starts, len(parts)]):
        below = parts[start + 1 : end]
        text = " ".join([labels[start], *(_FULL_STOP.sub("", part) for part, _ in below)])
        hands.append((text, below[0][1] if len(below) == 1 else None))
    return hands


def _heading(line: str) -> str:
    if _HEADING.fullmatch(line):
        return f"{line}:"
    label, rest = take_label(line)
    return line if label and not rest else ""


def _at_labels(line: str) -> list[str]:
    """Part a line that begins with a label at each further label that ends in the same mark."""
    label, rest = take_label(_tidy(line))
    if label is None:
        return [line]
    mark, like = _tidy(line).removesuffix(rest).rstrip()[-1], label.replace("'", '"').split()
    typed = re.findall(r"[^\s,;]+", line.replace(" :", ":"))
    ends = [at for at, word in enumerate(typed) if mark in word and take_label(word)[0]]
    starts = [0]
    for end in (at for at in ends if at >= len(like)):
        # Only a word shared with the first label, as in "Player 2", shows that one has several.
        start = end + 1 - len(like)
        named = (word.lower().partition(mark)[0].strip('"') for word in typed[start : end + 1])
        starts.append(start if any(map(str.__eq__, named, like)) else end)
    return [" ".join(typed[start:end]) for start, end in pairwise([*starts, len(typed)])]


def _two_runs(text: str) -> tuple[str, ...]:
    """Return the hands, if the text is two runs of half a pack each."""
    tidy = _tidy(text)
    for pattern in _HALF_A_PACK_EACH:
        if found := pattern.fullmatch(tidy):
            between = tidy[found.end(1) : found.start(2)]
            return found.groups() if len(LONG_DASH.findall(text)) <= between.count("-") else ()
    return ()


def _one_list(text: str) -> tuple[str, ...]:
    """Return the hands, if the text is one list of as many cards as a pack has."""
    tidy = _tidy(text)
    cards, gap = joined_names(tidy.split()), " "
    if len(cards) == 1:
        cards, gap = list(tidy) if is_strengths(tidy) else ranks_in(tidy), ""
    # Where a plain card is written in another way, a dash may be the end of a hand.
    has_doubtful_dash = "-" in cards and not {"0", "C", "c"}.isdisjoint(cards)
    is_each_a_card = all(
        len(it) == 1 or is_one_card(it) or find_rank(it) for it in (it.strip('"') for it in cards)
    )
    if len(cards) not in _PACK_SIZES or has_doubtful_dash or not is_each_a_card:
        return ()
    if LONG_DASH.search(text) and not gap:
        return ()
    return gap.join(cards[: len(cards) // 2]), gap.join(cards[len(cards) // 2 :])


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
    labels, texts = zip(*(take_label(_tidy(part)) for part, _ in parts), strict=True)
    if all(map(_IN_QUOTES.fullmatch, texts)) and not all(is_one_card(it[1:-1]) for it in texts):
        texts = tuple(it[1:-1].strip() for it in texts)
    first = _hand("the first hand", texts[0], parts[0])
    second = _hand("the second hand", texts[1], parts[1])
    check_labels(*labels)
    is_only_labelled = labels[0] and not re.search(r"[/|\r\n]", text.strip())
    if is_only_labelled and first.words[-1] == "-" and _writes_no_lone_dash(first.words):
        raise first.refusal(
            "the last dash could be a card or the end of the hand: put / after the last card"
        )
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
            raise hand.refusal(f"{quoted(word)} is not one card in quotes: give each card its own")
    if LONG_DASH.search(as_typed) and not _is_card_by_card(cards):
        raise hand.refusal("a long dash could stand for one plain card or several: type - for each")
    return hand


def _items(typed: list[str]) -> tuple[str, ...]:
    return tuple(word for item in typed for word in joined_names(item.strip('"').split()))


def _writes_no_lone_dash(typed: Sequence[str]) -> bool:
    """Tell whether a hand has runs or zeros, beside which a lone dash need not be a card."""
    return "0" in typed or any(len(ranks_in(word)) > 1 for word in typed)


def _is_card_by_card(typed: Sequence[str]) -> bool:
    """Tell whether the dashes stand apart, so that no word processor has run two together."""
    return len(typed) > 1 and all(len(word) == 1 or word == "10" for word in typed)
