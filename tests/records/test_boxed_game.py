"""The boxed game in text: its sets and its numbers."""

import pytest

import cardrules as cr
from cardrules import cambio
from support import command, play

HOLDING = "A draws 2; A swaps"


def judge(lines, game="Cabo 2019"):
    return cr.adjudicate(f"game: {game}\nplayers: Ana, Ben\n" + lines.replace("; ", "\n"))


def steps(verdict):
    return ", ".join(str(step.action) for step in verdict.steps)


@pytest.mark.parametrize("game", ["cabo-2010", "Cabo 2019"])
@pytest.mark.parametrize(
    ("told", "size"),
    [
        (f"{HOLDING} A1 and A2 (5 5)", 2),
        (f"{HOLDING} A1 A2 A3 (three 5s)", 3),
        (f"{HOLDING} A1, A2, A3 and A4 (12 12 12 12)", 4),
        ("Ana swapped her two 5s for a 2", 2),
        ("Ana swapped her two 5s", 2),
        ("Ana swapped two 13's for a 0", 2),
        ("Ana swapped a 2 for both her 5s", 2),
        ("Ana swapped three of her 1s for a 2, and they matched", 3),
        ("Ana drew a 2 and swapped it for her pair of 5s", 2),
        ("Ana drew a 2, kept it and threw away two 5s", 2),
        ("Ana drew a 2 and discarded two 5s", 2),
        ("Ana drew and swapped her first, second and third cards (5 5 5) and was right", 3),
        ("Ana drew. She picked A1 and A2 and swapped A3 (5 5 5)", 3),
    ],
)
def test_a_set_is_picks_and_then_a_swap(game, told, size):
    verdict = judge(told, game)
    picks = "".join(f"A pick A{slot}, " for slot in range(1, size))
    assert steps(verdict) == f"A draw, {picks}A swap A{size}"
    assert cr.reveal(verdict.state).events[0].equal
    assert cr.Record.parse(str(verdict.record)) == verdict.record


@pytest.mark.parametrize(
    "told", [f"{HOLDING} A1 and A2", "Ana swapped her two 5s for a 2", "A draws; A picks A1"]
)
def test_a_set_is_illegal_without_its_house_rule(told):
    assert judge(told, "cabo").clause == "cambio.rules.swap_sets"


@pytest.mark.parametrize("places", ["A1 and A2", "A1 with A2", "A1 and A2 around"])
def test_with_no_card_in_hand_two_places_are_a_switch(places):
    verdict = judge(f"rules: switch_between=any_two; Ana played an 11; A swaps {places}")
    assert steps(verdict) == "A draw, A play, A switch A1 A2"


@pytest.mark.parametrize("told", ["Ana picked up a 5", "Ana picked a 5"])
def test_a_pick_takes_only_a_slot(told):
    assert judge(told).advice == ("Ana draws 5", "Ana takes (5)")
    assert judge("Ana drew and picked her 5").verdict == "unreadable"


@pytest.mark.parametrize(
    ("rules", "shown", "needed"),
    [
        ("", "?? ?? ??", "the rank of the card at A1"),
        ("", "5 ?? 5", "the rank of the card at A2"),
        ("", "?? 5 9", None),
        ("", "0 13 K", None),
        ("packs=2", "K K K", "the colour of the card at A1"),
        ("red_king=13", "K K K", None),
        ("red_king=13 swap_power=yes power_red_king=peek_own", "K K K", "colour of the card at A3"),
        ("swap_power=yes", "5 9 ??", None),
    ],
)
def test_the_referee_asks_for_just_the_cards_that_a_set_depends_on(rules, shown, needed):
    verdict = judge(f"rules: {rules}; {HOLDING} A1 A2 A3 ({shown})")
    assert verdict.verdict == ("undetermined" if needed else "unfinished")
    assert not needed or (needed in verdict.message and "of the 3" in verdict.message)


@pytest.mark.parametrize("places", ["her 9 for her 5", "A1 with A2", "her 5 and A1"])
def test_what_may_be_no_set_is_refused(places):
    assert judge(f"Ana drew a 5 and swapped {places}").verdict == "unreadable"


def test_a_set_told_by_its_cards_leaves_open_which_slot_is_empty():
    told = "table A: 5 ?? 9; table B: 2; Ana swapped her two 5s for a 2; Ben played a 9; B peeks"
    for place in ("A1", "A2"):
        assert "slots" in judge(f"{told} {place}").message
    assert judge(f"{told} A3").verdict == "unfinished"


def test_a_verdict_leads_with_a_wrong_set_and_knows_what_follows_it():
    assert str(judge(f"{HOLDING} A1 A2 (5 5)")).startswith("Every line is legal")
    wrong = f"{HOLDING} A1 A2 A3 (5 5 9)"
    verdict = judge(f"{wrong}, was wrong, put them back, kept it and took a penalty card")
    assert str(verdict).startswith("Ana turns up a 5, a 5 and a 9 at A1, A2 and A3: no set.")
    assert "cambio.rules.swap_sets" in str(verdict)
    assert judge(f"{wrong}, was wrong and discarded it", "cabo-2010").verdict == "unfinished"
    assert "the penalty or a new turn" in judge(f"{wrong} and drew a card").message
    for untrue in (
        f"{wrong} and was right",
        f"{wrong} and discarded it",
        f"{HOLDING} A1 A2 (5 5) and was wrong",
        f"{HOLDING} A1 A2 (5 9) and took a penalty card",
    ):
        assert "does not follow" in judge(untrue).message


def test_a_kamikaze_needs_the_colours_of_its_kings():
    told = "rules: red_king=13; final Ben: 2; final Ana: Q Q"
    assert "the colour of" in judge(f"{told} K K").message
    assert judge(f"{told} KS KC").points == (0, 50)
    assert judge(f"{told} K").points == (37, 2)


def holding(row):
    state = cambio.position([row, "2H"], deck="7C", rules=cambio.CABO_2019)
    return play(state, "A draw")


def test_a_typed_set_is_one_move_of_several_actions():
    state = holding("5H 5S 5D")
    for typed in ("swap 1 3", "swap 1 and 3", "A swaps A1, A3", "swap it for 1 and 3"):
        assert [*map(str, cr.parse_move(state, typed, by=0))] == ["A pick A1", "A swap A3"]
        with pytest.raises(cr.ParseError, match="pick each place but the last, and then swap"):
            cr.parse_action(state, typed, by=0)
    assert cr.parse_move(state, "swap 1", by=0) == (cambio.Swap(0, cr.Place(0, 0)),)
    assert [type(it) for it in cr.parse_move(state, "swap 2 for 3", by=0)] == [cambio.Switch]


@pytest.mark.parametrize(
    "typed",
    [
        "swap 1 9",
        "swap 1 1",
        "swap 1 2 (5 5)",
        "swap my two 5s",
        "stick 1 and 2",
        "B swap B1 B2 B3",
    ],
)
def test_a_typed_move_is_refused_whole_and_tells_nothing_of_the_cards(typed):
    refusals = set()
    for row in ("5H 5S 5D", "9H 3S KD"):
        with pytest.raises((cr.ParseError, cr.IllegalAction)) as refusal:
            cr.parse_move(holding(row), typed, by=0)
        refusals.add(str(refusal.value))
    assert len(refusals) == 1


def test_numbers_name_cards_in_headers_and_moves():
    told = "table A: {} {}; table B: {}; discards: {}; deck: {}; Ana played a {}"
    numbers, ranks = "0,13,1,11,12,12", "red K,black K,A,J,Q,Q"
    records = [judge(told.format(*it.split(","))).record for it in (numbers, ranks)]
    assert records[0] == records[1] is not None
    assert judge("final Ana: 12 12 13 13; final Ben: 0 1").points == (0, 50)
    state = cambio.position(["QH", "2H"], discards="QS", race=True, rules=cambio.CABO)
    assert str(cr.parse_action(state, "stick 1 on 12", by=0)) == "A stick A1 on Q"


def test_a_bare_one_is_a_slot():
    assert steps(judge("table A: 5 1; table B: 2; A draws; A swap 1")) == "A draw, A swap A1"
    assert steps(judge("table A: 5 1; table B: 2; Ana swapped her 1")) == "A draw, A swap A2"


@pytest.mark.parametrize(
    ("rules", "hand", "points"),
    [
        ("cabo", "0 1 11 12 13", 37),
        ("cabo", "two 13s, a pair of 0s and four 12s", 74),
        ("cabo", "1, queen", 13),
        ("cabo", "1 Q", 13),
        ("", "0 1", 1),
        ("cabo red_king=13", "13 13 13", 39),
    ],
)
def test_a_number_is_the_kind_of_card_that_counts_that_much(rules, hand, points):
    rules = cr.games()[0].parse_rules(rules)
    assert cambio.score_hands([hand, "2"], rules=rules).points[0] == points


@pytest.mark.parametrize(
    ("rules", "cards", "cause"),
    [
        ("", "11", "no card counts 11 under these rules"),
        ("dutch", "0", "0 may be red K or JK under these rules"),
        ("dutch", "two 0s", "0 may be red K or JK under these rules"),
        ("cabo", "1 queen", "'1 queen' may be a count, or a card of its own"),
        ("cabo", "13 black king", "may be a count, or a card of its own"),
        ("cabo", "13 13 13", "black K"),
        ("cabo", "14", "'14' is not a card"),
    ],
)
def test_a_number_that_names_no_one_kind_is_refused_with_the_cause(capsys, rules, cards, cause):
    status, _, errors = command(capsys, "score", cards, "2", "--rules", rules)
    assert (status, cause in errors) == (2, True)
    for told in (
        f"table A: {cards}; table B: 2",
        f"rules: swap_sets=keep; {HOLDING} A1 A2 A3 ({cards})",
    ):
        verdict = judge(told, rules or "cambio")
        assert (verdict.verdict, cause in verdict.message) == ("unreadable", True)


def test_a_game_with_no_points_has_no_numbers():
    assert judge("Ana drew a 1", "cambiazo").verdict == "unreadable"
