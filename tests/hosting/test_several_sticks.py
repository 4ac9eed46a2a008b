"""A live table at which the race goes on after a correct stick. Each seat has a 5 in slot 1."""

import pytest

import cardrules as cr
from hosting.tables import cambio_table, moves, played, send

RACE = "A draw, A play"


def racing(sticks="all", deck="5C 6C", **rules):
    return played(cambio_table(deck, sticks=sticks, **rules), RACE)


@pytest.mark.parametrize(
    ("sticks", "meanwhile", "line", "status", "why"),
    [
        ("all", "B stick B1", "C stick C1", "played", ""),
        ("all", "B stick B1", "C pass", "played", ""),
        ("all", "B stick A1, B give B2", "C stick C1", "played", ""),
        ("winner", "B stick B1", "B stick C1", "played", ""),
        ("winner", "B stick B1", "C stick C1", "late", "race"),
        ("winner", "B stick A1", "C stick C1", "late", "race"),
        ("all", "B stick B1, C pass", "C stick C1", "late", "race"),
        ("all", "B stick B1, B draw, B play", "C stick C1", "late", "race"),
        ("all", "B stick B1", "B stick B1", "late", "card at B1"),
        ("all", "B stick A1", "C stick A1", "late", "card at A1"),
        ("all", "B stick A1, B give B1", "C stick A1", "late", "card at A1"),
        ("all", "B stick A1, B give B1", "C stick B1", "late", "card at B1"),
    ],
)
def test_a_stick_is_late_only_if_its_try_race_or_place_is_gone(
    sticks, meanwhile, line, status, why
):
    table = played(seen := racing(sticks), meanwhile)
    after, reply = send(table, line, seen=seen)
    assert (reply.status, after.state.step - table.state.step) == (status, status == "played")
    assert why in reply.message


@pytest.mark.parametrize("gift", ["B give B2", "B skip"])
@pytest.mark.parametrize(("sticks", "seat"), [("all", 2), ("winner", 1)])
@pytest.mark.parametrize("saw_the_gift", [False, True])
def test_a_stick_is_held_during_a_gift(gift, sticks, seat, saw_the_gift):
    table, line = played(seen := racing(sticks), "B stick A1"), f"{'ABC'[seat]} stick C1 on 5"
    table, reply = send(table, line, seen=None if saw_the_gift else seen)
    assert (reply.status, str(table.held(seat))) == ("held", line)
    assert cr.from_json(cr.to_json(table), cr.Table) == table
    table = played(table, gift)
    assert (moves(table, 3), table.held(seat)) == ([gift, line], None)


def test_a_stick_without_a_try_is_not_held():
    table, reply = send(played(racing(), "C pass, B stick A1"), "C stick C1")
    assert (reply.status, reply.violation.clause) == ("refused", "cambio.one-try")
    assert table.held(2) is None


def test_a_held_stick_is_dropped_if_its_card_is_given_away():
    table, _ = send(played(racing(), "B stick A1"), "C stick B1")
    table = played(table, "B give B1")
    assert (moves(table, 3), table.held(2)) == (["B give B1"], None)
    assert 2 in table.view(2).race.seats


def test_held_sticks_keep_their_order_through_a_second_gift():
    table, _ = send(played(racing(), "B stick A1"), "C stick B1")
    table = played(send(table, "A stick C1")[0], "B skip")
    assert (moves(table, 4), str(table.held(0))) == (["C stick B1 on 5"], "A stick C1 on 5")
    assert moves(played(table, "C skip"), 6) == ["A stick C1 on 5"]


def test_a_held_stick_goes_with_a_game_that_the_gift_ends():
    rules = cr.cambio.Rules(sticks="all", empty_hand="ends_game")
    state = cr.cambio.position(["5S", "2H", "5D"], discards="5C", race=True, rules=rules)
    table, _ = send(played(cr.Table(state, now=0), "B stick A1"), "C stick C1")
    table = played(table, "B skip")
    assert (cr.is_over(table.state), moves(table, 1), table.held(2)) == (True, ["B skip"], None)


def test_a_required_gift_is_made_by_the_clock_and_frees_a_held_stick():
    table, _ = send(played(racing(giving="required"), "B stick A1"), "C stick C1")
    assert moves(table.tick(60), 3) == ["B give B1", "C stick C1 on 5"]


def test_the_moment_to_stick_starts_again_after_a_gift():
    rules = cr.cambio.Rules(sticks="all")
    state = cr.cambio.position(["5S 2S", "2H", "3D 4D"], deck="5C", rules=rules, seed=1)
    table = played(cr.Table(state, now=0, bots={1: "easy"}, seed=1), f"{RACE}, C stick A1")
    assert played(table, "C skip", now=30).next_deadline == 34
