"""The JSON Schemas of what clients read and send."""

from cardrules.api import engine_named
from cardrules.core.errors import InvalidSetup, Violation
from cardrules.core.scores import Score
from cardrules.core.text import unknown_name
from cardrules.formats.json.derivation import object_shape, tagged_shape
from cardrules.formats.json.shapes import Schema, Shape
from cardrules.kit.replies import Reply

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schema_of(game: str, kind: str) -> Schema:
    """Return the schema of a game's view, action, rules, score, violation or reply."""
    shapes = _shapes(game)
    if kind not in shapes:
        raise InvalidSetup(unknown_name("kind", kind, shapes))
    definitions: dict[str, Schema] = {}
    shapes[kind].schema(definitions)
    root = definitions.pop(kind.title())
    rest = {"$defs": dict(sorted(definitions.items()))} if definitions else {}
    return {"$schema": _DIALECT, "title": f"{game.title()} {kind}", **root, **rest}


def _shapes(game: str) -> dict[str, Shape]:
    engine = engine_named(game)
    return {
        "view": object_shape(engine.view, game),
        "action": tagged_shape(engine.actions, game),
        "rules": object_shape(engine.game.rules, game),
        "score": object_shape(Score, game),
        "violation": object_shape(Violation, None),
        "reply": object_shape(Reply, None),
    }
