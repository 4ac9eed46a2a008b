"""How people are shown Cambiazo: its table, narration, buttons and help at the terminal."""

from collections.abc import Iterator
from typing import assert_never

from cardrules import cambiazo
from cardrules.cambiazo import Declared, Exchanged, Looked, Phase, View
from cardrules.cambiazo.clauses import CLAUSES
from cardrules.contracts.card_words import card_label
from cardrules.contracts.display import (
    DRAW,
    DRAWS,
    SLOTS,
    TAKE,
    TAKES,
    TO_BEGIN,
    Display,
    Face,
    Prompts,
    discard_pile,
    draw_pile,
    face,
    is_known,
    narrate_shared,
    published,
)
from cardrules.core.cards import HIDDEN
from cardrules.core.messages import Joined, Message, Plural, Wording
from cardrules.core.places import Place
from cardrules.core.text import listed

_PHASES = {
    Phase.DRAW: TO_BEGIN,
    Phase.DRAWN: Wording(
        "cambiazo/has-drawn", "{seat} has drawn, and ends the turn by discarding or declaring."
    ),
    Phase.DISCARD: Wording("cambiazo/to-discard", "{seat} is to discard."),
}
_IS_SABOTAGING = Wording("cambiazo/is-sabotaging", "{seat} is sabotaging, and has picked {places}.")
_MAY_SABOTAGE_NOW = Plural(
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
        yield _MAY_SABOTAGE_NOW(seat=sabotage.player, count=len(sabotage.group))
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


_LOOKS = Wording("cambiazo/looks", "{seat} looks at {place}.")
_LOOKS_AND_SEES = Wording("cambiazo/looks-and-sees", "{seat} looks at {place} and sees {card}.")
_EXCHANGES = Wording(
    "cambiazo/exchanges", "{seat} puts {card} at {place} and picks up {other_card}."
)
_DISCARDS = Wording("cambiazo/discards", "{seat} discards {card}.")
_DECLARES = {
    2: Wording("cambiazo/declares-pair", "{seat} declares {cards}: a pair."),
    3: Wording("cambiazo/declares-trio", "{seat} declares {cards}: a trio."),
    4: Wording("cambiazo/declares-quartet", "{seat} declares {cards}: a quartet."),
    5: Wording("cambiazo/declares-quintet", "{seat} declares {cards}: a quintet."),
}
_DECLARES_WRONGLY = Wording(
    "cambiazo/declares-wrongly", "{seat} declares {cards}: no group, which costs the next turn."
)
_ADVANCES = Wording("cambiazo/advances", "{seat} is dealt a new row of {count}.")
_FINISHES = Wording("cambiazo/finishes", "{seat} has completed all four groups.")
_LOSES_TURN = Wording("cambiazo/loses-turn", "{seat} loses a turn.")
_MAY_SABOTAGE = Wording("cambiazo/may-sabotage", "{seat} may sabotage.")
_PICKS = Wording("cambiazo/picks", "{seat} picks {place}.")
_ARRANGES_SECRETLY = Wording(
    "cambiazo/arranges-secretly", "{seat} puts {places} back in a secret order."
)
_ARRANGES_UNMOVED = Wording("cambiazo/arranges-unmoved", "{seat} puts {places} back as they were.")
_ARRANGES = Wording("cambiazo/arranges", "{seat} moves {moves}.")
_ONE_MOVE = Wording("cambiazo/one-move", "{place} to {other_place}")
_SKIPS = Wording("cambiazo/skips", "{seat} skips, and gives up the sabotage.")
_LOSES_SABOTAGE = Wording("cambiazo/loses-sabotage", "{seat} loses the chance to sabotage.")


def _narrate(event: cambiazo.Event, view: cambiazo.View) -> Message:
    """Tell one event."""
    match event:
        case cambiazo.Dealt() | cambiazo.Reshuffled() | cambiazo.Forfeited() | cambiazo.Ended():
            return narrate_shared(event, view)
        case cambiazo.Drew():
            return DRAWS(seat=event.player, card=face(event.card))
        case cambiazo.Took():
            return TAKES(seat=event.player, card=face(event.card))
        case cambiazo.Looked():
            looks = _LOOKS_AND_SEES if is_known(event.card) else _LOOKS
            return looks(seat=event.player, place=event.place, card=face(event.card))
        case cambiazo.Exchanged():
            laid, received = face(event.card), face(event.received)
            return _EXCHANGES(seat=event.player, place=event.place, card=laid, other_card=received)
        case cambiazo.Discarded():
            return _DISCARDS(seat=event.player, card=face(event.card))
        case cambiazo.Declared():
            declares = _DECLARES[len(event.cards)] if event.correct else _DECLARES_WRONGLY
            return declares(seat=event.player, cards=tuple(map(card_label, event.cards)))
        case cambiazo.Advanced():
            return _ADVANCES(seat=event.player, count=len(event.cards))
        case cambiazo.Finished():
            return _FINISHES(seat=event.player)
        case cambiazo.LostTurn():
            return _LOSES_TURN(seat=event.player)
        case cambiazo.SabotageOffered():
            return _MAY_SABOTAGE(seat=event.player)
        case cambiazo.Picked():
            return _PICKS(seat=event.player, place=event.place)
        case cambiazo.Arranged():
            return _arrangement(event)
        case cambiazo.Skipped():
            return _SKIPS(seat=event.player)
        case cambiazo.SabotageLapsed():
            return _LOSES_SABOTAGE(seat=event.player)
        case _:
            assert_never(event)


def _arrangement(event: cambiazo.Arranged) -> Message:
    if event.sources is HIDDEN:
        return _ARRANGES_SECRETLY(seat=event.player, places=event.places)
    pairs = zip(event.sources, event.places, strict=True)
    if moves := tuple(_ONE_MOVE(place=old, other_place=new) for old, new in pairs if old != new):
        return _ARRANGES(seat=event.player, moves=moves)
    return _ARRANGES_UNMOVED(seat=event.player, places=event.places)


_VERBS: dict[type, Wording] = {
    cambiazo.Draw: DRAW,
    cambiazo.Take: TAKE,
    cambiazo.Look: Wording("cambiazo/menu-look", "Look"),
    cambiazo.Exchange: Wording("cambiazo/menu-exchange", "Exchange"),
    cambiazo.Discard: Wording("cambiazo/menu-discard", "Discard"),
    cambiazo.Pick: Wording("cambiazo/menu-pick", "Pick a card to sabotage"),
    cambiazo.Arrange: Wording("cambiazo/menu-arrange", "Rearrange the picked cards"),
    cambiazo.Skip: Wording("cambiazo/menu-skip", "Give up the sabotage"),
}
_DECLARE = {
    2: Wording("cambiazo/menu-declare-pair", "Declare a pair"),
    3: Wording("cambiazo/menu-declare-trio", "Declare a trio"),
    4: Wording("cambiazo/menu-declare-quartet", "Declare a quartet"),
    5: Wording("cambiazo/menu-declare-quintet", "Declare a quintet"),
}
_UNMOVED = Wording("cambiazo/menu-unmoved", "Leave them as they are")
_MOVES = Wording("cambiazo/menu-moves", "{moves}")
_ONE_MOVE_BUTTON = Wording("cambiazo/menu-one-move", "{place} to {other_place}")


def _buttons(action: cambiazo.Action, view: View) -> list[Message] | None:
    if isinstance(action, cambiazo.Declare):
        return [_DECLARE[len(view.tables[action.player])]()]
    if isinstance(action, cambiazo.Arrange):
        return [_VERBS[cambiazo.Arrange](), _arrangement_button(action)]
    return None


def _arrangement_button(action: cambiazo.Arrange) -> Message:
    pairs = sorted(zip(action.places, sorted(action.places), strict=True))
    moves = tuple(_ONE_MOVE_BUTTON(place=old, other_place=new) for old, new in pairs if old != new)
    return _MOVES(moves=Joined(moves)) if moves else _UNMOVED()


_MEANINGS: dict[type, str] = {
    cambiazo.Draw: "take a card from the draw pile",
    cambiazo.Take: "take the top discard",
    cambiazo.Look: "see any card of your row",
    cambiazo.Exchange: "put a card of your hand in your row, and pick up the old one",
    cambiazo.Declare: "show your row as a group; if it is none, you lose a turn",
    cambiazo.Discard: "end your turn with any card of your hand",
    cambiazo.Pick: "sabotage: pick an opponent's cards one by one, to rearrange",
    cambiazo.Skip: "give up the sabotage",
}


def _meaning(move: cambiazo.Action, view: cambiazo.View) -> str:
    if isinstance(move, cambiazo.Arrange):
        return f"put the cards that you name, in that order, at {listed(sorted(move.places))}"
    return _MEANINGS[type(move)]


_PROMPTS = Prompts[cambiazo.Rules, cambiazo.View](
    aim="Make your face-down row all one rank, and declare it: first a pair, then a trio, a "
    "quartet and a quintet. The first quintet wins.",
    typing=f"Type moves such as draw, look 2 or exchange KH 1. {SLOTS}",
    cards=lambda _: "KH is the king of hearts, and JK a joker, of which one may stand in a group.",
    help=lambda _: published(CLAUSES, "draw", "group", "advance", "false-group", "sabotage"),
    meaning=_meaning,
    harmless=(cambiazo.Skip,),
    shown_last=(cambiazo.Arrange,),
    glimpses=(cambiazo.Looked, cambiazo.Exchanged),
)

DISPLAY = Display[View](
    narrate=_narrate,
    piles=lambda view: (draw_pile(view.draw_pile_size), discard_pile(view.discards)),
    status=_status,
    notes=_notes,
    row=lambda view, seat: view.tables[seat],
    hand=lambda view, seat: view.hands[seat],
    glimpsed=_glimpsed,
    marked=lambda view: view.sabotage.picked if view.sabotage else (),
    verbs=_VERBS,
    buttons=_buttons,
    prompts=_PROMPTS,
)
