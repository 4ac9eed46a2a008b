"""A late action is dropped for free if what it was aimed at has changed, and is otherwise good."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from table import Table


def cambio_table(deck, **rules):
    rows = ["5S 2S 3S 4S", "5H 2H 3H 4H", "5D 2D 3D 4D"]
    return Table.deal(cambio.position(rows, deck=deck, rules=cambio.Rules(**rules), seed=1), "ABC")


def cambiazo_table():
    state = cambiazo.position(["5S 5H", "2S 3S"], ["KS QS", "KH QH"], deck="9C", seed=1)
    return Table.deal(state, "AB")


def send(table, line, step=None):
    step = table.state.step if step is None else step
    action = cr.parse_action(table.states[step], line)
    return table.submit(action.player, action, step)


def played(table, lines):
    for line in filter(None, lines.split(", ")):
        assert send(table, line) is None, line
    return table.state.step


RACE = "A draw, A play"


@pytest.mark.parametrize(
    ("deck", "before", "meanwhile", "late", "why"),
    [
        ("5C", RACE, "B stick B1", "C stick C1", "race"),
        ("5C", RACE, "B stick B1", "C pass", "race"),
        ("5C 6C", RACE, "B draw, B play", "C stick C1", "race"),
        ("5C 6C", RACE, "B draw, B swap B1", "C stick C1", "race"),
        ("5C 6C", RACE, "B draw, B swap B1", "C pass", "race"),
        ("JC", RACE, "A switch A1 B2", "C stick B2", "card at B2"),
        ("JC", RACE, "A switch A1 B2", "C stick A1", "card at A1"),
        ("5C 6C", f"{RACE}, B draw", "C stick B1, C give C2", "B swap B1", "card at B1"),
        ("5C 6C", f"{RACE}, B draw", "C stick B1, C skip", "B swap B1", "card at B1"),
        ("5C 6C", f"{RACE}, B draw", "B stick C1, B give B2", "B swap B2", "card at B2"),
        ("5C 6C", f"{RACE}, B draw", "B stick C1", "B play", "decision"),
        ("KC", RACE, "A peek B1", "A skip", "decision"),
        ("5C 6C 6D", "", f"{RACE}, B draw, B play, C draw, C play", "A call", "decision"),
        ("5C", "", "A draw", "A draw", "decision"),
    ],
)
def test_dropped(deck, before, meanwhile, late, why):
    table = cambio_table(deck)
    seen, now = played(table, before), played(table, meanwhile)
    reply = send(table, late, seen)
    assert (reply.type, table.state.step) == ("late", now)
    assert why in reply.message


@pytest.mark.parametrize(
    ("deck", "before", "meanwhile", "late"),
    [
        ("5C", RACE, "B draw", "C stick C1"),
        ("5C", RACE, "B stick B2, B call", "C stick C1"),
        ("5C", RACE, "B stick C2", "C stick C2"),
        ("5C", RACE, "B draw", "C pass"),
        ("5C", RACE, "C stick A1, C give C2", "B draw"),
        ("JC", RACE, "A switch A1 B2", "C stick C1"),
        ("9C", RACE, "B pass, C stick C1", "A peek C2"),
        ("5C 6C", f"{RACE}, B draw", "C stick B1, C give C2", "B swap B2"),
    ],
)
def test_still_good(deck, before, meanwhile, late):
    table = cambio_table(deck)
    seen, now = played(table, before), played(table, meanwhile)
    assert send(table, late, seen) is None
    assert table.state.step == now + 1


def test_a_take_is_for_the_discard_that_was_seen():
    table = cambio_table("5C", draw_from_discard=True)
    seen = played(table, RACE)
    played(table, "C stick C1")
    assert send(table, "B take", seen).type == "late"
    assert send(table, "B take") is None


def test_a_call_for_a_turn_does_not_become_a_late_call():
    table = cambio_table("5C", late_call="after_any_turn")
    seen = played(table, RACE)
    assert send(table, "A call", 0).type == "late"
    played(table, "C stick C2")
    assert send(table, "A call", seen) is None


def test_a_flip_sent_twice_is_played_once():
    table = Table.deal(cr.camicia.new_game(deal=cr.camicia.parse_deal("3000/0000")), "AB")
    played(table, "A flip")
    assert [send(table, "B flip", 1) and "late" for _ in range(2)] == [None, "late"]


SABOTAGE = "A draw, A declare"


@pytest.mark.parametrize("rest", ["A skip", "A pick B2, A arrange B2 B1"])
@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("line", ["B draw", "B take"])
def test_a_turn_is_held_back_until_the_sabotage_is_over(line, begun, rest):
    table = cambiazo_table()
    seen = played(table, SABOTAGE)
    played(table, "A pick B1" * begun)
    assert send(table, line, seen).type == "held"
    played(table, "A pick B1" * (not begun))
    played(table, rest)
    assert [str(action) for action in table.actions[-2:]] == [rest.split(", ")[-1], line]


def test_nobody_else_can_have_a_draw_held():
    table = cambiazo_table()
    step = played(table, SABOTAGE)
    for sender in (0, None):
        assert table.submit(sender, cambiazo.Draw(1), step).clause == "core.wrong-seat"
    assert played(table, "A skip") == step + 1
