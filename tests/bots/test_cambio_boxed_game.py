"""What the bots make of the rules of the boxed game."""

from dataclasses import replace
from random import Random

import pytest

import cardrules as cr
from cardrules import bots, cambio, sim
from support import play

both = pytest.mark.parametrize("bot", [bots.easy, bots.strong])
each_edition = pytest.mark.parametrize(
    "box", [cambio.CABO_2010, cambio.CABO_2019], ids=["2010", "2019"]
)
RIVAL = "2H 3H 4H 6H"


def game(deck, *lines, box=cambio.CABO_2010, **rules):
    """Deal A's row, B's row, the first discard and the draws. Each knows their own row."""
    rules = replace(box, **{"opening_peeks": 4, **rules})
    return play(cambio.new_game(deck=deck, seed=1, rules=rules), *lines)


def answer(bot, state, rounds=0):
    view = cr.observe(state, 0, recall=True)
    later = {name: getattr(view, name) + 2 * rounds for name in ("turns_played", "step")}
    return bot(replace(view, **later), Random(1))


def rest_of_turn(bot, state):
    """Let a bot finish A's turn, and return its moves and the ranks that A is left with."""
    moves = []
    while state.turn == 0:
        moves.append(answer(bot, state))
        state = cr.apply(state, moves[-1])
    ranks = sorted(card.rank for card in cr.reveal(state).tables[0] if card)
    return [str(move) for move in moves], " ".join(ranks)


@both
@each_edition
@pytest.mark.parametrize(
    ("row", "left"),
    [
        ("8S 8H JS AS", "5 A J"),
        ("8S 8H 8D AS", "5 A"),
        ("8S 8H 8D 8C", "5"),
        ("2S 2D JS AS", "2 2 5 A"),
        ("KS KH AS AD", "5 A A K"),
    ],
)
def test_it_swaps_out_the_card_or_set_of_most_points(bot, box, row, left):
    state = game(f"{row}  {RIVAL}  10D 5C", "A draw", box=box)
    assert rest_of_turn(bot, state)[1] == left


@both
def test_it_takes_a_high_card_for_a_set_only_where_sets_are_swapped(bot):
    deck = f"8S 10S AS 2S  {RIVAL}  8D"
    assert rest_of_turn(bot, game(deck)) == (["A take", "A swap A2"], "2 8 8 A")
    assert answer(bot, game(deck, swap_sets="none")) == cambio.Draw(0)


@both
@each_edition
@pytest.mark.parametrize(
    ("row", "picks", "moves"),
    [
        ("QS 3S 3D 3C", ["A3"], ["A pick A2", "A swap A4"]),
        ("3S 3D QS 3C", ["A1", "A2"], ["A swap A4"]),
        ("3S JS 3D 3C", ["A1", "A2"], ["A swap A3"]),
    ],
)
def test_it_finishes_a_set_that_a_person_began(bot, box, row, picks, moves):
    lines = [f"A pick {place}" for place in picks]
    assert rest_of_turn(bot, game(f"{row}  {RIVAL}  10D 5C", "A draw", *lines, box=box))[0] == moves


@both
@pytest.mark.parametrize(("pick", "row"), [("A2", "9S 3S JS 4S"), ("A1", "9S 3S 3D 3C")])
def test_it_adds_no_pick_to_a_set_that_is_in_doubt(bot, pick, row):
    deck = f"{row}  {RIVAL}  10D 5C"
    state = game(deck, "A draw", f"A pick {pick}", box=cambio.CABO_2019, opening_peeks=3)
    (move,), _ = rest_of_turn(bot, state)
    assert (move == "A swap A1") == (pick == "A2")


@both
def test_it_calls_with_a_kamikaze_and_keeps_it_after_a_call(bot):
    deck = f"QS QH KS KC  {RIVAL}  AD 5C 5D AC"
    assert answer(bot, game(deck)) == cambio.Call(0)
    assert answer(bot, game(deck, kamikaze=0)) == cambio.Take(0)
    last_turn = game(deck, "A draw", "A play", "B call")
    assert rest_of_turn(bot, last_turn) == (["A draw", "A play"], "K K Q Q")
    assert rest_of_turn(bot, game(deck, "A draw", "A pick A1"))[1] == "K K Q Q"


@both
@pytest.mark.parametrize("piles", ["QD 5C", "AD QD"])
def test_it_completes_a_kamikaze(bot, piles):
    assert rest_of_turn(bot, game(f"QS AS KS KC  {RIVAL}  {piles}"))[1] == "K K Q Q"


@both
def test_it_waits_for_the_last_card_of_a_kamikaze_only_while_that_may_come(bot):
    state = game(f"QS QH KS AS  {RIVAL}  5D 2C", "A draw")
    assert answer(bot, state) == cambio.Play(0)
    assert isinstance(answer(bot, state, rounds=4), cambio.Pick)
    gone = game(f"QS QH KS AS  {RIVAL}  KC 5C 5D 2C", *["A draw", "A play", "B draw", "B play"])
    assert isinstance(answer(bot, play(gone, "A draw")), cambio.Pick)


def test_strong_breaks_up_a_kamikaze_that_it_sees_and_does_not_call_against_it():
    shown = ["A draw", "A play", "B draw", "B pick B1", "B pick B2", "B pick B3", "B swap B4"]
    state = game("AS AH KH KD  QS QH KS KC  5D 5C 5H JD", *shown)
    assert answer(bots.strong, state) == cambio.Draw(0)
    assert isinstance(answer(bots.strong, play(state, "A draw", "A play")), cambio.Switch)


def test_strong_does_not_hope_to_confuse_a_rival_with_a_face_up_card():
    lines = ["A take", "A swap A1", "B take", "B swap B1", "A draw", "A play"]
    deck = "3S KH  9H 8H  2D JD"
    for is_up, verb in [(False, cambio.Switch), (True, cambio.Skip)]:
        state = game(deck, *lines, hand_size=2, seen_stays_up=is_up)
        assert isinstance(answer(bots.strong, state), verb)


def test_strong_plans_no_seen_switch_with_a_caller_whose_cards_it_may_not_see():
    rules = cambio.Rules(power_9="seen_switch", peek_at_caller=False)
    state = cambio.position(["QS", "5H", "2H"], caller=2, deck="9C", rules=rules)
    moves, _ = rest_of_turn(bots.strong, play(state, "A draw", "A play"))
    assert (sorted(moves[:2]), moves[2:]) == (["A peek A1", "A peek B1"], ["A switch A1 B1"])


@both
@each_edition
@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_table_of_one_level_finishes_and_names_no_wrong_set(bot, box, players):
    shown = set()

    def watched(view, rng):
        shown.update(it.equal for it in view.events if isinstance(it, cambio.ShowedSet))
        return bot(view, rng)

    result = sim.simulate("cambio", [watched] * players, 6, seed=1, rules=box, max_turns=100)
    assert (result.cut_short, shown) == (0, {True})
