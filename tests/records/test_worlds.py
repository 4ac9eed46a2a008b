"""Records with forgotten cards, against an oracle that tries every way in which they could lie."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import settings

import cardrules as cr
from cardrules import cambiazo
from cardrules.referee import tracing

PACK = [str(card) for card in cr.cambio.Rules(jokers=1).cards()]
FEW = ["KD", "KH", "KS", "6S", "6H", "9C", "2D", "3D", "4D"]
RECORDS = 4 * settings().max_examples


def fits(name, card):
    colour = "red" if card[-1] in "HD" else "black"
    return name in ("??", card, card[:-1], f"{colour} {card[:-1]}")


def vaguely(card, rng):
    colour = "red" if card[-1] in "HD" else "black"
    return rng.choice(["??", "??", card, card, card, card[:-1], f"{colour} {card[:-1]}"])


def less(cards, card):
    return tuple(it for it in cards if it != card)


def judged(headers, moves, worlds_at_first, rng):
    """Tell a true story with a slip now and then, and say which line no world allows."""
    possible, lines = set(worlds_at_first), list(headers)
    truth = rng.choice(sorted(possible))
    for template, step, refusal in moves:
        card, truth = rng.choice(sorted(step(truth)))
        name = rng.choice(FEW) if rng.random() < 0.12 else vaguely(card, rng)
        lines.append(template.format(name))
        possible = {then for world in possible for card, then in step(world) if fits(name, card)}
        if not possible:
            return lines, (refusal, len(lines))
        if truth not in possible:
            truth = rng.choice(sorted(possible))
    return lines, ("unfinished", None)


def cambiazo_record(rng):
    """A world is the two hands and the draw pile. All other cards lie in the rows and discards."""
    cards = rng.sample(FEW, len(FEW))
    named = [vaguely(card, rng) for card in cards[:4]]
    rest = [card for card in PACK if card not in FEW]
    headers = ["game: cambiazo", "rules: packs=1 jokers=1"]
    headers += [f"table A: {' '.join(rest[:2])}", f"table B: {' '.join(rest[2:4])}"]
    headers += [f"hand A: {' '.join(named[:2])}", f"hand B: {' '.join(named[2:])}"]
    headers += [f"discards: {' '.join(rest[4:])}"]
    first = [
        (tuple(sorted(it[:2])), tuple(sorted(it[2:])), tuple(sorted({*FEW} - {*it})), "")
        for it in permutations(FEW, 4)
        if all(map(fits, named, it))
    ]

    def moved(world, seat, hand, pile, top):
        hands = [world[0], world[1]]
        hands[seat] = tuple(sorted(hand))
        return (*hands, pile, top)

    def draw(seat):
        return lambda w: [(it, moved(w, seat, (*w[seat], it), less(w[2], it), w[3])) for it in w[2]]

    def take(seat):
        return lambda w: [(w[3], moved(w, seat, (*w[seat], w[3]), w[2], ""))]

    def discard(seat):
        return lambda w: [(it, moved(w, seat, less(w[seat], it), w[2], it)) for it in w[seat]]

    moves = []
    for turn, takes in enumerate([False, *rng.sample([True] * 3 + [False] * 4, 7)]):
        seat, who = turn % 2, "AB"[turn % 2]
        opening = (f"{who} takes ({{}})", take) if takes else (f"{who} draws {{}}", draw)
        moves += [(opening[0], opening[1](seat), "unreadable")]
        moves += [(f"{who} discards {{}}", discard(seat), "illegal")]
    return judged(headers, moves, first, rng)


def cambio_record(rng):
    """A world is a card of each seat's, the drawn card, the draw pile and the discards."""
    cards = rng.sample(FEW, 6)
    named = [vaguely(card, rng) for card in cards[:5]]
    rest = [card for card in PACK if card not in cards]
    headers = ["game: dutch", "rules: jokers=1 power_queen=none", f"table A: {named[0]}"]
    headers += [f"table B: {named[1]} {' '.join(rest)}", f"discards: {' '.join(named[2:])}"]
    first = [
        (it[:2], "", it[5:], (*sorted(it[2:4]), it[4]))
        for it in permutations(cards)
        if all(map(fits, named, it))
    ]

    def draw(world):
        held, _, pile, discards = world
        if not pile:
            pile, discards = tuple(sorted(discards[:-1])), discards[-1:]
        return [(it, (held, it, less(pile, it), discards)) for it in pile]

    def swap(seat):
        def step(world):
            held, drawn, pile, discards = world
            now = (drawn, held[1]) if seat == 0 else (held[0], drawn)
            return [(held[seat], (now, "", pile, (*sorted(discards), held[seat])))]

        return step

    moves = []
    for turn in range(9):
        who = "AB"[turn % 2]
        moves += [(f"{who} draws {{}}", draw, "unreadable")]
        moves += [(f"{who} swaps {who}1 ({{}})", swap(turn % 2), "unreadable")]
    return judged(headers, moves, first, rng)


@pytest.mark.parametrize("record", [cambiazo_record, cambio_record])
def test_a_line_is_refused_exactly_when_no_world_allows_it(record):
    met = Counter()
    for seed in range(RECORDS):
        lines, expected = record(Random(seed))
        verdict = cr.adjudicate("\n".join(lines))
        met[verdict.verdict] += 1
        if verdict.verdict == "undetermined":
            assert "which card leaves the hand" in verdict.message
        else:
            assert (verdict.verdict, verdict.line) == expected, "\n".join(lines)
    assert min(met["unfinished"], met["unreadable"]) > RECORDS // 20, met


KING = "game: cambiazo\nrules: packs=1\ntable A: 2 3\nhand A: KD 6S\ntable B: 4 5\nhand B: 7 8\n"


@pytest.mark.parametrize("card", ["K", "??"])
def test_a_card_that_may_have_been_discarded_is_still_not_in_the_draw_pile(card):
    turn = f"{KING}A draws {card}\nA discards {card}\n"
    verdict = cr.adjudicate(f"{turn}B draws KD")
    assert (verdict.verdict, verdict.line) == ("unreadable", 9)
    honest = cr.adjudicate(f"{turn}B draws 9\nB discards 9\nA draws 9\nA discards KD")
    assert honest.verdict == "unfinished"
    view = cr.reveal(cr.adjudicate(turn).state)
    assert cr.Card.parse("KD") in (*view.hands[0], *view.discards)


def ranks_alone(turns, seed, *, names_draws):
    """Tell a true game of drawing and discarding with one pack. Return it, and its last state."""
    rng, state = Random(seed), cambiazo.new_game(seed=seed, rules=cambiazo.Rules(packs=1))
    lines = ["game: cambiazo", "rules: packs=1"]
    for _ in range(turns):
        seat = state.turn
        state = cr.apply(state, cambiazo.Draw(seat))
        hand = cr.reveal(state).hands[seat]
        card = hand[-1] if rng.random() < 0.8 else rng.choice(hand)
        drawn = hand[-1].rank if names_draws else ""
        lines += [f"{'AB'[seat]} draws {drawn}", f"{'AB'[seat]} discards {card.rank}"]
        state = cr.apply(state, cambiazo.Discard(seat, card))
    return "\n".join(lines), state


@pytest.mark.parametrize("names_draws", [False, True])
@pytest.mark.parametrize("turns", [70, 80, 400])
def test_a_whole_game_in_ranks_alone_is_traced(turns, names_draws):
    lines, state = ranks_alone(turns, 3, names_draws=names_draws)
    rows = [card.rank for row in cr.reveal(state).tables for card in row]
    assert "4" not in rows
    honest = cr.adjudicate(f"{lines}\nA draws\nA looks A2 ({rows[1]})")
    assert honest.verdict == "unfinished"
    assert Counter(_cards_of(honest.state)) <= Counter(state.rules.cards())
    verdict = cr.adjudicate(f"{lines}\nA draws\nA looks A2 (4)")
    assert (verdict.verdict, verdict.line) == ("unreadable", 2 * turns + 4)


def _cards_of(state):
    view = cr.reveal(state)
    return [card for cards in (*view.tables, *view.hands, view.discards) for card in cards]


def test_past_its_limit_tracing_says_so_and_which_cards_to_name(monkeypatch):
    monkeypatch.setattr(tracing, "FIRST_STEPS", 500)
    monkeypatch.setattr(tracing, "STEPS_A_QUESTION", 0)
    lines, _ = ranks_alone(80, 3, names_draws=False)
    verdict = cr.adjudicate(lines)
    assert (verdict.verdict, verdict.asks_for) == ("undetermined", "cards")
    assert f"and {verdict.card_line}," in verdict.message
    assert len(list(verdict.states())) == len(verdict.steps) + 1
    monkeypatch.setattr(tracing, "FIRST_STEPS", 60)
    for seed in range(RECORDS // 4):
        for told, (expected, _) in (cambio_record(Random(seed)), cambiazo_record(Random(seed))):
            assert cr.adjudicate("\n".join(told)).verdict in (expected, "undetermined")
