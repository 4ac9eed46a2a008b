"""Checks on what every renderer is given."""

from collections.abc import Sequence

from cardrules.core.bases import View, as_view
from cardrules.core.errors import InvalidSetup
from cardrules.core.seats import as_names
from cardrules.core.text import printable


def names_for(view: View, names: Sequence[str] | None) -> tuple[str, ...] | None:
    """Return a printable name for each seat of a view, if names are given."""
    as_view(view)
    if names is None:
        return None
    found = as_names(names)
    if len(found) != view.players:
        raise InvalidSetup(f"{view.players} players need as many names, not {len(found)}")
    return tuple(map(printable, found))
