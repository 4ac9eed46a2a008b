"""Add the playground to a built manual: ``python playground/build.py docs/_build/html``."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode
from zipfile import ZIP_DEFLATED, ZipFile

import contents
import downloads
import jinja2
import offline_copy
import pyodide_release

import cardrules as cr

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
TABLE = ROOT / "examples" / "table"
CACHE = ROOT / "docs" / "_build" / "cache"
PAGES = {
    "index.html": "Play",
    "who-won.html": "Who won?",
    "referee.html": "Referee",
    "camicia.html": "Camicia deals",
}


def build(site: Path) -> None:
    """Make the folder ``playground`` afresh, and the whole site fit for use with no network."""
    folder = site.resolve() / "playground"
    if folder == HERE:
        raise SystemExit("that would overwrite the playground's source: name the built manual")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(HERE / "static", folder)
    for path in TABLE.glob("board*"):
        shutil.copy(path, folder)
    pyodide_release.unpack(folder / "pyodide", cache=CACHE)
    _gather_wheels(folder)
    _zip_glue(folder)
    _write_pages(folder)
    offline_copy.add(folder.parent)


def _gather_wheels(folder: Path) -> None:
    """Build the package's wheel, and fetch the pinned, pure-Python wheels of what it needs."""
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(folder)]
    subprocess.run(command, cwd=ROOT, check=True)
    (ours,) = folder.glob("*.whl")
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--constraint=constraints.txt"]
    command += ["--only-binary=:all:", "--platform=any", f"--dest={folder}", str(ours)]
    subprocess.run(command, cwd=ROOT, check=True)


def _zip_glue(folder: Path) -> None:
    with ZipFile(folder / "glue.zip", "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in ("frames.py", "matches.py"):
            archive.write(TABLE / name, name)
        for path in sorted(HERE.glob("glue/*.py")):
            archive.write(path, path.relative_to(HERE))


def _write_pages(folder: Path) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    facts = {
        "pages": PAGES,
        "versioned": lambda name: f"{name}?{urlencode({'v': downloads.digest(folder / name)})}",
        "version": cr.__version__,
        "games": contents.games(),
        "casebook": contents.casebook(),
        "deals": contents.known_deals(),
    }
    for page in PAGES:
        html = templates.get_template(page).render(facts, page=page)
        (folder / page).write_text(html, encoding="utf-8")
    module = f"export default {json.dumps(contents.house_rules())};\n"
    (folder / "house-rules-data.js").write_text(module, encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder that Sphinx wrote")
    build(parser.parse_args().site)
