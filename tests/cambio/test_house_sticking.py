"""House rules of the race: several sticks or none, gifts, and the owner's penalty."""

import pytest

import cardrules as cr
from cambio.scenes import FIVE, drained, events, place, public, race_on_five, rows, scene
from cardrules import cambio
from support import legal, play, refused, text

OWNER = "cambio.rules.owner_penalty"


def tries(state):
    return "".join("ABC"[seat] for seat in public(state).race.seats)


def test_rules_sticks__winner():
    state = play(race_on_five(sticks="winner"), "B stick B2")
    assert public(state).race == cambio.Race(rank=FIVE, seats=(1,))
    for line in ("A stick A4", "C stick C2", "C pass"):
        assert refused(state, line) == "cambio.rules.sticks"
    state = play(state, "B stick C2", "B skip", "B stick A4", "B skip")
    assert (text(public(state).discards), tries(state)) == ("5C 5H 5D 5S", "B")


def test_rules_sticks__all():
    state = play(race_on_five(sticks="all"), "B stick B2", "C stick C2", "A stick A4")
    assert (text(public(state).discards), tries(state)) == ("5C 5H 5D 5S", "ABC")


@pytest.mark.parametrize(("sticks", "left"), [("winner", ""), ("all", "AC")])
@pytest.mark.parametrize("line", ["B stick B1", "B pass"])
def test_rules_sticks__a_miss_or_a_pass_ends_a_try(sticks, left, line):
    state = play(race_on_five(sticks=sticks), "B stick B2", line)
    assert (tries(state), refused(state, "B stick C2")) == (left, "cambio.one-try")


def test_rules_sticks__a_correct_stick_gives_no_try_back():
    state = play(race_on_five(sticks="all", stick_own_discard=False), "B pass", "A stick A4")
    assert tries(state) == "A"
    assert refused(state, "C stick C2") == "cambio.rules.stick_own_discard"


@pytest.mark.parametrize(
    ("sticks", "left", "clause"),
    [("winner", "B", "cambio.rules.sticks"), ("all", "ABC", "cambio.give")],
)
def test_rules_sticks__the_tries_wait_for_a_gift(sticks, left, clause):
    state = play(race_on_five(sticks=sticks), "B stick A4")
    assert (tries(state), cr.to_act(state), legal(state, 2)) == (left, (1,), [])
    assert (refused(state, "B stick B2"), refused(state, "C stick C2")) == ("cambio.give", clause)
    assert tries(play(state, "B give B1", "B stick B2")) == left


def test_rules_sticks__a_card_that_was_given_can_be_stuck():
    state = play(
        race_on_five(sticks="winner"), "B stick A4", "B give B2", "B stick A4", "B give B4"
    )
    assert rows(state)[:2] == ["AS 2S 3S 9H", "4H - 6H -"]


@pytest.mark.parametrize(
    ("sticks", "passes"), [("winner", ["B pass"]), ("all", ["A pass", "B pass", "C pass"])]
)
def test_rules_sticks__the_showdown_waits_for_every_try(sticks, passes):
    state = play(scene("5C", sticks=sticks, max_turns=1), "A draw", "A play")
    state = play(state, "B stick C2", "B give B4", "B stick B2", *passes[:-1])
    assert not cr.is_over(state)
    assert cr.score(play(state, passes[-1])).points == (11, 10, 18)
    assert cr.is_over(play(state, passes[-1]))


def test_rules_sticks__none():
    state = play(scene("5C", sticks="none"), "A draw", "A play")
    assert (public(state).race, legal(state)) == (None, ["B draw", "B call"])
    for line in ("A stick A4", "B stick B2", "C pass"):
        assert refused(state, line) == "cambio.rules.sticks"


def test_rules_sticks__none_ends_the_game_with_the_last_turn():
    state = play(scene("5C", sticks="none", turn=1, caller=2), "B draw", "B play")
    assert cr.score(state).ending is cambio.Ending.CALLED


def test_rules_sticks__none_keeps_the_late_call():
    state = play(scene("5C", sticks="none", late_call="after_swap"), "A draw", "A swap A1")
    assert legal(state, 0) == ["A call", "A pass"]


def test_rules_sticks__none_has_no_position_with_a_race():
    with pytest.raises(cr.InvalidSetup, match="sticks=none"):
        race_on_five(sticks="none")


def test_rules_giving__required():
    tables = ("AS 5S", "- 4H 6H")
    state = play(race_on_five(tables=tables, giving="required"), "B stick A2")
    assert legal(state) == ["B give B2", "B give B3"]
    assert cr.default_action(state, 1) == cambio.Give(1, place("B2"))
    assert refused(state, "B skip") == "cambio.rules.giving"
    assert refused(state, "A draw") == "cambio.give"
    assert "skip" not in cr.check(state, cambio.Draw(0)).message
    assert rows(play(state, "B give B3")) == ["AS 6H", "- 4H -"]


def test_rules_giving__is_not_required_of_an_empty_hand():
    state = play(race_on_five(tables=("AS 5S", "-"), giving="required"), "B stick A2")
    assert legal(state) == ["A draw", "A call"]


def test_rules_giving__none():
    state = play(race_on_five(giving="none"), "B stick A4")
    assert (public(state).gift, legal(state)) == (None, ["A draw", "A call"])
    assert refused(state, "B give B1") == "cambio.rules.giving"


@pytest.mark.parametrize(
    ("gift", "row"), [("B give B1", "AS 2S 3S 4H 7C 8C"), ("B skip", "AS 2S 3S 7C 8C")]
)
def test_rules_owner_penalty(gift, row):
    state = play(race_on_five("7C 8C", owner_penalty=2), "B stick A4")
    assert rows(state)[0] == "AS 2S 3S -"
    state = play(state, gift)
    assert rows(state)[0] == row
    told = [(type(it), it.player, it.card, it.clause) for it in events(state, 0)[1:]]
    assert told == [(cambio.Penalised, 0, cr.HIDDEN, OWNER)] * 2


@pytest.mark.parametrize(("giver", "giving"), [("4H", "none"), ("-", "optional")])
def test_rules_owner_penalty__comes_at_once_without_a_gift(giver, giving):
    state = race_on_five("7C", tables=("AS 5S", giver), giving=giving, owner_penalty=1)
    assert rows(play(state, "B stick A2")) == ["AS 7C", giver]


@pytest.mark.parametrize(("line", "row"), [("A stick A4", "AS 2S 3S -"), ("B stick A1", None)])
def test_rules_owner_penalty__is_not_for_an_own_stick_or_a_miss(line, row):
    state = race_on_five(owner_penalty=1)
    assert rows(play(state, line))[0] == (row or rows(state)[0])


def test_rules_owner_penalty__keeps_to_the_hand_limit():
    state = play(race_on_five("7C", owner_penalty=3, hand_limit=4), "B stick A4", "B skip")
    assert rows(state)[0] == "AS 2S 3S 7C"
    assert events(state)[-1] == cambio.Spared(player=0, clause="cambio.rules.hand_limit")


def test_rules_owner_penalty__is_waived_when_no_card_can_be_drawn():
    state = drained("5C", race=True, owner_penalty=1, reshuffle=False)
    state = play(state, "B stick A4", "B skip")
    assert events(state)[-1] == cambio.Spared(player=0, clause="cambio.penalty")


def test_rules_owner_penalty__counts_at_the_showdown():
    state = play(scene("5C 7C", owner_penalty=1, max_turns=1), "A draw", "A play")
    score = cr.score(play(state, "B stick A4", "B skip"))
    assert (score.points, score.ending) == ((13, 24, 14), cambio.Ending.TURN_LIMIT)
