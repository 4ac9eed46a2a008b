"""An app gets the exact types, and its mistakes are caught."""

import subprocess
import sys
from pathlib import Path


def test_an_app_passes_strict_checking_with_no_any(tmp_path):
    app = Path(__file__).with_name("app.py")
    command = [sys.executable, "-m", "mypy", "--strict", "--disallow-any-expr", str(app)]
    result = subprocess.run(
        [*command, "--follow-imports=silent"], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.stdout.startswith("Success"), result.stdout + result.stderr
