"""Races, gifts and penalties."""

import pytest

import cardrules as cr
from cambio.scenes import (
    FIVE,
    TABLES,
    card,
    drained,
    events,
    place,
    public,
    race_on_five,
    remembered,
    rows,
    scene,
)
from cardrules import cambio
from cardrules.cambio import Phase
from support import legal, play, refused, text


@pytest.mark.parametrize(
    ("seat", "target", "face"), [(0, "A4", "5S"), (1, "B2", "5H"), (1, "C2", "5D")]
)
def test_stick(seat, target, face):
    state = cr.apply(race_on_five(), cambio.Stick(seat, place(target), FIVE))
    assert (text(public(state).discards), public(state).turn) == (f"5C {face}", 0)
    assert face not in " ".join(rows(state))
    assert events(state) == [cambio.Stuck(player=seat, place=place(target), card=card(face))]


@pytest.mark.parametrize(
    ("top", "face", "outcome"),
    [
        ("KS", "KH", cambio.Stuck),
        ("JK", "JK", cambio.Stuck),
        ("10S", "QS", cambio.Missed),
        ("JK", "JS", cambio.Missed),
    ],
)
def test_stick__matches_by_rank(top, face, outcome):
    state = play(scene(tables=["AS", face], discards=top, race=True), "B stick B1")
    assert type(events(state)[0]) is outcome


def test_stick__needs_a_card():
    assert refused(race_on_five(), "B stick B5") == "core.no-such-place"


@pytest.mark.parametrize(("move", "rank"), [("A play", cr.Rank.FOUR), ("A swap A4", FIVE)])
def test_stick_window(move, rank):
    state = play(scene("4C"), "A draw")
    assert refused(state, "B stick B2 on 5") == "cambio.stick-window"
    assert public(play(state, move)).race == cambio.Race(rank=rank, seats=(0, 1, 2))


def test_stick_window__outlasts_a_power_a_call_and_a_draw():
    state = play(scene("9C"), "A draw")
    for line in ("A play", "A peek B4", "B call", "C draw"):
        state = play(state, line)
        assert "A stick B4 on 9" in legal(state)


def test_one_try():
    state = play(race_on_five("4C 6C"), "B stick B1", "C pass")
    assert events(state) == [cambio.Passed(player=2)]
    for line in ("B stick B2", "B pass", "C stick C2", "C pass"):
        assert refused(state, line) == "cambio.one-try"
    assert public(play(state, "A draw", "A play")).race.seats == (0, 1, 2)


def test_one_try__stays_with_the_turn_seat_while_it_moves():
    assert refused(race_on_five(), "A pass") == "cambio.one-try"
    state = play(race_on_five("4C"), "A draw", "A stick A4")
    assert legal(state) == ["A swap A1", "A swap A2", "A swap A3", "A play"]


def test_stick_once():
    state = play(race_on_five(), "B stick B2")
    assert (public(state).race, cr.to_act(state)) == (None, (0,))
    for line in ("C stick C2", "B stick A4", "C pass"):
        assert refused(state, line) == "cambio.stick-once"


@pytest.mark.parametrize("line", ["C stick C2", "B stick B2", "C stick A4"])
def test_stick_once__answers_a_loser_even_while_the_winner_chooses_a_gift(line):
    assert refused(play(race_on_five(), "B stick A4"), line) == "cambio.stick-once"


def test_stick_once__gives_no_power():
    state = play(scene("9C"), "A draw", "A play", "B stick B4")
    assert refused(state, "B peek A1") == "cambio.stick-once"
    assert public(play(state, "A peek B1")).turn == 1


def test_stick_late():
    state = play(race_on_five("4C"), "A draw", "A play")
    assert refused(state, "B stick B2 on 5") == "cambio.stick-late"
    assert cr.parse_action(state, "B stick B1") == cambio.Stick(1, place("B1"), cr.Rank.FOUR)
    assert rows(play(state, "B stick B1 on 4"))[1] == "- 5H 6H 9H"


def test_stick_late__with_no_rank_is_always_refused():
    aimless = cambio.Stick(1, place("B2"), None)
    assert cr.parse_action(scene(), "B stick B2") == aimless
    assert cr.check(scene(), aimless).clause == "cambio.stick-window"
    assert cr.check(race_on_five(), aimless).clause == "cambio.stick-late"


def test_stick_wrong():
    state = play(race_on_five("QC"), "B stick A1")
    assert rows(state) == [TABLES[0], "4H 5H 6H 9H QC", TABLES[2]]
    assert events(state)[0] == cambio.Missed(player=1, place=place("A1"), card=card("AS"))
    assert {remembered(state, seat)[0] for seat in (0, 1, 2, None)} == {"AS ?? ?? ??"}
    assert text(public(state).tables[0]) == "?? ?? ?? ??"
    assert public(state).race == cambio.Race(rank=FIVE, seats=(0, 2))


def test_give():
    state = play(race_on_five(), "B stick A4")
    assert public(state).gift == cambio.Gift(player=1, to=place("A4"))
    assert legal(state) == ["B give B1", "B give B2", "B give B3", "B give B4", "B skip"]
    assert refused(state, "B give C1") == "cambio.give"
    assert refused(state, "B give B5") == "core.no-such-place"
    state = play(state, "B give B3")
    assert rows(state)[:2] == ["AS 2S 3S 6H", "4H 5H - 9H"]
    assert events(state) == [cambio.Gave(player=1, place=place("B3"), to=place("A4"))]
    assert remembered(state, 0)[0] == remembered(state, 1)[0] == "?? ?? ?? ??"
    assert refused(state, "B give B1") == "cambio.give"


def test_give__may_be_skipped_without_losing_a_power():
    state = play(scene("9C"), "A draw", "A play", "A stick B4", "A skip")
    assert events(state) == [cambio.Skipped(player=0, clause="cambio.give")]
    assert (rows(state)[:2], public(state).phase) == ([TABLES[0], "4H 5H 6H -"], Phase.PEEK_OTHER)


@pytest.mark.parametrize(("row", "line"), [("- - - -", "B stick A4"), (TABLES[1], "B stick B2")])
def test_give__needs_a_card_and_someone_to_give_it_to(row, line):
    state = play(race_on_five(tables=[TABLES[0], row]), line)
    assert legal(state) == ["A draw", "A call"]


def test_own_discard():
    state = play(scene("5C"), "A draw", "A play", "A stick A4")
    assert rows(state)[0] == "AS 2S 3S -"


def test_penalty():
    state = play(race_on_five("QC", tables=[TABLES[0], "4H - 6H -"]), "B stick B1")
    assert rows(state)[1] == "4H QC 6H -"
    for seat in (0, 1, None):
        assert remembered(state, seat)[1] == "4H ?? ?? -"
        assert events(state, seat)[1] == cambio.Penalised(
            player=1, place=place("B2"), card=cr.HIDDEN
        )
    assert cr.reveal(state).events[1].card == card("QC")


def test_penalty__is_waived_when_no_card_can_be_drawn():
    state = play(drained("5C", race=True), "B stick B1")
    assert rows(state)[1] == TABLES[1]
    assert events(state)[1:] == [cambio.Spared(player=1, clause="cambio.penalty")]


def test_two_hands():
    state = cr.intervene(race_on_five("QC"), cambio.TwoHands(2))
    assert (rows(state)[2], public(state).race.seats) == ("2D 5D 8D KD QC", (0, 1, 2))
    assert events(state)[0] == cambio.UsedTwoHands(player=2)
    assert cr.check(state, cambio.TwoHands(2)).clause == "core.wrong-game"


def test_two_hands__waits_for_a_gift_and_stops_at_the_end():
    giving, over = play(race_on_five(), "B stick A4"), play(drained(), "A skip")
    for state, clause in [(giving, "cambio.two-hands"), (over, "core.game-over")]:
        with pytest.raises(cr.IllegalAction) as caught:
            cr.intervene(state, cambio.TwoHands(0))
        assert caught.value.violation.clause == clause


def test_rules_stick_own_discard():
    state = play(scene("5C", stick_own_discard=False), "A draw", "A play")
    assert public(state).race.seats == (1, 2)
    assert refused(state, "A stick A4") == "cambio.rules.stick_own_discard"
    assert refused(play(state, "C pass"), "C stick C2") == "cambio.one-try"


def test_rules_stick_others():
    state = race_on_five(stick_others=False)
    assert legal(state, 1) == [*(f"B stick B{n} on 5" for n in "1234"), "B pass"]
    assert refused(state, "B stick A4") == "cambio.rules.stick_others"


@pytest.mark.parametrize(("count", "row"), [(0, "4H - 6H 9H"), (3, "4H 2C 6H 9H 3C 4C")])
def test_rules_penalty_cards(count, row):
    state = race_on_five("2C 3C 4C", tables=[TABLES[0], "4H - 6H 9H"], penalty_cards=count)
    state = play(state, "B stick B1")
    assert (rows(state)[1], public(state).race.seats) == (row, (0,))


def test_rules_hand_limit():
    state = race_on_five("2C 3C", tables=[TABLES[0], "4H - 6H 9H"], penalty_cards=2, hand_limit=4)
    state = play(state, "B stick B1")
    assert rows(state)[1] == "4H 2C 6H 9H"
    assert events(state)[2:] == [cambio.Spared(player=1, clause="cambio.rules.hand_limit")]
