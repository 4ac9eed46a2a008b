"""Camicia in vector registers: 64 deals in lock step, from one attack card to the next.

A hand is a count of cards and the two numbers of `decks`, with its top card highest: a bit of
``places`` for each card, and an octal digit of ``strengths`` for each attack card. Both are held in
floats, which are exact up to 53 bits. AVX2 cannot search a word for a set bit, but a float's
exponent says where its highest one is: so where the next attack card lies. The fraction starts with
that card's strength. Flipping plain cards changes only the count.

The pile is alike, but its ``places`` grow to the right of the binary point. To collect it, add it
to the hand and move the point.

Between steps an attack card has just been flipped, and the *payer* owes cards to the *attacker*.
A step flips up to the next attack card. Either the payer counters; or the attacker collects and
leads, and the two flip by turns until one of them attacks.

Each deal has a *lane*: one element of every array in `_LANES`. `_step` picks between its cases
without a branch, so LLVM turns the loop over the lanes into vector instructions. A lane in which
a player ran out is then settled from its state before the step, and is given the next deal.

It is all one file because Numba renews its cached code only when the file of `play` changes.
"""

from typing import Any, NamedTuple

from cardrules.core.errors import needs_extra
from cardrules.sim.compiling import compiled, count_bits, inlined, pick
from cardrules.sim.decks import Decks, Words

with needs_extra("sim"):
    import numpy as np
    from numpy.typing import NDArray

#: A deal that has more tricks than this may be given up.
MAX_TRICKS = 1_000

_WIDTH = 64
_EVERY_LANE = -1
_STEPS_BETWEEN_CHECKS = 256
_FRACTION_BITS, _EXPONENT_BIAS = 52, 1023


class _Stack(NamedTuple):
    places: float
    strengths: float
    cards: int


class _Game(NamedTuple):
    payer: _Stack
    attacker: _Stack
    pile: _Stack
    owed: int
    #: How often the attack has changed sides: the attacker's seat, by its parity.
    swaps: int
    #: The cards of every pile that has been collected.
    collected: int
    tricks: int


_MARKS = [("places", "f8", _WIDTH), ("strengths", "f8", _WIDTH)]
_HAND = [*_MARKS, ("cards", "i8", _WIDTH)]
_COUNTS = [(name, "i8", _WIDTH) for name in ("owed", "swaps", "collected", "tricks")]
_LANES = np.dtype([("payer", _HAND), ("attacker", _HAND), ("pile", _MARKS), *_COUNTS])
_LANE_BITS = 1 << np.arange(_WIDTH, dtype=np.int64)


# Floats as strings of bits.


@inlined
def _word(number: float) -> int:
    return np.float64(number).view(np.int64)  # type: ignore[return-value]


@inlined
def _number(word: int) -> float:
    return np.int64(word).view(np.float64)


@inlined
def _shifted(number: float, bits: int) -> float:
    """Multiply by ``2**bits``. Zero becomes a number so small that it passes for zero."""
    return _number(_word(number) + (bits << _FRACTION_BITS))


@inlined
def _bit_length(number: float) -> int:
    """Return the bit length, as of an ``int``, but far below zero for zero."""
    return (_word(number) >> _FRACTION_BITS & 0xFFF) - (_EXPONENT_BIAS - 1)


@inlined
def _highest(number: float, bits: int) -> float:
    """Keep the highest set bit and those after it, ``bits`` in all."""
    return _number(_word(number) & -1 << _FRACTION_BITS + 1 - bits)


# Stacks of cards.


@inlined
def _plain_run(hand: _Stack) -> int:
    """Count the cards above the first attack card. With none, the count exceeds any hand."""
    return hand.cards - _bit_length(hand.places)


@inlined
def _resized(stack: _Stack, cards: int) -> _Stack:
    """Take plain cards from the top of a hand, or add them to the pile."""
    return _Stack(stack.places, stack.strengths, cards)


@inlined
def _top_strength(hand: _Stack) -> int:
    return (_word(hand.strengths) >> _FRACTION_BITS - 2 & 3) + 1


@inlined
def _move_attack_card(hand: _Stack, pile: _Stack) -> tuple[_Stack, _Stack]:
    """Move the marks of the card that was flipped last, which both counts already allow for."""
    place, strength = _highest(hand.places, 1), _highest(hand.strengths, 3)
    digit = _number(_word(hand.strengths) & 3 << _FRACTION_BITS - 2 | _word(4.0))
    return (
        _Stack(hand.places - place, hand.strengths - strength, hand.cards),
        _Stack(pile.places + _shifted(1.0, -pile.cards), pile.strengths * 8 + digit, pile.cards),
    )


@inlined
def _with_pile(hand: _Stack, pile: _Stack) -> _Stack:
    return _Stack(
        _shifted(hand.places + pile.places, pile.cards),
        hand.strengths * 2 * _highest(pile.strengths, 1) + pile.strengths,
        hand.cards + pile.cards,
    )


@inlined
def _either(condition: bool, this: _Stack, that: _Stack) -> _Stack:
    return _Stack(
        pick(condition, this.places, that.places),
        pick(condition, this.strengths, that.strengths),
        pick(condition, this.cards, that.cards),
    )


# One game.


@inlined
def _start(places: int, strengths: int, size: int) -> _Game:
    """Lay the leader's hand down as a pile that nothing is owed for: the first step collects it."""
    half = size // 2
    second = places & (1 << half) - 1
    bits = 3 * count_bits(second)
    payer = _Stack(float(second), float(strengths & (1 << bits) - 1), half)
    pile = _Stack((places >> half) * _shifted(1.0, -half), float(strengths >> bits), half)
    return _Game(payer, _Stack(0.0, 0.0, 0), pile, 0, 0, -half, 0)


@inlined
def _step(game: _Game, size: int, spare: int) -> tuple[_Game, bool]:
    """Flip up to the next attack card, and say whether a player ran out on the way."""
    payer = _resized(game.payer, game.payer.cards - game.owed)
    pile = _resized(game.pile, game.pile.cards + game.owed)
    # A run that is negative takes back the cards that a counter saves the payer.
    payer_run = _plain_run(payer)
    counters = payer_run < 0
    attacker = _either(counters, game.attacker, _with_pile(game.attacker, pile))
    collected = game.collected + pick(counters, 0, pile.cards)
    pile = _either(counters, pile, _Stack(0.0, 0.0, 0))

    attacker_run = _plain_run(attacker)
    payer_attacks = payer_run < attacker_run
    run = pick(payer_attacks, payer_run, attacker_run)
    payer_keeps = payer.cards - run - payer_attacks
    attacker_keeps = attacker.cards - pick(counters, 0, run + 1)
    # Paying with one's last card loses under either rule. An `or` is negative if any term is.
    margin = pick(counters, 0, payer.cards - 1) | payer_keeps - spare | attacker_keeps - spare

    payer, attacker = _resized(payer, payer_keeps), _resized(attacker, attacker_keeps)
    payer, attacker = (
        _either(payer_attacks, attacker, payer),
        _either(payer_attacks, payer, attacker),
    )
    owed = _top_strength(attacker)
    pile = _resized(pile, size - payer_keeps - attacker_keeps)
    attacker, pile = _move_attack_card(attacker, pile)
    swaps, tricks = game.swaps + payer_attacks, game.tricks + (not counters)
    return _Game(payer, attacker, pile, owed, swaps, collected, tricks), margin < 0


@inlined
def _outcome(game: _Game, size: int, spare: int) -> tuple[int, int, int]:
    """Give the winner, cards and tricks of a game in which a player runs out at the next step."""
    flipped, seat = game.collected + game.pile.cards, game.swaps % 2
    payer_holds = game.payer.cards - game.owed
    if payer_holds <= 0:
        return seat, flipped + game.payer.cards, game.tricks
    # The attacker collects and leads. Nobody attacks again, so the shorter hand loses.
    attacker_holds = size - payer_holds
    wins = payer_holds < attacker_holds
    last_trick = 2 * min(payer_holds, attacker_holds) + wins - spare
    return pick(wins, seat, 1 - seat), flipped + game.owed + last_trick, game.tricks + 1


# The lanes.


@inlined
def _hand_in(hands: Any, lane: int) -> _Stack:
    return _Stack(hands.places[lane], hands.strengths[lane], hands.cards[lane])


@inlined
def _put_hand(hands: Any, lane: int, hand: _Stack) -> None:
    hands.places[lane], hands.strengths[lane], hands.cards[lane] = hand


@inlined
def _game_in(lanes: Any, lane: int, size: int) -> _Game:
    payer, attacker = _hand_in(lanes.payer, lane), _hand_in(lanes.attacker, lane)
    # To work out the pile's count is quicker than to store it.
    flipped = size - payer.cards - attacker.cards
    pile = _Stack(lanes.pile.places[lane], lanes.pile.strengths[lane], flipped)
    counts = lanes.owed[lane], lanes.swaps[lane], lanes.collected[lane], lanes.tricks[lane]
    return _Game(payer, attacker, pile, *counts)


@inlined
def _put_game(lanes: Any, lane: int, game: _Game) -> None:
    _put_hand(lanes.payer, lane, game.payer)
    _put_hand(lanes.attacker, lane, game.attacker)
    lanes.pile.places[lane], lanes.pile.strengths[lane], _ = game.pile
    lanes.owed[lane], lanes.swaps[lane], lanes.collected[lane], lanes.tricks[lane] = game[3:]


@inlined
def _step_all(before: Any, after: Any, size: int, spare: int) -> int:
    """Take a step in every lane. Return a bit for each in which a player ran out."""
    ended = 0
    for lane in range(_WIDTH):
        game, runs_out = _step(_game_in(before, lane, size), size, spare)
        _put_game(after, lane, game)
        ended |= pick(runs_out, _LANE_BITS[lane], 0)
    return ended


@inlined
def _overlong_lanes(lanes: Any) -> int:
    found = 0
    for lane in range(_WIDTH):
        found |= pick(lanes.tricks[lane] > MAX_TRICKS, _LANE_BITS[lane], 0)
    return found


@inlined
def _take_lane(lanes: int) -> tuple[int, int]:
    """Split a set of lanes into its lowest and the rest."""
    return count_bits(~lanes & lanes - 1), lanes & lanes - 1


@compiled
def play(decks: Decks, spare: int, winner: NDArray[np.int8], cards: Words, tricks: Words) -> None:
    """Fill in each deck's result, but leave those of the deals that are given up as they were.

    ``spare`` is 1 if flipping one's last card loses at once, and 0 if it does not.
    """
    places, strengths, size = decks
    # A step reads one of the two copies of the lanes, and writes the other.
    copies, deal_in = np.zeros(2, _LANES), np.zeros(_WIDTH, np.int64)
    free, started, steps = _EVERY_LANE, 0, 0
    while free != _EVERY_LANE or started < len(places):
        now = copies[steps % 2]
        while free and started < len(places):
            lane, free = _take_lane(free)
            _put_game(now, lane, _start(places[started], strengths[started], size))
            deal_in[lane], started = started, started + 1
        # With constant indices LLVM can see that the copies do not overlap.
        if steps % 2:
            ended = _step_all(copies[1], copies[0], size, spare) & ~free
        else:
            ended = _step_all(copies[0], copies[1], size, spare) & ~free
        free, steps = free | ended, steps + 1
        while ended:
            lane, ended = _take_lane(ended)
            deal, game = deal_in[lane], _game_in(now, lane, size)
            winner[deal], cards[deal], tricks[deal] = _outcome(game, size, spare)
        if steps % _STEPS_BETWEEN_CHECKS == 0:
            free |= _overlong_lanes(now)
