"""What the board is given to draw."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from frames import LOG_LINES, POWERS, frame, frames, log_lines
from matches import sheet
from support import as_typed, play

NAMES = ["Ana", "Ben"]
CAMBIO = cambio.new_game(deck="AS 2S 3S 4S 5H 6H 7H 8H 9C", seed=1)
BOXED = cambio.position(["5S 5H 6H", "2S 3S"], deck="9C 8C", rules=cambio.CABO_2010, seed=1)
CAMBIAZO = cambiazo.position(["5S 6H", "2S 3S"], ["KS QS", "KH QH"], deck="9C", seed=1)


@pytest.mark.parametrize(
    ("state", "lines", "card"),
    [
        (CAMBIO, [], "3S"),
        (CAMBIO, ["A draw", "A play", "A peek B1"], "5H"),
        (CAMBIO, ["A draw", "A play", "B stick B2"], "6H"),
        (BOXED, ["A draw", "A pick A1", "A swap A3"], "6H"),
        (CAMBIAZO, ["A draw", "A look A1"], "5S"),
        (CAMBIAZO, ["A draw", "A exchange KS A1"], "KS"),
        (CAMBIAZO, ["A draw", "A declare"], "6H"),
    ],
)
def test_a_card_to_remember_is_only_in_the_parts_that_pass(state, lines, card):
    shown = frame(cr.observe(play(state, *lines), 0))
    parts = ("glimpse_svg", "narration", "svg", "log")
    assert [card in as_typed(shown[part]) for part in parts] == [True, True, False, False]


def test_the_log_does_not_keep_a_drawn_card():
    shown = frame(cr.observe(play(CAMBIO, "A draw"), 0), ["Ana", "Ben"])
    assert (shown["log"], shown["glimpse_svg"]) == ("Ana draws a card.", None)


def test_the_result_has_names():
    state = cr.intervene(CAMBIO, cr.Forfeit(0))
    assert "Ben" in frame(cr.observe(state, None), ["Ana", "Ben"])["result"]


def test_a_wrong_declaration_is_logged_by_its_places():
    shown = frame(cr.observe(play(CAMBIAZO, "A draw", "A declare"), 1), NAMES)
    assert shown["log"].startswith("Ana declares A1 and A2: no group")


def test_every_power_has_words():
    assert set(POWERS) == set(cambio.Power) - {cambio.Power.NONE}


def test_a_turned_up_card_comes_from_the_draw_pile():
    shown = frame(cr.observe(cr.new_game("cabo"), 0))
    assert ("pile:draw pile", "pile:discards") in shown["paths"]


@pytest.mark.parametrize(
    ("losers", "heading", "wins"),
    [
        ([0], "After 2 games, the most wins take the match.", [0, 1]),
        ([0, 0], "Ben wins the match.", [0, 2]),
        ([0, 1], "Ana and Ben share the match.", [1, 1]),
    ],
)
def test_a_match_of_camicia_is_counted_in_wins(losers, heading, wins):
    series = cr.Series("camicia", games=2)
    for loser in losers:
        state = cr.new_game("camicia", deal=["0/00", "00/0"][loser])
        while not cr.is_over(state):
            state = cr.apply(state, cr.legal_actions(state)[0])
        series = series.after(state)
    shown = sheet(series.standings, NAMES)
    assert (shown["heading"], shown["total_name"], shown["totals"]) == (heading, "Wins", wins)


def test_only_its_holder_is_told_what_a_drawn_card_is_worth():
    state = play(CAMBIO, "A draw")
    told = [frame(cr.observe(state, seat))["drawn"] for seat in (0, 1, None)]
    assert told == [dict(points="9 points", power="peek at another player's card"), None, None]


def test_a_secret_arrangement_has_no_path_for_the_others():
    state = cambiazo.position(["5S 5H", "2S 3S"], ["KS QS", "KH QH"], seed=1)
    state = play(state, "A draw", "A declare", "A pick B1", "A pick B2", "A arrange B2 B1")
    assert [len(frame(cr.observe(state, seat))["paths"]) for seat in (0, 1, None)] == [2, 0, 0]


def test_a_card_that_a_stand_in_swaps_in_is_shown_to_its_owner_alone():
    state = cambio.new_game(deck="AS 2S 10S 9S 5H 6H 7H 8H KH", seed=1)
    table = cr.Table(state, now=0, stand_in="strong", clocks=cr.Clocks(absent=0), seed=1)
    table = table.away(0, now=0).tick(2)
    (own,), (other,) = (frames(table, seat, after=1, names=NAMES) for seat in (0, 1))
    assert own["source"] == other["source"] == "bot"
    assert own["log"] == f"A bot moved for you: {other['log']}"
    parts = ("glimpse_svg", "narration", "svg", "log")
    assert ["KH" in as_typed(own[part]) for part in parts] == [True, True, False, False]
    assert "KH" not in as_typed(str(other))


def test_a_timeout_is_told_apart_from_the_persons_own_move():
    table, _ = cr.Table(CAMBIO, now=0).submit(0, cambio.Draw(0), seen=0, now=0)
    shown = frames(table.tick(60), 0, after=-1, names=NAMES)
    assert [it["source"] for it in shown] == [None, "person", "timeout"]
    assert [it["log"] for it in shown[1:]] == [
        "Ana draws a card.",
        "Your time ran out: Ana plays 9♣.",
    ]


@pytest.mark.parametrize("upto", [-1, 0, 5, 90, 100])
def test_the_log_lines_are_the_last_of_the_frames(upto):
    state = cr.new_game("cambiazo", seed=1)
    table = cr.Table(state, now=0, bots={0: "uniform", 1: "uniform"}, seed=1).tick(100)
    shown = frames(table, 0, after=-1, names=NAMES)[: upto + 1]
    lines = [line for it in shown for line in it["log"].splitlines()]
    assert log_lines(table, 0, upto=upto, names=NAMES) == lines[-LOG_LINES:]


def test_a_wrong_set_is_logged_by_its_places():
    shown = frame(cr.observe(play(BOXED, "A draw", "A pick A1", "A swap A3"), 1), NAMES)
    assert shown["log"].startswith("Ana turns up A1 and A3: no set.")


def test_a_card_that_is_kept_after_a_timeout_is_shown_to_its_owner_alone():
    state = cambio.position(["5S 6H", "2S 3S"], deck="9C 8C", rules=cambio.CABO_2019, seed=1)
    table = cr.Table(state, now=0)
    for step, action in enumerate([cambio.Draw(0), cambio.Pick(0, cr.Place(0, 0))]):
        table, _ = table.submit(0, action, seen=step, now=0)
    (own,), (other,) = (frames(table.tick(60), seat, after=2, names=NAMES) for seat in (0, 1))
    assert own["narration"].endswith("The nine of clubs was put into A3 for you.")
    assert ("pile:drawn", "place:A3") in other["paths"]
    assert "9C" not in as_typed(str(other) + own["log"])


def test_a_sheet_tells_a_kamikaze_and_a_halving_and_that_the_limit_must_be_passed():
    series = cr.Series("cabo-2019", limit=50)
    kamikaze = cambio.score_hands(["Q, Q, black K, black K", "A"], rules=series.rules)
    shown = sheet(series.after(kamikaze).standings, NAMES)
    assert (shown["rows"], shown["totals"], shown["winners"]) == ([[0, 50]], [0, 25], [])
    assert shown["notes"] == [
        dict(number=1, seat=0, text="Game 1: Ana won by a kamikaze."),
        dict(number=1, seat=1, text="Game 1: Ben came to exactly 50, which halves to 25."),
    ]
    assert shown["standing"] == "Game 2, to over 50: Ana 0, Ben 25"
