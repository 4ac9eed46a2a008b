"""Matches to a number of wins, to a limit of points, and of a number of games."""

import pytest

import cardrules as cr
from cardrules import cambio
from support import play


def game(*hands):
    """Finish a game of Cambio in which seat A calls, and nobody's cards change."""
    state = play(cambio.position(hands, seed=1), "A call")
    while not cr.is_over(state):
        state = cr.apply(state, cr.default_action(state, cr.to_act(state)[0]))
    return state


def forfeited(series, seat):
    return series.after(cr.intervene(series.next_game(), cr.Forfeit(seat)))


def test_a_limit_ends_the_match_when_reached_and_the_lowest_total_wins():
    series = cr.Series("cambio", limit=14).after(game("2S", "3S")).after(game("2S", "3S"))
    assert (series.winners, series.target, series.games) == ((), None, None)
    assert series.after(game("9S", "AS")).winners == ()
    series = series.after(game("10S", "AS"))
    assert (series.points, series.wins, series.winners) == ((14, 7), (2, 1), (1,))
    assert series.results == ((2, 3), (2, 3), (10, 1))
    with pytest.raises(cr.InvalidSetup, match="the series is over"):
        series.next_game()


def test_a_number_of_games_of_cambio_goes_to_the_lowest_total_which_equals_share():
    series = cr.Series("cambio", 3, games=2).after(game("2S", "3S", "9S"))
    assert series.winners == ()
    assert series.after(game("4S", "3S", "AS")).winners == (0, 1)


def test_a_number_of_games_of_another_game_goes_to_the_most_wins():
    series = cr.Series("camicia", games=3, seed=1)
    while not series.winners:
        state = series.next_game()
        while not cr.is_over(state):
            state = cr.apply(state, cr.legal_actions(state)[0])
        series = series.after(state)
    (winner,) = series.winners
    assert series.played == 3
    assert series.wins[winner] >= 2
    assert series.points[winner] > series.points[1 - winner]


@pytest.mark.parametrize("end", ["limit", "games"])
def test_a_forfeit_ends_the_match_and_cannot_win_it(end):
    series = cr.Series("cambio", 3, **{end: 1_000}, seed=1)
    for _ in range(3):
        series = series.after(game("AS", "10S 10H", "9S 9H 9D 9C 8S"))
    series = forfeited(series, 0)
    assert min(series.points) == series.points[0]
    assert (series.forfeited, series.winners) == (0, (1,))
    assert cr.from_json(cr.to_json(series), cr.Series) == series


def test_a_forfeit_costs_one_game_of_a_match_to_a_number_of_wins():
    series = forfeited(cr.Series("cambio", target=2), 0)
    assert (series.wins, series.forfeited, series.winners) == ((0, 1), None, ())


@pytest.mark.parametrize(
    ("name", "ends", "cause"),
    [
        ("cambio", {}, "exactly one"),
        ("cambio", {"target": 1, "limit": 100}, "exactly one"),
        ("cambio", {"games": 0}, "games must be"),
        ("cambiazo", {"limit": 100}, "cambiazo is not played to a limit"),
    ],
)
def test_a_match_needs_one_end_that_suits_its_game(name, ends, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        cr.Series(name, **ends)


def test_a_series_stored_without_results_goes_on_and_is_stored_again():
    stored = cr.to_dict(cr.Series("cambio", target=5).after(game("2S", "3S")))
    older = {k: v for k, v in stored.items() if k not in ("limit", "games", "results", "forfeited")}
    series = cr.from_json(older, cr.Series).after(game("4S", "AS"))
    assert (series.played, series.points, series.results) == (2, (6, 4), ((4, 1),))
    assert cr.from_json(cr.to_json(series), cr.Series) == series


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"results": [[2, 4]]}, "$.results"),
        ({"results": [[1, 1], [1, 2]]}, "$.results"),
        ({"forfeited": 0}, "$.forfeited"),
        ({"limit": 100}, "$"),
    ],
)
def test_a_stored_series_that_does_not_fit_together_is_refused(change, path):
    stored = cr.to_dict(cr.Series("cambio", target=5).after(game("2S", "3S")))
    with pytest.raises(cr.ParseError) as caught:
        cr.from_json(stored | change, cr.Series)
    assert caught.value.path == path
