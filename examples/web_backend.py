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
from typing import Annotated, cast

from fastapi import Depends, FastAPI, HTTPException, Query
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

import cardrules as cr
from cardrules import cambio

DATABASE = os.environ.get("TABLES_DATABASE", "tables.db")
STARTED_AT = time.time()
app = FastAPI(title="Cambio tables")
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
    action: cambio.Action
    seen: int


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """Take the write lock before reading, so that requests take turns, even across processes."""
    with closing(sqlite3.connect(DATABASE, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, json, saved_at)")
        db.execute("CREATE TABLE IF NOT EXISTS seats (digest TEXT PRIMARY KEY, table_id, seat)")
        yield db


def load(db: sqlite3.Connection, table_id: str) -> cr.Table[cambio.State]:
    """Return a table as it is now. Time that the server spent stopped costs nobody a turn."""
    row = db.execute("SELECT json, saved_at FROM tables WHERE id = ?", [table_id]).fetchone()
    if row is None:
        raise HTTPException(404, "There is no such table.")
    table = cast("cr.Table[cambio.State]", cr.from_json(row[0], cr.Table))
    return table.resume(now=time.time()) if row[1] < STARTED_AT else table.tick(time.time())


def save(db: sqlite3.Connection, table_id: str, table: cr.Table[cambio.State]) -> None:
    db.execute("REPLACE INTO tables VALUES (?, ?, ?)", [table_id, cr.to_json(table), time.time()])


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def seat_of_token(table_id: str, bearer: Bearer) -> int | None:
    """Only a token names a seat. Whoever has none is a spectator."""
    if bearer is None:
        return None
    with transaction() as db:
        query = "SELECT seat FROM seats WHERE digest = ? AND table_id = ?"
        row = db.execute(query, [digest(bearer.credentials), table_id]).fetchone()
    if row is None:
        raise HTTPException(401, "That token has no seat here.", {"WWW-Authenticate": "Bearer"})
    return int(row[0])


Seat = Annotated[int | None, Depends(seat_of_token)]


@app.post("/tables", status_code=201)
def create_table(setup: Setup) -> Invitation:
    """Deal a game. Pass each person the token of their seat, and no other."""
    try:
        state = cambio.new_game(players=setup.players, rules=setup.rules)
        table = cr.Table(state, now=time.time(), bots=setup.bots, clocks=setup.clocks)
    except cr.InvalidSetup as error:
        raise HTTPException(422, str(error)) from None
    table_id = secrets.token_urlsafe(12)
    people = [seat for seat in range(state.players) if seat not in setup.bots]
    tokens = {seat: secrets.token_urlsafe() for seat in people}
    with transaction() as db:
        save(db, table_id, table)
        for seat, token in tokens.items():
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", [digest(token), table_id, seat])
    return Invitation(table_id=table_id, tokens=tokens)


@app.get("/tables/{table_id}/views")
def read_views(
    table_id: str, seat: Seat, after: Annotated[int | None, Query(ge=-1, lt=2**53)] = None
) -> tuple[cambio.View, ...]:
    """Give a view for each step after that one, or else only the present, without its events."""
    with transaction() as db:
        table = load(db, table_id)
        save(db, table_id, table)
    return (table.view(seat),) if after is None else table.views(seat, after=after)


@app.post("/tables/{table_id}/actions")
def submit_action(table_id: str, seat: Seat, move: Move) -> cr.Reply:
    """Answer an action that was chosen on seeing the step `seen`. It is safe to send again."""
    with transaction() as db:
        table, reply = load(db, table_id).submit(seat, move.action, seen=move.seen, now=time.time())
        save(db, table_id, table)
    return reply
