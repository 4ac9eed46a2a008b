"""What the board is given to draw."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio
from frames import frame
from support import play

CAMBIO = cambio.new_game(deck="AS 2S 3S 4S 5H 6H 7H 8H 9C", seed=1)
CAMBIAZO = cambiazo.position(["5S 6H", "2S 3S"], ["KS QS", "KH QH"], deck="9C", seed=1)


@pytest.mark.parametrize(
    ("state", "lines", "card"),
    [
        (CAMBIO, [], "3S"),
        (CAMBIO, ["A draw", "A play", "A peek B1"], "5H"),
        (CAMBIO, ["A draw", "A play", "B stick B2"], "6H"),
        (CAMBIAZO, ["A draw", "A look A1"], "5S"),
        (CAMBIAZO, ["A draw", "A exchange KS A1"], "KS"),
        (CAMBIAZO, ["A draw", "A declare"], "6H"),
    ],
)
def test_a_card_to_remember_is_only_in_the_parts_that_pass(state, lines, card):
    shown = frame(cr.observe(play(state, *lines), 0))
    parts = ("glimpse_svg", "narration", "svg", "log")
    assert [card in shown[part] for part in parts] == [True, True, False, False]


def test_the_log_does_not_keep_a_drawn_card():
    shown = frame(cr.observe(play(CAMBIO, "A draw"), 0), ["Ana", "Ben"])
    assert (shown["log"], shown["glimpse_svg"]) == ("Ana draws a card.", None)


def test_the_result_has_names():
    state = cr.intervene(CAMBIO, cr.Forfeit(0))
    assert "Ben" in frame(cr.observe(state, None), ["Ana", "Ben"])["result"]
