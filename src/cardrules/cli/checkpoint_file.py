"""The file of ``survey --checkpoint``: whose it is, and when it is written."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardrules import InvalidSetup, ParseError, camicia
from cardrules.cli.common import check_writable, write_atomically
from cardrules.core.text import counted, listed, quoted, shortened
from cardrules.json.document import MAX_BYTES
from cardrules.sim.checkpoints import Checkpoint, read_checkpoint, write_checkpoint
from cardrules.sim.surveys import Survey

_SECONDS_BETWEEN_SAVES = 3


def load_survey(path: str, target: int, rules: camicia.Rules, seed: str | None) -> Survey | None:
    """Return what the file holds of this survey, or ``None`` if there is no file yet.

    With no ``seed``, the file's own is meant. A file that will have to be written must be writable.
    """
    found = _read(path)
    if found and (differences := _differences(found, target, rules, seed)):
        raise _refusal(path, f"it is of another survey, with {listed(differences)}")
    if not found or found.so_far.count < target:
        check_writable(path)
    return found.so_far if found else None


def _read(path: str) -> Checkpoint | None:
    try:
        # Opening a pipe would wait for ever. It is refused as a place to write.
        if not Path(path).is_file():
            return None
        with Path(path).open("rb") as file:
            return read_checkpoint(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise InvalidSetup(f"cannot open {shortened(path)}: {error.strerror}") from None
    except ParseError as error:
        raise _refusal(path, error.message if error.path == "$" else str(error)) from None


def _differences(
    found: Checkpoint, target: int, rules: camicia.Rules, seed: str | None
) -> list[str]:
    theirs, differences = found.so_far, []
    if found.target != target:
        differences.append(counted(found.target, "deal", "deals"))
    if theirs.rules != rules:
        differences.append(f"--rules pack={theirs.rules.pack},loses={theirs.rules.loses}")
    if seed not in (None, theirs.seed):
        differences.append(f"--seed {quoted(theirs.seed)}")
    return differences


def _refusal(path: str, cause: str) -> InvalidSetup:
    return InvalidSetup(
        f"cannot go on from {shortened(path)}: {cause}. To start anew, name another file"
    )


@contextmanager
def autosave(path: str, target: int, start: Survey) -> Iterator[Callable[[Survey], None]]:
    """Save a survey at once, every few seconds, and however it ends.

    It yields the function to call with each newer survey.
    """
    latest, saved, has_warned = start, None, False
    due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    def save() -> None:
        nonlocal saved
        write_atomically(path, write_checkpoint(Checkpoint(target, latest)))
        saved = latest

    def update(survey: Survey) -> None:
        nonlocal latest, due, has_warned
        latest = survey
        if time.monotonic() >= due:
            try:
                save()
            except InvalidSetup as error:
                if not has_warned:
                    print(f"\nThe survey goes on, but is not being saved: {error}", file=sys.stderr)
                has_warned = True
            due = time.monotonic() + _SECONDS_BETWEEN_SAVES

    # This keeps a seed that was drawn by chance, and shows a full disk before the work.
    save()
    try:
        yield update
    finally:
        if saved is not latest:
            save()
