"""A late action is dropped for free if what it was aimed at has changed, and is otherwise good."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia, render
from hosting.tables import cambiazo_table, cambio_table, moves, played, send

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
    table = played(seen := played(cambio_table(deck), before), meanwhile)
    after, reply = send(table, late, seen=seen)
    assert (reply.status, reply.violation, after) == ("late", None, table)
    assert why in reply.message == render.message(reply)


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
    table = played(seen := played(cambio_table(deck), before), meanwhile)
    after, reply = send(table, late, seen=seen)
    assert (reply.status, after.state.step) == ("played", table.state.step + 1)


def test_a_take_is_for_the_discard_that_was_seen():
    seen = played(cambio_table("5C", draw_from_discard=True), RACE)
    table = played(seen, "C stick C1")
    assert send(table, "B take", seen=seen)[1].code == "cambio/discard-changed"
    assert send(table, "B take")[1].status == "played"


def test_a_call_for_a_turn_does_not_become_a_late_call():
    seen = played(first := cambio_table("5C", late_call="after_any_turn"), RACE)
    assert send(seen, "A call", seen=first)[1].status == "late"
    assert send(played(seen, "C stick C2"), "A call", seen=seen)[1].status == "played"


def test_a_flip_sent_twice_is_played_once():
    seen = played(cr.Table(camicia.new_game(deal="3000/0000"), now=0), "A flip")
    table = played(seen, "B flip")
    assert send(table, "B flip", seen=seen)[1].status == "late"


def test_a_referees_penalty_changes_its_place():
    seen = played(cambio_table("5C 6C"), f"{RACE}, C stick C1, B draw")
    table = seen.intervene(cambio.TwoHands(1), now=0)
    assert table.moves[-1] == cr.TableMove(cambio.TwoHands(1), "referee")
    assert dict(send(table, "B swap B5", seen=seen)[1].params) == {"place": cr.Place(1, 4)}


SABOTAGE = "A draw, A declare"


@pytest.mark.parametrize("rest", ["A skip", "A pick B2, A arrange B2 B1"])
@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize("line", ["B draw", "B take"])
def test_a_turn_is_held_back_until_the_sabotage_is_over(line, begun, rest):
    seen = played(cambiazo_table(), SABOTAGE)
    table, reply = send(played(seen, "A pick B1" * begun), line, seen=seen)
    assert (reply.status, str(table.held(1)), table.held(0)) == ("held", line, None)
    table = played(played(table, "A pick B1" * (not begun)), rest)
    assert moves(table, -2) == [rest.split(", ")[-1], line]
    assert (table.moves[-1].source, table.held(1)) == ("person", None)


def test_the_last_action_that_is_held_is_the_one_played():
    table = played(cambiazo_table(), SABOTAGE)
    for line in ("B draw", "B draw", "B take"):
        table, _ = send(table, line)
    assert moves(played(table, "A skip"), 2) == ["A skip", "B take"]


def test_a_held_action_goes_with_the_game():
    table, _ = send(played(cambiazo_table(), SABOTAGE), "B draw")
    over = table.intervene(cr.Forfeit(0), now=0)
    assert (over.state.step, over.held(1), over.next_deadline, over.deadlines) == (
        3,
        None,
        None,
        {},
    )


@pytest.mark.parametrize("sender", [0, None])
def test_nobody_else_can_have_a_draw_held(sender):
    table = played(cambiazo_table(), SABOTAGE)
    after, reply = table.submit(sender, cambiazo.Draw(1), seen=2, now=0)
    assert (reply.status, reply.violation.clause, after) == ("refused", "core.wrong-seat", table)


@pytest.mark.parametrize("seen", [-1, 1, 10**100])
def test_a_step_that_there_has_not_been_is_refused(seen):
    table = cambio_table("5C")
    after, reply = table.submit(0, cambio.Draw(0), seen=seen, now=0)
    assert (reply.status, reply.violation.code, after) == ("refused", "core/no-such-step", table)
    assert cr.from_json(cr.to_json(reply), cr.Reply) == reply


@pytest.mark.parametrize(
    ("action", "clause"),
    [
        (camicia.Flip(0), "core.wrong-game"),
        (cr.Forfeit(0), "core.wrong-game"),
        (cambio.Draw(9), "core.wrong-seat"),
        (cambio.Play(0), "cambio.turn"),
    ],
)
def test_whatever_a_client_can_send_gets_a_reply(action, clause):
    assert cambio_table("5C").submit(0, action, seen=0, now=0)[1].violation.clause == clause


def test_a_step_has_its_move():
    table = played(cambio_table("9C"), "A draw, A swap A2")
    assert (table.move(1), table.move(2)) == table.moves
    for step in (0, 3):
        with pytest.raises(cr.InvalidSetup, match="step must be"):
            table.move(step)
