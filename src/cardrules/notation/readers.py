"""The readers that a pattern may name: of players, places, cards and remarks."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from cardrules.core.errors import ParseError
from cardrules.core.places import Place
from cardrules.core.reuse import cached
from cardrules.notation.cards import card_at, cards_at, group_at, plural_at
from cardrules.notation.names import Roster
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard
from cardrules.notation.patterns import Point, compiled, search
from cardrules.notation.tokens import Token

STOPS = ("", ".", "!", "?", "??", "?!")
JOINERS = (*STOPS, ",", ";", "-", "and", "n", "&", "+", "then", "but", "so")
#: It joins two moves only where it stands between them, and so keeps their order.
BEFORE = "before"
_CLAUSE_ENDS = (*JOINERS, BEFORE, "when", "(", "->")

_PRONOUNS = {"he": "he", "she": "she", "they": "they"}
_POSSESSIVES = {"his": "he", "her": "she", "hers": "she", "their": "they", "theirs": "they"}
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth"
_SLOTS = {word: slot for slot, word in enumerate(_ORDINALS.split())}
_ASKING = (
    *("is", "isn", "isnt", "was", "does", "do", "did", "can", "could", "may", "should", "shouldn"),
    *("who", "whos", "whose", "what", "whats", "how", "why", "surely", "are", "am", "thats"),
    *("legal", "allowed", "fair", "all"),
)
_AUXILIARIES = ("d", "ll", "had", "has", "will", "is", "was", "m")
_ADVERBS = ("also", "just", "already", "still", "even", "quickly", "actually", "immediately")
_DENIALS = ("t", "not", "never", "hadnt", "hasnt")
_DRAWING = ("draw", "drew", "drawn", "drawing", "picked", "picking")
_LABEL = re.compile("[a-z][1-9][0-9]{0,8}")
_NUMBER = re.compile("-?[0-9]{1,18}")

_WHOSE = "<owner> [own | other]"
_DOWN = "{face-down | face down | facedown | hidden | row}"
_CARD = f"{_DOWN} (card | one)"
# How a row is laid out depends on its length and on who looks at it, so a corner tells no slot.
_CORNER = """((top | bottom | front | back) [left | right] | left | right | middle | last | new
    | top-left | top-right | bottom-left | bottom-right)"""
_IN_ROW = f"(of | from | in) ({_WHOSE} [row | cards | side] | <owner:player>)"
_AT = "[card | slot | position | spot]"
_ANY_OF = f"""(
    {_WHOSE} [<card:single> | [{_CORNER}] {_CARD} | {_CORNER}]
    | (one | another | another one) of {_WHOSE} [[{_CORNER}] {_DOWN} cards | <card:plural>]
    | ((a | an | the | another) <card:face> | [a | another | one] {_CARD}
        | one of the cards) {_IN_ROW}
    | {_WHOSE} row
)"""
#: Places whose owner is told, in the text of a record or in a move that is being played.
_OWNED = f"""
    [{_WHOSE} | the] {_AT} <label> | {_ANY_OF} [(at | in | from) ({_AT} <label> | slot <slot>)]
    | [a | an | the] (<card:face> | card) (at | in | from) {_AT} <label>
    | {_WHOSE} <slot:ordinal> [{_CARD}] | the <slot:ordinal> {_CARD} [{_IN_ROW}]
    | [{_WHOSE} [row (in | at)]] (card | slot | position | spot) [number] <slot>
    | (the | {_WHOSE}) [empty] <slot:ordinal> (slot | position | spot)
"""
_PAIR = f"""
    ((two | 2) of | both [of]) {_WHOSE} [{_DOWN} cards] | {_WHOSE} [{_CORNER}] two [{_DOWN} cards]
    | {_WHOSE} <slot:ordinal> (and | with) <slot:ordinal> [{_DOWN} (cards | card)]
"""
_SET = f"""
    [{_WHOSE} | the] <cards:group> | (<count> of | <count:both> [of]) {_WHOSE} <card:plural>
    | <count> of {_WHOSE} {_DOWN} cards | [{_WHOSE}] <count> {_DOWN} cards
    | {_WHOSE} <slot:ordinal> [,] <slot:ordinal> {{[,] <slot:ordinal>}} [,] and <slot:ordinal> cards
"""
_SET_SIZES = {"two": 2, "2": 2, "three": 3, "3": 3, "four": 4, "4": 4, "five": 5, "5": 5}


class Earlier(Enum):
    """Stands for what the same player named before."""

    LAST_PLACE = auto()
    PLACE_BEFORE = auto()
    LAST_CARD = auto()


class ToldPlace(NamedTuple):
    """A spot whose owner may be a pronoun, or go unsaid: either is then the player."""

    owner: int | str | None = None
    slot: int | None = None
    card: PartialCard | None = None


class Verbs(NamedTuple):
    """The verbs of a game's moves."""

    every: Collection[str]
    past: Collection[str]
    #: The past and the third person, with which a move is told.
    finite: Collection[str]
    #: What a player makes a move by saying, such as ``cambio``.
    cries: Collection[str]


@dataclass
class Text:
    """One line, and what is known as it is read."""

    line: str
    tokens: list[Token]
    roster: Roster
    verbs: Verbs
    #: Whether it is a move that is being played, in which a number is a slot.
    is_live: bool
    #: Who "I" is.
    writer: int | None
    _found: dict[tuple[str, int], list[tuple[Any, int]]] = field(default_factory=dict)

    def read(self, reader: str, at: int) -> list[tuple[Any, int]]:
        """Give each value that a reader finds at a token, with where it ends."""
        if (reader, at) not in self._found:
            self._found[reader, at] = [*_READERS[reader](self, at)]
        return self._found[reader, at]

    def key(self, at: int) -> str:
        """Return a token's key."""
        return self.tokens[at].key

    def is_a_person(self, at: int) -> bool:
        """Tell whether a token is a pronoun, or begins a player's name."""
        is_a_name = any(self.roster.seats_at(self.tokens, at))
        return is_a_name or self.key(at) in (*_PRONOUNS, *_POSSESSIVES)


_Found = Iterator[tuple[Any, int]]


def _writer(text: Text) -> int:
    seat = text.roster.find("me") if text.writer is None else text.writer
    if seat is None:
        raise ParseError("nothing says who 'I' is: write the name, or begin with I am NAME")
    return seat


def _mover(text: Text, at: int) -> _Found:
    """Take a player, or the letter of a seat that this table lacks, whose move is then illegal."""
    is_a_seat = text.key(at) == "i" and (text.roster.find("i") or 0) < text.roster.players
    if text.key(at) in ("i", "me") and not is_a_seat:
        yield _writer(text), at + 1
    else:
        yield from text.roster.seats_at(text.tokens, at)


def _player(text: Text, at: int) -> _Found:
    return (it for it in text.read("mover", at) if it[0] < text.roster.players)


def _name(text: Text, at: int) -> _Found:
    """Take a player, unless it is ``a``, which before a number is an article."""
    return iter(text.read("player", at) if text.key(at) != "a" else ())


def _pronoun(text: Text, at: int) -> _Found:
    if text.key(at) in _PRONOUNS:
        yield text.key(at), at + 1


def _owner(text: Text, at: int) -> _Found:
    key = text.key(at)
    if key in _POSSESSIVES or key in ("my", "mine"):
        yield _POSSESSIVES.get(key) or _writer(text), at + 1
    for seat, end in text.roster.seats_at(text.tokens, at):
        if text.key(end) == "'s":
            yield seat, end + 1
    if len(key) > 3 and key.endswith("s") and (owner := text.roster.find(key[:-1])) is not None:
        yield owner, at + 1


def _whose(text: Text, at: int) -> _Found:
    return (it for it in text.read("owner", at) if it[0] in range(text.roster.players))


def _number(text: Text, at: int) -> _Found:
    if _NUMBER.fullmatch(text.key(at)):
        yield int(text.key(at)), at + 1


def _slot(text: Text, at: int) -> _Found:
    return ((number - 1, end) for number, end in _number(text, at) if 0 < number < 10**9)


def _ordinal(text: Text, at: int) -> _Found:
    if found := re.fullmatch("([1-9][0-9]?)(?:st|nd|rd|th)", text.key(at)):
        yield int(found[1]) - 1, at + 1
    elif text.key(at) in _SLOTS:
        yield _SLOTS[text.key(at)], at + 1


def _label(text: Text, at: int) -> _Found:
    if _LABEL.fullmatch(text.key(at)):
        place = Place.parse(text.key(at))
        yield ToldPlace(place.seat, place.slot), at + 1


def _one(find: Callable[[list[Token], int], Any]) -> Callable[[Text, int], _Found]:
    return lambda text, at: filter(None, [find(text.tokens, at)])


def _card(text: Text, at: int) -> _Found:
    yield from text.read("face", at)
    if text.key(at) in ("a", "an", "the", "another", "that"):
        yield from text.read("face", at + 1 + (text.key(at + 1) in ("same", "other")))


def _single(text: Text, at: int) -> _Found:
    """Take a card, unless it may be several, as in ``his 5s``."""
    is_plural = text.tokens[at].text.endswith("s") and text.read("plural", at)
    return iter(() if is_plural else text.read("face", at))


def _rank(text: Text, at: int) -> _Found:
    return ((card.rank, end) for card, end in text.read("card", at) if card.rank)


@cached
def _owned_places(is_live: bool) -> Point:
    return compiled(f"{_OWNED} | (<owner> | <owner:name>) <slot>" if is_live else _OWNED, None)


def _owned(text: Text, at: int) -> _Found:
    found = search(_owned_places(text.is_live), text.tokens, at, text.read)
    # "her card 3" is not "her card" and a 3. In play, a name such as "Bot 2" may end either way.
    longest = 0 if text.is_live else max((fit.end for fit in found.whole), default=0)
    for _, end, roles in (fit for fit in found.whole if fit.end >= longest):
        told = dict(roles)
        label = told.pop("label", None)
        owner = told.get("owner")
        if not (label and isinstance(owner, int) and owner != label.owner):
            yield label._replace(card=told.get("card")) if label else ToldPlace(**told), end
    if text.is_live and text.writer is not None:
        yield from ((ToldPlace(text.writer, slot), end) for slot, end in _slot(text, at))
    if at in found.refusals:
        raise ParseError(found.refusals[at])


@cached
def _pairs() -> Point:
    return compiled(_PAIR, None)


def _pair(text: Text, at: int) -> _Found:
    for _, end, roles in search(_pairs(), text.tokens, at, text.read).whole:
        slots = [value for role, value in roles if role == "slot"] or [None, None]
        yield tuple(ToldPlace(dict(roles)["owner"], slot) for slot in slots), end


@cached
def _sets() -> Point:
    return compiled(_SET, None)


def _set(text: Text, at: int) -> _Found:
    """Take several places of one row: ``her two 5s``, ``three of his cards``."""
    for _, end, roles in search(_sets(), text.tokens, at, text.read).whole:
        told = dict(roles)
        owner, cards = (
            told.get("owner"),
            told.get("cards", [told.get("card")] * told.get("count", 0)),
        )
        places = [ToldPlace(owner, slot) for role, slot in roles if role == "slot"]
        yield tuple(places or (ToldPlace(owner, None, card) for card in cards)), end


def _group(text: Text, at: int) -> _Found:
    if (found := group_at(text.tokens, at)) and len(found[0]) > 1:
        yield tuple(found[0]), found[1]


def _count(sizes: dict[str, int]) -> Callable[[Text, int], _Found]:
    return lambda text, at: iter([(sizes[text.key(at)], at + 1)] if text.key(at) in sizes else ())


def _spot(text: Text, at: int) -> _Found:
    yield from text.read("owned", at)
    yield from ((ToldPlace(card=card), end) for card, end in text.read("card", at))


def _place(text: Text, at: int) -> _Found:
    # A bare 1 is the first slot, even where an ace counts 1.
    yield from text.read("owned" if text.key(at) == "1" else "spot", at)
    if not text.is_live:
        yield from ((ToldPlace(slot=slot), end) for slot, end in _slot(text, at))


def _anothers(text: Text, at: int) -> _Found:
    """Take a player for one of their cards, unless it is a letter, which may be a rank too."""
    players = text.read("player", at) if len(text.key(at)) > 1 else ()
    return ((ToldPlace(seat), end) for seat, end in players)


def _after_subjects(text: Text, at: int) -> list[int]:
    """Find where a verb would stand, after a player or a pronoun here."""
    seats = text.roster.seats_at(text.tokens, at)
    ends = [end for seat, end in seats if seat < text.roster.players]
    ends += [at + 1] * (text.key(at) in (*_PRONOUNS, "i"))
    return [end + (text.key(end) in _ADVERBS) for end in ends]


def _is_finite(text: Text, at: int) -> bool:
    return text.key(at) in text.verbs.finite and text.key(at) not in ("said", "says")


def _tells_a_move(text: Text, at: int) -> bool:
    """Tell whether the words of a move begin here: ``he stuck``, ``and drew``, ``Cy sticking``."""
    if text.key(at - 1) in JOINERS and _is_finite(text, at + (text.key(at) in _ADVERBS)):
        return True
    # "The one she looked at" is a card.
    return text.key(at - 1) not in ("one", "card") and any(
        _is_finite(text, end)
        or (text.key(end) in _AUXILIARIES and text.key(end + 1) in text.verbs.every)
        or (text.read("name", at) and _is_ongoing(text, end))
        for end in _after_subjects(text, at)
    )


def _is_ongoing(text: Text, at: int) -> bool:
    return text.key(at) in text.verbs.every and text.key(at).endswith("ing")


def _may_tell_a_move(text: Text, at: int) -> bool:
    """Tell whether they do, or a whole move is named, made or not: ``stick his 5``, ``cambio``."""
    if text.key(at) in text.verbs.cries or _tells_a_move(text, at):
        return True
    return text.key(at) in text.verbs.every and any(
        (it.card and not it.card.may_be_article) or it.slot is not None or text.key(end) in JOINERS
        for it, end in text.read("spot", at + 1 + (text.key(at + 1) == "at"))
    )


def _end(text: Text, at: int, ends: Collection[str]) -> int:
    return next(n for n in range(at, len(text.tokens)) if text.key(n) in ends)


def _opinion(text: Text, at: int) -> _Found:
    """Take the rest of the sentence, unless some part of it may tell a move."""
    end = _end(text, at, STOPS)
    if text.key(at) in text.verbs.cries:
        return
    if any(_may_tell_a_move(text, start) for start in range(at, end)):
        raise ParseError("a move stands inside a remark: tell it in a sentence of its own")
    if end > at:
        yield None, end


def _question(text: Text, at: int) -> _Found:
    """Take a question, unless it tells a move or asks whether somebody may make one."""
    if text.key(at) not in _ASKING or text.key(at - 1) not in (*STOPS, ",", "-", "so", "but"):
        return
    # With no question mark, "was wrong" and "so did he" tell what happened.
    subjects = ("it", "that", "this", *(() if text.key(at - 1) == "so" else _PRONOUNS))
    is_plainly_one = "?" in text.key(_end(text, at, STOPS)) or text.key(at + 1) in subjects
    if text.key(at) in ("is", "was", "all", "did", "does") and not is_plainly_one:
        return
    if any(text.key(end) in text.verbs.every for end in _after_subjects(text, at + 1)):
        raise ParseError("a move stands inside a question: tell it as if it had been made")
    yield from _opinion(text, at)


def _aside(text: Text, at: int) -> _Found:
    """Take any part of a clause about what did not happen. Its value is whether that is a draw."""
    is_a_draw = False
    for end in range(at, _end(text, at, _CLAUSE_ENDS)):
        # The rules give a penalty of themselves, so it cannot have been left out.
        if _tells_a_move(text, end) or text.key(end) == "penalty":
            return
        is_a_draw = is_a_draw or text.key(end) in _DRAWING
        yield is_a_draw, end + 1


def _denied(text: Text, at: int) -> _Found:
    """Take what somebody did not do, unless it is a draw, which might then be supplied."""
    found = text.read("aside", at)[-1:]
    return ((None, end) for is_a_draw, end in found if text.key(end) in JOINERS and not is_a_draw)


def _reason(text: Text, at: int) -> _Found:
    """Take any part of a clause that does not say that a move was made."""
    is_denied = False
    for is_a_draw, end in () if _is_ongoing(text, at) else text.read("aside", at):
        word = text.key(end - 1)
        is_denied = is_denied or word in _DENIALS
        is_past = word in (*text.verbs.past, "did") and word != "said"
        if not is_denied and (is_past or _may_tell_a_move(text, end - 1)):
            return
        yield is_denied and is_a_draw, end


def _wish(text: Text, at: int) -> _Found:
    """Take what a player wanted, unless it is a move, which may then have been made or not."""
    return _reason(text, at) if text.key(at) != "to" else iter(())


def _unfinished(text: Text, at: int) -> _Found:
    """Take what a player had yet to do, or was doing."""
    if text.key(at) in ("was", "is", "'s", "still"):
        return _reason(text, at)
    is_auxiliary = text.key(at) in ("had", "has", "could", "d", "even", "finished")
    return _aside(text, at) if is_auxiliary else iter(())


def _given(value: object) -> Callable[[Text, int], _Found]:
    return lambda _, at: iter([(value, at)])


def _word(text: Text, at: int) -> _Found:
    if text.key(at) not in JOINERS:
        yield text.key(at), at + 1


_READERS: dict[str, Callable[[Text, int], _Found]] = {
    "mover": _mover,
    "player": _player,
    "name": _name,
    "pronoun": _pronoun,
    "owner": _owner,
    "whose": _whose,
    "number": _number,
    "word": _word,
    "slot": _slot,
    "ordinal": _ordinal,
    "label": _label,
    # A card with no article, one that may have an article, and several.
    "face": _one(card_at),
    "card": _card,
    "single": _single,
    "plural": _one(plural_at),
    "cards": _one(cards_at),
    "rank": _rank,
    # A place whose owner is told, that or a card alone, that or a number alone, and a player alone.
    "owned": _owned,
    "spot": _spot,
    "place": _place,
    "anothers": _anothers,
    "pair": _pair,
    "set": _set,
    "group": _group,
    "count": _count(_SET_SIZES),
    "both": _count({"both": 2}),
    "opinion": _opinion,
    "question": _question,
    "denied": _denied,
    "aside": _aside,
    "unfinished": _unfinished,
    "reason": _reason,
    "wish": _wish,
    # These take no word.
    "own": _given(ToldPlace()),
    "unknown": _given(FORGOTTEN),
    "last-place": _given(Earlier.LAST_PLACE),
    "place-before": _given(Earlier.PLACE_BEFORE),
    "last-card": _given(Earlier.LAST_CARD),
}
