"""Bring each language's catalogue up to date with the source, and compile it.

Run ``python tools/catalogues.py``. It lists what a translator still has to do, and then fails.
"""

import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cardrules.core.languages import ENGLISH, LANGUAGES

SOURCE = Path(__file__).parents[1] / "src" / "cardrules"
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]

_KEYWORDS = {"Wording": ((1, "c"), 2), "Plural": ((1, "c"), 2, 3)}
# With a fixed date, the same entries always make the same bytes.
_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def template() -> Catalog:
    """Gather every wording but those of verdicts on records, which stay English."""
    found = Catalog(creation_date=_DATE)
    for path in sorted(SOURCE.rglob("*.py")):
        is_for_verdicts = path.name == "record.py" or path.parent.name == "referee"
        if is_for_verdicts or not any(f"{it}(".encode() in path.read_bytes() for it in _KEYWORDS):
            continue
        for _, english, _, code in extract_from_file("python", path, _KEYWORDS):
            found.add(english, context=code)
    return found


def po_path(language: str) -> Path:
    """Return where a language's catalogue is. The compiled one is beside it."""
    return SOURCE / "locale" / language / "LC_MESSAGES" / "cardrules.po"


def read(language: str) -> Catalog:
    """Read a language's catalogue, or begin one."""
    if not po_path(language).exists():
        return Catalog(
            language,
            header_comment="# What cardrules says to a player. Model-translated.",
            project="cardrules",
            version="1",
            msgid_bugs_address=" ",
            revision_date=_DATE,
            last_translator=" ",
            language_team=language,
            fuzzy=False,
        )
    with po_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """Return the contents of a catalogue's ``.mo`` file."""
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def faults(catalogue: Catalog, source: Catalog) -> Iterator[str]:
    """Tell of each entry that is missing, fuzzy or stale, or whose placeholders differ."""
    wanted = {(entry.context, entry.id) for entry in source if entry.id}
    entries = {(entry.context, entry.id): entry for entry in catalogue if entry.id}
    yield from (f"{code}: missing" for code, _ in wanted - set(entries))
    yield from (f"{entry.context}: stale" for entry in catalogue.obsolete.values())
    for key, entry in entries.items():
        if fault := _fault(entry, catalogue.num_plurals) if key in wanted else "stale":
            yield f"{entry.context}: {fault}"


def _fault(entry: Message, plurals: int) -> str | None:
    forms = _forms(entry.string)
    if not all(forms) or len(forms) != (plurals if entry.pluralizable else 1):
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    if any(_placeholders(form) != _placeholders(_forms(entry.id)[0]) for form in forms):
        return "placeholders differ"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _placeholders(text: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
    except ValueError:
        return None


def update(catalogue: Catalog, source: Catalog) -> None:
    """Add and drop entries. One whose English has changed keeps its translation, as fuzzy."""
    before = {entry.context: entry for entry in catalogue if entry.id}
    for entry in before.values():
        catalogue.delete(entry.id, entry.context)
    catalogue.obsolete.clear()
    for entry in sorted((it for it in source if it.id), key=lambda it: str(it.context)):
        old = before.get(entry.context)
        if old is None or old.pluralizable != entry.pluralizable:
            catalogue.add(entry.id, context=entry.context)
            continue
        flags = ["fuzzy"] if old.fuzzy or old.id != entry.id else []
        catalogue.add(
            entry.id, old.string, (), flags, user_comments=old.user_comments, context=entry.context
        )
    catalogue.creation_date = _DATE


def main() -> int:
    """Update and compile every catalogue."""
    source, to_do = template(), []
    for language in TRANSLATED:
        catalogue, path = read(language), po_path(language)
        update(catalogue, source)
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100)
        catalogue = read(language)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))
        to_do += [f"{language}: {fault}" for fault in faults(catalogue, source)]
    print("\n".join(to_do) or "The catalogues are complete.")
    return bool(to_do)


if __name__ == "__main__":
    sys.exit(main())
