"""The powers that house rules bring, which cards have them, and what a switch may trade."""

from itertools import combinations

import pytest

import cardrules as cr
from cambio.scenes import card, events, place, public, remembered, rows, scene
from cardrules import cambio
from cardrules.cambio import Phase, Power
from support import legal, play, refused

PAIRS = ("AS 5S", "4H 5H", "2D 5D")
PLACES = ["A1", "A2", "B1", "B2", "C1", "C2"]
PHASES = {
    Power.PEEK_OWN: (Phase.PEEK_OWN, "cambio.peek-own"),
    Power.PEEK_OTHER: (Phase.PEEK_OTHER, "cambio.peek-other"),
    Power.PEEK_ANY: (Phase.PEEK_ANY, "cambio.peek-any"),
    Power.BLIND_SWITCH: (Phase.BLIND_SWITCH, "cambio.blind-switch"),
    Power.PEEK_AND_SWITCH: (Phase.BLACK_KING, "cambio.black-king"),
    Power.PEEK_TWO_AND_SWITCH: (Phase.PEEK_TWO_AND_SWITCH, "cambio.peek-two"),
    Power.SEEN_SWITCH: (Phase.SEEN_SWITCH, "cambio.seen-switch"),
}


def using(power, *lines, tables=("AS 6S", "4H 6H", "2D 6D"), **options):
    """Have the turn seat play a 6 that has this power, at a table where each seat has a 6."""
    seat = "ABC"[options.get("turn", 0)]
    state = scene("6C 3C", tables=tables, power_6=power, **options)
    return play(state, f"{seat} draw", f"{seat} play", *lines)


def aims(state, verb):
    """Return the places of each legal action that has this verb."""
    return [line.split(" ", 2)[2] for line in legal(state) if line.split()[1] == verb]


def assert_decides(rule, faces, default):
    """See that a rule gives each power to these cards, and to no other."""
    usual = cambio.Rules()
    assert {usual.power(face) for face in faces.split()} == {default}
    for power in Power:
        rules = cambio.Rules(**{rule: power.value})
        for face in usual.cards():
            assert rules.power(face) is (power if str(face) in faces.split() else usual.power(face))
        state = play(scene(faces.split()[-1], tables=PAIRS, **{rule: power}), "A draw", "A play")
        view = public(state)
        if power is Power.NONE:
            assert (view.turn, view.power, refused(state, "A peek A1")) == (1, None, "cambio.play")
        else:
            assert (view.phase, refused(state, "A draw"), view.power) == (*PHASES[power], power)


def test_rules_power_6():
    assert_decides("power_6", "6S 6H 6D 6C", Power.NONE)


def test_rules_power_7():
    assert_decides("power_7", "7S 7H 7D 7C", Power.PEEK_OWN)


def test_rules_power_8():
    assert_decides("power_8", "8S 8H 8D 8C", Power.PEEK_OWN)


def test_rules_power_9():
    assert_decides("power_9", "9S 9H 9D 9C", Power.PEEK_OTHER)


def test_rules_power_10():
    assert_decides("power_10", "10S 10H 10D 10C", Power.PEEK_OTHER)


def test_rules_power_jack():
    assert_decides("power_jack", "JS JH JD JC", Power.BLIND_SWITCH)


def test_rules_power_queen():
    assert_decides("power_queen", "QS QH QD QC", Power.BLIND_SWITCH)


def test_rules_power_red_king():
    assert_decides("power_red_king", "KH KD", Power.NONE)


def test_rules_power_black_king():
    assert_decides("power_black_king", "KS KC", Power.PEEK_AND_SWITCH)


def test_rules_power_black_king__outlasts_a_red_king_stuck_on_it():
    state = scene("KS", tables=["AS", "KH 2H"], power_red_king="peek_own")
    state = play(state, "A draw", "A play", "B stick B1")
    assert (public(state).power, aims(state, "peek")) == (Power.PEEK_AND_SWITCH, ["A1", "B2"])
    assert refused(state, "B peek B2") == "cambio.stick-once"


@pytest.mark.parametrize(("target", "face"), [("A1", "AS"), ("C2", "6D")])
def test_peek_any(target, face):
    state = using("peek_any")
    assert aims(state, "peek") == PLACES
    assert refused(state, "A switch A1 B1") == "cambio.peek-any"
    state = play(state, f"A peek {target}")
    seen = cambio.Peeked(player=0, place=place(target), card=card(face), clause="cambio.peek-any")
    assert (events(state, 0), events(state, 1)[0].card) == ([seen], cr.HIDDEN)
    assert (public(state).turn, public(state).power, public(state).peeked) == (1, None, ())


def test_peek_two():
    state = using("peek_two_and_switch", "A peek B2")
    assert aims(state, "peek") == ["A1", "A2", "B1", "C1", "C2"]
    assert refused(state, "A peek B2") == "cambio.peek-two"
    state = play(state, "A peek B1")
    assert public(state).peeked == (place("B2"), place("B1"))
    assert (remembered(state, 0)[1], remembered(state, 1)[1]) == ("4H 6H", "?? ??")
    assert (aims(state, "peek"), refused(state, "A peek C1")) == ([], "cambio.peek-two")
    state = play(state, "A switch A1 C1")
    assert (rows(state), events(state)[0].clause) == (
        ["2D 6S", "4H 6H", "AS 6D"],
        "cambio.peek-two",
    )


@pytest.mark.parametrize("peeks", [[], ["A peek B1"]])
def test_peek_two__may_switch_early(peeks):
    state = using("peek_two_and_switch", *peeks, "A switch A1 C1")
    assert (rows(state)[0], public(state).turn, public(state).peeked) == ("2D 6S", 1, ())


def test_peek_two__gives_no_peek_back_for_a_stuck_card():
    state = using("peek_two_and_switch", "A peek B2", "A peek C2", "B stick B2")
    assert (aims(state, "peek"), len(aims(state, "switch"))) == ([], 6)


def test_seen_switch():
    state = using("seen_switch")
    assert (aims(state, "peek"), aims(state, "switch")) == (PLACES, [])
    assert refused(state, "A switch A1 B1") == "cambio.seen-switch"
    state = play(state, "A peek B1")
    assert (aims(state, "peek"), aims(state, "switch")) == (["A1", "A2"], [])
    for line in ("A peek B1", "A peek B2", "A peek C1", "A switch A1 B1"):
        assert refused(state, line) == "cambio.seen-switch"
    state = play(state, "A peek A1")
    assert (aims(state, "peek"), aims(state, "switch")) == ([], ["A1 B1"])
    for line in ("A peek A2", "A switch A2 B1"):
        assert refused(state, line) == "cambio.seen-switch"
    state = play(state, "A switch B1 A1")
    assert (remembered(state, 0), public(state).turn) == (["4H ??", "AS ??", "?? ??"], 1)


@pytest.mark.parametrize(
    ("between", "seconds"),
    [("own_and_other", "A1 A2"), ("two_players", "A1 A2 C1 C2"), ("any_two", "A1 A2 B2 C1 C2")],
)
def test_seen_switch__follows_the_switch_rule(between, seconds):
    state = using("seen_switch", "A peek B1", switch_between=between)
    assert aims(state, "peek") == seconds.split()


@pytest.mark.parametrize(
    ("between", "firsts"), [("own_and_other", []), ("two_players", []), ("any_two", ["B1", "B2"])]
)
def test_seen_switch__needs_a_pair_that_is_not_locked(between, firsts):
    tables = ("-", "4H 6H", "2D 6D")
    state = using("seen_switch", tables=tables, caller=2, lock_caller=True, switch_between=between)
    assert aims(state, "peek") == firsts
    assert refused(state, "A peek C1") == "cambio.seen-switch"


def test_seen_switch__stops_while_a_seen_place_is_empty():
    state = using("seen_switch", "A peek B2", "B stick B2")
    assert (legal(state, 0), refused(state, "A peek A1")) == (["A skip"], "cambio.seen-switch")
    state = using("seen_switch", "A peek B2", "A peek A1", "C stick B2", "C skip")
    assert (legal(state, 0), refused(state, "A switch A1 B2")) == (["A skip"], "core.no-such-place")


@pytest.mark.parametrize(("refill", "face"), [("C give C1", "2D"), ("C skip", "3C")])
def test_seen_switch__counts_a_refilled_place_as_seen(refill, face):
    state = using("seen_switch", "A peek B2", "C stick B2", refill, owner_penalty=1)
    assert (aims(state, "peek"), remembered(state, 0)[1][:5]) == (["A1", "A2"], "?? ??")
    state = play(state, "A peek A1", "A switch A1 B2")
    assert (rows(state)[0], remembered(state, 0)[0]) == (f"{face} 6S", "?? ??")


@pytest.mark.parametrize("power", ["peek_two_and_switch", "seen_switch"])
@pytest.mark.parametrize("peeks", [0, 1, 2])
def test_decline__what_remains_of_two_peeks(power, peeks):
    state = using(power, *["A peek A1", "A peek B1"][:peeks])
    assert cr.default_action(state, 0) == cambio.Skip(0)
    after = play(state, "A skip")
    assert events(after) == [cambio.Skipped(player=0, clause="cambio.decline")]
    assert (rows(after), public(after).turn, public(after).peeked) == (rows(state), 1, ())


def pairs_for_b(between, places):
    """List the switches that seat B may make among these places."""
    for one, other in combinations(places, 2):
        own = (one[0], other[0]).count("B")
        if {"own_and_other": own == 1, "two_players": one[0] != other[0], "any_two": True}[between]:
            yield f"{other} {one}" if own == 1 and other[0] == "B" else f"{one} {other}"


@pytest.mark.parametrize("power", ["blind_switch", "peek_and_switch", "peek_two_and_switch"])
@pytest.mark.parametrize("between", ["own_and_other", "two_players", "any_two"])
@pytest.mark.parametrize("locked", [False, True])
def test_rules_switch_between(power, between, locked):
    state = using(power, turn=1, caller=2, lock_caller=locked, switch_between=between)
    expected = list(pairs_for_b(between, PLACES[:4] if locked else PLACES))
    assert sorted(aims(state, "switch")) == sorted(expected)
    for one, other in map(str.split, expected):
        switch = cambio.Switch(1, place(one), place(other))
        assert cr.parse_action(state, f"B switch {other} {one}") == switch
        assert cr.check(state, switch) is None
        assert (
            cr.check(state, cambio.Switch(1, switch.other, switch.own)).clause == (PHASES[power][1])
        )


@pytest.mark.parametrize(
    ("between", "pair", "clause"),
    [
        ("own_and_other", "B1 C1", "cambio.blind-switch"),
        ("own_and_other", "A1 C1", "cambio.rules.lock_caller"),
        ("two_players", "A1 A2", "cambio.rules.switch_between"),
        ("two_players", "B1 B2", "cambio.rules.switch_between"),
        ("two_players", "B1 C1", "cambio.rules.lock_caller"),
        ("any_two", "B1 B1", "cambio.rules.switch_between"),
        ("any_two", "C1 C2", "cambio.rules.lock_caller"),
    ],
)
def test_rules_switch_between__refusals(between, pair, clause):
    state = using("blind_switch", caller=2, lock_caller=True, switch_between=between)
    assert refused(state, f"A switch {pair}") == clause


def test_rules_switch_between__knowledge_moves_with_the_cards():
    state = using("peek_and_switch", "A peek B1", "A switch B2 B1", switch_between="any_two")
    assert (rows(state)[1], remembered(state, 0)[1]) == ("6H 4H", "?? 4H")


@pytest.mark.parametrize("begin", ["B draw", "B take"])
def test_rules_swap_power(begin):
    start = scene("7C", discards="7D", draw_from_discard=True, swap_power=True, turn=1)
    state = play(start, begin, "B swap B4")
    view = public(state)
    assert (view.turn, view.power, view.power_from_swap) == (1, Power.PEEK_OTHER, True)
    assert view.race == cambio.Race(rank=cr.Rank.NINE, seats=(0, 1, 2))
    state = play(state, "B peek A1")
    assert (public(state).turn, remembered(state, 1)[0]) == (2, "AS ?? ?? ??")
    assert refused(state, "B peek A2") == "core.out-of-turn"


def test_rules_swap_power__only_of_a_card_that_has_one():
    state = play(scene("7C", swap_power=True), "A draw", "A swap A1")
    assert (public(state).turn, refused(state, "A peek A1")) == (1, "cambio.play")


@pytest.mark.parametrize(("move", "late_caller"), [("B swap B4", 1), ("B play", None)])
@pytest.mark.parametrize("finish", ["B peek A1", "B skip"])
def test_rules_swap_power__counts_as_a_swap_for_a_late_call(move, late_caller, finish):
    state = play(scene("9C", turn=1, swap_power=True, late_call="after_swap"), "B draw", move)
    assert (public(state).late_caller, refused(state, "B call")) == (None, "cambio.call")
    for each in (state, cr.sample(cr.observe(state, 2, recall=True), 1)):
        assert public(play(each, finish)).late_caller == late_caller
