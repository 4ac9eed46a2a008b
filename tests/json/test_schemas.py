"""``cr.schema`` and ``cardrules schema all``: their kinds, names and descriptions."""

import json
import re

import pytest
from jsonschema import Draft202012Validator

import cardrules as cr
from cardrules import cambiazo, cambio, camicia
from cardrules.json.comments import attribute_comments
from cardrules.json.schemas import schema_of_all
from support import command

STATE = cambio.new_game(seed=1)
VIEW, OTHER_VIEW = cr.observe(STATE, 0), cr.observe(camicia.new_game(seed=1), 0)
TABLE = cr.Table(STATE, now=0)


def fits(schema, value):
    return Draft202012Validator(schema).is_valid(cr.to_dict(value))


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        (cambio.View, VIEW, OTHER_VIEW),
        (cr.View, OTHER_VIEW, STATE),
        (cambio.View | cambiazo.View, VIEW, OTHER_VIEW),
        (cambio.Action, cambio.Call(0), camicia.Flip(0)),
        (camicia.Action, camicia.Flip(0), cambio.Call(0)),
        (cambio.Draw, cambio.Draw(0), cambio.Call(0)),
        (cambio.Action | cr.Intervention, cr.Forfeit(0), camicia.Flip(0)),
        (cr.Intervention, cambio.TwoHands(0), cambio.Call(0)),
        (cambio.Event, VIEW.events[-1], cambio.Call(0)),
        (cambio.Rules, STATE.rules, camicia.Rules()),
        (cr.Rules, camicia.Rules(), VIEW),
        (cr.Score, cr.score(STATE), VIEW),
        (cr.Violation, cr.check(STATE, cambio.Play(0)), VIEW),
        (cr.Reply, TABLE.submit(0, cambio.Play(0), seen=0, now=0)[1], VIEW),
        (cambio.State, STATE, camicia.new_game()),
        (cr.State, STATE, cambio.Call(0)),
        (cr.Series, cr.Series("cambio", games=1), cambio.Call(0)),
        (cr.Table, TABLE, cambio.Call(0)),
    ],
)
def test_a_kind_has_a_schema_that_tells_it_from_others(kind, right, wrong):
    schema = cr.schema(kind)
    Draft202012Validator.check_schema(schema)
    assert fits(schema, right)
    assert not fits(schema, wrong)


@pytest.mark.parametrize("kind", [cr.Action, cr.Event, cr.Card, "view", VIEW, None, []])
def test_what_cannot_be_read_has_no_schema(kind):
    with pytest.raises(cr.InvalidSetup, match=r"kind must be|does not name its game"):
        cr.schema(kind)


def test_every_field_has_a_description_in_the_terms_of_json():
    definitions = schema_of_all()["$defs"]
    descriptions = {name: it.get("description") for name, it in definitions.items()} | {
        f"{name}.{key}": field.get("description")
        for name, definition in definitions.items()
        for key, field in definition.get("properties", {}).items()
    }
    del descriptions["Status"]  # A literal has no docstring, so its field describes it.
    assert [name for name, text in descriptions.items() if not text] == []
    assert not re.findall(r"``|:\w+:`|`None`|HIDDEN", " ".join(descriptions.values()))
    assert descriptions["CambioView.score"] == "The result; `null` until the end."
    assert "\n- `pay`: The turn seat is paying" in descriptions["CamiciaPhase"]


def test_a_comment_belongs_to_the_attribute_just_below_it():
    source = (
        "class A:\n  #: One\n  #: two.\n  x: int\n  y = 1\n  # Aside.\n  z = 2\n  #: W.\n  w = 3"
    )
    assert attribute_comments(source) == {"A.x": "One two.", "A.w": "W."}


def test_rules_are_all_required_in_a_view_and_optional_alone():
    definitions = schema_of_all()["$defs"]
    assert definitions["CambioViewRules"]["required"] == list(cr.to_dict(STATE.rules))
    assert "jokers" not in definitions["CambioRules"]["required"]


def test_no_definition_is_lost_to_another_of_its_name():
    """Each game's own schemas stand unchanged in the schema of all, but for their references."""

    def bare(definition):
        text = re.sub(r'"allOf": \[\{("\$ref": "[^"]+")\}\]', r"\1", json.dumps(definition))
        return json.loads(text.replace(f"$defs/{prefix}", "$defs/"))

    together = schema_of_all()["$defs"]
    for prefix, game in {"Cambio": cambio, "Cambiazo": cambiazo, "Camicia": camicia}.items():
        for kind in (game.View, game.Event, game.Rules, cr.Reply):
            for name, definition in cr.schema(kind).get("$defs", {}).items():
                assert bare(together.get(prefix + name) or together[name]) == definition


def test_the_command_prints_one_schema_for_all_games(capsys):
    status, output, _ = command(capsys, "schema", "all")
    schema = json.loads(output)
    Draft202012Validator.check_schema(schema)
    assert status == 0
    assert all(fits(schema, value) for value in (VIEW, OTHER_VIEW, cambiazo.Declare(0)))
    assert not fits({"$defs": schema["$defs"], "$ref": "#/$defs/CambioView"}, OTHER_VIEW)


@pytest.mark.parametrize(
    ("argv", "cause"), [(["cambio"], "a KIND must follow"), (["all", "view"], "all takes no KIND")]
)
def test_the_command_takes_a_kind_only_after_a_game(capsys, argv, cause):
    status, output, errors = command(capsys, "schema", *argv)
    assert (status, output) == (2, "")
    assert cause in errors
