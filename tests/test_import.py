"""Importing the package loads no more than it must."""

import subprocess
import sys

import pytest


def test_importing_loads_no_extra_and_nothing_beyond_the_rules():
    code = (
        "import sys; before = set(sys.modules); import cardrules; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    parts = [name.split(".") for name in loaded.stdout.split()]
    assert {name[0] for name in parts} - sys.stdlib_module_names == {"cardrules"}
    ours = {name[1] for name in parts if name[0] == "cardrules" and name[1:]}
    assert ours == {"api", "core", "registry"}


RULE_ON_TEXT_THEN_BYTES = """
import sys
import cardrules as cr

cr.from_json(cr.to_json(cr.new_game("cambio", seed=1)).encode(), cr.State)
for record in ("game: cambio", b"game: cambio"):
    cr.adjudicate(record)
    print("charset_normalizer" in sys.modules)
"""


def test_the_one_dependency_is_loaded_only_to_read_a_record_from_bytes():
    loaded = subprocess.check_output([sys.executable, "-c", RULE_ON_TEXT_THEN_BYTES], text=True)
    assert loaded.split() == ["False", "True"]


PLAY_AND_SHOW = """
import random, sys
import cardrules as cr

state = cr.new_game(sys.argv[1], seed=1)
moves = []
while not cr.is_over(state) and state.step < 12:
    view = cr.observe(state, cr.to_act(state)[0], recall=True)
    moves.append(cr.parse_action(state, str(cr.bots.strong(view, random.Random(1)))))
    state = cr.apply(state, moves[-1])
moves.append(cr.Forfeit(0))
state = cr.intervene(state, moves[-1])
view = cr.observe(state, 0)
cr.render.svg(view), cr.render.narrate(view), cr.render.explain(view.score)
print(*{name.split(".")[1] for name in sys.modules if name.startswith("cardrules.cam")})
"""


@pytest.mark.parametrize("game", ["cambio", "cambiazo", "camicia"])
def test_playing_and_showing_a_game_loads_no_other(game):
    loaded = subprocess.check_output([sys.executable, "-c", PLAY_AND_SHOW, game], text=True)
    assert loaded.split() == [game]


def test_the_other_modules_are_there_when_they_are_asked_for():
    code = "import cardrules as cr\n"
    code += "print(cr.bots.easy.__name__, cr.render.svg.__name__, cr.cambio.Draw(0))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "easy svg A draw\n"
