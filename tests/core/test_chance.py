"""Seeds, scripts and series."""

import pytest

import cardrules as cr
from cardrules import cambio
from cardrules.core.chance import Chance
from support import play, text


def test_a_number_and_its_text_are_one_seed():
    assert cambio.new_game(seed=7) == cambio.new_game(seed="7") != cambio.new_game(seed=8)
    assert cambio.new_game() != cambio.new_game()


def test_draws_are_even_where_a_plain_remainder_would_not_be():
    bound, chance, low = 3 * 2**30, Chance.seeded("test", 1), 0
    for _ in range(3_000):
        number, chance = chance.below(bound)
        low += number < 2**30
    assert 900 < low < 1_100  # A plain remainder gives 1,500.


def test_the_seed_takes_over_when_the_script_runs_out():
    rows = {text(cr.reveal(cambio.new_game(seed=n, deck="AS 2S")).tables[0]) for n in range(5)}
    assert len(rows) == 5
    assert all(row.startswith("AS 2S ") for row in rows)


def test_a_late_fault_in_the_script_names_its_place_and_not_its_card():
    rest = [card for card in cambio.Rules().cards() if str(card) not in ("AS", "2S")]
    state = cambio.position(["AS", "2S"], discards=rest, deck="2S")
    assert cr.check(state, cambio.Draw(0)) is None
    with pytest.raises(cr.InvalidSetup, match=r"^card 1 of deck is not in the draw pile when it"):
        play(state, "A draw")


def test_repr_shows_no_secret():
    assert repr(cambio.new_game(seed="hush")) == "<cambio.State: 2 players, step 0>"
    assert "key" not in repr(cr.Series("cambio", target=1, seed="hush"))


def test_a_series_rotates_the_lead_and_counts_to_its_target():
    series, leads, deals = cr.Series("cambio", 3, target=3, seed=1), [], set()
    while not series.winners:
        assert series.next_game() == series.next_game()
        view = cr.reveal(series.next_game())
        over = cr.intervene(series.next_game(), cr.Forfeit(0))
        leads.append(view.turn)
        deals.add(view.tables)
        series = series.after(over)
    assert leads == [(leads[0] + game) % 3 for game in range(series.played)]
    assert len(deals) == series.played
    assert (series.wins, series.points, series.winners) == ((0, 3, 3), (0, 0, 0), (1, 2))
    with pytest.raises(cr.InvalidSetup, match="series is over"):
        series.next_game()


def test_any_seat_may_lead_the_first_game():
    firsts = {cr.to_act(cr.Series("cambio", 3, target=1, seed=n).next_game()) for n in range(20)}
    assert firsts == {(0,), (1,), (2,)}


def test_a_series_counts_only_its_own_finished_games():
    series = cr.Series("cambio", target=2)
    with pytest.raises(cr.InvalidSetup, match="not over"):
        series.after(series.next_game())
    with pytest.raises(cr.InvalidSetup, match="differ in their players"):
        series.after(cr.intervene(cambio.new_game(3), cr.Forfeit(0)))
