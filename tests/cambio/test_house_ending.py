"""House rules of the end: an empty hand, an empty pile, and what a call is worth."""

import pytest

import cardrules as cr
from cambio.scenes import drained, events, public, race_on_five, rows, scene
from cardrules import cambio
from cardrules.cambio import Ending
from support import legal, play, refused, text

EMPTY = "cambio.rules.empty_hand"


def ends_game(*lines, tables=("5S", "5H", "2D 5D"), **options):
    return play(race_on_five("7C 8C", tables=tables, empty_hand="ends_game", **options), *lines)


def outcome(hands, caller=0, **rules):
    score = cambio.score_hands(hands.split("/"), caller=caller, rules=cambio.Rules(**rules))
    return score.points, score.winners


def cited(hands, **rules):
    score = cambio.score_hands(hands.split("/"), caller=0, rules=cambio.Rules(**rules))
    return {reason.clause for reason in score.reasons}


@pytest.mark.parametrize(
    "line", ["A draw", "A take", "A skip", "A play", "A swap A1", "A peek B1", "A switch A1 B1"]
)
def test_rules_empty_hand__must_call(line):
    state = scene(tables=("-", "4H"), discards="5C", empty_hand="must_call", draw_from_discard=True)
    assert (legal(state), cr.default_action(state, 0)) == (["A call"], cambio.Call(0))
    assert refused(state, line) == EMPTY


def test_rules_empty_hand__must_call_with_no_card_to_draw():
    tables = ("-", cambio.Rules().cards())
    state = scene(tables=tables, empty_hand="must_call")
    assert (legal(state), refused(state, "A skip")) == (["A call"], EMPTY)
    assert public(play(state, "A call")).caller == 0


def test_rules_empty_hand__must_call_leaves_the_race_open():
    state = race_on_five("7C", tables=("-", "4H"), empty_hand="must_call")
    assert legal(state, 0) == ["A call", "A stick B1 on 5"]
    assert cr.default_action(state, 0) == cambio.Call(0)
    assert legal(play(state, "A stick B1"), 0) == ["A draw", "A call"]


def test_rules_empty_hand__must_call_only_if_nobody_has():
    assert legal(scene(tables=("-", "4H"), caller=1, empty_hand="must_call")) == ["A draw"]


def test_rules_empty_hand__must_call_lets_a_turn_finish():
    state = race_on_five("7C", tables=("5S", "4H"), empty_hand="must_call")
    state = play(state, "A draw", "A stick A1")
    assert (legal(state), refused(state, "A draw")) == (["A play"], "cambio.turn")


def test_rules_empty_hand__ends_game():
    state = ends_game("B stick B1", sticks="all")
    assert events(state)[-1] == cambio.Ended(ending=Ending.EMPTY_HAND, clause=EMPTY)
    score = cr.score(state)
    assert (score.points, score.winners, public(state).race) == ((5, 0, 7), (1,), None)
    assert refused(state, "C stick C2") == "core.game-over"


def test_rules_empty_hand__is_scored_as_usual():
    state = ends_game("B stick B1", tables=("KH", "5H", "2D"), caller=2, failed_call_penalty=10)
    assert (cr.score(state).points, cr.score(state).winners) == ((-1, 0, 12), (0,))


@pytest.mark.parametrize(
    ("lines", "rules", "hands", "is_over"),
    [
        ("C stick A1", {}, "-/5H/2D 5D", False),
        ("C stick A1, C give C1", {}, "2D/5H/- 5D", False),
        ("C stick A1, C skip", {}, "-/5H/2D 5D", True),
        ("C stick A1", {"giving": "none"}, "-/5H/2D 5D", True),
        ("C stick A1", {"giving": "none", "owner_penalty": 1}, "7C/5H/2D 5D", False),
        ("C stick A1, C skip", {"owner_penalty": 1}, "7C/5H/2D 5D", False),
        ("B stick A1, B give B1", {"owner_penalty": 1}, "5H 7C/-/2D 5D", True),
    ],
)
def test_rules_empty_hand__waits_for_a_gift_and_a_penalty(lines, rules, hands, is_over):
    state = ends_game(*lines.split(", "), **rules)
    assert (rows(state), cr.is_over(state)) == (hands.split("/"), is_over)


def test_rules_empty_hand__does_not_count_a_drawn_card():
    state = ends_game("A draw", "A stick A1")
    assert (cr.score(state).points, cr.score(state).ending) == ((0, 5, 7), Ending.EMPTY_HAND)
    assert cr.from_json(cr.to_json(state), cr.State) == state


def test_rules_empty_hand__cuts_a_power_short():
    lines = ("A draw", "A play", "A peek A1", "B stick B1")
    view = public(ends_game(*lines, tables=("5S", "7H"), power_7="seen_switch"))
    assert (view.score.ending, view.power, view.peeked) == (Ending.EMPTY_HAND, None, ())


def test_rules_empty_hand__names_the_ending_even_at_the_showdown():
    state = ends_game("A draw", "A swap A1", "B stick B1", max_turns=1)
    assert cr.score(state).ending is Ending.EMPTY_HAND


def test_rules_empty_hand__ends_game_has_no_position_with_one():
    with pytest.raises(cr.InvalidSetup, match="table B is empty"):
        ends_game(tables=("5S", "- -"))


def test_rules_reshuffle():
    state = play(drained("4C 6C", pile="3C", reshuffle=False), "A draw", "A play")
    assert (legal(state, 1)[:2], refused(state, "B draw")) == (
        ["B skip", "B call"],
        "cambio.pile-empty",
    )
    assert "even after" not in cr.check(state, cambio.Draw(1)).message
    state = play(state, "B skip")
    assert (public(state).showdown, text(public(state).discards)) == (Ending.PILE_EMPTY, "4C 6C 3C")


def test_rules_reshuffle__nor_for_a_penalty():
    state = play(drained("4C 6C", race=True, reshuffle=False), "B stick B1")
    assert events(state)[1:] == [cambio.Spared(player=1, clause="cambio.penalty")]


@pytest.mark.parametrize(
    ("hands", "rules", "winners"),
    [
        ("5/7/9", {}, (0,)),
        ("6/7/9", {}, (1,)),
        ("6/6/9", {"caller_tie": "wins"}, (1,)),
        ("5/5/9", {"caller_tie": "wins"}, (0,)),
        ("6/9/4 5", {}, (2,)),
        ("6/9/4 5", {"tie_break": "shared"}, (1, 2)),
    ],
)
def test_rules_call_at_most(hands, rules, winners):
    assert outcome(hands, call_at_most=5, **rules)[1] == winners
    assert ("cambio.rules.call_at_most" in cited(hands, call_at_most=5)) == (hands[0] == "6")


def test_rules_call_at_most__binds_only_the_caller_and_fails_the_call():
    assert outcome("6/7", caller=None, call_at_most=5) == ((6, 7), (0,))
    assert outcome("6/7", call_at_most=0, failed_call_penalty=10, call_bonus=3) == ((16, 7), (1,))


@pytest.mark.parametrize(
    ("tables", "leaver", "winners"),
    [("6S/7S", 1, (0,)), ("6S/7S", 0, (1,)), ("6S/7S/9S", 1, (2,))],
)
def test_rules_call_at_most__with_a_forfeit(tables, leaver, winners):
    state = play(scene(tables=tables.split("/"), call_at_most=5), "A call")
    assert cr.score(cr.intervene(state, cr.Forfeit(leaver))).winners == winners


@pytest.mark.parametrize(
    ("hands", "tie_break", "loses", "wins", "equal"),
    [
        ("2 3/5/9", "highest_card", (1,), (0,), (0,)),
        ("5/2 3/9", "highest_card", (1,), (0,), (1,)),
        ("5/2 3/5", "fewest_cards", (2,), (0,), (0, 2)),
        ("5/2 3/5", "shared", (1, 2), (0,), (0, 1, 2)),
        ("6/2 3/5", "shared", (1, 2), (1, 2), (1, 2)),
    ],
)
def test_rules_caller_tie(hands, tie_break, loses, wins, equal):
    for rule, winners in {"loses": loses, "wins": wins, "equal": equal}.items():
        assert outcome(hands, caller_tie=rule, tie_break=tie_break)[1] == winners


@pytest.mark.parametrize(
    ("hands", "points", "winners"),
    [("5/7", (0, 7), (0,)), ("KH/7", (-1, 7), (0,)), ("7/5", (7, 5), (1,)), ("5/5", (5, 5), (1,))],
)
def test_rules_caller_scores_zero(hands, points, winners):
    assert outcome(hands, caller_scores_zero=True) == (points, winners)
    is_cited = "cambio.rules.caller_scores_zero" in cited(hands, caller_scores_zero=True)
    assert is_cited == (points[0] == 0)


@pytest.mark.parametrize(
    ("hands", "rules", "points", "winners"),
    [
        ("5/7", {}, (2, 7), (0,)),
        ("7/5", {}, (7, 5), (1,)),
        ("5/7", {"caller_scores_zero": True}, (-3, 7), (0,)),
        ("KH/7", {"caller_scores_zero": True}, (-4, 7), (0,)),
        ("5/5", {"caller_tie": "equal"}, (2, 5), (0, 1)),
    ],
)
def test_rules_call_bonus(hands, rules, points, winners):
    assert outcome(hands, call_bonus=3, **rules) == (points, winners)
    assert ("cambio.rules.call_bonus" in cited(hands, call_bonus=3, **rules)) == (0 in winners)
