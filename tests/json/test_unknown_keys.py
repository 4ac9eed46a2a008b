"""A key that the reader does not know is ignored, unless that could change the game."""

import pytest
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import cambio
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
