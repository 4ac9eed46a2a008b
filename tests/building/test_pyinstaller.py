"""An app that PyInstaller freezes, with no options for our sake, does all that it did before."""

import json
import os
import subprocess
import sys
from pathlib import Path
from shutil import rmtree, unpack_archive

import pytest
from hatchling.builders.wheel import WheelBuilder
from PyInstaller.depend.bindepend import get_python_library_path
from PyInstaller.exceptions import PythonLibraryNotFoundError

ROOT = Path(__file__).parents[2]
APP = """
import importlib.util, json, random
import cardrules as cr

told = {}
for game in ("cambio", "cambiazo", "camicia"):
    state = cr.new_game(game, seed=1)
    view = cr.observe(state, cr.to_act(state)[0], recall=True)
    told[game] = str(cr.bots.strong(view, random.Random(1))), cr.schema(type(view))
record = "game: cambio\\nplayers: I\\xf1aki, Chlo\\xe9\\nB draws"
told["rulings"] = [cr.adjudicate(it).message for it in (record, record.encode("cp1252"))]
told["cards"] = [cr.render.card_name(cr.Card.parse("KH"), lang=it) for it in ("es", "it")]
refusal = cr.check(cr.new_game("camicia", seed=1), cr.camicia.Flip(1))
told["sentence"] = cr.render.message(refusal, lang="es")
extras = ("hypothesis", "matplotlib", "numba", "numpy", "pydantic")
told["extras"] = [it for it in extras if importlib.util.find_spec(it)]
print(json.dumps(told))
"""


def test_a_frozen_app_plays_describes_rules_and_translates(tmp_path):
    try:
        get_python_library_path()
    except PythonLibraryNotFoundError:
        pytest.skip("PyInstaller needs a Python that has a shared library")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    unpack_archive(wheel, installed := tmp_path / "installed", "zip")
    (tmp_path / "app.py").write_text(APP, "utf-8")
    unfrozen = json.loads(subprocess.check_output([sys.executable, "app.py"], cwd=tmp_path))

    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "app.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed), "PYINSTALLER_CONFIG_DIR": str(tmp_path)},
        check=True,
    )
    rmtree(installed)
    frozen = json.loads(subprocess.check_output([tmp_path / "dist/app/app"]))

    assert frozen == unfrozen | {"extras": []}
    assert frozen["rulings"] == ["It is Iñaki's turn."] * 2
    assert frozen["sentence"] == "Sale el asiento A."
