"""A forgetful bot is handed less than its seat has seen, never more, and gets nothing back."""

import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import chain, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardrules as cr
from cardrules import bots, cambio, sim, testing
from support import play

each_game = pytest.mark.parametrize("game", ["cambio", "cambiazo"])
FEW = settings(max_examples=settings().max_examples // 4)
KEPT, MISTAKEN, GONE = range(3)


def handed(view, keeps):
    """Return the view that a bot gets from ``forgetful``."""
    return bots.forgetful(lambda view, rng: view, keeps=keeps)(view, Random(0))


def later(view, rounds):
    return replace(view, turns_played=view.turns_played + rounds * view.players)


def faces(view):
    return Counter(face for face in chain(*view.tables) if isinstance(face, cr.Card))


def states_of(first, bot, most=400):
    state, rng = first, Random(1)
    while not cr.is_over(state) and state.step < most:
        yield state
        seat = rng.choice(cr.to_act(state))
        state = cr.apply(state, bot(cr.observe(state, seat, recall=True), rng))


@each_game
@FEW
@given(data=st.data(), keeps=st.sampled_from([0, 0.5, 0.85]), rounds=st.integers(0, 3))
def test_it_has_no_card_that_its_seat_has_not_seen_and_any_bot_can_use_its_view(
    game, data, keeps, rounds
):
    states = data.draw(testing.playthroughs(game)).states
    for state in states[:: 1 + len(states) // 8]:
        for seat in cr.to_act(state)[:2]:
            real = later(cr.observe(state, seat, recall=True), rounds)
            real = replace(real, step=max(real.step, real.turns_played))
            view = handed(real, keeps)
            assert faces(view) <= faces(real)
            for true, face in zip(chain(*real.tables), chain(*view.tables), strict=True):
                assert face == true or (isinstance(true, cr.Card) and face is not None)
            memory = {name: getattr(real, name) for name in ("tables", "seen_by", "seen_at")}
            assert replace(view, **memory) == real
            assert cr.observe(cr.sample(view, 1), seat, recall=True).tables == view.tables
            parts = (view.tables, view.seen_by, view.seen_at)
            for face, viewers, turns in zip(*(chain(*it) for it in parts), strict=True):
                assert (seat in viewers, len(turns)) == (isinstance(face, cr.Card), len(viewers))
            for bot in (bots.easy, bots.strong):
                assert bot(view, Random(1)) in real.legal_actions


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("cambio", 3, "jokers=0 draw_from_discard=yes"), ("cambiazo", 2, "open_sabotage=yes")],
)
@pytest.mark.parametrize("count", [6, pytest.param(200, marks=pytest.mark.deep)])
def test_what_is_lost_stays_lost_until_it_is_seen_again(game, players, rules, count):
    rules = next(it for it in cr.games() if it.name == game).parse_rules(rules)
    changes = Counter()
    for seed in range(count):
        fates = {}
        for state in states_of(cr.new_game(game, players, seed=seed, rules=rules), bots.casual):
            for seat in range(players):
                real = cr.observe(state, seat, recall=True)
                parts = (real.tables, handed(real, 0.6).tables, real.seen_by, real.seen_at)
                for card, face, viewers, turns in zip(*(chain(*it) for it in parts), strict=True):
                    # Nothing tells one joker from the other.
                    if seat in viewers and card.rank is not cr.Rank.JOKER:
                        sighting = seat, card, turns[viewers.index(seat)]
                        fate = KEPT if face == card else GONE if face is cr.HIDDEN else MISTAKEN
                        changes[fates.get(sighting), fate] += 1
                        fates[sighting] = fate
    onward = {(before, after) for before, after in product(range(3), repeat=2) if before <= after}
    assert set(changes) == {(None, KEPT), *onward}


def test_of_two_equal_cards_seen_together_neither_gets_the_face_of_the_other():
    rules = cambio.Rules(packs=2)
    for card in rules.cards()[:13]:
        state = cambio.new_game(rules=rules, deck=f"AH 2H {card} {card}")
        assert not faces(handed(later(cr.observe(state, 0, recall=True), 1), 0))


@pytest.mark.parametrize("keeps", [0.5, 0.85])
def test_each_round_it_keeps_each_card_with_that_chance(keeps):
    view = cr.observe(cambio.new_game(seed=1), 0, recall=True)
    for rounds in (0, 1, 3):
        kept = []
        for card, turn in product(set(view.rules.cards()), range(20)):
            seen = replace(
                view,
                tables=((card,), ()),
                seen_by=(((0,),), ()),
                seen_at=(((turn,),), ()),
                turns_played=turn + 1,
            )
            kept.append(handed(later(seen, rounds), keeps).tables[0][0] == card)
        assert sum(kept) / len(kept) == pytest.approx(keeps**rounds, abs=0.04 if rounds else 0)


def test_the_shortest_memory_has_the_card_in_hand_and_the_one_just_peeked_at():
    state = cambio.new_game(deck="AS 2S 3S 4S  AH 2H 3H 4H  5C 6C KS")
    state = play(state, "A draw", "A play", "B draw", "B play", "A draw")
    view = handed(cr.observe(state, 0, recall=True), 0)
    assert (view.drawn, view.tables[0].count(cr.HIDDEN) >= 3) == (cr.Card.parse("KS"), True)
    view = handed(cr.observe(play(state, "A play", "A peek B1"), 0, recall=True), 0)
    assert view.tables[1][0] == cr.Card.parse("AH")


@pytest.mark.parametrize("stays_up", [False, True])
def test_it_does_not_forget_a_card_that_lies_face_up(stays_up):
    rules = cambio.Rules(seen_stays_up=stays_up)
    state = cambio.new_game(rules=rules, deck="AS 2S 3S 4S  AH 2H 3H 4H  5C")
    view = cr.observe(play(state, "A draw", "A play", "B stick B1"), 0, recall=True)
    assert (handed(later(view, 5), 0).tables[1][0] == cr.Card.parse("AH")) == stays_up


@each_game
def test_keeping_everything_is_the_bot_itself(game):
    rivals = [bots.forgetful(bots.easy, keeps=1), bots.easy, bots.casual]
    perfect, plain, casual = (sim.simulate(game, [it, bots.easy], 3, seed=1) for it in rivals)
    assert perfect == plain != casual


def test_a_view_of_camicia_is_unchanged():
    view = cr.observe(cr.new_game("camicia", seed=1), 0, recall=True)
    assert handed(view, 0) is view


@each_game
@pytest.mark.parametrize("keeps", [0, 0.8])
@pytest.mark.parametrize("count", [1, pytest.param(30, marks=pytest.mark.deep)])
def test_games_of_forgetful_bots_end(game, keeps, count):
    seated = [bots.forgetful(bot, keeps=keeps) for bot in (bots.easy, bots.strong)]
    assert sim.simulate(game, seated, count, seed=1).cut_short == 0


def test_it_plays_the_same_in_a_pool_of_processes():
    games = "cambio", [bots.forgetful(bots.easy, keeps=0.5), bots.casual], 8
    with ProcessPoolExecutor(1) as pool:
        assert sim.simulate(*games, seed=1, executor=pool) == sim.simulate(*games, seed=1)


def test_and_whatever_salt_python_hashes_with():
    code = """if True:
        from cardrules import bots, sim
        print(sim.simulate("cambio", [bots.casual] * 2, 8, seed=1).lengths)
    """
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": salt}
        )
        for salt in "12"
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("keeps", [-0.1, 1.01, float("nan"), True, "0.5", None])
def test_keeps_must_be_a_chance(keeps):
    with pytest.raises(cr.InvalidSetup, match="keeps must be a number from 0 to 1, not "):
        bots.forgetful(bots.easy, keeps=keeps)


def test_the_name_of_a_level_is_no_bot():
    with pytest.raises(cr.InvalidSetup, match=r"a function such as bots\.easy, not 'easy'"):
        bots.forgetful("easy")


@pytest.mark.parametrize(
    ("count", "margin"), [(200, 2.5), pytest.param(2_000, 1, marks=pytest.mark.deep)]
)
def test_casual_wins_a_third_against_easy_and_one_stick_in_ten_is_wrong(count, margin):
    wrong = []

    def watched(view, rng):
        action = bots.casual(view, rng)
        if isinstance(action, cambio.Stick):
            wrong.append(view.tables[action.place.seat][action.place.slot].rank is not action.on)
        return action

    wins = sim.simulate("cambio", [watched, bots.easy], count, seed=2).wins[0]
    assert wins / count == pytest.approx(1 / 3, abs=0.04 * margin)
    assert sum(wrong) / len(wrong) == pytest.approx(1 / 10, abs=0.025 * margin)
