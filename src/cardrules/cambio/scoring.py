"""Points, the winner and tie-breaks in Cambio."""

from collections.abc import Iterable, Sequence

from cardrules.cambio.rules import MAX_PLAYERS, Rules, TieBreak
from cardrules.cambio.state import State
from cardrules.cambio.view import Ending
from cardrules.core.arguments import items
from cardrules.core.card_lists import Slots
from cardrules.core.cards import Card
from cardrules.core.errors import InvalidSetup
from cardrules.core.options import as_rules
from cardrules.core.recollection import as_recollections, cast_stand_ins, possible_faces
from cardrules.core.rows import cards_in
from cardrules.core.scores import Score, explanation, wins
from cardrules.core.seats import as_seat, who
from cardrules.core.text import counted, listed

_Hands = Sequence[Sequence[Card]]


def score(state: State) -> Score:
    """Score the cards as they lie."""
    hands = [cards_in(row) for row in state.tables]
    return _score(hands, state.rules, state.ending, state.caller, state.forfeited)


def score_hands(
    hands: Iterable[Slots], *, caller: int | None = None, rules: Rules | None = Rules()
) -> Score:
    """Score the hands at the end of a game on a real table.

    A card may be given in part, as ``5`` or ``red K``, if that settles its points.

    >>> print(score_hands(["joker A", "red K, 2"], caller=1).explanation)
    Seat A has JK (0) and A (1): 1 point.
    Seat B has red K (-1) and 2: 1 point.
    Seat A and seat B tie for the lowest total.
    Seat B called, and a caller loses a tie.
    Seat A wins.
    """
    rules = as_rules(Rules, rules)
    remembered = [
        as_recollections(hand, f"{who(seat)}'s hand")
        for seat, hand in enumerate(items(hands, "hands", MAX_PLAYERS))
    ]
    pack = rules.cards(len(remembered))
    caller = None if caller is None else as_seat(caller, len(remembered), "caller")
    in_play = cast_stand_ins([card for hand in remembered for card in hand], pack)
    remaining = iter(in_play)
    cards = [[next(remaining) for _ in hand] for hand in remembered]
    for seat, hand in enumerate(cards):
        for card in hand:
            if len({rules.points(face) for face in possible_faces(card, in_play, pack)}) > 1:
                raise InvalidSetup(
                    f"the points of '{card}' in {who(seat)}'s hand are in doubt: "
                    "give its rank, and for a king its colour, as in red K"
                )
    return _score(cards, rules, Ending.CALLED, caller, forfeited=None)


def _score(
    hands: _Hands, rules: Rules, ending: Ending | None, caller: int | None, forfeited: int | None
) -> Score:
    values = [[rules.points(card) for card in hand] for hand in hands]
    points = [sum(hand) for hand in values]
    lines = [_hand_in_words(seat, hand, values[seat]) for seat, hand in enumerate(hands)]
    winners: list[int] = []
    if ending is None:
        lines.append("The game is not over.")
    else:
        winners, reasons = _winners(values, rules.tie_break, caller, forfeited)
        lines += [*reasons, wins(winners)]
        if caller is not None and caller not in winners and rules.failed_call_penalty:
            points[caller] += rules.failed_call_penalty
            lines.append(
                f"{who(caller)} called and did not win, which adds "
                f"{counted(rules.failed_call_penalty, 'point')} and makes {points[caller]}."
            )
    return Score(
        game=State.game,
        points=tuple(points),
        winners=tuple(winners),
        ending=ending,
        explanation=explanation(lines),
    )


def _hand_in_words(seat: int, hand: Sequence[Card], values: list[int]) -> str:
    pairs = zip(map(str, hand), map(str, values), strict=True)
    cards = listed(card if card == value else f"{card} ({value})" for card, value in pairs)
    return f"{who(seat)} has {cards or 'no cards'}: {counted(sum(values), 'point')}."


def _winners(
    values: list[list[int]], tie_break: TieBreak, caller: int | None, forfeited: int | None
) -> tuple[list[int], list[str]]:
    """Return the winners, and the steps that picked them."""
    reasons = [] if forfeited is None else [f"{who(forfeited)} forfeited, and cannot win."]
    best = _lowest({seat: sum(hand) for seat, hand in enumerate(values) if seat != forfeited})
    reasons.append(f"{who(*best)} {'has' if len(best) == 1 else 'tie for'} the lowest total.")
    if len(best) > 1 and caller is not None and caller in best:
        best.remove(caller)
        reasons.append(f"{who(caller)} called, and a caller loses a tie.")
    if len(best) > 1:
        best, reason = _break_tie({seat: values[seat] for seat in best}, tie_break)
        reasons.append(reason)
    return best, reasons


def _break_tie(tied: dict[int, list[int]], tie_break: TieBreak) -> tuple[list[int], str]:
    if tie_break is TieBreak.SHARED:
        return list(tied), "By the house rules a tie is shared."
    if tie_break is TieBreak.FEWEST_CARDS:
        sizes = {seat: len(hand) for seat, hand in tied.items()}
        held = listed(f"{who(seat)} has {size}" for seat, size in sizes.items())
        return _lowest(sizes), f"By the house rules the fewest cards win a tie: {held}."
    # Lists compare as the clause does: by the first difference, and then the shorter is lower.
    ordered = {seat: sorted(hand, reverse=True) for seat, hand in tied.items()}
    held = "; ".join(
        f"{who(seat)} has {', '.join(map(str, hand)) or 'none'}" for seat, hand in ordered.items()
    )
    rule = "From high to low, the first lower card wins a tie, and then the shorter hand"
    return _lowest(ordered), f"{rule}: {held}."


def _lowest(measures: dict[int, int] | dict[int, list[int]]) -> list[int]:
    least = min(measures.values())
    return [seat for seat, measure in measures.items() if measure == least]
