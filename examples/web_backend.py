"""Many tables of Cambio over HTTP, kept in SQLite.

Start it with: uvicorn --app-dir examples web_backend:app
"""

import hashlib
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from typing import Annotated, cast

from fastapi import Depends, FastAPI, HTTPException, Query, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, BeforeValidator, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

import cardrules as cr
from cardrules import cambio

DATABASE = os.environ.get("TABLES_DATABASE", "tables.db")
STARTED_AT = time.time()
MOST_BYTES = 10_000  # In a request's body.
MOST_TURNS = 500  # Under some rules nobody ever calls, and a long game is slow to load.
MOST_TICKS = 20  # For one request, so that none takes long.
LEAST_PACE = 1e-5  # With a pace of 0, bots could play a whole game in one tick.

app = FastAPI(title="Cambio tables")
app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MOST_BYTES)
Table = cr.Table[cambio.State]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Setup(BaseModel, extra="forbid"):
    players: int = 2
    rules: cambio.Rules = cambio.Rules()
    bots: dict[int, str] = {}
    clocks: cr.Clocks = cr.Clocks()


class Invitation(BaseModel):
    table_id: str
    tokens: dict[int, str]


class Move(BaseModel, extra="forbid"):
    # from_json gives one error for a bad action. Pydantic would give one for each kind of action.
    action: Annotated[cambio.Action, BeforeValidator(lambda it: cr.from_json(it, cambio.Action))]
    seen: Annotated[int, Field(lt=2**53)]


@app.exception_handler(RequestValidationError)
def refuse(_: Request, error: RequestValidationError) -> JSONResponse:
    """Name the first few faults. FastAPI would repeat the input, which may be long or not JSON."""
    faults = [
        {"type": it["type"], "loc": [str(key)[:40] for key in it["loc"]], "msg": it["msg"]}
        for it in error.errors()[:3]
    ]
    return JSONResponse({"detail": faults}, 422)


@contextmanager
def database() -> Iterator[sqlite3.Connection]:
    """Connect, and commit at the end. Only a write takes the lock, which all tables share."""
    with closing(sqlite3.connect(DATABASE, timeout=30)) as db, db:
        db.execute("CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, json, saved_at)")
        db.execute("CREATE TABLE IF NOT EXISTS seats (digest TEXT PRIMARY KEY, table_id, seat)")
        yield db


def load(table_id: str) -> tuple[str, Table]:
    """Return a table's JSON, and the table. Time that the server was stopped costs no turn."""
    with database() as db:
        row = db.execute("SELECT json, saved_at FROM tables WHERE id = ?", [table_id]).fetchone()
    if row is None:
        raise HTTPException(404, "There is no such table.")
    table = cast("Table", cr.from_json(row[0], cr.Table))
    return row[0], table.resume(now=STARTED_AT) if row[1] < STARTED_AT else table


def save(table_id: str, table: Table, loaded: str) -> bool:
    """Store a table, unless another request has done so since that JSON was loaded."""
    values = [cr.to_json(table), time.time(), table_id, loaded]
    with database() as db:
        query = "UPDATE tables SET json = ?, saved_at = ? WHERE id = ? AND json = ?"
        return db.execute(query, values).rowcount == 1


def caught_up(table: Table, now: float) -> Table:
    """Play what has fallen due. A table that is far behind plays a little, and goes on from now."""
    for _ in range(MOST_TICKS):
        if (due := table.next_deadline) is None or due > now:
            return table
        table = table.tick(due)
    return table.resume(now=now)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def seat_of_token(table_id: str, bearer: Bearer) -> int | None:
    """Return the seat that a request's token names, or ``None`` for a spectator, who has none."""
    if bearer is None:
        return None
    with database() as db:
        query = "SELECT seat FROM seats WHERE digest = ? AND table_id = ?"
        row = db.execute(query, [digest(bearer.credentials), table_id]).fetchone()
    if row is None:
        raise HTTPException(401, "That token has no seat here.", {"WWW-Authenticate": "Bearer"})
    return int(row[0])


Seat = Annotated[int | None, Depends(seat_of_token)]


@app.post("/tables", status_code=201)
def create_table(setup: Setup) -> Invitation:
    """Deal a game. Pass each person the token of their seat, and no other."""
    rules = replace(setup.rules, max_turns=min(setup.rules.max_turns or MOST_TURNS, MOST_TURNS))
    clocks = replace(setup.clocks, pace=max(setup.clocks.pace, LEAST_PACE))
    try:
        state = cambio.new_game(players=setup.players, rules=rules)
        table = cr.Table(state, now=time.time(), bots=setup.bots, clocks=clocks)
    except cr.InvalidSetup as error:
        raise HTTPException(422, str(error)) from None
    table_id = secrets.token_urlsafe(12)
    people = [seat for seat in range(state.players) if seat not in setup.bots]
    tokens = {seat: secrets.token_urlsafe() for seat in people}
    with database() as db:
        row = [table_id, cr.to_json(table), time.time()]
        db.execute("INSERT INTO tables VALUES (?, ?, ?)", row)
        for seat, token in tokens.items():
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", [digest(token), table_id, seat])
    return Invitation(table_id=table_id, tokens=tokens)


@app.get("/tables/{table_id}/views")
def read_views(
    table_id: str, seat: Seat, after: Annotated[int | None, Query(ge=-1, lt=2**53)] = None
) -> tuple[cambio.View, ...]:
    """Give a view for each step after that one, or else only the present, without its events."""
    loaded, before = load(table_id)
    table = caught_up(before, time.time())
    if table.state.step > before.state.step and not save(table_id, table, loaded):
        _, table = load(table_id)  # Another request came first, so its steps are the true ones.
    return (table.view(seat),) if after is None else table.views(seat, after=after)


@app.post("/tables/{table_id}/actions")
def submit_action(table_id: str, seat: Seat, move: Move) -> cr.Reply:
    """Answer an action that was chosen on seeing the step `seen`. It is safe to send again."""
    while True:  # If another request saves first, the action is judged again after it.
        loaded, before = load(table_id)
        now = time.time()
        table, reply = caught_up(before, now).submit(seat, move.action, seen=move.seen, now=now)
        is_changed = table.state.step > before.state.step or reply.status == "held"
        if not is_changed or save(table_id, table, loaded):
            return reply
