"""The quintet, the turn limit, forfeits and the score."""

import pytest

import cardrules as cr
from cardrules import cambiazo
from cardrules.cambiazo import Ending, Rules
from support import play, refused, text

SEVENS, EIGHTS = "7H 7D 7C 7S JK", "8H 8D 8C 8S 8S"
PAIR, NO_PAIR, NO_TRIO = "9H 9S", "2C 3C", "4C 5C 6C"


def start(*tables, turn=0, first=0, **rules):
    hands = [
        [rank + suit for rank in ["A", "K", "Q", "J", "10"][: len(row.split())]]
        for row, suit in zip(tables, "SHDC", strict=False)
    ]
    rules = Rules(packs=2, **rules)
    return cambiazo.position(tables, hands, turn=turn, first=first, rules=rules, seed=1)


def timed_out(state):
    return cr.apply(state, cr.default_action(state, cr.waiting_for(state)[0]))


def idle(state):
    """Play one turn that draws a card and discards it."""
    return timed_out(timed_out(state))


def declare(state, seat):
    return play(state, f"{seat} draw", f"{seat} declare")


def result(state):
    score = cr.score(state)
    return score.ending, score.winners, score.points


def test_quintet():
    state = declare(start(SEVENS, NO_TRIO), "A")
    assert result(state) == (Ending.QUINTET, (0,), (4, 1))
    view = cr.observe(state, None)
    assert (view.tables[0], text(view.discards)) == ((), SEVENS)
    assert view.events[1:] == (
        cambiazo.Finished(player=0),
        cambiazo.Ended(ending=Ending.QUINTET, clause="cambiazo.quintet"),
    )
    assert refused(state, "A pick B1") == refused(state, "B draw") == "core.game-over"


def test_quintet__turns_every_row_and_hand_up():
    view = cr.observe(declare(start(SEVENS, NO_TRIO), "A"), None)
    assert (text(view.tables[1]), text(view.hands[1])) == (NO_TRIO, "AH KH QH")


def test_quintet__is_the_fourth_group_of_a_whole_game():
    deal = "AS KS 2H 2S AH KH 2C 3C"
    rounds = "QS 3H 3S 3D QH  JS 4H 4S 4D 4C JH  10S 5H 5S 5D 5C JK 10H  9S"
    state = cambiazo.new_game(deck=f"{deal} {rounds}")
    for groups in (1, 2, 3):
        state = idle(declare(state, "A"))
        assert result(state) == (None, (), (groups, 0))
    assert result(declare(state, "A")) == (Ending.QUINTET, (0,), (4, 0))


def test_rules_finish_round():
    state = declare(start(SEVENS, NO_PAIR, PAIR, finish_round=True), "A")
    assert result(state) == (None, (), (4, 0, 0))
    state = declare(idle(state), "C")
    assert result(state) == (Ending.QUINTET, (0,), (4, 0, 1))
    ended = cambiazo.Ended(ending=Ending.QUINTET, clause="cambiazo.rules.finish_round")
    assert cr.reveal(state).events[-1] == ended


@pytest.mark.parametrize(("first", "turns_left"), [(0, 2), (1, 0), (2, 1)])
def test_rules_finish_round__ends_at_the_seat_that_started(first, turns_left):
    state = declare(start(SEVENS, NO_PAIR, PAIR, first=first, finish_round=True), "A")
    for _ in range(turns_left):
        assert not cr.is_over(state)
        state = idle(state)
    assert cr.is_over(state)


@pytest.mark.parametrize("first", [0, 2])
def test_rules_finish_round__a_lost_turn_does_not_lengthen_it(first):
    state = start(NO_PAIR, SEVENS, NO_TRIO, turn=2, first=first, finish_round=True)
    state = idle(timed_out(declare(state, "C")))
    assert result(declare(state, "B")) == (Ending.QUINTET, (1,), (0, 4, 1))


def test_rules_finish_round__the_first_quintet_wins_alone():
    state = start(EIGHTS, SEVENS, turn=1, first=1, finish_round=True)
    assert result(declare(declare(state, "B"), "A")) == (Ending.QUINTET, (1,), (4, 4))


def test_rules_finish_round__no_quintet_earns_a_sabotage():
    state = declare(start(SEVENS, EIGHTS, NO_PAIR, finish_round=True), "A")
    assert refused(state, "A pick C1") == "cambiazo.rules.finish_round"
    assert refused(declare(state, "B"), "B pick C1") == "cambiazo.rules.finish_round"


def test_rules_finish_round__a_smaller_group_still_does():
    state = declare(declare(start(SEVENS, PAIR, NO_PAIR, finish_round=True), "A"), "B")
    assert refused(state, "B pick A1") == "core.no-such-place"
    state = play(state, "B pick C1", "B pick C2", "B arrange C2 C1")
    assert text(cr.reveal(state).tables[2]) == "3C 2C"


def test_rules_max_turns():
    state = idle(idle(start(NO_TRIO, NO_PAIR, max_turns=3)))
    assert not cr.is_over(state)
    state = idle(state)
    assert result(state) == (Ending.TURN_LIMIT, (), (1, 0))
    assert cr.reveal(state).events[-1].clause == "cambiazo.rules.max_turns"


def test_rules_max_turns__lost_turns_do_not_count():
    state = idle(timed_out(declare(start(NO_TRIO, NO_PAIR, max_turns=3), "A")))
    assert (cr.to_act(state), cr.reveal(state).turns_played) == ((1,), 2)
    assert cr.score(idle(state)).ending is Ending.TURN_LIMIT


@pytest.mark.parametrize("finish_round", [False, True])
def test_rules_max_turns__a_quintet_still_wins(finish_round):
    state = declare(start(SEVENS, NO_PAIR, max_turns=1, finish_round=finish_round), "A")
    assert result(state) == (Ending.QUINTET, (0,), (4, 0))


@pytest.mark.parametrize(
    ("tables", "winners"),
    [
        ((SEVENS, NO_PAIR), (1,)),
        ((SEVENS, NO_PAIR, NO_TRIO), (2,)),
        ((NO_TRIO, NO_TRIO, NO_PAIR, "4H 5H 6H"), (1, 3)),
    ],
)
def test_a_forfeit_gives_the_win_to_the_most_groups_of_the_rest(tables, winners):
    score = cr.score(cr.intervene(start(*tables), cr.Forfeit(0)))
    assert (score.ending, score.winners) == (Ending.ABANDONED, winners)


@pytest.mark.parametrize(("forfeiter", "winner"), [(1, 2), (2, 0)])
def test_a_forfeit_leaves_the_win_with_the_first_quintet_of_the_rest(forfeiter, winner):
    state = start(EIGHTS, NO_PAIR, SEVENS, turn=2, first=2, finish_round=True)
    state = declare(declare(state, "C"), "A")
    assert cr.score(cr.intervene(state, cr.Forfeit(forfeiter))).winners == (winner,)


def test_a_forfeit_closes_a_sabotage():
    state = play(declare(start(PAIR, NO_PAIR), "A"), "A pick B1")
    view = cr.observe(cr.intervene(state, cr.Forfeit(0)), 1)
    assert (view.sabotage, view.to_act, view.phase) == (None, (), cambiazo.Phase.OVER)
    assert view.events == (
        cambiazo.Forfeited(player=0),
        cambiazo.Ended(ending=Ending.ABANDONED, clause="core.forfeit"),
    )
