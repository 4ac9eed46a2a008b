"""Make a finished site one build, which a browser can store for use with no network.

The tags go into pages that are already written, so a manual built alone asks for none of this.
"""

import hashlib
import json
import re
import shutil
from pathlib import Path

import downloads

SOURCE = Path(__file__).resolve().parent / "offline"
WORKER = "service-worker.js"
#: Every file is stored but these, which no page needs.
LEFT_OUT = re.compile(r"(.*/)?\..*|(_sources|typescript)/.*|.*\.map|objects\.inv")
#: A visit to a page in one of these stores the site. A programmer who reads others is spared it.
PLAYERS_FOLDERS = ("playground/", "play/", "rules/")

_TAGS = """<!-- offline -->
<link rel="manifest" href="{folder}/manifest.json">
<link rel="icon" href="{folder}/icon.svg">
<link rel="apple-touch-icon" href="{folder}/icon-180.png">
<script defer src="{folder}/status.js?v={build}" data-build="{build}"{stores}></script>
<!-- /offline -->"""
_HEAD_END = re.compile(r"(<!-- offline -->.*?<!-- /offline -->)?</head>", re.DOTALL)


def add(site: Path) -> None:
    """Name the build after its files, mark each page with that name, and write the worker."""
    playground = site / "playground"
    ignore = shutil.ignore_patterns(WORKER)
    shutil.copytree(SOURCE, playground / "offline", ignore=ignore, dirs_exist_ok=True)
    # What an earlier run left must not count towards the name.
    (site / WORKER).unlink(missing_ok=True)
    (playground / downloads.NAME).unlink(missing_ok=True)
    pages = [name for name in _digests(site) if name.endswith(".html")]
    for page in pages:
        _end_head(site / page, "")
    build = hashlib.sha256(json.dumps(_digests(site)).encode()).hexdigest()[:16]
    for page in pages:
        folder = f"{'../' * page.count('/')}playground/offline"
        stores = " data-stores" if page.startswith(PLAYERS_FOLDERS) else ""
        _end_head(site / page, _TAGS.format(folder=folder, build=build, stores=stores))
    downloads.write(playground, build)
    facts = f'const BUILD = "{build}";\nconst DIGESTS = {json.dumps(_digests(site), indent=2)};\n\n'
    (site / WORKER).write_bytes(facts.encode() + (SOURCE / WORKER).read_bytes())


def _digests(site: Path) -> dict[str, str]:
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    return {name: downloads.digest(site / name) for name in names if not LEFT_OUT.fullmatch(name)}


def _end_head(page: Path, tags: str) -> None:
    html, found = _HEAD_END.subn(f"{tags}</head>", page.read_bytes().decode(), count=1)
    if not found:
        raise SystemExit(f"{page} has no </head>, so it cannot be marked with its build")
    page.write_bytes(html.encode())
