"""Our values in Pydantic's models and FastAPI's routes."""

import inspect
import json
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated, Any, get_args

import pytest
from fastapi import FastAPI
from jsonschema import Draft202012Validator
from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

GAMES = [cambio, cambiazo, camicia]
STATE = cambio.new_game(seed=7)
SWAP = {"type": "swap", "player": 0, "place": "A2"}
adapter = cache(TypeAdapter)


@cache
def specimens(game):
    """Pair each kind with values of it, from a short game that ends in a forfeit."""
    rng, states = Random(1), [game.new_game(seed=7)]
    while states[-1].step < 30 and not cr.is_over(states[-1]):
        states.append(cr.apply(states[-1], rng.choice(cr.legal_actions(states[-1]))))
    if not cr.is_over(states[-1]):
        states.append(cr.intervene(states[-1], cr.Forfeit(0)))
    actions = {type(it): it for state in states for it in cr.legal_actions(state)}
    events = {type(it): it for state in states for it in cr.reveal(state).events}
    view, series = cr.observe(states[-1], 0), cr.Series(game.State.game, target=1)
    table, reply = cr.Table(states[0], now=0).submit(None, actions.popitem()[1], seen=0, now=0)
    return [
        *((game.Action, it) for it in (*actions.values(), cr.legal_actions(states[0])[0])),
        *((game.Event, it) for it in events.values()),
        *((kind, view) for kind in (game.View, cr.View)),
        *((kind, states[1]) for kind in (game.State, cr.State)),
        *((kind, view.rules) for kind in (game.Rules, cr.Rules)),
        *((kind, series) for kind in (cr.Series[game.State], cr.Series)),
        *((kind, table) for kind in (cr.Table[game.State], cr.Table)),
        (cr.Score, view.score),
        (cr.Standings, series.after(states[-1]).standings),
        (cr.Clocks, cr.Clocks(turn=None, pace=0.5)),
        (cr.Reply, reply),
        (cr.Violation, reply.violation),
        (cr.Intervention, cr.Forfeit(1)),
    ]


def causes(kind, data):
    with pytest.raises(ValidationError) as caught:
        adapter(kind).validate_python(data)
    return [error["msg"] for error in json.loads(caught.value.json(include_input=False))]


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_goes_both_ways_in_both_modes(game):
    for kind, value in specimens(game):
        data, text, it = cr.to_dict(value), cr.to_json(value), adapter(kind)
        meant = {"secrets": True} if isinstance(value, cr.State | cr.Series | cr.Table) else None
        assert it.dump_python(value, context=meant) == data
        assert it.dump_python(value, mode="json", context=meant) == data
        assert json.loads(it.dump_json(value, context=meant)) == data
        assert it.validate_python(value, strict=True) is value
        for loaded in (it.validate_python(data), it.validate_json(text, strict=True)):
            assert (type(loaded), cr.to_dict(loaded)) == (type(value), data)


class Turn(BaseModel):
    choice: cambio.Action | int | str | None
    offers: list[cambio.Action] = []
    seen: dict[cr.Place, cr.Card | cr.Hidden] = {}
    rules: Annotated[cambio.Rules, Field(description="Ours")] = cambio.Rules()
    why: cr.Reason | None = None


@pytest.mark.parametrize("choice", [SWAP, 3, json.dumps(SWAP), None])
def test_values_stand_in_an_apps_own_model(choice):
    data = {
        "choice": choice,
        "offers": [{"type": "call", "player": 0}],
        "seen": {"A1": "10H", "B2": "??"},
        "rules": cr.to_dict(cambio.Rules(jokers=1)),
        "why": cr.to_dict(cr.score(cr.intervene(STATE, cr.Forfeit(0))))["reasons"][0],
    }
    turn = Turn.model_validate_json(json.dumps(data | {"rules": {"jokers": 1}}))
    assert turn.offers == [cambio.Call(0)]
    assert turn.seen == {cr.Place(0, 0): cr.Card.parse("10H"), cr.Place(1, 1): cr.HIDDEN}
    assert json.loads(turn.model_dump_json()) == data
    assert Turn.model_validate(turn.model_dump()) == turn == turn.model_copy(deep=True)
    for mode in ("validation", "serialization"):
        Draft202012Validator(Turn.model_json_schema(mode=mode)).validate(data)


@pytest.mark.parametrize("mode", ["python", "json"])
def test_a_nested_include_or_exclude_is_heeded(mode):
    it, views = adapter(list[cambio.View]), [cr.observe(STATE, 0)]
    (whole,) = cr.to_dict(views)
    assert it.dump_python(views, mode=mode, include={0: {"rules": {"jokers"}}}) == [
        {"rules": {"jokers": 2}}
    ]
    del whole["tables"]
    assert it.dump_python(views, mode=mode, exclude={"__all__": {"tables"}}) == [whole]


def test_a_value_keeps_its_json_where_no_class_is_declared():
    view = cr.observe(STATE, 0)
    assert json.loads(adapter(dict[str, Any]).dump_json({"v": view})) == {"v": cr.to_dict(view)}
    assert adapter(Any).dump_python([cambio.Call(0)]) == [{"type": "call", "player": 0}]


@pytest.mark.parametrize(
    ("kind", "data", "cause"),
    [
        (cambio.Action, SWAP | {"place": 2}, '$.place: expected a place such as "B3", not 2'),
        (cambio.Action, {"player": 0}, "$.type: this key is missing"),
        (cambio.Action, SWAP | {"player": "0"}, "$.player: expected a whole number"),
        (cambio.Action, SWAP | {"extra": 1}, "$.extra: "),
        (cambio.Action, json.dumps(SWAP), "$: expected an object"),
        (cambio.Action, cambiazo.Draw(0), "$: expected an object"),
        (cambio.View, STATE, "$: expected an object"),
        (cambio.Rules, {"packs": 9}, "$.packs: "),
        (cr.Rules, {"version": 1}, "$.game: this key is missing"),
        (cr.Action, SWAP, "$: an action or an event does not name its game"),
        (cr.Table[camicia.State], cr.Table(STATE, now=0), "$.game: expected"),
        (cr.Series[camicia.State], cr.to_dict(cr.Series("cambio", target=1)), "$.game: expected"),
        (cr.Card, "11H", "$: expected a card"),
        (cr.Clocks, {"turn": float("nan")}, "$.turn: "),
        (cr.Clocks, {"pace": None}, "$.pace: "),
        (cr.Clocks, {"tern": 5}, "$.tern: "),
    ],
)
def test_bad_data_is_a_validation_error_with_the_cause(kind, data, cause):
    assert any(message.startswith(cause) for message in causes(kind, data))


def test_any_games_action_or_event_can_be_sent():
    values = [cambiazo.Draw(0), cr.reveal(STATE).events[0]]
    it = adapter(list[cr.Action | cr.Event])
    assert it.dump_python(it.validate_python(values)) == cr.to_dict(values)
    Draft202012Validator(it.json_schema(mode="serialization")).validate(cr.to_dict(values))


def test_an_apps_own_subclass_is_left_to_pydantic():
    @dataclass(frozen=True, kw_only=True)
    class Chatted(cr.Event):
        text: str

    data = {"clause": "chat", "text": "hi"}
    assert adapter(Any).dump_python(adapter(Chatted).validate_python(data)) == data
    assert adapter(Chatted).json_schema()["required"] == ["clause", "text"]


def test_the_schema_asks_for_a_heading_only_where_the_loader_does():
    def fits(kind, mode):
        return Draft202012Validator(adapter(kind).json_schema(mode=mode)).is_valid({"jokers": 1})

    assert fits(cambio.Rules, "validation")
    assert not fits(cambio.Rules, "serialization")
    assert not fits(cr.Rules, "validation")


class Card(BaseModel):
    number: int


def expanded(part, definitions):
    """Put each definition in the place of its reference, without what only annotates."""
    if isinstance(part, list):
        return [expanded(item, definitions) for item in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return expanded(definitions[part["$ref"].rpartition("/")[2]], definitions)
    notes = ("$defs", "$schema", "title", "description", "default")
    return {key: expanded(it, definitions) for key, it in part.items() if key not in notes}


def openapi(kinds):
    app = FastAPI()
    for number, kind in enumerate(kinds):

        def route(body): ...

        route.__annotations__ = {"body": create_model(f"Body{number}", it=(kind, ...))}
        app.post(f"/{number}", response_model=kind)(route)
    return app.openapi()


@pytest.mark.parametrize("order", [1, -1])
def test_openapi_describes_every_game_at_once(order):
    pairs = [pair for game in GAMES for pair in specimens(game)]
    kinds = [Card, *dict.fromkeys(kind for kind, _ in pairs)][::order]
    document = openapi(kinds)
    definitions = document["components"]["schemas"]
    assert {"CambioView", "CambiazoView", "CambioDraw", "CambiazoDraw", "Reply"} <= {*definitions}
    assert all(name.endswith("Card") for name in definitions if "__" in name)
    assert all(expanded(definitions, definitions).values())

    def response(kind):
        answer = document["paths"][f"/{kinds.index(kind)}"]["post"]["responses"]["200"]
        return expanded(answer["content"]["application/json"]["schema"], definitions)

    assert response(Card)["required"] == ["number"]
    for game in GAMES:
        for kind in (game.View, game.Rules, cr.Score, cr.Reply):
            assert response(kind) == expanded(cr.schema(kind), cr.schema(kind).get("$defs"))
    for kind, value in pairs:
        Draft202012Validator(response(kind)).validate(cr.to_dict(value))
    assert len(response(cambio.Action)["anyOf"]) == len(get_args(cambio.Action))
    other_table = cr.to_dict(cr.Table(STATE, now=0))
    assert not Draft202012Validator(response(cr.Table[camicia.State])).is_valid(other_table)


def test_pydantic_is_not_imported_until_it_calls():
    code = """
        import inspect, sys, cardrules as cr
        view = cr.observe(cr.new_game("camicia"), 0)
        inspect.getmembers(view), cr.from_json(cr.to_json(view), cr.View), cr.schema(cr.Reply)
        print([name for name in sys.modules if "pydantic" in name])
    """
    command = [sys.executable, "-c", inspect.cleandoc(code)]
    assert subprocess.check_output(command, text=True) == "[]\n"
