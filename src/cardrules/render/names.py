"""Checks on what every renderer is given."""

from collections.abc import Sequence

from cardrules.core.bases import View, as_view
from cardrules.core.errors import InvalidSetup
from cardrules.core.seats import one_name_each, safe_names
from cardrules.series import Standings


def names_for(view: View | Standings, names: Sequence[str] | None) -> tuple[str, ...]:
    """Return a printable name for each seat of a view or a match, if names are given."""
    if not isinstance(view, Standings) and not hasattr(as_view(view), "game"):
        raise InvalidSetup("view must be the view of a game")
    return () if names is None else safe_names(one_name_each(names, view.players))
