"""Cambiazo's observations and actions as numbers, for learning agents."""

from itertools import permutations
from math import factorial

from cardrules import cambiazo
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

_PHASES = tuple(cambiazo.Phase)
#: The longest row is the quintet, and the last group that earns a sabotage is the quartet.
_WIDTH, _MOST_PICKS = 5, 4


class CambiazoEncoding(Encoding[cambiazo.View, cambiazo.Action]):
    """Cambiazo's spaces. Every action is one step, and names a card of the hand by its face."""

    has_secret_actions = True

    def __init__(self, players: int, rules: cambiazo.Rules) -> None:
        cards = len(rules.cards(players))
        parts = {
            "tables": Part((players, _WIDTH, FACE)),
            "hand": Part((len(CARDS),), cards),
            "hand_sizes": Part((players,), cards),
            "top_discard": Part((FACE,)),
            "discards": Part((len(CARDS),), cards),
            "draw_pile_size": Part((1,), cards),
            "turns_left": Part((1,), MOST),
            "phase": Part((len(_PHASES),)),
            "looked": Part((1,)),
            "exchanged": Part((1,)),
            "groups": Part((players,), _WIDTH),
            "turn": Part((players,)),
            "first": Part((players,)),
            "lost_turns": Part((players,)),
            "saboteur": Part((players,)),
            "sabotage_group": Part((len(CARDS),), _WIDTH),
            "picked": Part((players, _WIDTH)),
        }
        blocks = {
            **dict.fromkeys(["draw", "take", "declare", "skip"], 1),
            "look": _WIDTH,
            "discard": len(CARDS),
            "exchange": len(CARDS) * _WIDTH,
            "arrange": factorial(_MOST_PICKS),
            "pick": players * _WIDTH,
        }
        secrets = {
            "known": Part((players, players, _WIDTH)),
            "hands": Part((players, len(CARDS)), cards),
        }
        super().__init__(players, parts, blocks, secrets)

    def numbers(self, action: cambiazo.Action) -> tuple[int, ...]:
        """Return the one step that makes a legal action."""
        return (self.first[action.verb] + self._within_block(action),)

    def _within_block(self, action: cambiazo.Action) -> int:
        match action:
            case cambiazo.Look():
                return action.place.slot
            case cambiazo.Discard():
                return CARDS[action.card]
            case cambiazo.Exchange():
                return CARDS[action.card] * _WIDTH + action.place.slot
            case cambiazo.Pick():
                return self.offset(action.player, action.place.seat) * _WIDTH + action.place.slot
            case cambiazo.Arrange():
                return self._arrangement(action)
            case _:
                return 0

    def _arrangement(self, action: cambiazo.Arrange) -> int:
        """Return an arrangement's number, with the seats counted from the agent's own."""
        source_of = dict(zip(sorted(action.places), action.places, strict=True))
        picked = sorted(source_of, key=lambda it: (self.offset(action.player, it.seat), it.slot))
        return list(permutations(picked)).index(tuple(source_of[place] for place in picked))

    def fill(self, parts: Parts, view: cambiazo.View, seat: int, begun: tuple[int, ...]) -> None:
        """Write the rows, the hand, the piles and any sabotage."""
        self.mark_tables(parts["tables"], seat, view.tables)
        count_cards(parts["hand"], view.hands[seat])
        for owner, hand in enumerate(view.hands):
            parts["hand_sizes"][self.offset(seat, owner)] = len(hand)
            parts["groups"][self.offset(seat, owner)] = view.groups[owner]
        mark_face(parts["top_discard"], view.discards[-1] if view.discards else None)
        count_cards(parts["discards"], view.discards)
        parts["draw_pile_size"][0] = view.draw_pile_size
        parts["turns_left"][0] = turns_left(view.rules.max_turns, view.turns_played)
        parts["phase"][_PHASES.index(view.phase)] = 1
        parts["looked"][0], parts["exchanged"][0] = view.looked, view.exchanged
        self.mark_seats(parts["turn"], seat, [view.turn])
        self.mark_seats(parts["first"], seat, [view.first])
        self.mark_seats(parts["lost_turns"], seat, view.lost_turns)
        if view.sabotage:
            self.mark_seats(parts["saboteur"], seat, [view.sabotage.player])
            count_cards(parts["sabotage_group"], view.sabotage.group)
            for place in view.sabotage.picked:
                self.mark_place(parts["picked"], seat, place)

    def fill_secrets(self, parts: Parts, revealed: cambiazo.View) -> None:
        """Write which cards of the rows each seat has kept track of, and every hand."""
        mark_known(parts["known"], revealed.tables, revealed.seen_by, face_up=bool(revealed.score))
        for counts, hand in zip(parts["hands"], revealed.hands, strict=True):
            count_cards(counts, hand)


ENCODING = CambiazoEncoding
