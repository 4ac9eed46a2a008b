"""What is written for any game knows none, and every game declares who sees each event."""

import ast
from dataclasses import fields
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import cardrules as cr
from cardrules.core.viewer import Viewer
from cardrules.registry import GAMES

SOURCE = Path(cr.__file__).parent
TYPED_OVERLOADS = {"__init__.py", "api.py", "series.py", "bots/levels.py"}
ORACLES = {"testing/memory.py", "testing/twins.py"}


def games_imported_by(path):
    names = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names.update(getattr(node, "module", "").split("."))
            names.update(word for alias in node.names for word in alias.name.split("."))
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
    return names & set(GAMES)


def test_few_files_outside_the_memory_games_import_them():
    files = {path.relative_to(SOURCE) for path in SOURCE.rglob("*.py")}
    importers = {
        file.as_posix()
        for file in files
        if file.parts[0] not in GAMES and games_imported_by(SOURCE / file) - {"camicia"}
    }
    assert importers == {*TYPED_OVERLOADS, *ORACLES, "cli/score.py"}


def mentions(hint, kind):
    return hint is kind or any(mentions(part, kind) for part in get_args(hint))


@pytest.mark.parametrize("game", GAMES)
def test_every_event_is_declared_and_none_that_can_hide_is_public(game):
    engine, spectator = GAMES[game].engine, Viewer(None, recall=False, face_up=False)
    assert set(engine.witnessed) == set(engine.events)
    state = cr.new_game(game, seed=1)
    for kind, witnessed in engine.witnessed.items():
        hints = {it.name: get_type_hints(kind)[it.name] for it in fields(kind)}
        event = kind(**dict.fromkeys(hints, (0,)))
        can_hide = any(mentions(hint, cr.Hidden) for hint in hints.values())
        assert (witnessed(event, state, spectator) is event) == (not can_hide), kind
