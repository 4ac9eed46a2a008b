"""Clocks, presence and bots."""

import pytest

import cardrules as cr
from cardrules import cambio
from hosting.tables import cambiazo_table, moves, played, send

#: B has seen a five at B3.
DECK = "AS 2S 3S 4S  AH 2H 5H KH  AD 2D 3D 4D  5C"
RACE = "A draw, A play"
PATIENT = cr.Clocks(turn=None, stick=None, sabotage=None, absent=None)


def seated(*bots, deck=DECK, clocks=None, seed=1, **rules):
    state = cambio.new_game(3, deck=deck, seed=1, rules=cambio.Rules(**rules))
    return cr.Table(state, now=0, bots=dict.fromkeys(bots, "easy"), clocks=clocks, seed=seed)


def test_a_clock_runs_for_the_awaited_seat_and_others_do_not_wind_it_back():
    table = played(played(seated(), RACE), "C pass, A stick A1", now=50)
    assert (table.deadlines, table.next_deadline, moves(table.tick(59), 4)) == ({1: 60}, 60, [])
    table = table.tick(61)
    assert (table.moves[4:], table.deadlines) == (
        (cr.TableMove(cambio.Draw(1), "timeout"),),
        {1: 120},
    )


def test_every_seat_with_a_try_has_a_clock_at_the_showdown():
    table = played(seated(max_turns=1), RACE)
    assert table.deadlines == {0: 60, 1: 60, 2: 60}
    assert sorted(moves(table.tick(60), 2)) == ["A pass", "B pass", "C pass"]


def test_a_bot_leaves_people_a_moment_to_stick():
    table = played(seated(1, 2), RACE)
    assert (table.next_deadline, moves(table.tick(4), 2)) == (4, ["B stick B3 on 5"])
    assert table.tick(4).moves[-1].source == "bot"


def test_the_moment_ends_when_every_person_has_passed_or_gone():
    table = played(seated(1), f"{RACE}, A stick A1")
    assert table.next_deadline == 4
    assert played(table, "C pass", now=1).next_deadline == 2
    assert table.away(2, now=2.5).next_deadline == 2.5


def test_a_bot_does_not_pass_when_nobody_waits_for_it():
    table = played(seated(2), RACE).tick(20)
    assert (moves(table, 2), table.next_deadline) == ([], 60)


def test_chance_settles_a_race_between_bots():
    deck = "KS KC QD QS KD KH 5H QH JD JH 5C QC 5D"
    tables = (played(seated(1, 2, deck=deck, seed=seed), RACE).tick(4) for seed in range(12))
    assert {moves(table)[2] for table in tables} == {"B stick B3 on 5", "C stick C3 on 5"}


def test_a_bot_waits_for_a_sabotage_until_its_clock_runs_out():
    table = played(cambiazo_table(bots={1: "easy"}), "A draw, A declare")
    assert (table.deadlines, moves(table.tick(20.5), 2)) == ({0: 20}, ["A skip"])
    assert moves(table.tick(21))[3] in ("B draw", "B take")


def test_a_bot_takes_an_absent_seat_until_its_person_returns():
    table = cr.Table(cr.new_game("camicia", seed=1), now=0).away(0, now=10).away(0, now=30)
    assert (table.tick(54).holder(0), table.next_deadline) == ("away", 55)
    table = table.tick(55)
    assert (table.holder(0), table.moves[0].source) == ("bot", "bot")
    assert table.back(0, now=55).holder(0) == "here"


def test_a_person_may_borrow_a_bots_seat():
    table = seated(0).back(0, now=0)
    assert (table.holder(0), table.tick(59).moves) == ("here", ())
    assert table.away(0, now=5).holder(0) == "bot"


def test_three_timeouts_give_a_seat_to_a_bot_and_a_move_takes_it_back():
    table = cr.Table(cr.camicia.new_game(deal="00000000/00000000"), now=0)
    assert [table.tick(now).holder(0) for now in (299, 300)] == ["here", "bot"]
    table = table.tick(360)
    assert [it.source for it in table.moves] == ["timeout"] * 6
    assert played(table, "A flip", now=360).holder(0) == "here"


def test_a_seat_that_is_taken_back_gets_a_fresh_clock():
    clocks = cr.Clocks(stick=None, absent=0)
    table = played(seated(clocks=clocks), RACE).away(1, now=0).tick(500)
    assert table.back(1, now=500).deadlines == {1: 560}


def test_resume_plays_nothing_and_starts_the_clocks_afresh():
    table = played(seated(2), RACE, now=30).away(0, now=30)
    before = moves(table)
    for now in (-5, 10**6):
        resumed = table.resume(now=now, clocks=cr.Clocks(turn=7))
        assert (moves(resumed), resumed.deadlines, resumed.holder(0)) == (
            before,
            {1: now + 7},
            "away",
        )
    assert table.resume(now=0).deadlines == {1: 60}


def test_time_does_not_run_backwards():
    table = seated().tick(30)
    assert table.tick(10) == table
    assert played(table, "A draw", now=10).deadlines == {0: 90}


def test_a_tick_stops_after_ten_thousand_steps():
    state = cr.camicia.new_game(deal="00302020303100000310/00100200002000000010")
    assert cr.is_over(cr.Table(state, now=0, bots={0: "easy", 1: "easy"}).tick(1e9).state)
    table = cr.Table(cr.new_game("cambiazo", seed=1), now=0, stand_in="uniform", seed=1).tick(1e9)
    assert (table.state.step, table.next_deadline < 1e9) == (10_000, True)
    assert table.views(0, after=127)[0].step == 128
    assert cr.from_json(cr.to_json(table), cr.Table) == table


def test_without_limits_the_bots_wait_for_people():
    table = played(seated(1, 2, clocks=PATIENT), RACE).away(1, now=0)
    assert (table.next_deadline, table.deadlines, table.tick(1e9).state.step) == (None, {}, 2)
    assert moves(played(table, "A pass").tick(1), 3) == ["B stick B3 on 5"]


def race_on_turn(clocks, **rules):
    """A is on turn with a try, and the bot B knows a card that matches."""
    state = cambio.new_game(
        deck="KS KC QD QS AD AH 5H 2H 5D", seed=1, first=1, rules=cambio.Rules(**rules)
    )
    return played(cr.Table(state, now=0, bots={1: "easy"}, clocks=clocks), "B draw, B play")


def test_without_a_limit_a_move_of_the_turn_first_lets_the_bots_race():
    table = race_on_turn(PATIENT, draw_from_discard=True)
    assert moves(played(table, "A draw"), 2) == ["B stick B3 on 5", "A draw"]
    after, reply = send(table, "A take")
    assert (reply.status, moves(after, 2)) == ("late", ["B stick B3 on 5"])
    assert send(table, "A play")[0] == table
    assert moves(played(table, "A stick A1"), 2) == ["A stick A1 on 5"]


def test_a_moment_without_limit_stops_no_clock():
    assert moves(race_on_turn(cr.Clocks(stick=None)).tick(60), 2) == ["B stick B3 on 5", "A draw"]


def test_a_view_repeats_no_peek_and_views_miss_none():
    table = played(seated(), RACE)
    assert (table.view(0).events, table.view(0).step, table.views(0, after=2)) == ((), 2, ())
    assert [view.step for view in table.views(None, after=-1)] == [0, 1, 2]
    assert "3♠" in cr.render.narrate(table.views(0, after=-1)[0])
    assert str(table.view(0, recall=True).tables[0][2]) == "3S"
    assert repr(table) == "<Table of cambio: 3 players, step 2>"


NO_TIMES = [float("nan"), float("inf"), 10**400, True, "1", [], 1j]
STATE, TABLE, DRAW = cambio.new_game(seed=1), seated(), cambio.Draw(0)
CALLS = [
    (cr.Table, dict(state=STATE, now=0), "state", [None, TABLE, cr.apply(STATE, DRAW)]),
    (cr.Table, dict(state=STATE, now=0), "now", [*NO_TIMES, None]),
    (
        cr.Table,
        dict(state=STATE, now=0),
        "bots",
        [[1], {2: "easy"}, {1: "hard"}, {"1": "easy"}, {1: cr.bots.easy}],
    ),
    (cr.Table, dict(state=STATE, now=0), "stand_in", [None, "x", []]),
    (cr.Table, dict(state=STATE, now=0), "clocks", [{}, 0, 60]),
    (cr.Table, dict(state=STATE, now=0), "seed", [1.5]),
    (cr.Clocks, {}, "turn", [*NO_TIMES, -1]),
    (cr.Clocks, {}, "pace", [None]),
    *[
        (TABLE.submit, dict(seat=0, action=DRAW, seen=0, now=0), name, wrong)
        for name, wrong in dict(
            seat=[3, -1, True, "0", cr.ANYONE],
            action=["A draw", None],
            seen=[None, 0.0, "0", False],
            now=NO_TIMES,
        ).items()
    ],
    *[(call, dict(now=0), "now", NO_TIMES) for call in (TABLE.tick, TABLE.resume)],
    *[(call, dict(seat=0, now=0), "seat", [None, 3]) for call in (TABLE.away, TABLE.back)],
    *[(call, dict(seat=0), "seat", [3, "A"]) for call in (TABLE.view, TABLE.holder, TABLE.held)],
    (TABLE.views, dict(seat=0, after=5), "seat", [3]),
    (TABLE.views, dict(seat=0, after=5), "after", [-2, None, 1.0]),
    (TABLE.intervene, dict(intervention=cr.Forfeit(0), now=0), "intervention", ["forfeit", None]),
]


@pytest.mark.parametrize(("call", "good", "name", "wrong"), CALLS, ids=[it[2] for it in CALLS])
def test_wrong_types_seats_and_times_are_refused(call, good, name, wrong):
    call(**good)
    for value in wrong:
        with pytest.raises(cr.InvalidSetup):
            call(**good | {name: value})


def test_resume_gives_seats_to_other_bots_and_back_to_people():
    table = cambiazo_table(bots={1: "easy"})
    assert table.resume(now=5).bots == {1: "easy"}
    resumed = table.resume(now=5, bots={0: "strong"}, stand_in="uniform")
    assert (resumed.bots, resumed.holder(0), resumed.holder(1)) == ({0: "strong"}, "bot", "here")
    assert (resumed.state, cr.to_dict(resumed)["stand_in"]) == (table.state, "uniform")
    assert resumed.tick(resumed.next_deadline).move(1).source == "bot"
    assert resumed.resume(now=6, bots={}).holder(0) == "here"


@pytest.mark.parametrize("change", [{"bots": {2: "easy"}}, {"bots": {0: "wise"}}, {"stand_in": 3}])
def test_resume_refuses_a_bot_that_a_new_table_would(change):
    with pytest.raises(cr.InvalidSetup, match=r"seat|bot"):
        cambiazo_table().resume(now=0, **change)
