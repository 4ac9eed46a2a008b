"""The descriptions in a schema, taken from docstrings and ``#:`` comments."""

import inspect
import re
import sys
from collections.abc import Mapping
from functools import cache

from cardrules.core.cards import HIDDEN

_IN_JSON = {"None": "null", "HIDDEN": f'"{HIDDEN.value}"'}


def of_class(kind: type) -> str:
    """Describe a class, by the first paragraph of its docstring."""
    return _as_markdown(inspect.cleandoc(kind.__doc__ or "").partition("\n\n")[0])


def of_attribute(kind: type, name: str) -> str:
    """Describe a field or an enum's member, by its ``#:`` comment in the class or in a base."""
    for base in kind.__mro__:
        if comment := _comments_of(base.__module__).get(f"{base.__name__}.{name}"):
            return _as_markdown(comment)
    return ""


@cache
def _comments_of(module: str) -> Mapping[str, str]:
    """Return a module's ``#:`` comments: those that the wheel's build kept, or its source's."""
    if not module.startswith("cardrules."):
        return {}
    try:
        from cardrules.json._collected import COMMENTS
    except ModuleNotFoundError:
        from cardrules.json.comments import attribute_comments

        return attribute_comments(inspect.getsource(sys.modules[module]))
    comments: Mapping[str, str] = COMMENTS.get(module, {})
    return comments


def _as_markdown(text: str) -> str:
    text = re.sub(r":\w+:`~?(?:\w+\.)*(\w+)`", r"`\1`", " ".join(text.split()))
    return re.sub("``(.+?)``", lambda code: f"`{_IN_JSON.get(code[1], code[1])}`", text)
