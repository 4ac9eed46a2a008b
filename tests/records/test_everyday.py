"""Records as people write them."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from support import command

CAMBIO = "game: cambio; players: Ana, Ben"
CAMBIAZO = "game: cambiazo; players: Ana, Ben"
DISPUTE = """game: Cambio
players: Ana, Ben and Cy
rules: red king = -2, power queen = peek own
Ana drew a 7 of hearts.
Ana plays it!
Ana looked at A1 (the king of diamonds).
Ben snapped B3 (5) -> a 9
Ben calls Cambio
Cy drew a card
Cy swapped C1 (\U0001f0a1)
Ana draws a 2
Ana played the card
final Ana: a red king, a joker, a 2 and a 3
final Ben: 9 2 3 5 4
final Cy: 4, 4, 10, queen
"""


def judge(lines):
    return cr.adjudicate(lines.replace("; ", "\n"))


def record(lines):
    return cr.Record.parse(lines.replace("; ", "\n"))


@pytest.mark.parametrize(
    ("game", "said", "plain"),
    [
        (CAMBIO, "Ana drew a 5", "A draw 5"),
        (CAMBIO, "Ana draws a", "A draw A"),
        (CAMBIO, "Ana drew an ace.", "A draw A"),
        (CAMBIO, "Ana draws a card from the deck", "A draw"),
        (CAMBIO, "Ana drew the seven of hearts", "A draw 7H"),
        (CAMBIO, "Ana drew a red king!", "A draw red K"),
        (CAMBIO, "Ana took the top discard", "A take"),
        (CAMBIO, "Ana peeks at A1.", "A peek A1"),
        (CAMBIO, "Ana plays it", "A play"),
        (CAMBIO, "Ana swapped it with her A1", "A swap A1"),
        (CAMBIO, "Ana swaps A1 with B1", "A switch A1 B1"),
        (CAMBIO, "Ana switched A1 and B1", "A switch A1 B1"),
        (CAMBIO, "Ana snaps B1 on a 5", "A stick B1 on 5"),
        (CAMBIO, "Ana stuck B1 -> a 5 and a 6 [7]", "A stick B1 (7) -> 5 6"),
        (CAMBIO, "Ana gave A2", "A give A2"),
        (CAMBIO, 'Ana called "Cabo!"', "A call"),
        (CAMBIO, "Ana skipped", "A skip"),
        (CAMBIO, "Ana drew the card", "A draw"),
        (CAMBIO, "Ana swaps with A1", "A swap A1"),
        (CAMBIO, "Ana replaces it with her A1", "A swap A1"),
        (CAMBIO, "Ana snaps with A1", "A stick A1"),
        (CAMBIO, "Ana switches A1 to B1", "A switch A1 B1"),
        ("game: cambio; players: He, So", "So draws; He calls; So plays", "B draw; A call; B play"),
        ("game: camicia", "A flips it", "A flip"),
        (CAMBIAZO, "Ana exchanges her KH for her A1", "A exchange KH A1"),
        (CAMBIAZO, "Ana discards her KH", "A discard KH"),
        (CAMBIAZO, "Ana discarded a king", "A discard K"),
        (CAMBIAZO, "Ana swapped a for A1", "A exchange A A1"),
        (CAMBIAZO, "Ana peeked at A2", "A look A2"),
        ("game: camicia", "A turned over a card (asso di denari)", "A flip (ADe)"),
    ],
)
def test_a_move_reads_as_it_is_said(game, said, plain):
    assert record(f"{game}; {said}") == record(f"{game}; {plain}")
    assert record(f"{game}; {said.upper()}") == record(f"{game}; {plain}")


@pytest.mark.parametrize(
    ("game", "said", "doubt"),
    [
        (CAMBIO, "Ana discarded a 7", r'"Ana plays \(7\)" or "Ana swaps Ana.s 7"'),
        (CAMBIO, "Ana takes a card", '"Ana draws" or "Ana takes"'),
        (CAMBIO, "Ana picked up a 5", r'"Ana draws 5" or "Ana takes \(5\)"'),
        (CAMBIO, "Ana sticks 3", '"Ana sticks A3" or "Ana sticks Ana.s 3"'),
        (CAMBIO, "Ana sticks B1 ()", "no card follows the bracket"),
        (CAMBIAZO, "Ana swapped a 5 for a 9", "more than one move"),
    ],
)
def test_a_move_that_could_mean_two_things_is_refused(game, said, doubt):
    with pytest.raises(cr.ParseError, match=doubt):
        record(f"{game}; {said}")


def test_the_terminal_and_parse_action_read_them_too():
    state = cambio.new_game(seed=1)
    switch = cr.parse_action(state, "A switch A1 B2")
    assert cr.parse_action(state, "swap 1 with B2", by=0) == switch
    assert cr.parse_action(state, "A swapped B2 for A1.") == switch
    assert str(cr.parse_action(state, "look at 2", by=0)) == "A peek A2"
    held = cambiazo.position(["2S 3S", "4S 5S"], ["KH AS", "6S 7S"])
    assert str(cr.parse_action(held, "throw a king", by=0)) == "A discard KH"


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("a joker, a 2", 2),
        ("A JOKER, A 2", 2),
        ("A 2", 3),
        ("A 2.", 3),
        ("a 2 3", 6),
        ("5, a joker", 5),
        ("A 5, A 2", 9),
        ("A joker", 1),
        ("joker a", 1),
        ("a 5 and a 2", 7),
        ("king of diamonds and an ace", 0),
        ("A 7 of hearts & a red king", 6),
        ("\U0001f0b7\U0001f0a1 \U0001f0df", 8),
    ],
)
def test_cards_read_alike_in_records_and_in_score(hand, points, capsys):
    assert judge(f"game: cambio; final Ana: {hand}; final Ben: 3").points == (points, 3)
    assert f": {points} point" in command(capsys, "score", hand, "10")[1].splitlines()[0]


@pytest.mark.parametrize("hand", ["a 5, a 2", "a 2", "a 5, 2", "A 5 and K", "a 7 of hearts a 2"])
def test_an_a_that_may_be_an_ace_is_asked_about(hand):
    verdict = judge(f"{CAMBIO}; table Ana: {hand}; table Ben: 3")
    assert "may be one card, or an ace as well" in verdict.message


@pytest.mark.parametrize(("size", "dealt"), [(1, ["5"]), (2, ["A", "5"])])
def test_a_5_after_an_arrow_is_as_many_cards_as_are_taken(size, dealt):
    lines = f"{CAMBIO}; rules: penalty_cards={size}; referee two-hands Ana -> a 5"
    for given in (record(lines), cr.Record.parse(str(record(lines)))):
        assert [card.rank for card in cr.reveal(cr.replay(given).state).tables[0][4:]] == dealt


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("players: Ana and Ben", ("Ana", "Ben")),
        ("players: Ana, Ben and Cy; Cy draws", ("Ana", "Ben", "Cy")),
        ("players: Ana, Ben, and Cy; first: Cy", ("Ana", "Ben", "Cy")),
        ("players: Ana, Ben and Cy; A draws", ("Ana", "Ben", "Cy")),
        ("version: 1; players: Ana, Ben and Cy; Ben and Cy draws", ("Ana", "Ben and Cy")),
    ],
)
def test_and_parts_names_unless_a_program_wrote_them(lines, names):
    assert record(f"game: cambio; {lines}").names == names


@pytest.mark.parametrize(
    "title",
    ["Final round: Ana v Ben", "Pack: the blue one", "Game night at Ana's", "Ana v Ben, the final"],
)
def test_a_title_stays_a_title(title):
    assert record(f"{title}; {CAMBIO}; A draw") == record(f"{CAMBIO}; A draw")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("case", [str, str.upper, str.lower])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_new_forms_read_in_every_encoding_case_and_line_end(encoding, case, end):
    text = DISPUTE.replace("\U0001f0a1", "AS") if encoding == "cp1252" else DISPUTE
    verdict = cr.adjudicate(case(text).replace("\n", end).encode(encoding))
    assert (verdict.verdict, verdict.points, verdict.winners) == ("finished", (3, 23, 28), (0,))
    assert cr.Record.parse(str(verdict.record)) == verdict.record


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("table Ana: 5H; table Ben: 6; A draw; A swap A1 (6)", "that card is 5H"),
        ("table Ana: ??; table Ben: KH; A draw; A swap A1 (KH)", "KH cannot be seen here"),
        ("seed: 7; A draw; A swap A1 (KH)", "that card is 5C"),
        ("A draw 2; A play (3)", "that card is 2"),
        ("A call (5)", "names 1 card, but the move shows none"),
        ("A draw; final Ana: 2 2 2 2; final Ben: 3 3 3 3", "the moves stop before the game ends"),
        ("referee forfeit B; final Ana: 2; final Ben: 3 3 3 3", "leaves that player 4"),
        ("final Ana: KH; final Ben: KH", "KH is named too often"),
        ("final Ana: 2", "final Ben is missing"),
        ("table Ana: 2", "table Ben is missing"),
    ],
)
def test_what_was_seen_must_agree_with_the_rest(lines, cause):
    verdict = judge(f"{CAMBIO}; {lines}")
    assert (verdict.verdict, cause in verdict.message) == ("unreadable", True), verdict.message


def test_a_card_named_where_it_was_seen_settles_the_line():
    stick = f"{CAMBIO}; Ana draws; Ana swaps A1{{}}; Ben sticks B3{{}}"
    assert judge(stick.format("", "")).card_line == 4
    assert judge(stick.format(" (5)", "")).card_line == 5
    assert "Every line is legal" in str(judge(stick.format(" (5)", " (5)")))
    heading, *rest = str(judge(stick.format(" (5)", " (6)"))).split("\n\n")
    assert "wrong stick" in heading
    assert "Every line is legal" not in heading
    assert any("(cambio.stick-wrong)\n" in part for part in rest)


def test_final_hands_alone_are_scored_at_once_with_the_deciding_clause():
    verdict = judge("game: cambio; final Ana: joker A; final Ben: red K, 2; caller: Ben")
    assert (verdict.points, verdict.winners, verdict.record.names) == ((1, 1), (0,), ("Ana", "Ben"))
    assert "(cambio.winner)" in str(verdict)
    assert "(cambio.tie)" in str(judge("game: cambio; final A: 2 3; final B: 4 A"))
    assert cr.from_json(cr.to_json(verdict.state), cr.State) == verdict.state
    assert list(verdict.states()) == [verdict.state]
    assert cr.Series("cambio", limit=1).after(verdict.state).winners == (0, 1)
    assert judge("game: cambio; final A: K; final B: 2").verdict == "undetermined"


def test_an_empty_final_hand_may_have_ended_the_game():
    verdict = judge("game: cambio; rules: empty hand = ends game; final A: none; final B: 2")
    assert (verdict.ending, verdict.points) == ("empty_hand", (0, 2))
    assert cr.from_json(cr.to_json(verdict.state), cr.State) == verdict.state


def test_a_position_with_no_moves_points_to_final():
    position = f"{CAMBIO}; table Ana: 2; table Ben: 3"
    assert "as in final Ana:" in str(judge(position))
    assert "final" not in str(judge(f"{position}; Ana draws"))
    assert judge(f"{position}; final Ana: 2; final Ben: 3").winners == (0,)


def test_a_slip_in_a_record_of_three_is_not_blamed_on_and():
    verdict = cr.adjudicate(DISPUTE.replace("Cy drew", "Cy dwre"))
    assert (verdict.line, "unknown verb 'dwre'" in verdict.message) == (9, True)
