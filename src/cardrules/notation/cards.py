"""Reading cards, as a bare list or as people say them: ``two 5s and the 7 of hearts``."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from cardrules.core.arguments import as_tuple
from cardrules.core.card_lists import MAX_CARDS, as_card
from cardrules.core.cards import NAME_LINKS, RANK_NAMES, Colour, Rank, find_card, find_rank
from cardrules.core.errors import ParseError
from cardrules.core.reuse import cached
from cardrules.core.text import MAX_TEXT, is_slip, quoted
from cardrules.notation.numbers import Numbers
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard
from cardrules.notation.tokens import Token, keys, misread, tokenize

CARD_WORDS = (*map(str.lower, RANK_NAMES), "joker", *Colour)
_MARKS, _ANDS = (",", ";"), ("and", "&", "+", "e")
_ARTICLES = ("an", "the")
_NUMBERS = "one two three four five six seven eight nine ten"
_COUNTS = {word: n for n, name in enumerate(_NUMBERS.split(), 1) for word in (name, str(n))}
_GROUPS = {"pair": 2, "trio": 3, "triple": 3, "quartet": 4, "quintet": 5}
#: Nobody holds more of one kind, so a higher number before a card is a card too.
_MOST_ALIKE = 6
_NO_CARDS = ("none", "nothing", "no cards")


@cached
def _named(name: str) -> PartialCard | None:
    if name in ("?", "??"):
        return FORGOTTEN
    if card := find_card(name):
        return PartialCard.of(card)
    rank = find_rank(name)
    return PartialCard(rank, may_be_article=name == "a") if rank else None


def card_at(tokens: Sequence[Token], at: int) -> tuple[PartialCard, int] | None:
    """Return the card whose name begins at a token, with where the name ends."""
    first, second, third = (*keys(tokens, at, 3), "", "")[:3]
    if first.isdigit() and (number := tokens[at].number):
        return (number.card, at + 1) if number.card else None
    if second.lower() in NAME_LINKS and (card := _named(f"{first} {second} {third}")):
        return card, at + 3
    if len(second) == 1 and not second.isascii() and (card := _named(first + second)):
        return card, at + 2
    if first in tuple(Colour) and (rank := find_rank(second)):
        return _coloured(rank, first), at + 2
    return (card, at + 1) if (card := _named(first)) else None


def plural_at(tokens: Sequence[Token], at: int) -> tuple[PartialCard, int] | None:
    """Do the same for ``5s``, ``5's``, ``fives`` or ``red kings``."""
    colour = tokens[at].key if tokens[at].key in tuple(Colour) else None
    at += bool(colour)
    word, after = (*keys(tokens, at, 2), "")[:2]
    number = None if colour else tokens[at].number
    if after == "'s":
        word, at = word + "s", at + 1
    if number and number.card and word.endswith("s"):
        return number.card, at + 1
    rank = find_rank("six" if word == "sixes" else word[:-1]) if word.endswith("s") else None
    return (_coloured(rank, colour), at + 1) if rank else None


def _coloured(rank: Rank, colour: str | None) -> PartialCard:
    return PartialCard(rank, Colour(colour) if colour and rank is not Rank.JOKER else None)


def number_fault_at(tokens: Sequence[Token], at: int) -> str | None:
    """Say why ``0``, ``the 0`` or ``two 0s`` names no card, if one of those begins at a token."""
    at += tokens[at].key in (*_ARTICLES, *_COUNTS) and tokens[at + 1].number is not None
    return number.fault if (number := tokens[at].number) and not number.card else None


def group_at(tokens: Sequence[Token], at: int) -> tuple[list[PartialCard], int] | None:
    """Read ``two 5s``, ``one king``, ``a pair of 5s`` or ``a pair``."""
    key = tokens[at].key
    if key == "one" and (found := card_at(tokens, at + 1)):
        return [found[0]], found[1]
    if key in _COUNTS and (found := plural_at(tokens, at + 1)):
        is_a_card_too = key.isdigit() and card_at(tokens, at + 1) == (
            _named(tokens[at + 1].key),
            found[1],
        )
        return None if is_a_card_too else ([found[0]] * _COUNTS[key], found[1])
    at += key == "a"
    if (count := _GROUPS.get(tokens[at].key)) is None:
        return None
    found = plural_at(tokens, at + 2) if tokens[at + 1].key == "of" else None
    card, end = found or (FORGOTTEN, at + 1)
    return [card] * count, end


class _Name(NamedTuple):
    """What a list calls a card, several alike, or an empty slot."""

    cards: Sequence[PartialCard | None]
    tokens: Sequence[Token]

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @property
    def is_spelt_out(self) -> bool:
        return any(sum(map(str.isalpha, token.key)) > 2 for token in self.tokens)


class _Doubt(NamedTuple):
    """Two names that may be read as one, and what to write for each meaning."""

    names: tuple[_Name, _Name]
    cause: str
    meanings: tuple[str, str]


class _List(NamedTuple):
    #: The names between one comma or "and" and the next.
    items: list[list[_Name]]
    #: Whether it has a word that no bare list would.
    is_prose: bool
    end: int


def _list_at(tokens: Sequence[Token], at: int) -> _List:
    """Take in as many cards as follow one another."""
    items, is_prose, has_prose, end = [list[_Name]()], False, False, at
    while key := tokens[at].key:
        cards: Sequence[PartialCard | None]
        if key in (*_MARKS, *_ANDS, *_ARTICLES):
            items += [[]] * (key not in _ARTICLES and bool(items[-1]))
            has_prose, at = has_prose or key not in _MARKS, at + 1
            continue
        if group := group_at(tokens, at):
            (cards, end), has_prose = group, True
        elif found := card_at(tokens, at):
            cards, end, has_prose = [found[0]], found[1], has_prose or found[1] == at + 3
        elif key == "-":
            cards, end = [None], at + 1
        else:
            break
        items[-1].append(_Name(cards, tokens[at:end]))
        at, is_prose = end, has_prose
        if group and cards[0] == FORGOTTEN:
            break  # Any cards after "a pair" say what the pair was.
    return _List([item for item in items if item], is_prose, end)


def _may_be_article(name: _Name, after: _Name) -> bool:
    return name.text in ("a", "A") and after.cards not in ([None], [FORGOTTEN])


def _weigh(found: _List) -> tuple[list[PartialCard | None], list[_Doubt]]:
    """Settle which ``a`` is an article, and find what could be read in two ways."""
    items = found.items
    led = [item for item in items if len(item) == 2 and _may_be_article(*item)]
    all_led, each_is_one = len(led) == len(items), sum(map(len, items)) == len(items) + len(led)
    is_prose = found.is_prose or any(
        name.is_spelt_out and (a.text == "a" or (all_led and len(led) > 1)) for a, name in led
    )
    cards, doubts = list[PartialCard | None](), list[_Doubt]()
    for item in items:
        is_article = False
        is_in_words = len(item) > 2 and all(it.text.isalpha() and it.is_spelt_out for it in item)
        for name, after in pairwise(item):
            if not _may_be_article(name, after):
                doubts += _count_or_card(name, after, is_in_words=is_in_words)
                continue
            is_small, leads = name.text == "a", len(item) == 2
            fits_the_list = is_prose and each_is_one and (is_small or all_led)
            is_article = leads and ((is_small and after.is_spelt_out) or fits_the_list)
            is_ace = not (is_small or is_prose) if leads else not (is_small and after.is_spelt_out)
            if not is_article and not is_ace:
                meanings = after.text, f"ace, {after.text}"
                doubts.append(_Doubt((name, after), "one card, or an ace as well", meanings))
        cards += [card for name in item[is_article:] for card in name.cards]
    return cards, doubts


def _count_or_card(name: _Name, after: _Name, *, is_in_words: bool) -> Iterator[_Doubt]:
    """Doubt ``2 5s`` and ``two red K``, but not ``2 5S`` or ``ace two three``."""
    if name.tokens[0].number and len(name.tokens) == 1 and after.is_spelt_out:
        meanings = after.text, f"{name.text}, {after.text}"
        yield _Doubt((name, after), "a count, or a card of its own", meanings)
    count, card = _COUNTS.get(name.text.lower(), 0), after.cards[0]
    if not (1 < count <= _MOST_ALIKE and card and card.rank and len(after.cards) == 1):
        return
    if name.text.isdigit():
        alike = PartialCard(card.rank) if after.text == f"{after.text[:-1]}s" else None
        alike = None if after.is_spelt_out else alike
    else:
        alike = None if is_in_words else card
    if alike:
        meanings = ", ".join([str(alike)] * count), f"{count}, {card}"
        yield _Doubt((name, after), f"{count} cards alike, or a {count} and another", meanings)


def cards_at(tokens: Sequence[Token], at: int) -> tuple[tuple[PartialCard, ...], int] | None:
    """Return the cards that a move lists. How many it has settles ``a 5``: see ``as_many_as``."""
    found = _list_at(tokens, at)
    cards, doubts = _weigh(found)
    if doubts and not (len(cards) == 2 and cards[0] and cards[0].may_be_article):
        raise ParseError(_cause(doubts[0]))
    return (tuple(filter(None, cards)), found.end) if cards and None not in cards else None


def as_many_as(count: int, cards: Sequence[PartialCard]) -> Sequence[PartialCard]:
    """Take ``a 5`` for one card where there is only one to name."""
    return cards[1:] if (count, len(cards)) == (1, 2) and cards[0].may_be_article else cards


def _cause(doubt: _Doubt) -> str:
    return f"{quoted(' '.join(name.text for name in doubt.names))} may be {doubt.cause}"


def read_slots(text: str, numbers: Numbers = ()) -> list[PartialCard | None]:
    """Read a text that is only cards, where ``-`` is an empty slot."""
    cards, cause, mended = _read(text, numbers)
    if cause:
        short = (it for it in mended if len(it) <= MAX_TEXT)
        raise misread(cause, [it for it in short if not _read(it, numbers)[1]])
    return cards


def _read(text: str, numbers: Numbers) -> tuple[list[PartialCard | None], str, list[str]]:
    """Return the cards, or else why there are none and some texts that may do better."""
    tokens = tokenize(text, numbers)
    found = _list_at(tokens, 0)
    rest = (it for it in tokens[found.end : -1] if it.key not in (*_MARKS, *_ANDS, ".", "!", "-"))
    if stray := next((it for it in rest if it.key not in _ARTICLES), None):
        slips = (word for word in CARD_WORDS if len(word) > 3 and is_slip(stray.key, word))
        mended = [text[: stray.start] + word + text[stray.end :] for word in slips]
        if fault := number_fault_at(tokens, tokens.index(stray)):
            return [], fault, []
        if card_at(tokens, tokens.index(stray)):
            return [], "a full stop stands between two cards", []
        return [], f"{quoted(stray.text)} is not a card, such as KH, red K, K or ??", mended
    cards, doubts = _weigh(found)
    if doubts:
        return [], _cause(doubts[0]), [_reworded(text, doubts, meaning) for meaning in (0, 1)]
    return cards, "", []


def _reworded(text: str, doubts: Sequence[_Doubt], meaning: int) -> str:
    pieces, done = [], 0
    for (first, second), _, meanings in doubts:
        if first.tokens[0].start >= done:
            pieces += [text[done : first.tokens[0].start], meanings[meaning]]
            done = second.tokens[-1].end
    return "".join(pieces) + text[done:]


def read_hand(text: str, numbers: Numbers) -> list[PartialCard | None]:
    """Read a player's cards. A blank may be an oversight, so no cards are ``none``."""
    if text.lower().strip(" .") in _NO_CARDS:
        return []
    if not (cards := read_slots(text, numbers)):
        raise ParseError("no card is named: write none for a player who has no cards")
    return cards


def as_partial_cards(value: object, what: str, numbers: Numbers) -> list[PartialCard]:
    """Return what a caller remembers of some cards, leaving out empty slots.

    :raises ParseError: if some text is no card.
    """
    found: list[PartialCard] = []
    for item in as_tuple([value] if isinstance(value, str) else value, what, MAX_CARDS):
        if isinstance(item, str):
            found += filter(None, read_hand(item, numbers))
        elif item is not None:
            found.append(PartialCard.of(as_card(item, f"each card of {what}")))
    return found
