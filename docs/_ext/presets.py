"""The ``presets`` directive, which compares Cambio's presets rule by rule."""

from dataclasses import fields

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

import cardrules as cr
from cardrules import cambio


def in_words(value):
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("_", " ")


class Presets(SphinxDirective):
    """Set out a column for each preset named, and a row for each rule that any changes."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        named = {name: cr.games()[0].presets[name] for name in self.arguments[0].split()}
        tables = {"cambio": cambio.Rules(), **named}
        rows = [["Rule", "Cambio", *(f"`{name}`" for name in named)], ["---"] * (len(tables) + 1)]
        for rule in fields(cambio.Rules):
            values = [getattr(rules, rule.name) for rules in tables.values()]
            if set(values) != {rule.default}:
                clause = cr.clause(f"cambio.rules.{rule.name}")
                cells = (
                    in_words(it) if it == rule.default else f"**{in_words(it)}**" for it in values
                )
                rows.append([f"{{clause}}`{clause.title} <{clause.id}>`", *cells])
        table = self.parse_text_to_nodes("\n".join(f"| {' | '.join(row)} |" for row in rows))
        return [nodes.container("", *table, classes=["presets"])]


def setup(app):
    app.setup_extension("settable")
    app.add_directive("presets", Presets)
    return {"parallel_read_safe": True}
