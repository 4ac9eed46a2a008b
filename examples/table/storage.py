"""A table as a file. It holds the tokens and every card, so only its owner may read it."""

import json
import os
import tempfile
from pathlib import Path

import cardrules as cr
from table import Table


def save(table: Table, path: Path) -> None:
    """Write the deal and the actions since, whole or not at all."""
    stored = {
        "deal": cr.to_dict(table.states[0]),
        "actions": [str(action) for action in table.actions],
        "names": table.names,
        "tokens": table.tokens,
        "seen": table.seen,
    }
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")  # Its mode is 600.
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(json.dumps(stored))
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def load(path: Path) -> Table:
    """Play a saved game again, which also brings back every view that a seat has missed."""
    try:
        stored = json.loads(path.read_bytes())
        deal = cr.from_json(stored["deal"], cr.State)
        table = Table([deal], stored["names"], stored["tokens"], stored["seen"])
        for text in stored["actions"]:
            action = cr.parse_action(table.state, text)
            table.play(action, by=action.player)
        _check_seats(table)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise cr.ParseError(f"{path} is not a saved table ({error})") from error
    return table


def _check_seats(table: Table) -> None:
    players, steps = table.state.players, range(-1, len(table.states))
    if [type(text) for text in table.names + table.tokens] != [str] * (2 * players + 1):
        raise ValueError("its names or tokens are not one text for each seat")
    if len(table.names) != players or not all(table.tokens) or table.states[0].step:
        raise ValueError("its seats do not fit its deal")
    if [type(step) is int and step in steps for step in table.seen] != [True] * players:
        raise ValueError("its steps seen do not fit its actions")
