"""The text that each kind of start is written as."""

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

PACK = " ".join(map(str, camicia.Rules().cards()))


@pytest.mark.parametrize(
    ("state", "headers"),
    [
        (
            cambio.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S", first=1),
            "first: B\ndeck: AS 2S 3S 4S 5S 6S 7S 8S",
        ),
        (
            cambio.position(["AS - 2S", "JK"], discards="5H", caller=1, race=True),
            "table A: AS - 2S\ntable B: JK\ndiscards: 5H\nturn: A\ncaller: B\nrace: open",
        ),
        (cambiazo.new_game(deck="AS 2S 3S 4S 5S 6S 7S 8S"), "deck: AS 2S 3S 4S 5S 6S 7S 8S"),
        (
            cambiazo.position(["AS 2S", "3S 4S"], ["5S 6S", "7S 8S"], turn=1),
            "table A: AS 2S\ntable B: 3S 4S\nhand A: 5S 6S\nhand B: 7S 8S\nturn: B",
        ),
        (camicia.new_game(deck=PACK), f"deck: {PACK}"),
        (
            camicia.new_game(deal="ADe 5Co / RBa", first=1),
            'first: B\ndeal: ["ADe", "5Co"] / ["RBa"]',
        ),
    ],
)
def test_a_start_is_written_whole_and_replays(state, headers):
    record = cr.Record.of(state, [])
    assert str(record) == f"version: 1\ngame: {state.game}\nplayers: 2\n{headers}\n\n...\n"
    assert cr.reveal(cr.replay(record).state) == cr.reveal(state)


def test_a_flip_out_of_turn_is_illegal_whatever_the_card():
    assert cr.adjudicate("game: camicia\nB flip").clause == "camicia.lead"
