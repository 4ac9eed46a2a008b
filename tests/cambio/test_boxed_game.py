"""The house rules of the boxed game, and those of a match."""

import pytest

import cardrules as cr
from cardrules import cambio, render
from cardrules.cambio import Rules
from support import legal, play, refused, text

ROWS = ["5H 5S KH KS 5D", "2H 3H"]


def holding(sets="discard", *, deck="7C 9C", rows=ROWS, **rules):
    """Return a game in which A has drawn, and a race is open on a 2."""
    rules = Rules(swap_sets=sets, **rules)
    return play(cambio.position(rows, discards="2S", race=True, deck=deck, rules=rules), "A draw")


def row(state, seat=0):
    return text(cr.reveal(state).tables[seat])


def test_rules_swap_sets():
    state = play(holding(), "A pick A5", "A pick A1", "A swap A2")
    view = cr.observe(state, None)
    assert (row(state), text(view.discards)) == ("- 7C KH KS -", "2S 5D 5H 5S")
    assert (view.turn, view.race.rank, view.picked) == (1, "5", ())
    assert [type(it) for it in view.events] == [cambio.ShowedSet, cambio.Swapped]
    assert text(cr.observe(state, 0, recall=True).tables[0]) == "- 7C ?? ?? -"
    assert text(cr.observe(state, 1, recall=True).tables[0]) == "- ?? ?? ?? -"


def test_there_is_no_pick_by_default():
    assert refused(holding("none"), "A pick A1") == "cambio.rules.swap_sets"
    assert not any("pick" in it for it in legal(holding("none")))


def test_a_pick_is_public_closes_the_race_and_leaves_only_picks_and_swaps():
    state = play(holding(), "A pick A2")
    view = cr.observe(state, 1)
    assert (view.picked, view.race, text(view.tables[0])) == (
        (cr.Place(0, 1),),
        None,
        "?? " * 4 + "??",
    )
    assert legal(state) == [
        f"A {verb} A{slot}" for verb in ("swap", "pick") for slot in (1, 3, 4, 5)
    ]
    assert str(cr.default_action(state, 0)) == "A swap A1"
    for line in ("A play", "A pick A2", "A swap A2", "A peek A1", "A draw"):
        assert refused(state, line) == "cambio.rules.swap_sets"
    assert refused(state, "B stick B1") == "cambio.stick-window"
    assert cr.from_json(cr.to_json(state), cr.State) == state


def test_a_pick_needs_a_card_in_hand_and_a_card_of_ones_own():
    state = holding()
    assert [refused(state, it) for it in ("A pick B1", "A pick A9", "B pick B1")] == [
        "cambio.swap",
        "core.no-such-place",
        "core.out-of-turn",
    ]
    assert refused(play(state, "A swap A1"), "B pick B1") == "cambio.turn"


def test_there_are_three_picks_at_most_and_never_the_last_card():
    three = play(holding(), "A pick A1", "A pick A2", "A pick A3")
    assert refused(three, "A pick A4") == "cambio.rules.swap_sets"
    one = play(holding(rows=["5H - 5S", "2H"]), "A pick A1")
    assert (legal(one), refused(one, "A pick A3")) == (["A swap A3"], "cambio.rules.swap_sets")


@pytest.mark.parametrize(("red_king", "is_equal"), [(10, True), (0, False)])
def test_a_set_has_one_rank_and_the_same_points(red_king, is_equal):
    state = play(holding(red_king=red_king), "A pick A3", "A swap A4")
    assert cr.reveal(state).events[0].equal is is_equal
    tens = play(holding(rows=["QH JH", "2H"]), "A pick A1", "A swap A2")
    assert not cr.reveal(tens).events[0].equal


def test_after_a_wrong_set_a_discarded_card_opens_a_race_and_gives_no_power():
    state = play(holding(swap_power=True, late_call="after_swap"), "A pick A1", "A swap A3")
    view = cr.observe(state, 1, recall=True)
    assert (text(view.tables[0]), text(view.discards)) == ("5H ?? KH ?? ??", "2S 7C")
    assert (view.turn, view.power, view.race.rank, view.late_caller) == (1, None, "7", 0)
    assert render.narrate(view) == (
        "Seat A turns up 5♥ and K♥ at A1 and A3: no set.\nSeat A must discard the new card, 7♣."
    )


@pytest.mark.parametrize(
    ("picks", "limit", "after"),
    [
        (["A pick A1"], None, "5H 5S KH KS 5D 7C"),
        (["A pick A1", "A pick A2"], None, "5H 5S KH KS 5D 7C 9C"),
        (["A pick A1", "A pick A2"], 4, "5H 5S KH KS 5D 7C"),
    ],
)
def test_after_a_wrong_set_a_kept_card_joins_the_row(picks, limit, after):
    state = play(holding("keep", hand_limit=limit, late_call="after_any_turn"), *picks, "A swap A3")
    view = cr.observe(state, 0, recall=True)
    assert (row(state), text(view.discards), str(view.tables[0][5])) == (after, "2S", "7C")
    assert (view.turn, view.race, view.late_caller) == (1, None, None)
    assert cr.observe(state, 1, recall=True).tables[0][5] is cr.HIDDEN


def test_a_kept_card_fills_the_lowest_gap_and_a_taken_one_is_known_to_all():
    rules = Rules(swap_sets="keep", draw_from_discard=True)
    state = cambio.position(["5H - KH", "2H"], discards="2S", rules=rules)
    state = play(state, "A take", "A pick A1", "A swap A3")
    assert text(cr.observe(state, None, recall=True).tables[0]) == "5H 2S KH"


def test_rules_seen_stays_up():
    rules = Rules(seen_stays_up=True, draw_from_discard=True)
    state = cambio.position(["5H 6H", "2H 3H"], discards="4S", deck="9C JC", rules=rules)
    state = play(state, "A take", "A swap A1", "A stick B2", "B draw", "B play", "B switch B1 A1")
    for viewer in (0, 1, None):
        view = cr.observe(state, viewer)
        assert [text(it) for it in view.tables] == ["?? ?? ??", "4S 3H"]
        sampled = cr.sample(cr.observe(state, viewer, recall=True), seed=1)
        assert cr.observe(sampled, None).tables == view.tables
    opening = cr.observe(cambio.new_game(seed=1, rules=rules), 0)
    assert text(opening.tables[0]) == "?? ?? ?? ??"


def test_rules_peek_at_caller():
    def after(card, **rules):
        rules = Rules(peek_at_caller=False, **rules)
        state = cambio.position(["2H", "3H", "4H"], caller=2, deck=card, rules=rules)
        return play(state, "A draw", "A play")

    assert refused(after("9C"), "A peek C1") == "cambio.rules.peek_at_caller"
    assert refused(after("7C"), "A peek C1") == "cambio.peek-own"
    assert [it for it in legal(after("9C")) if "peek" in it] == ["A peek B1"]
    assert "A switch A1 C1" in legal(after("KC"))
    rules = Rules(peek_at_caller=False, power_9="seen_switch")
    alone = play(
        cambio.position(["2H", "3H"], caller=1, deck="9C", rules=rules), "A draw", "A play"
    )
    assert not any("peek" in it for it in legal(alone))


@pytest.mark.parametrize(
    ("hands", "caller", "points"),
    [
        (["3", "5"], None, (0, 5)),
        (["3", "5"], 1, (0, 10)),
        (["3", "5"], 0, (-2, 5)),
        (["red K", "5"], None, (-1, 5)),
        (["3", "3", "4"], None, (0, 0, 4)),
    ],
)
def test_rules_winner_scores_zero(hands, caller, points):
    rules = Rules(winner_scores_zero=True, call_bonus=2, failed_call_penalty=5)
    assert cambio.score_hands(hands, caller=caller, rules=rules).points == points


KAMIKAZE = "QH QS KS KC"


@pytest.mark.parametrize(
    ("hands", "points", "winners"),
    [
        ([KAMIKAZE, "2", "3"], (0, 50, 50), (0,)),
        ([KAMIKAZE, KAMIKAZE, "3"], (0, 0, 50), (0, 1)),
        ([KAMIKAZE, KAMIKAZE], (0, 0), (0, 1)),
        (["QH QS KS KH", "2"], (29, -3), (1,)),
        ([f"{KAMIKAZE} JK", "2"], (40, -3), (1,)),
    ],
)
def test_rules_kamikaze(hands, points, winners):
    rules = Rules(kamikaze=50, packs=2, call_bonus=5, failed_call_penalty=10)
    score = cambio.score_hands(hands, caller=1, rules=rules)
    assert (score.points, score.winners) == (points, winners)


def test_a_kamikaze_needs_the_end_of_a_game_and_the_colours_of_its_kings():
    rules = Rules(kamikaze=50, red_king=10)
    state = cambio.position([KAMIKAZE, "2H", "3H"], rules=rules)
    assert (
        cr.score(state).points == cr.score(cr.intervene(state, cr.Forfeit(2))).points == (40, 2, 3)
    )
    with pytest.raises(cr.InvalidSetup, match="in doubt"):
        cambio.score_hands(["Q Q K K", "2"], rules=rules)
    plain = [card for card in rules.cards() if rules.points(card) != 10]
    with pytest.raises(cr.InvalidSetup, match="in doubt"):
        cambio.score_hands(["Q ?? KS KC", plain], rules=rules)
    assert cambio.score_hands(["Q J K K", "2"], rules=rules).points == (40, 2)


def result(*points, winners=()):
    return cr.Score(
        game="cambio", points=points, winners=winners, ending=cambio.Ending.CALLED, explanation=""
    )


def leader(series):
    return cr.reveal(series.next_game()).turn


@pytest.mark.parametrize(("winners", "ahead"), [([2], 2), ([0, 2], 0), ([3, 1], 1), ([], 1)])
def test_rules_next_leader(winners, ahead):
    series = cr.Series("cambio", 4, games=9, seed=1, rules=Rules(next_leader="winner"))
    for _ in range(3):
        first = leader(series)
        series = series.after(result(1, 1, 1, 1, winners=tuple((first + it) % 4 for it in winners)))
        assert (
            leader(series)
            == leader(cr.from_json(cr.to_json(series), cr.Series))
            == (first + ahead) % 4
        )


@pytest.mark.parametrize(
    ("rule", "totals"),
    [("ends", [101]), ("halves", [50, 50, 50, 51]), ("halves_once", [50, 101, 101, 102])],
)
def test_rules_exact_limit(rule, totals):
    series, rows = cr.Series("cambio", limit=101, rules=Rules(exact_limit=rule)), [101, 51, 0, 1]
    for points, total in zip(rows, totals, strict=False):
        assert not series.winners
        series = series.after(result(points, 1))
        assert series.points[0] == total
        assert cr.from_json(cr.to_json(series), cr.Series) == series
        assert cr.from_json(cr.to_json(series.standings), cr.Standings) == series.standings
    assert series.winners == (() if rule == "halves" else (1,))
    assert [it[0] for it in series.results] == rows[: len(totals)]


def test_a_score_sheet_shows_a_halving_and_a_kamikaze():
    series = cr.Series("cabo-2019", limit=100)
    for _ in range(2):
        series = series.after(cambio.score_hands([KAMIKAZE, "2"], rules=series.rules))
    assert render.text(series.standings, names=["Ana", "Ben"]).split("\n") == [
        "Game   1    2  Total  Wins",
        "Ana   *0   *0      0     2",
        "Ben   50  *50     50     0",
        "* Game 1: Ana won by a kamikaze.",
        "* Game 2: Ana won by a kamikaze.",
        "* Game 2: Ben came to exactly 100, which halves to 50.",
        "When a total passes 100, the lowest total wins.",
    ]
    damaged = cr.to_dict(series) | {"notes": [{"number": 3, "player": 0, "kind": "halved"}]}
    with pytest.raises(cr.ParseError, match="notes"):
        cr.from_json(damaged, cr.Series)


@pytest.mark.parametrize(
    ("name", "own"),
    [
        (
            "cabo-2010",
            "swap_sets=discard winner_scores_zero=yes failed_call_penalty=5 exact_limit=halves",
        ),
        (
            "cabo-2019",
            "swap_sets=keep seen_stays_up=yes reshuffle=no caller_scores_zero=yes "
            "failed_call_penalty=10 exact_limit=halves_once",
        ),
    ],
)
def test_the_presets_of_the_box(name, own):
    shared = "cabo sticks=none caller_tie=wins tie_break=shared kamikaze=50 next_leader=winner"
    rules = cr.games()[0].parse_rules(f"{shared} {own}")
    assert cr.new_game(name).rules == rules == getattr(cambio, name.upper().replace("-", "_"))


def test_a_stored_set_must_be_one_that_could_be():
    stored = cr.to_dict(play(holding(), "A pick A1"))
    for picked in (["B1"], ["A1", "A1"], ["A9"]):
        with pytest.raises(cr.ParseError, match="a set is some of the turn seat's cards"):
            cr.from_json(stored | {"picked": picked}, cr.State)
    shown = play(holding(), "A pick A1", "A swap A2")
    stored = cr.to_dict(shown)
    assert cr.from_json(stored, cr.State) == shown
    stored["events"][0]["cards"].pop()
    with pytest.raises(cr.ParseError, match="a card for each"):
        cr.from_json(stored, cr.State)
