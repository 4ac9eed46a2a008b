"""Cambio's observations and actions as numbers, for learning agents."""

from cardrules import cambio
from cardrules.contracts.encoding import (
    CARDS,
    FACE,
    MOST,
    Encoding,
    Part,
    Parts,
    count_cards,
    mark_face,
    mark_known,
    turns_left,
)
from cardrules.core.places import Place

_PHASES = tuple(cambio.Phase)


class CambioEncoding(Encoding[cambio.View, cambio.Action]):
    """Cambio's spaces, whose parts and blocks are the same under all house rules.

    Rows have room for all that penalties and kept cards could bring, so no legal action lacks a
    number.
    """

    version = 1

    def __init__(self, players: int, rules: cambio.Rules) -> None:
        cards = len(rules.cards(players))
        # The card that a wrong set leaves in hand joins the row whatever the limit is.
        limit = None if rules.swap_sets is cambio.SwapSets.KEEP else rules.hand_limit
        self.width = width = min(cards, max(limit or cards, rules.hand_size))
        parts = {
            "tables": Part((players, width, FACE)),
            "drawn": Part((FACE,)),
            "top_discard": Part((FACE,)),
            "discards": Part((len(CARDS),), cards),
            "draw_pile_size": Part((1,), cards),
            "turns_left": Part((1,), MOST),
            "phase": Part((len(_PHASES),)),
            "turn": Part((players,)),
            "tries": Part((players,)),
            "caller": Part((players,)),
            "late_caller": Part((players,)),
            "gift_to": Part((players, width)),
            "switching": Part((players, width)),
            "peeked": Part((players, width)),
            "power_from_swap": Part((1,)),
            "picked": Part((players, width)),
            "face_up": Part((players, width)),
        }
        blocks = {
            **dict.fromkeys(["draw", "take", "call", "play", "pass", "skip"], 1),
            **dict.fromkeys(["swap", "give"], width),
            **dict.fromkeys(["switch", "with", "peek", "stick"], players * width),
            "pick": width,
        }
        super().__init__(players, parts, blocks, {"known": Part((players, players, width))})

    def numbers(self, action: cambio.Action) -> tuple[int, ...]:
        """Return the steps that make a legal action.

        A switch takes two, since a number for each pair of places would be too many.
        """
        first = self.first[action.verb]
        match action:
            case cambio.Swap() | cambio.Give() | cambio.Pick():
                return (first + action.place.slot,)
            case cambio.Peek() | cambio.Stick():
                return (first + self._place(action.player, action.place),)
            case cambio.Switch():
                own, other = (self._place(action.player, it) for it in (action.own, action.other))
                return first + own, self.first["with"] + other
            case _:
                return (first,)

    def fill(self, parts: Parts, view: cambio.View, seat: int, begun: tuple[int, ...]) -> None:
        """Write the table, the piles and who may do what."""
        self.mark_tables(parts["tables"], seat, view.tables)
        mark_face(parts["drawn"], view.drawn)
        mark_face(parts["top_discard"], view.discards[-1] if view.discards else None)
        count_cards(parts["discards"], view.discards)
        parts["draw_pile_size"][0] = view.draw_pile_size
        parts["turns_left"][0] = turns_left(view.rules.max_turns, view.turns_played)
        parts["phase"][_PHASES.index(view.phase)] = 1
        self.mark_seats(parts["turn"], seat, [view.turn])
        self.mark_seats(parts["tries"], seat, view.race.seats if view.race else ())
        self.mark_seats(parts["caller"], seat, [view.caller])
        self.mark_seats(parts["late_caller"], seat, [view.late_caller])
        if view.gift:
            self.mark_place(parts["gift_to"], seat, view.gift.to)
        for place in view.peeked:
            self.mark_place(parts["peeked"], seat, place)
        parts["power_from_swap"][0] = view.power_from_swap
        for place in view.picked:
            self.mark_place(parts["picked"], seat, place)
        for place in _face_up(view):
            self.mark_place(parts["face_up"], seat, place)
        if begun:
            parts["switching"].flat[begun[0] - self.first["switch"]] = 1

    def fill_secrets(self, parts: Parts, revealed: cambio.View) -> None:
        """Write which cards each seat has kept track of."""
        mark_known(parts["known"], revealed.tables, revealed.seen_by, face_up=bool(revealed.score))

    def _place(self, seat: int, place: Place) -> int:
        return self.offset(seat, place.seat) * self.width + place.slot


def _face_up(view: cambio.View) -> list[Place]:
    """List the places whose card ``seen_stays_up`` has left face up."""
    rows = enumerate(view.seen_by if view.rules.seen_stays_up else ())
    return [Place(seat, slot) for seat, row in rows for slot, it in enumerate(row) if None in it]


ENCODING = CambioEncoding
