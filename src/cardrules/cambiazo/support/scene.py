"""What there is to show of a Cambiazo table."""

from collections.abc import Iterator

from cardrules.cambiazo import Declared, Exchanged, Looked, Phase, View
from cardrules.core.messages import Message, Plural, Wording
from cardrules.core.places import Place
from cardrules.kit.scene import TO_BEGIN, Face, Scenery, discard_pile, draw_pile

_PHASES = {
    Phase.DRAW: TO_BEGIN,
    Phase.DRAWN: Wording(
        "cambiazo/has-drawn", "{seat} has drawn, and ends the turn by discarding or declaring."
    ),
    Phase.DISCARD: Wording("cambiazo/to-discard", "{seat} is to discard."),
}
_IS_SABOTAGING = Wording("cambiazo/is-sabotaging", "{seat} is sabotaging, and has picked {places}.")
_MAY_SABOTAGE = Plural(
    "cambiazo/may-sabotage-up-to",
    "{seat} may sabotage up to {count} card.",
    "{seat} may sabotage up to {count} cards.",
)
_GROUPS = Plural("cambiazo/groups", "{count} group", "{count} groups")
_LOSES_A_TURN = Wording("cambiazo/loses-a-turn", "loses a turn")


def _status(view: View) -> Iterator[Message]:
    sabotage = view.sabotage
    if sabotage and sabotage.picked:
        yield _IS_SABOTAGING(seat=sabotage.player, places=sabotage.picked)
        return
    if sabotage:
        yield _MAY_SABOTAGE(seat=sabotage.player, count=len(sabotage.group))
    yield _PHASES[view.phase](seat=view.turn)


def _notes(view: View, seat: int) -> Iterator[Message]:
    yield _GROUPS(count=view.groups[seat])
    if seat in view.lost_turns and not view.score:
        yield _LOSES_A_TURN()


def _glimpsed(view: View) -> Iterator[tuple[Place, Face]]:
    for event in view.events:
        if isinstance(event, Looked | Exchanged):
            yield event.place, event.card
        if isinstance(event, Declared) and not event.correct:
            yield from ((Place(event.player, slot), card) for slot, card in enumerate(event.cards))


SCENERY = Scenery[View](
    piles=lambda view: (draw_pile(view.draw_pile_size), discard_pile(view.discards)),
    status=_status,
    notes=_notes,
    row=lambda view, seat: view.tables[seat],
    hand=lambda view, seat: view.hands[seat],
    glimpsed=_glimpsed,
    marked=lambda view: view.sabotage.picked if view.sabotage else (),
)
