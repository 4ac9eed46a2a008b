"""The Python behind the referee's taps, which needs no browser."""

import re
from dataclasses import asdict

import pytest
from glue import record_editor, record_headers
from glue.verdict_page import VerdictPage

import cardrules as cr

NAMES = ["Ana", "Ben"]


def begin(game, names, middle):
    rules = cr.new_game(game).rules
    return record_headers.begin(dict(game=rules.game, names=names, rules=asdict(rules)), middle)


def midway(game, *moves, cards=2, names=NAMES, **seats):
    middle = dict(cards=[cards] * len(names), turn=None, caller=None) | seats
    text = begin(game, names, middle)
    for move in moves:
        text = record_editor.add_move(text, move)
    return text


def builder_options(text):
    return VerdictPage(text).summary()["builder_options"]


def answered(text, *cards):
    question = builder_options(text)["question"]
    assert [len(titles) for titles in question["titles"]] == [len(cards)]
    return record_editor.write_cards(text, question["line"], cards)


@pytest.mark.parametrize("game", ["cambio", "kabul", "cabo-2019", "cambiazo"])
def test_every_move_on_offer_is_judged_whoever_makes_it(game):
    text = record_editor.add_move(begin(game, NAMES, None), "Ana draws")
    outcomes = set()
    for line in builder_options(text)["moves"].values():
        for who in NAMES:
            move = line.replace("{place}", "A1", 1).format(who=who, place="B2", card="5")
            outcomes.add(cr.adjudicate(record_editor.add_move(text, move)).verdict)
    assert "illegal" in outcomes
    assert "unreadable" not in outcomes


@pytest.mark.parametrize("names", [["Ana", "ana"], ["Ana, Cy", "Ben"], ["Ana#", "Ben"], ["B", ""]])
def test_names_that_a_record_cannot_hold_are_refused(names):
    with pytest.raises(cr.ParseError, match="name"):
        begin("cambio", names, None)


def test_a_player_with_no_name_goes_by_their_letter():
    text = midway("cambio", "Ben draws", names=[" ", "Ben"], turn=0)
    assert [seat["name"] for seat in builder_options(text)["seats"]] == ["A", "Ben"]
    assert cr.adjudicate(text).verdict == "illegal"
    assert builder_options(text)["moves"] == {}


def test_a_stick_on_a_forgotten_discard_is_settled_by_two_answers():
    text = answered(answered(midway("cambio", "Ben sticks B1"), "5"), "5")
    assert text.endswith("discards: 5\n\nBen sticks B1 (5)\n")
    summary = VerdictPage(text).summary()
    assert not summary["is_wrong_stick"]
    assert "wins the race" in summary["latest"]
    assert summary["builder_options"]["seats"][1]["places"] == {"B1": False, "B2": True}


def test_a_row_is_asked_for_whole_and_then_by_suit_if_its_colours_matter():
    text = midway("cambiazo", "Ana draws", "Ana declares", names=[*NAMES, "Cy"])
    assert builder_options(text)["question"]["detail"] == "rank"
    text = record_editor.add_move(
        record_editor.add_move(answered(text, "6", "6"), "Ana picks B1"), "Ana picks C1"
    )
    assert builder_options(text)["question"]["detail"] == "suit"
    assert cr.adjudicate(answered(text, "6H", "6D")).verdict == "unfinished"
    assert cr.adjudicate(answered(text, "6H", "6S")).verdict == "illegal"


def test_a_sabotage_is_arranged_with_as_many_places_as_were_picked():
    picks = [f"Ana picks B{slot}" for slot in (1, 2, 3)]
    text = midway("cambiazo", "Ana draws", "Ana declares (6 6 6)", *picks, cards=3)
    assert builder_options(text)["moves"]["Arranges"].count("{place}") == 3


def test_the_final_hands_decide_a_tie_by_its_clause_and_are_undone_together():
    text = midway("cambio", "Ben draws", "Ben plays (2)", caller=0)
    question = builder_options(text)["question"]
    assert (question["line"], [len(it) for it in question["titles"]]) == (None, [2, 2])
    vague = record_editor.write_hands(text, NAMES, [["K", "A"], ["2", "3"]])
    final = record_editor.write_hands(vague, NAMES, [["4", "A"], ["2", "3"]])
    summary = VerdictPage(final).summary()
    assert "Ben wins" in summary["heading"]
    assert summary["parts"][1]["id"] == "cambio.winner"
    assert summary["parts"].count(summary["parts"][1]) == 1
    assert record_editor.undo(final) == text
    assert "Ana sticks A1\nfinal Ana" in record_editor.add_move(final, "Ana sticks A1")


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("Ben sticks B3", "Ben sticks B3 (red K)"),
        ("Ben sticks B3 (K)  # (so he says)", "Ben sticks B3 (red K)  # (so he says)"),
        ("Ben sticks B3 -> 9D", "Ben sticks B3 (red K) -> 9D"),
        ("Ben (Jr) plays.", "Ben (Jr) plays (red K)."),
        ("Discards: 9S ??", "Discards: 9S red K"),
        ("Vera discards black K # late", "Vera discards red K # late"),
        ("Vera exchanges K A1", "Vera exchanges red K A1"),
    ],
)
def test_a_card_is_written_in_its_place_and_the_rest_is_left(line, written):
    assert record_editor.write_cards(f"\n{line}\nnext", 2, ["red K"]) == f"\n{written}\nnext"


def test_a_move_goes_before_the_dots_and_undo_leaves_them_and_the_headers():
    text = "game: cambio\nA draws\n...\n# to be continued\n"
    longer = record_editor.add_move(text, "A plays (2)")
    assert re.search(r"plays \(2\)\n\.\.\.", longer)
    assert record_editor.undo(longer) == text
    assert [builder_options(it)["last_line"] for it in (text, record_editor.undo(text))] == [
        "A draws",
        "",
    ]


def test_a_card_is_written_into_the_sentence_that_wants_it():
    told = "Ana drew and played. Ben drew and played. Ana drew and played # so far"
    text = record_editor.add_move(begin("cambio", NAMES, None), told)
    for card in "234":
        text = answered(text, card)
    assert "played (2). Ben drew and played (3). Ana drew and played (4) # so far" in text
    hands = "table A: 2 3\nhand A: KH KS\ntable B: 4 5\nhand B: 6 7\n"
    text = answered(f"game: cambiazo\n{hands}A drew a 9, then threw away a king.", "KS")
    assert text.endswith("A drew a 9, then A discards KS.")


def test_no_card_is_asked_for_when_a_slot_is_wanted():
    told = "Ana played a 5. Ben stuck his 5. Ben drew and swapped B1"
    options = builder_options(f"game: cambio\nplayers: Ana, Ben\n{told}")
    assert options["question"] is None


def test_a_pick_is_on_offer_where_sets_are_swapped():
    moves = [builder_options(midway(it))["moves"].values() for it in ("cabo", "cabo-2010")]
    assert ["{who} picks {place}" in it for it in moves] == [False, True]


@pytest.mark.parametrize(
    "moves", [["Ana picks A1", "Ana swaps A2"], ["Ana swaps A1 and A2", "Ben draws"]]
)
@pytest.mark.parametrize(("last", "left"), [("5", False), ("9", True)])
def test_every_card_of_a_set_is_asked_for(moves, last, left):
    text = answered(midway("cabo-2010", "Ana draws", *moves, turn=0), "5", last)
    options = builder_options(text)
    assert (options["question"], options["seats"][0]["places"]["A1"]) == (None, left)


def test_the_final_hands_are_not_asked_for_in_place_of_a_card_that_has_no_line():
    moves = "A draws\nA swaps A1 A2 (5 9)\nB sticks B1 (4)"
    text = f"game: cambio\nrules: swap_sets=discard\n{moves}"
    assert cr.adjudicate(text).verdict == "undetermined"
    question = builder_options(text)["question"]
    assert question is None or question["line"]
