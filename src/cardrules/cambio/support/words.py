"""The words in which people tell the moves of Cambio."""

from cardrules.cambio.actions import (
    Call,
    Draw,
    Give,
    Pass,
    Peek,
    Pick,
    Play,
    Skip,
    Stick,
    Swap,
    Switch,
    Take,
    TwoHands,
)
from cardrules.cambio.events import Kept, Missed, Penalised, Played, ShowedSet, Stuck
from cardrules.cambio.presets import PRESETS
from cardrules.cambio.rules import Rules
from cardrules.core.events import Event
from cardrules.notation.forms import (
    DISCARD,
    FROM_DECK,
    GET,
    HIS,
    IT,
    LOOK,
    SWAP,
    THAT_ONE,
    TO_PILE,
    TO_SEE,
    TWO,
    Form,
    Remark,
    Story,
    Words,
    after,
    all_own,
    drawing,
    not_after,
    was,
)
from cardrules.notation.partial_cards import FORGOTTEN
from cardrules.notation.phrases import Phrase, Statement


class GetPenalty(Statement):
    """``Ben takes a penalty card``."""

    event = Penalised


class Miss(Statement):
    """``Ben was wrong``."""

    @classmethod
    def is_about(cls, event: Event) -> bool:
        """Tell whether an event is a wrong stick or a wrong set."""
        return not event.equal if isinstance(event, ShowedSet) else isinstance(event, Missed)


class Succeed(Statement):
    """``Ben got it right``."""

    @classmethod
    def is_about(cls, event: Event) -> bool:
        """Tell whether an event is a right stick or a right set."""
        return event.equal if isinstance(event, ShowedSet) else isinstance(event, Stuck)


class KeepCard(Statement):
    """``Ana was wrong, and kept it``."""

    event = Kept


class LoseCard(Statement):
    """``Ana was wrong, and discarded it``."""

    event = Played


def _is_the_drawn_card(phrase: Phrase, story: Story) -> bool:
    """Tell whether a discard is named as the card that its player has just drawn."""
    draw = story.latest(phrase.player, Draw)
    card = phrase.seen[0] if phrase.seen else phrase.spots[0].card or FORGOTTEN
    return bool(draw and draw.drawn and draw.drawn[0].rank and draw.drawn[0].agrees_with(card))


def _may_be_the_drawn_card(phrase: Phrase, story: Story) -> bool:
    draw = story.latest(phrase.player, Draw)
    return not (draw and draw.drawn) or draw.drawn[0].agrees_with(phrase.seen[0])


def _is_first_to_stick(_: Phrase, story: Story) -> bool:
    return story.last is None or story.last.kind is not Stick


def _is_in_hand(phrase: Phrase, story: Story) -> bool:
    """Tell whether "it" can be the drawn card, and not one that the last move named."""
    return story.latest(phrase.player, Swap, Peek, Stick, Miss, GetPenalty) is None


def _follows_own_set(phrase: Phrase, story: Story) -> bool:
    """Tell whether the last thing told is this player's set, or what came of it."""
    last = story.last
    is_set = last and (last.kind in (Miss, GetPenalty) or (last.kind is Swap and last.more))
    return bool(last and is_set and last.player == phrase.player)


def _has_slots(phrase: Phrase, _: Story) -> bool:
    return all(spot.place for spot in phrase.spots)


_CRIES = ["cambio", *PRESETS, *Rules._relatives]
_CRY = f"({' | '.join(_CRIES)})"
_ANY_OWN = f"([a | another] card | one | another [one]) <place:own> [from {HIS} hand]"
_THERE = "(that was there | it replaced)"
_DOWN = f"[straight | right] [down | away | out | {TO_PILE}] [{TO_PILE}] [face up]"
_THROW = f"({DISCARD} [away | out | down] | (put* | lay*) [down])"
_HE_DREW = "[that] <_:pronoun> [d | had] [just] (drew | drawn)"

_PLAYS = [
    Form(Play, f"play* ({IT} | {HIS} card | drawn | card | a card <seen:unknown>) {_DOWN}"),
    Form(Play, f"play* <seen:card> {_DOWN}"),
    Form(Play, f"({_THROW} | place*) {IT} {_DOWN}", _is_in_hand),
    Form(Play, f"{_THROW} <seen:card> {_DOWN}", _may_be_the_drawn_card),
    Form(Play, f"({GET} | flip* | turn* | draw*) <seen:card> {FROM_DECK} [straight] {TO_PILE}"),
    Form(Play, DISCARD, after(Draw)),
]

_REPLACE = "(swap* | exchange* | trade* | replace*)"
_HELD = f"(({IT} | the one) [{_HE_DREW}] | (the | a | an) <held:face> [{_HE_DREW}])"
_OLD = f"""((the | {HIS}) (old | other) (card | one) <place:own>
    | the (card | one) <place:own> {_THERE} | <place:spot> [{was("seen")} | {_THERE}])"""
_LET_GO = f"[,] [and] ({DISCARD} | put* down) [away | out | down]"
_SET = """(<pair> | <pair:set>
    | <place:owned> [, | [,] and] <more:owned> {[, | [,] and] <more:owned>})"""
_AROUND = "(round | around | with each other)"
_SWAPS = [
    Form(Swap, f"{_REPLACE} [out] <place:place> [out] [{was('seen')}]"),
    Form(Swap, f"{_REPLACE} out {_ANY_OWN}"),
    Form(
        Swap,
        f"({_REPLACE} | replace* it) (for | with | into | in | at) <place:owned>",
        lambda phrase, story: all_own(phrase, story) and _is_in_hand(phrase, story),
    ),
    Form(Swap, f"{SWAP} [in] <held:card> (in for | for | with | into) <place:owned>"),
    Form(Swap, f"switch* <place:spot> (for | with) {_HELD}"),
    Form(
        Swap,
        f"""{SWAP} {IT} [straight] [in] (for | with | into | in | to) (<place:spot> | {_ANY_OWN})
            [{was("seen")}]""",
        not_after(Peek),
    ),
    Form(
        Swap,
        f"""(keep* [{_HELD}] | swap* [{_HELD}] in | swap* in {_HELD}
                | (swap* | put*) {_HELD} (in | into | in to) {HIS} (row | hand | cards))
            ({_LET_GO} {_OLD} {_DOWN} | <place:own>)""",
        lambda it, story: not (story.latest(it.player, Peek) or _follows_own_set(it, story)),
    ),
    Form(Swap, f"swap* {IT} <place:own>", lambda it, story: _is_in_hand(it, story) and not it.held),
    Form(
        Swap,
        f"""(keep* | put*) {_HELD} (in place of | instead of | in | into | at | for) <place:spot>
            [{was("seen")}]""",
    ),
    Form(
        Swap,
        f"{_THROW} <place:spot> [{was('seen')}] {_DOWN}",
        lambda phrase, story: not _is_the_drawn_card(phrase, story),
    ),
    Form(Swap, f"{DISCARD} <place:own>", after(Draw)),
    # With a card in hand these are a set, and otherwise a switch.
    Form(Swap, f"{_REPLACE} [out] {_SET} [out]", all_own),
    Form(
        Swap,
        f"""({SWAP} [in] <held:card> | {SWAP} {IT} [straight]) [in] (for | with | into) {_SET}
            | (keep* | put*) {_HELD} (in place of | instead of | for | {_LET_GO}) {_SET} {_DOWN}""",
        lambda phrase, story: all_own(phrase, story) and not story.latest(phrase.player, Peek),
    ),
    Form(Swap, f"{_THROW} <pair:set> {_DOWN}", after(Draw, Take)),
    Form(Pick, f"pick* (<place:owned> | {TWO}) [for (a | the | {HIS}) set]", _has_slots),
    # This does not say from which pile, so it is refused with both.
    Form(Draw, "pick* (a card | (a | an) <drawn:face>)"),
    Form(Take, "pick* (a card | (a | an) <seen:face>)"),
]

_DO_A_SWITCH = "(did | does | made | makes) a [blind] (switch | swap) (with | of | between)"
_SWITCH = f"([blind | blindly] ({SWAP} | blind-swap* | blind-switch*) | {_DO_A_SWITCH})"
_ONE = "(<own:owned> | ([a] card | one) <own:own>)"
_OTHER = "(<other:owned> | <other:anothers>)"
_WITH = "(and | with | for | to)"
_SWITCHES = [
    Form(
        Switch,
        f"{_SWITCH} ({_ONE} [, | ; | {_WITH}] {_OTHER} | <pair>)",
        lambda phrase, story: not all_own(phrase, story),
    ),
    # With a card in hand, "swapped her 9 for her 5" may be one swap.
    Form(
        Switch,
        f"""{_REPLACE} (<own:owned> (with | for) <other:owned>
            | (<own:owned> [, | and] <other:owned> | <pair>) {_AROUND})""",
        lambda it, story: all_own(it, story) and not story.latest(it.player, Draw, Take, Pick),
    ),
    Form(Switch, f"(switch* | blind {SWAP}) ({_ONE} {_WITH} {_OTHER} | <pair>)"),
    Form(Switch, f"{_SWITCH} {THAT_ONE} <own:last-place> {_WITH} {_OTHER}", after(Peek)),
    Form(Switch, f"{_SWITCH} {_ONE} {_WITH} {THAT_ONE} <other:last-place>", after(Peek)),
    Form(Switch, f"{_SWITCH} (them | the two) <own:place-before> <other:last-place>", after(Peek)),
    Form(Switch, f"{_SWITCH} cards with <own:own> <other:anothers>"),
]

_STICK = "(stick* | snap* | slap* | slam* | match* | stack* | smack* | whack*)"
_LAY = "(put* | lay* | place* | slap* | slam* | throw* | drop* | toss* | play* | whack*) [down]"
_STUCK = f"(<place:place> | {_ANY_OWN} | a matching (card <place:own> | <place:spot>))"
_ON_TOP = """(on | onto | on top of) (<on:rank> | <to:whose> [<on:rank> | card | discard])
    | (on | onto | on top of) (it | that | (his | her | hers | theirs) [<on:rank>])
    | on top"""
_STICKS = [
    Form(Stick, f"{_STICK} ([[it | that] with | down] {_STUCK} [down] | <place:own> | {TWO})"),
    Form(Stick, f"{_STICK} ({_STUCK} | <place:own>) [down] [{_ON_TOP}] first", _is_first_to_stick),
    Form(Stick, f"try* <place:owned> | get* {_STUCK} (down | in)", not_after(Draw, Take)),
    Form(Stick, f"get* {_STUCK} (down | in) first", _is_first_to_stick),
    Form(Stick, f"{_LAY} {_STUCK} [down] ({_ON_TOP})"),
    Form(Stick, f"{_LAY} <place:owned> {_DOWN}", not_after(Draw, Take)),
    Form(Stick, f"{_STICK} {THAT_ONE} <place:last-place>", after(Peek)),
    Form(
        Stick,
        f"""(try* again | (have | has | had) another (go | try)) [{_ON_TOP} | at <on:rank>]
            (<place:own> | with {_STUCK})""",
        after(Stick, Miss, GetPenalty),
    ),
    Form(
        Stick,
        f"""((know* | remember* | see*) [that] <place:owned> (was | is) <seen:card>
                | think* [that] <place:owned> (was | is) <_:card>)
            [,] (and | so) [<_:pronoun>] [try* to] {_STICK} it""",
    ),
    Form(Stick, "<place:owned>", after(Stick), has_subject=False),
]

_POWER = f"[the | its | {HIS} | the <_:face> 's] (power | ability | peek | switch | swap | look)"
_PENALTY = f"""([a | the | {HIS}] penalty [card <seen:unknown>]
    | (<seen:cards> | a card) as [a] penalty)"""
_OTHERS = [
    Form(Peek, f"{LOOK} (<place:place> | {TWO})"),
    Form(Peek, "[at] <place:owned>", after(Peek), has_subject=False),
    Form(Give, f"(give* | hand* [over]) (<place:place> | {_ANY_OWN})"),
    Form(
        Give,
        f"(give* | hand* | pass*) (<to:player> | him | her | them) (<place:spot> | {_ANY_OWN})",
    ),
    Form(Call, f"[(call* | shout*) [out] | say* | yell* | announce* | declare* | knock*] {_CRY}"),
    Form(Call, "knock* | call* it"),
    Form(Skip, f"(skip* | decline* | ignore* | pass* on | waive*) ({_POWER} | the gift | it)"),
    Form(Skip, f"decline* | say* skip | skip* {HIS} (turn | go)"),
    Form(Pass, "decline* | say* pass"),
    Form(Remark, f"change* {HIS} mind", after(Pass)),
    Form(TwoHands, "use* (both | two | 2) hands"),
    Form(GetPenalty, f"({GET} | draw* | receive* | (is | was) given) {_PENALTY} [{was('was')}]"),
    Form(GetPenalty, "(get* | is | was) (penalised | penalized)"),
    Form(Miss, "miss* | (is | was | get* it) wrong"),
    Form(Miss, "(it | which | that) ((is | was) wrong | didn t match)", has_subject=False),
    Form(Miss, "they ((didn t | did not) match | were (different | not equal))", has_subject=False),
    Form(Succeed, "they (matched | were (equal | the same))", has_subject=False),
    Form(KeepCard, f"keep* {IT}", _follows_own_set),
    Form(LoseCard, f"{_THROW} {IT} {_DOWN}", _follows_own_set),
    Form(Succeed, "(is | was | get* it) (right | correct)"),
    Form(
        Succeed, "(it | which | that) ((is | was) (right | correct) | matched)", has_subject=False
    ),
    Form(
        GetPenalty, "(put* | take*) (it | them) back (plus | with) a penalty [card <seen:unknown>]"
    ),
    Form(
        GetPenalty,
        "[a] penalty [card] [for (him | her | <player>)]",
        after(Stick, Swap, Miss, KeepCard),
        has_subject=False,
    ),
    Form(Remark, "(put* | take*) it back", after(Stick, Miss, Peek)),
    Form(Remark, "(put* | take*) them back", _follows_own_set),
    Form(Remark, "it went back [to <_:name>]", after(Stick, Miss), has_subject=False),
    Form(
        Remark,
        "leave* (it | them | everything) [alone | there | (where | as) (it was | they were)]",
    ),
]

WORDS = Words(
    forms=[*drawing(Draw, Take), *_PLAYS, *_SWAPS, *_SWITCHES, *_STICKS, *_OTHERS],
    without_plain_form=[Pick],
    tails={
        Draw: was("drawn"),
        Take: was("was"),
        Play: f"{was('was')} | {_HE_DREW} | for (the | its) power",
        Swap: f"""(for | with) ({_HELD} | <held:face> | a card <held:unknown>)
            | [. <_:pronoun>] {_LET_GO} (<seen:card> | the old (card | one)) [{_THERE}] {_DOWN}
            | [,] (so | and) ({HIS} | the) [old] <seen:face> (went | goes) {TO_PILE}
            | [. (it | that [one])] [and] (went | goes) {TO_PILE}""",
        Peek: f"first | {TO_SEE} | {was('was')} | [,] [and] (see* | saw it was) <was:card>",
        Switch: "blind | blindly | unseen | round | around | with each other",
        Stick: f"{_ON_TOP} | {TO_PILE} | to <to:player> | {was('was')} | from {HIS} hand",
        Give: """to (<to:player> | him | her | them | replace it | fill the (gap | space | hole))
            | in (return | exchange) | back""",
    },
    cries=[*_CRIES, "pass", "skip"],
    examples={
        Draw: ["Ana drew a 5"],
        Play: ["Ana played a 5"],
        Swap: ["Ana swapped her 9 for a 5", "Ana swapped A1"],
        Pick: ["Ana picked A1"],
        Peek: ["Ana looked at one of her cards", "Ana looked at Ben's second card"],
        Switch: ["Ana switched her first card with one of Ben's"],
        Stick: ["Ben stuck his 5", "Ben stuck Ana's 5", "Ben stuck B3 (5)"],
        Give: ["Ben gave Ana a card"],
        Call: ["Ana called"],
    },
    hints={"discard": "play or swap"},
)
