"""No value that holds a secret leaves through Pydantic or FastAPI, unless the call asks for it."""

import asyncio
import inspect
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any

import pytest
from fastapi import FastAPI
from fastapi.encoders import jsonable_encoder
from httpx import ASGITransport, AsyncClient
from pydantic import TypeAdapter, create_model

import cardrules as cr
from cardrules import cambiazo, cambio, camicia

GAMES = [cambio, cambiazo, camicia]
# Each kind of value is named here as free of secrets, or else has a specimen in `holders`.
FREE_OF_SECRETS = (
    # What a game shows or is told. A view holds what its own viewer may see.
    *(cr.View, cr.Event, cr.Action, cr.Intervention, cr.Score, cr.Reason, cr.Violation, cr.Reply),
    *(
        cr.Standings,
        cr.Step,
        cr.Reading,
        cr.SheetNote,
        cr.Clocks,
        cr.Rules,
        cr.Card,
        cr.Place,
        cr.Clause,
        cr.Game,
    ),
    *(cambio.Race, cambio.Gift, cambiazo.Sabotage, Enum, Exception),
    # The study of a deal that the caller has written out, which is no game in play.
    *(camicia.Deal, camicia.Analysis, camicia.Cycle),
)


@cache
def holders(game):
    """Give a value of each kind that holds a hidden card, a secret move or a key."""
    state = game.new_game(seed=7)
    action = cr.legal_actions(state)[0]
    table, _ = cr.Table(state, now=0).submit(action.player, action, seen=0, now=0)
    record = table.record()
    return [state, table, table.move(1), cr.Series(state.game, target=1), record, cr.replay(record)]


def test_every_public_class_is_free_of_secrets_or_is_tried_here():
    public = {getattr(module, name) for module in (cr, *GAMES) for name in module.__all__}
    tried = [type(value) for game in GAMES for value in holders(game)]
    left = [
        kind
        for kind in filter(inspect.isclass, public)
        if not issubclass(kind, FREE_OF_SECRETS) and not any(issubclass(it, kind) for it in tried)
    ]
    assert left == []


def parts(value):
    yield value
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, tuple | list):
        yield from (part for item in value for part in parts(item))


@pytest.mark.parametrize("game", GAMES)
def test_what_is_sent_in_their_place_holds_none_of_them(game):
    state, table, _, series, *_ = holders(game)
    secret = (*map(type, holders(game)), bytes)
    for value in (cr.observe(state, 0), table.view(0, recall=True), series.standings):
        assert not [part for part in parts(value) if isinstance(part, secret)]
        assert TypeAdapter(type(value)).dump_python(value) == cr.to_dict(value)


def ways_to_dump(value):
    kind = type(value)
    yield lambda: TypeAdapter(kind).dump_json(value)
    yield lambda: TypeAdapter(Any).dump_json({"it": [value]})
    yield lambda: TypeAdapter(int | kind | None).dump_json(value)
    yield lambda: TypeAdapter(kind).dump_json(value, context={"secrets": "no"})
    yield lambda: create_model("Model", it=(kind, ...))(it=value).model_dump_json()
    yield lambda: jsonable_encoder(value)


@pytest.mark.parametrize("game", GAMES)
def test_no_holder_of_a_secret_is_dumped_by_default(game):
    for value in holders(game):
        for dump in ways_to_dump(value):
            with pytest.raises(ValueError, match=r"holds .*: send "):
                dump()


@pytest.mark.parametrize(
    ("at", "advice"),
    [(0, r"hidden card: send observe\("), (1, r"send table\.view"), (3, r"key.*series\.standings")],
)
def test_the_error_says_what_is_held_and_what_to_send(at, advice):
    value = holders(cambio)[at]
    with pytest.raises(ValueError, match=advice):
        TypeAdapter(type(value)).dump_python(value)


@pytest.mark.parametrize("is_typed", [True, False])
@pytest.mark.parametrize("at", [0, 1, 3])
def test_no_route_sends_one(at, is_typed):
    app, value = FastAPI(), holders(cambio)[at]
    app.get("/it", response_model=type(value) if is_typed else None)(lambda: value)
    app.get("/view")(lambda: cr.observe(holders(cambio)[0], 0))
    client = AsyncClient(transport=ASGITransport(app, raise_app_exceptions=False))
    assert asyncio.run(client.get("http://app/view")).status_code == 200
    assert asyncio.run(client.get("http://app/it")).text == "Internal Server Error"
