"""The text that each kind of start is written as."""

from dataclasses import replace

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


CONTROLS = [("\x1b", r"\x1b"), ("\x9b", r"\x9b"), ("\u202e", r"\u202e"), ("\u2066", r"\u2066")]


@pytest.mark.parametrize(("raw", "spelt"), CONTROLS)
def test_a_name_is_written_with_its_control_characters_spelt_out(raw, spelt):
    record = cr.Record.of(cambio.new_game(), [cambio.Draw(0)], names=[f"An{raw}a\n", "Ben"])
    assert f"players: An{spelt}a, Ben\n" in str(record)
    assert cr.Record.parse(str(record)) == record
    wins = cambio.score_hands(["A", "2"]).reasons[-1]
    assert cr.render.message(wins, names=[f"An{raw}a"]) == f"An{spelt}a wins."


@pytest.mark.parametrize(("raw", "spelt"), CONTROLS)
def test_a_record_that_holds_control_characters_reads_and_is_written_without_them(raw, spelt):
    typed = f"x-{raw}: a\tb{raw}\ngame: cambio\nplayers: An{raw}a, Ben\nseed: 1\nAn{raw}a draw\n..."
    record = cr.Record.parse(typed)
    assert record.names == (f"An{spelt}a", "Ben")
    assert record.notes == ((f"x-{spelt}", f"a\tb{spelt}"),)
    assert (raw in str(record), "\nA draw\n" in str(record)) == (False, True)
    assert cr.Record.parse(str(record)) == record


@pytest.mark.parametrize("raw", [raw for raw, _ in CONTROLS])
def test_a_seed_with_a_control_character_deals_the_same_cards_once_it_is_written(raw):
    written = str(cr.Record.parse(f"game: cambio\nseed: a{raw}b\n..."))
    dealt = cambio.new_game(seed=f"a{raw}b")
    assert cr.reveal(cr.replay(cr.Record.parse(written)).state) == cr.reveal(dealt)


def test_a_name_that_is_put_into_a_record_afterwards_is_safe_too():
    record = cr.Record.parse("game: cambio\nplayers: Ana, Ben\nseed: 1\nB draw")
    renamed = replace(record, names=("Ana\x1b", "Ben"))
    assert r"It is Ana\x1b's turn." in str(cr.replay(renamed))
    assert r"players: Ana\x1b, Ben" in str(renamed)


def test_a_name_that_grows_too_long_as_it_is_spelt_out_still_reads_again():
    name = "\x1b" * 900
    record = cr.Record.parse(f"game: cambio\nplayers: {name}, Ben\nseed: 1\n{name} draw\n...")
    assert cr.Record.parse(str(record)) == record
