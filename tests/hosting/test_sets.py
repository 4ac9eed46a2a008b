"""A live table at which a card may replace a set. B holds two fives, and C one."""

import pytest

import cardrules as cr
from cardrules import cambio
from hosting.tables import moves, played, send

ROWS = ["5S 2S", "5H 2H 5D 4H", "5C 3D"]


def holding(sets="discard", *, bots=None, clocks=None, **rules):
    """Return a table at which B has drawn, and a race is open on a 2."""
    rules = cambio.Rules(swap_sets=sets, **rules)
    state = cambio.position(ROWS, discards="2C", race=True, turn=1, deck="6C", rules=rules, seed=1)
    return played(cr.Table(state, now=0, bots=bots, clocks=clocks, seed=1), "B draw")


@pytest.mark.parametrize(
    ("sets", "picks", "swap", "row"),
    [
        ("discard", "B pick B3", "B swap B1", "6C 2H None 4H"),
        ("discard", "B pick B1", "B swap B2", "5H 2H 5D 4H"),
        ("keep", "B pick B1", "B swap B2", "5H 2H 5D 4H 6C"),
        ("discard", "B pick B2, B pick B1, B pick B3", "B swap B4", "5H 2H 5D 4H"),
    ],
)
def test_a_pick_winds_the_clock_and_a_timeout_completes_the_set(sets, picks, swap, row):
    table = played(holding(sets), picks, now=50)
    assert (table.deadlines, table.tick(109).state) == ({1: 110}, table.state)
    after = table.tick(110)
    assert [(str(it.move), it.source) for it in after.moves[table.state.step :]] == [
        (swap, "timeout")
    ]
    assert " ".join(map(str, cr.reveal(after.state).tables[1])) == row
    assert after.deadlines == {2: 170}


@pytest.mark.parametrize("line", ["A stick A2", "A pass"])
@pytest.mark.parametrize(
    ("sets", "meanwhile"),
    [
        ("discard", "B pick B1"),
        ("discard", "B pick B1, B swap B3"),
        ("discard", "B pick B1, B swap B2"),
        ("keep", "B pick B1, B swap B2"),
    ],
)
def test_a_stick_or_a_pass_that_comes_after_the_first_pick_costs_nothing(sets, meanwhile, line):
    table = played(seen := holding(sets), meanwhile)
    after, reply = send(table, line, seen=seen)
    assert (reply.status, reply.code, after) == ("late", "cambio/race-over", table)


def test_a_stick_by_one_who_saw_the_pick_is_refused():
    reply = send(played(holding(), "B pick B1"), "A stick A2 on 2")[1]
    assert (reply.status, reply.violation.clause) == ("refused", "cambio.stick-window")


@pytest.mark.parametrize(
    ("meanwhile", "line", "status"),
    [
        ("B pick B1", "B pick B1", "late"),
        ("B pick B1", "B pick B3", "late"),
        # It was meant for one card, and would turn up a set.
        ("B pick B1", "B swap B3", "late"),
        ("A stick B2, A give A1", "B pick B2", "late"),
        ("A stick B2, A give A1", "B pick B1", "played"),
        ("C stick B1", "B pick B1", "played"),
    ],
)
def test_a_late_pick_or_swap_counts_only_for_the_set_that_was_seen(meanwhile, line, status):
    table = played(seen := holding(), meanwhile)
    after, reply = send(table, line, seen=seen)
    assert (reply.status, after.state.step - table.state.step) == (status, status == "played")


def test_a_held_stick_is_played_before_a_pick_can_close_the_race():
    table, reply = send(played(holding(sticks="all"), "C stick A2"), "A stick B2")
    assert (reply.status, send(table, "B pick B1")[1].status) == ("held", "refused")
    table = played(table, "C skip, A skip, B pick B1")
    assert moves(table, 2) == ["C skip", "A stick B2 on 2", "A skip", "B pick B1"]
    assert (table.held(0), table.view(0).race) == (None, None)


@pytest.mark.parametrize("level", ["uniform", "casual", "easy", "strong"])
@pytest.mark.parametrize("sets", ["discard", "keep"])
@pytest.mark.parametrize(
    "picks", ["B pick B1", "B pick B4, B pick B2", "B pick B1, B pick B2, B pick B3"]
)
def test_a_bot_that_takes_over_in_the_middle_of_a_set_finishes_it(picks, sets, level):
    table = played(holding(sets), picks)
    stored = cr.to_json(table.resume(now=0, stand_in=level).away(1, now=0))
    after = cr.from_json(stored, cr.Table).tick(48)
    assert {it.source for it in after.moves[table.state.step :]} == {"bot"}
    views = after.views(None, after=table.state.step)
    (shown,) = [it for view in views for it in view.events if isinstance(it, cambio.ShowedSet)]
    assert shown.places[: len(table.state.picked)] == table.state.picked
    assert (after.state.turn, after.state.picked) == (2, ())
