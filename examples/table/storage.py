"""A room as a file. It holds the tokens and every card, so only its owner may read it."""

import json
import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import cardrules as cr
from matches import check_series_fits
from room import Room

VERSION = 2
_PAUSES = (0.005, 0.02, 0.1)


def save(room: Room, path: Path) -> None:
    """Write the room, whole or not at all."""
    stored = {
        "version": VERSION,
        "table": cr.to_dict(room.table),
        "names": room.names,
        "tokens": room.tokens,
        "seen": room.seen,
        "games_played": room.games_played,
        "series": cr.to_dict(room.series) if room.series else None,
    }
    path = _real_path(path)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")  # Its mode is 600.
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(json.dumps(stored))
            file.flush()
            os.fsync(handle)
        _replace(Path(draft), path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _replace(draft: Path, path: Path) -> None:
    """Rename the draft over the file, and try again a few times if that is refused.

    Windows refuses for as long as another program, such as a virus scanner, has either open.
    """
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def load(path: Path) -> Room:
    """Read a room of this version or an earlier one, with every view that a seat has missed."""
    try:
        stored = _migrate(json.loads(path.read_bytes()))
        table = cr.from_json(stored["table"], cr.Table)
        room = Room(
            table, stored["names"], stored["tokens"], stored["seen"], stored["games_played"]
        )
        if stored["series"] is not None:
            room.series = cr.from_json(stored["series"], cr.Series)
            check_series_fits(room.series, table.state)
        _check(room)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise cr.ParseError(f"{path} is not a saved table ({error})") from error
    return room


def _migrate(stored: dict[str, Any]) -> dict[str, Any]:
    """Bring a file of any version to today's shape."""
    version = stored.get("version", 1)
    if version not in range(1, VERSION + 1):
        raise ValueError(f"this server reads versions 1 to {VERSION}")
    if version == 1:
        stored = stored | {"table": _table_of_version_1(stored), "games_played": 0}
    return {"series": None} | stored


def _table_of_version_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Make a table's JSON of a deal and its actions, which do not say whether a bot made them."""
    state = cr.from_json(stored["deal"], cr.State)
    table, moves = cr.Table(state, now=0), []
    for text in stored["actions"]:
        action = cr.parse_action(state, text)
        state = cr.apply(state, action)
        moves.append(["person", cr.to_dict(action)])
    # Not by ``submit``, which would hold a draw that in fact cut a sabotage short.
    return cr.to_dict(table) | {"moves": moves}


def _check(room: Room) -> None:
    players, steps = room.table.state.players, range(-1, room.table.state.step + 1)
    if [type(text) for text in room.names + room.tokens] != [str] * (2 * players + 1):
        raise ValueError("its names or tokens are not one text for each seat")
    if len(room.names) != players or not all(room.tokens):
        raise ValueError("its seats do not fit its deal")
    if [type(step) is int and step in steps for step in room.seen] != [True] * players:
        raise ValueError("its steps seen do not fit its actions")
    if type(room.games_played) is not int or room.games_played < 0:
        raise ValueError("its games played are not a count")


def move_aside(path: Path) -> Path:
    """Give a file the first numbered name that is free, and return that."""
    path = _real_path(path) if path.is_symlink() else path
    stem = path.name.removesuffix(suffixes := "".join(path.suffixes))
    for number in count(1):
        aside = path.with_name(f"{stem}-{number}{suffixes}")
        with suppress(FileExistsError):
            aside.touch(0o600, exist_ok=False)  # Claims the name, which a rename would not check.
            break
    return path.replace(aside)


@contextmanager
def lock(path: Path) -> Iterator[None]:
    """Keep other servers off a file, until the block or the process ends.

    SQLite has the standard library's only lock that is the same on every system. Its empty file
    stays, since two servers could each lock a file of that name if it were ever removed.
    """
    real = _real_path(path)
    try:
        with closing(sqlite3.connect(real.parent / f".{real.name}.lock", timeout=0)) as holder:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            advice = "stop that one, or --save to another file"
            raise cr.InvalidSetup(f"another server is using {path}: {advice}") from error
        raise cr.InvalidSetup(f"cannot save {path}: no lock file can be made beside it") from error


def _real_path(path: Path) -> Path:
    """Resolve links, since two names for one file must share its lock, and stay one file."""
    return Path(os.path.realpath(path))
