"""An app that PyInstaller freezes can play an OpenSpiel game."""

import os
import subprocess
import sys

import pytest
from PyInstaller.depend.bindepend import get_python_library_path
from PyInstaller.exceptions import PythonLibraryNotFoundError

APP = """
import pyspiel
import cardrules.adapters.openspiel

cardrules.adapters.openspiel.register()
print(pyspiel.load_game("cardrules_cambio").observation_tensor_size() > 0)
"""


@pytest.mark.deep
def test_a_frozen_app_has_numpy_though_it_never_imports_it(tmp_path):
    try:
        get_python_library_path()
    except PythonLibraryNotFoundError:
        pytest.skip("PyInstaller needs a Python that has a shared library")
    (tmp_path / "app.py").write_text(APP, "utf-8")
    # These would bring NumPy by another way.
    others = [f"--exclude-module={name}" for name in ("gymnasium", "pettingzoo")]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level=WARN", *others, "app.py"],
        cwd=tmp_path,
        env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(tmp_path)},
        check=True,
    )
    assert subprocess.check_output([tmp_path / "dist/app/app"], text=True) == "True\n"
