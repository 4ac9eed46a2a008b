"""Replay conformance vectors against cardrules: ``python conformance/check.py [FILE ...]``.

This file needs only the library's public names, and is the model for a runner in another language.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import cardrules as cr

Json = dict[str, Any]

VERSION = 1
_WORDING = ("message", "explanation", "reasons")
_MISSING = "<missing>"


def disagreements(vector: Json) -> list[str]:
    """List where the engine parts from one vector, given as parsed JSON: nothing, if it conforms.

    Only the first step that differs is reported, since the rest would follow from it.
    """
    if vector["version"] != VERSION:
        return [f"version: this runner reads {VERSION}, not {vector['version']}"]
    try:
        return next((found for found in _comparisons(vector) if found), [])
    except cr.CardRulesError as error:
        return [f"setup: {error}"]


def holds(found: object, expected: object) -> bool:
    """Tell whether ``found`` is ``expected``, but for keys that its objects have gained."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return all(key in found and holds(found[key], expected[key]) for key in expected)
    if isinstance(found, list) and isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    # Python takes true for 1.
    return type(found) is type(expected) and found == expected


def begin(vector: Json) -> cr.State | cr.Series:
    """Call the function that ``start`` names, with ``setup`` as its arguments."""
    game, setup = vector["game"], dict(vector["setup"])
    module = getattr(cr, game)
    presets = next(known.presets for known in cr.games() if known.name == game)
    usual = presets[setup.pop("preset")] if "preset" in setup else module.Rules()
    setup["rules"] = replace(usual, **setup.get("rules", {}))
    if vector["start"] == "series":
        return cr.Series(game, **setup)
    state: cr.State = getattr(module, vector["start"])(**setup)
    return state


def after(state: cr.State, move: Json) -> cr.State:
    """Apply the ``action`` or the ``intervention`` of a step or a refusal."""
    if "intervention" in move:
        return cr.intervene(state, cr.from_json(move["intervention"], cr.Intervention))
    reader = cr.new_game(move["game"], seed=0) if "game" in move else state
    action = cr.action_from_json(reader, move["action"])
    return cr.apply(state, action, by=move.get("by", cr.ANYONE))


def refusing_clause(state: cr.State, move: Json) -> str | None:
    """Return the clause that refuses a move, or ``None`` if it is accepted."""
    try:
        after(state, move)
    except cr.IllegalAction as error:
        return error.violation.clause
    return None


def wordless(value: cr.View | cr.Score) -> Json:
    """Return the JSON of a view or a score, less the sentences that a release may reword."""
    data: Json = json.loads(cr.to_json(value), object_hook=_without_wording)
    return data


def standing(series: cr.Series) -> Json:
    """Return what anyone may know of a series."""
    return {key: list(getattr(series, key)) for key in ("wins", "points", "winners")}


def _without_wording(data: Json) -> Json:
    return {key: value for key, value in data.items() if key not in _WORDING}


def _comparisons(vector: Json) -> Iterator[list[str]]:
    start = begin(vector)
    for number, game in enumerate(vector["games"]):
        where = f"games[{number}]"
        state = start.next_game() if isinstance(start, cr.Series) else start
        public: Json = {}
        for index, step in enumerate(game["steps"]):
            here = f"{where}.steps[{index}]"
            try:
                state = after(state, step) if index else state
                public |= step["spectator"]
                yield [*_views(here, state, public, step), *_refusals(here, state, step)]
            except cr.CardRulesError as error:
                yield [f"{here}: {error}"]
        yield list(_differences(f"{where}.score", game["score"], wordless(cr.score(state))))
        if isinstance(start, cr.Series):
            start = start.after(state)
            yield list(_differences(f"{where}.series", game["series"], standing(start)))


def _views(where: str, state: cr.State, public: Json, step: Json) -> Iterator[str]:
    if len(step["seats"]) != state.players:
        yield f"{where}.seats: expected {len(step['seats'])} seats, got {state.players}"
        return
    for seat in (None, *range(state.players)):
        viewer = "spectator" if seat is None else str(seat)
        seen = public if seat is None else public | step["seats"][seat]
        recalled = seen | {"recall": True} | step.get("recall", {}).get(viewer, {})
        name = viewer if seat is None else f"seats[{seat}]"
        plain = list(_differences(f"{where}.{name}", seen, wordless(cr.observe(state, seat))))
        with_recall = wordless(cr.observe(state, seat, recall=True))
        yield from plain or _differences(f"{where}.recall.{viewer}", recalled, with_recall)


def _refusals(where: str, state: cr.State, step: Json) -> Iterator[str]:
    for index, move in enumerate(step.get("refused", [])):
        found = {"clause": refusing_clause(state, move)}
        yield from _differences(f"{where}.refused[{index}]", {"clause": move["clause"]}, found)


def _differences(where: str, expected: Json, found: Json) -> Iterator[str]:
    for key, value in expected.items():
        if not holds(found, {key: value}):
            want = json.dumps(value, sort_keys=True)
            got = json.dumps(found[key], sort_keys=True) if key in found else _MISSING
            yield f"{where}.{key}: expected {want}, got {got}"


def _disagreements_of_file(path: Path) -> list[str]:
    try:
        return disagreements(json.loads(path.read_bytes()))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        return [f"not a readable vector: {type(error).__name__}: {error}"]


def main(names: list[str]) -> int:
    """Check these files, or every vector, and return the exit status."""
    paths = list(map(Path, names)) or sorted(Path(__file__).parent.glob("vectors/*.json"))
    found = {path: _disagreements_of_file(path) for path in paths}
    for path, lines in found.items():
        for line in lines:
            print(f"{path.name}: {line}")
    agreed = sum(not lines for lines in found.values())
    print(f"{agreed} of {len(found)} vectors agree")
    return 0 if found and agreed == len(found) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
