"""What each move of a sabotage gains, in the turns that it costs the rivals."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from cardrules import cambiazo
from cardrules.cambiazo.support.bots import reasons
from cardrules.cambiazo.support.bots.reasons import Rating
from cardrules.contracts.bots import offered, seat_of
from cardrules.core.places import Place

#: Any card that is picked.
PICKED = 0.05
#: One that its owner knows, and must find again.
PICKED_AND_KNOWN = 0.3
#: Each group that the owner has made adds this share to those.
PER_GROUP = 0.5
#: The share of them that is left where everyone can follow the cards.
IN_THE_OPEN = 0.1
#: A card that ends in another player's row.
CHANGES_OWNER = 0.5


def rate_sabotage(view: cambiazo.View, sabotage: cambiazo.Sabotage) -> list[Rating]:
    """Rate each pick and arrangement, and the skip, which gains nothing."""
    return [
        *(_rate_pick(view, pick, sabotage.picked) for pick in offered(view, cambiazo.Pick)),
        *_rate_arrangements(view, sabotage.picked),
        *((skip, 0, reasons.SKIPS) for skip in offered(view, cambiazo.Skip)),
    ]


def _is_known_to_owner(view: cambiazo.View, place: Place) -> bool:
    return bool(view.seen_by) and place.seat in view.seen_by[place.seat][place.slot]


def _confusion(view: cambiazo.View, places: Sequence[Place]) -> float:
    return (IN_THE_OPEN if view.rules.open_sabotage else 1) * sum(
        (PICKED_AND_KNOWN if _is_known_to_owner(view, place) else PICKED)
        * (1 + PER_GROUP * view.groups[place.seat])
        for place in places
    )


def _most_changes_of_owner(places: Sequence[Place]) -> int:
    from_one_row = max(Counter(place.seat for place in places).values(), default=0)
    return min(len(places), 2 * (len(places) - from_one_row))


def _rate_pick(view: cambiazo.View, pick: cambiazo.Pick, picked: Sequence[Place]) -> Rating:
    places = (*picked, pick.place)
    changes = _most_changes_of_owner(places)
    if changes > _most_changes_of_owner(picked):
        why = reasons.PICKS_ACROSS_ROWS
    elif view.rules.open_sabotage:
        why = reasons.PICKS_IN_THE_OPEN
    elif _is_known_to_owner(view, pick.place):
        why = reasons.PICKS_KNOWN_CARD
    else:
        why = reasons.PICKS_ANY_CARD
    return pick, _confusion(view, places) + CHANGES_OWNER * changes, why


def _rate_arrangements(view: cambiazo.View, picked: tuple[Place, ...]) -> list[Rating]:
    arrangements, is_open = offered(view, cambiazo.Arrange), view.rules.open_sabotage
    if not arrangements:
        return []
    # Equal gains keep this order. It comes of the hand, so that no rival can work it out.
    Random(" ".join(map(str, (view.step, *view.hands[seat_of(view)])))).shuffle(arrangements)
    confusion, most = _confusion(view, picked), _most_changes_of_owner(picked)
    may_pick_more = bool(offered(view, cambiazo.Pick))
    ratings: list[Rating] = []
    for arrange in arrangements:
        changes = sum(old.seat != new.seat for old, new in zip(arrange.places, picked, strict=True))
        gain = confusion + CHANGES_OWNER * changes
        if is_open and arrange.places == picked:
            gain, why = 0, reasons.MOVES_NOTHING
        elif not is_open and len(arrangements) == 2:
            # If one of two orders were always the better, it would be no secret.
            gain, why = confusion + CHANGES_OWNER * most / 2, reasons.KEEPS_THEM_GUESSING
        elif changes < most:
            why = reasons.MIXES_TOO_FEW
        elif changes:
            why = reasons.MIXES_ROWS
        else:
            why = reasons.TESTS_MEMORY if is_open else reasons.KEEPS_THEM_GUESSING
        ratings.append((arrange, gain, reasons.STOPS_EARLY if may_pick_more and gain else why))
    return ratings
