"""The words in which people tell the moves of Cambiazo."""

from cardrules.cambiazo.actions import (
    Arrange,
    Declare,
    Discard,
    Draw,
    Exchange,
    Look,
    Pick,
    Skip,
    Take,
)
from cardrules.core.actions import Move
from cardrules.notation.forms import (
    DISCARD,
    GET,
    HIS,
    LOOK,
    SWAP,
    THAT_ONE,
    TO_PILE,
    TO_SEE,
    TWO,
    Form,
    Remark,
    Words,
    after,
    all_own,
    drawing,
    was,
)


class Sabotage(Move):
    """A pick of each place that it names, and then a trade of the two cards that are picked."""


_HELD = f"""(<card:card> | (a card | one) <card:unknown>
    | (it | that | the drawn card) <card:last-card>) [(from | in) ({HIS} | the) hand]"""
_ANY_HELD = f"({_HELD} | one of {HIS} hand cards <card:unknown>)"
_INTO = f"[(in | into) {HIS} row] [for | with | into | in | to | at | and | , | in place of]"
_GROUP = f"(cambiazo | [a] group | [{HIS} | the] (row | cards) | [with] <seen:cards>)"
_SHOWED = """([<_:pronoun> | [<_:owner> | the] (row | cards) | it | they]
    (was | were | had | turn* out to be | show* | reveal* | (flip* | turn*) [over | up]))"""
_FOR_SABOTAGE = f"[(for | as) [{HIS} | the] sabotage [,] [<_:pronoun>]]"
_TWO = "(<pair> | <more:owned> (and | with | for) <more:owned>)"

WORDS = Words(
    forms=[
        *drawing(Draw, Take),
        Form(Look, f"{LOOK} (<place:place> | {TWO})"),
        Form(Look, "[at] <place:owned>", after(Look), has_subject=False),
        Form(
            Exchange,
            f"({SWAP} | put*) {_ANY_HELD} {_INTO} <place:place>",
        ),
        Form(Exchange, f"{SWAP} {HIS} <card:face> {_INTO} <place:owned>", all_own),
        Form(Exchange, f"({SWAP} | replace*) <place:place> (for | with) {_ANY_HELD}"),
        Form(
            Exchange,
            f"{SWAP} {_HELD} (for | with | into) {THAT_ONE} <place:last-place>",
            after(Look),
        ),
        Form(
            Exchange, f"{SWAP} {THAT_ONE} <place:last-place> (for | with) {_ANY_HELD}", after(Look)
        ),
        Form(Remark, f"{GET} the (card | one) that was there", after(Exchange)),
        Form(
            Discard,
            f"""({DISCARD} | play* | put* down) [away | out]
                ({_HELD} | ({HIS} | the card) <card:single>) [away | out] [{TO_PILE}]""",
        ),
        Form(Discard, f"{DISCARD} <card:unknown>"),
        Form(
            Declare, f"(declare* | call* | show* | reveal*) [{_GROUP}] | (say* | shout*) cambiazo"
        ),
        Form(
            Pick,
            f"""{_FOR_SABOTAGE} (pick* | choose*) (<place:place> | {TWO})
                [to {SWAP} [them] [over | round]]""",
        ),
        Form(
            Remark,
            "(get* | (is | was) dealt) <_:word> new (cards | row) [of <_:word>]",
            after(Declare),
        ),
        Form(Pick, "<place:owned>", after(Pick), has_subject=False),
        Form(Arrange, "rearrange* <places:owned> {[, | and] <places:owned>}"),
        Form(Sabotage, "sabotage* and <more:owned> and <more:owned>"),
        Form(Sabotage, "sabotage*", after(Pick)),
        Form(
            Sabotage,
            f"{_FOR_SABOTAGE} [sabotage* [<_:player>] (by | and)] {SWAP} {_TWO} [round | around]",
            lambda it, story: not all_own(it, story) or after(Declare, Pick)(it, story),
        ),
        Form(
            Sabotage, f"[to] {SWAP} (them | the picked cards) [round | around | over]", after(Pick)
        ),
        Form(Skip, "(skip* | pass* [on] | decline*) [[the] sabotage]"),
    ],
    tails={
        Draw: was("drawn"),
        Take: was("was"),
        Discard: "back",
        Look: f"first | {TO_SEE} | {was('was')}",
        Declare: f"""([, | . | -] [but | and] {_SHOWED} | : | , | .) <bracketed:cards>
            | [,] so [it was] (no | not a) (pair | group)""",
    },
    cries=["cambiazo"],
    examples={
        Draw: ["Ana drew a 5"],
        Take: ["Ana took the discard"],
        Look: ["Ana looked at her first card"],
        Exchange: ["Ana exchanged a 5 from her hand for her first card", "Ana exchanged KH A1"],
        Discard: ["Ana discarded a 5"],
        Declare: ["Ana declared a 5 and a joker"],
        Pick: ["Ana picked B1 and B2"],
        Sabotage: ["Ana swapped Ben's first card with Ben's second"],
    },
    hints=dict.fromkeys(["shuffle", "move", "mix"], "pick, and then arrange"),
)
