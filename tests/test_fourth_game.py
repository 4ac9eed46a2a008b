"""A game in one file, added by one line, works with all that is written for any game."""

import json
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import find
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import bots, render, sim, testing
from cardrules.registry import GAMES
from hunch import ENGINE, HUNCH, Action, Guess, Peeked, Rules
from support import command, legal, play, refused

NAMES = ["Ana", "Ben"]


@pytest.fixture(autouse=True)
def with_hunch(monkeypatch):
    monkeypatch.setitem(GAMES, "hunch", HUNCH)


@pytest.fixture
def peeked(with_hunch):
    return play(cr.new_game("hunch", deck="KH 2S", rules=Rules(prize=3)), "A peek")


def test_the_api(peeked):
    assert cr.games()[-1].parse_rules("prize=3") == peeked.rules
    assert legal(peeked) == ["B peek", "B guess red", "B guess black"]
    assert refused(play(peeked, "B peek"), "A peek") == "hunch.peek"
    assert cr.observe(peeked, 0, recall=True).cards == (cr.Card.parse("KH"), cr.HIDDEN)
    over = play(peeked, "b guesses RED")
    assert (cr.score(over).winners, cr.score(over).points) == ((1,), (0, 3))
    assert cr.Series("hunch", target=1, rules=peeked.rules).after(over).winners == (1,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("A guess", "lacks a colour: write it like A guess red"), ("A guess blue", "red or black")],
)
def test_a_part_of_a_new_type_is_explained(peeked, text, cause):
    with pytest.raises(cr.ParseError, match=cause):
        cr.parse_action(peeked, text)


def test_json_and_schemas(peeked, capsys):
    over = play(peeked, "B guess black")
    assert cr.to_dict(Guess(0, "red")) == {"type": "guess", "player": 0, "colour": "red"}
    assert [cr.from_json(cr.to_json(it), cr.State) for it in (peeked, over)] == [peeked, over]
    for name, kind, value in [
        ("view", cr.View, cr.observe(peeked, 1)),
        ("view", cr.View, cr.reveal(over)),
        ("action", Action, Guess(0, "red")),
        ("rules", cr.Rules, over.rules),
        ("score", cr.Score, cr.score(over)),
    ]:
        assert cr.from_json(cr.to_json(value), kind) == value
        schema = json.loads(command(capsys, "schema", "hunch", name)[1])
        Draft202012Validator(schema).validate(cr.to_dict(value))
    with pytest.raises(cr.ParseError, match=r"\$\.cards: expected 2 items"):
        cr.from_json(cr.to_dict(cr.reveal(over)) | {"cards": []}, cr.View)


def test_records():
    first = cr.new_game("hunch", seed=1, first=1)
    written = str(cr.Record.of(first, [Guess(1, "red")], names=NAMES))
    assert cr.adjudicate(written).score == cr.score(cr.apply(first, Guess(1, "red")))
    typed = "game: hunch\nplayers: Ana, Ben\ndeck: {} ??\nAna peeks\nBen {}"
    assert cr.adjudicate(typed.format("red K", "guesses red")).winners == (1,)
    unknown = cr.adjudicate(typed.format("K", "guesses red"))
    assert "depends on the colour of the card at A1" in unknown.message
    illegal = cr.adjudicate(typed.format("K", "peeks\nAna peeks"))
    assert (illegal.line, illegal.message) == (6, "Ana has peeked already.")


def test_rendering(peeked):
    own, other = cr.observe(peeked, 0, recall=True), cr.observe(peeked, 1)
    assert render.narrate(own, names=NAMES) == "Ana peeks at K♥."
    assert render.narrate(other, names=NAMES) == "Ana peeks at a card."
    assert "A  Ana  A1 KH" in render.text(own, names=NAMES)
    places = [part.get("data-place") for part in ElementTree.fromstring(render.svg(other)).iter()]
    assert sorted(filter(None, places)) == ["A1", "B1"]
    assert render.explain(cr.score(play(peeked, "B guess red")), names=NAMES) == "Ben wins."


def test_a_chat(peeked):
    peek, guess = render.menu(cr.observe(peeked, 1))
    assert (peek.label, [it.label for it in guess.choices]) == ("Peek", ["red", "black"])
    assert cr.parse_action(peeked, "guess red", by=1) == guess.choices[0].action
    assert render.lines(cr.observe(peeked, 0), names=NAMES)[0].public == "Ana peeks at a card."


def test_the_uniform_bot(peeked):
    result = sim.simulate("hunch", [bots.uniform] * 2, 20, seed=1)
    assert (sum(result.wins), min(result.wins) > 0) == (20, True)
    with pytest.raises(cr.InvalidSetup, match="hunch has no bots"):
        bots.easy(cr.observe(peeked, 1, recall=True), Random(1))


def check_some_games():
    for seed in range(10):
        testing.check_playthrough(testing.play_out(cr.new_game("hunch", seed=seed), Random(seed)))


def test_the_invariants():
    check_some_games()
    assert find(testing.states("hunch"), cr.is_over).game == "hunch"


def test_the_invariants_find_a_leak(monkeypatch):
    monkeypatch.setitem(ENGINE.witnessed, Peeked, lambda event, *_: event)
    with pytest.raises(AssertionError, match=r"a leak .* view\.events"):
        check_some_games()


def test_an_event_that_is_not_declared_reaches_only_the_referee(peeked, monkeypatch):
    monkeypatch.delitem(ENGINE.witnessed, Peeked)
    assert [cr.observe(peeked, seat).events for seat in (0, 1, None)] == [(), (), ()]
    assert cr.reveal(peeked).events == (Peeked(player=0, card=cr.Card.parse("KH")),)
