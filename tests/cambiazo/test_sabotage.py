"""What a correct group lets a player do to the other rows."""

import pytest

import cardrules as cr
from cardrules import HIDDEN, Place, cambiazo
from cardrules.cambiazo import Rules
from support import legal, play, refused, text

B1, B2, B3 = (Place(1, slot) for slot in range(3))


def offered(group="7H 7S 7D", **rules):
    """Seat A has just declared ``group``, and B is next."""
    tables = [group, "2C 3C 4C 5C", "8D 9D"]
    hands = [["AS", "2S", "3S"][: len(group.split())], "JC JD JH JS", "QC QD"]
    state = cambiazo.position(tables, hands, seed=1, rules=Rules(**rules))
    return play(state, "A draw", "A declare")


def offered_on_a_known_row(**rules):
    """Everyone has seen B's row. B is passed over, so the saboteur A is also next to play."""
    tables, hands = ["7H 7S", "2C 3C 4C"], ["AS 2S", "JC JD JH"]
    state = cambiazo.position(tables, hands, turn=1, deck="QH 9S 9H 9D", rules=Rules(**rules))
    return play(state, "B draw", "B declare", "B discard QH", "A take", "A declare")


def opponents(state):
    return [text(row) for row in cr.reveal(state).tables[1:]]


def remembered_of_b(state):
    return [text(cr.observe(state, viewer, recall=True).tables[1]) for viewer in (0, 1, None)]


def test_sabotage():
    state = offered()
    assert cr.observe(state, None).events[-1] == cambiazo.SabotageOffered(player=0)
    state = play(state, "A pick B4", "A pick B1", "A pick B2", "A arrange B2 B4 B1")
    assert opponents(state) == ["3C 5C 4C 2C", "8D 9D"]
    assert legal(state) == ["B draw", "B take"]
    assert refused(state, "A pick B1") == "cambiazo.sabotage"


def test_sabotage__moves_as_many_cards_as_the_group_had():
    state = play(offered("7H 7S"), "A pick B1", "A pick B2")
    assert refused(state, "A pick B3") == "cambiazo.sabotage"
    assert legal(state) == ["A arrange B1 B2", "A arrange B2 B1", "A skip"]


def test_sabotage__or_fewer():
    state = play(offered(), "A pick C1", "A pick C2", "A arrange C2 C1")
    assert opponents(state) == ["2C 3C 4C 5C", "9D 8D"]


def test_sabotage__picks_are_public_and_show_no_face():
    state = play(offered(), "A pick B3", "A pick B1")
    for viewer in (0, 1, None):
        view = cr.observe(state, viewer, recall=True)
        assert view.events == (cambiazo.Picked(player=0, place=B1),)
        assert view.sabotage.picked == (B1, B3)
    assert remembered_of_b(play(state, "A arrange B3 B1")) == ["?? ?? ?? ??"] * 3


def test_sabotage__a_pick_is_a_card_not_yet_picked():
    state = play(offered(), "A pick B1")
    assert legal(state) == ["A pick B2", "A pick B3", "A pick B4", "A skip"]
    assert refused(state, "A pick B1") == "cambiazo.sabotage"
    assert refused(state, "A pick B5") == "core.no-such-place"


def test_sabotage__arranging_takes_two_picks():
    assert refused(play(offered(), "A pick B1"), "A arrange B1") == "cambiazo.sabotage"


@pytest.mark.parametrize(
    ("places", "clause"),
    [
        ("B1", "cambiazo.sabotage"),
        ("B1 B1", "cambiazo.sabotage"),
        ("B1 B3", "cambiazo.sabotage"),
        ("B1 B2 B2", "cambiazo.sabotage"),
        ("B1 B5", "core.no-such-place"),
    ],
)
def test_sabotage__an_arrangement_names_each_pick_once(places, clause):
    assert refused(play(offered(), "A pick B1", "A pick B2"), f"A arrange {places}") == clause


@pytest.mark.parametrize("picks", [0, 1, 2])
def test_sabotage__skip_changes_neither_cards_nor_memory(picks):
    state = play(offered_on_a_known_row(), *["A pick B1", "A pick B2"][:picks], "A skip")
    assert cr.observe(state, 1).events == (cambiazo.Skipped(player=0),)
    assert remembered_of_b(state) == ["2C 3C 4C"] * 3
    assert legal(state) == ["A draw", "A take"]


@pytest.mark.parametrize("line", ["B pick C1", "B arrange C2 C1", "C skip"])
def test_sabotage__is_only_for_who_made_the_group(line):
    assert refused(offered(), line) == "cambiazo.sabotage"


def test_sabotage_secret():
    state = play(offered_on_a_known_row(), "A pick B1", "A pick B2", "A arrange B2 B1")
    assert remembered_of_b(state) == ["3C 2C 4C", "?? ?? 4C", "?? ?? 4C"]
    events = [cr.observe(state, viewer).events[0] for viewer in (0, 1, None)]
    assert [event.sources for event in events] == [(B2, B1), HIDDEN, HIDDEN]
    assert {event.clause for event in events} == {"cambiazo.sabotage-secret"}


@pytest.mark.parametrize("viewer", [1, None])
def test_sabotage_secret__the_old_order_looks_like_any_other(viewer):
    picked = play(offered_on_a_known_row(), "A pick B1", "A pick B2")
    kept, turned = play(picked, "A arrange B1 B2"), play(picked, "A arrange B2 B1")
    assert opponents(kept) == ["2C 3C 4C"]
    assert cr.observe(kept, viewer, recall=True) == cr.observe(turned, viewer, recall=True)


@pytest.mark.parametrize("group", ["7H 7D", "7S 7C", "JK 7H", "7S JK 7C"])
def test_one_colour(group):
    state = play(offered(group), "A pick C1", "A pick B2", "A arrange C1 B2")
    assert opponents(state) == ["2C 8D 4C 5C", "3C 9D"]


@pytest.mark.parametrize("group", ["7H 7S", "7H 7D 7C", "7H JK 7S"])
def test_one_colour__a_mixed_group_reaches_one_opponent(group):
    assert refused(play(offered(group), "A pick C1"), "A pick B2") == "cambiazo.one-colour"


@pytest.mark.parametrize("group", ["7H 7D", "7H 7S"])
def test_one_colour__never_your_own_row(group):
    assert refused(offered(group), "A pick A1") == "cambiazo.one-colour"


@pytest.mark.parametrize("line", ["B draw", "B take"])
def test_sabotage_lapses(line):
    state = play(offered(), line)
    assert cr.observe(state, None).events[0] == cambiazo.SabotageLapsed(player=0)
    assert cr.to_act(state) == (1,)
    for late in ("A pick B1", "A arrange B2 B1", "A skip"):
        assert refused(state, late) == "cambiazo.sabotage-lapses"


@pytest.mark.parametrize("line", ["B draw", "B take"])
def test_sabotage_lapses__not_once_a_card_is_picked(line):
    assert refused(play(offered(), "A pick B1"), line) == "cambiazo.sabotage-lapses"


def test_sabotage_lapses__at_the_saboteur_s_own_draw_too():
    state = offered_on_a_known_row()
    assert refused(play(state, "A take"), "A pick B1") == "cambiazo.sabotage-lapses"
    assert refused(play(state, "A pick B1"), "A take") == "cambiazo.sabotage-lapses"


def test_sabotage_lapses__is_not_cited_a_round_later():
    state = play(offered(), "B take", "B discard 7D", "C take", "C discard 7D", "A take")
    assert refused(state, "A pick B1") == "cambiazo.sabotage"


def test_sabotage_lapses__is_not_cited_for_a_later_sabotage_that_was_given_up():
    state = play(offered_on_a_known_row(), "A take", "A declare", "A skip")
    assert refused(state, "A pick B1") == "cambiazo.sabotage"


def test_sabotage_lapses__a_group_on_the_last_turn_gives_none():
    view = cr.reveal(offered(max_turns=1))
    kinds = [type(event) for event in view.events]
    assert kinds == [cambiazo.Declared, cambiazo.Advanced, cambiazo.Ended]
    assert (view.sabotage, view.to_act) == (None, ())


def test_rules_open_sabotage():
    state = offered_on_a_known_row(open_sabotage=True)
    state = play(state, "A pick B1", "A pick B2", "A arrange B2 B1")
    assert remembered_of_b(state) == ["3C 2C 4C"] * 3
    (event,) = cr.observe(state, None).events
    assert (event.sources, event.clause) == ((B2, B1), "cambiazo.rules.open_sabotage")


def test_rules_open_sabotage__shows_no_face():
    state = play(offered(open_sabotage=True), "A pick B1", "A pick B2", "A arrange B2 B1")
    assert remembered_of_b(state) == ["?? ?? ?? ??"] * 3


def test_the_saboteur_and_the_next_player_may_act_until_a_pick():
    state = offered()
    assert (cr.to_act(state), cr.waiting_for(state)) == ((0, 1), (1,))
    assert [str(cr.default_action(state, seat)) for seat in (0, 1)] == ["A skip", "B draw"]
    state = play(state, "A pick B1")
    assert cr.to_act(state) == cr.waiting_for(state) == (0,)
    assert [cr.default_action(state, seat) for seat in (0, 1)] == [cambiazo.Skip(0), None]


def test_a_saboteur_who_is_also_next_is_listed_once():
    state = offered_on_a_known_row()
    assert cr.to_act(state) == cr.waiting_for(state) == (0,)
    assert legal(state) == ["A pick B1", "A pick B2", "A pick B3", "A skip", "A draw", "A take"]
    assert str(cr.default_action(state, 0)) == "A skip"
