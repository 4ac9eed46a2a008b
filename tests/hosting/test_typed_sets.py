"""A typed set, which a table plays whole or not at all."""

import pytest

import cardrules as cr
from cardrules import cambio


@pytest.mark.parametrize(
    ("typed", "status", "played"),
    [("swap 1 2", "late", []), ("swap 1 3", "played", ["A pick A1", "A swap A3"])],
)
def test_no_card_of_a_set_is_picked_if_another_of_them_has_been_stuck(typed, status, played):
    rules = cambio.Rules(swap_sets="keep", giving="none")
    state = cambio.position(["5H 5S 9C", "2H 3H"], discards="5D", race=True, rules=rules, seed=1)
    table, _ = cr.Table(state, now=0).submit(0, cambio.Draw(0), seen=0, now=0)
    move = cr.parse_move(table.state, typed, by=0)
    table, _ = table.submit(1, cr.parse_action(table.state, "B stick A2"), seen=1, now=0)
    table, reply = table.submit_all(0, move, seen=1, now=0)
    assert (reply.status, [str(it.move) for it in table.moves[2:]]) == (status, played)


def test_a_move_needs_an_action():
    with pytest.raises(cr.InvalidSetup, match="empty"):
        cr.Table(cambio.new_game(), now=0).submit_all(0, [], seen=0, now=0)
