"""Matches to a number of wins, to a limit of points, and of a number of games."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import cardrules as cr
from cardrules import cambio, render
from support import play


def game(*hands, rules=None):
    """Finish a game of Cambio in which seat A calls, and nobody's cards change."""
    state = play(cambio.position(hands, seed=1, rules=rules), "A call")
    while not cr.is_over(state):
        state = cr.apply(state, cr.default_action(state, cr.to_act(state)[0]))
    return state


def played_out(state, seed=0):
    rng = Random(seed)
    while not cr.is_over(state):
        state = cr.apply(state, rng.choice(cr.legal_actions(state)))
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
        ({"forfeited": 2}, "$.forfeited"),
        ({"limit": 100}, "$"),
    ],
)
def test_a_stored_series_that_does_not_fit_together_is_refused(change, path):
    stored = cr.to_dict(cr.Series("cambio", target=5).after(game("2S", "3S")))
    with pytest.raises(cr.ParseError) as caught:
        cr.from_json(stored | change, cr.Series)
    assert caught.value.path == path


CABO = cr.Series("cabo", 4, limit=100, seed=1).after(cambio.score_hands(["9", "3", "10 A", "4"]))


def test_the_cards_of_a_forfeited_game_of_cambio_count_for_nothing():
    series = forfeited(CABO, 3)
    assert (series.results, series.winners) == (((9, 3, 11, 4), (0, 0, 0, 0)), (1,))


@pytest.mark.parametrize(("seat", "winners"), [(3, (1,)), (1, (3,))])
def test_a_forfeit_between_games_ranks_the_others_as_they_stand(seat, winners):
    series = CABO.forfeit(seat)
    assert (series.played, series.forfeited, series.winners) == (1, seat, winners)
    assert series.forfeit(seat) == series
    with pytest.raises(cr.InvalidSetup, match="the series is over"):
        series.forfeit(0)


@pytest.mark.parametrize("name", ["cambio", "cambiazo", "camicia"])
def test_a_game_that_the_series_dealt_counts_once_and_any_other_each_time(name):
    series = cr.Series(name, target=5, seed=1)
    ours, other = (
        cr.intervene(it, cr.Forfeit(0)) for it in (series.next_game(), cr.new_game(name))
    )
    assert series.after(ours).after(ours).after(other).after(other).after(ours).played == 3


def test_a_counted_game_that_comes_again_with_other_points_is_refused():
    with pytest.raises(cr.InvalidSetup, match="counted already, with other points"):
        CABO.after(played_out(CABO.next_game(), 1)).after(played_out(CABO.next_game(), 2))


SCORE = cambio.score_hands(["2", "3", "4", "5"])


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        ("9 3 11 4", "a state or a score"),
        (cambio.score_hands(["2", "3"]), "of 2 seats, and this series has 4"),
        (cr.score(cr.new_game("camicia")), "differ in their game"),
        (cr.score(CABO.next_game()), "not over"),
        (replace(SCORE, points=(1, 2, 3, 0.5)), "each of points"),
        (replace(SCORE, winners=(4,)), "each of winners"),
    ],
)
def test_a_result_that_does_not_fit_is_refused(result, cause):
    with pytest.raises(cr.InvalidSetup, match=cause):
        CABO.after(result)


def test_standings_are_a_score_sheet_and_hold_no_key():
    standings, names = CABO.after(SCORE).forfeit(3).standings, ["Ana", "Ben", "Cy", "Dee"]
    assert render.text(standings, names=names).splitlines() == [
        "Game   1  2  Total  Wins",
        "Ana    9  2     11     1",
        "Ben    3  3      6     1",
        "Cy    11  4     15     0",
        "Dee    4  5      9     0",
        "Dee forfeited, and cannot win. Ben wins the match.",
    ]
    assert render.message(CABO.standings, lang="es").startswith("Cuando un total llega a 100")
    assert cr.from_json(cr.to_json(standings), cr.Standings) == standings
    other_key = cr.Series("cabo", 4, limit=100, seed=2).after(
        cambio.score_hands(["9", "3", "10 A", "4"])
    )
    assert other_key.standings == CABO.standings


def through_json(value):
    return cr.from_json(cr.to_json(value), type(value))


STEPS = st.tuples(
    st.sampled_from(
        [*["play"] * 3, "real", "retry", "store", "give up", "leave", "kamikaze", *["land"] * 3]
    ),
    st.integers(0, 1_000),
)
MATCH_RULES = st.builds(
    cambio.Rules,
    next_leader=st.sampled_from(cambio.NextLeader),
    exact_limit=st.sampled_from(cambio.ExactLimit),
    kamikaze=st.sampled_from([0, 45]),
)
TO_A_LIMIT = ("cambio", "limit", 91)
#: Seat B lands on the limit twice and then stays there, and seat C wins by a kamikaze.
EVENTFUL = [("land", 1), ("store", 0), ("land", 1), ("land", 1), ("kamikaze", 2), ("play", 0)]


def kamikazes(state):
    if not getattr(state.rules, "kamikaze", 0) or cr.score(state).ending == "abandoned":
        return []
    hands = [sorted(str(card) for card in row if card) for row in cr.reveal(state).tables]
    return [
        seat
        for seat, hand in enumerate(hands)
        if hand[:2] == ["KC", "KS"] and [card[0] for card in hand[2:]] == ["Q", "Q"]
    ]


@given(
    st.just(TO_A_LIMIT)
    | st.tuples(
        st.sampled_from(["cambio", "cambiazo", "camicia"]),
        st.sampled_from(["target", "games"]),
        st.just(4),
    ),
    MATCH_RULES,
    st.integers(2, 4),
    st.integers(0, 1_000),
    st.lists(STEPS, min_size=3, max_size=12),
)
@example(TO_A_LIMIT, cambio.CABO_2010, 3, 0, EVENTFUL)
@example(TO_A_LIMIT, cambio.CABO_2019, 3, 0, EVENTFUL)
@example(TO_A_LIMIT, cambio.Rules(), 3, 0, EVENTFUL)
def test_a_match_agrees_with_a_plain_sum(kind, house, players, seed, steps):
    name, end, length = kind
    players = 2 if name == "camicia" else players
    rules = {"cambio": house, "cambiazo": cr.cambiazo.Rules(max_turns=3)}.get(name)
    winner_leads = name == "cambio" and house.next_leader == "winner"
    halvings = {"ends": 0, "halves": len(steps), "halves_once": 1}[house.exact_limit]
    halvings_left = [halvings if end == "limit" else 0] * players
    ends_at = length + 1 if halvings_left[0] else length
    series = cr.Series(name, players, seed=seed, rules=rules, **{end: length})
    seats, rows, wins, dealt, left, winners = range(players), [], [0] * players, [], None, ()
    totals, notes, leader = [0] * players, [], series.next_game().turn
    for step, number in steps:
        seat, state, score = number % players, None, None
        if step == "store":
            series = through_json(series)
        elif step == "retry" and dealt:
            series = series.after(through_json(dealt[number % len(dealt)]))
        elif step == "retry" or winners:
            continue
        elif step == "leave":
            series, left = series.forfeit(seat), seat
        elif step == "give up":
            state = cr.intervene(series.next_game(), cr.Forfeit(seat))
            left = None if end == "target" else seat
        elif step == "real":
            state = played_out(cr.new_game(name, players, seed=number, rules=rules))
        elif (name, step) == ("cambio", "kamikaze"):
            state = game(
                *("QH QS KS KC" if it == seat else f"{it + 2}H" for it in seats), rules=rules
            )
        elif (end, step) == ("limit", "land"):
            points = tuple(length - totals[it] if it == seat else 1 for it in seats)
            score = replace(SCORE, points=points, winners=tuple(it for it in seats if it != seat))
        else:
            state = played_out(series.next_game(), number)
        if score := cr.score(state) if state else score:
            row, won = score.points, score.winners
            if (name, step) == ("cambio", "give up"):
                row, won = (0,) * players, set(seats) - {seat} if end == "target" else ()
            rows.append(row)
            wins = [count + (it in won) for it, count in enumerate(wins)]
            notes += [(len(rows), it, "kamikaze") for it in (kamikazes(state) if state else [])]
            for it in seats:
                totals[it] += row[it]
                if totals[it] == length and halvings_left[it]:
                    totals[it], halvings_left[it] = length // 2, halvings_left[it] - 1
                    notes.append((len(rows), it, "halved"))
            ahead = min((it - leader) % players for it in won) if winner_leads and won else 1
            leader = (leader + ahead) % players
            is_dealt = state and step != "real" and (name, step) != ("cambio", "kamikaze")
            series = series.after(state if is_dealt else score)
            dealt += [state] if is_dealt else []
        reached = {"limit": max(totals), "target": max(wins), "games": len(rows)}[end] >= ends_at
        if reached or left is not None:
            ranks = totals if name == "cambio" and end != "target" else [-it for it in wins]
            best = min(ranks[it] for it in seats if it != left)
            winners = tuple(it for it in seats if it != left and ranks[it] == best)
        shown = through_json(series.standings)
        assert (shown.played, shown.results) == (len(rows), tuple(rows))
        assert (shown.points, shown.wins) == (tuple(totals), tuple(wins))
        assert (shown.winners, shown.forfeited) == (winners, left)
        assert [(it.number, it.player, it.kind) for it in shown.notes] == notes
        assert shown.ends_at == (ends_at if end == "limit" else None)
        assert winners or series.next_game().turn == leader
