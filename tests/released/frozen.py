"""Reading what was frozen, and comparing it with what there is today."""

import json
from functools import cache
from operator import attrgetter
from pathlib import Path

import cardrules as cr

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = sorted(path.name for path in FIXTURES.iterdir() if path.is_dir())
WORDING = ("message", "explanation")


@cache
def read(release, name):
    return json.loads((FIXTURES / release / f"{name}.json").read_bytes())


def kind_named(name):
    """Return the class for a name such as ``Score`` or ``cambio.Stick``."""
    return attrgetter(name)(cr)


def viewers(players):
    seats = ["spectator", *map(str, range(players))]
    return [*seats, *(f"{seat} with recall" for seat in seats), "referee"]


def view_of(state, viewer):
    if viewer == "referee":
        return cr.reveal(state)
    seat, _, recall = viewer.partition(" ")
    return cr.observe(state, None if seat == "spectator" else int(seat), recall=bool(recall))


def ruling_of(verdict):
    return {
        "outcome": str(verdict.verdict),
        "line": verdict.line,
        "clause": verdict.clause,
        "points": list(verdict.points) if verdict.score else None,
        "winners": list(verdict.winners) if verdict.score else None,
        "ending": verdict.ending and str(verdict.ending),
        "steps": [f"{step.line or '-'} {step.action}" for step in verdict.steps],
    }


def standing_of(series):
    names = ("played", "wins", "points", "results", "forfeited", "winners")
    return json.loads(json.dumps({name: getattr(series, name) for name in names}))


def status_of(table):
    seats = range(table.state.players)
    return {
        "view": cr.to_dict(cr.reveal(table.state)),
        "moves": [f"{it.source} {it.move}" for it in table.moves],
        "holders": [table.holder(seat) for seat in seats],
        "held": [str(table.held(seat)) for seat in seats],
        "deadlines": [table.deadlines.get(seat) for seat in seats],
        "next_deadline": table.next_deadline,
    }


def losses(old, new, *, ignoring=(), where="$"):
    """List what ``new`` lacks or has changed of ``old``. An object may have gained keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        found = [f"{where}.{key} is gone" for key in old if key not in new]
        parts = {f"{where}.{key}": key for key in old if key in new and key not in ignoring}
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        found, parts = [], {f"{where}[{index}]": index for index in range(len(old))}
    else:
        # Python takes true for 1.
        same = type(old) is type(new) and old == new
        return [] if same else [f"{where} was {old!r}, and is {new!r}"]
    for path, key in parts.items():
        found += losses(old[key], new[key], ignoring=ignoring, where=path)
    return found
