"""The forms of words for a game's moves, and those that all games share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardrules.core.actions import AIM, PLACES, Forfeit, Intervention, Move, Part, parts_of
from cardrules.core.cards import Card
from cardrules.core.places import Place
from cardrules.notation.names import REFEREE
from cardrules.notation.phrases import Phrase


class Story(NamedTuple):
    """What has been told so far, as far as the next sentence may lean on it."""

    #: Whom a sentence with no name is about.
    player: int | None = None
    #: Another player who has just been named, and whom "he" or "she" may mean.
    rival: int | None = None
    #: Who "I" is.
    writer: int | None = None
    last: Phrase | None = None
    #: Each player's last two phrases, the latest first.
    recent: Mapping[int, tuple[Phrase, ...]] = {}
    #: The pronoun that each player has gone by.
    pronouns: Mapping[int, str] = {}

    def latest(self, player: int, *kinds: type) -> Phrase | None:
        """Return a player's last phrase, if it is of one of these kinds."""
        return next((it for it in self.recent.get(player, ())[:1] if it.kind in kinds), None)


Condition = Callable[[Phrase, Story], bool]


def after(*kinds: type) -> Condition:
    """Require that the same player's last move was of one of these kinds."""
    return lambda phrase, story: story.latest(phrase.player, *kinds) is not None


def not_after(*kinds: type) -> Condition:
    """Require that it was not."""
    return lambda phrase, story: story.latest(phrase.player, *kinds) is None


def all_own(phrase: Phrase, _: Story) -> bool:
    """Require that every place is the player's own."""
    return all(spot.seat == phrase.player for spot in phrase.spots)


class Form(NamedTuple):
    """One way to tell a kind of move, from its verb on. ``patterns`` says how to write one."""

    kind: type[Any]
    #: Its roles are the parts of the move and the fields of a phrase. ``was`` is a card that
    #: corrects the one that the player took it for, and ``pair`` is two places.
    pattern: str
    when: Condition = lambda *_: True
    #: Whether it follows a player. If not, it is a whole sentence.
    has_subject: bool = True


@dataclass(frozen=True, eq=False)
class Words:
    """How the players of one game tell its moves, beside the plain form that each move has."""

    forms: Sequence[Form] = ()
    #: The kinds of move whose plain form would take too much, so that ``forms`` gives it instead.
    without_plain_form: Sequence[type] = ()
    #: What may follow every form of a kind of move, in any order.
    tails: Mapping[type, str] = field(default_factory=dict)
    #: What a player makes a move by saying. To have said it is no opinion.
    cries: Sequence[str] = ()
    #: A sentence or two for each kind of move, which a refusal shows.
    examples: Mapping[type, Sequence[str]] = field(default_factory=dict)
    #: What to offer for a verb that is no one move.
    hints: Mapping[str, str] = field(default_factory=dict)


class Remark:
    """An opinion or a question, which tells no move."""


class Introduction:
    """Says who ``I`` is."""


def was(role: str) -> str:
    """Return the pattern of a card that is named afterwards: ``but it was a 9``."""
    return f"""(
        ([, | . | -] [(wrong | no | oops) [,]] [but | and | only] (it | that [one]) | [,] which)
            (was | is | 's | turn* out (to be | it was)) [actually | really | also] <{role}:card>
        | (, | -) [also] (a | an | the | another) <{role}:face>
    )"""


HIS = "(his | her | their | my)"
IT = f"(it | that | (the | that) [drawn | new] card | {HIS} (drawn | new) card | the drawn)"
THAT_ONE = "(it | that [card | one | spot | slot] | the same (card | one | spot | slot))"
#: Two places for a move that has one, which is then made twice.
TWO = "(<pair> | <place:owned> and [also | then] <more:owned>)"
TO_PILE = "(on | onto | to | in | into) [top of] [the] (pile | discard [pile] | discards | middle)"
GET = "(take* | pick* [up] | get* | grab* | pull*)"
LOOK = """((peek* | look* | glance* | stare* | peep*) [at] | check* | lift* [up] | see* | spy* [on]
    | (have | has | had | take* | get* | sneak*) (a | another)
        [quick | good | sneaky | little | wee] (look | peek) at)"""
TO_SEE = "to see what it (is | was)"
SWAP = "(swap* | exchange* | trade* | switch*)"
DISCARD = "(discard* | throw* | toss* | dump* | chuck* | bin* | ditch* | drop* | get* rid of)"

_FROM = "(from | off | off of) [the top of] [the]"
FROM_DECK = f"{_FROM} (deck | stock | draw pile | draw deck)"
_FROM_DISCARDS = f"{_FROM} (discard [pile] | discards)"
_DRAWN = f"""([a [new | second] | another | the [top | next] | {HIS}] card | [another] one | another
    | it | <drawn:card>)"""
_TAKEN = "(it | that | [a | the [top]] card | <seen:card>)"
_PICK_UP = "(take* | grab* | pick* up)"


def drawing(draw: type, take: type) -> list[Form]:
    """Return the forms of a game that has a draw pile and a discard pile."""
    return [
        Form(draw, f"(draw* | pull*) [{_DRAWN}] [{FROM_DECK} | {_FROM} (pile | top)]"),
        Form(draw, f"({GET} | flip* | turn*) [{_DRAWN}] [up | over] {FROM_DECK}"),
        Form(draw, "[draw* [a card] and] get* (a | an) <drawn:face>"),
        Form(take, f"({GET} | draw*) [{_TAKEN}] [up | back] {_FROM_DISCARDS}"),
        Form(take, f"{GET} [the | <_:owner>] [top] (discard | discarded (card | <seen:face>))"),
        Form(take, f"(take* | grab*) [it | (the | that) <seen:face>] [{_FROM} pile]"),
        Form(Remark, f"change* {HIS} mind", after(draw, take)),
        Form(take, "pick* up ((the | that) <seen:face> | it) | pick* (the <seen:face> | it) up"),
        Form(Remark, f"{LOOK} {IT} [for (ages | a bit | a while)]", after(draw, take)),
        # These do not say from which pile, so each is refused with both.
        Form(draw, f"{_PICK_UP} (a card | (a | an) <drawn:face>) | pick* up"),
        Form(take, f"{_PICK_UP} (a card | (a | an) <seen:face>) | pick* up"),
    ]


_IDLE = f"""
    just | also | too | as well | aswell | again | now | next | still | quickly | immediately | lol
    | haha
    | instantly | actually | anyway | straight away | straightaway | right away | instead | simply
    | by (mistake | accident) | accidentally | [right | straight] after that | afterwards
    | as normal
    | [right] (on | for | during | in | (at | as) the (start | end) of | to (start | begin | end))
        ({HIS} | the | one | a) {{very | own | first | next | last | final | more | same}}
        (turn | go)
"""
_HAD_NOT = "[still] (hadn t | hadnt | had not | hasn t | hasnt)"
_ASIDE = f"""
    (without | instead of | rather than) <undrawn:aside>
    | before <undrawn:unknown> (drawing [or taking] [a card | anything] | picking anything up)
    | before (<_:reason> | (we | anyone | anybody | everyone | anything) <_:aside>)
    | (before | while) (<before:player> [<_:unfinished>] | <before:pronoun> <undrawn:unfinished>)
    | [even] (though | tho | although) (<_:pronoun> {_HAD_NOT} <undrawn:aside>
        | <before:player> {_HAD_NOT} <_:aside> | it (was | is | 's) <_:owner> (turn | go) [next])
    | (because | cos | cause | bc | since | with the card still | as if | thinking | hoping)
        <undrawn:reason>
    | like nothing [had] happened | as the <_:face> went {TO_PILE}
"""
_OPENING = f"""{{
    (ok | okay | so | well | and | but | then | only then [did] | finally | yeah | when | -
        | {_IDLE}) [,]
}}"""
_NAMED = """(<player:mover> [: | ,] | <player:pronoun>
    | it (was | is | 's) <player:owner> (turn | go) (and | , | so) [<_:pronoun>])"""
_BEFORE_VERB = f"""{{
    {_IDLE} | then | has | go* (ahead and | straight to) | try* [and]
    | (try* | attempt* | decide* | choose* | go* | had | has) to
    | use* (it | that | [the | its | that | {HIS} | the <_:face> 's] power | (the | {HIS}) <_:face>)
        to
    | (take* | had | has) {HIS} [last | final] (turn | go) (, | : | -)
}}"""
_NUMBER = "[<_:number> [. | ')' | :]]"
#: All that comes before the verb. A move's number, or an aside, is followed by a player.
SUBJECT = f"({_NUMBER} {_OPENING} [({_ASIDE}) [,]] {_NAMED} | {_OPENING}) {_BEFORE_VERB}"
#: What may follow any move.
TAIL = f"""
    '(' <bracketed:cards> ')' | -> <drawn:cards> | {_IDLE} | (right | straight) after
    | [, | .] <before:player> {_HAD_NOT} <_:aside>
    | right | straight | even | face (up | down) | a [split] second later | [,] ({_ASIDE})
"""

_NOT = "(didn t | didnt | did not | doesn t | doesnt | does not | don t | dont | do not | never)"
_SAYS = """(say* | think* | reckon* | claim* | insist* | argue* | complain* | object* | believe*
    | moan* | protest* | disagree* | swear* | feel* | maintain* | point* out
    | ask* | wonder* | tell* <_:name>)"""
_MOOD = """(furious | fuming | annoyed | upset | angry | mad | livid | raging | sulking | cross
    | not happy | unhappy | not having it | [not] sure | adamant | convinced)"""
_OPINION = f"""[{_NOT} | (is | 's | am | m | are | keep*) [still]] {_SAYS} <opinion>
    | disagree* | object*
    | (is | 's | am | m | are | re | was) {{still | both | all | so | really}}
        {_MOOD} [<opinion>]"""
_OTHERS = """(i | (we | they) [all | both] | everyone [else] | everybody | the others
    | the rest of us | <_:name> and <_:name> [both])"""
_SHARED = [
    Form(Forfeit, "(forfeit* | quit*) [the game] | leave* the (game | table)"),
    Form(Remark, _OPINION),
    Form(Remark, "said <_:reason>"),
    Form(Remark, "(want* | fancied | fancies | like* | need* | hate* | forget*) <_:wish>"),
    Form(Remark, "(notice* | spot* | catch* | realise* | realize*) [it] | kick* off"),
    Form(Remark, f"{_OPENING} (none | neither) of <_:reason>", has_subject=False),
    Form(Remark, f"({_NOT} | (choose* | decide*) not to) <_:denied>"),
    Form(Remark, f"{_OPENING} {_OTHERS} ({_OPINION} | {_NOT} <_:denied>)", has_subject=False),
    Form(Remark, f"{_OPENING} (nobody | no one | noone) <_:denied>", has_subject=False),
    Form(Remark, "<_:question>", has_subject=False),
    Form(Introduction, "['('] (i (m | am) | im | this is) <player> [')']", has_subject=False),
]


def every_form(kinds: Sequence[type[Move]], words: Words) -> Iterator[Form]:
    """Give the plain form of each kind of move, those that all games share, and a game's own."""
    for kind in kinds:
        first, *rest = kind.verb.split("-")
        verb = f"({first}* {' '.join(rest)} | {kind.verb})"
        if issubclass(kind, Intervention):
            ruling = f"{_NUMBER} {REFEREE} [:] {verb} <player:mover>"
            yield Form(kind, ruling, has_subject=False)
        elif kind not in words.without_plain_form:
            yield Form(kind, " ".join([verb, *map(_plain, parts_of(kind)[1:])]))
    yield from (*_SHARED, *words.forms)


def _plain(part: Part) -> str:
    patterns: dict[object, str] = {
        Place: "([,] <{0}:place> | (at | in | into | to | for | with) <{0}:label>)",
        PLACES: "{{[, | ; | and | with] <{0}:owned>}}",
        Card: "<{0}:card>",
        AIM: "[{0} <{0}:rank>]",
        int: "<{0}:number>",
    }
    return patterns.get(part.type, "<{0}:word>").format(part.name)
