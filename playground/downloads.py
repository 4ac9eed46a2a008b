"""The list by which a page and its Python know that their files are of one build."""

import base64
import hashlib
import json
from pathlib import Path

import pyodide_release

NAME = "downloads.json"


def digest(path: Path) -> str:
    """Give a file's hash as the ``integrity`` of a fetch wants it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()}"


def write(folder: Path, build: str) -> None:
    """List what page.js and runtime.js fetch, with the sizes that progress is measured against."""
    archives = [*sorted(folder.glob("*.whl")), folder / "glue.zip"]
    paths = [*(folder / "pyodide" / name for name in pyodide_release.FILES), *archives]
    listing = {
        "build": build,
        "scripts": {path.name: digest(path) for path in sorted(folder.glob("*.js"))},
        "archives": {path.name: digest(path) for path in archives},
        "sizes": {path.relative_to(folder).as_posix(): path.stat().st_size for path in paths},
    }
    (folder / NAME).write_text(json.dumps(listing), encoding="utf-8")
