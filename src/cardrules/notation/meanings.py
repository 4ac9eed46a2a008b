"""What the roles that a sentence fills come to: a phrase, and the story after it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from cardrules.core.actions import PLACES, parts_of
from cardrules.core.errors import InvalidSetup, ParseError
from cardrules.core.places import Place
from cardrules.core.reuse import replace
from cardrules.core.text import quoted
from cardrules.notation.forms import Form, Introduction, Remark, Story
from cardrules.notation.partial_cards import FORGOTTEN, PartialCard
from cardrules.notation.patterns import Roles
from cardrules.notation.phrases import Phrase, Spot
from cardrules.notation.readers import Earlier, ToldPlace

_SINGLE = ("held", "to", "before", "was")


class Meaning(NamedTuple):
    """One way to read a sentence. It has no phrase if it tells no move."""

    phrase: Phrase | None
    story: Story


def meaning_of(form: Form, roles: Roles, story: Story) -> Meaning | None:
    """Return what a sentence means by a form, unless that form cannot be meant here."""
    told: defaultdict[str, list[Any]] = defaultdict(list)
    for role, value in roles:
        told[role] += value if type(value) is tuple else [value]
    subject = next(iter(told["player"]), None)
    player = subject if isinstance(subject, int) else story.player
    if form.kind is Introduction:
        return Meaning(None, story._replace(writer=player, player=player))
    if form.kind is Remark:
        if player is not None and not form.when(Phrase(Remark, player), story):
            return None
        # After another player has spoken, "she" could be either.
        is_unclear = told["opinion"] and player != story.player
        rival = story.rival if player == story.player else story.player
        return Meaning(None, story._replace(player=None if is_unclear else player, rival=rival))
    if player is None:
        raise ParseError("this names no player: write a seat and a verb, or a name and a verb")
    recent = story.recent.get(player, ())
    previous = None if story.player == player else story.player
    if any(isinstance(it, str) for it in told["before"]):
        # Before "she" had drawn is about the player, and before anything else about another.
        other = story.rival if previous is None else previous
        told["before"] = [] if any(told["undrawn"]) else [other]
    phrase = _phrase(form.kind, player, told, recent)
    if phrase is None or not form.when(phrase, story):
        return None
    owners = (it.owner for values in told.values() for it in values if isinstance(it, ToldPlace))
    pronouns = _pronouns(story, player, [it for it in (subject, *owners) if isinstance(it, str)])
    recents = {**story.recent, player: (phrase, *recent[:1])}
    if not isinstance(subject, int):
        is_new = subject is not None and player not in story.pronouns
        phrase = replace(phrase, is_named=False, rival=story.rival if is_new else None)
    named = (phrase.to, phrase.before, *(spot.seat for spot in phrase.spots))
    rival = next((seat for seat in named if seat not in (None, player)), previous)
    return Meaning(phrase, Story(player, rival, story.writer, phrase, recents, pronouns))


def _pronouns(story: Story, player: int, used: list[str]) -> dict[int, str]:
    """Refuse a pronoun for a player who has gone by another, since somebody else is meant."""
    known = {**story.pronouns, **({} if story.writer is None else {story.writer: "I"})}
    for pronoun in used:
        if known.setdefault(player, pronoun) != pronoun:
            both = f"{quoted(known[player])} and {quoted(pronoun)}"
            raise ParseError(f"{both} cannot be one player: write the name of the other")
    return known


def _phrase(
    kind: type[Any], player: int, told: dict[str, list[Any]], recent: tuple[Phrase, ...]
) -> Phrase | None:
    def settled(value: Any) -> Any:
        if isinstance(value, ToldPlace):
            return Spot(value.owner if isinstance(value.owner, int) else player, *value[1:])
        return _earlier(value, recent) if isinstance(value, Earlier) else value

    values = defaultdict(list, {role: [*map(settled, it)] for role, it in told.items()})
    parts = []
    for part in parts_of(kind)[1:]:
        if part.type is Place and values["pair"]:
            values[part.name].append(values["pair"].pop(0))
        given = values[part.name]
        if None in given or (len(set(given)) > 1 and part.type != PLACES):
            return None
        value = tuple(given) if part.type == PLACES else next(iter(given), None)
        try:
            parts.append((part.name, part.checked(value) if type(value) in (str, int) else value))
        except InvalidSetup as error:
            raise ParseError(str(error)) from None
    if any(len(set(values[role])) > 1 for role in _SINGLE):
        return None
    held, to, before, was = (next(iter(values[role]), None) for role in _SINGLE)
    more, seen, drawn = (tuple(values[role]) for role in ("more", "seen", "drawn"))
    more += tuple(values["pair"])
    if kind.verb == "draw":
        drawn = _together(drawn, values["bracketed"])
    else:
        seen = _together([was] if was else seen, values["bracketed"])
    phrase = Phrase(
        kind,
        player,
        tuple(parts),
        more,
        seen,
        drawn,
        held,
        to,
        None if before == player else before,
        any(told["undrawn"]),
    )
    if was:
        phrase = phrase.at([it._replace(card=None) for it in phrase.spots])
    match phrase.spots, phrase.seen:
        case [Spot(seat, None, None)], [card]:
            return replace(phrase, seen=()).at([Spot(seat, None, card)])
    return phrase


def _together(
    said: Sequence[PartialCard], bracketed: Sequence[PartialCard]
) -> tuple[PartialCard, ...]:
    """Let brackets say more of the cards that the words name: ``played a king (red K)``."""
    are_the_same = len(said) == len(bracketed) and all(map(PartialCard.covers, said, bracketed))
    return tuple(bracketed) if are_the_same else (*said, *bracketed)


def _earlier(which: Earlier, recent: tuple[Phrase, ...]) -> object:
    phrase = next(iter(recent[which is Earlier.PLACE_BEFORE :]), None)
    if phrase and which is Earlier.LAST_CARD:
        # A card that was only looked at is not in the hand.
        seen = () if phrase.spots and not phrase.card else phrase.seen
        return next(iter(phrase.drawn or seen), FORGOTTEN)
    return next(iter(phrase.spots), None) if phrase else None
