"""Disputes as people tell them: what each form means, what is refused, and the advice."""

import json
import time

import pytest

import cardrules as cr
from cardrules import cambio
from cardrules.registry import GAMES
from support import command

CAMBIO = "game: cambio; players: Ana, Ben, Cy"
CAMBIAZO = "game: cambiazo; players: Ana, Ben"
RACE = f"{CAMBIO}; Ana played a 5"


def judge(lines):
    return cr.adjudicate(lines.replace("; ", "\n"))


def ruling(lines):
    verdict = judge(lines)
    return verdict.clause or verdict.verdict


def steps(lines):
    return [f"{step.action}{'' if step.line else '*'}" for step in judge(lines).steps]


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        *[("two 5s", 10), ("three 2s", 6), ("two fives", 10), ("a pair of 5s", 10)],
        *[("TWO 5S", 10), ("2 5's", 10), ("2 kings", None), ("two red kings and a 3", 1)],
        *[("2H 5s", 7), ("5s", 5), ("2 5S", 7), ("2, 5s", 7), ("ace two three", 6)],
        *[("a joker", 0), ("A 2", 3), ("one queen", 10), ("none", 0), ("-", 0)],
        ("2\u2666, 4\u2663, A\u2660 and a Joker\U0001f0cf", 7),
    ],
)
def test_a_hand_is_counted_as_it_is_said(hand, points):
    verdict = judge(f"game: cambio; final Ana: {hand}; final Ben: 9")
    if points is None:
        assert verdict.verdict == "undetermined"
    else:
        assert verdict.points == cambio.score_hands([hand, "9"]).points == (points, 9)


@pytest.mark.parametrize(
    ("hand", "advice"),
    [
        ("2 5s", ["5, 5", "2, 5S"]),
        ("two red K", ["red K, red K", "2, red K"]),
        ("a 2", ["2", "ace, 2"]),
        ("3 jocker", ["3 joker"]),
        ("", []),
    ],
)
def test_a_hand_that_is_unclear_is_refused_with_what_to_write(hand, advice, capsys):
    verdict = judge(f"game: cambio; final Ana: 9; final Ben: {hand}")
    assert (verdict.verdict, verdict.line) == ("unreadable", 3)
    assert verdict.advice == tuple(f"final Ben: {it}" for it in advice)
    status, _, error = command(capsys, "score", "Ana: 9", f"Ben: {hand}")
    assert status == 2
    assert all(it in error for it in ["Ben", *(advice or ["write none"])])


def test_only_a_program_may_leave_a_hand_blank():
    assert judge("version: 1; game: cambio; final A: 2; final B:").winners == (1,)
    assert "write none" in judge("game: cambio; table A: 2; table B:").message
    assert "final B: none" in str(cr.Record.parse("game: cambio\nfinal A: 2\nfinal B: none"))


@pytest.mark.parametrize(
    "line",
    [
        *["final Cy: A jocker", "caller Ana", "Called by: Ana", "Ana drew a 5", "Ana drwas 5"],
        *["Ana called!", "Ana was the caller", "Ana went first", "Dealer: Ben", "Pack: 5H 6H"],
        *["Final: Ana v Ben", "Our house rules: no sticking", "final Cyy: A 2"],
    ],
)
@pytest.mark.parametrize("players", ["players: Ana, Ben, Cy; ", ""])
def test_no_line_that_could_change_the_verdict_is_a_title(line, players):
    verdict = judge(f"{line}; game: cambio; {players}final Ana: 2; final Ben: 3; final Cy: 4")
    if players or "Cyy" not in line:
        assert (verdict.verdict, verdict.line == 1 or "twice" in verdict.message) == (
            "unreadable",
            True,
        )
    else:
        assert verdict.record.names == ("Cyy", "Ana", "Ben", "Cy")


@pytest.mark.parametrize(
    ("table", "final", "points"),
    [
        ("5H ??", "5 5H", (10, 3)),
        ("2 ??", "?? 2", None),
        ("KH ??", "K Q", (9, 3)),
        ("K ??", "KS 2", (12, 3)),
    ],
)
def test_the_order_of_a_final_hand_makes_no_difference(table, final, points):
    rest = "table Ben: 3; Ana called. Ben played a 4; final Ben: 3"
    for hand in (final, " ".join(reversed(final.split()))):
        verdict = judge(
            f"game: cambio; players: Ana, Ben; table Ana: {table}; {rest}; final Ana: {hand}"
        )
        assert (verdict.verdict, verdict.points) == (
            "finished" if points else "undetermined",
            points,
        )


def test_two_own_places_are_a_set_with_a_card_in_hand_and_otherwise_a_switch():
    assert judge(f"{CAMBIO}; A draws; A swaps A1 and A2").clause == "cambio.rules.swap_sets"
    told = f"{CAMBIO}; rules: switch_between=any_two; Ana played a jack; A swaps A1 and A2"
    assert steps(told)[-1] == "A switch A1 A2"


@pytest.mark.parametrize(
    ("account", "expected"),
    [
        ("Ana played a 5. Ben stuck his 5 and then Cy stuck a 5 too.", "cambio.stick-once"),
        ("Ana played a 5. Ben stuck his 5 before Cy stuck hers", "cambio.stick-once"),
        (
            "Ana played a 5. Cy stuck Ana's 5. Ben drew before Cy had given her a card",
            "cambio.give",
        ),
        ("Ana played a 7. Ben drew while Ana was still thinking", "core.out-of-turn"),
        ("Ana played an 8 and looked at two of her cards", "core.out-of-turn"),
        ("Ana played a jack and swapped her 1st and 2nd cards", "cambio.blind-switch"),
        ("Ana drew a 5 and swapped it for a 9. Ben stuck his 9", "unfinished"),
        ("Ana played a 5. Ben stuck his top left card, a jack, and put it back", "unfinished"),
        ("Ana played a 7. Ben drew. Ana hadn't peeked yet", "core.out-of-turn"),
        ("Ana played a 7. Ben drew before she had peeked", "core.out-of-turn"),
        ("Ana played a 7. Ben drew though Ana hadn't peeked", "core.out-of-turn"),
        ("Ana played a 7. Ben called before he had drawn", "unfinished"),
        ("Ana played a 5 without drawing", "cambio.turn"),
        ("Ana played a 5 though she hadn't drawn", "cambio.turn"),
        ("Ana swapped her 9 for a 5 instead of drawing", "cambio.turn"),
        ("Ana drew a 5 before calling cambio", "cambio.call"),
        ("Ana played a 5. Ben stuck his 5. Cy objected and also stuck his 5", "cambio.stick-once"),
        ("Ana played a 5. Ben stuck his 5. Cy was angry so he stuck his 5", "cambio.stick-once"),
        ("Ana played a 5. Cy stuck his 9 and took it back", "unfinished"),
        ("Ana played a 5. Ben stuck his 5 and drew a card", "unfinished"),
        ("Ana played a 5. Ben stuck his 9. Ben drew a card", "unfinished"),
        ("Ana played a 9 and looked at B1. She looked at C1", "core.out-of-turn"),
        ("Ana plays", "cambio.turn"),
        ("Ana swaps A1", "cambio.turn"),
        ("Ana played a 7 and looked at one of Ben's cards", "cambio.peek-own"),
        ("Ana played a 9 and used it to look at her first card", "cambio.peek-other"),
        ("Ana swapped out a 7 and peeked at one of her cards", "cambio.swap"),
        (
            "Ana drew a card, didn't like it, and then called cambio. Is that allowed?",
            "cambio.call",
        ),
        (
            "Ana played a 5. Ben tried to stick his 5 but it was a 9, so he stuck B2 (5)",
            "cambio.one-try",
        ),
        (
            "Ana played a queen and swapped one of Ben's cards with one of Cy's",
            "cambio.blind-switch",
        ),
        (
            "Ana played a black king, looked at one of Ben's cards and swapped it with her 9",
            "unfinished",
        ),
        ("I'm Ana. I drew a 2 and kept it, discarding a 9. Ben says I can't do that", "unfinished"),
    ],
)
def test_an_account_gets_its_ruling(account, expected):
    assert ruling(f"{CAMBIO}; {account}") == ruling(f"{CAMBIO}; {account.upper()}") == expected


@pytest.mark.parametrize(
    ("account", "plain"),
    [
        ("Ana played a 5", "A draw*, A play"),
        ("Ana plays (5)", "A draw*, A play"),
        (
            "Ana drew a 5 and discarded it. Then she stuck A2 (5) as well",
            "A draw, A play, A stick A2 on 5",
        ),
        ("Ana draws; swaps A2; Ben draws, then he plays (3)", "A draw, A swap A2, B draw, B play"),
        ("Ana swapped A1 for the 5; Ben drew", "A draw*, A swap A1, B draw"),
        ("Ana played a 7; Ben played a 2", "A draw*, A play, A skip*, B draw*, B play"),
        (
            "Ana swapped A3 for a 5; Ben played a 5; Cy stuck Ana's 5",
            "A draw*, A swap A3, B draw*, B play, C stick A3 on 5",
        ),
        (
            "Ana played a 5; Ben stuck A2 (5); Ben gave B1 to Ana",
            "A draw*, A play, B stick A2 on 5, B give B1",
        ),
        (
            "Ana played a 5; Ben tried to stick B3 (9); Ben takes a penalty card",
            "A draw*, A play, B stick B3 on 5",
        ),
        ("Ana played a 5; Ben sticks card 3 (5)", "A draw*, A play, B stick B3 on 5"),
    ],
)
def test_an_account_is_these_steps(account, plain):
    verdict = judge(f"{CAMBIO}; {account}")
    assert (verdict.verdict, steps(f"{CAMBIO}; {account}")) == ("unfinished", plain.split(", "))
    assert cr.Record.parse(str(verdict.record)) == verdict.record


def test_the_card_after_for_is_the_drawn_one():
    view = list(judge(f"{CAMBIO}; Ana swapped her 9 for a 5").views())[-1]
    assert ([str(it) for it in view.discards], "5" in map(str, view.tables[0])) == (["9"], True)


@pytest.mark.parametrize(
    ("account", "cause"),
    [
        (f"{RACE}; Ben stuck A1 (5); Ben gave B1 to Cy", "does not concern"),
        (f"{RACE}; Ben stuck his 5 on Cy's 5", "does not concern"),
        (f"{RACE}; Ben stuck B1 (5); Ben takes a penalty card", "does not follow"),
        (f"{RACE}; Ben stuck B1 (9); Cy takes a penalty card", "does not follow"),
        (f"{RACE}; Ben stuck B1 (9) and got it right", "does not follow"),
        (f"{CAMBIO}; Ana drew a 5 and swapped A1 for the 6", "that card is 5"),
        (
            "game: cambio; table A: 2; table B: 3; A played a 5; B stuck his 5",
            "that card is 3",
        ),
        (f"{CAMBIAZO}; Ana draws; Ana declared a trio", "names 3 cards, but the move shows 2"),
    ],
)
def test_what_the_extra_words_say_must_be_true(account, cause):
    verdict = judge(account)
    assert (verdict.verdict, cause in verdict.message) == ("unreadable", True), verdict.message


@pytest.mark.parametrize(
    "more",
    [
        "Ben says he stuck his 5",
        "Can Ben stick his 5?",
        "Ben stuck B1 (9), took a penalty card and looked at it",
        "Ben said he'd skip his turn",
        "Ben stuck his 5 even though Cy had already stuck",
        "Ben stuck his 5 but Cy stuck first",
        "Ben stuck his 5 but Cy was faster",
        "Ben chucked his hat",
        "Ben stuck his 5 and swapped her card",
        "Ben stuck my 5",
        "Ben drew. Before Cy stuck his 5, Ben stuck his",
        "Ben stuck his 6 when Ben played a 6",
        "Ben says no. She stuck her 5",
        *["Ben says he also stuck his 5", "Ben was annoyed when Cy stuck his 5"],
        *["Nobody noticed Cy sticking a 5", "Ana didn't see that Cy stuck a 5"],
        *["Is Cy allowed to stick his 5?", "Did Ben stick his 5?", "Cy insisted on sticking his 5"],
        *["Ben stuck his 5 and so did Cy", "Ben stuck his 5 like Cy", "Ben stuck his 5s"],
        *["Ben stuck his 5 although Cy was first", "Ben stuck his 5 even though it was a 9"],
        *["Ben stuck his 5 while using both hands", "Ben stuck his 5 while Cy was sticking his 5"],
        *["Ben stuck his 5. First Cy stuck his 5", "Ben wanted to stick his 5"],
        *["Ben stuck his 9 and didn't take a penalty card", "Ben didn't draw. He played a 6"],
        *["Cy stuck his 9 and drew a card", "Ben drew a 6 and put it back"],
        *['Ben drew and said "I call cambio"', "Ben drew without noticing Cy had called"],
        "Ben played a 7 and looked at his first card as well as the second",
        "Ben played a 9 and looked at Cy's first card. She drew a 4",
        "Ben played a 9. Cy said hurry up. He looked at A1",
    ],
)
def test_words_that_may_tell_another_story_are_never_passed_over(more):
    assert ruling(f"{RACE}; {more}") == "unreadable"


@pytest.mark.parametrize(
    ("more", "asks_for", "sentence"),
    [
        ("Ben stuck his 5; Ben played a 7 and peeked at B1", "slot", "Ben stuck his 5"),
        (
            "Ben swapped his 9 for a 3; Cy played a 3 and stuck B2",
            "slot",
            "Ben swapped his 9 for a 3",
        ),
        ("Ben stuck one of his cards", "card", "Ben stuck one of his cards"),
        ("Ben stuck his 5; Ben played a 7 and peeked at his 9", None, None),
        ("Ben swapped his 9 for a 3; Cy played a 9 and peeked at B2", None, None),
        (
            "Ben swapped his 9 for a 3; Cy played a 2; Ana played a 2; Ben swapped B2 for a 4",
            None,
            None,
        ),
    ],
)
def test_a_slot_is_asked_for_only_when_the_verdict_depends_on_it(more, asks_for, sentence):
    verdict = judge(f"{RACE}; {more}")
    assert verdict.verdict == ("undetermined" if asks_for else "unfinished")
    assert (verdict.asks_for, verdict.card_reading and verdict.card_reading.text) == (
        asks_for,
        sentence,
    )


def test_the_slot_that_is_asked_for_settles_it():
    told = f"{RACE}; Ben stuck his 5{{}}; Ben played a 7 and peeked at B1"
    assert [ruling(told.format(f" at B{slot}")) for slot in (1, 2)] == [
        "core.no-such-place",
        "unfinished",
    ]
    assert ruling(f"{RACE}; Ben stuck his 5; Ben stuck B1") == "cambio.stick-once"


def test_the_other_games_have_the_same_forms():
    rows = "table Ana: 4 4; hand Ana: ? ?; table Ben: ? ?; hand Ben: ? ?; discards: 7"
    told = f"{CAMBIAZO}; {rows}; Ana took the 7. She declared a pair and picked B1 and B2"
    assert steps(told) == ["A take", "A declare", "A pick B1", "A pick B2"]
    told = f"{CAMBIAZO}; {rows}; Ana drew and declared. She swapped Ben's two cards"
    assert steps(told)[2:] == ["A pick B1", "A pick B2", "A arrange B2 B1"]
    assert cr.Record.parse(str(judge(told).record)) == judge(told).record
    told = "game: beggar-my-neighbour; players: Gino, Eva; Gino plays a queen; Eva paid a 2 and a 3"
    assert steps(f"{told}; Gino took the pile") == ["A flip", "B flip", "B flip"]


def test_the_verdict_shows_how_each_sentence_was_read(capsys, tmp_path):
    (path := tmp_path / "dispute.txt").write_text(
        "game: cambio\nplayers: Ana, Ben\nAna played a 5. Ben stuck his 5. Is that fair?"
    )
    words = command(capsys, "adjudicate", path)[1]
    for told in ("3 | Ben stuck his 5: Ben sticks Ben's 5", "fair: no move", "3: Ana draws a 5."):
        assert told in words
    assert json.loads(command(capsys, "adjudicate", path, "--json")[1])["readings"] == [
        {"line": 3, "text": None, "move": "Ana draws"},
        {"line": 3, "text": "Ana played a 5", "move": "Ana plays (5)"},
        {"line": 3, "text": "Ben stuck his 5", "move": "Ben sticks Ben's 5"},
        {"line": 3, "text": "Is that fair", "move": None},
    ]


@pytest.mark.parametrize(
    ("line", "cause", "advice"),
    [
        ("Ana drwas 5", "unknown verb", ["Ana draws 5"]),
        ("Anna drew a qeen", "not a player", ["Ana drew a queen"]),
        ("Ana sticks B3 (5", "a bracket is open", ["Ana sticks B3 (5)"]),
        ("Ana sticks B3 (5 -> 9", "a bracket is open", ["Ana sticks B3 (5) -> 9"]),
        (
            "Ana picked up. Ben stuk B1",
            "more than one",
            ["Ana draws. Ben stuck B1", "Ana takes. Ben stuck B1"],
        ),
        ("Ana picked up. Ben danced", "Ana draws or Ana takes. Also, unknown verb 'danced'", []),
        ("Ana peeks", "lacks a place", []),
        ("Before Ben stuck his 5, Cy stuck his 5", "'stuck' is not understood", []),
        ("Ana drew cos she said she gets a turn", "'she' is not understood", []),
    ],
)
def test_advice_is_a_whole_line_or_names_what_is_missing(line, cause, advice):
    verdict = judge(f"{CAMBIO}; {line}")
    assert (cause in verdict.message, list(verdict.advice)) == (True, advice), verdict.message
    assert all(f'"{it}"' in verdict.message for it in advice)


def test_a_card_is_not_taken_for_a_count_or_for_one_that_was_only_looked_at():
    assert ruling("game: camicia; A played a 2. B paid 2") == "unreadable"
    assert ruling("game: camicia; A played a 2. B paid a 2") == "unfinished"
    looked = f"{CAMBIAZO}; Ana drew a 5, looked at A1 (9) and discarded it"
    assert judge(looked).readings[-1].move == "Ana discards ??"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("cambio; A swaps", "not a set"),
        ("cabo-2019; A swaps", "last card must be named"),
        ("cambiazo; A draws; A arranges", "too many places"),
    ],
)
def test_a_move_with_too_many_untold_slots_is_refused_before_they_are_tried(move, cause):
    assert cause in judge(f"game: {move} {'her card ' * 12}").message


def test_a_long_list_of_cards_in_words_is_read_in_linear_time():
    def seconds(cards):
        start = time.process_time()
        assert "too often" in judge(f"game: cambio; deck: {'two ' * cards}").message
        return time.process_time() - start

    assert min(seconds(5000), seconds(5000)) < 40 * min(seconds(500), seconds(500))


def test_what_is_missing_is_named():
    assert "lacks a card from the hand" in judge(f"{CAMBIAZO}; Ana draws; Ana exchanges A1").message
    assert '"first: Ben"' in str(judge(f"{CAMBIO}; Ben draws"))
    for lines in ("first: Cy; Ben draws", "Ben plays", "Ana draws; Ben draws"):
        assert '"first:' not in str(judge(f"{CAMBIO}; {lines}"))


@pytest.mark.parametrize("game", ["cambio", "cambiazo"])
def test_each_example_that_a_refusal_shows_is_that_move(game):
    for kind, examples in GAMES[game].record.words.examples.items():
        for example in examples:
            record = cr.Record.parse(f"game: {game}\nplayers: Ana, Ben\n{example}")
            assert {phrase.kind for phrase in record._phrases} == {kind}


def test_a_card_that_was_never_shown_is_asked_for_where_it_was_drawn():
    told = "game: cabo-2010; rules: sticks=first; A draws{}; A swaps A1 A2 (5 6); B sticks B1 (5)"
    assert (judge(told.format("")).card_line, ruling(told.format(" (5)"))) == (3, "unfinished")


def test_three_picked_cards_cannot_just_be_swapped():
    rows = "table A: 4 4 4; hand A: ? ? ?; table B: ? ? ?; hand B: ? ? ?"
    told = f"game: cambiazo; {rows}; A drew, declared, picked B1 and B2, picked B3 and swapped them"
    assert "give their new order" in judge(told).message
