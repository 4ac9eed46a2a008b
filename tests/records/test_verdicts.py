"""What a replay makes of positions, named and forgotten cards, and moves that go unsaid."""

import pickle

import pytest

import cardrules as cr
from cardrules import camicia
from support import as_typed, text

CAMBIO = "game: cambio; table A: 5H 7C; table B: 7D 2S; table C: 9S 7S"
GIFT = f"{CAMBIO}; A draw 7H; A play; B stick A2"
LAST_TURN = "game: cambio; table A: 5H; table B: 7D 2S; caller: A; B draw 7H; B play"
SABOTEUR = (
    "game: cambiazo; table A: {}; hand A: 2C 3C; table B: 4C 5C; hand B: 6C 8C; "
    "table C: 9C 10C; hand C: JC QC; A draw; A declare"
)
HAND = "game: cambiazo; table A: ?? ??; hand A: {}; table B: 4C 5C; hand B: 6C 8C"
B_PLAYS = "B draw KS; B discard KS"


def judge(lines):
    return cr.adjudicate(lines.replace("; ", "\n"))


def ruling(lines):
    verdict = judge(lines)
    return verdict.verdict, verdict.line, verdict.clause


def supplied(lines):
    return [str(step.action) for step in judge(lines).steps if step.line is None]


def test_an_illegal_line_is_told_with_names_clause_and_alternatives():
    verdict = judge(f"players: Ana, Ben, Cy; {CAMBIO}; A draw 7H; A play; B stick B1; Cy stick C2")
    assert (verdict.verdict, verdict.line, verdict.clause) == ("illegal", 9, "cambio.stick-once")
    assert verdict.message == "Ben has already won the race for this discard."
    assert (verdict.score, verdict.points, verdict.winners, verdict.ending) == (None,) * 4
    assert [step.line for step in verdict.steps] == [6, 7, 8]
    assert [state.step for state in verdict.states()] == [0, 1, 2, 3]
    assert list(verdict.states())[-1] == verdict.state
    clause = cr.clause(verdict.clause)
    for told in (
        "9 | Cy stick C2",
        "Ben sticks 7♦ from B1",
        f"Published:  {clause.published}",
        f"Our ruling: {clause.ruling}",
        "Cy could only wait for Ana, who could peek or skip.",
    ):
        assert told in str(verdict)


def test_what_could_have_been_done_instead():
    assert "seat A could peek (A1 or A2)" in str(judge(f"{CAMBIO}; A draw 7H; A play; A peek B1"))
    assert "The game was waiting for seat A" in str(judge(f"{CAMBIO}; D draw"))


def test_the_last_line_is_told_with_its_penalty():
    verdict = judge(f"{CAMBIO}; A draw 3H; A play; C stick C1 -> KD")
    assert (verdict.verdict, verdict.line, verdict.score) == ("unfinished", None, None)
    assert verdict.message == "Seat B is to act, and seat A may act too."
    assert "it is 9♠: a wrong stick. Seat C gets a penalty card (K♦) at C3." in str(verdict)


def test_a_finished_game_has_its_score_explained():
    verdict = judge(LAST_TURN)
    assert (verdict.points, verdict.winners, verdict.ending) == ((5, 9), (0,), "called")
    assert verdict.score == cr.score(verdict.state)
    assert "Seat B has 7D (7) and 2S (2): 9 points." in str(verdict)
    assert "At the end: Seat B skips" in str(verdict)


def test_an_unreadable_record_has_no_state():
    verdict = judge("game: cambio; A drwa")
    assert (verdict.state, verdict.steps, list(verdict.states())) == (None, (), [])


@pytest.mark.parametrize(
    ("more", "turn"),
    [
        ("", 0),
        ("first: B", 1),
        ("caller: A", 1),
        ("C call", 2),
        ("B stick B1; C draw", 2),
        ("turn: B; C draw", 1),
    ],
)
def test_turn_left_out_is_the_first_seat_to_begin_one(more, turn):
    assert cr.reveal(next(judge(f"{CAMBIO}; discards: 7H; {more}").states())).turn == turn


@pytest.mark.parametrize(
    ("more", "is_open"),
    [
        ("B stick B1", True),
        ("A draw; B stick B1", True),
        ("A draw; A swap A1; B stick B1", False),
        ("race: closed; B stick B1", False),
        ("race: open", True),
    ],
)
def test_race_left_out_is_open_if_a_stick_comes_before_any_discard(more, is_open):
    first = next(judge(f"{CAMBIO}; discards: 7H; {more}").states())
    assert bool(cr.reveal(first).race) == is_open


def test_a_deal_with_no_moves_is_settled_by_analysis():
    deal = "00302020303100000310/00100200002000000010"
    endless = judge(f"game: camicia; rules: traditional; deal: {deal}")
    assert (endless.verdict, endless.ending, endless.winners) == ("finished", "endless", ())
    short = judge("game: camicia; first: B; deal: 0100/0000")
    assert camicia.analyse("0100/0000").winner == 0
    assert (short.winners, short.steps, endless.steps) == ((1,), (), ())
    assert judge("game: camicia; deal: 0100/0000; ...").verdict == "unfinished"


def test_the_cards_that_stand_for_strengths_are_not_named():
    assert "ADe" not in as_typed(str(judge("game: camicia; deal: 100/000; A flip")))
    assert "flips the asso di denari" in str(
        judge("game: camicia; deal: ADe 4De / 5De 6De; A flip")
    )


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("deck: 8H; A draw 9H", "but the deck gives 8H"),
        ("deck: 8H; seed: 1; A draw 9H", "but the deck gives 8H"),
        ("seed: 1; A draw 5H", "but the seed gives"),
        ("A draw 5H", "5H cannot be drawn"),
        ("A draw ADe", "not in this game's pack"),
        ("A draw -> 8H 9H", "names 2 cards from the draw pile, but takes 1"),
        ("A call -> 8H", "takes none"),
    ],
)
def test_an_arrow_must_agree_with_the_pile(lines, cause):
    verdict = judge(f"{CAMBIO}; {lines}")
    assert (verdict.verdict, verdict.line) == ("unreadable", 5 + lines.count(";"))
    assert cause in verdict.message


@pytest.mark.parametrize("lines", ["deck: 8H; A draw", "deck: 8; A draw 8H", "deck: 8H; A draw 8"])
def test_the_deck_and_the_arrow_complete_each_other(lines):
    assert str(cr.reveal(judge(f"{CAMBIO}; {lines}").state).drawn) == "8H"


@pytest.mark.parametrize(
    ("lines", "line", "needed", "where"),
    [
        ("?; A draw; A play", 5, "rank of the card that is played", 5),
        ("?; A draw K; A play", 5, "colour of the card that is played", 5),
        ("?; deck: K; A draw; A play", 6, "colour", 6),
        ("- ?; A draw 3; A play; A stick B2", 6, "card at B2", 6),
        ("? 2; B draw; B swap B1; A stick A1", 6, "top discard", 5),
        ("3; discards: ?; B stick B1", 5, "top discard. Write that card on line 4, as card 1", 4),
        ("3; discards: ?; B stick B9 on A", 5, "top discard", 4),
        ("3; discards: ?; B stick B9 on 2", 5, "top discard", 4),
        ("K; referee forfeit A", None, "colour of the card at B1", None),
        (
            "3; rules: penalty_cards=2; referee two-hands B -> 4; referee forfeit A",
            None,
            "B3",
            None,
        ),
    ],
)
def test_undetermined_says_which_card_to_write_and_where(lines, line, needed, where):
    verdict = judge(f"game: cambio; table A: 5H; table B: {lines}")
    assert (verdict.verdict, verdict.line, verdict.score) == ("undetermined", line, None)
    assert needed in verdict.message
    assert verdict.card_line == where
    assert (f"line {where}, " if where else "as in final A: ") in verdict.message
    assert "wins." not in str(verdict)


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("?; A draw; A swap A1; B draw red K; B play", "unfinished"),
        ("3; discards: ?; B stick B9", "illegal"),
        ("red K, Q; referee forfeit A", "finished"),
        ("K; rules: red_king=10; referee forfeit A", "finished"),
        ("K; discards: KS KC; referee forfeit A", "finished"),
        ("?; discards: A A A A; B stick B1", "unfinished"),
    ],
)
def test_play_goes_on_while_nothing_depends_on_what_is_missing(lines, verdict):
    assert judge(f"game: cambio; table A: 5H; table B: {lines}").verdict == verdict


def test_a_stick_is_wrong_if_no_card_of_that_rank_is_left():
    verdict = judge("game: cambio; table A: ?; table B: 2; discards: A A A A; B stick A1")
    assert "it is of another rank: a wrong stick" in str(verdict)


def test_camicia_needs_only_each_cards_strength():
    assert "at the end of line 2, in brackets" in judge("game: camicia; A flip").message
    every_attack = "game: camicia; deck: ?" + " A 2 3" * 4
    assert judge(f"{every_attack}; A flip; B flip").verdict == "unfinished"


def test_a_reshuffle_gives_back_only_what_was_discarded():
    rest = [str(card) for card in cr.cambio.Rules().cards() if card.rank not in ("2", "7")]
    table = f"game: cambio; table A: {' '.join(rest)}; table B: 2 2 7 7 7; discards: 2S 7S 2H"
    assert ruling(f"{table}; A draw 2; A play; B draw; B play")[0] == "unfinished"
    assert ruling(f"{table}; A draw; A play")[:2] == ("undetermined", 6)
    assert ruling(f"{table}; A draw 2H")[:2] == ("unreadable", 5)


@pytest.mark.parametrize(
    ("hand", "moves", "verdict"),
    [
        ("2H ??", "A discard 9D", "unfinished"),
        ("2H 9", "A discard 9D", "unfinished"),
        ("2H 9D", "A discard 9", "unfinished"),
        ("2H 9", "A discard 7D", "illegal"),
        ("2H ??", "A discard 4C", "illegal"),
        ("2H ??; rules: packs=2", "A discard 4C", "unfinished"),
        ("2H ??", f"A discard 9D; {B_PLAYS}; A draw 3D; A discard 7D", "illegal"),
        ("2H 2S", "A discard 2", "undetermined"),
        ("2H ??", "A discard ??", "unfinished"),
        ("2H ??", f"A discard ??; {B_PLAYS}; A draw 3D; A discard 2H", "unfinished"),
        ("2H ??", f"A discard ??; {B_PLAYS}; A draw; A discard 7D", "unfinished"),
        ("2H ??", f"A discard ??; {B_PLAYS}; A draw 3D; A discard 7D", "undetermined"),
    ],
)
def test_a_card_played_is_the_unknown_one_if_the_pack_allows(hand, moves, verdict):
    assert judge(f"{HAND.format(hand)}; A draw QD; {moves}").verdict == verdict


def test_a_stand_in_is_in_no_step_and_the_state_holds_real_cards():
    verdict = pickle.loads(pickle.dumps(judge(f"{HAND.format('9 ??')}; A draw 2H; A discard 9H")))
    assert text(cr.reveal(verdict.state).discards) == "9H"
    verdict = pickle.loads(pickle.dumps(judge(f"{HAND.format('9 3')}; A draw; A exchange ? A1")))
    assert str(verdict.steps[-1].action) == "A exchange ?? A1"
    assert "?" not in text(cr.reveal(verdict.state).hands[0])


@pytest.mark.parametrize(
    ("row", "more", "verdict"),
    [
        ("7 7", "", "unfinished"),
        ("7 ??", "", "undetermined"),
        ("7 7", "A pick B1; A pick B2", "unfinished"),
        ("7 JK", "A pick B1; A pick C1", "unfinished"),
        ("red 7 7H", "A pick B1; A pick C1", "unfinished"),
        ("red 7 7S", "A pick B1; A pick C1", "illegal"),
        ("7H 7", "A pick B1; A pick C1", "undetermined"),
        ("7 7", "A pick B1; A pick A1", "illegal"),
    ],
)
def test_a_group_needs_ranks_and_a_wide_sabotage_colours(row, more, verdict):
    assert judge(f"{SABOTEUR.format(row)}; {more}").verdict == verdict


def test_two_ranks_are_no_group_whatever_the_rest():
    rows = "game: cambiazo; table A: 7 8 ?; hand A: ? ? ?; table B: ? ?; hand B: ? ?"
    assert "declares 7, 8 and ??: no group" in str(judge(f"{rows}; A draw; A declare"))


def test_a_pick_that_may_be_illegal_is_not_offered():
    assert "pick (B2)" in str(judge(f"{SABOTEUR.format('7 7')}; A pick B1; A pick B1"))


@pytest.mark.parametrize(
    ("lines", "clause", "skips"),
    [
        (f"{CAMBIO}; A draw 7H; A play; B draw", None, ["A skip"]),
        (f"{CAMBIO}; A draw 7H; A play; B stick B1", None, []),
        (f"{CAMBIO}; A draw 7H; A play; B swap B1", "cambio.turn", ["A skip"]),
        (f"{CAMBIO}; A draw 7H; A play; A peek B1", "cambio.peek-own", []),
        (f"{CAMBIO}; A draw 7H; A play; B stick B9", "core.no-such-place", []),
        (f"{CAMBIO}; A draw 7H; A play; referee two-hands D", "core.no-such-place", []),
        (f"{GIFT}; B draw", None, ["B skip", "A skip"]),
        (f"{GIFT}; A peek A1", None, ["B skip"]),
        (f"{GIFT}; referee two-hands C", None, ["B skip"]),
        (f"{GIFT}; A peek B1", "cambio.peek-own", ["B skip"]),
        (f"{GIFT}; A peek A1; B give B1", "cambio.give", []),
        (f"{GIFT}; B swap B1", "cambio.give", []),
        (f"{GIFT}; C stick C2", "cambio.stick-once", []),
        (f"{GIFT}; C stick C2; B give B1", "cambio.stick-once", []),
        (f"{LAST_TURN}; B skip; A stick B1; B stick B2", "cambio.stick-once", []),
        (f"{SABOTEUR.format('7H 7S')}; B draw", None, []),
        (f"{SABOTEUR.format('7H 7S')}; A pick B1; B draw", None, ["A skip"]),
        (f"{SABOTEUR.format('7H 7S')}; A pick B1; C draw", "core.out-of-turn", ["A skip"]),
        (
            f"{SABOTEUR.format('7H 7S')}; A pick B1; B draw; A pick B2",
            "cambiazo.sabotage-lapses",
            [],
        ),
    ],
)
def test_a_skip_is_supplied_where_a_choice_is_in_the_way(lines, clause, skips):
    assert (judge(lines).clause, supplied(lines)) == (clause, skips)


def test_skips_and_passes_are_supplied_at_the_end_only_to_finish_the_game():
    assert supplied(LAST_TURN) == ["B skip", "B pass", "A pass"]
    for lines in (f"{LAST_TURN}; ...", GIFT):
        assert (judge(lines).verdict, supplied(lines)) == ("unfinished", [])


def test_a_long_list_of_supplied_moves_is_cut_short():
    tables = "; ".join(
        f"table {seat}: {rank}" for seat, rank in zip("ABCDEFGH", "23456789", strict=True)
    )
    verdict = judge(f"game: cambio; {tables}; caller: A; H draw 2; H play")
    assert "2 earlier moves of the same kind" in str(verdict)


def test_a_line_after_the_end_is_also_shown_the_clause_that_ended_the_game():
    words = str(
        cr.adjudicate("game: cambiazo\nrules: max_turns=1\nA draw 5H\nA discard 5H\nB draw")
    )
    assert cr.clause("core.game-over").ruling in words
    assert cr.clause("cambiazo.rules.max_turns").ruling in words


def test_a_call_may_be_written_as_it_is_said():
    said = cr.Record.parse('game: cambio\u2028A calls "Cambio!"')
    assert said == cr.Record.parse("game: cambio\nA call")


def test_the_views_of_a_verdict_show_only_what_is_remembered():
    views = list(judge("game: cambio; table A: ?? 5H; table B: K; A draw 3; A swap A1").views())
    assert [text(view.tables[0] + view.tables[1]) for view in views] == [
        "?? 5H K",
        "?? 5H K",
        "3 5H K",
    ]
    *_, last = judge("game: cambio; table A: 5; table B: K; referee forfeit A").views()
    assert (last.to_act, last.score) == ((), None)
    assert list(judge("game: cambo").views()) == []


def test_a_deal_that_is_played_out_has_a_view_for_each_flip():
    verdict = judge("game: camicia; deal: 0 2 0 / 0 0 0 0")
    first, *_, last = views = list(verdict.views())
    assert text(first.hands[0]) == "?? 2 ??"
    assert (len(views), last.score) == (verdict.state.step + 1, verdict.score)
