"""Cambiazo's events as sentences."""

from typing import assert_never

from cardrules import cambiazo
from cardrules.core.cards import HIDDEN
from cardrules.core.messages import Message, Wording
from cardrules.kit.card_words import on_its_own
from cardrules.kit.narration import DRAWS, TAKES, face, is_known, narrate_shared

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


def narrate(event: cambiazo.Event, view: cambiazo.View) -> Message:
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
            return declares(seat=event.player, cards=tuple(map(on_its_own, event.cards)))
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
