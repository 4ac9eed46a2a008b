"""Directives that list what the package has, so that no page falls behind it."""

from importlib import import_module
from typing import get_args

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import cardrules as cr
from cardrules.core.messages import Plural, Wording

_OPTIONS = "   :members:\n   :undoc-members:\n   :exclude-members: game, verb, clause, player\n"


class UnionMembers(SphinxDirective):
    """Document each member of a game's ``Action`` or ``Event``."""

    required_arguments = 2

    def run(self):
        game, name = self.arguments
        union = getattr(getattr(cr, game), name)
        return self.parse_text_to_nodes("\n".join(_entry(game, it) for it in get_args(union)))


def _entry(game, kind):
    name = kind.__name__
    if game != "cambio" and kind is getattr(cr.cambio, name, None):
        return f".. class:: {name}\n\n   The same class as :class:`cardrules.cambio.{name}`.\n"
    return f".. autoclass:: {name}{'()' if issubclass(kind, cr.Event) else ''}\n{_OPTIONS}"


class Codes(SphinxDirective):
    """List the codes that some modules declare, each with its English."""

    required_arguments, optional_arguments = 1, 9

    def run(self):
        values = (it for name in self.arguments for it in vars(import_module(name)).values())
        return [nodes.bullet_list("", *(_item(it) for it in values if isinstance(it, Wording)))]


def _item(wording):
    english = wording.many if isinstance(wording, Plural) else wording.english
    line = nodes.paragraph("", "", nodes.literal(text=wording.code), nodes.Text(f" {english}"))
    return nodes.list_item("", line)


def setup(app):
    app.add_directive("union-members", UnionMembers)
    app.add_directive("codes", Codes)
    return {"parallel_read_safe": True}
