"""Checks on what every renderer is given."""

from collections.abc import Sequence

from cardrules.core.bases import View, as_view
from cardrules.core.seats import one_name_each
from cardrules.core.text import printable


def names_for(view: View, names: Sequence[str] | None) -> tuple[str, ...] | None:
    """Return a printable name for each seat of a view, if names are given."""
    as_view(view)
    return None if names is None else tuple(map(printable, one_name_each(names, view.players)))
