"""The ``#:`` comments in Python source. The wheel's build runs this file on its own."""

import ast
from itertools import takewhile


def attribute_comments(source: str) -> dict[str, str]:
    """Return the comment above each attribute of each class, under a key such as ``View.step``."""
    lines = [line.strip() for line in source.split("\n")]
    comments = {}
    for kind in (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)):
        for node in kind.body:
            if isinstance(node, ast.Assign | ast.AnnAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                if comment := _comment_ending(lines[: node.lineno - 1]):
                    comments[f"{kind.name}.{ast.unparse(target)}"] = comment
    return comments


def _comment_ending(lines: list[str]) -> str:
    upwards = list(takewhile(lambda line: line.startswith("#:"), reversed(lines)))
    return " ".join(line.removeprefix("#:").strip() for line in reversed(upwards))
