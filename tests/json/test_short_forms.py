"""Sequences of values, and rules as people write them."""

import json

import pytest

import cardrules as cr
from cardrules import cambiazo, cambio, camicia


def test_a_sequence_is_written_as_a_list():
    actions = cr.legal_actions(cambio.new_game(seed=7))
    written = [{"type": "draw", "player": 0}, {"type": "call", "player": 0}]
    assert cr.to_dict(actions) == cr.to_dict(list(actions)) == written
    assert json.loads(cr.to_json(actions)) == written
    assert cr.to_json(()) == "[]"


@pytest.mark.parametrize("value", ["", b"", [1], [[cambio.Draw(0)]], {cambio.Draw(0)}, {}])
def test_nothing_else_passes_for_a_sequence_of_values(value):
    with pytest.raises(cr.InvalidSetup, match="value must be a state"):
        cr.to_dict(value)


@pytest.mark.parametrize("heading", [{}, {"version": 1}, {"game": "cambio"}])
def test_one_games_rules_need_no_heading(heading):
    data = heading | {"jokers": 1}
    assert cr.from_json(data, cambio.Rules) == cambio.Rules(jokers=1)
    assert cr.from_json(json.dumps(data), cambio.Rules) == cambio.Rules(jokers=1)
    assert data == heading | {"jokers": 1}


@pytest.mark.parametrize("game", [cambio, cambiazo, camicia])
def test_no_rules_are_the_defaults(game):
    assert cr.from_json("{}", game.Rules) == game.Rules()


@pytest.mark.parametrize(
    ("data", "kind", "path"),
    [
        ({"game": "camicia"}, cambio.Rules, "$.game"),
        ({"version": 2}, cambio.Rules, "$.version"),
        ({"jokres": 1}, cambio.Rules, "$.jokres"),
        ('{"jokers": 1, "jokers": 2}', cambio.Rules, "$.jokers"),
        ([], cambio.Rules, "$"),
        ({"version": 1}, cr.Rules, "$.game"),
        ({"version": 1}, cambio.Rules | camicia.Rules, "$.game"),
        (cr.to_dict(cambio.new_game(seed=1)) | {"rules": {}}, cambio.State, "$.rules.version"),
    ],
)
def test_rules_are_still_checked(data, kind, path):
    with pytest.raises(cr.ParseError) as caught:
        cr.from_json(data, kind)
    assert caught.value.path == path
