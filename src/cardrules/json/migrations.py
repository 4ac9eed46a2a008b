"""Brings JSON that an earlier release wrote to today's shape, the only one that readers know.

To add a field to a class that has JSON, give its key a line in ``ADDED_KEYS``. A house rule needs
no line: any rules may leave one out, and its default is how the game was played without it.
"""

from cardrules.contracts.json_node import Node
from cardrules.core.reuse import cached
from cardrules.registry import GAMES

#: The keys that each class has gained, with the JSON that stands in where a document lacks one.
#: A class goes by its public name, so that no game is loaded. Subclasses inherit a base's keys.
ADDED_KEYS: dict[str, dict[str, object]] = {
    "Score": {"reasons": []},
    "Series": {
        "limit": None,
        "games": None,
        "results": [],
        "forfeited": None,
        "notes": [],
        "lead_shift": 0,
    },
    "Violation": {"code": "", "params": {}},
    "cambiazo.State": {"seen_at": []},
    "cambiazo.View": {"seen_by": [], "seen_at": []},
    "cambio.State": {"peeked": [], "picked": [], "seen_at": []},
    "cambio.View": {
        "power": None,
        "peeked": [],
        "picked": [],
        "power_from_swap": False,
        "seen_by": [],
        "seen_at": [],
    },
}


def migrate(node: Node, kind: type) -> Node:
    """Return an object of this class with every key that it has today.

    An object inside it is migrated when its own turn to be read comes.
    """
    added = _added_keys(kind)
    return node.with_defaults(added) if added else node


@cached
def _added_keys(kind: type) -> dict[str, object]:
    by_class = (ADDED_KEYS.get(_public_name(base), {}) for base in reversed(kind.__mro__))
    return {key: value for added in by_class for key, value in added.items()}


def _public_name(kind: type) -> str:
    for game, package in GAMES.items():
        if f"{kind.__module__}.".startswith(f"{package.module}."):
            return f"{game}.{kind.__name__}"
    return kind.__name__
