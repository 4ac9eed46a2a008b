"""Records of Cambio under house rules."""

import pytest

import cardrules as cr
from cardrules import cambio
from support import text

TABLES = "table A: 5S 7C; table B: 5H 2S; table C: 5D 9S"
RACE = f"{TABLES}; A draw 5C; A play"


def judge(rules, lines, game="cambio"):
    return cr.adjudicate(f"game: {game}; rules: {rules}; {lines}".replace("; ", "\n"))


def supplied(verdict):
    return [str(step.action) for step in verdict.steps if step.line is None]


def rows(verdict):
    return [text(row) for row in cr.reveal(verdict.state).tables]


@pytest.mark.parametrize("name", ["cabo", "cambia", "kabul", "dutch"])
def test_a_preset_may_be_named_as_the_game(name):
    record = cr.Record.parse(f"game: {name}\nseed: 1\nA call")
    assert cr.replay(record).state.rules == getattr(cambio, name.upper())
    assert cr.Record.parse(str(record)) == record


def test_rules_add_to_those_of_the_game_that_is_named():
    rules = judge("hand_size=6 turn_up=no", "A call", game="kabul").state.rules
    assert (rules.hand_size, rules.turn_up, rules.lock_caller) == (6, False, True)


def test_the_card_that_is_turned_up_is_written_after_the_deal():
    rules = cambio.Rules(hand_size=2, turn_up=True, draw_from_discard=True)
    first = cambio.new_game(deck="AS 2S 3S 4S 5S", rules=rules)
    written = str(cr.Record.of(first, [cambio.Take(0), cambio.Swap(0, cr.Place(0, 0))]))
    assert "deck: AS 2S 3S 4S 5S\n" in written
    assert rows(cr.adjudicate(written)) == ["5S 2S", "3S 4S"]


@pytest.mark.parametrize(
    ("between", "pair", "after"),
    [
        ("own_and_other", "B1 A2", ["5S 5H", "7C 2S", "5D 9S"]),
        ("two_players", "C2 B2", ["5S 7C", "5H 9S", "5D 2S"]),
        ("any_two", "A2 A1", ["7C 5S", "5H 2S", "5D 9S"]),
    ],
)
def test_a_switch_may_be_written_in_either_order(between, pair, after):
    for places in (pair, " ".join(reversed(pair.split()))):
        lines = f"{TABLES}; A draw JC; A play; A switch {places}"
        assert rows(judge(f"switch_between={between}", lines)) == after


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        ("power_red_king=peek_own", "undetermined"),
        ("power_red_king=peek_own power_black_king=none", "undetermined"),
        ("power_red_king=peek_own power_black_king=peek_own", "unfinished"),
        ("power_black_king=none", "illegal"),
    ],
)
def test_a_kings_colour_is_needed_only_if_it_decides_the_power(rules, verdict):
    assert judge(rules, f"{TABLES}; A draw K; A play; A peek A1").verdict == verdict


@pytest.mark.parametrize(
    ("face", "swap_power", "verdict", "needed"),
    [
        ("??", "no", "unfinished", ""),
        ("??", "yes", "undetermined", "the rank of the card at A1"),
        ("K", "yes", "undetermined", "the colour of the card at A1"),
        ("7", "yes", "unfinished", ""),
    ],
)
def test_a_card_that_is_swapped_out_is_needed_for_its_power(face, swap_power, verdict, needed):
    lines = f"table A: {face}; table B: 2S; A draw; A swap A1; B draw"
    judged = judge(f"swap_power={swap_power}", lines)
    assert (judged.verdict, supplied(judged)) == (verdict, ["A skip"] * (face == "7"))
    assert needed in judged.message


@pytest.mark.parametrize(("sticks", "line"), [("all", "C stick C1"), ("winner", "B stick B1")])
def test_an_optional_gift_is_skipped_for_a_stick(sticks, line):
    verdict = judge(f"sticks={sticks}", f"{RACE}; B stick A1; {line}")
    assert (verdict.verdict, supplied(verdict)) == ("unfinished", ["B skip"])


def test_the_skip_of_a_gift_leaves_a_power_running():
    lines = "table A: 7S 2S; table B: 7H 3S; A draw 7C; A play; B stick A1; B stick B1; A peek A2"
    verdict = judge("sticks=all", lines)
    assert (verdict.verdict, supplied(verdict)) == ("unfinished", ["B skip"])


@pytest.mark.parametrize(("giving", "later"), [("required", ""), ("optional", "B give B2")])
def test_a_gift_that_is_required_or_made_later_is_not_skipped(giving, later):
    verdict = judge(f"sticks=all giving={giving}", f"{RACE}; B stick A1; C stick C1; {later}")
    assert (verdict.verdict, verdict.line, verdict.clause) == ("illegal", 9, "cambio.give")


@pytest.mark.parametrize("sticks", ["first", "winner", "all"])
@pytest.mark.parametrize(
    ("giving", "verdict"), [("required", "unfinished"), ("optional", "finished")]
)
def test_a_record_that_stops_at_a_gift_in_the_showdown(sticks, giving, verdict):
    rules = f"sticks={sticks} giving={giving} max_turns=1"
    assert judge(rules, f"{RACE}; B stick A1").verdict == verdict


def test_an_owners_penalty_is_written_on_the_line_that_settles_the_gift():
    assert rows(judge("owner_penalty=1", f"{RACE}; B stick A1; B skip -> KD"))[0] == "KD 7C"
    assert rows(judge("owner_penalty=1 giving=none", f"{RACE}; B stick A1 -> KD"))[0] == "KD 7C"


def test_an_owners_penalty_after_an_unsaid_skip_is_asked_for():
    verdict = judge("owner_penalty=1 max_turns=1", f"{RACE}; B stick A1")
    assert verdict.verdict == "undetermined"
    assert "card at A1. End the record with each player's cards" in str(verdict)


def test_a_stick_at_a_table_without_sticking_is_illegal():
    verdict = judge("sticks=none", f"{TABLES}; discards: 5C; B stick B1")
    assert (verdict.verdict, verdict.clause) == ("illegal", "cambio.rules.sticks")


@pytest.mark.parametrize(
    ("rules", "headers", "line"),
    [
        ("sticks=none", f"{TABLES}; discards: 5C; race: open", 7),
        ("empty_hand=ends_game", "table A: 5S; table B: -", 4),
    ],
)
def test_a_position_that_the_rules_forbid_is_refused_at_its_line(rules, headers, line):
    verdict = judge(rules, headers)
    assert (verdict.verdict, verdict.line) == ("unreadable", line)


def test_an_empty_hand_ends_a_record():
    verdict = judge(
        "empty_hand=ends_game", "table A: 5S; table B: 2S; A draw 5C; A play; B stick A1"
    )
    assert (verdict.ending, verdict.points, supplied(verdict)) == ("empty_hand", (0, 2), ["B skip"])
