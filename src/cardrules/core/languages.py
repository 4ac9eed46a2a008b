"""The languages that the library speaks, and their compiled catalogues."""

import re
from typing import TYPE_CHECKING, NamedTuple

from cardrules.core.errors import InvalidSetup
from cardrules.core.reuse import cached
from cardrules.core.text import quoted

if TYPE_CHECKING:
    from gettext import GNUTranslations


class Language(NamedTuple):
    """What a language needs besides its catalogue."""

    #: What stands between the thousands of a number.
    thousands: str
    #: Matches the start of a word before which "and" takes its other form.
    changes_and: str | None = None


ENGLISH = "en"
LANGUAGES = {
    ENGLISH: Language(thousands=","),
    "es": Language(thousands=".", changes_and="[ií]|h[ií](?![aeoáéó])"),
    "it": Language(thousands=".", changes_and="[eèé]"),
}


def as_language(lang: object) -> str:
    """Return our language for a tag, such as ``es`` for ``es-CL`` or ``es_CL.UTF-8``."""
    if isinstance(lang, str) and lang in LANGUAGES:
        return lang
    ours = ", ".join(LANGUAGES)
    if not isinstance(lang, str):
        raise InvalidSetup(f"a language is named by text, not {quoted(lang)}: use {ours}")
    language = re.split("[-_.]", lang, maxsplit=1)[0].lower()
    if language not in LANGUAGES:
        raise InvalidSetup(f"unknown language {quoted(lang)}: use {ours}")
    return language


@cached
def translations(language: str) -> "GNUTranslations":
    """Load the catalogue of one of our languages other than English."""
    # A program that speaks only English never pays for these imports.
    from gettext import GNUTranslations
    from importlib.resources import files

    compiled = files("cardrules") / "locale" / language / "LC_MESSAGES" / "cardrules.mo"
    with compiled.open("rb") as file:
        return GNUTranslations(file)
