"""Points, the winner and tie-breaks in Cambio."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from cardrules.cambio import messages
from cardrules.cambio.rules import MAX_PLAYERS, Rules
from cardrules.cambio.settings import CallerTie, TieBreak
from cardrules.cambio.state import State
from cardrules.cambio.view import Ending
from cardrules.core.arguments import as_tuple
from cardrules.core.card_lists import Slots
from cardrules.core.cards import HIDDEN, Card, Colour, Rank
from cardrules.core.errors import ParseError
from cardrules.core.messages import Message, invalid_setup
from cardrules.core.options import as_rules
from cardrules.core.rows import cards_in
from cardrules.core.scores import FORFEITED, NOT_OVER, Reason, Score, because, explained_score, wins
from cardrules.core.seats import as_seat

#: A clause and what it decides, not yet in words.
_Step = tuple[str, Message]
_Hands = Sequence[Sequence[Card]]
_KAMIKAZE = Counter[Rank | None]({Rank.QUEEN: 2, Rank.KING: 2})


def score(state: State) -> Score:
    """Score the cards as they lie."""
    hands = [cards_in(row) for row in state.tables]
    return _score(hands, state.rules, state.ending, state.caller, state.forfeited)


def winners_of(state: State) -> list[int]:
    """Return who won a game that is over."""
    hands, rules = [cards_in(row) for row in state.tables], state.rules
    values = [[rules.points(card) for card in hand] for hand in hands]
    kamikazes = _kamikazes(hands, rules, state.forfeited)
    return kamikazes or _winners(values, rules, state.caller, state.forfeited)[0]


def score_hands(
    hands: Iterable[Slots], *, caller: int | None = None, rules: Rules | None = Rules()
) -> Score:
    """Score the hands at the end of a game on a real table.

    A card may be given in part, as ``5`` or ``red K``, if that settles its points. ``0``, ``1``,
    ``11``, ``12`` and ``13`` each name the one kind of card that counts that much.

    >>> print(score_hands(["joker A", "red K, 2"], caller=1).explanation)
    Seat A has JK (0) and A (1): 1 point.
    Seat B has red K (-1) and 2: 1 point.
    Seat A and seat B tie for the lowest total.
    Seat B called, and a caller loses a tie.
    Seat A wins.
    """
    # An app that only plays should not wait for the reading of half-remembered cards.
    from cardrules.notation.cards import as_partial_cards
    from cardrules.notation.numbers import numbers_of
    from cardrules.notation.partial_cards import cast_stand_ins, possible_faces

    rules, remembered = as_rules(Rules, rules), []
    numbers = numbers_of(rules)
    for seat, given in enumerate(as_tuple(hands, "hands", MAX_PLAYERS)):
        try:
            remembered.append(as_partial_cards(given, f"hands[{seat}]", numbers))
        except ParseError as error:
            raise invalid_setup(messages.UNREADABLE_HAND(seat=seat, cause=error.message)) from None
    pack = rules.cards(len(remembered))
    caller = None if caller is None else as_seat(caller, len(remembered), "caller")
    in_play = cast_stand_ins([card for hand in remembered for card in hand], pack)
    remaining = iter(in_play)
    cards = [[next(remaining) for _ in hand] for hand in remembered]
    for seat, hand in enumerate(cards):
        for card in hand:
            if len(set(map(what_counts(hand, rules), possible_faces(card, in_play, pack)))) > 1:
                raise invalid_setup(messages.POINTS_IN_DOUBT(card=card, seat=seat))
    return _score(cards, rules, Ending.CALLED, caller, forfeited=None)


def _score(
    hands: _Hands, rules: Rules, ending: Ending | None, caller: int | None, forfeited: int | None
) -> Score:
    values = [[rules.points(card) for card in hand] for hand in hands]
    points = [sum(hand) for hand in values]
    reasons = [_points_of(seat, hand, values[seat]) for seat, hand in enumerate(hands)]
    if ending is None:
        reasons.append(because("cambio.showdown", NOT_OVER()))
        return explained_score(State.game, points, (), ending, reasons)
    if kamikazes := _kamikazes(hands, rules, forfeited):
        points = [0 if seat in kamikazes else rules.kamikaze for seat in range(len(hands))]
        reasons += _by_kamikaze(kamikazes, rules, are_all=len(kamikazes) == len(hands))
        return explained_score(State.game, points, kamikazes, ending, reasons)
    winners, steps = _winners(values, rules, caller, forfeited)
    last_clause, _ = steps[-1]
    reasons += [because(*step) for step in (*steps, (last_clause, wins(winners)))]
    for seat in winners:
        if rules.winner_scores_zero and points[seat] > 0:
            points[seat], zero = 0, messages.WINNER_SCORES_ZERO(seat=seat)
            reasons.append(because("cambio.rules.winner_scores_zero", zero))
    if caller is not None:
        settle = _reward_caller if caller in winners else _penalise_caller
        points[caller], of_the_call = settle(caller, points[caller], rules)
        reasons += of_the_call
    return explained_score(State.game, points, winners, ending, reasons)


def _kamikazes(hands: _Hands, rules: Rules, forfeited: int | None) -> list[int]:
    seats = [seat for seat, hand in enumerate(hands) if is_kamikaze(hand, rules)]
    return seats if forfeited is None else []


def is_kamikaze(hand: Sequence[Card], rules: Rules) -> bool:
    """Tell whether a hand wins as a kamikaze under these rules."""
    return rules.kamikaze > 0 and Counter(map(_in_a_kamikaze, hand)) == _KAMIKAZE


def _in_a_kamikaze(card: Card) -> Rank | None:
    is_black_king = card.rank is Rank.KING and card.colour is Colour.BLACK
    return card.rank if is_black_king or card.rank is Rank.QUEEN else None


def what_counts(hand: Sequence[Card], rules: Rules) -> Callable[[Card], Hashable]:
    """Return all that the score asks of each card of a hand, some of which may be forgotten."""
    known_ranks = Counter(card.rank for card in hand if str(card) != str(HIDDEN))
    if rules.kamikaze and len(hand) == _KAMIKAZE.total() and known_ranks <= _KAMIKAZE:
        return lambda card: (rules.points(card), _in_a_kamikaze(card))
    return rules.points


def _by_kamikaze(seats: Sequence[int], rules: Rules, *, are_all: bool) -> list[Reason]:
    steps = [messages.KAMIKAZE(seat=seat) for seat in seats]
    steps += [] if are_all else [messages.AGAINST_KAMIKAZE(count=rules.kamikaze)]
    return [because("cambio.rules.kamikaze", step) for step in (*steps, wins(seats))]


def _reward_caller(caller: int, total: int, rules: Rules) -> tuple[int, list[Reason]]:
    reasons = []
    if rules.caller_scores_zero and total > 0:
        total, zero = 0, messages.CALLER_SCORES_ZERO(seat=caller)
        reasons.append(because("cambio.rules.caller_scores_zero", zero))
    if rules.call_bonus:
        total -= rules.call_bonus
        bonus = messages.CALL_BONUS(seat=caller, count=rules.call_bonus, total=total)
        reasons.append(because("cambio.rules.call_bonus", bonus))
    return total, reasons


def _penalise_caller(caller: int, total: int, rules: Rules) -> tuple[int, list[Reason]]:
    total += (penalty := rules.failed_call_penalty)
    failed = messages.FAILED_CALL(seat=caller, count=penalty, total=total)
    return total, [because("cambio.rules.failed_call_penalty", failed)] if penalty else []


def _points_of(seat: int, hand: Sequence[Card], values: list[int]) -> Reason:
    if not hand:
        return because("cambio.empty-hand", messages.EMPTY_HAND(seat=seat))
    counted = messages.HAND(seat=seat, cards=tuple(hand), points=tuple(values), count=sum(values))
    return because("cambio.points", counted)


def _winners(
    values: list[list[int]], rules: Rules, caller: int | None, forfeited: int | None
) -> tuple[list[int], list[_Step]]:
    """Return the winners, and the steps that picked them."""
    totals = {seat: sum(hand) for seat, hand in enumerate(values) if seat != forfeited}
    steps: list[_Step] = [] if forfeited is None else [("core.forfeit", FORFEITED(seat=forfeited))]
    most = rules.call_at_most
    if most is not None and caller in totals and totals[caller] > most and len(totals) > 1:
        del totals[caller]
        too_high = messages.CALLED_TOO_HIGH(seat=caller, most=most)
        steps.append(("cambio.rules.call_at_most", too_high))
    best = _lowest(totals)
    left_out = (sum(hand) for seat, hand in enumerate(values) if seat not in totals)
    is_of_the_rest = any(total <= totals[best[0]] for total in left_out)
    if len(best) == 1:
        lowest = messages.LOWEST_OF_THE_REST if is_of_the_rest else messages.LOWEST
        return best, [*steps, ("cambio.winner", lowest(seat=best[0]))]
    tied = messages.TIED_OF_THE_REST if is_of_the_rest else messages.TIED
    steps.append(("cambio.winner", tied(seats=tuple(best))))
    if caller in best and rules.caller_tie is CallerTie.WINS:
        best = [caller]
        steps.append(("cambio.rules.caller_tie", messages.CALLER_WINS_TIE(seat=caller)))
    elif caller in best and rules.caller_tie is CallerTie.LOSES:
        best.remove(caller)
        steps.append(("cambio.winner", messages.CALLER_LOSES_TIE(seat=caller)))
    if len(best) > 1:
        best, step = _break_tie({seat: values[seat] for seat in best}, rules.tie_break)
        steps.append(step)
    return best, steps


def _break_tie(tied: dict[int, list[int]], tie_break: TieBreak) -> tuple[list[int], _Step]:
    if tie_break is TieBreak.SHARED:
        return list(tied), ("cambio.rules.tie_break", messages.TIE_SHARED())
    if tie_break is TieBreak.FEWEST_CARDS:
        sizes = {seat: len(hand) for seat, hand in tied.items()}
        fewest = messages.TIE_BY_FEWEST_CARDS(seats=tuple(sizes), sizes=tuple(sizes.values()))
        return _lowest(sizes), ("cambio.rules.tie_break", fewest)
    # Tuples compare as the clause does: by the first difference, and then the shorter is lower.
    ordered = {seat: tuple(sorted(hand, reverse=True)) for seat, hand in tied.items()}
    highest = messages.TIE_BY_HIGHEST_CARD(seats=tuple(ordered), points=tuple(ordered.values()))
    return _lowest(ordered), ("cambio.tie", highest)


def _lowest(measures: dict[int, int] | dict[int, tuple[int, ...]]) -> list[int]:
    least = min(measures.values())
    return [seat for seat, measure in measures.items() if measure == least]
