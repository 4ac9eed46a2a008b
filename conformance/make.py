"""Remake the conformance vectors from scenarios.toml: ``python conformance/make.py [FOLDER]``.

A scenario states its own refusals and result. If the engine departs from any, nothing is written.
A vector that would only gain keys is left as it is.
"""

import argparse
import json
import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from check import (
    VERSION,
    Json,
    after,
    begin,
    disagreements,
    holds,
    refusing_clause,
    standing,
    wordless,
)

import cardrules as cr
from cardrules import cambio

HERE = Path(__file__).parent

_REFUSAL = re.compile(
    r"(?P<move>.+?)(?: by (?P<by>\w+))?(?: in (?P<game>\w+))? +! +(?P<clause>\S+)"
)
_INTERVENTIONS = {"forfeit": cr.Forfeit, "two-hands": cambio.TwoHands}
_MOST_STEPS = 200
_LISTS_OF_BLOCKS = ("games", "steps")
_ONE_A_LINE = ("seats", "recall", "refused")


class Departure(Exception):
    """The engine did not do what a scenario says."""


def vector_of(name: str, scenario: Json) -> Json:
    """Play one scenario, and note everything that a port must reproduce."""
    vector = {
        "version": VERSION,
        "about": scenario["about"],
        "turns_on": scenario.get("turns_on", []),
        "game": name.partition("-")[0],
        "start": scenario["start"],
        "setup": scenario["setup"],
        "games": [],
    }
    start = begin(vector)
    for script in scenario.get("games", [scenario]):
        state = start.next_game() if isinstance(start, cr.Series) else start
        steps, state = _play(state, script["moves"])
        game = {"steps": steps, "score": _score(state, script["result"])}
        if isinstance(start, cr.Series):
            start = start.after(state)
            game["series"] = standing(start)
        vector["games"].append(game)
    return vector


def _play(state: cr.State, script: str) -> tuple[list[Json], cr.State]:
    steps = [_views(state, {})]
    for line in map(str.strip, script.strip().splitlines()):
        if refusal := _REFUSAL.fullmatch(line):
            steps[-1].setdefault("refused", []).append(_refusal(state, refusal))
            continue
        for text in _defaults(state) if line == "..." else line.split(", "):
            before, move = wordless(cr.observe(state, None)), _move(state, text)
            state = after(state, move)
            steps.append(move | _views(state, before))
    return steps, state


def _defaults(state: cr.State) -> Iterator[str]:
    while not cr.is_over(state):
        action = cr.default_action(state, cr.to_act(state)[0])
        if action is None or state.step >= _MOST_STEPS:
            raise Departure(f"default actions do not end the game within {_MOST_STEPS} steps")
        state = cr.apply(state, action)
        yield str(action)


def _seat(letter: str) -> int:
    return ord(letter) - ord("A")


def _move(state: cr.State, text: str) -> Json:
    who, verb, *rest = text.split()
    if who == "referee":
        return {"intervention": cr.to_dict(_INTERVENTIONS[verb](_seat(rest[0])))}
    action = cr.to_dict(cr.parse_action(state, text))
    if verb == "switch":
        # Text may name the places in either order, but JSON may not.
        action["own"], action["other"] = rest
    return {"action": action}


def _refusal(state: cr.State, line: re.Match[str]) -> Json:
    move = _move(cr.new_game(line["game"], seed=0) if line["game"] else state, line["move"])
    if line["game"]:
        move["game"] = line["game"]
    if line["by"]:
        move["by"] = None if line["by"] == "spectator" else _seat(line["by"])
    if (clause := refusing_clause(state, move)) != line["clause"]:
        raise Departure(f"at {line[0]!r} the engine's answer is {clause or 'to accept it'}")
    return move | {"clause": clause}


def _score(state: cr.State, stated: Json) -> Json:
    score = wordless(cr.score(state))
    if (found := {key: score[key] for key in ("ending", "points", "winners")}) != stated:
        raise Departure(f"the result should be {stated}, and is {found}")
    return score


def _views(state: cr.State, public_before: Json) -> Json:
    """Write each view as its changes from a simpler one."""
    seen = {seat: wordless(cr.observe(state, seat)) for seat in (None, *range(state.players))}
    recall = {
        "spectator" if seat is None else str(seat): changes
        for seat, view in seen.items()
        if (changes := _remembered(state, seat, view))
    }
    public = seen.pop(None)
    return {
        "spectator": _changes(public_before, public),
        "seats": [_changes(public, view) for view in seen.values()],
    } | ({"recall": recall} if recall else {})


def _remembered(state: cr.State, seat: int | None, view: Json) -> Json:
    return _changes(view | {"recall": True}, wordless(cr.observe(state, seat, recall=True)))


def _changes(old: Json, new: Json) -> Json:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def _still_serves(path: Path, remade: Json) -> bool:
    """Tell whether the remade vector adds nothing to this file but new fields of the library's."""
    try:
        old = json.loads(path.read_bytes())
        # A key added to a view's changes may be an old field with a new value, so it is replayed.
        return holds(remade, old) and _script(old) == _script(remade) and not disagreements(old)
    except (OSError, ValueError, LookupError):
        return False


def _script(vector: Json) -> list[object]:
    """Return the parts where an added key comes from the scenario, and not from the library."""
    steps = [step for game in vector["games"] for step in game["steps"]]
    return [vector["setup"], *([set(move) for move in step.get("refused", [])] for step in steps)]


def _block(data: Json, indent: str = "") -> str:
    """Lay out an object with a key to a line, so that each view and each refusal has its own."""
    inner = f"{indent} "
    return _lines("{}", [f'"{key}": {_value(key, data[key], inner)}' for key in data], indent)


def _value(key: str, value: object, indent: str) -> str:
    if isinstance(value, list) and key in _LISTS_OF_BLOCKS:
        return _lines("[]", [_block(item, f"{indent} ") for item in value], indent)
    if isinstance(value, list) and key in _ONE_A_LINE:
        return _lines("[]", list(map(_compact, value)), indent)
    if isinstance(value, dict) and key in _ONE_A_LINE:
        return _lines("{}", [f'"{name}": {_compact(value[name])}' for name in value], indent)
    return _compact(value)


def _lines(brackets: str, items: list[str], indent: str) -> str:
    body = ",\n".join(f"{indent} {item}" for item in items)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def _write(files: dict[str, str], folder: Path) -> None:
    """Move the files into place only once all are written, so that none is ever cut short."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as staging:
        for name, text in files.items():
            Path(staging, name).write_bytes(text.encode())
        for name in files:
            Path(staging, name).replace(folder / name)


def main() -> None:
    """Write a vector for each scenario that lacks one, or whose vector is out of date."""
    parser = argparse.ArgumentParser(description="Remake the conformance vectors.")
    parser.add_argument("folder", nargs="?", type=Path, default=HERE / "vectors")
    folder, files = parser.parse_args().folder, {}
    for name, scenario in tomllib.loads((HERE / "scenarios.toml").read_text("utf-8")).items():
        try:
            vector = vector_of(name, scenario)
        except (Departure, cr.CardRulesError) as error:
            sys.exit(f"{name}: {error}")
        if not _still_serves(folder / f"{name}.json", vector):
            files[f"{name}.json"] = _block(vector) + "\n"
    try:
        _write(files, folder)
    except OSError as error:
        sys.exit(f"cannot write to {folder}: {error.strerror}")
    print(f"{len(files)} vectors written")


if __name__ == "__main__":
    main()
