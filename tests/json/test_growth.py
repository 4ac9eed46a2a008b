"""A document may lack a key that came after version 1, and some kinds may have one too many."""

from dataclasses import dataclass

import pytest
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import cambiazo, cambio
from cardrules.contracts.json_node import Node
from cardrules.json.derivation import object_shape
from cardrules.json.schemas import schema_by_name
from support import play

STATE = play(cambio.new_game(seed=1, deck="AS 2S 3S 4S 5S 6S 7S 8S 2H"), "A draw", "A play")
VIEW, OVER = cr.observe(STATE, 1), cr.intervene(STATE, cr.Forfeit(0))
VIOLATION = cr.check(STATE, cambio.Draw(0))


def part_of(data, trail):
    for key in trail:
        data = data[key]
    return data


def with_a_new_key(value, trail):
    data = cr.to_dict(value)
    part_of(data, trail)["novelty"] = {"of": [1.5, None]}
    return data


@pytest.mark.parametrize(
    ("schema", "value", "trail"),
    [
        *[("view", VIEW, trail) for trail in ([], ["rules"], ["race"], ["events", 0])],
        ("view", cr.reveal(OVER), ["score"]),
        *[("score", cr.score(OVER), trail) for trail in ([], ["reasons", 0])],
        ("score", cr.score(OVER), ["reasons", 0, "params"]),
        *[("violation", VIOLATION, trail) for trail in ([], ["params"])],
        (None, VIEW.events[0], []),
        (None, STATE, ["events", 0]),
    ],
)
def test_an_unknown_key_is_ignored_in_what_is_only_read(schema, value, trail):
    data = with_a_new_key(value, trail)
    assert cr.to_json(cr.from_json(data, type(value))) == cr.to_json(value)
    if schema:
        Draft202012Validator(schema_by_name("cambio", schema)).validate(data)


@pytest.mark.parametrize(
    ("value", "trail"),
    [
        (cambio.Draw(0), []),
        (VIEW, ["legal_actions", 0]),
        (cr.Forfeit(0), []),
        (STATE.rules, []),
        *[(STATE, trail) for trail in ([], ["rules"], ["last_discard"], ["draw_pile"])],
        *[(cr.Series("cambio", target=1), trail) for trail in ([], ["rules"])],
    ],
)
def test_an_unknown_key_is_refused_where_it_could_change_the_game(value, trail):
    with pytest.raises(cr.ParseError, match="novelty: unknown key"):
        cr.from_json(with_a_new_key(value, trail), type(value))


@pytest.mark.parametrize(
    ("schema", "value", "trail", "key", "default"),
    [
        ("violation", VIOLATION, [], "code", ""),
        ("violation", VIOLATION, [], "params", {}),
        ("score", cr.score(OVER), [], "reasons", []),
        ("view", VIEW, ["rules"], "packs", 1),
    ],
)
def test_a_later_key_takes_its_default_and_is_always_written(schema, value, trail, key, default):
    data = cr.to_dict(value)
    del part_of(data, trail)[key]
    assert part_of(cr.to_dict(cr.from_json(data, type(value))), trail)[key] == default
    assert not Draft202012Validator(schema_by_name("cambio", schema)).is_valid(data)


@dataclass(frozen=True, kw_only=True)
class Drew(cambio.Drew):
    slowly: bool = False


@dataclass(frozen=True)
class Draw(cambio.Draw):
    count: int = 1


def test_a_new_field_of_an_event_or_an_action_takes_its_default():
    event = cr.to_dict(cambio.Drew(player=0, card=cr.HIDDEN))
    assert object_shape(Drew, "cambio").read(Node(event)) == Drew(player=0, card=cr.HIDDEN)
    assert object_shape(Draw, "cambio").read(Node(cr.to_dict(cambio.Draw(0)))) == Draw(0, 1)


SABOTAGE = play(cambiazo.position(["7H 7S", "2C 9D"], ["AS 3D", "4C 4H"]), "A draw", "A declare")


@pytest.mark.parametrize(
    ("value", "trail", "key"),
    [
        (VIEW, [], "race"),
        (VIEW, ["events", 0], "clause"),
        (cr.reveal(SABOTAGE), ["sabotage"], "picked"),
    ],
)
def test_a_key_of_version_1_is_still_required(value, trail, key):
    data = cr.to_dict(value)
    del part_of(data, trail)[key]
    with pytest.raises(cr.ParseError, match=f"{key}: this key is missing"):
        cr.from_json(data, type(value))
